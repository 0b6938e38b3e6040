"""Serves an exercise's picture."""

from collections.abc import Callable
from hashlib import sha256

from csp.constants import NONE, UNSAFE_INLINE
from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response, patch_cache_control
from django.views.decorators.http import require_safe

from training.athletes.request import Request
from training.library.catalogue import catalogue_for
from training.library.pictures.drawing import draw_loop, draw_still, shading_of
from training.library.pictures.movements import movement_of

A_YEAR = 365 * 24 * 3600  # seconds; pages ask for a changed drawing under a new address

# An image cannot load a style sheet, so its colours are inline. It holds nothing that was typed.
allow_inline_style: Callable[..., Callable[..., HttpResponseBase]] = csp_replace(
    {"default-src": [NONE], "style-src": [UNSAFE_INLINE]}
)


def svg_response(request: HttpRequest, svg: str) -> HttpResponse:
    etag = f'"{sha256(svg.encode()).hexdigest()[:16]}"'
    response = get_conditional_response(request, etag) or HttpResponse(svg, "image/svg+xml")
    response["ETag"] = etag
    patch_cache_control(response, private=True, max_age=A_YEAR)
    return response


@require_safe
@allow_inline_style
def picture(request: Request, slug: str) -> HttpResponse:
    lift = catalogue_for(request.user).by_slug.get(slug)
    if lift is None or (movement := movement_of(lift)) is None:
        raise Http404
    draw = draw_still if "still" in request.GET else draw_loop
    return svg_response(request, draw(movement, shading_of(lift)))
