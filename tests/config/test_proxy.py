"""Logs in and saves a set through a real nginx with TLS, set up from deploy/nginx.conf."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPSConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode
from uuid import uuid4

import pytest

from tests.support.factories import PASSWORD
from tests.support.installation import ROOT, Installation, fetch, free_port

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

NAME = "lift.example.com"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


class Visitor:
    """Sends what a browser at the public URL would, but to loopback."""

    def __init__(self, site):
        self.site, self.cookies = site, SimpleCookie()

    def send(self, path, form=None, **headers):
        port, tls = self.site.tls_port, ssl.create_default_context(cafile=self.site.certificate)
        connection = HTTPSConnection(NAME, port)
        loopback = socket.create_connection(("127.0.0.1", port), timeout=30)
        connection.sock = tls.wrap_socket(loopback, server_hostname=NAME)
        headers["Cookie"] = "; ".join(f"{name}={c.value}" for name, c in self.cookies.items())
        if form is not None:
            headers["Origin"] = f"https://{NAME}:{port}"
            headers["X-CSRFToken"] = self.cookies["csrftoken"].value
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def log_in(self, name, password=PASSWORD, **headers):
        self.send("/login/")
        return self.send("/login/", {"username": name, "password": password}, **headers)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not NGINX:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    folder, port = tmp_path_factory.mktemp("proxy"), free_port()
    site = Installation(folder, FRESHSET_PUBLIC_URL=f"https://{NAME}:{port}")
    site.tls_port, site.certificate = port, folder / "fullchain.pem"
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
        f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    site.run("add_user", "ada")
    return site


def nginx_conf(site, sends_headers):
    servers = (
        (ROOT / "deploy/nginx.conf")
        .read_text()
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{site.tls_port}")
        .replace("http://127.0.0.1:8000", site.url)
        .replace(f"/etc/letsencrypt/live/{NAME}", str(site.folder))
    )
    if not sends_headers:
        servers = re.sub(r"proxy_set_header .*", "", servers)
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    return f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; {folders} {servers} }}"""


@contextmanager
def running(site, sends_headers, trust):
    (site.folder / "nginx.conf").write_text(nginx_conf(site, sends_headers))
    site.environment["FRESHSET_TRUST_PROXY"] = trust
    nginx = subprocess.Popen([NGINX, "-p", site.folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        site.start("--workers", "1")
        while not (site.folder / "nginx.pid").exists():
            assert nginx.poll() is None, "nginx did not start"
            time.sleep(0.05)
        yield
    finally:
        site.kill()
        nginx.terminate()
        nginx.wait()


def log_in_and_save_a_set(site, weight):
    ada = Visitor(site)
    assert ada.send("/").headers["Location"] == "/login/?next=/"
    assert ada.log_in("ada").headers["Location"] == "/"
    assert ada.cookies["freshset_session"]["secure"]
    assert ada.cookies["csrftoken"]["secure"]
    dashboard = ada.send("/")
    assert dashboard.headers["Strict-Transport-Security"]
    assert ada.send(re.search(r'stylesheet" href="(.+?)"', dashboard.text)[1]).status == 200
    done = {"id": uuid4(), "position": 0, "weight": weight, "unit": "kg", "reps": 5}
    assert ada.send("/exercises/barbell-bench-press/log/", done).status == 302
    assert f",{weight},kg,5," in site.run("export_log", "--user", "ada").stdout
    assert fetch(f"{site.url}/healthz") == "ok"


def test_the_public_url_alone_is_enough_even_if_the_proxy_sends_no_headers(site):
    with running(site, sends_headers=False, trust=""):
        assert f"https://{NAME}:{site.tls_port}/" in site.output
        log_in_and_save_a_set(site, 81)

        direct = HTTPConnection("127.0.0.1", site.port, timeout=5)
        direct.request("POST", "/import/", headers={"Content-Length": str(10**10)})
        assert direct.getresponse().status == 413  # without waiting for the body
        direct.close()


def test_the_shipped_example_works_and_a_forged_address_does_not_evade_the_throttle(site):
    with running(site, sends_headers=True, trust="1"):
        log_in_and_save_a_set(site, 82)
        for attempt in range(5):
            forged = {"X-Forwarded-For": f"192.0.2.{attempt}"}
            response = Visitor(site).log_in("eve", "guess", **forged)
        assert response.status == 429
        assert Visitor(site).log_in("ada").status == 302
