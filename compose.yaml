# docs/hosting.md has the steps. Set the variables in the shell, or in a .env file beside this one.

services:
  freshset:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000
    environment:
      FRESHSET_PUBLIC_URL: ${FRESHSET_PUBLIC_URL:-http://localhost:8000}
      FRESHSET_TRUST_PROXY: ${FRESHSET_TRUST_PROXY:-off}
    volumes:
      - data:/data
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')
      interval: 30s
      timeout: 10s
      start_period: 60s

volumes:
  data:
