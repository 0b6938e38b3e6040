"""The one reason for today's workout. Only this file words it. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

from recommendations.coach.past.breaks import BREAK_DAYS, PAUSE_DAYS
from recommendations.obstacles import Obstacle, Why
from recommendations.plan.fit_to_today import tiredness
from recommendations.plan.readiness import low_muscle, main_muscles, trained_muscles
from recommendations.situation import Situation
from recovery.algorithm import GREEN_FROM
from training.library.muscles import MUSCLES
from training.log.split import Day

HABIT_GOES_BY = 3  # a day's latest workouts, of which most must agree
MUSCLES_NAMED = 2
MOSTLY_FROM = 70  # percent recovered, as for an exercise that is "good"


class Because(Enum):
    WAITS = "{other} can wait, as {detail}"
    FRESH = "{detail} are fresh, and were last trained {when}"
    FRESH_BY_THEN = "{detail} will be fresh, and were last trained {when}"
    MOSTLY = "{detail} are mostly recovered, and were last trained {when}"
    MOSTLY_BY_THEN = "{detail} will be mostly recovered, and were last trained {when}"
    PROGRAMME = "Week {count}, day {detail} of your programme"
    HELD = "Your programme is on hold, as {detail}"
    EMPTIED = "None of this workout can be done, as {detail}"
    ROTATION = "Next in your rotation"
    PAUSE = "After {count} weeks away, you pick up where you left off"
    BREAK = "After {count} weeks away, you ease back in"
    FOLLOWS = "You usually do it after {other}"
    WEEKDAY = "You usually do it on {detail}s"
    LAST_DONE = "You last did it {when}"
    UNTRIED = "You have not done this routine lately"
    STARTER = "A starter workout, for muscles that are fresh"
    FOCUS = "The {detail} exercises from {other}"
    TOO_SHORT = "A set takes about {count} minutes"
    ALL_TIRED = "Your muscles are still too tired for any workout"
    NOTHING_FITS = "Every workout needs something that this gym lacks, or that you have ruled out"


class Shortfall(Enum):
    """Why a plan fills much less time than was asked for."""

    ROUTINE = "It is shorter than you asked for, because nothing is added to a routine or programme"
    EASY = "It is shorter than you asked for, because this is an easy week"
    ENOUGH = "It is shorter than you asked for, because no other useful exercise fits"


@dataclass(frozen=True)
class Basis:
    because: Because
    other: str = ""  # the name of a day
    detail: str = ""
    count: int = 0
    also: "Basis | None" = None  # a second sentence

    def __str__(self) -> str:
        when = {0: "today", 1: "yesterday"}.get(self.count, f"{self.count} days ago")
        words = self.because.value.format(
            other=self.other, detail=self.detail, count=self.count, when=when
        )
        return f"{words}. {self.also}" if self.also else words


def basis_of(situation: Situation, day: Day, days: Sequence[Day]) -> Basis:
    """`days` are in turn, and any before `day` could not be done."""
    latest = situation.training_days[-1:]
    if latest and (away := (situation.today - latest[0].date).days) >= PAUSE_DAYS:
        return Basis(Because.BREAK if away >= BREAK_DAYS else Because.PAUSE, count=away // 7)
    waiting = _why_it_waits(situation, days[0]) if days and day != days[0] else None
    is_in_rotation = day.outline.in_rotation and sum(d.outline.in_rotation for d in days) > 1
    if is_in_rotation and not waiting:
        return Basis(Because.ROTATION)
    own = (_fresh(situation, day) or _habit(situation, day, days)) if day.done else None
    return replace(own or _last_done(situation, day), also=waiting)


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


def basis_of_picked(situation: Situation, day: Day) -> Basis:
    return (_fresh(situation, day) if day.done else None) or _last_done(situation, day)


def _last_done(situation: Situation, day: Day) -> Basis:
    if not day.done:
        return Basis(Because.UNTRIED if day.is_routine else Because.STARTER)
    return Basis(Because.LAST_DONE, count=(situation.viewed_on - day.done[0].date).days)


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


def _fresh(situation: Situation, day: Day) -> Basis | None:
    """The muscles that the day trains most, if they are ready for it."""
    muscles = trained_muscles(day.outline.strength_slots)[:MUSCLES_NAMED]
    least = min((situation.recovery.percents[muscle] for muscle in muscles), default=0)
    if least < MOSTLY_FROM:
        return None
    dates = (
        workout.date
        for workout in reversed(situation.training_days)
        for entry in workout.entries
        if entry.lift and entry.sets and any(m in entry.lift.primaries for m in muscles)
    )
    if not (last := next(dates, None)):
        return None
    names = " and ".join(MUSCLES[muscle] for muscle in muscles).capitalize()
    if least >= GREEN_FROM:
        because = Because.FRESH_BY_THEN if situation.days_ahead else Because.FRESH
    else:
        because = Because.MOSTLY_BY_THEN if situation.days_ahead else Because.MOSTLY
    return Basis(because, detail=names, count=(situation.viewed_on - last).days)


def _habit(situation: Situation, day: Day, days: Sequence[Day]) -> Basis | None:
    workouts, latest = situation.training_days, day.done[:HABIT_GOES_BY]
    before = {later: earlier for earlier, later in pairwise(workouts)}
    previous = next((each for each in days if each.done[:1] == (workouts[-1],)), None)
    if previous and previous != day and sum(before.get(w) in previous.done for w in latest) > 1:
        return Basis(Because.FOLLOWS, previous.name)
    if sum(workout.date.weekday() == situation.today.weekday() for workout in latest) > 1:
        return Basis(Because.WEEKDAY, detail=f"{situation.today:%A}")
    return None
