"""Builds today's workout from one that the athlete already does. Pure."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from recommendations.plan.candidates import (
    FEWEST_EXERCISES,
    Candidate,
    best_first,
    own_candidates,
    starter_candidates,
)
from recommendations.plan.extras import extras_for, rounded_out
from recommendations.plan.fit_to_time import trim
from recommendations.plan.fit_to_today import Adapted, Pick, adapt, tiredness
from recommendations.situation import Situation
from recovery.algorithm import HOUR, Recovery
from recovery.fatigue_model import WINDOW_HOURS
from training.library.lift import CATEGORIES
from training.log.outline import Outline

DEFAULT_MINUTES = 60
MINUTES_PER_SET = 3
EXERCISES_OF_A_CATEGORY = 4


@dataclass(frozen=True)
class Plan:
    name: str  # a title for the workout
    basis: str  # one sentence: what it was built from, and why
    picks: tuple[Pick, ...]
    extras: tuple[Pick, ...] = ()
    left_out: tuple[str, ...] = ()  # a sentence for each exercise that was dropped
    routine_id: int | None = None
    done_for_today: bool = False
    rest_until: datetime | None = None  # only without picks; None there if rest would not help


def build_plan(
    situation: Situation,
    routines: Sequence[Outline],
    minutes: int = DEFAULT_MINUTES,
    category: str = "",
) -> Plan:
    done = situation.done_for_today
    if minutes < MINUTES_PER_SET:
        return Plan("Rest", f"A set takes about {MINUTES_PER_SET} minutes", (), done_for_today=done)
    own = own_candidates(situation, routines)
    candidates = [
        *best_first(situation, own, category),
        *best_first(situation, starter_candidates(situation), category),
    ]
    # Every swap searches the library, most of which a small gym rules out.
    available = tuple(lift for lift in situation.lifts if not situation.rules_out(lift))
    situation = replace(situation, lifts=available)
    for candidate in candidates:
        if adapted := _workout_from(situation, candidate, category):
            return _plan(situation, candidate, adapted, minutes, category)
    until = _rest_until(situation, candidates, category)
    basis = (
        "Too much of every workout is still recovering"
        if until
        else "No workout fits this gym without what you have hidden or are resting"
    )
    return Plan("Rest", basis, (), done_for_today=done, rest_until=until)


def _workout_from(situation: Situation, candidate: Candidate, category: str) -> Adapted | None:
    """None if fatigue takes most of it, or too little is left to call a workout."""
    slots = candidate.outline.slots
    if 2 * sum(bool(tiredness(situation, slot.lift)) for slot in slots) > len(slots):
        return None
    adapted = adapt(situation, slots, category)
    if not adapted.picks:
        return None
    wanted = EXERCISES_OF_A_CATEGORY if category else FEWEST_EXERCISES
    if candidate.outline.routine_id is not None and not (category or adapted.left_out):
        return adapted  # a short routine is short on purpose
    categories = {pick.slot.lift.category for pick in adapted.picks}
    picks = rounded_out(situation, adapted.picks, categories, wanted)
    # Without equipment, a category may have only two movements.
    fewest = FEWEST_EXERCISES - bool(category)
    return replace(adapted, picks=tuple(picks)) if len(picks) >= fewest else None


def _plan(
    situation: Situation, candidate: Candidate, adapted: Adapted, minutes: int, category: str
) -> Plan:
    picks, dropped = trim(adapted.picks, minutes // MINUTES_PER_SET)
    late = (f"{pick.slot.lift.name} is left out to fit {minutes} minutes" for pick in dropped)
    outline = candidate.outline
    part = f"the {CATEGORIES[category].lower()} exercises of " if category else ""
    return Plan(
        name=outline.name if outline.name and not category else _name_of(picks),
        basis=f"Built from {part}{candidate.source}, the best fit for today",
        picks=tuple(picks),
        extras=extras_for(situation, picks, category),
        left_out=(*adapted.left_out, *late),
        routine_id=None if category else outline.routine_id,
        done_for_today=situation.done_for_today,
    )


def _name_of(picks: Sequence[Pick]) -> str:
    counts = Counter(pick.slot.lift.category for pick in picks)
    if {"push", "pull", "legs"} <= counts.keys():
        return "Full body"
    return " and ".join(CATEGORIES[each] for each, _ in counts.most_common(2)).capitalize()


def _rest_until(
    situation: Situation, candidates: Sequence[Candidate], category: str
) -> datetime | None:
    """The first hour at which one of the candidates makes a workout."""

    def has_workout(hours: int) -> bool:
        later = replace(situation, recovery=_after(situation.recovery, hours))
        return any(_workout_from(later, candidate, category) for candidate in candidates)

    span = range(WINDOW_HOURS + 2)
    if not has_workout(span[-1]):
        return None
    return situation.recovery.at + bisect_left(span, True, key=has_workout) * HOUR


def _after(recovery: Recovery, hours: int) -> Recovery:
    muscles = {}
    for slug, muscle in recovery.muscles.items():
        causes = tuple(replace(c, hours_ago=c.hours_ago + hours) for c in muscle.contributions)
        felt = muscle.correction
        felt = replace(felt, hours_ago=felt.hours_ago + hours) if felt else None
        muscles[slug] = replace(muscle, contributions=causes, correction=felt)
    return replace(recovery, muscles=muscles)
