from io import StringIO
from itertools import product

import pytest
from django.utils import timezone

from recommendations.state import read_situation
from tests.support.factories import AthleteFactory, EntryFactory, SetFactory, log_workout
from tests.support.programmes import programme, start_session
from tests.support.sets import rows, send
from training.exchange.archive.export_account import export_account
from training.exchange.archive.import_account import import_account
from training.exchange.export import export_log
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.log.models import Set

pytestmark = pytest.mark.django_db


def test_the_database_and_the_values_agree_on_what_was_attempted():
    entry = EntryFactory()
    cases = product((None, 0, 5), (None, 0, 30), (None, 0, 20), ("normal", "warmup"))
    for reps, seconds, metres, kind in cases:
        done = SetFactory(entry=entry, reps=reps, seconds=seconds, metres=metres, kind=kind)
        is_failed = reps == 0 and not seconds and not metres and kind == "normal"
        assert done.logged.is_failed == is_failed
    attempted = {done for done in Set.objects.all() if done.logged.is_attempted}
    assert set(entry.sets.attempted()) == attempted


def failures(athlete):
    return [done.logged.is_failed for done in Set.objects.filter(entry__workout__athlete=athlete)]


def test_it_fills_its_row_and_reads_as_failed(client, athlete):
    programme("--start", "5x5", "--weight", "back-squat=100")
    workout = start_session(athlete)
    for reps in ("5", "0"):
        send(client, workout.entries.first(), reps=reps)
    assert [state for *_, state in rows(workout)] == ["saved"] * 2 + ["planned"] * 3
    assert "Set 2 failed" in client.get(workout.get_absolute_url()).text
    assert "100 kg × 5, 1 failed" in client.get("/log/").text


def test_the_exports_carry_it(athlete):
    log_workout(athlete, {"back-squat": [(100, 5), (140, 0), (140, None)]})
    export_log(athlete, text := StringIO())
    import_log(from_csv := AthleteFactory(), parse(text.getvalue().encode(), Answers()), "log.csv")
    import_account(from_archive := AthleteFactory(), export_account(athlete))
    assert failures(from_csv) == failures(from_archive) == [False, True, False]


def test_another_apps_row_of_0_reps_is_none(athlete):
    sheet = b"Date,Exercise,Weight (kg),Reps\n2026-03-01,Squat,100,5\n2026-03-01,Squat,140,0\n"
    import_log(athlete, parse(sheet, Answers()), "log.csv")
    assert failures(athlete) == [False, False]


@pytest.mark.parametrize("model", ["volume", "effort"])
def test_it_tires_nothing(athlete, model):
    now = timezone.now()
    log_workout(athlete, {"back-squat": [(140, 0)], "plank": [(20, 0)]}, started_at=now)
    assert set(read_situation(athlete, now, model).recovery.percents.values()) == {100}
