"""Carries out a finding's mend, and takes it back. A receipt keeps what Undo needs."""

from uuid import UUID, uuid4

from recommendations.plan.save_day import save_day
from recommendations.state import read_situation
from recommendations.week.findings import TooFewSets, exchanged, findings
from recommendations.week.state import read_week
from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import RoutineItem
from training.log.order import next_position, store_order
from training.log.receipts import Answer


def mend_week(athlete: Athlete, key: str) -> UUID | None:
    """Returns the id of its receipt, or None if the week no longer has that finding."""
    with writing_log(athlete):
        week = read_week(athlete, read_situation(athlete))
        if not (finding := next((each for each in findings(week) if each.key == key), None)):
            return None
        order = list(athlete.routines.values_list("pk", flat=True))
        ids = {
            day.key: day.outline.routine_id or save_day(athlete, week.situation, day).pk
            for day in week.own_days
        }
        saved = [pk for pk in ids.values() if pk not in order]
        receipt: Answer = {"mend": finding.mend, "saved": saved, "item": None, "order": []}
        if isinstance(finding, TooFewSets):
            slot, items = finding.slot, athlete.routines.get(pk=ids[finding.day.key]).items
            receipt["item"] = items.create(
                exercise_id=slot.lift.id,
                position=next_position(items),
                sets=slot.sets,
                rep_min=slot.rep_min,
                rep_max=slot.rep_max,
            ).pk
        else:
            receipt["order"] = order
            _reorder(
                athlete, exchanged(order + saved, ids[finding.one.key], ids[finding.other.key])
            )
        change: UUID = athlete.receipts.create(change=uuid4(), answer=receipt).change
        return change


def receipt_of(athlete: Athlete, change: str) -> Answer | None:
    """That of a mend which can still be undone."""
    try:
        receipt = athlete.receipts.filter(change=UUID(change), answer__has_key="mend").first()
    except ValueError:
        return None
    return receipt.answer if receipt else None


def undo_mend(athlete: Athlete, change: str) -> None:
    with writing_log(athlete):
        if not (receipt := receipt_of(athlete, change)):
            return
        RoutineItem.objects.filter(routine__athlete=athlete, pk=receipt["item"]).delete()
        athlete.routines.filter(pk__in=receipt["saved"]).delete()
        _reorder(athlete, receipt["order"])
        athlete.receipts.filter(change=UUID(change)).delete()


def _reorder(athlete: Athlete, ids: list[int]) -> None:
    """Routines that are not named follow, in the order that they have."""
    places = {pk: place for place, pk in enumerate(ids)}
    store_order(sorted(athlete.routines.all(), key=lambda each: places.get(each.pk, len(ids))))
