"""Finds an archive's exercises on this server, and makes the missing ones the athlete's own."""

import re
import secrets
from collections.abc import Iterable

from training.exchange.archive.destination import Destination, Present
from training.exchange.archive.stored_rows import Row
from training.exchange.archive.tables import EXERCISES, LIBRARY_EXERCISES
from training.library.models import Exercise, Revision

RANDOM_ENDING = re.compile(r"-[0-9a-f]{10}\Z")  # as `save_own_exercise` makes it
COPY_DIGITS = 4  # at the end of a slug; a copy in another account differs only in these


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
    """Among the athlete's own, by slug, origin or name. Returns the names of those it added."""
    own = list(into.athlete.exercises.order_by("pk").values("pk", "slug", "name"))
    by_slug = {each["slug"]: each["pk"] for each in own}
    slugs = {each["pk"]: each["slug"] for each in own}
    taken = {*into.keys[Exercise].values(), *(by_slug.get(row["slug"]) for row in rows)}
    found = {row["slug"]: by_slug.get(row["slug"]) for row in rows}
    for identity in (_origin, _name):
        free = Present((dict(each) for each in own if each["pk"] not in taken), identity)
        found = {row["slug"]: found[row["slug"]] or free.claim(row) for row in rows}
        taken.update(found.values())
    added = []
    for row in rows:
        slug = row["slug"]
        if not (pk := found[slug]):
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


def _name(row: Row) -> str:
    return str(row["name"]).casefold()


def _origin(row: Row) -> str:
    """What an exercise shares with its copies, however they are renamed."""
    slug: str = row["slug"]
    return slug[:-COPY_DIGITS] if RANDOM_ENDING.search(slug) else slug


def _free_slug(slug: str) -> str:
    """Without a random ending, it could be one that the library ships later."""
    if not RANDOM_ENDING.search(slug):
        slug = f"{slug[:60]}-{secrets.token_hex(5)}"
    while Exercise.objects.filter(slug=slug).exists():
        slug = slug[:-COPY_DIGITS] + secrets.token_hex(COPY_DIGITS // 2)
    return slug
