"""Takes back a remedy that has not been trained on yet. A receipt keeps what it changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.models import ChosenRemedies, ProgrammeEvent, Receipt, RoutineItem
from training.log.programmes.store import rebuild, running_programme

ITEM_FIELDS = ("exercise_id", "rep_min", "rep_max", "lines")


@contextmanager
def undoable(athlete: Athlete, lift: Lift, result: str) -> Iterator[None]:
    """Around the taking of a remedy. `result` says what it does, for the page with Undo."""
    before = _as_it_stands(athlete, lift)
    yield
    after = _as_it_stands(athlete, lift)
    answer = {
        "remedy": lift.slug,
        "result": result,
        "start": [before["start"], after["start"]],
        "text": [before["text"], after["text"]],
        "items": [
            [fields, after["items"][pk]]
            for pk, fields in before["items"].items()
            if fields != after["items"][pk]
        ],
        "events": sorted(after["events"] - before["events"]),
    }
    athlete.receipts.filter(answer__remedy=lift.slug).delete()
    athlete.receipts.create(change=uuid4(), answer=answer)


def _as_it_stands(athlete: Athlete, lift: Lift) -> dict[str, Any]:
    items = RoutineItem.objects.filter(routine__athlete=athlete).values("pk", *ITEM_FIELDS)
    chosen = ChosenRemedies.objects.filter(athlete=athlete).first()
    programme = running_programme(athlete)
    return {
        "start": chosen and chosen.fresh_starts.get(lift.slug),
        "items": {item["pk"]: item for item in items},
        "text": programme and programme.text,
        "events": set(programme.events.values_list("pk", flat=True) if programme else ()),
    }


def remedy_to_undo(athlete: Athlete, lift: Lift) -> Receipt | None:
    """Until the lift or its variation is done, or a programme that it rewrote is edited again."""
    if not (receipt := athlete.receipts.filter(answer__remedy=lift.slug).first()):
        return None
    (_, start), (old_text, text) = receipt.answer["start"], receipt.answer["text"]
    *_, variation = start
    now = _as_it_stands(athlete, lift)
    is_done = athlete.workouts.filter(
        started_at__gte=receipt.created_at, entries__exercise__slug__in=(lift.slug, variation)
    ).exists()
    is_overtaken = now["start"] != start or old_text != text != now["text"]
    return None if is_done or is_overtaken else receipt


def undo_remedy(athlete: Athlete, lift: Lift) -> bool:
    """A routine's row that has been edited since stays as it is."""
    with writing_log(athlete):
        if not (receipt := remedy_to_undo(athlete, lift)):
            return False
        answer, chosen = receipt.answer, ChosenRemedies.objects.get(athlete=athlete)
        del chosen.fresh_starts[lift.slug]
        if earlier := answer["start"][0]:
            chosen.fresh_starts[lift.slug] = earlier
        chosen.save(update_fields=["fresh_starts"])
        for before, after in answer["items"]:
            items = RoutineItem.objects.filter(routine__athlete=athlete, **after)
            items.update(**{name: before[name] for name in ITEM_FIELDS})
        programmes = list(athlete.programmes.filter(events__in=answer["events"]).distinct())
        ProgrammeEvent.objects.filter(programme__in=programmes, pk__in=answer["events"]).delete()
        old_text, text = answer["text"]
        for programme in programmes:
            if programme.text == text:
                programme.text = old_text
                programme.save(update_fields=["text"])
        rebuild(programmes)
        receipt.delete()
        return True
