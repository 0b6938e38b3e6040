"""A plan as the JSON of the command."""

from typing import Any

from recommendations.coach.report import next_load, targets
from recommendations.opportunity import assess
from recommendations.plan.build import Plan
from recommendations.plan.preview import Preview
from recommendations.report import describe


def plan_report(plan: Plan, preview: Preview) -> dict[str, Any]:
    return {
        "name": plan.name,
        "basis": plan.basis,
        "done_for_today": plan.done_for_today,
        "rest_until": plan.rest_until.isoformat() if plan.rest_until else None,
        "exercises": [
            describe(assess(line.checked.slot.lift, line.situation.recovery.percents))
            | {
                "sets": line.checked.slot.sets,
                "reason": line.reason,
                "next_load": next_load(line.advice),
                "unit": line.advice.unit,
                "targets": targets(line.advice),
                "estimated": line.is_estimated,
            }
            for line in preview.lines
        ],
        "extras": [
            {"name": pick.slot.lift.name, "sets": pick.slot.sets, "reason": pick.reason}
            for pick in plan.extras
        ],
        "forecast": preview.forecast,
    }
