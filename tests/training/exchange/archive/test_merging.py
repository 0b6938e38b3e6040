"""An archive that meets an account which is already in use."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db.models import F
from django.urls import reverse

from tests.sequences.actions.archives import there_and_back
from tests.sequences.histories import odd_rows
from tests.sequences.machine import run_actions
from tests.support.factories import AthleteFactory, SetFactory, log_workout
from tests.training.exchange.archive.accounts import every_row, fill, lines_of, packed
from training.exchange.archive.container import Damaged
from training.exchange.archive.export_account import export_account
from training.exchange.archive.import_account import import_account, preview_import
from training.exchange.importer.undo_import import undo_import
from training.exchange.sample.add_sample import add_sample
from training.log.lookups import get_lift
from training.log.models import Entry, RoutineItem, Set
from training.log.programmes import store
from training.log.programmes.editing import with_exercises
from training.log.review.names import answer_name

PLANS = [("/routines/new/", {"starter": "Push / pull / legs"}), (None, {"days": 3, "minutes": 45})]


def make_plan(client, address, values):
    client.post(address or reverse("first-run-time"), values)


def reps_of(athlete):
    sets = Set.objects.filter(entry__workout__athlete=athlete)
    return sorted(sets.values_list("reps", flat=True))


@pytest.fixture
def twins(athlete, tmp_path):
    """Two accounts that imported one file."""
    sheet, bob = tmp_path / "log.csv", AthleteFactory()
    sheet.write_text("Date,Exercise,Weight (kg),Reps\n2024-03-01,Dip,5,9\n2024-03-04,Zorb,5,8\n")
    for each in (athlete, bob):
        call_command("import_log", sheet, user=each.username, stdout=StringIO())
    return athlete, bob


@pytest.mark.parametrize("plan", PLANS)
def test_it_replaces_the_sample_and_an_untouched_plan_as_its_preview_says(client, athlete, plan):
    make_plan(client, *plan)
    add_sample(athlete)
    log_workout(bob := AthleteFactory(unit="lb"), {"dip": [(0, 9)]})
    data, before = export_account(bob), every_row()
    preview = preview_import(athlete, data)
    assert every_row() == before
    assert athlete.routines.exists()
    assert import_account(athlete, data) == preview
    assert (reps_of(athlete), athlete.routines.count(), athlete.unit) == ([9], 0, "lb")


@pytest.mark.parametrize("is_trained", [True, False])
def test_a_plan_that_was_trained_or_edited_stays_whole(client, athlete, is_trained):
    make_plan(client, *PLANS[0])
    routine = athlete.routines.first()
    if is_trained:
        log_workout(athlete, {"dip": [(0, 5)]}, routine=routine)
    else:
        routine.items.update(sets=7)
    log_workout(bob := AthleteFactory(), {"dip": [(0, 9)]})
    import_account(athlete, export_account(bob))
    assert athlete.routines.count() == 3


def test_workouts_that_differ_are_named_and_each_can_be_taken(client, twins):
    ada, bob = twins
    Set.objects.filter(entry__workout__athlete=bob, reps=9).update(reps=10)
    bob.workouts.filter(date="2024-03-01").update(started_at=F("started_at") - timedelta(hours=1))
    SetFactory(entry=bob.workouts.first().entries.get(), reps=7, position=1)
    data = export_account(bob)
    said = import_account(ada, data).sentences()
    assert "1 Mar 2024" in said[-1]
    assert reps_of(ada) == [8, 9]
    page = client.post("/archive/", {"file": SimpleUploadedFile("a", data)}, follow=True)
    assert "1 set here, 2 in the archive" in page.text
    client.post(page.redirect_chain[-1][0], {"take": f"workouts:{ada.workouts.first().uuid}"})
    assert reps_of(ada) == [7, 8, 9]


def test_a_preview_with_nothing_to_change_has_no_button(client, twins):
    for owner, has_button in zip(twins, (False, True), strict=True):
        file = SimpleUploadedFile("a", export_account(owner))
        page = client.post("/archive/", {"file": file}, follow=True)
        assert ("Import the archive" in page.text) == has_button


def test_undoing_an_import_from_an_archive_spares_what_was_here(db, tmp_path):
    ada, bob, sheet = AthleteFactory(dumbbells="both"), AthleteFactory(), tmp_path / "log.csv"
    sheet.write_text(
        "Date,Exercise,Weight (kg),Reps,Body weight\n"
        "2024-03-01,Dumbbell Curl,30,9,80\n2024-03-04,Dumbbell Curl,30,9,81\n"
    )
    call_command("import_log", sheet, "--dumbbells=both", user=bob.username, stdout=StringIO())
    log_workout(ada, {"dip": [(0, 5)]})
    ada.body_weights.create(date="2024-03-01", weight=80, unit="kg")
    import_account(ada, export_account(bob))
    weights = ada.body_weights.filter(date__year=2024).values_list("weight", flat=True)
    assert sorted(weights.all()) == [80, 81]
    undo_import(ada.imports.get())
    ada.refresh_from_db()
    assert (ada.dumbbells, list(weights), reps_of(ada)) == ("both", [80], [5])


def test_the_command_takes_the_archives_workouts(twins, tmp_path):
    ada, bob = twins
    Set.objects.filter(entry__workout__athlete=bob, reps=9).update(reps=10)
    (file := tmp_path / "bob").write_bytes(export_account(bob))
    call_command("import_account", file, "--take=workouts", user="ada", stdout=StringIO())
    assert reps_of(ada) == [8, 10]
    assert not import_account(ada, file.read_bytes()).differences


def test_its_name_answers_apply_to_workouts_that_are_here(twins):
    ada, bob = twins
    answer_name(bob, "zorb", get_lift(bob, "pull-up"))
    import_account(ada, export_account(bob))
    assert Entry.objects.get(workout__athlete=ada, logged_as="Zorb").exercise.slug == "pull-up"


def test_a_deleted_programme_comes_back_where_its_sessions_put_it(athlete):
    data, summary = export_account(fill(athlete)), athlete.programmes.get().summary
    athlete.programmes.all().delete()
    import_account(athlete, data)
    assert summary["turn"] or summary["last_workout_id"]
    assert athlete.programmes.get().summary == summary


def test_there_and_back_doubles_nothing_that_was_edited_on_the_way(athlete):
    ada, bob = fill(athlete), AthleteFactory()
    spare = store.copy_of(ada, "greyskull")
    spare.text = "# Mine\n" + with_exercises(spare.text, {"back-squat": ada.exercises.get().slug})
    spare.save()
    import_account(bob, export_account(ada))
    for rows in (bob.exercises, bob.routines, bob.gyms.filter(name="Garage")):
        rows.update(name="Renamed")
    RoutineItem.objects.filter(routine__athlete=bob, position=0).update(sets=9)
    report = import_account(ada, export_account(bob))
    assert not report.additions
    assert [each.name for each in report.differences] == ["Gym “Garage”", "Routine “Monday”"]
    import_account(ada, export_account(bob), ["all"])
    assert ada.routines.get(name="Renamed").items.first().sets == 9
    assert ada.gyms.get(is_current=True).name == "Renamed"


def test_an_archive_without_uuids_goes_by_contents(athlete):
    lines = lines_of(fill(athlete))
    for table, record in lines[1:-1]:
        if table in ("gyms", "routines", "programmes"):
            del record["uuid"]
    assert not import_account(athlete, packed(lines)).additions


@pytest.mark.sweep
@pytest.mark.django_db
def test_there_and_back_through_the_pages():
    assert run_actions(odd_rows, [there_and_back])["there_and_back"] == 1


@pytest.mark.parametrize("read", [preview_import, import_account])
def test_a_damaged_record_is_found_before_any_query(athlete, read, django_assert_num_queries):
    *lines, end = lines_of(athlete)
    data = packed([*lines, ["workouts", {}], end])
    with django_assert_num_queries(0), pytest.raises(Damaged, match="It is missing"):
        read(athlete, data)
