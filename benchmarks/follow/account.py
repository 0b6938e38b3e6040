"""Accounts in a scratch database, and the API's client for one. Django is set up on first use."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from typing import Any

import django
from django.core.management import call_command
from django.db import transaction

from training.library.lift import Lift
from training.log.values import LoggedWorkout

SINCE = datetime(2000, 1, 1, tzinfo=UTC)  # some logs have a placeholder in 1970
HEAVIEST_AT_HOME_KG = 24


def set_up(scratch: str) -> None:
    """Gives this process a database of its own."""
    os.environ["FRESHSET_DATA_DIR"] = f"{scratch}/{os.getpid()}"
    os.environ |= {"DJANGO_SETTINGS_MODULE": "config.settings", "DATABASE_URL": ""}
    django.setup()
    call_command("migrate", verbosity=0)


@contextmanager
def forgotten() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def new_athlete(gym: str = "full-gym") -> Any:
    from training.athletes.models import Athlete
    from training.equipment.gyms import create_gym

    athlete = Athlete.objects.create(username="lifter")
    create_gym(athlete, gym)
    return athlete


@contextmanager
def imported(file: Path, unit: str) -> Iterator[tuple[Any, list[LoggedWorkout]]]:
    """An athlete with that log, and its real workouts."""
    from training.library.catalogue import catalogue_for
    from training.log.history.stretch import read_log

    with forgotten():
        athlete = new_athlete()
        units = ["--unit", unit] if unit in ("kg", "lb") else []
        call_command("import_log", file, "--user", athlete.username, *units, stdout=StringIO())
        log = read_log(athlete, catalogue_for(athlete), SINCE, datetime.now(UTC))
        yield athlete, [workout for workout in log if workout.is_real]


@contextmanager
def client_of(athlete: Any, is_at_home: bool = False) -> Iterator[Any]:
    """All that is done with it is forgotten afterwards."""
    from django.test import Client

    with forgotten():
        if is_at_home:
            move_to_dumbbells(athlete, HEAVIEST_AT_HOME_KG, {"pull-up-bar": 1})
        call_command("add_token", athlete.username, stdout=(token := StringIO()))
        bearer = f"Bearer {token.getvalue().strip()}"
        yield Client(headers={"Host": "localhost", "Authorization": bearer})


def lifts_of(athlete: Any) -> dict[str, Lift]:
    from training.library.catalogue import catalogue_for

    return catalogue_for(athlete).by_slug


def move_to_dumbbells(athlete: Any, heaviest_kg: float, extras: dict[str, int]) -> None:
    from training.equipment.gyms import create_gym, stock_gym, switch_to
    from training.equipment.shipped import PRESET_INVENTORIES

    gym = create_gym(athlete, "home-dumbbells")
    stock_gym(gym, PRESET_INVENTORIES["home-dumbbells"] | extras)
    gym.weights = {"unit": "kg", "heaviest_dumbbell": heaviest_kg}
    gym.save()
    switch_to(gym)
