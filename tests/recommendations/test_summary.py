from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from recommendations.templatetags.targets import top_sets, top_sets_done
from tests.support.factories import EntryFactory, SetFactory, WorkoutFactory, log_workout

BENCH = "barbell-bench-press"
PUSH = {BENCH: [(80, 8)] * 5, "dumbbell-shoulder-press": [(40, 8)] * 3, "dip": [(0, 9)] * 3}
LEGS = {"back-squat": [(100, 5)] * 3, "leg-press": [(150, 10)] * 3, "leg-extension": [(40, 10)] * 3}


def train(athlete, days_ago, lifts, title=""):
    return log_workout(athlete, lifts, title=title, started_at=timezone.now() - timedelta(days_ago))


def summary(client, workout):
    return client.get(f"/workouts/{workout.pk}/summary/")


def test_an_unmatched_name_has_a_last_time_too(client, athlete):
    for days_ago in (7, 0):
        workout = WorkoutFactory(athlete=athlete, started_at=timezone.now() - timedelta(days_ago))
        SetFactory(
            entry=workout.entries.create(position=0, logged_as="Odd lift"), reps=9 - days_ago
        )
    [comparison] = summary(client, workout).context["comparisons"]
    assert comparison.change == "+7 reps"


def test_a_first_workout_is_a_starting_point_and_sets_no_record(client, athlete):
    page = summary(client, train(athlete, 0, PUSH))
    assert "your 1st workout" in page.text
    assert "Your starting point" in page.text
    assert not page.context["records"]


def test_the_best_set_of_the_day_holds_each_record(client, athlete):
    train(athlete, 7, {BENCH: [(100, 5)], "dip": [(0, 9)]})
    page = summary(client, train(athlete, 0, {BENCH: [(102.5, 5), (105, 3)], "dip": [(0, 9)]}))
    [(lift, records)] = page.context["records"]
    assert lift.slug == BENCH
    assert records == [("Heaviest set", "105 kg × 3"), ("Estimated 1RM", "119.6 kg")]


def test_next_time_is_what_that_day_then_asks(client, athlete):
    for days_ago in (14, 7, 0):
        train(athlete, days_ago + 3, LEGS, "Legs")
        workout = train(athlete, days_ago, PUSH, "Push")
    page = summary(client, workout)
    assert page.context["plan"].name == client.get("/").context["plan"].name == "Legs"
    promised = [top_sets(target.advice) for _, target in page.context["rows"]]
    with time_machine.travel(timezone.now() + timedelta(7)):
        train(athlete, 4, LEGS, "Legs")
        asked = client.get("/").context["workout"]
    assert promised == [top_sets(row.advice) for row in asked.slots]
    assert f"Next time {promised[0]}" in page.text


def test_last_time_is_the_one_that_the_logger_showed(client, athlete):
    """Heavy and light days take turns under one title, so last time is the one before last."""
    for days_ago, weight, reps in ((28, 80, 8), (21, 100, 3), (14, 80, 8), (7, 100, 3), (0, 80, 9)):
        workout = train(athlete, days_ago, {BENCH: [(weight, reps)] * 3}, "Push")
    [comparison] = summary(client, workout).context["comparisons"]
    assert "80 × 8" in client.get(workout.get_absolute_url()).text
    assert (top_sets_done(comparison.last), comparison.change) == ("80 kg × 8, 8, 8", "+3 reps")


def test_an_old_summary_forecasts_nothing(client, athlete):
    old, latest = train(athlete, 30, PUSH), train(athlete, 0, PUSH)
    for words in ("Ready ", "Next time", "Up next"):
        assert words in summary(client, latest).text
        assert words not in summary(client, old).text
    assert "of rest" in summary(client, old).text


@pytest.mark.parametrize(
    ("slug", "before", "now", "shown", "change"),
    [
        ("plank", {"seconds": 45}, {"seconds": 60}, "60 s", "+15 s"),
        (
            "running",
            {"metres": 4000},
            {"metres": 5000, "seconds": 1500},
            "5000 m in 25:00",
            "+1000 m",
        ),
        (
            "assisted-pull-up",
            {"weight": 20, "reps": 8},
            {"weight": 25, "reps": 8},
            "25 kg assisted × 8",
            "5 kg more assistance",
        ),
        (BENCH, {"weight": 90, "reps": 1}, {"weight": 100, "reps": 0}, "100 kg × 0 (failed)", ""),
    ],
)
def test_each_kind_of_set_is_compared_in_its_own_terms(
    client, athlete, slug, before, now, shown, change
):
    for days_ago, figures in ((7, before), (0, now)):
        workout = WorkoutFactory(athlete=athlete, started_at=timezone.now() - timedelta(days_ago))
        entry = EntryFactory(workout=workout, slug=slug)
        SetFactory(entry=entry, **{"weight": None, "reps": None} | figures)
    [comparison] = summary(client, workout).context["comparisons"]
    assert (top_sets_done(comparison.entry), comparison.change) == (shown, change)
