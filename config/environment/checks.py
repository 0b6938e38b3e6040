"""If a setting is invalid, these checks name it at the start and say how to fix it."""

import os
from typing import Any

import environ
from django.core.checks import Error
from django.http.request import split_domain_port

from config.environment.variables import count_from, origin_of

# `env.bool` takes any word that it does not know for off, which would hide a mistake.
SWITCH_VALUES = {*environ.Env.BOOLEAN_TRUE_STRINGS, "", "0", "false", "no", "off"}
SWITCHES = {
    "FRESHSET_TRUST_PROXY": (
        "Set it to 1 if every request comes through your proxy, or else unset it."
    ),
    "FRESHSET_NO_PUSH": "Set it to 1 to turn rest alerts off, or else unset it.",
}


def check_environment(**kwargs: Any) -> list[Error]:
    errors = []
    url = os.environ.get("FRESHSET_PUBLIC_URL", "")
    if url and not origin_of(url):
        errors.append(
            Error(
                f"FRESHSET_PUBLIC_URL is “{url}”, which is not the address of a site.",
                hint="Write it like https://lift.example.com, with the scheme and without a path.",
                id="freshset.E001",
            )
        )
    for name, hint in SWITCHES.items():
        if (value := os.environ.get(name, "")).lower() not in SWITCH_VALUES:
            message = f"{name} is “{value}”, which is neither on nor off."
            errors.append(Error(message, hint=hint, id="freshset.E002"))
    backups = os.environ.get("FRESHSET_BACKUPS", "")
    if backups and count_from(backups, default=-1) < 0:
        errors.append(
            Error(
                f"FRESHSET_BACKUPS is “{backups}”, which is not a number.",
                hint="Set it to the number of daily backups to keep, or to 0 for none.",
                id="freshset.E004",
            )
        )
    for host in os.environ.get("FRESHSET_HOSTS", "").replace(",", " ").split():
        if host != "*" and split_domain_port(host) != (host.lower(), ""):
            errors.append(
                Error(
                    f"FRESHSET_HOSTS holds “{host}”, which is not a host name.",
                    hint="List names without a scheme or port, like nas.local,192.168.1.20.",
                    id="freshset.E003",
                )
            )
    return errors
