"""The workouts that a plan can start from, best first. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from statistics import fmean

from recommendations.opportunity import assess
from recommendations.plan.fit_to_today import has_room_for
from recommendations.ranking import family_of
from recommendations.situation import Situation
from training.library.lift import OTHER
from training.log.outline import STARTERS, Outline, Slot, starter_outlines
from training.log.values import LoggedWorkout

RECENT_DAYS = 21
FEWEST_EXERCISES = 3
# In points of score. A scrap scores well only because it asks so little.
PER_MISSING_EXERCISE = 15
# The `volume` model barely sees a light lifter's work, so it alone would repeat yesterday.
TRAINED_YESTERDAY = 30
# Several workouts are often about as fresh, and the athlete's own rhythm then decides.
DUE = 30
HABIT_DAYS = 42
SAME_WEEKDAY = 0.5  # as evidence, against 1 for having followed a workout just like the latest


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
    due = _due_families(situation)

    def merit(candidate: Candidate) -> float:
        slots = candidate.outline.slots
        score = fmean(
            assess(slot.lift, situation.recovery.percents).exact_score
            - TRAINED_YESTERDAY * (slot.lift.main_muscle in just_trained)
            + DUE * due.get(family_of(slot.lift), 0)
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
    """Without a third variation of any movement."""
    slots: list[Slot] = []
    for entry in workout.entries:
        if entry.lift and entry.sets and has_room_for(entry.lift, (slot.lift for slot in slots)):
            slots.append(Slot(entry.lift, len(entry.main_sets), superset=entry.superset))
    return Outline(workout.title, tuple(slots))


def _due_families(situation: Situation) -> dict[str, float]:
    """From 0 to 1, how usual each movement is on this weekday and after the latest workout."""
    days: dict[date, set[str]] = {}
    for workout in situation.workouts:
        families = {family_of(e.lift) for e in workout.entries if e.lift and e.engaged}
        if families and (situation.today - workout.date).days <= HABIT_DAYS:
            days.setdefault(workout.date, set()).update(families)
    due: defaultdict[str, float] = defaultdict(float)
    before: set[str] = set()
    total = 0.0
    for day, families in days.items():
        latest = days[max(days)]
        likeness = len(before & latest) / len(before | latest)
        weight = likeness**2 + SAME_WEEKDAY * (day.weekday() == situation.today.weekday())
        for family in families:
            due[family] += weight
        before, total = families, total + weight
    return {family: weight / total for family, weight in due.items() if weight}
