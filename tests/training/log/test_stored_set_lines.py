"""Earlier versions stored set lines that they could not read back."""

import json
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.factories import AthleteFactory, log_workout
from tests.support.sets import send_change
from training.log.models import Entry, RoutineItem
from training.log.programmes.store import start_programme
from training.log.set_lines import stored_lines, text_of

BENCH = "barbell-bench-press"
LONG = "1x1+ @100kg warm-up, " * 48 + "1x5"
PROGRAMME = f"""
name = "Odd"
days = [{{ lifts = ["{BENCH}"] }}]
lifts.{BENCH}.sets = "SETS"
"""


def assert_opens(client, *pages):
    for page in ("/", "/routines/", "/plan/", "/offline/kit/", *pages):
        assert client.get(page).status_code == 200, page


@pytest.mark.parametrize(("stored", "read"), [("3x5 @0%", "3x5 @0.001%"), (LONG, LONG)])
def test_a_routine_a_workout_and_a_deletion_open(client, athlete, stored, read):
    workout = log_workout(athlete, {BENCH: [(100, 5)]})
    workout.entries.update(lines=stored)
    entry = workout.entries.get()
    routine = athlete.routines.create(name="Odd", position=0)
    routine.items.create(position=0, exercise=entry.exercise, sets=3, lines=stored)
    send_change(client, "remove-exercise", entry.uuid)
    assert send_change(client, "undo", entry.uuid).status_code == 200
    assert_opens(client, routine.get_absolute_url(), workout.get_absolute_url())

    assert text_of(stored_lines(stored)) == read
    entries = json.dumps([{"id": str(uuid4()), "key": BENCH, "lines": read}])
    assert send_change(client, "start", entries=entries).status_code == 200

    archive = SimpleUploadedFile("ada", client.post("/archive/download/").content)
    client.force_login(other := AthleteFactory(), "django.contrib.auth.backends.ModelBackend")
    client.post(client.post("/archive/", {"file": archive}).url)
    assert RoutineItem.objects.get(routine__athlete=other).lines == stored
    assert Entry.objects.filter(workout__athlete=other, lines=stored).exists()
    assert_opens(client)


@pytest.mark.parametrize("typed", ["3x5 @0.0004%", "48xAMRAP @100kg w, 1x5"])
def test_a_running_programme_opens(client, athlete, typed):
    programme = athlete.programmes.create(name="Odd", text=PROGRAMME.replace("SETS", typed))
    start_programme(programme, {BENCH: 100}, {BENCH: "kg"})
    assert_opens(client, programme.get_absolute_url())
