"""A programme's next session as the JSON of the command and the API."""

from typing import Any

from recommendations.api.targets_report import targets
from recommendations.programme.state import read_next_session
from recommendations.state import read_situation
from recommendations.workout.coached import CoachedWorkout, coach_workout
from training.athletes.models import Athlete
from training.log.programmes.store import running_programme

NONE_RUNNING = "No programme is running."


def programme_report(athlete: Athlete) -> tuple[dict[str, Any], CoachedWorkout] | None:
    programme, situation = running_programme(athlete), read_situation(athlete)
    if not (programme and (session := read_next_session(athlete, situation))):
        return None
    workout = coach_workout(situation, session.outline)
    report = {
        "programme": programme.slug or programme.name,
        "name": session.outline.name,
        "week": session.week,
        "day": session.day,
        "exercises": [
            {
                "name": each.slot.lift.name,
                "slug": each.slot.lift.slug,
                "unit": each.advice.unit,
                "reason": str(each.advice.reason),
                "targets": targets(each.advice),
            }
            for each in workout.slots
        ],
    }
    return report, workout
