"""Cards were most of the dashboard's time, so their HTML is memoised on all that it shows."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from recommendations.opportunity import Recommendation, assess
from training.library.lift import Lift

register = template.Library()


@register.simple_tag
def card(item: Recommendation, variations: int = 0, category: str = "") -> SafeString:
    percents = tuple((muscle, item.recovery[muscle]) for muscle in item.lift.engaged)
    return _card(item.lift, percents, item.target, variations, category)


@lru_cache(maxsize=1024)
def _card(
    lift: Lift, percents: tuple[tuple[str, int], ...], target: str, variations: int, category: str
) -> SafeString:
    item = assess(lift, dict(percents), target)
    context = {"item": item, "variations": variations, "category": category}
    return render_to_string("recommendations/cards/card.html", context)
