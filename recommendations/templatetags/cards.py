"""Cards were most of the dashboard's time, so their HTML is memoised on all that it shows."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from recommendations.opportunity import Recommendation, assess
from recommendations.situation import Situation
from recommendations.workout.strain import Strain, strain_of
from recovery.templatetags.recovery_rows import cause, tiredness
from training.library.lift import Lift

register = template.Library()


@register.simple_tag(takes_context=True)
def card(
    context: template.Context,
    item: Recommendation,
    group: str = "",
    variations: int = 0,
    category: str = "",
) -> SafeString:
    """A card in a `group` keeps its place and stays open when the page refreshes."""
    situation: Situation = context["situation"]
    percents = tuple((muscle, item.recovery[muscle]) for muscle in item.lift.engaged)
    needs_pair = item.lift.lacks_implements(situation.inventory)
    causes = sentences(strain_of(situation, item))
    return _card(item.lift, percents, item.target, group, variations, category, needs_pair, causes)


@register.inclusion_tag("recommendations/cards/causes.html", takes_context=True)
def causes_of(context: template.Context, item: Recommendation) -> dict[str, tuple[str, ...]]:
    return {"causes": sentences(strain_of(context["situation"], item))}


@register.filter
def sentences(strain: Strain) -> tuple[str, ...]:
    found = [tiredness(strain.target)] if strain.target else []
    if helper := strain.helper:
        fatigue = f"{100 - helper.recovery_pct}% fatigued {cause(helper)}"
        sparing = f" {strain.sparing.name} spares them." if strain.sparing else ""
        found.append(f"Leans on your {helper.name.lower()}, {fatigue}.{sparing}")
    return tuple(found)


@lru_cache(maxsize=1024)
def _card(
    lift: Lift,
    percents: tuple[tuple[str, int], ...],
    target: str,
    group: str,
    variations: int,
    category: str,
    needs_pair: bool,
    causes: tuple[str, ...],
) -> SafeString:
    context = {
        "item": assess(lift, dict(percents), target),
        "group": group,
        "variations": variations,
        "category": category,
        "needs_pair": needs_pair,
        "causes": causes,
    }
    return render_to_string("recommendations/cards/card.html", context)
