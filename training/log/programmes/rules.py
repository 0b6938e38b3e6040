"""Judges one lift's session, and applies its rule. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import floor

from training.common.units import to_kg
from training.log.programmes.definition import Test, Track
from training.log.programmes.standing import Standing, in_unit
from training.log.set_lines import SetLine, SetLines, one_by_one
from training.log.values import LoggedSet

USUAL_STEP_KG = 2.5
SAME_KG = 0.06


@dataclass(frozen=True)
class Attempt:
    """An exercise as it was done in a session."""

    exercise: str
    sets: tuple[LoggedSet, ...]  # the working ones
    shown: SetLines = ()  # what its rows asked for, as that gym could load it


def work_done(written: Sequence[SetLine], attempt: Attempt) -> list[int]:
    """For each working set, the reps or seconds of the next logged set that was heavy enough."""
    shown = [line for line in one_by_one(attempt.shown) if not line.is_warm_up]
    left, work = list(attempt.sets), []
    for place, line in enumerate(written):
        least = min(_least_kg(each) for each in (line, *shown[place : place + 1])) - SAME_KG
        found = next((i for i, done in enumerate(left) if done.weight_kg >= least), None)
        if found is None:
            work.append(0)
        else:
            work.append(left[found].seconds if line.is_timed else left[found].reps)
            del left[: found + 1]
    return work


def _least_kg(line: SetLine) -> float:
    if not line.weight:
        return 0
    step = in_unit(USUAL_STEP_KG, line.unit)
    return to_kg(floor(line.weight / step + 1e-6) * step, line.unit)


def after_session(
    track: Track, standing: Standing, written: Sequence[SetLine], attempt: Attempt, unit: str
) -> Standing:
    rule, written = track.rule, [line for line in written if not line.is_warm_up]
    work = work_done(written, attempt)
    pairs = list(zip(written, work, strict=True))
    plus = [(line, done) for line, done in pairs if line.is_amrap]
    if standing.stage == 0:
        standing = replace(standing, first_stage_weight=standing.reference)
    is_better = sum(work) > standing.best_total
    standing = replace(standing, work=tuple(work), best_total=max(standing.best_total, sum(work)))

    if rule.test is Test.NONE or (rule.test is Test.PLUS_SETS and not plus):
        return standing
    if rule.test is Test.TOP_OF_RANGE:
        passed = all(done >= line.high for line, done in pairs)
        if is_better and not passed:
            return replace(standing, misses=0)
    else:
        tested = plus if rule.test is Test.PLUS_SETS else pairs
        passed = all(done >= line.low for line, done in tested)

    if rule.is_per_cycle:
        return replace(standing, cycle_passed=passed and standing.cycle_passed is not False)
    _, plus_reps = max(plus, key=lambda pair: pair[0].weight or 0, default=(None, 0))
    return (
        _succeeded(track, standing, plus_reps, unit) if passed else _failed(track, standing, unit)
    )


def after_cycle(track: Track, standing: Standing, unit: str) -> Standing:
    passed, standing = standing.cycle_passed, replace(standing, cycle_passed=None)
    if passed is None:
        return standing
    return _succeeded(track, standing, 0, unit) if passed else _failed(track, standing, unit)


def _succeeded(track: Track, standing: Standing, plus_reps: int, unit: str) -> Standing:
    rule = track.rule
    if rule.climbs and standing.stage + 1 < len(track.stages):
        return standing.at(standing.reference, standing.stage + 1)
    reached = [reps for reps in rule.steps if reps <= plus_reps]
    steps = rule.steps[max(reached)] if reached else 0
    if not (increase := steps * _increment(track, standing, unit)):
        return replace(standing, misses=0)
    return standing.at(standing.reference + increase)


def _failed(track: Track, standing: Standing, unit: str) -> Standing:
    rule, reference = track.rule, standing.reference
    if not rule.failures or standing.misses + 1 < rule.failures:
        return replace(standing, misses=standing.misses + 1)
    if not rule.climbs and standing.stage + 1 < len(track.stages):
        return standing.at(reference, standing.stage + 1)
    if rule.restart_kg is not None:
        return standing.at(standing.first_stage_weight + in_unit(rule.restart_kg, unit), 0)
    less = reference * rule.deload_percent / 100
    less += rule.deload_steps * _increment(track, standing, unit)
    return standing.at(reference - less, None if rule.climbs else 0)


def _increment(track: Track, standing: Standing, unit: str) -> float:
    return in_unit(track.add_kg, unit) + standing.reference * track.add_percent / 100
