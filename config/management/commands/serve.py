import socket
import subprocess
import sys
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from config.first_run import first_run_path

THREADS_PER_WORKER = 4


class Command(BaseCommand):
    help = "Prepares the database and the static files, then serves Freshset."
    requires_system_checks: list[str] = []  # `prepare` runs them

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=2)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1 or not 0 < port < 65536:
            raise CommandError("--workers must be at least 1, and --port from 1 to 65535.")
        address = _claimable_address(host, port)
        # In a process of its own, or every worker would inherit the memory that it takes.
        prepare = [sys.executable, "-m", "config", "prepare"]
        if subprocess.run(prepare, cwd=settings.PACKAGE_DIR.parent).returncode:
            raise CommandError("Freshset did not start; the reason is above.")
        self.announce(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")
        connections.close_all()  # workers must not share this process's handle
        Granian(
            "config.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=THREADS_PER_WORKER,
            respawn_failed_workers=True,
            workers_kill_timeout=5,  # seconds; an idle browser connection must not hold up a stop
            log_level=LogLevels.error,
        ).serve()

    def announce(self, url: str) -> None:
        if path := first_run_path():
            self.stdout.write(f"Open this link to create your account. It works once.\n{url}{path}")
        else:
            self.stdout.write(f"Freshset is at {url}/")
        self.stdout.flush()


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
