"""The URL map, and an address for each of its routes."""

import re

from django.urls import URLResolver, get_resolver

from tests.support.factories import SetFactory
from training.exchange.models import Upload
from training.library.lift import Lift
from training.library.own_exercises import save_own_exercise
from training.log.models import ImportBatch
from training.log.programmes.store import copy_of, start_programme
from training.log.programmes.text_file import read_definition
from training.log.workouts.delete import delete_set

SHARED_THINGS = {"muscles": "chest", "exercises": "dip", "welcome": "guess"}
SHARED_THINGS |= {"admin": 1, "invitations": 1, "shipped-programmes": "gzclp"}
SHARED_THINGS |= {"api": "00000000-0000-4000-8000-000000000000"}  # its own tests try other athletes
PARAMETER = re.compile(r"<(?:\w+:)?\w+>")


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif "(?P<" not in route:  # the admin's index of an app and its catch-all
            yield route


def things_of(athlete):
    """One of everything, by the first part of its routes."""
    done = SetFactory(entry__workout__athlete=athlete)
    programme = copy_of(athlete, "5x5")
    programme.save()
    units = dict.fromkeys(read_definition(programme.text).tracks, "kg")
    start_programme(programme, {"back-squat": 60}, units)
    return {
        "programmes": programme.pk,
        "gyms": athlete.gyms.get().pk,
        "workouts": done.entry.workout_id,
        "logger": done.entry.workout.uuid,
        "entries": done.entry_id,
        "sets": done.pk,
        "routines": athlete.routines.create(name="Mine", position=0).pk,
        "deletions": delete_set(athlete, SetFactory(entry=done.entry).pk).pk,
        "body-weight": athlete.body_weights.get().pk,
        "own-exercises": save_own_exercise(athlete, Lift("", "Mine", "push")).id,
        **dict.fromkeys(
            ("import", "archive"), Upload.objects.create(athlete=athlete, content=b"x").pk
        ),
        "tokens": athlete.api_tokens.create(name="Mine", digest=f"of {athlete.pk}").pk,
        "imports": ImportBatch.objects.create(athlete=athlete).pk,
    }


def address(route, things):
    return "/" + PARAMETER.sub(lambda _: str((SHARED_THINGS | things)[route.split("/")[0]]), route)
