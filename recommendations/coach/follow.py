"""The sets that are left, once today has gone otherwise than planned."""

from collections.abc import Sequence

from recommendations.coach.likely import Likely
from recommendations.coach.values import Target

RAMP_JUMP = 1.12  # a planned set this much heavier than the one before is a stage of a ramp


def sets_left(likely: Likely, done: Sequence[Target]) -> list[Target]:
    planned, imagined = likely.planned, list(done)
    for place in range(len(done), len(planned)):
        weight = _next_weight(likely, imagined, is_next=place == len(done))
        work = likely.expected_work(imagined, weight)
        imagined.append(planned[place]._replace(weight=weight, work=work))
    return imagined[len(done) :]


def _next_weight(likely: Likely, done: Sequence[Target], is_next: bool) -> float:
    planned = likely.planned[len(done)].weight
    if not done:
        return planned
    planned_before, lifted_before = likely.planned[len(done) - 1].weight, done[-1].weight
    if lifted_before == planned_before:
        return planned
    if is_next:
        is_ramp = planned >= RAMP_JUMP * planned_before > 0 and lifted_before < planned
        fitting = (each for each in likely.weights(done) if each > lifted_before or not is_ramp)
        return next(fitting)
    if planned == planned_before:
        return lifted_before
    # A ramp keeps its top, and back-off sets stay below.
    return max(planned, lifted_before) if planned > planned_before else min(planned, lifted_before)
