"""Whose turn it is among a lifter's days. Pure.

While the lifter chooses their own workouts, habit says best what comes next. Once they follow
Today, habit would only learn from itself, so each day gets its turn and each muscle its sets.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log
from statistics import fmean

from recommendations.opportunity import assess
from recommendations.situation import Situation
from training.common.cache_sizes import ATHLETES_KEPT
from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import planned_sets, sets_by_muscle
from training.log.outline import Slot
from training.log.split import Day, next_in_rotation
from training.log.split.days import CURRENT_WITHIN
from training.log.split.grouping import Content, lifts_of
from training.log.values import LATEST_WORKOUTS, LoggedWorkout

FEWEST_EXERCISES = 3
# Habit: each workout votes for its day. The vote fades with every workout since, and counts more if
# it came after a workout like the latest one, or on this weekday.
FADING, PLAIN_VOTE, AFTER_THE_SAME, SAME_WEEKDAY = 0.95, 0.1, 1.0, 0.5
NEVER_DONE = 0.05  # the votes that every day starts with
HABIT_GOES_BY = 3  # the latest workouts; it counts for as many of them as the lifter chose
HABIT_OUTWEIGHS = 0.8  # this much of the turn and the need below
# A turn: a day is due when as many workouts have passed as usually do.
MOST_DUE, FOR_GIVEN_UP, FOR_A_ONE_OFF = 2.0, -1.0, -0.5
# Need: the share of its usual sets that a muscle has lacked lately.
USUAL_DAYS, LATELY_DAYS, FEWEST_USUAL, ENOUGH_SETS = 42, 21, 4, 10
FOR_NEED = 6
FOR_REST = (-2.5, -2.0, -0.6, 0.0)  # by the days since an exercise's main muscle was trained
PER_POINT_OF_SCORE = 0.01
FOR_ALL_KEPT = 5  # under a focus, a pull day beats the few pulls of another
PER_MISSING_EXERCISE = 0.4  # a scrap scores well only because it asks so little


def in_turn(situation: Situation, days: Sequence[Day], category: str = "") -> list[Day]:
    """Those with a strength exercise of the category. A rotation leads, in its order."""
    days = [day for day in days if slots_for(day, category)]
    rotation = [] if category else next_in_rotation(days)
    rotation = rotation if rotation[1:] else []  # one routine is no rotation
    workouts = tuple(situation.training_days[-LATEST_WORKOUTS:])
    by_habit = fmean([not each.is_prescribed for each in workouts[-HABIT_GOES_BY:]] or [0])
    votes, need = _votes(workouts, situation.today.weekday()), _need(situation)
    turns, rested_days = _turns(days), _rested_days(situation)

    def merit(day: Day) -> float:
        slots = slots_for(day, category)
        freshness = fmean(
            PER_POINT_OF_SCORE * assess(slot.lift, situation.recovery.percents).exact_score
            + FOR_REST[min(rested_days.get(slot.lift.main_muscle, 99), len(FOR_REST) - 1)]
            for slot in slots
        )
        habit = log(NEVER_DONE + sum(votes.get(workout, 0) for workout in day.done))
        sets = planned_sets(slots)
        needed = max(need[m] * min(1, sets[m] / FEWEST_USUAL) for m in MUSCLES)
        return (
            by_habit * habit
            + (1 - by_habit * HABIT_OUTWEIGHS) * (turns[day.key] + FOR_NEED * needed)
            + freshness
            + FOR_ALL_KEPT * len(slots) / len(day.outline.strength_slots)
            - PER_MISSING_EXERCISE * max(0, FEWEST_EXERCISES - len(slots))
        )

    others = (day for day in days if day not in rotation)
    return [*rotation, *sorted(others, key=merit, reverse=True)]


def slots_for(day: Day, category: str) -> list[Slot]:
    return [slot for slot in day.outline.strength_slots if category in ("", slot.lift.category)]


def _turns(days: Sequence[Day]) -> dict[str, float]:
    """By key, the logarithm of how due each day is."""
    starts = sorted((workout.started_at for day in days for workout in day.done), reverse=True)
    ages = {day.key: [starts.index(workout.started_at) for workout in day.done] for day in days}
    current = sum(bool(each) and each[0] < CURRENT_WITHIN for each in ages.values())

    def turn(day: Day, ages: Sequence[int]) -> float:
        if not ages:
            return log(MOST_DUE) if day.outline.in_rotation or not day.is_routine else FOR_GIVEN_UP
        if ages[0] >= CURRENT_WITHIN:
            return FOR_GIVEN_UP
        gap = max(1, (ages[-1] - ages[0]) / (len(ages) - 1)) if ages[1:] else current
        is_one_off = not (ages[1:] or day.is_routine or day.done[0].is_prescribed)
        due = (ages[0] + 1) / min(gap, current + 1)
        return log(min(due, MOST_DUE)) + FOR_A_ONE_OFF * is_one_off

    return {day.key: turn(day, ages[day.key]) for day in days}


def _need(situation: Situation) -> dict[str, float]:
    """What is usual comes from the lifter's own choices, for as long as those are in view."""
    workouts = situation.training_days
    own = [each for each in workouts if not each.is_prescribed]
    own = own if len(own) >= FEWEST_USUAL else workouts
    own = [each for each in own if (own[-1].date - each.date).days < USUAL_DAYS]
    lately = [each for each in workouts if (situation.today - each.date).days < LATELY_DAYS]
    if len(own) < FEWEST_USUAL:
        return dict.fromkeys(MUSCLES, 0)
    weeks = max(7, (own[-1].date - own[0].date).days * len(own) / (len(own) - 1)) / 7
    usual, done = sets_by_muscle(own), sets_by_muscle(lately)
    need = dict.fromkeys(MUSCLES, 0.0)
    for muscle in (m for m in MUSCLES if usual[m] / weeks >= FEWEST_USUAL):
        wanted = min(usual[muscle] / weeks, ENOUGH_SETS) * LATELY_DAYS / 7
        need[muscle] = max(0, 1 - done[muscle] / wanted)
    return need


def _rested_days(situation: Situation) -> dict[str, int]:
    return {
        entry.lift.main_muscle: max(0, (situation.today - workout.date).days)
        for workout in situation.training_days[-LATEST_WORKOUTS:]
        for entry in workout.entries
        if entry.lift
    }


@lru_cache(maxsize=2 * ATHLETES_KEPT)
def _votes(workouts: tuple[LoggedWorkout, ...], weekday: int) -> Mapping[LoggedWorkout, float]:
    contents = [Content.of(lifts_of(workout)) for workout in workouts]
    votes = {}
    for place, workout in enumerate(workouts):
        likeness = contents[place - 1].likeness(contents[-1]) if place else 0
        is_same_weekday = workout.date.weekday() == weekday
        vote = PLAIN_VOTE + AFTER_THE_SAME * likeness**3 + SAME_WEEKDAY * is_same_weekday
        votes[workout] = vote * FADING ** (len(workouts) - 1 - place)
    return votes
