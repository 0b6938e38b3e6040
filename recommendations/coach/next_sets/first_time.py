"""An exercise with no history: a light first set, and finding the weight from how it felt."""

from collections.abc import Sequence
from dataclasses import replace

from recommendations.coach.knowledge import Coach
from recommendations.coach.loading.scale import Scale
from recommendations.coach.next_sets.progression import SetsAndReason
from recommendations.coach.next_sets.related import estimate
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import RepRange, Target
from training.common.units import from_kg
from training.library.lift import OTHER, UNMAPPED, Lift
from training.log.values import EASY_RPE, HARD_RPE, LESS_AFTER_HARD

FEELINGS = {"Easy": 6, "Right": 8, "Hard": 9.5}  # each is stored as this RPE
# Shares of the light start with nothing to go by, so that a heavier weight takes no leap.
MORE_AFTER_FIRST, MORE_AFTER_EASY = 0.5, 0.375
LEAST_AFTER_EASY = 0.05  # of the weight itself
REPS_THAT_ARE_EASY = 4  # beyond those asked for
# Of an estimate from the same movement, and from another. Such guesses are often a third out.
SAME_MOVEMENT_SHARE, OTHER_MOVEMENT_SHARE = 0.7, 0.6
# With nothing to go by, in kilograms: for an isolation exercise, and for a compound.
LIGHT_IN_HAND, LIGHT_ON_MACHINE = (3, 8), (10, 20)
ASSISTED_SHARE = 0.5  # of body weight
FIRST_HOLD_SECONDS = 20


def first_set(
    coach: Coach, lift: Lift, scale: Scale, reps: RepRange, warm_ups: Sequence[Target]
) -> SetsAndReason:
    """`warm_ups` are today's. They say more about the lifter than any guess does."""
    if lift.category in (OTHER, UNMAPPED):
        return [Target(0, 0)], Reason(Step.NO_TARGET)
    kilograms, reason = _first_weight(coach, lift, reps[0])
    work = FIRST_HOLD_SECONDS if scale.is_timed else reps[0]
    weight = from_kg(kilograms, scale.unit) * (
        lift.implements if scale.entry.weight_is_total else 1
    )
    if (warmed := max((each.weight for each in warm_ups), default=0)) >= weight > 0:
        return [Target(scale.ladder.above(warmed), work)], Reason(Step.FOLLOWS)
    return [Target(weight, work)], reason


def _first_weight(coach: Coach, lift: Lift, reps: int) -> tuple[float, Reason]:
    if lift.loading == "assisted" and "bands" not in lift.equipment:
        return -coach.bodyweight_kg * ASSISTED_SHARE, Reason(Step.FIRST_TIME)
    if not lift.needs_weight:
        return 0, Reason(Step.FIRST_UNLOADED)
    light = _light_kg(lift)
    if found := estimate(lift, reps, coach.latest_entries):
        other = found.going_by
        share = SAME_MOVEMENT_SHARE if other.family == lift.family else OTHER_MOVEMENT_SHARE
        return max(share * found.kilograms, min(light)), Reason(Step.FROM_RELATED, name=other.name)
    return light[lift.compound], Reason(Step.FIRST_TIME)


def _light_kg(lift: Lift) -> tuple[int, int]:
    return LIGHT_IN_HAND if lift.is_free_weight else LIGHT_ON_MACHINE


def easy_step(lift: Lift, scale: Scale, weight: float) -> float:
    """What Easy adds to that weight, while the right one is still being found."""
    light = scale.ladder.at_most(from_kg(_light_kg(lift)[lift.compound], scale.unit))
    share = MORE_AFTER_FIRST if 0 < weight <= light else MORE_AFTER_EASY
    return max(share * min(abs(light), abs(weight)), LEAST_AFTER_EASY * abs(weight))


def found_sets(
    lift: Lift, scale: Scale, done: Sequence[Target], count: int, start: Target, reps: RepRange
) -> SetsAndReason:
    """The sets that are left, going by how the latest one went. `start` is what was asked first."""
    last, ladder, (fewest, most) = done[-1], scale.ladder, reps
    if not last.weight:
        return [Target(0, last.work)] * count, Reason(Step.FOLLOWS)
    if done[0].weight > start.weight:  # the lifter knows the exercise, and chose the reps too
        fewest = done[0].work if done[0].work < fewest - 1 else fewest
    is_easy = last.rpe <= EASY_RPE if last.rpe else last.work >= most + REPS_THAT_ARE_EASY
    is_hard = last.rpe >= HARD_RPE if last.rpe else last.work < fewest - 1
    if is_easy:
        heavier = ladder.at_most(last.weight + easy_step(lift, scale, last.weight))
        too_hard = (ladder.below(each.weight) for each in done if (each.rpe or 0) >= HARD_RPE)
        weight = max(last.weight, min((max(heavier, ladder.above(last.weight)), *too_hard)))
        return [Target(weight, fewest)] * count, Reason(Step.EASY)
    if is_hard:
        lighter = ladder.at_most(last.weight - abs(last.weight) * LESS_AFTER_HARD)
        weight = min(lighter, ladder.below(last.weight))
        work = fewest if weight < last.weight else last.work
        return [Target(weight, work)] * count, Reason(Step.HARD)
    step = Step.RIGHT if last.rpe else Step.HOW_WAS_IT
    return [Target(last.weight, min(max(last.work, fewest), most))] * count, Reason(step)


def with_weight_found(sessions: list[PastSession]) -> list[PastSession]:
    """A first session's sets that were called easy or hard led to its last one, and are no ramp."""
    if len(sessions) != 1:
        return sessions
    [first] = sessions
    found = first.sets[-1]
    tries = [done for done in first.sets if done.weight != found.weight]
    was_a_search = tries and all(
        done.rpe == FEELINGS["Easy" if done.weight < found.weight else "Hard"] for done in tries
    )
    return [replace(first, sets=(found,) * len(first.sets))] if was_a_search else sessions
