"""What an account holds when a run begins."""

from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from tests.sequences.actions.programmes import start_programme
from tests.sequences.actions.routines import add_to_routine, save_workout_as_routine
from tests.sequences.actions.workouts import do_todays_workout
from tests.sequences.lifter import BENCH, ROW, SQUAT


def put_workout(lifter, days_ago, title, *entries):
    workout = {
        "started_at": (timezone.now() - timedelta(days_ago)).isoformat(),
        "title": title,
        "entries": entries,
    }
    response = lifter.browser.client.put(
        f"/api/workouts/{uuid4()}",
        workout,
        content_type="application/json",
        headers={"Authorization": f"Bearer {lifter.token}"},
    )
    assert response.status_code == 201, response.text


def entry(slug, count, logged_as="", **figures):
    return {"exercise": slug, "logged_as": logged_as, "sets": [figures] * count}


def nothing(lifter):
    """A new account."""


def bench_twice(lifter):
    for days_ago in (12, 8, 4):
        heavy, light = entry(BENCH, 3, weight=100, reps=5), entry(BENCH, 3, weight=60, reps=12)
        others = entry(ROW, 3, weight=70, reps=8), entry("leg-extension", 3, weight=40, reps=12)
        put_workout(lifter, days_ago, "Upper", heavy, *others, light)


def bench_twice_as_routine(lifter):
    bench_twice(lifter)
    save_workout_as_routine(lifter)


def odd_rows(lifter):
    for days_ago in (lifter.choose([9, 200]), lifter.choose([3, 40])):
        put_workout(
            lifter,
            days_ago,
            "Odd",
            entry(SQUAT, 3, weight=225, unit="lb", reps=5),
            entry("assisted-pull-up", 2, weight=20, reps=8),
            entry("dumbbell-curl", 2, weight=30, reps=10) | {"weight_is_total": lifter.maybe()},
            entry(None, 2, "Zorb", weight=35, reps=10),
            entry("plank", 2, seconds=45),
            entry("running", 1, seconds=1500, metres=5000),
        )
    save_workout_as_routine(lifter)
    add_to_routine(lifter)


def programme_under_way(lifter):
    start_programme(lifter)
    do_todays_workout(lifter)


# Hypothesis tries the first before any other.
HISTORIES = [bench_twice_as_routine, odd_rows, programme_under_way, bench_twice, nothing]
