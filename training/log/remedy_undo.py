"""Takes back a remedy that has not been trained on yet."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.edit_undo import can_undo, undo_edit, undoable
from training.log.lock import writing_log
from training.log.models import ChosenRemedies, Receipt


@contextmanager
def undoable_remedy(athlete: Athlete, lift: Lift, result: str) -> Iterator[None]:
    """Around the taking of a remedy. `result` says what it does, for the page with Undo."""
    athlete.receipts.filter(answer__remedy=lift.slug).delete()
    with undoable(athlete, remedy=lift.slug, result=result) as receipt:
        before = _fresh_start(athlete, lift)
        yield
        receipt.answer["start"] = [before, _fresh_start(athlete, lift)]


def _fresh_start(athlete: Athlete, lift: Lift) -> Any:
    chosen = ChosenRemedies.objects.filter(athlete=athlete).first()
    return chosen and chosen.fresh_starts.get(lift.slug)


def remedy_to_undo(athlete: Athlete, lift: Lift) -> Receipt | None:
    """Until the lift or its variation is done, or a programme that it rewrote is edited again."""
    receipts = athlete.receipts.filter(answer__remedy=lift.slug, answer__has_key="edit")
    if not (receipt := receipts.first()):
        return None
    _, start = receipt.answer["start"]
    *_, variation = start
    is_done = athlete.workouts.filter(
        started_at__gte=receipt.created_at, entries__exercise__slug__in=(lift.slug, variation)
    ).exists()
    is_overtaken = _fresh_start(athlete, lift) != start or not can_undo(receipt)
    return None if is_done or is_overtaken else receipt


def undo_remedy(athlete: Athlete, lift: Lift) -> bool:
    with writing_log(athlete):
        if not (receipt := remedy_to_undo(athlete, lift)):
            return False
        chosen = ChosenRemedies.objects.get(athlete=athlete)
        del chosen.fresh_starts[lift.slug]
        if earlier := receipt.answer["start"][0]:
            chosen.fresh_starts[lift.slug] = earlier
        chosen.save(update_fields=["fresh_starts"])
        undo_edit(receipt)
        return True
