"""The same workout is stored once, and no other is dropped."""

from io import StringIO

import pytest

from tests.support.files import strong
from training.exchange.export import export_log
from training.exchange.importer.import_log import import_log
from training.exchange.importer.undo_import import undo_import
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.log.models import Set

TIMED = ["2024-03-14 18:05:09;Squat;1;100;5", "2024-03-14 18:05:09;Squat;2;100;4"]
DATED = ["2024-03-14;Squat;1;100;5", "2024-03-14;Squat;2;100;4"]


@pytest.fixture
def load(athlete):
    def load(*rows, unit="kg"):
        return import_log(athlete, parse(strong(*rows, weight="Weight"), Answers(unit)), "log")

    return load


def stored(athlete):
    workouts = athlete.workouts.order_by("started_at", "id")
    sets = Set.objects.order_by("entry__position", "position")
    return [[done.reps for done in sets.filter(entry__workout=each)] for each in workouts]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (DATED, ["2024-03-14;Bench Press;1;100;5"], [[5, 4], [5]]),
        (DATED[:1], [*DATED, "2024-03-14;Dip;1;0;9"], [[5, 4, 9]]),
        (TIMED[:1], TIMED, [[5, 4]]),
        (TIMED, DATED, [[5, 4]]),
        (DATED, TIMED, [[5, 4]]),
        (TIMED, [row.replace(":09", "") for row in TIMED], [[5, 4]]),
        (TIMED, [row.replace("Squat", "Zorb") for row in TIMED], [[5, 4]]),
        (TIMED, [row.replace(";4", ";3") for row in TIMED], [[5, 4]]),
        (TIMED, [row.replace("-14", "-15") for row in TIMED], [[5, 4], [5, 4]]),
        (DATED, [row.replace("-14", "-15") for row in DATED], [[5, 4], [5, 4]]),
        (TIMED, [row.replace("14 18", "15 06") for row in TIMED], [[5, 4], [5, 4]]),
        (TIMED, ["2024-03-14 19:00:00;Dip;1;0;9"], [[5, 4], [9]]),
        ([*TIMED, "2024-03-14 07:00;Dip;1;0;9"], [*DATED, "2024-03-14;Dip;1;0;9"], [[9], [5, 4]]),
    ],
)
def test_a_second_file(load, athlete, first, second, expected):
    load(*first)
    load(*second)
    assert stored(athlete) == expected
    assert [load(*rows).sets for rows in (first, second)] == [0, 0]


def test_the_same_file_in_another_unit_adds_nothing(load):
    load(*DATED)
    assert load(*DATED, unit="lb").sets == 0


def test_our_export_and_then_the_original_in_another_time_zone(load, athlete):
    load(*TIMED)
    export_log(athlete, export := StringIO())
    athlete.imports.all().delete()
    athlete.time_zone = "Asia/Kolkata"
    import_log(athlete, parse(export.getvalue().encode(), Answers()), "ours")
    assert load(*TIMED).sets == 0


@pytest.mark.parametrize("rows", [TIMED, DATED])
def test_what_was_deleted_or_corrected_here_does_not_come_back(load, athlete, rows):
    load(*rows)
    Set.objects.filter(reps=4).delete()
    Set.objects.update(weight=60)
    load(*rows, rows[0].replace("Squat;1;100;5", "Dip;1;0;9"))
    assert stored(athlete) == [[5, 9]]
    athlete.workouts.all().delete()
    assert load(*rows).sets == 0


def test_keys_of_the_first_release_still_hold(load, athlete):
    load(*TIMED, "2024-03-16;Dip;1;0;9", "2024-03-18;Dip;1;0;8")
    athlete.import_keys.update(workout_uuid=None, sets=[])
    Set.objects.filter(reps=4).delete()
    athlete.workouts.filter(date="2024-03-18").delete()
    load(*TIMED, "2024-03-16;Dip;1;0;9", "2024-03-16;Dip;2;0;7", "2024-03-18;Dip;1;0;8")
    assert stored(athlete) == [[5], [9, 7]]


@pytest.mark.parametrize(("undone", "left"), [(1, [[5, 4], [7]]), (0, [[2], [5]])])
def test_undo_keeps_what_the_other_import_held(load, athlete, undone, left):
    load(DATED[0], "2024-03-01;Dip;1;0;2")
    load(*DATED, "2024-03-20;Dip;1;0;7")
    undo_import(athlete.imports.all()[undone])
    assert stored(athlete) == left
    undo_import(athlete.imports.get())
    assert stored(athlete) == []
