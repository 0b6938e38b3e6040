"""Carries out a finding's mend, and takes it back. A receipt keeps what Undo needs."""

from datetime import datetime
from uuid import UUID

from django.db.models import F

from recommendations.plan.save_day import save_day
from recommendations.programme.state import save_edit
from recommendations.state import read_situation
from recommendations.week.ahead import WeekAhead
from recommendations.week.findings import Finding, TooFewSets, exchanged, findings
from recommendations.week.state import read_week
from recommendations.week.store import restart_rotation
from training.athletes.models import Athlete
from training.log.edit_undo import edit_to_undo, undo_edit, undoable
from training.log.lock import writing_log
from training.log.models import Routine
from training.log.order import next_position, store_order
from training.log.outline import SessionOf, Slot, prescription_of
from training.log.programmes.editing import add_lift, change_sets, source_of, text_from
from training.log.programmes.text_file import read_definition
from training.log.receipts import Answer


def mend_week(athlete: Athlete, key: str) -> UUID | None:
    """Returns the id of its receipt, or None if the week no longer has that finding."""
    with writing_log(athlete):
        week = read_week(athlete, read_situation(athlete))
        if not (finding := next((each for each in findings(week) if each.key == key), None)):
            return None
        with undoable(athlete, mend=finding.mend, order=[]) as receipt:
            if isinstance(finding, TooFewSets) and finding.day.session:
                _add_to_programme(athlete, finding.day.session, finding.slot)
            else:
                receipt.answer |= _mend_routines(athlete, week, finding)
        return receipt.change


def _add_to_programme(athlete: Athlete, session: SessionOf, slot: Slot) -> None:
    """To that day in every week of the cycle."""
    programme = athlete.programmes.get(pk=session.programme_id)
    source, days = source_of(programme.text), read_definition(programme.text).days
    name = next(day.name for day in days if day.id == session.day)
    known = set(source["lifts"])
    for place, day in enumerate(days):
        if day.name == name:
            add_lift(source, place, slot.lift.slug, is_timed=False)
            item = source["days"][place]["lifts"][-1]
            item["judged"] = item["lift"] not in known
            change_sets(source, item, prescription_of(slot.sets, slot.reps, ()))
    save_edit(programme, text_from(source))


def _mend_routines(athlete: Athlete, week: WeekAhead, finding: Finding) -> Answer:
    order = list(athlete.routines.values_list("pk", flat=True))
    ids = {
        day.key: day.outline.routine_id or save_day(athlete, week.situation, day).pk
        for day in week.own_days
    }
    saved = [pk for pk in ids.values() if pk not in order]
    receipt: Answer = {"order": order}
    if isinstance(finding, TooFewSets):
        _add_to_routine(athlete.routines.get(pk=ids[finding.day.key]), finding)
    else:
        _reorder(athlete, exchanged(order + saved, ids[finding.one.key], ids[finding.other.key]))
    if was_next := ids.get(week.first.outline.key):
        receipt |= _keep_next(athlete, was_next)
    return receipt


def _add_to_routine(routine: Routine, finding: TooFewSets) -> None:
    slot, items = finding.slot, routine.items
    if finding.is_more:
        item = items.filter(exercise=slot.lift.id)[0]
        items.filter(pk=item.pk).update(sets=F("sets") + slot.sets)
        return
    items.create(
        exercise_id=slot.lift.id,
        position=next_position(items),
        sets=slot.sets,
        rep_min=slot.rep_min,
        rep_max=slot.rep_max,
    )


def _keep_next(athlete: Athlete, routine_id: int) -> Answer:
    """Where the mend has made another day next, the rotation begins again at this one."""
    if read_week(athlete, read_situation(athlete)).first.outline.routine_id == routine_id:
        return {}
    order, before = list(athlete.routines.values_list("pk", flat=True)), athlete.rotation_after
    _reorder(athlete, order[order.index(routine_id) :])
    restart_rotation(athlete)
    return {"restarted": {"before": before and before.isoformat()}}


def receipt_of(athlete: Athlete, change: str) -> Answer | None:
    """That of a mend which can still be undone."""
    receipt = edit_to_undo(athlete, change)
    return receipt.answer if receipt and "mend" in receipt.answer else None


def undo_mend(athlete: Athlete, change: str) -> None:
    with writing_log(athlete):
        if not (receipt := edit_to_undo(athlete, change)):
            return
        undo_edit(receipt)
        if restarted := receipt.answer.get("restarted"):
            before = restarted["before"]
            athlete.rotation_after = before and datetime.fromisoformat(before)
            athlete.save(update_fields=["rotation_after"])
        _reorder(athlete, receipt.answer.get("order", []))


def _reorder(athlete: Athlete, ids: list[int]) -> None:
    """Routines that are not named follow, in the order that they have."""
    places = {pk: place for place, pk in enumerate(ids)}
    store_order(sorted(athlete.routines.all(), key=lambda each: places.get(each.pk, len(ids))))
