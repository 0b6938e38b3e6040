"""Sport outside the gym."""

from recovery.activities import SPORTS
from tests.sequences.lifter import action


@action
def log_activity(lifter):
    typed = {
        "sport": lifter.choose(list(SPORTS)),
        "minutes": lifter.choose(["20", "120"]),
        "effort": lifter.choose(["easy", "hard"]),
        "days_ago": lifter.choose(["0", "1"]),
    }
    assert not lifter.open("/activities/").press("Log activity", typed).is_refusal
