from dataclasses import replace
from datetime import date

import pytest
from django.core.exceptions import ValidationError

from tests.support.factories import AthleteFactory, log_workout
from training.athletes.body_weight import record_body_weight
from training.exchange.archive.rules import check_row
from training.exchange.archive.tables import IMPORTS
from training.exchange.brought import noting_what_it_brings
from training.exchange.importer.import_log import import_log
from training.exchange.importer.undo_import import undo_import
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.library.catalogue import catalogue_for
from training.library.models import Exercise
from training.library.own_exercises import save_own_exercise
from training.log.models import Set
from training.log.outline import Outline, Slot
from training.log.routine_store import save_routine

ROWS = ["2024-03-11,Sling Shot Bench,120,5,81", "2024-03-13,Squat,100,5,82"]


@pytest.fixture(autouse=True)
def never_weighed(athlete):
    athlete.body_weights.all().delete()


def sheet(*rows, unit="kg"):
    text = "\n".join(["Date,Exercise,Weight,Reps,Body Weight", *rows])
    return parse(text.encode(), Answers(unit=unit))


def load(athlete, *rows, unit="kg"):
    import_log(athlete, sheet(*rows, unit=unit), "log")
    return athlete.imports.latest("pk")


def counts(athlete):
    tables = (athlete.workouts, athlete.body_weights, athlete.exercises, athlete.name_answers)
    return [table.count() for table in tables]


def test_a_wrong_unit_leaves_no_trace(athlete):
    batch = load(athlete, *ROWS, unit="lb")
    assert counts(athlete) == [2, 2, 1, 1]
    undo_import(batch)
    assert counts(athlete) == [0, 0, 0, 0]
    load(athlete, *ROWS)
    assert list(map(str, athlete.body_weights.all())) == ["82 kg", "81 kg"]


@pytest.mark.parametrize("day", [11, 12])
@pytest.mark.parametrize("is_before", [True, False])
def test_the_lifters_own_weigh_in_stays(athlete, day, is_before):
    batch = None if is_before else load(athlete, *ROWS)
    record_body_weight(athlete, date(2024, 3, day), 70, "kg")
    undo_import(batch or load(athlete, *ROWS))
    assert list(map(str, athlete.body_weights.all())) == ["70 kg"]


@pytest.mark.parametrize(
    "use",
    [
        lambda athlete, lift: log_workout(athlete, {lift.slug: [(20, 5)]}),
        lambda athlete, lift: save_routine(athlete, Outline("Push", (Slot(lift, 3),))),
        lambda athlete, lift: save_own_exercise(athlete, replace(lift, one_sided=True)),
        lambda athlete, lift: save_own_exercise(athlete, replace(lift, name="Slingshot")),
        lambda athlete, lift: athlete.exercise_settings.create(exercise_id=lift.id, note="Red"),
        lambda athlete, lift: athlete.name_answers.create(exercise_id=lift.id, name="Zorb"),
    ],
)
def test_an_exercise_that_was_used_or_changed_stays(athlete, use):
    batch = load(athlete, *ROWS)
    use(athlete, catalogue_for(athlete).by_id[athlete.exercises.get().pk])
    undo_import(batch)
    assert athlete.exercises.exists()


@pytest.mark.parametrize(("first", "left"), [(0, [3, 3, 1, 1]), (1, [2, 2, 1, 1])])
def test_what_two_imports_held_goes_with_the_last_to_be_undone(athlete, first, left):
    batches = [load(athlete, *ROWS), load(athlete, *ROWS, "2024-03-15,Squat,105,5,83")]
    undo_import(batches.pop(first))
    assert counts(athlete) == left
    undo_import(*batches)
    assert counts(athlete) == [0, 0, 0, 0]


def test_a_weigh_in_that_a_later_import_brought_again_stays(athlete):
    first = load(athlete, *ROWS)
    athlete.body_weights.all().delete()
    load(athlete, *ROWS)
    undo_import(first)
    assert athlete.body_weights.count() == 2


def test_an_import_of_nothing_but_weigh_ins_can_be_undone(athlete):
    load(athlete, "2024-03-13,Squat,100,5,")
    undo_import(load(athlete, "2024-03-13,Squat,100,5,82"))
    assert counts(athlete) == [1, 0, 0, 0]


def test_an_added_set_stays_only_if_it_was_changed(athlete):
    load(athlete, ROWS[1])
    batch = load(athlete, ROWS[1], "2024-03-13,Squat,102.0583,3,", "2024-03-13,Squat,110,1,")
    Set.objects.filter(reps=1).update(reps=2)
    undo_import(batch)
    assert sorted(Set.objects.values_list("reps", flat=True)) == [2, 5]


@pytest.mark.parametrize(("since", "expected"), [(12, 10), (14, 14)])
def test_a_setting_goes_back_unless_it_was_changed(athlete, since, expected):
    batch = athlete.imports.create(source="a sheet")
    with noting_what_it_brings(batch, sheet(*ROWS)):
        athlete.weekly_sets = 12
        athlete.save()
    athlete.weekly_sets = since
    athlete.save()
    undo_import(batch)
    athlete.refresh_from_db()
    assert athlete.weekly_sets == expected


@pytest.mark.parametrize(
    ("since", "left"),
    [({}, []), ({"note": "Red"}, [("", "Red")]), ({"unit": "kg"}, [("kg", "")])],
)
def test_an_exercises_setting_goes_back_unless_it_was_changed(athlete, since, left):
    batch, settings = athlete.imports.create(source="a sheet"), athlete.exercise_settings
    with noting_what_it_brings(batch, sheet(*ROWS)):
        settings.create(exercise=Exercise.objects.get(slug="back-squat"), unit="lb")
    check_row(IMPORTS, {"brought": batch.brought})
    settings.update(**{"unit": "lb"} | since)
    undo_import(batch)
    assert list(settings.values_list("unit", "note")) == left


def test_an_earlier_releases_import_loses_its_workouts(client, athlete):
    url = f"/imports/{load(athlete, *ROWS).pk}/undo/"
    athlete.imports.update(brought=None)
    assert "an earlier version" in client.get(url).text
    client.post(url)
    assert counts(athlete) == [0, 2, 1, 1]


def test_another_athlete_keeps_the_same_things(athlete):
    other = AthleteFactory()
    other.body_weights.all().delete()
    load(other, *ROWS)
    undo_import(load(athlete, *ROWS))
    assert counts(other) == [2, 2, 1, 1]


@pytest.mark.parametrize(
    "brought",
    [
        {"settings": {"is_staff": [True, False]}},
        {"settings": {"unit": ["stone", "kg"]}},
        {"weigh_ins": {"Monday": [None, "80.00 kg"]}},
        {"answers": {"Zorb": [None]}},
        [],
    ],
)
def test_an_archive_holds_only_what_an_undo_can_use(athlete, brought):
    check_row(IMPORTS, {"brought": load(athlete, *ROWS).brought})
    with pytest.raises(ValidationError):
        check_row(IMPORTS, {"brought": brought})


def test_a_guessed_dumbbell_habit_goes_with_its_import(athlete):
    weights = {"Bench Press": 80, "DB Bench Press": 64, "DB Curl": 12, "DB Lateral Raise": 20}
    rows = (f"2024-0{m}-10,{name},{kg},8," for m in range(1, 7) for name, kg in weights.items())
    batch = load(athlete, *rows)
    assert (athlete.dumbbells, athlete.exercise_settings.count()) == ("both", 1)
    check_row(IMPORTS, {"brought": batch.brought})
    undo_import(batch)
    athlete.refresh_from_db()
    assert (athlete.dumbbells, athlete.exercise_settings.count()) == ("", 0)
