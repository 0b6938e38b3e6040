"""Cards were most of the dashboard's time, so their HTML is memoised on all that it shows."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from recommendations.opportunity import Recommendation, assess
from recommendations.workout.strain import Strain, limiting_helper, strain_of
from recovery.algorithm import status_of
from recovery.templatetags.recovery_rows import tiredness
from training.library.lift import Lift

register = template.Library()


@register.simple_tag
def card(item: Recommendation, group: str = "") -> SafeString:
    """A card in a `group` keeps its place and stays open when the page refreshes."""
    percents = tuple((muscle, item.recovery[muscle]) for muscle in item.lift.engaged)
    return _card(item.lift, percents, item.target, group)


@register.filter
def tired_helpers(item: Recommendation) -> list[tuple[str, int, str]]:
    """(muscle, percent recovered, status) for those that the risk's mean could hide."""
    named = {muscle for muscle, _ in item.exhausted_helpers}
    named.add(limiting_helper(item.lift, item.target, item.recovery))
    percents = ((muscle, 100 - fatigue) for muscle, fatigue in item.fatigue if muscle in named)
    return [(muscle, percent, status_of(percent)) for muscle, percent in percents]


@register.inclusion_tag("recommendations/cards/causes.html", takes_context=True)
def causes_of(context: template.Context, item: Recommendation) -> dict[str, tuple[str, ...]]:
    return {"causes": sentences(strain_of(context["situation"], item))}


@register.filter
def sentences(strain: Strain) -> tuple[str, ...]:
    found = [tiredness(strain.target)] if strain.target else []
    if strain.helper:
        sparing = f" {strain.sparing.name} spares them." if strain.sparing else ""
        found.append(tiredness(strain.helper) + sparing)
    return tuple(found)


@lru_cache(maxsize=1024)
def _card(lift: Lift, percents: tuple[tuple[str, int], ...], target: str, group: str) -> SafeString:
    context = {"item": assess(lift, dict(percents), target), "group": group}
    return render_to_string("recommendations/cards/card.html", context)
