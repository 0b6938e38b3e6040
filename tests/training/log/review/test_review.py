from urllib.parse import urlencode

import pytest

from tests.support.factories import AthleteFactory, EntryFactory, SetFactory
from tests.support.sets import send
from training.library.catalogue import catalogue_for
from training.library.shipped import shipped_lifts
from training.log.models import Set
from training.log.review.names import lifts_named
from training.log.review.plausibility import is_implausible

OWN = {"name": "Moon Press", "category": "push", "loading": "weight", "bodyweight_share": "0"}


def log_name(athlete, name, sets=1, **figures):
    entry = EntryFactory(workout__athlete=athlete, exercise=None, logged_as=name)
    SetFactory.create_batch(sets, entry=entry, **{"weight": 100, "reps": 10} | figures)
    return entry


def answer(client, name, slug):
    return client.post(f"/review/name/?{urlencode({'name': name})}", {"exercise": slug})


def recovery(client, muscle="chest"):
    return client.get("/api/recovery").json()["muscles"][muscle]["recovery_pct"]


def test_unknown_names_come_most_used_first_with_three_suggestions(client, athlete):
    log_name(athlete, "Glorp Curl")
    log_name(athlete, "Glorp Press", sets=3)
    questions = client.get("/review/").context["questions"]
    assert [(row["logged_as"], len(lifts)) for row, lifts in questions] == [
        ("Glorp Press", 3),
        ("Glorp Curl", 3),
    ]


def test_an_answer_applies_at_once_is_remembered_and_can_be_changed(client, athlete):
    log_name(athlete, "Glorp & Co")
    theirs = log_name(other := AthleteFactory(), "Glorp & Co")
    answer(client, "Glorp & Co", "barbell-bench-press")
    assert recovery(client) == 91
    assert lifts_named(athlete, ["glorp & co"])["glorp & co"].slug == "barbell-bench-press"
    theirs.refresh_from_db()
    assert (theirs.exercise, lifts_named(other, ["Glorp & Co"])) == (None, {})

    answer(client, "Glorp & Co", "other-activity")
    assert recovery(client) == 100
    assert client.get("/api/recovery").json()["needs_review_count"] == 0


def test_an_answer_outranks_an_automatic_match(client, athlete):
    SetFactory(entry__workout__athlete=athlete)
    answer(client, "Barbell Bench Press", "dip")
    assert lifts_named(athlete, ["Barbell Bench Press"])["Barbell Bench Press"].slug == "dip"


def test_an_own_exercise_starts_from_a_similar_one_and_counts_like_the_library(client, athlete):
    log_name(athlete, "Glorp")
    url = "/own-exercises/new/?name=Glorp&like=barbell-bench-press"
    assert client.get(url).context["form"]["chest"].value() == 90
    client.post(url, OWN | {"chest": "80", "equipment": "barbell"})
    assert recovery(client) == 92
    own = athlete.exercises.get()
    assert own.family == "bench-press"
    assert "Moon Press" in client.get("/api/recommendations").text
    assert own.slug not in catalogue_for(AthleteFactory()).by_slug

    client.post(f"/own-exercises/{own.pk}/", OWN | {"triceps": "100"})
    assert (recovery(client), recovery(client, "triceps")) == (100, 90)


def test_an_own_exercise_needs_a_primary_muscle(client, athlete):
    assert "at least one muscle" in client.post("/own-exercises/new/", OWN | {"abs": 49}).text
    assert not athlete.exercises.exists()


@pytest.mark.parametrize(
    ("slug", "kilograms", "reps", "expected"),
    [
        ("back-squat", 1300, 1, True),
        ("back-squat", 450, 1, False),
        ("leg-press", 900, 8, False),
        ("dumbbell-curl", 400, 8, True),
        ("barbell-bench-press", 60, 877_777, True),
        ("barbell-bench-press", 60, 1010, True),
        ("push-up", 0, 500, False),
        ("running", 0, 5000, False),
    ],
)
def test_what_cannot_be_true_depends_on_the_exercise(slug, kilograms, reps, expected):
    lift = next(lift for lift in shipped_lifts() if lift.slug == slug)
    assert is_implausible(lift, kilograms, reps, 0) == expected


def test_a_typo_is_kept_but_counts_only_once_confirmed_or_corrected(client, athlete):
    entry = EntryFactory(workout__athlete=athlete)
    send(client, entry, weight="1000", reps="1")
    done = Set.objects.get()
    assert (done.weight, recovery(client)) == (1000, 100)
    assert "1000 kg × 1" in client.get("/review/sets/").text

    client.post(f"/sets/{done.pk}/confirm/")
    send(client, entry, id=done.pk, weight="1000", reps="1", rpe="9")
    assert recovery(client) == 91
    send(client, entry, id=done.pk, weight="2000", reps="1")
    assert recovery(client) == 100
    send(client, entry, id=done.pk, weight="200", reps="1")
    assert recovery(client) == 98


def test_a_new_mapping_judges_its_sets_again(client, athlete):
    log_name(athlete, "Glorp", weight=900)
    answer(client, "Glorp", "back-squat")
    assert Set.objects.get().review == "flagged"
    answer(client, "Glorp", "leg-press")
    assert Set.objects.get().review == ""
