"""A plan as the JSON of the command and the API."""

from typing import Any, NamedTuple

from recommendations.api.exercise_report import describe
from recommendations.coach.report import next_load, targets
from recommendations.opportunity import assess
from recommendations.plan.build import OtherDay, Plan
from recommendations.plan.preview import Preview


class Answer(NamedTuple):
    plan: Plan
    preview: Preview
    others: list[Plan]  # one for each of `plan.others`


def plan_report(answer: Answer) -> dict[str, Any]:
    plan, preview, others = answer
    items = [
        assess(each.checked.slot.lift, each.situation.recovery.percents) for each in preview.lines
    ]
    return {
        "name": plan.name,
        "basis": plan.basis,
        "minutes": plan.minutes,
        "done_for_today": plan.done_for_today,
        "rest_until": plan.rest_until.isoformat() if plan.rest_until else None,
        "exercises": [
            describe(item)
            | {
                "sets": line.checked.slot.sets,
                "reason": item.explanation if line.pick.is_kept else line.pick.reason,
                "next_load": next_load(line.advice),
                "unit": line.advice.unit,
                "targets": targets(line.advice),
                "estimated": line.is_estimated,
            }
            for line, item in zip(preview.lines, items, strict=True)
        ],
        "extras": [
            {"name": pick.slot.lift.name, "sets": pick.slot.sets, "reason": pick.reason}
            for pick in plan.extras
        ],
        "forecast": preview.forecast,
        "alternatives": [
            _alternative(built, other)
            for built, other in zip(others, plan.others, strict=True)
            if built.picks
        ],
    }


def _alternative(plan: Plan, other: OtherDay) -> dict[str, Any]:
    return {
        "name": plan.name,
        "minutes": plan.minutes,
        "status": other.least_ready.status,
        "recovery_pct": other.least_ready.recovery_pct,
        "exercises": [
            {"name": pick.slot.lift.name, "slug": pick.slot.lift.slug, "sets": pick.slot.sets}
            for pick in plan.picks
        ],
    }
