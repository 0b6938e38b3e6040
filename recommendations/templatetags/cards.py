"""Cards were most of the dashboard's time, so their HTML is memoised on all that it shows."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from recommendations.opportunity import Recommendation, assess
from training.library.lift import Lift

register = template.Library()


@register.simple_tag(takes_context=True)
def card(
    context: template.Context, item: Recommendation, variations: int = 0, category: str = ""
) -> SafeString:
    """The page's `inventory` says whether the gym has a pair for an exercise that takes one."""
    percents = tuple((muscle, item.recovery[muscle]) for muscle in item.lift.engaged)
    needs_pair = item.lift.lacks_implements(context["inventory"])
    return _card(item.lift, percents, item.target, variations, category, needs_pair)


@lru_cache(maxsize=1024)
def _card(
    lift: Lift,
    percents: tuple[tuple[str, int], ...],
    target: str,
    variations: int,
    category: str,
    needs_pair: bool,
) -> SafeString:
    item = assess(lift, dict(percents), target)
    context = {
        "item": item,
        "variations": variations,
        "category": category,
        "needs_pair": needs_pair,
    }
    return render_to_string("recommendations/cards/card.html", context)
