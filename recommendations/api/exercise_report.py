"""Recommendations as the JSON of the commands and the API."""

from collections.abc import Iterable
from typing import Any

from recommendations.opportunity import Recommendation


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
