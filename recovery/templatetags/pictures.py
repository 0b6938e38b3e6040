"""An exercise's picture, small for lists and large for its own page."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from recovery.drawing.picture_urls import picture_url, thumbnail_url
from training.library.lift import Lift
from training.library.pictures.movements import movement_of

register = template.Library()


@register.simple_tag
def lift_thumbnail(lift: Lift) -> SafeString:
    return format_html(
        '<img class="thumbnail" src="{}" width="44" height="44" loading="lazy" alt="">',
        thumbnail_url(lift),
    )


@register.simple_tag
def lift_picture(lift: Lift) -> SafeString:
    description = "How {} is done" if movement_of(lift) else "The muscles that {} works"
    return format_html(
        '<img class="picture" src="{}" width="240" height="240" alt="{}">',
        picture_url(lift),
        description.format(lift.name),
    )
