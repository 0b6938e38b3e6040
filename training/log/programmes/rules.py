"""Judges one lift's session, and applies its rule. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import floor, inf
from typing import NamedTuple

from training.common.epley import one_rep_max
from training.common.units import from_kg, to_kg
from training.log.programmes.definition import Test, Track
from training.log.programmes.standing import SAME_WEIGHT, Standing, in_unit
from training.log.set_lines import SetLine, SetLines, one_by_one
from training.log.values import EASY_RPE, HARD_RPE, LESS_AFTER_HARD, LoggedSet

USUAL_STEP_KG = 2.5
SAME_KG = 0.06
TRAINING_MAX_SHARE = 0.9  # of the 1RM
MOST_FOLLOWED = 3  # times what was asked; more may be a typo, and is only offered
FAR_OUT = (0.8, 1.15)  # the training max that a session suggests, over the one in force


@dataclass(frozen=True)
class Attempt:
    """An exercise as it was done in a session."""

    exercise: str
    sets: tuple[LoggedSet, ...]  # the working ones, and failed attempts
    shown: SetLines = ()  # what its rows asked for, as that gym could load it
    heaviest_kg: float | None = None  # that this gym had for it
    is_assisted: bool = False  # so a greater weight is an easier set


class Asked(NamedTuple):
    """What a session asked of one lift."""

    sets: Sequence[SetLine]  # the working ones, one by one, with their exact weights
    unit: str
    share: float  # of the reference, in the heaviest of them; 0 if none goes by it
    is_training_max: bool


def matched(written: Sequence[SetLine], attempt: Attempt) -> list[LoggedSet | None]:
    """For each written set, the lightest logged one that was heavy enough.

    The heaviest choose first, so a set that was too light, or left out, costs only its own row.
    """
    shown = [line for line in one_by_one(attempt.shown) if not line.is_warm_up]
    least = [
        min(_least_kg(each) for each in (line, *shown[place : place + 1])) - SAME_KG
        for place, line in enumerate(written)
    ]
    left, found = dict(enumerate(attempt.sets)), dict[int, LoggedSet]()
    for place in sorted(range(len(written)), key=lambda p: (-least[p], not written[p].is_amrap)):
        order = sorted(left, reverse=written[place].is_amrap)
        enough = [number for number in order if left[number].weight_kg >= least[place]]
        if enough:
            found[place] = left.pop(min(enough, key=lambda number: left[number].weight_kg))
    return [found.get(place) for place in range(len(written))]


def _least_kg(line: SetLine) -> float:
    if not line.weight:
        return 0
    step = in_unit(USUAL_STEP_KG, line.unit)
    return to_kg(floor(line.weight / step + 1e-6) * step, line.unit)


def _work(line: SetLine, done: LoggedSet | None) -> int:
    return (done.seconds if line.is_timed else done.reps) if done else 0


def after_session(track: Track, standing: Standing, asked: Asked, attempt: Attempt) -> Standing:
    """The reference first goes to where the lifter is, and then the rule moves it on."""
    top = standing.reference * asked.share
    heaviest = from_kg(attempt.heaviest_kg or inf, asked.unit)
    if top > heaviest + SAME_WEIGHT:  # this gym capped it, so it says nothing
        return standing
    if standing.search_step and asked.share and any(done.effort for done in attempt.sets):
        return _after_search(standing, asked, attempt, heaviest)

    pairs = list(zip(asked.sets, matched(asked.sets, attempt), strict=True))
    work = [_work(line, done) for line, done in pairs]
    shown = (line for line in attempt.shown or asked.sets if not line.is_warm_up)
    loaded = max((_weight_in(line, asked.unit) for line in shown), default=0)
    lifted, made = _at_the_top(pairs, top, asked.unit)
    before, offer = standing, 0 if attempt.is_assisted else _offer(standing, asked, attempt, pairs)
    is_own_weight = lifted > top + SAME_WEIGHT and asked.share and not attempt.is_assisted
    if is_own_weight and not made:  # trying more than was asked is no miss
        return standing
    if is_own_weight and not asked.is_training_max:
        if lifted > MOST_FOLLOWED * top > 0 and not standing.search_step:
            offer = round(lifted / asked.share, 2)
        else:
            standing, loaded = standing.at(lifted / asked.share), lifted
            standing = replace(standing, cycle_passed=before.cycle_passed)
    standing = _judged(track, replace(standing, work_weight=loaded), asked, work)
    is_found = is_own_weight or standing.misses or standing.reference < before.reference
    return replace(
        standing,
        reference=min(standing.reference, max(heaviest / (asked.share or 1), before.reference)),
        search_step=0 if is_found or standing.stage != before.stage else before.search_step,
        offer=offer,
    )


def _weight_in(line: SetLine, unit: str) -> float:
    return from_kg(to_kg(line.weight, line.unit), unit) if line.weight else 0


def _at_the_top(
    pairs: Sequence[tuple[SetLine, LoggedSet | None]], top: float, unit: str
) -> tuple[float, bool]:
    """The least weight at which the heaviest sets were done, and whether most had their reps."""
    tops = [(line, done) for line, done in pairs if (line.weight or 0) >= top - SAME_WEIGHT]
    weights = [round(from_kg(done.weight_kg, unit), 3) for _, done in tops if done]
    made = sum(_work(line, done) >= line.low for line, done in tops)
    return min(weights, default=0), 2 * made >= len(tops)


def _after_search(standing: Standing, asked: Asked, attempt: Attempt, heaviest: float) -> Standing:
    """The weight is still being found, so the session is not judged. Right or Hard ends that."""
    weights = [(from_kg(done.weight_kg, asked.unit), done.effort or 0) for done in attempt.sets]
    hard = min((weight for weight, rpe in weights if rpe >= HARD_RPE), default=0)
    made = [(weight, rpe) for weight, rpe in weights if rpe < HARD_RPE]
    weight, felt = max(made, default=(hard * (1 - LESS_AFTER_HARD), HARD_RPE))
    if felt <= EASY_RPE and hard > weight:
        weight = (weight + hard) / 2
    if any(rpe > EASY_RPE for _, rpe in weights) or weight >= heaviest - SAME_WEIGHT:
        return standing.at(weight / asked.share)
    onward = min(max(weight, standing.reference * asked.share) + standing.search_step, heaviest)
    return replace(standing.at(onward / asked.share), search_step=standing.search_step)


def _offer(
    standing: Standing,
    asked: Asked,
    attempt: Attempt,
    pairs: Sequence[tuple[SetLine, LoggedSet | None]],
) -> float:
    """A training max that is far out, or the lighter weight at which the sets were made."""
    weights = [(from_kg(done.weight_kg, asked.unit), done.reps) for done in attempt.sets]
    if not (asked.share and standing.reference):
        return 0
    if asked.is_training_max:
        best = TRAINING_MAX_SHARE * max(
            one_rep_max(weight, reps) * bool(reps) for weight, reps in weights
        )
        step = in_unit(USUAL_STEP_KG, asked.unit)
        is_tested = any(line.is_amrap for line in asked.sets)
        is_far_out = not FAR_OUT[0] <= best / standing.reference <= FAR_OUT[1]
        return floor(best / step) * step if is_tested and is_far_out else 0
    line, done = max(reversed(pairs), key=lambda pair: pair[0].weight or 0)
    made = [weight for weight, reps in weights if reps >= line.low]
    lighter = sorted(made, reverse=True)[: sum(each.weight == line.weight for each in asked.sets)]
    return round(min(lighter) / asked.share, 2) if lighter and not done else 0


def _judged(track: Track, standing: Standing, asked: Asked, work: Sequence[int]) -> Standing:
    rule, unit = track.rule, asked.unit
    pairs = list(zip(asked.sets, work, strict=True))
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
    # Its reps stay known: they drop only once the gym has a heavier weight to load.
    raised = standing.at(standing.reference + increase)
    return replace(raised, work=standing.work, work_weight=standing.work_weight)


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
