"""The week ahead as the JSON of the command and the API."""

from typing import Any

from recommendations.api.exercise_report import describe
from recommendations.api.targets_report import targets
from recommendations.opportunity import assess
from recommendations.week.ahead import ComingSession, WeekAhead
from recommendations.week.findings import findings


def week_report(week: WeekAhead) -> dict[str, Any]:
    return {
        "days": [_day(session) for session in week.sessions],
        "muscles": {
            each.muscle: {"done": each.done, "planned": each.planned, "target": list(each.target)}
            for each in week.muscles
        },
        "findings": [{"problem": each.problem, "mend": each.mend} for each in findings(week)],
    }


def _day(session: ComingSession) -> dict[str, Any]:
    outline = session.workout.outline
    return {
        "name": outline.name,
        "day": outline.key or None,
        "minutes": session.minutes,
        "recovery": session.recovery,
        "exercises": [
            describe(assess(each.slot.lift, session.recovery))
            | {
                "sets": each.slot.sets,
                "prescription": each.prescription or None,
                "unit": each.advice.unit,
                "targets": targets(each.advice),
            }
            for each in session.workout.slots
        ],
    }
