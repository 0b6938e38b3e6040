"""Easy weeks, and the remedies for a stalled lift."""

from datetime import timedelta

from django.utils import timezone

from tests.sequences.lifter import action
from tests.support.factories import log_workout

STUCK = "front-squat"  # no other action sets a best in it on purpose


@action
def take_or_end_an_easy_week(lifter):
    page = lifter.open("/progress/")
    for button in page.buttons("Take an easy week|End now"):
        is_taken = button.label.startswith("Take")
        assert bool(page.press(button).buttons("End now")) == is_taken
        lifter.saw("easy week taken or ended")


@action
def remedy_a_stall(lifter):
    for week in range(1, 8):
        started_at = timezone.now() - timedelta(weeks=week)
        log_workout(lifter.athlete, {STUCK: [(60, 5)] * 3}, started_at=started_at)
    page = lifter.open(f"/exercises/{STUCK}/stall/")
    if buttons := page.buttons(name="remedy"):
        page = page.press(lifter.choose(buttons))
        assert not page.buttons(name="remedy")
        lifter.saw("stall remedied")
        if undo := lifter.choose([None, *page.buttons("Undo")]):
            assert len(page.press(undo).buttons(name="remedy")) == len(buttons)
