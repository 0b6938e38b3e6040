"""Recovery as the JSON of the command and the API."""

from typing import Any

from recovery.algorithm import Correction, Exertion, Recovery


def recovery_report(recovery: Recovery) -> dict[str, Any]:
    return {
        "muscles": {
            slug: {
                "recovery_pct": muscle.recovery_pct,
                "status": muscle.status,
                "top_contributors": [
                    {
                        "exercise": cause.exercise,
                        "date": cause.date.isoformat(),
                        "volume": round(cause.volume, 1),
                        "fatigue_pct": round(cause.fatigue_pct, 1),
                    }
                    for cause in muscle.top_contributors
                ],
                **_feeling(muscle.correction),
                **_activities(muscle.exertions),
            }
            for slug, muscle in recovery.muscles.items()
        },
        "unmapped_exercises": list(recovery.unmapped),
        "needs_review_count": len(recovery.unmapped),
    }


def _feeling(correction: Correction | None) -> dict[str, Any]:
    if correction is None:
        return {}
    return {"feeling": {"level": correction.feeling.level, "at": correction.feeling.at.isoformat()}}


def _activities(exertions: tuple[Exertion, ...]) -> dict[str, Any]:
    described = [
        {
            "activity": each.activity.sport,
            "minutes": each.activity.minutes,
            "effort": each.activity.effort,
            "date": each.activity.date.isoformat(),
            "fatigue_pct": round(each.fatigue_pct, 1),
        }
        for each in exertions
    ]
    return {"activities": described} if described else {}
