import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone

from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from tests.support.factories import WorkoutFactory
from tests.support.files import strong
from training.exchange.archive.import_account import import_account
from training.library.catalogue import catalogue_for
from training.library.preferences import preferences_of
from training.log.models import Entry
from training.log.outline import Outline, Slot
from training.log.workouts.outlines import store_entries

PRESS, CURL, RAISE = "dumbbell-bench-press", "dumbbell-curl", "dumbbell-lateral-raise"
SETTINGS = "/settings/dumbbells/"


def log_of(factors, curl=None):
    """A workout a month, whose dumbbell weights are each month's factor times those of one."""
    return strong(
        *(
            f"2024-{month:02}-10 18:00;{name};1;{weight};8"
            for month, factor in enumerate(factors, 1)
            for name, weight in {
                "Bench Press (Barbell)": 80,
                "Bench Press (Dumbbell)": 32 * factor,
                "Bicep Curl (Dumbbell)": curl or 16 * factor,
                "Lateral Raise (Dumbbell)": 10 * factor,
            }.items()
        )
    )


def marks(slug):
    entries = Entry.objects.filter(exercise__slug=slug, workout__athlete__username="ada")
    return [int(entry.weight_is_total) for entry in entries.order_by("workout__date")]


@pytest.fixture
def run(athlete, tmp_path):
    def run(data, *flags):
        path, output = tmp_path / "log.csv", io.StringIO()
        path.write_bytes(data)
        call_command("import_log", path, "--user=ada", *flags, stdout=output)
        athlete.refresh_from_db()
        return output.getvalue()

    return run


@pytest.mark.parametrize("factors", [[1] * 3, [2] * 3, [1] * 5 + [2] * 5, [2] * 5 + [1] * 5])
def test_the_habit_is_guessed_for_all_pairs_and_its_end_becomes_the_setting(run, athlete, factors):
    assert "were guessed" in run(log_of(factors))
    assert marks(PRESS) == marks(CURL) == marks(RAISE) == [factor - 1 for factor in factors]
    assert not any(marks("barbell-bench-press"))
    assert athlete.dumbbells == ["one", "both"][factors[-1] - 1]


def test_one_light_month_is_no_change_of_habit(run):
    run(log_of([2, 2, 2, 1, 2, 2]))
    assert all(marks(PRESS))


def test_an_exercise_that_goes_against_the_habit_is_an_exception(run, athlete):
    assert "both dumbbells together (except Dumbbell Curl)" in run(log_of([2] * 6, curl=12))
    assert (marks(PRESS), marks(CURL)) == ([1] * 6, [0] * 6)
    assert preferences_of(athlete).dumbbell_exceptions == {CURL: "one"}


@pytest.mark.parametrize(("factor", "flag"), [(2, "one"), (1, "both")])
def test_the_flag_overrules_the_guess(run, athlete, factor, flag):
    assert "guessed" not in run(log_of([factor] * 3), f"--dumbbells={flag}")
    assert (marks(CURL), athlete.dumbbells) == ([flag == "both"] * 3, flag)


def test_a_dry_run_says_its_guess_and_sets_nothing(run, athlete):
    report = json.loads(run(log_of([2] * 3), "--dry-run", "--json"))
    assert (report["dumbbells"], athlete.dumbbells) == ("both dumbbells together", "")


def test_the_preview_shows_a_set_and_takes_the_switch(client):
    upload = {"file": SimpleUploadedFile("log.csv", log_of([2] * 3))}
    url = client.post("/import/", upload).url
    page = client.get(url).text
    assert 'id="dumbbells-2" value="" checked' in " ".join(page.split())
    assert "Both together: 10 kg in each hand" in page
    client.post(url, {"dumbbells": ["", "one"]})
    assert marks(PRESS) == [0] * 3


@pytest.mark.parametrize(("shown", "kept"), [("ann", "both"), ("bob", "")])
def test_the_switch_is_guessed_again_for_another_person(client, shown, kept):
    rows = "".join(f"{name},2024-03-01,Dumbbell Curl,12,8\n" for name in ("ann", "bob"))
    sheet = f"Lifter,Date,Exercise,Weight (kg),Reps\n{rows}".encode()
    url = client.post("/import/", {"file": SimpleUploadedFile("log.csv", sheet)}).url
    sent = {"athlete": "ann", "shown_athlete": shown, "dumbbells": "both"}
    page = client.get(url, sent)
    assert page.context["answers"].dumbbells == kept
    assert 'name="shown_athlete" value="ann"' in page.text
    client.post(url, sent)  # without JavaScript, both are changed on one page
    assert marks(CURL) == [1]


def test_review_asks_once_of_an_account_that_was_imported_before(run, client, athlete):
    run(log_of([2] * 3), "--dumbbells=one")
    assert "One dumbbell or both?" not in client.get("/review/").text
    athlete.dumbbells = ""
    athlete.save()
    client.post("/review/dumbbells/", {"dumbbells": "three"})
    assert "One dumbbell or both?" in client.get("/review/").text
    client.post("/review/dumbbells/", {"dumbbells": "both"})
    assert marks(CURL) == [1] * 3
    assert "One dumbbell or both?" not in client.get("/review/").text


@pytest.mark.parametrize("slug", [PRESS, "incline-dumbbell-bench-press"])
def test_the_coach_and_the_logger_follow_the_setting(run, client, athlete, slug):
    run(log_of([1] * 3))
    slot = Slot(catalogue_for(athlete).by_slug[slug], 3)

    def asked(answers):
        client.post(SETTINGS, answers)
        athlete.refresh_from_db()
        [coached] = coach_workout(read_situation(athlete), Outline("", (slot,))).slots
        [entry] = store_entries(WorkoutFactory(athlete=athlete, started_at=timezone.now()), [slot])
        return coached.advice.top.weight, entry.weight_is_total

    one, is_total = asked({"dumbbells": "one"})
    assert not is_total
    assert asked({"dumbbells": "both"}) == (pytest.approx(2 * one, rel=0.1), True)
    assert asked({"dumbbells": "both", slug: "one"}) == (one, False)
    assert marks(CURL) == [0] * 3


def test_the_past_is_reread_on_request_but_for_the_exceptions(run, client):
    run(log_of([1] * 3))
    client.post(SETTINGS, {"dumbbells": "both", "is_for_the_past": "on", CURL: "one"})
    assert (marks(PRESS), marks(CURL)) == ([1] * 3, [0] * 3)


def test_the_archive_carries_the_setting(run, athlete, django_user_model, tmp_path):
    run(log_of([2] * 6, curl=12))
    call_command("export_account", tmp_path / "archive", "--user=ada", stdout=io.StringIO())
    other = django_user_model.objects.create(username="other")
    import_account(other, (tmp_path / "archive").read_bytes())
    assert preferences_of(other) == preferences_of(athlete)
    assert other.dumbbells == "both"
