"""Builds a week of routines from the lifter's answers. Pure and repeatable."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from recommendations.opportunity import assess
from recommendations.plan.pace import minutes_per_set
from recommendations.situation import Situation
from recommendations.week.allot import MOST_IN_A_SESSION, Allotment, Row
from recommendations.week.arrange import arranged, merit
from recommendations.week.days import Choices, DayKind, lettered, split_for
from recommendations.week.forecast import even_gaps, forecast
from recommendations.week.movements import MOVEMENTS, can_be_loaded, equally_good
from recommendations.week.shortfalls import Shortfall, shortfalls
from training.library.lift import Lift
from training.log.history.weekly_sets import planned_sets
from training.log.outline import Outline, Slot, usual_reps
from training.log.week_answers import STRENGTH, Answers

HEAVY_REPS, HEAVY_IN_HAND_REPS = (3, 5), (5, 8)
BARBELL_REPS, PULL_UP_REPS, UNLOADED_REPS = (6, 10), (5, 10), (8, 15)
HEAVY_FAMILIES = ("squat", "bench-press", "deadlift", "overhead-press")
WORTH_A_SWAP = 5  # points of merit


@dataclass(frozen=True)
class BuiltWeek:
    days: tuple[Outline, ...]  # in the order of the rotation
    shortfalls: tuple[Shortfall, ...]


def build_week(situation: Situation, answers: Answers, kept: Collection[Lift] = ()) -> BuiltWeek:
    """`kept` are the lifts that the lifter has settled on, which come before those of their log."""
    choices = {
        name: equally_good(situation, movement, kept, answers.left_out)
        for name, movement in MOVEMENTS.items()
        if movement.muscle not in answers.left_out
    }
    split = split_for(answers, choices)
    rows = [row for day, kind in enumerate(split) for row in _rows(day, kind, choices)]
    most_sets = int(answers.minutes / minutes_per_set(situation.training_days))
    Allotment(answers, most_sets, rows).share_out()
    days = [
        Outline(kind.name, slots, in_rotation=True)
        for day, kind in enumerate(split)
        if (slots := _slots([row for row in rows if row.day == day and row.sets], answers))
    ]
    if days:
        days = _sparing(situation, arranged(situation, days), answers, choices)
    names = lettered([day.name for day in days])
    days = [replace(day, name=name) for day, name in zip(days, names, strict=True)]
    trainable = {muscle for row in rows for muscle in row.lift.set_shares}
    return BuiltWeek(tuple(days), tuple(shortfalls(situation, answers, days, trainable)))


def _rows(day: int, kind: DayKind, choices: Choices) -> list[Row]:
    """In the order of a session: its main movements, and then the others."""
    more = (name for name in MOVEMENTS if name in kind.movements and name not in kind.main)
    rows: dict[Lift, Row] = {}
    for name in (*kind.main, *more):
        if lift := _unused(choices.get(name, ()), rows, name in kind.main):
            rows[lift] = Row(day, lift, MOVEMENTS[name].muscle, name in kind.main)
    return list(rows.values())


def _unused(lifts: Sequence[Lift], taken: Mapping[Lift, Row], is_main: bool) -> Lift | None:
    """A main movement takes the next best if the day has its lift already. Another is dropped."""
    return next((lift for lift in (lifts if is_main else lifts[:1]) if lift not in taken), None)


def _slots(rows: Sequence[Row], answers: Answers) -> tuple[Slot, ...]:
    rows = sorted(rows, key=lambda row: (not row.lift.compound, not can_be_loaded(row.lift)))
    return tuple(Slot(row.lift, row.sets, *_reps(row.lift, row.is_main, answers)) for row in rows)


def _reps(lift: Lift, is_main: bool, answers: Answers) -> tuple[int, int]:
    is_heavy = answers.goal == STRENGTH and is_main and lift.family in HEAVY_FAMILIES
    if lift.is_on_barbell and lift.compound:
        return HEAVY_REPS if is_heavy else BARBELL_REPS
    if lift.needs_weight:
        return HEAVY_IN_HAND_REPS if is_heavy else usual_reps(lift)
    if can_be_loaded(lift):
        return PULL_UP_REPS
    return UNLOADED_REPS if lift.compound and lift.category != "legs" else usual_reps(lift)


def _sparing(
    situation: Situation, days: Sequence[Outline], answers: Answers, choices: Choices
) -> list[Outline]:
    """Where a lift would meet a tired helper, an equally good one that does not takes its place."""
    days = list(days)
    for number, session in enumerate(forecast(situation, days, even_gaps(len(days)))):
        for place, each in enumerate(session.slots):
            day, met = days[number], each.item.recovery
            taken = {slot.lift for slot in day.slots}
            others = [other for other in _peers(each.slot.lift, choices) if other not in taken]
            best = max(others, key=lambda other: merit(assess(other, met)), default=None)
            is_heavy = each.slot.reps in (HEAVY_REPS, HEAVY_IN_HAND_REPS)
            if best and not is_heavy and merit(assess(best, met)) > merit(each.item) + WORTH_A_SWAP:
                slot = Slot(best, each.slot.sets, *_reps(best, False, answers))
                day = replace(day, slots=(*day.slots[:place], slot, *day.slots[place + 1 :]))
                changed = [*days[:number], day, *days[number + 1 :]]
                days = changed if _keeps_the_sets(days, changed, answers) else days
    return days


def _peers(lift: Lift, choices: Choices) -> Iterator[Lift]:
    for lifts in choices.values():
        if lift in lifts:
            alike = (other for other in lifts if other.family == lift.family)
            yield from (other for other in alike if set(other.primaries) == set(lift.primaries))


def _keeps_the_sets(before: Sequence[Outline], after: Sequence[Outline], answers: Answers) -> bool:
    old, new = (planned_sets(s for day in days for s in day.slots) for days in (before, after))
    most_in_a_day = max(max(planned_sets(day.slots).values()) for day in after)
    return most_in_a_day <= MOST_IN_A_SESSION and all(
        min(old[muscle], floor) <= new[muscle] <= max(old[muscle], top)
        for muscle, (floor, top) in answers.targets.items()
    )
