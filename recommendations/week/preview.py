"""A built week before it is saved, with the lifter's swaps and those still on offer. Pure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from recommendations.plan.pace import minutes_per_set
from recommendations.situation import Situation
from recommendations.swaps import alternatives, familiarity
from recommendations.week.builder import BuiltWeek
from recommendations.week.movements import can_be_loaded, is_a_staple
from recommendations.week.shortfalls import Lack, shortfalls
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.outline import Outline, Slot, usual_reps
from training.log.week_answers import Answers

MOST_OFFERED = 6


@dataclass(frozen=True)
class PreviewRow:
    slot: Slot
    offers: dict[str, Lift]  # by the text that `with_swaps` takes


@dataclass(frozen=True)
class PreviewDay:
    name: str
    minutes: int
    rows: tuple[PreviewRow, ...]


def with_swaps(
    situation: Situation, answers: Answers, week: BuiltWeek, swaps: Iterable[str]
) -> BuiltWeek:
    """Makes each swap in turn. One that is not on offer changes nothing."""
    days = week.days
    for swap in swaps:
        days = tuple(
            _swapped(situation, answers, day, swap, built)
            for day, built in zip(days, week.days, strict=True)
        )
    if days == week.days:
        return week
    untrained = {each.name for each in week.shortfalls if each.lack is Lack.NO_EXERCISE}
    trainable = [muscle for muscle, name in MUSCLES.items() if name not in untrained]
    return BuiltWeek(days, tuple(shortfalls(situation, answers, days, trainable)))


def preview_days(situation: Situation, answers: Answers, week: BuiltWeek) -> Iterator[PreviewDay]:
    pace = minutes_per_set(situation.training_days)
    for day in week.days:
        rows = tuple(PreviewRow(s, _offers(situation, answers, day, s)) for s in day.slots)
        yield PreviewDay(day.name, round(pace * sum(slot.sets for slot in day.slots)), rows)


def fingerprint(week: BuiltWeek) -> str:
    """Tells whether the week that is being saved is the one that was shown."""
    days = [(day.name, [(s.lift.slug, s.sets, s.reps) for s in day.slots]) for day in week.days]
    return sha256(repr(days).encode()).hexdigest()


def _swapped(
    situation: Situation, answers: Answers, day: Outline, swap: str, built: Outline
) -> Outline:
    for place, slot in enumerate(day.slots):
        if swap.startswith(_row_name(day, slot)) and (
            lift := _offers(situation, answers, day, slot).get(swap)
        ):
            slots = (
                *day.slots[:place],
                _slot_for(lift, built.slots[place]),
                *day.slots[place + 1 :],
            )
            return replace(day, slots=slots)
    return day


def _slot_for(lift: Lift, old: Slot) -> Slot:
    """The reps stay where the new lift is of the same kind, so that a heavy day stays heavy."""
    is_alike = lift == old.lift or all(
        each.needs_weight and each.compound for each in (lift, old.lift)
    )
    low, high = old.reps if is_alike and old.reps else usual_reps(lift)
    return replace(old, lift=lift, rep_min=low, rep_max=high)


def _row_name(day: Outline, slot: Slot) -> str:
    return f"{day.name}:{slot.key}:"


def _offers(situation: Situation, answers: Answers, day: Outline, slot: Slot) -> dict[str, Lift]:
    """The lift that the builder chose comes first, so that a swap can be taken back."""
    taken, chosen = [each.lift for each in day.slots], situation.by_slug[slot.key]
    others = [
        lift
        for lift in alternatives(situation, chosen, taken)
        if lift.loading != "timed" and lift.main_muscle not in answers.left_out
        if lift.is_own or situation.usage[lift.slug] or is_a_staple(lift)
    ]
    others.sort(
        key=lambda lift: (
            lift.compound != chosen.compound,
            not situation.knows(lift),
            not can_be_loaded(lift),
            lift.family != chosen.family,
            familiarity(situation, lift),
        )
    )
    offered = others if chosen in taken else [chosen, *others]
    return {_row_name(day, slot) + lift.slug: lift for lift in offered[:MOST_OFFERED]}
