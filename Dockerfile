FROM python:3.11-slim

ENV FRESHSET_DATA_DIR=/data PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1
WORKDIR /app

# Before the code, so that a change to it does not install these again.
# dev.txt only constrains: it is where the PostgreSQL driver's version is locked.
COPY requirements/ requirements/
RUN pip install -r requirements/run.txt -c requirements/dev.txt psycopg psycopg-binary

COPY . .
RUN pip install --no-deps . \
    && useradd --uid 1000 freshset \
    && install -d -o freshset -g freshset -m 700 /data

USER freshset
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["freshset", "serve", "--host", "0.0.0.0"]
