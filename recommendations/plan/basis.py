"""The one reason for today's workout. Only this file words it. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from recommendations.coach.past.breaks import BREAK_DAYS, PAUSE_DAYS
from recommendations.obstacles import Obstacle, Why
from recommendations.plan.fit_to_today import tiredness
from recommendations.plan.readiness import low_muscle, main_muscles, trained_muscles
from recommendations.situation import Situation
from training.library.muscles import MUSCLES
from training.log.split import Day

HABIT_GOES_BY = 3  # a day's latest workouts, of which most must agree
MUSCLES_NAMED = 2


class Because(Enum):
    WAITS = "{other} can wait, as {detail}"
    RECOVERING = "Because your {detail} are still recovering"
    PROGRAMME = "Week {count}, day {detail} of your programme"
    HELD = "Your programme is on hold, as {detail}"
    EMPTIED = "Nothing is left of this day, as {detail}"
    ROTATION = "Next in your rotation"
    PAUSE = "After {count} weeks away, you pick up where you left off"
    BREAK = "After {count} weeks away, you ease back in"
    FOLLOWS = "You usually do it after {other}"
    WEEKDAY = "You usually do it on {detail}s"
    DONE_TODAY = "You have already done it today"
    DONE_YESTERDAY = "You last did it yesterday"
    DONE_EARLIER = "You last did it {count} days ago"
    UNTRIED = "You have not done this routine lately"
    STARTER = "A starter workout, for muscles that are fresh"
    FOCUS = "The {detail} exercises of {other}"
    TOO_SHORT = "A set takes about {count} minutes"
    ALL_TIRED = "Too much of every workout is still recovering"
    NOTHING_FITS = "No workout fits this gym without what you have hidden or are resting"


class Shortfall(Enum):
    """Why a plan fills much less time than was asked for."""

    ROUTINE = "It is shorter than you asked for, because a routine or a programme is never padded"
    EASY = "It is shorter than you asked for, because this is an easy week"
    ENOUGH = "It is shorter than you asked for, because nothing more of use fits"


@dataclass(frozen=True)
class Basis:
    because: Because
    other: str = ""  # the name of a day
    detail: str = ""
    count: int = 0

    def __str__(self) -> str:
        return self.because.value.format(other=self.other, detail=self.detail, count=self.count)


def basis_of(situation: Situation, day: Day, days: Sequence[Day]) -> Basis:
    """`days` are in turn, and any before `day` could not be done."""
    latest = situation.training_days[-1:]
    if latest and (away := (situation.today - latest[0].date).days) >= PAUSE_DAYS:
        return Basis(Because.BREAK if away >= BREAK_DAYS else Because.PAUSE, count=away // 7)
    if days and day != days[0] and (waiting := _why_it_waits(situation, days[0])):
        return waiting
    if day.outline.in_rotation and sum(each.outline.in_rotation for each in days) > 1:
        return Basis(Because.ROTATION)
    if not day.done:
        return last_done(situation, day)
    recovering = _recovering(situation, day, days)
    return recovering or _habit(situation, day, days) or last_done(situation, day)


def lacking(situation: Situation, day: Day) -> Obstacle | None:
    """What this gym lacks for a day's main lifts: its first one, or most of its sets."""
    slots = day.outline.strength_slots
    lacked = [slot for slot in slots if not slot.lift.fits(situation.inventory)]
    is_most = 2 * sum(slot.sets for slot in lacked) > sum(slot.sets for slot in slots)
    if lacked and (lacked[0] is slots[0] or is_most):
        return situation.rules_out(lacked[0].lift)
    return None


def held(lack: Obstacle) -> Basis:
    return Basis(Because.HELD, detail=lack.named_clause)


def emptied(situation: Situation, day: Day) -> Basis | None:
    obstacles = (situation.rules_out(slot.lift) for slot in day.outline.slots)
    first = next(filter(None, obstacles), None)
    return Basis(Because.EMPTIED, detail=first.named_clause) if first else None


def last_done(situation: Situation, day: Day) -> Basis:
    if not day.done:
        return Basis(Because.UNTRIED if day.is_routine else Because.STARTER)
    days = (situation.today - day.done[0].date).days
    recently = {0: Because.DONE_TODAY, 1: Because.DONE_YESTERDAY}
    return Basis(recently.get(days, Because.DONE_EARLIER), count=days)


def _why_it_waits(situation: Situation, day: Day) -> Basis | None:
    main = main_muscles(day.outline.strength_slots)
    lifts = sorted(
        (s.lift for s in day.outline.strength_slots), key=lambda o: o.main_muscle not in main
    )
    for lift in lifts:
        reason = situation.rules_out(lift) or tiredness(situation, lift)
        if reason and reason.why in (Why.TIRED, Why.RESTING, Why.SPARING):
            return Basis(Because.WAITS, day.name, reason.clause)
    if muscle := low_muscle(situation, day.outline.strength_slots):
        fatigue = 100 - situation.recovery.percents[muscle]
        return Basis(Because.WAITS, day.name, Obstacle(Why.TIRED, lifts[0], muscle, fatigue).clause)
    return None


def _recovering(situation: Situation, day: Day, days: Sequence[Day]) -> Basis | None:
    """The muscles of other days that are more tired than any of this one's."""
    muscles, own = situation.recovery.muscles, trained_muscles(day.outline.strength_slots)
    primaries = {muscle for slot in day.outline.strength_slots for muscle in slot.lift.primaries}
    least = min(muscles[muscle].recovery_pct for muscle in own)
    others = {
        m for other in days for m in trained_muscles(other.outline.strength_slots)
    } - primaries
    tired = [muscles[m] for m in MUSCLES if m in others and muscles[m].status != "green"]
    tired = sorted((m for m in tired if m.recovery_pct < least), key=lambda m: m.recovery_pct)
    names = " and ".join(muscle.name.lower() for muscle in tired[:MUSCLES_NAMED])
    return Basis(Because.RECOVERING, detail=names) if names else None


def _habit(situation: Situation, day: Day, days: Sequence[Day]) -> Basis | None:
    workouts, latest = situation.training_days, day.done[:HABIT_GOES_BY]
    before = {later: earlier for earlier, later in pairwise(workouts)}
    previous = next((each for each in days if each.done[:1] == (workouts[-1],)), None)
    if previous and previous != day and sum(before.get(w) in previous.done for w in latest) > 1:
        return Basis(Because.FOLLOWS, previous.name)
    if sum(workout.date.weekday() == situation.today.weekday() for workout in latest) > 1:
        return Basis(Because.WEEKDAY, detail=f"{situation.today:%A}")
    return None
