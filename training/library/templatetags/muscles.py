from collections.abc import Iterable

from django import template

from training.library.equipment_kinds import KINDS
from training.library.muscles import MUSCLES

register = template.Library()


@register.filter
def muscle_name(slug: str) -> str:
    return MUSCLES[slug]


@register.filter
def muscle_names(slugs: Iterable[str]) -> str:
    return ", ".join(MUSCLES[slug] for slug in slugs).capitalize()


@register.inclusion_tag("library/filters.html")
def picker_filters(muscle: str = "", equipment: str = "") -> dict[str, object]:
    return {"muscles": MUSCLES, "kinds": KINDS, "muscle": muscle, "equipment": equipment}
