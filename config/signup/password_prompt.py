"""How a command gets a password, which must not be an argument that `ps` would show."""

import os
import sys
from getpass import getpass

from django.core.management.base import CommandError


def ask_for_password() -> str:
    if password := os.environ.get("FRESHSET_PASSWORD"):
        return password
    if not sys.stdin.isatty():
        raise CommandError("Set FRESHSET_PASSWORD, or run this in a terminal to be asked.")
    if not (password := getpass()):
        raise CommandError("The password is empty.")
    if password != getpass("Password (again): "):
        raise CommandError("The two passwords differ.")
    return password
