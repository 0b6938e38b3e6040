"""The coach's part of a block: its rows, and the chips that each row will offer in its turn."""

from typing import Any

from recommendations.coach import Advice, Choice, Target
from recommendations.coach.next_sets.first_time import FEELINGS
from recommendations.logger.ladder_runs import ladder_runs
from training.common.formatting import plain
from training.common.templatetags.figures import clock

RPES = (6, 7, 8, 8.5, 9, 10)


def coached_rows(
    advice: Advice, sets_left: int, rates_effort: bool, ranks_choices: bool
) -> dict[str, Any]:
    """A doubtful set has taken a row, although the coach does not count it."""
    first_working = len(advice.sets) - len(advice.working)
    places = range(len(advice.sets))[: first_working + sets_left] if sets_left > 0 else ()
    rows = [
        _row(advice, target, advice.choices(place) if ranks_choices else [_around(target)])
        for place, target in zip(places, advice.sets, strict=False)
    ]
    warm_ups = [_row(advice, each, [_around(each)]) for each in advice.warm_ups]
    ladder = advice.scale.ladder
    return {
        "reason": str(advice.reason) if rows else "",
        "targets": rows,
        "warm_ups": rows[:first_working] or warm_ups if rows else [],
        "efforts": _efforts(advice, rates_effort),
        "last_efforts": _efforts(advice, rates_effort) or _feelings(advice),
        "ladder": ladder_runs(advice),
        "bar": ladder.bar,
        "plates": ladder.plates,
    }


def _row(advice: Advice, target: Target, choices: list[Choice]) -> dict[str, Any]:
    is_timed = advice.scale.is_timed
    return {
        "figures": {
            "weight": _weight(advice, target.weight),
            "unit": advice.unit,
            "reps": "" if is_timed else _work(advice, target.work),
            "seconds": _work(advice, target.work) if is_timed else "",
            "metres": plain(target.metres or None),
            "rpe": "",
            "kind": target.kind,
        },
        "goal": _goal(target),
        "choices": [
            {
                "weight": _weight(advice, choice.weight),
                "work": [_work(advice, work) for work in choice.work],
                "expected": _work(advice, choice.expected),
            }
            for choice in choices
            if target.work
        ],
    }


def _goal(target: Target) -> str:
    """What a row asks for beyond its figures."""
    plus = f"{target.work} or more: as many as you can" if target.is_amrap else ""
    effort = f"Aim for RPE {plain(target.rpe)}" if target.rpe else ""
    return " · ".join(filter(None, [plus, effort]))


def _around(target: Target) -> Choice:
    """For a row that is only on offer, until the server has ranked its choices."""
    fewest = max(1, target.work - 2)
    return Choice(target.weight, tuple(range(fewest, fewest + 5)), target.work)


def _weight(advice: Advice, weight: float) -> str:
    lift = advice.scale.entry.lift
    is_asked_for = lift and lift.needs_weight
    return plain(advice.scale.entered(weight)) if weight or is_asked_for else ""


def _work(advice: Advice, work: int) -> str:
    return clock(work or None) if advice.scale.is_timed else str(work or "")


def _efforts(advice: Advice, rates_effort: bool) -> list[tuple[str, str]]:
    """What can be said of a set once it is logged: each a label, and the RPE that it stores."""
    if advice.is_searching:
        return _feelings(advice)
    return [(plain(rpe), plain(rpe)) for rpe in RPES] if rates_effort else []


def _feelings(advice: Advice) -> list[tuple[str, str]]:
    """Everyone is asked these once, after an exercise's last set."""
    has_reps = advice.chips.planned[0].work and not advice.scale.is_timed
    return [(label, plain(rpe)) for label, rpe in FEELINGS.items()] if has_reps else []
