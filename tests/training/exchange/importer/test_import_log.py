import csv
import io
import json
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from tests.support.factories import EntryFactory, WorkoutFactory, log_workout
from tests.support.files import HEVY, STRONG, strong
from training.exchange.importer import import_log as importer
from training.log.lock import writing_log
from training.log.models import Entry
from training.log.workouts.sets import Figures, log_set


@pytest.fixture
def run(athlete, tmp_path):
    def run(data, *flags):
        path, output = tmp_path / "log.csv", io.StringIO()
        path.write_bytes(data)
        call_command("import_log", path, "--user=ada", "--json", *flags, stdout=output)
        return json.loads(output.getvalue())

    return run


def exported():
    output = io.StringIO()
    call_command("export_log", "--user=ada", stdout=output)
    return list(csv.DictReader(io.StringIO(output.getvalue())))


def test_a_missing_unit_names_the_flag(run):
    with pytest.raises(CommandError, match="--unit kg or --unit lb"):
        run(STRONG.encode())


def test_a_set_that_cannot_be_true_is_kept_and_flagged(run):
    assert run(strong("2024-03-14 18:00;Squat;1;60;877777"))["flagged"] == 1
    assert [(row["reps"], row["review"]) for row in exported()] == [("877777", "flagged")]


def test_a_dry_run_reports_and_stores_nothing(run, athlete):
    report = run(STRONG.encode(), "--unit=lb", "--dry-run")
    assert (report["sets"], report["unmapped"]) == (4, {"Zorblax": 1})
    assert not athlete.imports.exists()


def test_a_second_import_brings_back_nothing_deleted_even_in_another_zone(run, athlete):
    run(HEVY.encode())
    athlete.workouts.first().delete()
    athlete.time_zone = "Asia/Tokyo"
    athlete.save()
    report = run(f'{HEVY}New,"21 Apr 2024, 07:00",,Pull Up,,normal,,5,\n'.encode())
    assert (report["workouts"], report["already_imported"]) == (1, 2)


def test_a_file_that_is_stored_while_its_import_waits_for_the_lock_is_stored_once(
    run, athlete, monkeypatch
):
    def after_another_import(athlete):
        monkeypatch.setattr(importer, "writing_log", writing_log)
        run(HEVY.encode())
        return writing_log(athlete)

    monkeypatch.setattr(importer, "writing_log", after_another_import)
    report = run(HEVY.encode())
    assert (report["workouts"], report["already_imported"]) == (0, 2)
    assert (athlete.imports.count(), athlete.workouts.count()) == (1, 2)


def test_a_set_that_is_logged_meanwhile_does_not_make_it_plan_again_under_the_lock(
    run, athlete, monkeypatch
):
    entry = EntryFactory(workout__athlete=athlete, workout__is_open=True)

    def after_a_set(athlete):
        log_set(athlete, uuid4(), entry.uuid, Figures("kg", reps=5), timezone.now())
        monkeypatch.delattr(importer, "plan_import")
        return writing_log(athlete)

    monkeypatch.setattr(importer, "writing_log", after_a_set)
    assert run(HEVY.encode())["workouts"] == 2


def test_an_import_is_planned_once_and_outside_its_transaction(run, monkeypatch):
    depths, plan_import = [], importer.plan_import

    def noting_the_depth(*arguments):
        depths.append(len(connection.atomic_blocks))
        return plan_import(*arguments)

    monkeypatch.setattr(importer, "plan_import", noting_the_depth)
    run(HEVY.encode())
    assert depths == [len(connection.atomic_blocks)]


def test_a_failure_part_way_stores_nothing(run, athlete, monkeypatch):
    monkeypatch.setattr("training.exchange.importer.store._insert_sets", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(HEVY.encode())
    assert not athlete.imports.exists()


@pytest.mark.parametrize(
    ("name", "weight", "included"),
    [
        ("Pull Up", "75.75", True),
        ("Pull Up", "20", False),
        ("Pull Up (Assisted)", "12.900000000000034", True),
        ("Pull Up (Assisted)", "77", False),
    ],
)
def test_body_weight_inside_the_weights_is_noticed(run, name, weight, included):
    run(strong(*(f"2024-03-1{day} 18:00;{name};1;{weight};5" for day in range(3))))
    assert {entry.bodyweight_included for entry in Entry.objects.all()} == {included}


def test_the_export_gives_back_what_was_entered_on_the_athletes_clock(run, athlete):
    athlete.time_zone = "America/New_York"
    athlete.save()
    run(STRONG.encode(), "--unit=lb")
    log_workout(WorkoutFactory().athlete, {"back-squat": [(100, 5)]})
    _, bench, _, unmapped = exported()
    assert bench["started_at"] == "2024-03-14T18:05:09-04:00"
    assert (bench["weight"], bench["unit"], bench["rpe"]) == ("137.5", "lb", "8.5")
    assert (unmapped["exercise"], unmapped["logged_as"]) == ("", "Zorblax")


def test_formulas_are_exported_as_text_and_numbers_as_numbers(athlete):
    log_workout(athlete, {"pull-up": [(-20, 5)]}, title="=1+1", is_open=True)
    assert [(row["workout"], row["weight"]) for row in exported()] == [("'=1+1", "-20")]


def test_a_question_about_columns_names_the_flag(run):
    with pytest.raises(CommandError, match="--column"):
        run(data := b"2024-03-14,Squat,5,60\n")
    flags = ["--unit=kg", "--column", "date=1", "exercise=2", "--column", "reps=3", "weight=4"]
    assert run(data, *flags)["sets"] == 1
    for wrong in (["--column", "mass=4"], ["--column", "date=9"], ["--encoding", "klingon"]):
        with pytest.raises(CommandError, match=wrong[1].removeprefix("date=")):
            run(data, *wrong)
