"""What a set can be judged by, in the terms that a lifter enters it. Pure."""

from dataclasses import dataclass

from training.common.formatting import minutes_and_seconds, plain
from training.common.units import from_kg
from training.library.lift import OTHER, Lift
from training.log.values import LoggedEntry, LoggedSet

MOST_REPS_FOR_ESTIMATE = 10  # beyond it, a set says more about endurance than strength
# Where weights include the body, a figure this near the last weigh-in is the body alone.
BODY_DRIFT_KG = (-8, 2)

Rank = tuple[float, ...]  # the greater is the better set


@dataclass(frozen=True, eq=False)
class Measure:
    slug: str
    name: str
    quantity: str  # kg, reps, seconds or metres
    less_is_better: bool = False


ONE_REP_MAX = Measure("1rm", "Estimated 1RM", "kg")
WEIGHT = Measure("weight", "Heaviest set", "kg")
ASSISTANCE = Measure("assistance", "Least assistance", "kg", less_is_better=True)
REPS = Measure("reps", "Most reps", "reps")
DISTANCE = Measure("distance", "Longest distance", "metres")
TIME = Measure("time", "Longest time", "seconds")
VOLUME = Measure("volume", "Volume", "kg")  # of a day, not of a set
BODY_WEIGHT = Measure("body", "Body weight", "kg")
MEASURES = (ASSISTANCE, ONE_REP_MAX, WEIGHT, REPS, DISTANCE, TIME)  # the most telling first


@dataclass(frozen=True, slots=True)
class Score:
    measure: Measure
    value: float
    rank: Rank


def scores_of(entry: LoggedEntry, done: LoggedSet, metres: float = 0) -> tuple[Score, ...]:
    """How a working set scores, by each measure that applies to it."""
    lift = entry.lift
    if lift is None or not (done.reps or done.seconds or metres):
        return ()
    values = {DISTANCE: metres} if metres else {}
    weight = 0.0 if lift.category == OTHER else _external_kg(lift, entry, done)
    if done.seconds and not done.reps and weight >= 0:
        values[TIME] = done.seconds
    if done.reps and not weight:
        values[REPS] = done.reps
    if weight > 0:
        values[WEIGHT] = weight
    elif weight < 0 or lift.loading == "assisted":
        values[ASSISTANCE] = abs(weight)
    can_estimate = 0 < done.reps <= MOST_REPS_FOR_ESTIMATE and lift.loading != "timed"
    if can_estimate and weight and (estimate := _estimate(lift, entry, done, weight)) > 0:
        values[ONE_REP_MAX] = estimate
    return tuple(_score(measure, value, done) for measure, value in values.items())


def basis(measure: Measure, lift: Lift) -> str:
    """What a weight stands for, where that is not plain."""
    if measure not in (ONE_REP_MAX, WEIGHT):
        return ""
    if _moves_the_body(lift):
        return "with body weight" if measure is ONE_REP_MAX else "added"
    if lift.implements > 1:
        return f"per {lift.implement}"
    return ""


def _moves_the_body(lift: Lift) -> bool:
    return lift.loading in ("bodyweight", "assisted") and lift.bodyweight_share > 0


def _external_kg(lift: Lift, entry: LoggedEntry, done: LoggedSet) -> float:
    """The weight on one implement, or added to the body. Assistance is negative."""
    if entry.bodyweight_included and lift.bodyweight_share and done.weight_kg:
        added, (least, most) = done.weight_kg - entry.bodyweight_kg, BODY_DRIFT_KG
        return 0 if least < added < most and lift.loading != "assisted" else added
    if lift.loading == "assisted":
        return -abs(done.weight_kg)
    return done.weight_kg / (lift.implements if entry.weight_is_total else 1)


def _estimate(lift: Lift, entry: LoggedEntry, done: LoggedSet, weight: float) -> float:
    load = entry.load_kg(done)
    if _moves_the_body(lift) or not load:
        return entry.estimated_1rm(done)
    # Nobody counts their own body, or the other dumbbell, in the 1RM of a lunge.
    return entry.estimated_1rm(done) * weight / load


def _score(measure: Measure, value: float, done: LoggedSet) -> Score:
    rounded = round(value, 1)  # so that 220.5 lb does not beat 100 kg
    work = done.repetitions if measure in (WEIGHT, ASSISTANCE) else 0
    return Score(measure, value, (-rounded if measure.less_is_better else rounded, work))


def shown(measure: Measure, value: float, unit: str) -> float:
    return from_kg(value, unit) if measure.quantity == "kg" else value


def describe(score: Score, unit: str) -> str:
    value = score.value
    return {
        "kg": f"{plain(from_kg(value, unit), 1 if score.measure is ONE_REP_MAX else 2)} {unit}",
        "reps": f"{value:.0f} rep{'s' * (value != 1)}",
        "seconds": minutes_and_seconds(value),
        "metres": f"{value:,.0f} m",
    }[score.measure.quantity]
