import gzip
import re
from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone
from django.utils.html import strip_tags

from tests.support.factories import AthleteFactory, log_workout
from tests.training.exchange.archive.accounts import (
    every_row,
    fill,
    first,
    lines_of,
    packed,
    pages_of,
)
from training.exchange.archive.export_account import export_account
from training.exchange.archive.import_account import import_account
from training.exchange.archive_signature import is_archive
from training.exchange.sample.add_sample import add_sample
from training.library.models import Exercise
from training.log.models import Set
from training.log.programmes import store
from training.log.programmes.text_file import read_definition
from training.log.workouts.delete import delete_workout

NOTHING = ["The archive had nothing new to add."]


@pytest.fixture
def ada(athlete):
    return fill(athlete)


def texts_of(athlete):
    pages = (re.sub(r"(?s)<script.*?</script>", "", page) for page in pages_of(athlete))
    return [strip_tags(page).replace(athlete.username, "ada").split() for page in pages]


def without_set_ids(lines):
    return re.sub(r"'(id|added_ids)': \[?'[-0-9a-f]{36}'", "", str(lines))


@pytest.mark.parametrize("tells_keys", [True, False])
def test_another_server_shows_the_same_pages(ada, monkeypatch, tells_keys):
    with time_machine.travel(timezone.now() + timedelta(minutes=1), tick=False):
        pages, lines, data = texts_of(ada), lines_of(ada), export_account(ada)
        ada.delete()
        moved = AthleteFactory(username="ada")
        with monkeypatch.context() as patch:
            features = type(connection.features)
            patch.setattr(features, "can_return_rows_from_bulk_insert", tells_keys)
            import_account(moved, data)
        assert without_set_ids(lines_of(moved)) == without_set_ids(lines)
        assert texts_of(moved) == pages


def test_a_second_account_gets_its_own_rows_and_the_first_is_untouched(ada):
    before, bob = every_row(), AthleteFactory()
    import_account(bob, export_account(ada))
    after = every_row()
    assert all(row in after[model] for model, rows in before.items() for row in rows)
    own = bob.exercises.get()
    assert own.slug != ada.exercises.get().slug
    assert own.slug in read_definition(bob.programmes.get().text).exercises
    assert bob.gyms.get(name="Garage").weights["machine_steps"] == {own.slug: 5}
    [added] = bob.import_keys.get().added_ids
    assert Set.objects.get(pk=added).entry.workout.athlete == bob
    with time_machine.travel(timezone.now(), tick=False):
        pages = texts_of(ada)
        ada.delete()
        assert texts_of(bob) == pages


def test_imported_twice_or_where_it_came_from_it_adds_nothing(ada):
    data, bob = export_account(ada), AthleteFactory()
    import_account(bob, data)
    before = every_row()
    for athlete in (ada, bob):
        assert import_account(athlete, data).sentences() == NOTHING
    assert every_row() == before


def test_an_unused_account_gains_nothing_from_its_own_archive(athlete):
    before = lines_of(athlete)
    assert import_account(athlete, packed(before)).sentences() == NOTHING
    assert lines_of(athlete) == before


def test_an_account_in_use_keeps_what_it_has(ada):
    bob = AthleteFactory()
    mine = log_workout(bob, {"dip": [(0, 9)]}, is_open=True)
    bob.routines.create(name="Monday", position=0)
    (running := store.copy_of(bob, "gzclp")).save()
    store.resume(running)
    gym = bob.gyms.get()
    report = import_account(bob, export_account(ada))
    assert (bob.unit, report.kept_settings) == ("kg", True)
    assert bob.workouts.get(is_open=True) == mine
    assert bob.programmes.get(is_running=True) == running
    assert bob.gyms.get(is_current=True) == gym
    assert bob.workouts.count() == ada.workouts.count() + 1
    assert (bob.routines.count(), bob.body_weights.count()) == (2, 2)
    pages_of(bob)


def test_a_workout_with_the_same_start_and_sets_is_the_same_one(athlete):
    bob, start = AthleteFactory(), timezone.now()
    for each in (athlete, bob):
        log_workout(each, {"dip": [(0, 9)]}, started_at=start)
    log_workout(athlete, {"dip": [(0, 5)]}, started_at=start)
    import_account(bob, export_account(athlete))
    assert bob.workouts.count() == 2


def test_a_deleted_workout_stays_deleted(ada):
    data = export_account(ada)
    delete_workout(ada, ada.workouts.last().uuid)
    assert import_account(ada, data).deleted_workouts == 1


def test_a_later_archive_brings_a_programme_up_to_date(ada):
    bob = AthleteFactory()
    import_account(bob, export_account(ada))
    store.record(ada.programmes.get(), "skip")
    import_account(bob, export_account(ada))
    assert bob.programmes.get().summary["turn"] == ada.programmes.get().summary["turn"]


def test_an_account_never_has_two_samples(athlete):
    add_sample(athlete)
    add_sample(bob := AthleteFactory())
    import_account(bob, export_account(athlete))
    assert (bob.imports.count(), bob.workouts.count()) == (1, athlete.workouts.count())


def test_an_exercise_that_the_library_lacks_becomes_the_athletes_own(ada):
    data = export_account(ada)
    ada.delete()
    bench = Exercise.objects.get(slug="barbell-bench-press")
    muscles = list(bench.engagements.values_list("muscle", "percent"))
    bench.delete()
    bob = AthleteFactory()
    assert bench.name in import_account(bob, data).sentences()[-1]
    own = bob.exercises.get(name=bench.name)
    assert list(own.engagements.values_list("muscle", "percent")) == muscles
    assert own.entries.exists()
    assert own.slug in read_definition(bob.programmes.get().text).exercises
    assert import_account(bob, data).sentences() == NOTHING
    pages_of(bob)


def test_unknown_equipment_is_named_and_left_out(athlete):
    lines = lines_of(athlete)
    first(lines, "gyms")["stock"].append({"equipment": "zorb", "quantity": 1})
    assert "left out: zorb" in import_account(athlete, packed(lines)).sentences()[-1]


def test_an_archive_cannot_name_another_athletes_rows(ada):
    lines, bob = lines_of(ada), AthleteFactory()
    theirs = log_workout(AthleteFactory(), {"dip": [(0, 9)]}).entries.get().sets.get()
    first(lines, "import_keys")["added_ids"] = [str(theirs.pk)]
    import_account(bob, packed(lines))
    assert bob.import_keys.get().added_ids == []


def test_it_holds_no_password_and_no_rights(athlete):
    text = gzip.decompress(export_account(athlete)).decode()
    assert not [
        word for word in (athlete.password, "password", "staff", "is_superuser") if word in text
    ]


def test_it_is_known_by_its_first_bytes_packed_or_not(athlete):
    data = export_account(athlete)
    assert is_archive(data[:200])
    assert import_account(athlete, gzip.decompress(data)).sentences() == NOTHING
    assert not any(map(is_archive, [b"", b"\x1f\x8b..", b"{}", gzip.compress(b"Date,Reps")]))


def test_the_commands(ada, tmp_path):
    file, bob, output = tmp_path / "ada.jsonl.gz", AthleteFactory(), StringIO()
    call_command("export_account", file, user="ada", stdout=output)
    call_command("import_account", file, user=bob.username, stdout=output)
    assert "Added 4 workouts" in output.getvalue()
    for command in ("export_account", "import_account"):
        with pytest.raises(CommandError, match="Cannot"):
            call_command(command, tmp_path, user="ada")


def test_an_apps_export_is_still_known_after_the_move(athlete, tmp_path):
    sheet, bob = tmp_path / "log.csv", AthleteFactory()
    sheet.write_text("Date,Exercise,Weight (kg),Reps\n2024-03-01,Dip,5,9\n2024-03-04,Dip,5,8\n")
    call_command("import_log", sheet, user="ada", stdout=StringIO())
    delete_workout(athlete, athlete.workouts.first().uuid)
    import_account(bob, export_account(athlete))
    call_command("import_log", sheet, user=bob.username, stdout=StringIO())
    assert bob.workouts.count() == 1


def test_the_pages(client, athlete):
    assert "/archive/download/" in client.get("/settings/delete-account/").text
    workout = log_workout(athlete, {"dip": [(0, 9)]})
    data = client.post("/archive/download/").content
    workout.delete()
    page = client.post("/archive/", {"file": SimpleUploadedFile("a.gz", data)}, follow=True)
    assert "1 workout, 1 set." in page.text
    assert not athlete.workouts.exists()
    page = client.post(page.redirect_chain[-1][0], follow=True)
    assert "Added 1 workout, 1 set." in page.text
    page = client.post("/archive/", {"file": SimpleUploadedFile("a.csv", b"Date,Reps")})
    assert "not the archive" in page.text
