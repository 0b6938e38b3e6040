"""What is amiss in the days that a lifter goes round, each with its mend. Pure.

A finding is about the days as they are written, so it does not come and go with today's fatigue.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, islice
from math import ceil

from recommendations.obstacles import overworked, spent
from recommendations.opportunity import assess
from recommendations.situation import Situation
from recommendations.week.ahead import WeekAhead
from recommendations.week.allot import FEWEST_SETS, MOST_EXERCISES, MOST_IN_A_SESSION
from recommendations.week.builder import build_week
from recommendations.week.forecast import usual_gaps
from recommendations.week.movements import MOVEMENTS, can_be_loaded, equally_good
from recommendations.workout.coached import CoachedWorkout, coach_workout
from recommendations.workout.forecast import recovery_after
from training.common.formatting import plain
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import planned_sets
from training.log.outline import Outline, Slot, usual_reps
from training.log.week_answers import BIG_MUSCLES, SECOND_MUSCLES, Answers

MOST_FINDINGS = 3
MOST_SETS_ADDED = 4
WORTH_SAYING = 1  # set under the floor


@dataclass(frozen=True)
class TooFewSets:
    muscle: str
    sets: float
    day: Outline
    slot: Slot  # to add to that day

    @property
    def key(self) -> str:
        return f"add:{self.slot.lift.slug}:{self.day.key}"

    @property
    def problem(self) -> str:
        sets = "set" if self.sets == 1 else "sets"
        return f"{MUSCLES[self.muscle]} get {plain(self.sets)} {sets} a week"

    @property
    def mend(self) -> str:
        return f"Add {self.slot.lift.name} to {self.day.name}"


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
    """A programme gets none, as its days are its author's. An easy week is short on purpose."""
    days = [week.in_this_gym(day.outline) for day in week.a_week_of(week.own_days)]
    if week.situation.is_easy or not (days and all(day.strength_slots for day in days)):
        return []
    exchange = _tired_helper(week.situation, days[: len(week.own_days)], len(days))
    return list(islice(chain(exchange, _too_few_sets(week, days)), MOST_FINDINGS))


def _too_few_sets(week: WeekAhead, days: Sequence[Outline]) -> Iterator[TooFewSets]:
    situation = week.situation
    slots = [slot for day in days for slot in day.slots]
    minutes = round(week.planner.pace * sum(slot.sets for slot in slots) / len(days))
    answers = situation.answers or Answers(days=len(days), minutes=minutes)
    sets = planned_sets(slots)
    floors = {m: min(low, situation.targets[m][0]) for m, (low, _) in answers.targets.items()}
    short = [muscle for muscle in MUSCLES if floors[muscle] - sets[muscle] >= WORTH_SAYING]
    if not situation.answers:
        # A lifter who has set no goal hears only of muscles that any such week should train.
        # They may also do so in workouts that are none of their days.
        undone = {each.muscle for each in week.muscles if each.done < floors[each.muscle]}
        short = [m for m in short if m in (*BIG_MUSCLES, *SECOND_MUSCLES) and m in undone]
    elif short:
        # What the builder could not fit into the lifter's time and gym is no fault of this week.
        best = planned_sets(s for day in build_week(situation, answers).days for s in day.slots)
        short = [muscle for muscle in short if best[muscle] - sets[muscle] >= WORTH_SAYING]
    mended: set[str] = set()
    for muscle in sorted(short, key=lambda m: (m not in BIG_MUSCLES, sets[m] / floors[m])):
        lacking = floors[muscle] - sets[muscle]
        if muscle not in mended and (found := _addition(situation, days, muscle, lacking)):
            day, slot = found
            mended.update(slot.lift.primaries)
            yield TooFewSets(muscle, sets[muscle], day, slot)


def _addition(
    situation: Situation, days: Sequence[Outline], muscle: str, lacking: float
) -> tuple[Outline, Slot] | None:
    """A lift that tires little else, on the day with most of its kind, or else the shortest."""
    best = (
        lift for movement in MOVEMENTS.values() for lift in equally_good(situation, movement)[:1]
    )
    lifts = [lift for lift in best if muscle in lift.primaries]
    lifts.sort(key=lambda o: (not can_be_loaded(o), o.main_muscle != muscle, o.compound))
    for lift in lifts:
        for day in sorted(days, key=lambda day: _unfitness(day, lift)):
            sets = min(MOST_SETS_ADDED, max(FEWEST_SETS, ceil(lacking / days.count(day))))
            has_room = planned_sets(day.slots)[muscle] + sets <= MOST_IN_A_SESSION
            is_new = all(slot.lift != lift for slot in day.slots)
            if has_room and is_new and len(day.slots) < MOST_EXERCISES:
                return day, Slot(lift, sets, *usual_reps(lift))
    return None


def _unfitness(day: Outline, lift: Lift) -> tuple[float, int]:
    alike = sum(slot.lift.category == lift.category for slot in day.slots)
    return -alike / len(day.slots), sum(slot.sets for slot in day.slots)


def _tired_helper(
    situation: Situation, days: Sequence[Outline], sessions: int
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
    if options and not _is_as_the_builder_has_it(situation, days):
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


def _is_as_the_builder_has_it(situation: Situation, days: Sequence[Outline]) -> bool:
    """The builder weighs every lift of the week, so its order is not argued with."""
    if not situation.answers:
        return False
    built = [day.name for day in build_week(situation, situation.answers).days]
    names = [day.name for day in days]
    return any(names[start:] + names[:start] == built for start in range(len(names)))


def exchanged(order: Sequence[int], one: int, other: int) -> list[int]:
    return [{one: other, other: one}.get(each, each) for each in order]
