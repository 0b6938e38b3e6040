"""The workouts that a plan can start from, best first. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from recommendations.opportunity import assess
from recommendations.situation import Situation
from training.library.lift import OTHER
from training.log.outline import STARTERS, Outline, Slot, slot_of, starter_outlines
from training.log.values import LoggedWorkout

RECENT_DAYS = 21
MOST_LOGGED_SETS = 5  # more than this is usually a ramp of unmarked warm-ups
FEWEST_EXERCISES = 3
# In points of score. A scrap scores well only because it asks so little.
PER_MISSING_EXERCISE = 15
# The `volume` model barely sees a light lifter's work, so it alone would repeat yesterday.
TRAINED_YESTERDAY = 30


@dataclass(frozen=True)
class Candidate:
    outline: Outline
    source: str  # how a sentence refers to it


def own_candidates(situation: Situation, routines: Sequence[Outline]) -> list[Candidate]:
    """Routines, longest undone first, then recent workouts, newest first: the order of a tie."""

    def turn(routine: Outline) -> tuple[bool, float]:
        return (not routine.in_rotation, routine.last_done.timestamp() if routine.last_done else 0)

    found = [Candidate(each, f"your routine {each.name}") for each in sorted(routines, key=turn)]
    for workout in reversed(situation.workouts):
        if (situation.today - workout.date).days <= RECENT_DAYS and not workout.is_open:
            day = f"{workout.date:%A} {workout.date.day} {workout.date:%B}"
            found.append(Candidate(_outline_of(workout), f"your workout of {day}"))
    return found


def starter_candidates(situation: Situation) -> list[Candidate]:
    lifts = {lift.slug: lift for lift in situation.lifts}
    return [
        Candidate(outline, f"the starter routine {outline.name}")
        for programme, days in STARTERS.items()
        if all(slug in lifts for day in days.values() for slug in day)
        for outline in starter_outlines(programme, lifts)
    ]


def best_first(
    situation: Situation, candidates: Iterable[Candidate], category: str = ""
) -> list[Candidate]:
    """Each cut down to its strength exercises of the category, and ranked by their mean score."""
    just_trained = {
        entry.lift.main_muscle
        for workout in situation.workouts
        if (situation.today - workout.date).days <= 1
        for entry in workout.entries
        if entry.lift and entry.engaged
    }

    def merit(candidate: Candidate) -> float:
        slots = candidate.outline.slots
        score = fmean(
            assess(slot.lift, situation.recovery.percents).exact_score
            - TRAINED_YESTERDAY * (slot.lift.main_muscle in just_trained)
            for slot in slots
        )
        return score - PER_MISSING_EXERCISE * max(0, FEWEST_EXERCISES - len(slots))

    cut = (
        replace(each, outline=replace(each.outline, slots=_usable(each.outline.slots, category)))
        for each in candidates
    )
    return sorted((each for each in cut if each.outline.slots), key=merit, reverse=True)


def _usable(slots: Iterable[Slot], category: str) -> tuple[Slot, ...]:
    firsts: dict[str, Slot] = {}
    for slot in slots:
        lift = slot.lift
        if lift.engaged and lift.category != OTHER and category in ("", lift.category):
            firsts.setdefault(lift.slug, slot)
    return tuple(firsts.values())


def _outline_of(workout: LoggedWorkout) -> Outline:
    slots = (slot_of(entry, entry.lift) for entry in workout.entries if entry.lift and entry.sets)
    capped = (replace(slot, sets=min(slot.sets, MOST_LOGGED_SETS)) for slot in slots)
    return Outline(workout.title, tuple(capped))
