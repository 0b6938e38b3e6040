"""What is amiss in the days that a lifter goes round, each with its mend. Pure.

A finding is about the days as they are written, so it does not come and go with today's fatigue.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, islice
from math import ceil

from recommendations.obstacles import overworked, spent
from recommendations.opportunity import assess
from recommendations.situation import Situation
from recommendations.week.ahead import WeekAhead
from recommendations.week.allot import FEWEST_SETS, MOST_EXERCISES, MOST_IN_A_SESSION, MOST_SETS
from recommendations.week.builder import build_week
from recommendations.week.days import lettered, without_letter
from recommendations.week.forecast import usual_gaps
from recommendations.week.movements import MOVEMENTS, can_be_loaded, equally_good
from recommendations.workout.coached import CoachedWorkout, coach_workout
from recommendations.workout.forecast import recovery_after
from training.common.formatting import plain
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import planned_sets
from training.log.outline import Outline, Slot, usual_reps
from training.log.week_answers import BIG_MUSCLES, Answers

MOST_FINDINGS = 3
MOST_SETS_ADDED = 4
WORTH_SAYING = 1  # set under the floor
FITS_FROM = 0.5  # of the share of such lifts that the most fitting day has

Built = Callable[[], Sequence[Outline]]  # what the builder makes of the lifter's answers


@dataclass(frozen=True)
class TooFewSets:
    muscle: str
    sets: float
    day: Outline
    slot: Slot  # to add to that day
    is_more: bool = False  # its sets go to the row that the day has for that lift

    @property
    def key(self) -> str:
        return f"add:{self.slot.lift.slug}:{self.day.key}"

    @property
    def problem(self) -> str:
        sets = "set" if self.sets == 1 else "sets"
        return f"{MUSCLES[self.muscle]} get {plain(self.sets)} {sets} a week"

    @property
    def mend(self) -> str:
        sets = "a set" if self.slot.sets == 1 else f"{self.slot.sets} sets"
        more = f"{sets} of " if self.is_more else ""
        return f"Add {more}{self.slot.lift.name} to {self.day.name}"


@dataclass(frozen=True)
class Clash:
    """A lift that meets a supporting muscle which the session before it has tired."""

    lift: Lift
    cause: Lift
    muscle: str
    recovery_pct: int
    days_after: int


@dataclass(frozen=True)
class TiredHelper:
    clash: Clash
    one: Outline
    other: Outline  # to exchange with `one`

    @property
    def key(self) -> str:
        return f"exchange:{self.one.key}:{self.other.key}"

    @property
    def problem(self) -> str:
        clash = self.clash
        gap = "a day" if clash.days_after == 1 else f"{clash.days_after} days"
        return (
            f"{clash.lift.name} can come {gap} after {clash.cause.name}, with your "
            f"{MUSCLES[clash.muscle].lower()} {clash.recovery_pct}% recovered"
        )

    @property
    def mend(self) -> str:
        return f"Exchange {self.one.name} and {self.other.name}"


Finding = TooFewSets | TiredHelper


def findings(week: WeekAhead) -> list[Finding]:
    """A programme keeps its author's order. An easy week is short on purpose."""
    situation = week.situation
    if situation.is_easy or not (week.own_days or week.first.session):
        return []
    if not all(day.strength_slots for day in week.as_written):
        return []

    @cache
    def built() -> Sequence[Outline]:
        kept = [slot.lift for day in week.own_days if day.done for slot in day.outline.slots]
        return build_week(situation, situation.answers, kept).days if situation.answers else ()

    days = [week.in_this_gym(day.outline) for day in week.own_days]
    exchange = _tired_helper(situation, days, len(week.as_written), built)
    return list(islice(chain(exchange, _too_few_sets(week, built)), MOST_FINDINGS))


def _too_few_sets(week: WeekAhead, built: Built) -> Iterator[TooFewSets]:
    """It gives the figure of the muscle's bar."""
    situation, days = week.situation, week.as_written
    slots = [slot for day in days for slot in day.slots]
    minutes = round(week.planner.pace * sum(slot.sets for slot in slots) / len(days))
    answers = situation.answers or Answers(days=len(days), minutes=minutes)
    written, planned = planned_sets(slots), {each.muscle: each.planned for each in week.muscles}
    sets = {muscle: max(written[muscle], planned[muscle]) for muscle in MUSCLES}
    floors = {m: min(low, situation.targets[m][0]) for m, (low, _) in answers.targets.items()}
    short = [m for m in MUSCLES if week.matters(m) and floors[m] - sets[m] >= WORTH_SAYING]
    if week.programme:
        # How many sets its lifts get is its author's choice, and changes from week to week.
        short = [m for m in short if all(m not in slot.lift.primaries for slot in slots)]
    elif short and situation.answers:
        # What the builder could not fit into the lifter's time and gym is no fault of this week.
        best = planned_sets(slot for day in built() for slot in day.slots)
        short = [muscle for muscle in short if best[muscle] - sets[muscle] >= WORTH_SAYING]
    mended: set[str] = set()
    for muscle in sorted(short, key=lambda m: (m not in BIG_MUSCLES, sets[m] / floors[m])):
        lacking = floors[muscle] - sets[muscle]
        if muscle not in mended and (found := _addition(week, muscle, lacking)):
            day, slot, is_more = found
            mended.update(slot.lift.primaries)
            yield TooFewSets(muscle, planned[muscle], day, slot, is_more)


def _addition(week: WeekAhead, muscle: str, lacking: float) -> tuple[Outline, Slot, bool] | None:
    """A lift that tires little else, or more sets of it, on a day that has lifts of its kind."""
    own = {day.key: day.outline for day in week.own_days}
    days = [day for day in week.as_written if day.session or day.key in own]
    kept = [slot.lift for day in days for slot in day.slots]
    best = (equally_good(week.situation, movement, kept)[:1] for movement in MOVEMENTS.values())
    lifts = [lift for lift in chain(*best) if muscle in lift.primaries]
    lifts.sort(key=lambda o: (not can_be_loaded(o), o.main_muscle != muscle, o.compound))
    for lift in lifts:
        for day in _fitting(days, lift):
            sets = min(MOST_SETS_ADDED, ceil(lacking / sum(each.key == day.key for each in days)))
            if row := next((slot for slot in day.slots if slot.lift == lift), None):
                sets = min(sets, MOST_SETS - row.sets)
                # A stand-in has no row of its own, and set lines say more than a number.
                stored = own.get(day.key, Outline()).slots
                can_add = sets > 0 and any(s.lift == lift and not s.lines for s in stored)
            else:
                sets, can_add = max(FEWEST_SETS, sets), len(day.slots) < MOST_EXERCISES
            if can_add and planned_sets(day.slots)[muscle] + sets <= MOST_IN_A_SESSION:
                return day, Slot(lift, sets, *usual_reps(lift)), bool(row)
    return None


def _fitting(days: Sequence[Outline], lift: Lift) -> list[Outline]:
    """Those with most of its kind first, and then the shortest. Where none has any, all fit."""

    def share(day: Outline) -> float:
        return sum(slot.lift.category == lift.category for slot in day.slots) / len(day.slots)

    least = FITS_FROM * max(map(share, days), default=0)
    fitting = (day for day in days if share(day) >= least)
    return sorted(fitting, key=lambda day: (-share(day), sum(slot.sets for slot in day.slots)))


def _tired_helper(
    situation: Situation, days: Sequence[Outline], sessions: int, built: Built
) -> Iterator[TiredHelper]:
    """Sessions are an order and not dates, so any two may be the shortest gap apart."""
    gap = min(usual_gaps(situation, sessions))
    workouts = [coach_workout(situation, day) for day in days]

    @cache
    def between(earlier: int, later: int) -> tuple[list[Clash], int]:
        return _clashes(workouts[earlier], days[later], gap)

    def trouble(order: Sequence[int]) -> tuple[list[Clash], int]:
        pairs = [between(order[place - 1], day) for place, day in enumerate(order)]
        return [clash for clashes, _ in pairs for clash in clashes], sum(n for _, n in pairs)

    clashes, waiting = trouble(range(len(days)))
    options = []
    for one, other in combinations(range(len(days)), 2) if clashes else ():
        left, then_waiting = trouble(exchanged(range(len(days)), one, other))
        if len(left) < len(clashes) and then_waiting < waiting:
            worst = min((c for c in clashes if c not in left), key=lambda c: c.recovery_pct)
            options.append((then_waiting, TiredHelper(worst, days[one], days[other])))
    if options and not _is_in_the_order_of(built(), days):
        yield min(options, key=lambda option: option[0])[1]


def _clashes(earlier: CoachedWorkout, later: Outline, gap: int) -> tuple[list[Clash], int]:
    """Also gives the number of lifts that would have to wait, for a helper or a main muscle."""
    profile, doses = earlier.situation.profile, earlier.check.doses
    left = {
        muscle: sum(dose.get(muscle, 0) for dose in doses)
        * profile.model.decay(24 * gap, profile.half_life_of(muscle))
        for muscle in MUSCLES
    }
    recovery = recovery_after(left, ())
    items = [assess(slot.lift, recovery) for slot in later.strength_slots]
    clashes = []
    for item in items:
        if (muscle := overworked(item)) and muscle not in item.lift.primaries:
            shares = [dose.get(muscle, 0) for dose in doses]
            cause = earlier.check.lifts[shares.index(max(shares))]
            clashes.append(Clash(item.lift, cause, muscle, recovery[muscle], gap))
    return clashes, sum(bool(spent(item)) for item in items)


def _is_in_the_order_of(built: Sequence[Outline], days: Sequence[Outline]) -> bool:
    """The builder weighs every lift of the week, so its order is not argued with."""
    stems, names = [without_letter(day.name) for day in built], [day.name for day in days]
    return any(lettered(stems[start:] + stems[:start]) == names for start in range(len(stems)))


def exchanged(order: Sequence[int], one: int, other: int) -> list[int]:
    return [{one: other, other: one}.get(each, each) for each in order]
