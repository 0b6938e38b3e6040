"""The coach's targets, and the sets that were done, in a few characters."""

import json
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from django import template

from recommendations.coach import Advice, Target
from recommendations.workout.coached import CoachedWorkout
from training.common.formatting import minutes_and_seconds, weight_in_words
from training.log.progress.comparison import at_top_weight, top_set
from training.log.templatetags.sets import summary
from training.log.values import LoggedEntry
from training.log.workouts.outline_form import slot_fields

MOST_LISTED = 5  # equal sets at one weight
LONGEST_HOLD = 180  # seconds; anything longer reads as a clock does

register = template.Library()


@register.filter
def top_sets(advice: Advice) -> str:
    """Such as 82.5 kg × 5, 5, 5."""
    top = advice.top
    return worded(advice, (each for each in advice.working if top and each.weight == top.weight))


@register.filter
def top_sets_done(entry: LoggedEntry) -> str:
    """Worded as `top_sets` is, so that the two can be compared."""
    top, sets = top_set(entry), at_top_weight(entry)
    is_cardio = top.metres or (not top.reps and top.seconds > LONGEST_HOLD)
    if is_cardio or not top.is_working:
        return ", ".join(summary(done, entry.is_assisted) for done in sets)
    load = weight_in_words(top.weight, top.unit, entry.is_assisted) if top.weight else ""
    return _loaded(load, not top.reps, ", ".join(str(done.reps or done.seconds) for done in sets))


@register.filter
def lighter_sets(advice: Advice) -> int:
    top = advice.top
    return sum(each.weight < top.weight for each in advice.working) if top else 0


@register.filter
def every_set(advice: Advice) -> str:
    """Such as 60 kg × 5 · 82.5 kg × 1 · 70 kg × 5, 5."""
    return worded(advice, advice.working)


@register.filter
def sets_by_weight(advice: Advice) -> list[str]:
    return _by_weight(advice, advice.working)


@register.filter
def rep_range(advice: Advice) -> str:
    """Nothing where the rows have outgrown it."""
    if not advice.reps or (advice.top and advice.top.work > advice.reps[1]):
        return ""
    return f"{'–'.join(map(str, dict.fromkeys(advice.reps)))} reps"


@register.filter
def entries_json(workout: CoachedWorkout) -> str:
    """As `OutlineForm` reads it. A phone with no signal also takes the sets that were `shown`."""
    slots = [slot_fields(each.asked) | {"shown": _shown(each.advice)} for each in workout.slots]
    return json.dumps(slots, separators=(",", ":"))


def _shown(advice: Advice) -> list[tuple[float, int, str]]:
    return [(advice.scale.entered(each.weight), each.work, each.kind) for each in advice.sets]


def worded(advice: Advice, targets: Iterable[Target]) -> str:
    return " · ".join(_by_weight(advice, targets))


def _by_weight(advice: Advice, targets: Iterable[Target]) -> list[str]:
    by_weight = groupby((each for each in targets if each.work), lambda each: each.weight)
    return [_at_weight(advice, weight, list(sets)) for weight, sets in by_weight]


def _at_weight(advice: Advice, weight: float, sets: list[Target]) -> str:
    if advice.scale.is_timed and not weight and max(each.work for each in sets) > LONGEST_HOLD:
        return ", ".join(minutes_and_seconds(each.work) for each in sets)
    counts = [f"{each.work}{'+' * each.is_amrap}" for each in sets]
    load = weight_in_words(weight, advice.unit) if weight else ""
    loaded = partial(_loaded, load, advice.scale.is_timed)
    if len(sets) <= MOST_LISTED or len(set(counts[:-1])) > 1:
        return loaded(", ".join(counts))
    last = f", the last {counts[-1]}" if counts[-1] != counts[0] else ""
    return f"{len(sets)} sets of {loaded(counts[0])}{last}"


def _loaded(load: str, is_timed: bool, counts: str) -> str:
    if not load:
        return f"{counts} {'s' if is_timed else 'rep' + 's' * (counts != '1')}"
    return f"{load} × {counts}{' s' * is_timed}"
