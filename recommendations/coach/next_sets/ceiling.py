"""Tells from the log that a gym has no heavier dumbbell, where the lifter has not said so."""

from collections.abc import Sequence

from recommendations.coach.knowledge import Coach
from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.sessions import PastSession, on_last_weight
from recommendations.coach.values import RepRange
from training.library.lift import Lift

STEPS_DECLINED = 2  # sessions in which more weight was due, and not taken


def is_at_ceiling(
    coach: Coach, lift: Lift, scale: Scale, alike: Sequence[PastSession], reps: RepRange
) -> bool:
    """The lifter topped the range with their heaviest dumbbell here, and has stayed on it."""
    unit, top = scale.unit, alike[-1].top
    if not lift.is_on_dumbbells or coach.gym.heaviest_dumbbell:
        return False
    # That nothing heavier was used for lateral raises says little about the rack.
    is_telling = lift.compound or len(coach.rack.get((top, unit), ())) > 1
    if not is_telling or top < max(coach.dumbbells_in(unit), default=0):
        return False
    return any(min(each.top_work) >= reps[1] for each in on_last_weight(alike)[:-STEPS_DECLINED])
