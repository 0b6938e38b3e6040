"""Pages of cards. While a card is open, a refresh sends the order on screen, and gets it back."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeVar

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from recommendations.opportunity import Recommendation

CARDS_PER_PAGE = 12

Card = TypeVar("Card")


def as_on_screen(
    request: HttpRequest, group: str, ranked: Iterable[Recommendation]
) -> list[Recommendation]:
    places = {slug: place for place, slug in enumerate(request.GET.getlist(group))}
    if not places:
        return list(ranked)
    return sorted(ranked, key=lambda item: places.get(item.lift.slug, len(places)))


def page_of(request: HttpRequest, cards: Sequence[Card]) -> Page[Card]:
    """A refresh gets as one page all those that were on screen."""
    pages = Paginator(cards, CARDS_PER_PAGE)
    if "page" in request.GET:
        return pages.get_page(request.GET["page"])
    last = pages.get_page(max(1, ceil(len(request.GET.getlist("shown")) / CARDS_PER_PAGE)))
    return Page(cards[: last.end_index()], last.number, pages)
