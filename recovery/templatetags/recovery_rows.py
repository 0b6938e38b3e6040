"""A muscle's line in a list. Its HTML is memoised on all that it shows."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from recovery.algorithm import MuscleRecovery, status_of
from recovery.causes import costs_of, main_cause
from training.common.templatetags.figures import coming_day, on_day, when

register = template.Library()


@register.filter
def outlook(muscle: MuscleRecovery) -> str:
    """What is still to come. It is empty for a muscle that is fully fresh."""
    ready = f"Ready {when(muscle.trainable_at)}. " if muscle.trainable_at > muscle.at else ""
    fresh = f"Fully fresh {coming_day(muscle.fresh_at)}." if muscle.fresh_at > muscle.at else ""
    return ready + fresh


@register.filter
def said(muscle: MuscleRecovery) -> str:
    if not muscle.correction:
        return ""
    feeling = muscle.correction.feeling
    return f"You said “{feeling.label.lower()}” {on_day(feeling.at)}"


def tiredness(muscle: MuscleRecovery) -> str:
    """Such as "Quads are 47% recovered, after Tuesday's Back Squat."."""
    return f"{muscle.name} are {muscle.recovery_pct}% recovered, {_cause(muscle)}."


def _cause(muscle: MuscleRecovery) -> str:
    return str(main_cause(costs_of(muscle, timezone.localdate())) or "")


@register.simple_tag
def muscle_row(muscle: MuscleRecovery) -> SafeString:
    why = ""
    if muscle.status != "green":
        why = f"{capfirst(_cause(muscle))}. Ready {when(muscle.trainable_at)}."
    return _row(muscle.muscle, muscle.recovery_pct, (why, said(muscle)))


@lru_cache(maxsize=1024)
def _row(muscle: str, percent: int, hints: tuple[str, ...]) -> SafeString:
    context = {"muscle": muscle, "percent": percent, "status": status_of(percent), "hints": hints}
    return render_to_string("recovery/views/muscle_row.html", context)
