"""Pages of cards. While a card is open, a refresh sends the order on screen, and gets it back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeVar

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from recommendations.opportunity import Recommendation
from recommendations.ranking import by_family, family_of
from recommendations.situation import Situation
from training.library.lift import HAND_WEIGHTS, Lift

CARDS_PER_PAGE = 6  # more, with their pictures, would take a first visit past 80 kB

Card = TypeVar("Card")


def listed(situation: Situation, category: str = "", muscle: str = "") -> list[Recommendation]:
    """The ranking without what takes two dumbbells or kettlebells, in a gym that has one."""
    ranked, inventory = situation.ranked(category, muscle), situation.inventory
    if not any(inventory.get(item) == 1 for item in HAND_WEIGHTS):
        return list(ranked)
    return [item for item in ranked if not item.lift.lacks_implements(inventory)]


def usage_here(situation: Situation) -> Counter[str]:
    """Where the gym has half of a pair, a one-arm variation inherits its exercise's use."""
    usage = situation.usage.copy()
    for slug, workouts in situation.usage.items():
        pair = situation.by_slug.get(slug)
        if pair and pair.lacks_implements(situation.inventory):
            for lift in situation.by_primary[pair.main_muscle]:
                is_alike = family_of(lift) == family_of(pair) and lift.equipment == pair.equipment
                if is_alike and lift.implements == 1:
                    usage[lift.slug] += workouts
    return usage


def as_on_screen(
    request: HttpRequest, group: str, ranked: Iterable[Recommendation]
) -> list[Recommendation]:
    places = {slug: place for place, slug in enumerate(request.GET.getlist(group))}
    if not places:
        return list(ranked)
    return sorted(ranked, key=lambda item: places.get(item.lift.slug, len(places)))


def families_as_on_screen(
    request: HttpRequest, ranked: Iterable[Recommendation], lifts: Iterable[Lift]
) -> list[list[Recommendation]]:
    """An exercise that was just hidden leaves its place to a variation."""
    families = by_family(as_on_screen(request, "shown", ranked))
    if shown := request.GET.getlist("shown"):
        places = {family_of(lift): shown.index(lift.slug) for lift in lifts if lift.slug in shown}
        families.sort(key=lambda family: places.get(family_of(family[0].lift), len(shown)))
    return families


def page_of(request: HttpRequest, cards: Sequence[Card]) -> Page[Card]:
    """A refresh gets as one page all those that were on screen."""
    pages = Paginator(cards, CARDS_PER_PAGE)
    if "page" in request.GET:
        return pages.get_page(request.GET["page"])
    last = pages.get_page(max(1, ceil(len(request.GET.getlist("shown")) / CARDS_PER_PAGE)))
    return Page(cards[: last.end_index()], last.number, pages)
