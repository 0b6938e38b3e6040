from io import StringIO

import pytest
from django.utils import timezone

from tests.support.factories import AthleteFactory, log_workout
from tests.support.files import SHEET, STRONG, strong
from training.exchange.export import export_log
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.library.lift import Lift
from training.library.own_exercises import save_own_exercise
from training.log.models import Set
from training.log.review.names import answer_name, lifts_named


def exported(athlete):
    output = StringIO()
    export_log(athlete, output)
    return output.getvalue().encode()


def load(athlete, data, dry_run=False):
    return import_log(athlete, parse(data, Answers("lb")), "log.csv", dry_run)


@pytest.fixture
def export(athlete):
    load(athlete, STRONG.encode())
    load(athlete, SHEET.encode())
    load(athlete, strong(*(f"2023-01-01 10:00;Squat;{n};1300;{n}" for n in (1, 2))))
    Set.objects.filter(weight=1300, reps=2).update(review="confirmed")
    own = Lift("", "=Mine", "legs", (("quads", 90),), frozenset({"barbell"}), cue="+ slowly")
    answer_name(athlete, "Zorblax", save_own_exercise(athlete, own))
    now = timezone.now()
    for title in ("=1+1", "'quoted"):
        workout = log_workout(athlete, {"pull-up": [(0, 5), (-20, 0)]}, title=title)
        athlete.workouts.filter(pk=workout.pk).update(started_at=now, ended_at=now)
    Set.objects.filter(weight=0).update(done_at=now, notes=' a\r\n"b" \\n ')
    return exported(athlete)


def test_a_new_account_gives_the_same_export(export):
    other = AthleteFactory()
    assert load(other, export, dry_run=True).unmapped == {}
    assert not other.exercises.exists()
    assert load(other, export).flagged == 1
    assert exported(other) == export
    assert lifts_named(other, ["Zorblax"])["Zorblax"].engaged == {"quads": 90}


def test_the_account_it_came_from_gains_nothing(athlete, export):
    assert load(athlete, export).workouts == 0
