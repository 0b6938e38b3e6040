"""Carries out a finding's mend, and takes it back. A receipt keeps what Undo needs."""

from datetime import datetime
from uuid import UUID, uuid4

from django.db.models import F

from recommendations.plan.save_day import save_day
from recommendations.programme.state import save_edit
from recommendations.state import read_situation
from recommendations.week.ahead import WeekAhead
from recommendations.week.findings import Finding, TooFewSets, exchanged, findings
from recommendations.week.state import read_week
from recommendations.week.store import restart_rotation
from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import Routine, RoutineItem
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
        receipt: Answer = {"mend": finding.mend, "saved": [], "item": None, "order": []}
        if isinstance(finding, TooFewSets) and finding.day.session:
            receipt |= _add_to_programme(athlete, finding.day.session, finding.slot)
        else:
            receipt |= _mend_routines(athlete, week, finding)
        change: UUID = athlete.receipts.create(change=uuid4(), answer=receipt).change
        return change


def _add_to_programme(athlete: Athlete, session: SessionOf, slot: Slot) -> Answer:
    """To that day in every week of the cycle."""
    programme = athlete.programmes.get(pk=session.programme_id)
    before, source = programme.text, source_of(programme.text)
    days = read_definition(before).days
    name = next(day.name for day in days if day.id == session.day)
    known = set(source["lifts"])
    for place, day in enumerate(days):
        if day.name == name:
            add_lift(source, place, slot.lift.slug, is_timed=False)
            item = source["days"][place]["lifts"][-1]
            item["judged"] = item["lift"] not in known
            change_sets(source, item, prescription_of(slot.sets, slot.reps, ()))
    save_edit(programme, text_from(source))
    programme.refresh_from_db()
    return {"programme": {"id": programme.pk, "before": before, "after": programme.text}}


def _mend_routines(athlete: Athlete, week: WeekAhead, finding: Finding) -> Answer:
    order = list(athlete.routines.values_list("pk", flat=True))
    ids = {
        day.key: day.outline.routine_id or save_day(athlete, week.situation, day).pk
        for day in week.own_days
    }
    saved = [pk for pk in ids.values() if pk not in order]
    receipt: Answer = {"saved": saved, "order": order}
    if isinstance(finding, TooFewSets):
        receipt |= _add_to_routine(athlete.routines.get(pk=ids[finding.day.key]), finding)
    else:
        _reorder(athlete, exchanged(order + saved, ids[finding.one.key], ids[finding.other.key]))
    if was_next := ids.get(week.first.outline.key):
        receipt |= _keep_next(athlete, was_next)
    return receipt


def _add_to_routine(routine: Routine, finding: TooFewSets) -> Answer:
    slot, items = finding.slot, routine.items
    if finding.is_more:
        item = items.filter(exercise=slot.lift.id)[0]
        items.filter(pk=item.pk).update(sets=F("sets") + slot.sets)
        return {"grown": {"id": item.pk, "before": item.sets}}
    item = items.create(
        exercise_id=slot.lift.id,
        position=next_position(items),
        sets=slot.sets,
        rep_min=slot.rep_min,
        rep_max=slot.rep_max,
    )
    return {"item": item.pk}


def _keep_next(athlete: Athlete, routine_id: int) -> Answer:
    """Where the mend has made another day next, the rotation begins again at this one."""
    if read_week(athlete, read_situation(athlete)).first.outline.routine_id == routine_id:
        return {}
    order, before = list(athlete.routines.values_list("pk", flat=True)), athlete.rotation_after
    _reorder(athlete, order[order.index(routine_id) :])
    restart_rotation(athlete)
    return {"restarted": {"before": before and before.isoformat()}}


def receipt_of(athlete: Athlete, change: str) -> Answer | None:
    """That of a mend which can still be undone. A later edit of a programme is not put at risk."""
    try:
        receipt = athlete.receipts.filter(change=UUID(change), answer__has_key="mend").first()
    except ValueError:
        return None
    edit = receipt.answer.get("programme") if receipt else None
    if edit and not athlete.programmes.filter(pk=edit["id"], text=edit["after"]).exists():
        return None
    return receipt.answer if receipt else None


def undo_mend(athlete: Athlete, change: str) -> None:
    with writing_log(athlete):
        if not (receipt := receipt_of(athlete, change)):
            return
        items = RoutineItem.objects.filter(routine__athlete=athlete)
        items.filter(pk=receipt["item"]).delete()
        if grown := receipt.get("grown"):
            items.filter(pk=grown["id"], lines="").update(sets=grown["before"])
        if edit := receipt.get("programme"):
            save_edit(athlete.programmes.get(pk=edit["id"]), edit["before"])
        if restarted := receipt.get("restarted"):
            before = restarted["before"]
            athlete.rotation_after = before and datetime.fromisoformat(before)
            athlete.save(update_fields=["rotation_after"])
        athlete.routines.filter(pk__in=receipt["saved"]).delete()
        _reorder(athlete, receipt["order"])
        athlete.receipts.filter(change=UUID(change)).delete()


def _reorder(athlete: Athlete, ids: list[int]) -> None:
    """Routines that are not named follow, in the order that they have."""
    places = {pk: place for place, pk in enumerate(ids)}
    store_order(sorted(athlete.routines.all(), key=lambda each: places.get(each.pk, len(ids))))
