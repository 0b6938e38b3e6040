"""A programme's next session as the JSON of the command and the API."""

from typing import Any

from recommendations.coach import Advice, Task, advise
from recommendations.coach.report import targets
from recommendations.programme.state import with_session
from recommendations.state import situation_of
from recovery.state import read_state
from training.athletes.models import Athlete
from training.log.outline import Slot
from training.log.programmes.store import running_programme

NONE_RUNNING = "No programme is running."

Rows = list[tuple[Slot, Advice]]


def programme_report(athlete: Athlete) -> tuple[dict[str, Any], Rows] | None:
    programme = running_programme(athlete)
    situation, session = with_session(athlete, situation_of(athlete, read_state(athlete)))
    if not (programme and session):
        return None
    name = session.outline.name
    rows = [
        (slot, advise(situation.coach, Task.of_slot(slot, name))) for slot in session.outline.slots
    ]
    report = {
        "programme": programme.slug or programme.name,
        "name": name,
        "week": session.week,
        "day": session.day,
        "exercises": [
            {
                "name": slot.lift.name,
                "slug": slot.lift.slug,
                "unit": advice.unit,
                "reason": str(advice.reason),
                "targets": targets(advice),
            }
            for slot, advice in rows
        ],
    }
    return report, rows
