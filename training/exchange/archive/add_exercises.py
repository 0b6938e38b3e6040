"""Finds an archive's exercises on this server, and makes the missing ones the athlete's own."""

import re
import secrets
from collections.abc import Iterable

from training.exchange.archive.destination import Destination, Present
from training.exchange.archive.stored_rows import Row
from training.exchange.archive.tables import EXERCISES, LIBRARY_EXERCISES
from training.library.models import Exercise, Revision

RANDOM_ENDING = re.compile(r"-[0-9a-f]{10}\Z")  # as `save_own_exercise` makes it


def add_own_exercises(into: Destination, rows: Iterable[Row]) -> None:
    _find_or_add(into, list(rows))


def add_library_exercises(into: Destination, rows: Iterable[Row]) -> None:
    library = dict(Exercise.objects.filter(owner=None).values_list("slug", "pk"))
    lacking = []
    for row in rows:
        if row["slug"] in library:
            into.keys[Exercise][row["slug"]] = library[row["slug"]]
        else:
            lacking.append(row | dict.fromkeys(LIBRARY_EXERCISES.without) | {"aliases": []})
    into.report.lacking_exercises.update(_find_or_add(into, lacking))


def _find_or_add(into: Destination, rows: list[Row]) -> list[str]:
    """Among the athlete's own, by slug and else by name. Returns the names of those it added."""
    own = list(into.athlete.exercises.order_by("pk").values("pk", "slug", "name"))
    by_slug = {each["slug"]: each["pk"] for each in own}
    slugs = {each["pk"]: each["slug"] for each in own}
    taken = {*into.keys[Exercise].values(), *(by_slug.get(row["slug"]) for row in rows)}
    free = (dict(each) for each in own if each["pk"] not in taken)
    by_name = Present(free, lambda row: row["name"].casefold())
    added = []
    for row in rows:
        slug = row["slug"]
        if not (pk := by_slug.get(slug) or by_name.claim(row)):
            row["slug"] = _free_slug(slug)
            [pk] = into.add(EXERCISES, [row])
            slugs[pk] = row["slug"]
            added.append(row["name"])
        into.keys[Exercise][slug] = pk
        if slugs[pk] != slug:
            into.slugs[slug] = slugs[pk]
    if added:
        Revision.advance(into.athlete.pk)
    return added


def _free_slug(slug: str) -> str:
    """Without a random ending, it could be one that the library ships later."""
    if RANDOM_ENDING.search(slug) and not Exercise.objects.filter(slug=slug).exists():
        return slug
    return f"{RANDOM_ENDING.sub('', slug)[:60]}-{secrets.token_hex(5)}"
