"""Turns the environment's text into values for the settings, or says how to mend it."""

import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Origin:
    """A site's address, spelled as a browser sends it: in lower case, without a default port."""

    scheme: str
    host: str
    port: int

    @property
    def netloc(self) -> str:
        return self.host if self.port == DEFAULT_PORTS[self.scheme] else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"{self.scheme}://{self.netloc}"


def origin_of(url: str) -> Origin | None:
    """None unless the URL is a scheme, a host and at most a port."""
    try:
        parts = urlsplit(url.strip())
        port = parts.port
        host, _ = split_domain_port(parts.netloc.encode("idna").decode())
    except ValueError:
        return None
    has_more = parts.path.strip("/") or parts.query or parts.fragment
    if parts.scheme not in DEFAULT_PORTS or not host or has_more:
        return None
    return Origin(parts.scheme, host, port or DEFAULT_PORTS[parts.scheme])


def count_from(text: str, default: int) -> int:
    """The default where it is not a whole number, which a system check then reports."""
    return int(text) if re.fullmatch(r"[0-9]{1,4}", text) else default


def database_from(url: str) -> dict[str, Any]:
    """Raises, because Django loads the database's driver before it runs any system check."""
    try:
        parts = urlsplit(url)
        if parts.scheme == "sqlite" and Path(parts.path).name:
            return dict(environ.Env.db_url_config(url))
        if parts.scheme not in ("postgres", "postgresql"):
            raise ValueError
        database = dict(environ.Env.db_url_config(url))
        if not database.get("NAME"):
            raise ValueError
    except ValueError:
        # The URL is not quoted, because it holds a password.
        raise ImproperlyConfigured(
            "DATABASE_URL cannot be read. Write it as postgres://USER:PASSWORD@HOST:5432/NAME, "
            "with any / # ? or @ in the password percent-encoded, or unset it to use SQLite."
        ) from None
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, but its driver is missing. "
            "Run `pip install 'psycopg[binary]'` in Freshset's environment."
        )
    return database
