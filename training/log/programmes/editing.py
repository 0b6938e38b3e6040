"""Changes to a programme's text. Each result is read again, so a bad one raises. Pure."""

import tomllib
from collections.abc import Collection, Mapping
from itertools import count
from typing import Any

import tomli_w

from training.log.programmes.text_file import read_definition

Source = dict[str, Any]

NEW_LIFT = {"sets": "3x8-12", "rule": "double", "add_kg": 2.5, "start_percent": 65}
NEW_HOLD = {"sets": "3x30-60s", "rule": "fixed"}


def source_of(text: str) -> Source:
    """With every exercise named, and every lift of a day as a table."""
    source = tomllib.loads(text)
    for key, lift in source["lifts"].items():
        lift.setdefault("exercise", key)
    for day in source["days"]:
        day["lifts"] = [{"lift": each} if isinstance(each, str) else each for each in day["lifts"]]
    return source


def text_from(source: Source) -> str:
    """Without the lifts that no day has any more."""
    used = {item["lift"] for day in source["days"] for item in day["lifts"]}
    lifts = {key: lift for key, lift in source["lifts"].items() if key in used}
    for lift in lifts.values():
        if lift.get("starts_from") not in used:
            lift.pop("starts_from", None)
    text = tomli_w.dumps(source | {"lifts": lifts or source["lifts"]}, indent=2)
    read_definition(text)
    return text


def with_exercises(text: str, swaps: Mapping[str, str]) -> str:
    source = source_of(text)
    for lift in source["lifts"].values():
        for stage in (lift, *lift.get("stages", ())):
            if stage.get("exercise") in swaps:
                stage["exercise"] = swaps[stage["exercise"]]
    return text_from(source)


def without_exercises(text: str, slugs: Collection[str]) -> str:
    """A ladder loses only those rungs, and a day that would be left empty stays as it is."""
    source = source_of(text)
    for lift in source["lifts"].values():
        if stages := [s for s in lift.pop("stages", ()) if s.get("exercise") not in slugs]:
            lift["stages"] = stages
    for day in source["days"]:
        kept = [i for i in day["lifts"] if source["lifts"][i["lift"]]["exercise"] not in slugs]
        day["lifts"] = kept or day["lifts"]
    return text_from(source)


def add_lift(source: Source, day: int, slug: str, is_timed: bool) -> None:
    """It shares its weight with the same exercise on other days, if that has sets of its own."""
    lifts = source["lifts"]
    alike = (key for key, lift in lifts.items() if lift["exercise"] == slug and lift.get("sets"))
    if not (key := next(alike, "")):
        keys = (slug[:70] + (f"-{number}" if number > 1 else "") for number in count(1))
        key = next(each for each in keys if each not in lifts)
        lifts[key] = {"exercise": slug, **(NEW_HOLD if is_timed else NEW_LIFT)}
    source["days"][day]["lifts"].append({"lift": key})
