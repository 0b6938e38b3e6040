"""Recommendations as the JSON of the commands and the API."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from recommendations.opportunity import Recommendation, assess
from recommendations.plan import Plan
from recommendations.session import Session


def describe(item: Recommendation) -> dict[str, Any]:
    return {
        "name": item.lift.name,
        "slug": item.lift.slug,
        "category": item.lift.category,
        "family": item.lift.family,
        "engagement": item.lift.engaged,
        "score": item.score,
        "status": item.status,
        "explanation": item.explanation,
        "warnings": item.warnings,
        "risk": item.risk,
        "risk_level": item.risk_level.name,
    }


def recommendations_report(ranked: Iterable[Recommendation]) -> dict[str, Any]:
    return {"recommendations": [describe(item) for item in ranked]}


def plan_report(plan: Plan, session: Session) -> dict[str, Any]:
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
                "next_load": asdict(line.load) if line.load else None,
                "estimated": line.is_estimated,
            }
            for line in session.lines
        ],
        "extras": [
            {"name": pick.slot.lift.name, "sets": pick.slot.sets, "reason": pick.reason}
            for pick in plan.extras
        ],
        "forecast": session.forecast,
    }
