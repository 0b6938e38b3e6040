import os
import socket
import subprocess
import sys
import threading
import time
from io import StringIO
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from config.database.daily_backups import is_due
from config.database.readiness import close_connections
from config.database.write_ahead_log import fold_write_ahead_log
from config.environment.addresses import own_addresses, own_names
from config.signup.first_run import first_run_path

SECONDS_BETWEEN_LOOKS = 3600
LOOPBACK = ("localhost", "127.0.0.1", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Prepares the database and the static files, then serves Freshset."
    requires_system_checks = ["environment"]  # `prepare` runs the rest

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your phone in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=2)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1 or not 0 < port < 65536:
            raise CommandError("--workers must be at least 1, and --port from 1 to 65535.")
        address = _claimable_address(host, port)
        # In a process of its own, or every worker would inherit the memory that it takes.
        if _run("prepare"):
            raise CommandError("Freshset did not start; the reason is above.")
        hosts = _reachable_at(host, address)
        _allow([*hosts, *own_names()] if address in EVERY_ADDRESS else hosts)
        urls = [f"http://{name}:{port}" for name in hosts]
        self.announce([str(settings.PUBLIC_URL)] if settings.PUBLIC_URL else urls)
        close_connections()  # workers must not share this process's
        threading.Thread(target=_back_up_daily, daemon=True).start()
        Granian(
            "config.asgi:application",
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            workers=workers,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=5,  # seconds; an idle browser connection must not hold up a stop
            log_level=LogLevels.error,
        ).serve()
        fold_write_ahead_log()

    def announce(self, urls: list[str]) -> None:
        if path := first_run_path():
            self.stdout.write("Open this link to create your account. It works once.")
            self.stdout.write("\nor ".join(url + path for url in urls))
        else:
            self.stdout.write("Freshset is at " + " or ".join(f"{url}/" for url in urls))
        if urlsplit(urls[0]).hostname not in LOOPBACK:
            segno.make_qr(urls[0] + (path or "/")).terminal(
                code := StringIO(), compact=True, border=2
            )
            self.stdout.write(f"On a phone, scan this:\n{code.getvalue()}")
        self.stdout.flush()


def _run(command: str) -> int:
    arguments = [sys.executable, "-m", "config", command]
    return subprocess.run(arguments, cwd=settings.PACKAGE_DIR.parent).returncode


def _back_up_daily() -> None:
    """In a process of its own, since this one forks the workers and must hold no connection."""
    while True:
        if is_due():
            _run("daily_backup")
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _reachable_at(host: str, address: str) -> list[str]:
    if address in EVERY_ADDRESS:
        return own_addresses() or ["localhost"]
    return [f"[{host}]" if ":" in host else host]


def _allow(hosts: list[str]) -> None:
    """A forked worker inherits the settings; a spawned one reads the environment again."""
    settings.ALLOWED_HOSTS += hosts
    os.environ["FRESHSET_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)


def _claimable_address(host: str, port: int) -> str:
    """Granian would share a port with another server, and the two would take turns to answer."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host."
        ) from error
