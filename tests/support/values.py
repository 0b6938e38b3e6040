"""Builders of the pure values that the algorithms take. In keywords, `_` stands for `-`."""

from datetime import UTC, datetime, timedelta

from hypothesis import settings
from hypothesis import strategies as st

from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.library.shipped import shipped_lifts
from training.log.values import LoggedEntry, LoggedSet, LoggedWorkout

NOW = datetime(2026, 2, 9, 18, tzinfo=UTC)

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)
any_muscle = st.sampled_from(list(MUSCLES))
any_percents = st.dictionaries(any_muscle, st.integers(0, 100), max_size=8)
any_recovery = st.fixed_dictionaries({muscle: st.integers(0, 100) for muscle in MUSCLES})


def lift(name="Press", category="push", equipment=(), **fields):
    """Keywords that name a muscle are engagements; the others are fields of `Lift`."""
    muscles = [key for key in fields if key.replace("_", "-") in MUSCLES]
    engagements = tuple((key.replace("_", "-"), fields.pop(key)) for key in muscles)
    slug = name.lower().replace(" ", "-")
    return Lift(slug, name, category, engagements, frozenset(equipment), **fields)


def shipped(name):
    return next(found for found in shipped_lifts() if found.name == name)


def entry(exercise, *sets, **fields):
    """`exercise` is a lift or an unmapped name; a set is a `LoggedSet` or (kg, reps)."""
    sets = tuple(done if isinstance(done, LoggedSet) else LoggedSet(*done) for done in sets)
    if isinstance(exercise, str):
        return LoggedEntry(exercise, None, sets, **fields)
    return LoggedEntry(exercise.name, exercise, sets, **fields)


def workout(*entries, hours_ago=0, started_at=None, **fields):
    started_at = started_at or NOW - timedelta(hours=hours_ago)
    return LoggedWorkout(started_at, started_at.date(), entries, **fields)


def fatigued(**fatigue):
    """Recovery percents for a body that is fresh but for these fatigue percents."""
    tired = {key.replace("_", "-"): 100 - percent for key, percent in fatigue.items()}
    assert tired.keys() <= MUSCLES.keys()
    return dict.fromkeys(MUSCLES, 100) | tired
