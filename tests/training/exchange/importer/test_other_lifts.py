"""A match does not change what a weight means."""

import pytest

from tests.support.factories import EntryFactory
from tests.support.files import strong
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.library.models import Exercise
from training.log.models import Entry

BENCH = "barbell-bench-press"


def load(athlete, *lifts, month=3):
    rows = (f"2024-0{month}-{day} 18:00;{name};1;{kg};5" for day in (11, 18) for name, kg in lifts)
    return import_log(athlete, parse(strong(*rows), Answers()), "log")


def own_names():
    return set(Entry.objects.exclude(exercise__owner=None).values_list("logged_as", flat=True))


@pytest.mark.parametrize(
    ("name", "kg", "is_apart"),
    [
        ("Sling Shot Bench", 95, True),
        ("supine bench press", 160, True),
        ("supine bench press", 95, False),
        ("Rack Pull 2 Pin", 200, False),
    ],
)
def test_an_odd_name_becomes_an_own_exercise(athlete, name, kg, is_apart):
    report = load(athlete, ("Bench Press (Barbell)", 90), (name, kg))
    assert set(report.own_exercises) == own_names() == ({name} if is_apart else set())
    assert not report.unmapped


def test_an_exercise_that_is_still_to_do_in_the_open_workout_stays_what_it_is(athlete):
    name = "Barbell Bench Press"
    load(athlete, ("Bench Press (Barbell)", 90))
    EntryFactory(workout__athlete=athlete, workout__is_open=True, slug=BENCH, logged_as=name)
    load(athlete, ("Bench Press (Barbell)", 90), (name, 160), month=4)
    assert not own_names()


def test_a_weighted_dip_is_a_dip(athlete):
    assert not load(athlete, ("Chest Dip", 0), ("Chest Dip (Weighted)", 50)).own_exercises


def test_joined_lifts_stay_joined(client, athlete):
    load(athlete, ("Sling Shot Bench", 120))
    assert athlete.exercises.get().engagements.get(muscle="chest").percent >= 80
    assert "Join" in client.get("/review/alike/").text
    client.post("/review/name/?name=Sling Shot Bench", {"exercise": BENCH})
    load(athlete, ("sling shot bench", 120), month=4)
    assert not own_names()


def test_what_is_stored_changes_only_when_the_lifter_says_so(client, athlete):
    load(athlete, ("Bench Press (Barbell)", 90), ("Zorb", 120))
    Entry.objects.filter(exercise=None).update(
        logged_as="Pin Bench", exercise=Exercise.objects.get(slug=BENCH)
    )
    load(athlete, ("Pin Bench", 120), month=4)
    assert not own_names()
    for _ in range(2):
        client.post("/review/alike/", {"name": "Pin Bench"})
    assert (own_names(), athlete.exercises.count()) == ({"Pin Bench"}, 1)


def test_liftosaur_leaves_out_its_default_equipment(athlete):
    text = "Workout DateTime,Exercise,Completed Reps,Weight Value\n2024-03-14,Upright Row,8,9"
    import_log(athlete, parse(text.encode(), Answers()), "")
    assert list(Entry.objects.values_list("logged_as", "exercise__slug")) == [
        ("Upright Row", "dumbbell-upright-row")
    ]


def test_the_logged_name_is_shown_and_either_name_finds_it(client, athlete):
    load(athlete, ("RDL", 90))
    assert "Change the match" in client.get(athlete.workouts.first().get_absolute_url()).text
    for query in ("rdl", "romanian"):
        assert len(client.get("/review/matched/", {"q": query}).context["page"]) == 1


def test_an_answer_ignores_case(client, athlete):
    load(athlete, ("Zörb Lift", 50), ("ZÖRB lift", 50))
    client.post("/review/name/?name=Zörb Lift", {"exercise": BENCH})
    assert not Entry.objects.filter(exercise=None).exists()


def test_confirming_a_doubtful_set_can_be_undone(client, athlete):
    load(athlete, ("Squat", 9000))
    done = client.get("/review/sets/").context["page"][0]
    client.post(url := f"/sets/{done.pk}/confirm/")
    assert list(client.get("/review/sets/").context["confirmed"]) == [done]
    client.post(url, {"undo": "yes"})
    assert len(client.get("/review/sets/").context["page"]) == 2
