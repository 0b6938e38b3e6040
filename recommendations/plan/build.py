"""Builds today's workout from one of the lifter's own days. Pure."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from recommendations.obstacles import Obstacle, Why
from recommendations.opportunity import assess
from recommendations.plan.basis import (
    Basis,
    Because,
    Shortfall,
    basis_of,
    basis_of_picked,
    emptied,
    held,
    lacking,
)
from recommendations.plan.extras import extras_for, rounded_out
from recommendations.plan.fit_to_time import fill, sets_in, trim
from recommendations.plan.fit_to_today import Adapted, Pick, adapt, tiredness, with_fewer_sets
from recommendations.plan.pace import MINUTES_PER_SET, minutes_per_set
from recommendations.plan.readiness import is_a_repeat, least_ready, low_muscle, main_muscles
from recommendations.plan.starters import companions, is_on_a_starter
from recommendations.plan.turns import FEWEST_EXERCISES, in_turn, slots_for
from recommendations.programme.session import NextSession
from recommendations.situation import Situation
from recovery.algorithm import HOUR, MuscleRecovery
from recovery.fatigue_model import WINDOW_HOURS
from training.library.lift import CATEGORIES, Lift
from training.log.outline import Outline, SessionOf
from training.log.split import Day, days_of, name_by_content, starter_days, with_variations
from training.log.split.grouping import lifts_of

DEFAULT_MINUTES = 60
EXERCISES_OF_A_CATEGORY = 4
FULL_FROM = 0.8  # of the time that was asked for
MOST_OTHER_DAYS = 6


@dataclass(frozen=True)
class PlanRequest:
    minutes: int | None = None  # the most that it may take; None for the day as long as it is
    is_to_fill: bool = False  # the lifter asked for that length
    category: str = ""
    day: str = ""  # a `Day.key`, where the lifter chose one
    offers_extras: bool = False


@dataclass(frozen=True)
class OtherDay:
    day: Day
    first_lift: Lift  # as it would be done here
    least_ready: MuscleRecovery
    is_ruled_out: bool  # most of it is hidden, rested or spared
    is_held: bool = False  # the programme's day, which this gym cannot do


@dataclass(frozen=True)
class Plan:
    name: str  # a title for the workout
    basis: str  # why this one, without a full stop
    picks: tuple[Pick, ...]
    extras: tuple[Pick, ...] = ()
    left_out: tuple[str, ...] = ()  # a sentence for each exercise that was dropped
    routine_id: int | None = None
    done_for_today: bool = False
    rest_until: datetime | None = None  # only without picks; None there if rest would not help
    day: str = ""  # the key of the day that it was built from
    others: tuple[OtherDay, ...] = ()  # the likeliest first
    minutes_per_set: float = MINUTES_PER_SET
    session: SessionOf | None = None
    instead: Day | None = None  # a workout that can be done, where nothing is left of this one

    @property
    def minutes(self) -> int:
        return round(sets_in(self.picks) * self.minutes_per_set)

    @property
    def outline(self) -> Outline:
        slots = tuple(pick.slot for pick in self.picks)
        found_day = "" if self.routine_id or self.session else self.day
        return Outline(self.name, slots, self.routine_id, session=self.session, day=found_day)


def build_plan(
    situation: Situation,
    routines: Sequence[Outline],
    minutes: int | None = None,
    category: str = "",
) -> Plan:
    return Planner(situation, routines).plan(request_for(minutes, category))


def request_for(minutes: int | None, category: str = "") -> PlanRequest:
    """Without a length, a command's plan is cut to an hour, but not padded to it."""
    is_given = minutes is not None
    return PlanRequest(
        minutes if is_given else DEFAULT_MINUTES, is_given, category, offers_extras=True
    )


class Planner:
    def __init__(
        self, situation: Situation, routines: Sequence[Outline], session: NextSession | None = None
    ) -> None:
        self.situation, self.session = situation, session
        days = days_of(situation.training_days, routines)
        self.days = with_variations(days, situation.remedies, situation.by_slug)
        self.pace = minutes_per_set(situation.training_days)
        self.programme_day = Day(session.outline) if session and session.outline.slots else None
        # Why the programme is on hold, if it is.
        self.hold = lacking(situation, self.programme_day) if self.programme_day else None

    @cached_property
    def starters(self) -> list[list[Day]]:
        return starter_days(self.situation.lifts)

    def plan(self, wanted: PlanRequest) -> Plan:
        situation, category = self.situation, wanted.category
        if situation.is_easy:  # the time that it frees is not to be filled
            wanted = replace(wanted, offers_extras=False)
        if wanted.minutes is not None and wanted.minutes < MINUTES_PER_SET:
            return self._rest(Basis(Because.TOO_SHORT, count=MINUTES_PER_SET), ())
        in_order = days = self._in_turn(category)
        hold = held(self.hold) if self.hold and not category else None
        choices = (*self.days, *self._starters) if wanted.day else ()
        chosen = next((day for day in choices if day.key == wanted.day), None)
        if self.session and (day := self.programme_day) and not category:
            days = [day, *(d for d in days if hold or d in self.days)]
            if wanted.day == day.key or not (chosen or hold):
                week, number = self.session.week, str(self.session.day)
                basis = Basis(Because.PROGRAMME, detail=number, count=week)
                adapted = adapt(situation, day.outline.slots, keeps_tired=True)
                return self._plan(day, adapted, basis, wanted, days)
        if chosen and chosen.outline.slots:
            fitted = _workout_from(situation, chosen, category)
            fitted = fitted or _adapted(situation, chosen, category, keeps_tired=True)
            basis = hold or basis_of_picked(situation, chosen)
            return self._plan(chosen, fitted, basis, wanted, days)
        for day in self._candidates(in_order, category):
            if workout := _workout_from(situation, day, category):
                basis = hold or basis_of(situation, day, days)
                return self._plan(day, workout, basis, wanted, days)
        until = _rest_until(situation, list(self._candidates(in_order, category)), category)
        rest = self._rest(Basis(Because.ALL_TIRED if until else Because.NOTHING_FITS), days)
        return replace(
            rest, basis=f"{hold}. {rest.basis}" if hold else rest.basis, rest_until=until
        )

    @property
    def _starters(self) -> list[Day]:
        names = {day.name for day in self.days}
        return [day for each in self.starters for day in each if day.name not in names]

    def _candidates(self, days: Sequence[Day], category: str) -> Iterator[Day]:
        """The days to try, in order: those that are ready, the rest, and then the starters."""
        situation = self.situation
        for day in days:
            # A built week keeps its order, with fewer sets, or its muscles would lose whole turns.
            is_built = situation.answers and day.outline.in_rotation
            if is_built or not low_muscle(situation, slots_for(day, category)):
                yield day
        yield from days
        yield from in_turn(situation, self._starters, category)

    def _instead(self, category: str) -> Day | None:
        days = self._candidates(self._in_turn(category), category)
        possible = (day for day in days if _workout_from(self.situation, day, category))
        return next((day for day in possible if not _is_of_a_programme(day)), None)

    def _in_turn(self, category: str) -> list[Day]:
        """The lifter's days and, while those are few, the starter days that go with them."""
        situation, own = self.situation, [day for day in self.days if day.outline.strength_slots]
        if self.hold:
            # A starter is meant to be fitted to any gym.
            names = {day.name for each in self.starters for day in each}
            own = [day for day in own if day.name in names or not lacking(situation, day)]
            own = [day for day in own if not _is_of_a_programme(day)]
        if is_on_a_starter(own, situation.lifts):
            return in_turn(situation, [*own, *companions(own, self.starters)], category)
        days = in_turn(situation, own, category)
        if own[1:]:
            return days
        others = in_turn(situation, companions(own, self.starters), category)
        return [*others, *days] if is_a_repeat(situation, own[0]) else [*days, *others]

    def _plan(
        self, day: Day, adapted: Adapted, basis: Basis, wanted: PlanRequest, days: Sequence[Day]
    ) -> Plan:
        situation, session = self.situation, day.outline.session
        picks = list(adapted.picks) if session else with_fewer_sets(situation, adapted.picks)
        dropped, shortfall, is_fixed = list[Pick](), None, day.is_routine or bool(session)
        if wanted.minutes is not None and (wanted.is_to_fill or not session):
            most_sets = max(1, int(wanted.minutes / self.pace))
            if wanted.is_to_fill and picks and not (is_fixed or situation.is_easy):
                picks = fill(situation, picks, most_sets, wanted.category)
            last_time = lifts_of(day.done[0]) if day.done else [p.slot.lift for p in picks]
            picks, dropped = trim(situation, picks, most_sets, last_time)
            enough = min(most_sets, FULL_FROM * wanted.minutes / self.pace)
            if wanted.is_to_fill and sets_in(picks) < enough:
                shortfall = Shortfall.ROUTINE if is_fixed else Shortfall.ENOUGH
                shortfall = Shortfall.EASY if situation.is_easy else shortfall
        name, key = day.name, day.key
        if picks and day not in self.days and wanted.category:
            name, key = name_by_content([pick.slot for pick in picks]), ""
            basis = Basis(Because.FOCUS, day.name, CATEGORIES[wanted.category].lower())
        empty = None if adapted.picks else emptied(situation, day)
        basis = empty or basis
        late = (f"{p.slot.lift.name} is left out to fit {wanted.minutes} minutes" for p in dropped)
        others = [each for each in days if each.key != day.key]
        if not (others or session):
            starters = [each for each in self._starters if each.key != day.key]
            others = in_turn(situation, starters, wanted.category)
        return Plan(
            name=name,
            basis=f"{basis}. {shortfall.value}" if shortfall else str(basis),
            picks=tuple(map(self._explained, picks)),
            extras=extras_for(situation, picks, wanted.category) if wanted.offers_extras else (),
            left_out=(*adapted.left_out, *late),
            routine_id=day.outline.routine_id,
            done_for_today=situation.done_for_today,
            day=key,
            others=self._others(others),
            minutes_per_set=self.pace,
            session=session,
            instead=self._instead(wanted.category) if empty else None,
        )

    def _explained(self, pick: Pick) -> Pick:
        """An exercise that was kept is there for how fresh its muscles are."""
        lift, percents = pick.slot.lift, self.situation.recovery.percents
        reason = assess(lift, percents).explanation if lift.primaries else "Part of this workout"
        return replace(pick, reason=reason) if pick.is_kept else pick

    def _rest(self, basis: Basis, days: Sequence[Day]) -> Plan:
        done = self.situation.done_for_today
        return Plan("Rest", str(basis), (), done_for_today=done, others=self._others(days))

    def _others(self, days: Sequence[Day]) -> tuple[OtherDay, ...]:
        others = []
        for day in [each for each in days if each.outline.strength_slots][:MOST_OTHER_DAYS]:
            slots = day.outline.strength_slots
            objected = sum(bool(self.situation.objection(slot.lift)) for slot in slots)
            limit = least_ready(slots, self.situation.recovery)
            is_held = bool(self.hold) and day is self.programme_day
            first = day.outline.slots[0].lift if is_held else _first_lift(self.situation, day)
            others.append(OtherDay(day, first, limit, 2 * objected > len(slots), is_held))
        return tuple(others)


def _first_lift(situation: Situation, day: Day) -> Lift:
    slots = day.outline.slots
    is_replaced = situation.rules_out(slots[0].lift)
    picks = adapt(situation, slots, keeps_tired=True).picks if is_replaced else ()
    return picks[0].slot.lift if picks else slots[0].lift


def _is_of_a_programme(day: Day) -> bool:
    """It was found among a programme's sessions, so it is no alternative to them."""
    return bool(day.done and day.done[0].programme_id) and not day.is_routine


def _adapted(situation: Situation, day: Day, category: str, keeps_tired: bool = False) -> Adapted:
    """Under a focus it keeps only that category. A routine names the rows that this leaves out."""
    slots = slots_for(day, category) if category else day.outline.slots
    adapted = adapt(situation, slots, keeps_tired)
    others = (slot for slot in day.outline.slots if slot not in slots and day.is_routine)
    left_out = (Obstacle(Why.OTHER_FOCUS, slot.lift).left_out for slot in others)
    return replace(adapted, left_out=(*adapted.left_out, *left_out))


def _workout_from(situation: Situation, day: Day, category: str) -> Adapted | None:
    """None if most of it has to wait, its main muscle is out, or too little is left."""
    slots = slots_for(day, category)
    waiting = (situation.objection(s.lift) or tiredness(situation, s.lift) for s in slots)
    if not slots or 2 * sum(map(bool, waiting)) > len(slots):
        return None
    adapted = _adapted(situation, day, category)
    trained = {muscle for pick in adapted.picks for muscle in pick.slot.lift.primaries}
    if not adapted.picks or (main_muscles(slots) - trained and not category):
        return None
    is_on_purpose = day.is_routine or len(day.done) > 1
    if is_on_purpose and not (category or adapted.left_out):
        return adapted  # however short it is
    exercises = EXERCISES_OF_A_CATEGORY if category else FEWEST_EXERCISES
    categories = {pick.slot.lift.category for pick in adapted.picks}
    picks = rounded_out(situation, adapted.picks, categories, exercises)
    # Without equipment, a category may have only two movements.
    fewest = FEWEST_EXERCISES - bool(category)
    return replace(adapted, picks=tuple(picks)) if len(picks) >= fewest else None


def _rest_until(situation: Situation, days: Sequence[Day], category: str) -> datetime | None:
    """The first hour at which one of the days makes a workout."""

    def has_workout(hours: int) -> bool:
        later = situation.after(hours)
        return any(_workout_from(later, day, category) for day in days)

    span = range(WINDOW_HOURS + 2)
    if not has_workout(span[-1]):
        return None
    return situation.recovery.at + bisect_left(span, True, key=has_workout) * HOUR
