"""Serves an exercise's muscle map."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from recovery.drawing.muscle_map import draw_muscle_map
from training.athletes.request import Request
from training.library.pictures.drawing import shading_of
from training.library.pictures.views import allow_inline_style, svg_response
from training.log.lookups import get_lift


@require_safe
@allow_inline_style
def muscles(request: Request, slug: str) -> HttpResponse:
    return svg_response(request, draw_muscle_map(shading_of(get_lift(request.user, slug))))
