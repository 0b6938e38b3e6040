"""The first session of a lift in another rep range: straight sets that can all be finished."""

from dataclasses import replace
from statistics import median_low

from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.values import RepRange, Target

HARD_SHARE = 0.85  # of the hardest set; an easier one was a ramp or a back-off
FEWEST_TO_SPARE = 2  # reps
REPS_FOR_ONE_TO_SPARE = 4  # long sets fall off faster


def in_new_range(last: PastSession, reps: RepRange, scale: Scale) -> PastSession | None:
    """Last time, as one set of this range. None where no other weight would suit it better."""
    if scale.is_timed or not last.top or scale.entry.bodyweight_included:
        return None
    fewest, _ = reps
    efforts = [max(scale.one_rep_max(done), 0) for done in last.sets]
    # The middle one of the hard sets shows what the lifter can do when no longer fresh.
    effort = median_low(each for each in efforts if each >= HARD_SHARE * max(efforts))
    spare = max(FEWEST_TO_SPARE, fewest // REPS_FOR_ONE_TO_SPARE)
    weight = scale.weight_allowing(fewest + spare, effort)
    if all(done.weight == weight for done in last.sets):
        return None
    return replace(last, sets=(Target(weight, fewest),))
