"""Makes up twelve plausible weeks of push, pull and legs. Pure and seeded."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from random import Random

from training.common.units import from_kg
from training.library.lift import Lift
from training.log.values import WARMUP
from training.log.whole_workout import WholeEntry, WholeSet, WholeWorkout

WEEKS = 12
FIRST_WEEK_SHARE = 0.8  # of the last week's weights
WARM_UP_SHARE = 0.6
STEPS = {"kg": Decimal("2.5"), "lb": Decimal(5)}

Option = tuple[str, int, int, int]  # slug, sets, reps, and kilograms in the last week

# A day is a list of slots; the first option that the gym allows fills a slot.
PUSH: list[list[Option]] = [
    [("barbell-bench-press", 4, 6, 80), ("dumbbell-bench-press", 4, 8, 28), ("push-up", 4, 18, 0)],
    [
        ("barbell-overhead-press", 3, 8, 45),
        ("dumbbell-shoulder-press", 3, 10, 18),
        ("pike-push-up", 3, 10, 0),
    ],
    [("incline-dumbbell-bench-press", 3, 10, 24), ("decline-push-up", 3, 12, 0)],
    [("dumbbell-lateral-raise", 3, 14, 10)],
    [("triceps-pushdown", 3, 12, 28), ("diamond-push-up", 3, 10, 0)],
]
PULL: list[list[Option]] = [
    [("barbell-row", 4, 8, 70), ("dumbbell-row", 4, 12, 32), ("doorway-row", 5, 20, 0)],
    [("lat-pulldown", 4, 10, 60), ("pull-up", 4, 8, 0), ("superman", 3, 15, 0)],
    [("seated-cable-row", 3, 12, 55), ("chest-supported-dumbbell-row", 4, 12, 22)],
    [("face-pull", 3, 15, 22), ("dumbbell-reverse-fly", 3, 15, 8), ("prone-y-t-w-raise", 3, 12, 0)],
    [("dumbbell-curl", 3, 10, 14)],
]
LEGS: list[list[Option]] = [
    [("back-squat", 4, 8, 100), ("goblet-squat", 4, 15, 32), ("air-squat", 4, 25, 0)],
    [
        ("romanian-deadlift", 3, 8, 90),
        ("dumbbell-romanian-deadlift", 3, 10, 28),
        ("glute-bridge", 3, 20, 0),
    ],
    [("leg-press", 4, 12, 160), ("walking-lunge", 4, 24, 0)],
    [("leg-extension", 3, 12, 50), ("split-squat", 4, 20, 0)],
    [("standing-calf-raise", 4, 14, 70), ("bodyweight-calf-raise", 4, 25, 0)],
    [("hanging-leg-raise", 3, 12, 0), ("crunch", 3, 20, 0)],
]
# Days before the week's end. The spacing leaves some muscles spent, some recovering, some fresh.
WEEK = ((5, "Push", PUSH), (2, "Pull", PULL), (1, "Legs", LEGS))


def make_history(lifts: Mapping[str, Lift], unit: str, today: date) -> Iterator[WholeWorkout]:
    """Workouts up to yesterday, using only `lifts`, which are keyed by slug."""
    random = Random(0)
    for week in range(WEEKS):
        share = FIRST_WEEK_SHARE + (1 - FIRST_WEEK_SHARE) * week / (WEEKS - 1)
        for days_ago, title, slots in WEEK:
            day = today - timedelta(days=days_ago, weeks=WEEKS - 1 - week)
            options = (next((o for o in slot if o[0] in lifts), None) for slot in slots)
            yield WholeWorkout(
                start=datetime.combine(day, time(18, random.randrange(45))),
                entries=tuple(_entry(lifts[o[0]], o, share, unit, random) for o in options if o),
                title=title,
                duration=timedelta(minutes=random.randint(50, 75)),
            )


def _entry(lift: Lift, option: Option, share: float, unit: str, random: Random) -> WholeEntry:
    _, count, reps, kilograms = option
    weight = _loadable(kilograms * share, unit)
    target = reps if weight else round(reps * share)
    sets = [
        WholeSet(unit, weight=weight, reps=target - random.randint(0, min(2, number)))
        for number in range(count)
    ]
    if "barbell" in lift.equipment:
        light = _loadable(kilograms * share * WARM_UP_SHARE, unit)
        sets.insert(0, WholeSet(unit, WARMUP, light, reps))
    return WholeEntry(lift.name, tuple(sets))


def _loadable(kilograms: float, unit: str) -> Decimal | None:
    return round(from_kg(kilograms, unit) / float(STEPS[unit])) * STEPS[unit] or None
