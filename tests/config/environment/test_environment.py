import runpy
import shutil
import socket
import subprocess
import sys
from unittest.mock import Mock

import ifaddr
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.test import Client

from config.environment import variables
from config.environment.addresses import own_addresses
from config.environment.checks import check_environment
from config.environment.data_folder import open_data_folder
from config.environment.variables import database_from, origin_of
from config.management.commands import serve
from tests.support.installation import ROOT


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Lift.Example.com:443/", "https://lift.example.com"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_public_url_is_spelled_as_a_browser_would(url, origin):
    assert str(origin_of(url)) == origin


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FRESHSET_PUBLIC_URL", "lift.example.com"),
        ("FRESHSET_PUBLIC_URL", "https://example.com/lift"),
        ("FRESHSET_PUBLIC_URL", "https://example.com:port"),
        ("FRESHSET_PUBLIC_URL", "https://ada@example.com"),
        ("FRESHSET_TRUST_PROXY", "nginx"),
        ("FRESHSET_HOSTS", "nas.local,http://nas"),
    ],
)
def test_a_wrong_setting_is_a_check_with_a_hint(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    [error] = check_environment()
    assert name in error.msg
    assert error.hint


@pytest.mark.parametrize("url", ["db", "mysql://a:secret@h/db", "postgres://a:secret@h"])
def test_a_wrong_database_url_is_named_without_its_password(url):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as error:
        database_from(url)
    assert "secret" not in str(error.value)


def test_a_missing_driver_says_what_to_install(monkeypatch):
    monkeypatch.setattr(variables, "find_spec", lambda name: None)
    with pytest.raises(ImproperlyConfigured, match="pip install"):
        database_from("postgres://localhost/freshset")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["FRESHSET_PUBLIC_URL", "DATABASE_URL", "FRESHSET_DATA_DIR"])
def test_a_wrong_setting_stops_the_start_without_a_traceback(installation, name):
    (installation.folder / "file").touch()
    installation.environment[name] = "file/nonsense"
    result = installation.run("serve", "--port", installation.port, check=False)
    assert result.returncode
    assert name in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.slow
def test_a_database_that_does_not_answer_is_named(installation):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        installation.environment["DATABASE_URL"] = f"postgres://127.0.0.1:{deaf.getsockname()[1]}/x"
        result = installation.run("serve", "--port", installation.port, check=False)
    assert "DATABASE_URL cannot be reached" in result.stderr


@pytest.mark.slow
def test_the_deployment_checks_pass_with_an_https_url(installation):
    installation.environment["FRESHSET_PUBLIC_URL"] = "https://lift.example.com"
    installation.run("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.parametrize(("trust", "status"), [(True, 301), (False, 200)])
def test_only_a_trusted_proxy_can_report_plain_http(db, settings, trust, status):
    settings.IS_HTTPS = settings.SECURE_SSL_REDIRECT = True
    settings.TRUST_PROXY = trust
    assert Client().get("/login/", headers={"X-Forwarded-Proto": "http"}).status_code == status


@pytest.mark.parametrize(
    ("value", "is_on"),
    [(word, True) for word in ("1", "true", "Yes", "ON")]
    + [(word, False) for word in ("", "0", "False", "no", "off")],
)
def test_the_proxy_switch_is_read_in_any_spelling(monkeypatch, value, is_on):
    monkeypatch.setenv("FRESHSET_TRUST_PROXY", value)
    assert runpy.run_path(ROOT / "config/settings.py")["TRUST_PROXY"] is is_on
    assert check_environment() == []


def test_our_addresses_are_those_a_phone_can_reach_with_the_home_range_first(monkeypatch):
    addresses = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "eth0": ["10.0.0.5", ("fe80::1", 0, 2), "169.254.3.4"],
        "wlan0": ["192.168.1.20"],
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses() == ["192.168.1.20", "10.0.0.5"]


def test_a_folder_shared_by_all_users_is_refused_and_left_open(tmp_path):
    tmp_path.chmod(0o1777)
    with pytest.raises(ImproperlyConfigured, match="FRESHSET_DATA_DIR"):
        open_data_folder(tmp_path)
    assert tmp_path.stat().st_mode & 0o7777 == 0o1777


def test_listening_everywhere_prints_and_allows_our_address(db, settings, monkeypatch, capsys):
    settings.ALLOWED_HOSTS = []
    monkeypatch.setenv("FRESHSET_HOSTS", "")
    monkeypatch.setattr(serve, "own_addresses", lambda: ["192.168.1.20"])
    # Nothing listens: a test must not open a port to the network.
    monkeypatch.setattr(serve, "_claimable_address", lambda host, port: host)
    monkeypatch.setattr(serve, "subprocess", Mock(**{"run.return_value.returncode": 0}))
    monkeypatch.setattr(serve, "close_connections", Mock())
    monkeypatch.setattr(serve, "threading", Mock())
    monkeypatch.setattr(serve, "Granian", Mock())
    call_command("serve", "--host", "0.0.0.0")
    assert "http://192.168.1.20:8000/welcome/" in capsys.readouterr().out
    assert Client().get("/login/", headers={"Host": "192.168.1.20:8000"}).status_code == 200
    assert Client().get("/login/", headers={"Host": "other.example"}).status_code == 400


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    unit, text = tmp_path / "freshset.service", (ROOT / "deploy/freshset.service").read_text()
    unit.write_text(text.replace("/opt/freshset/bin/freshset", sys.executable))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert unit.name not in result.stderr
