"""Builds today's workout from one of the lifter's own days. Pure."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from recommendations.obstacles import Obstacle, Why
from recommendations.opportunity import assess
from recommendations.plan.basis import Basis, Because, Shortfall, basis_of, last_done
from recommendations.plan.extras import extras_for, rounded_out
from recommendations.plan.fit_to_time import fill, sets_in, trim
from recommendations.plan.fit_to_today import Adapted, Pick, adapt, tiredness
from recommendations.plan.pace import MINUTES_PER_SET, minutes_per_set
from recommendations.plan.readiness import least_ready, main_muscles
from recommendations.plan.turns import FEWEST_EXERCISES, in_turn, slots_for, starter_days
from recommendations.programme.session import NextSession
from recommendations.situation import Situation
from recovery.algorithm import HOUR, MuscleRecovery
from recovery.fatigue_model import WINDOW_HOURS
from training.library.lift import CATEGORIES
from training.log.outline import Outline, SessionOf
from training.log.split import Day, days_of, name_by_content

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
    least_ready: MuscleRecovery
    is_ruled_out: bool  # most of it is hidden, rested or spared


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

    @property
    def minutes(self) -> int:
        return round(sets_in(self.picks) * self.minutes_per_set)

    @property
    def outline(self) -> Outline:
        slots = tuple(pick.slot for pick in self.picks)
        return Outline(self.name, slots, self.routine_id, session=self.session)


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
        own = [each for each in situation.training_days if not (session and each.programme_id)]
        self.days = days_of(own, routines)
        self.pace = minutes_per_set(situation.training_days)

    def plan(self, wanted: PlanRequest) -> Plan:
        situation = self.situation
        if wanted.minutes is not None and wanted.minutes < MINUTES_PER_SET:
            return self._rest(Basis(Because.TOO_SHORT, count=MINUTES_PER_SET), ())
        own = in_turn(situation, self.days, wanted.category)
        shown = own or self._starters(wanted)
        if self.session and self.session.outline.slots and not wanted.category:
            shown = [programme_day := Day(self.session.outline), *own]
            if wanted.day not in {day.key for day in self.days}:
                basis = Basis(
                    Because.PROGRAMME, detail=str(self.session.day), count=self.session.week
                )
                return self._plan(
                    programme_day,
                    self._despite_fatigue(programme_day, wanted),
                    basis,
                    wanted,
                    shown,
                )
        known = (day for day in (*self.days, *shown) if day.key == wanted.day and day.outline.slots)
        if chosen := next(known, None):
            fitted = _workout_from(situation, chosen, wanted.category) or self._despite_fatigue(
                chosen, wanted
            )
            return self._plan(chosen, fitted, last_done(situation, chosen), wanted, shown)
        for day in self._candidates(own, wanted):
            if adapted := _workout_from(situation, day, wanted.category):
                return self._plan(day, adapted, basis_of(situation, day, own), wanted, shown)
        until = _rest_until(situation, list(self._candidates(own, wanted)), wanted.category)
        rest = self._rest(Basis(Because.ALL_TIRED if until else Because.NOTHING_FITS), shown)
        return replace(rest, rest_until=until)

    def _starters(self, wanted: PlanRequest) -> list[Day]:
        return in_turn(self.situation, starter_days(self.situation), wanted.category)

    def _candidates(self, own: Sequence[Day], wanted: PlanRequest) -> Iterator[Day]:
        yield from own
        yield from self._starters(wanted)

    def _despite_fatigue(self, day: Day, wanted: PlanRequest) -> Adapted:
        """A chosen day, or a programme's, keeps its tired exercises; its check warns of them."""
        return _adapted(self.situation.after(WINDOW_HOURS + 1), day, wanted.category)

    def _plan(
        self, day: Day, adapted: Adapted, basis: Basis, wanted: PlanRequest, days: Sequence[Day]
    ) -> Plan:
        picks, dropped, shortfall = list(adapted.picks), list[Pick](), None
        is_the_routine = day.is_routine and (day in self.days or not wanted.category)
        is_fixed = is_the_routine or bool(day.outline.session)
        if wanted.minutes is not None and (wanted.is_to_fill or not day.outline.session):
            most_sets = max(1, int(wanted.minutes / self.pace))
            if wanted.is_to_fill and picks and not is_fixed:
                picks = fill(self.situation, picks, most_sets, wanted.category)
            picks, dropped = trim(picks, most_sets)
            enough = min(most_sets, FULL_FROM * wanted.minutes / self.pace)
            if wanted.is_to_fill and sets_in(picks) < enough:
                shortfall = Shortfall.ROUTINE if is_fixed else Shortfall.ENOUGH
        name = day.name
        if picks and day not in self.days and wanted.category:
            name = name_by_content([pick.slot for pick in picks])
            basis = Basis(Because.FOCUS, day.name, CATEGORIES[wanted.category].lower())
        late = (f"{p.slot.lift.name} is left out to fit {wanted.minutes} minutes" for p in dropped)
        return Plan(
            name=name,
            basis=f"{basis}. {shortfall.value}" if shortfall else str(basis),
            picks=tuple(map(self._explained, picks)),
            extras=extras_for(self.situation, picks, wanted.category)
            if wanted.offers_extras
            else (),
            left_out=(*adapted.left_out, *late),
            routine_id=day.outline.routine_id if is_the_routine else None,
            done_for_today=self.situation.done_for_today,
            day=day.key,
            others=self._others([each for each in days if each.key != day.key]),
            minutes_per_set=self.pace,
            session=day.outline.session,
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
            others.append(OtherDay(day, limit, 2 * objected > len(slots)))
        return tuple(others)


def _adapted(situation: Situation, day: Day, category: str) -> Adapted:
    """Under a focus it keeps only that category. A routine names the rows that this leaves out."""
    slots = slots_for(day, category) if category else day.outline.slots
    adapted = adapt(situation, slots, category)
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
