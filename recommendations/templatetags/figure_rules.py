"""What the server asks of a set's figures, as attributes that a phone checks without it."""

from functools import cache
from typing import Any

from django import forms, template
from django.forms.utils import flatatt

from training.common.fields import CLOCK, TWO_WAYS, NumberField, SecondsField
from training.log.workouts import sets
from training.log.workouts.forms import FiguresForm

register = template.Library()

# For the rules that depend on the exercise, or on the row's other figures.
PROBLEMS = {
    "weight": {
        "data-missing": sets.NO_WEIGHT,
        "data-unloaded": sets.NOTHING_ATTEMPTED,
        "data-negative": sets.BELOW_ZERO,
    },
    "reps": {"data-missing": sets.NO_WORK},
}


@register.simple_tag
@cache
def figure_rules(name: str) -> str:
    figure = FiguresForm()[name]
    field: Any = figure.field
    pattern, advice = _format_of(field)
    limits = f"It can be from {field.min_value} to {field.max_value}."
    rules = {
        "pattern": rf"\s*({pattern})?\s*",
        "data-min": str(field.min_value),
        "data-max": str(field.max_value),
        "data-malformed": f"{figure.label}: {advice}",
        "data-out-of-range": f"{figure.label}: {limits}",
    }
    return flatatt(rules | PROBLEMS.get(name, {}))


def _format_of(field: forms.Field) -> tuple[str, str]:
    if isinstance(field, SecondsField):
        return rf"\d+\.?|{CLOCK}", str(field.error_messages["invalid"])
    if isinstance(field, NumberField):
        places = field.decimal_places
        number = rf"-?(\d+[.,]?|\d*[.,]\d{{1,{places}}})"
        return rf"(?!{TWO_WAYS}\s*$){number}", "Enter a number, such as 8 or 8.5."
    return r"\d+\.?", str(field.error_messages["invalid"])
