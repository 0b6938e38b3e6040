"""Whose turn it is among a lifter's days. Pure."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from math import log
from statistics import fmean

from recommendations.opportunity import assess
from recommendations.situation import Situation
from training.library.merged import current_lifts
from training.log.outline import STARTERS, Slot, starter_outlines
from training.log.split import Day, next_in_rotation
from training.log.split.grouping import Content, lifts_of
from training.log.values import LATEST_WORKOUTS, LoggedWorkout

FEWEST_EXERCISES = 3
# Each earlier workout votes for its day. The vote fades with every workout since, and counts more
# if it came after a workout like the latest one, or on this weekday.
FADING, PLAIN_VOTE, AFTER_THE_SAME, SAME_WEEKDAY = 0.95, 0.1, 1.0, 0.5
NEVER_DONE = 0.05  # the votes that every day starts with
# A day's merit is the logarithm of its votes, with these for each exercise's part of it.
PER_POINT_OF_SCORE = 0.02
# By the days since the muscle was trained. `volume` barely sees a light lifter, and would repeat a
# day. The later entries give a turn to a day that advice, once followed, would otherwise starve.
FOR_REST = (-3.0, -2.5, -0.8, -0.2, 0.0, 0.2, 0.4, 0.6, 0.9, 1.2, 1.5)
FOR_ALL_KEPT = 5  # under a focus, a pull day beats the few pulls of another
PER_MISSING_EXERCISE = 0.5  # a scrap scores well only because it asks so little


def starter_days(situation: Situation) -> list[Day]:
    lifts = current_lifts(situation.lifts)
    return [
        Day(outline)
        for programme, days in STARTERS.items()
        if all(slug in lifts for day in days.values() for slug in day)
        for outline in starter_outlines(programme, lifts)
    ]


def in_turn(situation: Situation, days: Iterable[Day], category: str = "") -> list[Day]:
    """Those with a strength exercise of the category. The rotation leads, in its order."""
    days = [day for day in days if slots_for(day, category)]
    votes = _votes(tuple(situation.training_days[-LATEST_WORKOUTS:]), situation.today)
    rested_days = {
        entry.lift.main_muscle: max(0, (situation.today - workout.date).days)
        for workout in situation.training_days[-LATEST_WORKOUTS:]
        for entry in workout.entries
        if entry.lift
    }

    longest = len(FOR_REST) - 1

    def merit(day: Day) -> float:
        lifts = [slot.lift for slot in slots_for(day, category)]
        freshness = fmean(
            PER_POINT_OF_SCORE * assess(lift, situation.recovery.percents).exact_score
            + FOR_REST[min(rested_days.get(lift.main_muscle, longest), longest)]
            for lift in lifts
        )
        habit = log(NEVER_DONE + sum(votes.get(workout, 0) for workout in day.done))
        kept = len(lifts) / len(day.outline.strength_slots)
        return (
            habit
            + freshness
            + FOR_ALL_KEPT * kept
            - PER_MISSING_EXERCISE * max(0, FEWEST_EXERCISES - len(lifts))
        )

    rotation = [] if category else next_in_rotation(days)
    others = (day for day in days if day not in rotation)
    return [*rotation, *sorted(others, key=merit, reverse=True)]


def slots_for(day: Day, category: str) -> list[Slot]:
    return [slot for slot in day.outline.strength_slots if category in ("", slot.lift.category)]


@lru_cache(maxsize=32)
def _votes(workouts: tuple[LoggedWorkout, ...], today: date) -> Mapping[LoggedWorkout, float]:
    contents = [Content.of(lifts_of(workout)) for workout in workouts]
    votes = {}
    for place, workout in enumerate(workouts):
        likeness = contents[place - 1].likeness(contents[-1]) if place else 0
        is_same_weekday = workout.date.weekday() == today.weekday()
        vote = PLAIN_VOTE + AFTER_THE_SAME * likeness**3 + SAME_WEEKDAY * is_same_weekday
        votes[workout] = vote * FADING ** (len(workouts) - 1 - place)
    return votes
