"""Advice as the JSON of the commands and the API. Weights are as the lifter would enter them."""

from typing import Any

from recommendations.coach.advice import Advice


def advice_report(advice: Advice) -> dict[str, Any]:
    choices = [
        {"weight": advice.scale.entered(choice.weight), "reps": list(choice.work)}
        for choice in advice.choices()
    ]
    return {
        "unit": advice.unit,
        "reason": str(advice.reason),
        "sets": targets(advice),
        "choices": choices,
    }


def targets(advice: Advice) -> list[dict[str, Any]]:
    scale = advice.scale
    return [
        {
            "kind": target.kind,
            "weight": scale.entered(target.weight) or None,
            "reps": None if scale.is_timed else target.work or None,
            "seconds": target.work or None if scale.is_timed else None,
            "amrap": target.is_amrap,
            "rpe": target.rpe,
        }
        for target in advice.sets
    ]


def next_load(advice: Advice) -> dict[str, Any] | None:
    """The top working target."""
    if not (top := advice.top):
        return None
    entered = advice.scale.entered
    return {
        "weight": entered(top.weight),
        "unit": advice.unit,
        "count": top.work,
        "reason": str(advice.reason),
        "is_timed": advice.scale.is_timed,
        "warm_ups": [[entered(each.weight), each.work] for each in advice.warm_ups],
    }
