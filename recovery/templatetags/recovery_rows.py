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
    trainable = "now" if muscle.trainable_at == muscle.at else when(muscle.trainable_at)
    fresh = "now" if muscle.fresh_at == muscle.at else coming_day(muscle.fresh_at)
    return f"Trainable {trainable} · fully fresh {fresh}"


@register.filter
def said(muscle: MuscleRecovery) -> str:
    if not muscle.correction:
        return ""
    feeling = muscle.correction.feeling
    return f"You said “{feeling.label.lower()}” {on_day(feeling.at)}"


@register.filter
def tiredness(muscle: MuscleRecovery) -> str:
    """Why a muscle is tired: "Quads are 53% fatigued, from Tuesday's Back Squat. Ready ..."."""
    return f"{muscle.name} are {100 - muscle.recovery_pct}% fatigued, {_cause_and_end(muscle)}"


def _cause_and_end(muscle: MuscleRecovery) -> str:
    return f"{cause(muscle)}. Ready {when(muscle.trainable_at)}."


@register.filter
def cause(muscle: MuscleRecovery) -> str:
    return str(main_cause(costs_of(muscle, timezone.localdate())) or "")


@register.simple_tag
def muscle_row(muscle: MuscleRecovery) -> SafeString:
    why = "" if muscle.status == "green" else capfirst(_cause_and_end(muscle))
    return _row(muscle.muscle, muscle.recovery_pct, (why, said(muscle)))


@lru_cache(maxsize=1024)
def _row(muscle: str, percent: int, hints: tuple[str, ...]) -> SafeString:
    context = {"muscle": muscle, "percent": percent, "status": status_of(percent), "hints": hints}
    return render_to_string("recovery/views/muscle_row.html", context)
