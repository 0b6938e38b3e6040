"""Changes to a programme's text. Each result is read again, so a bad one raises. Pure."""

import tomllib
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import count
from typing import Any

import tomli_w

from training.log.programmes.text_file import read_definition

Source = dict[str, Any]

NEW_LIFT = {"sets": "3x8-12", "rule": "double", "add_kg": 2.5, "start_percent": 65}
NEW_HOLD = {"sets": "3x30-60s", "rule": "fixed"}


def source_of(text: str) -> Source:
    """With every exercise named, every day's id, and every lift of a day as a table."""
    source = tomllib.loads(text)
    for key, lift in source["lifts"].items():
        lift.setdefault("exercise", key)
    for day, read in zip(source["days"], read_definition(text).days, strict=True):
        day["id"] = read.id
        day["lifts"] = [{"lift": each} if isinstance(each, str) else each for each in day["lifts"]]
    return source


def text_from(source: Source) -> str:
    """Without the lifts that no day has any more, or ids that only count the days."""
    used = {item["lift"] for day in source["days"] for item in day["lifts"]}
    lifts = {key: lift for key, lift in source["lifts"].items() if key in used}
    for lift in lifts.values():
        if lift.get("starts_from") not in used:
            lift.pop("starts_from", None)
    days = source["days"]
    if all(day["id"] == place for place, day in enumerate(days)):
        days = [{name: value for name, value in day.items() if name != "id"} for day in days]
    text = tomli_w.dumps(source | {"lifts": lifts or source["lifts"], "days": days}, indent=2)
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
    """It borrows the weight of the same exercise on other days, if that has sets of its own."""
    lifts, items = source["lifts"], source["days"][day]["lifts"]
    alike = (key for key, lift in lifts.items() if lift["exercise"] == slug and lift.get("sets"))
    if key := next(alike, ""):
        items.append({"lift": key, "judged": False})
        return
    key = _unused_key(source, slug)
    lifts[key] = {"exercise": slug, **(NEW_HOLD if is_timed else NEW_LIFT)}
    items.append({"lift": key})


def change_sets(source: Source, item: dict[str, Any], sets: str) -> None:
    """Changes one row. A lift with stages that no other row does keeps moving through them."""
    lift = source["lifts"][item["lift"]]
    is_only_row = len(_rows_of(source, item["lift"])) == 1
    (lift if "stages" in lift and "sets" not in item and is_only_row else item)["sets"] = sets


def hand_over_judging(source: Source, removed: Iterable[dict[str, Any]]) -> None:
    """A lift whose last judged row was removed is judged by the rows that do its own sets."""
    for key in {item["lift"] for item in removed if item.get("judged", True)}:
        rows = _rows_of(source, key)
        if not any(item.get("judged", True) for item in rows):
            for item in rows:
                item["judged"] = "sets" not in item


def replace_exercise(source: Source, key: str, old: str, new: str) -> None:
    """In one lift. The other rungs of a ladder stay."""
    lift = source["lifts"][key]
    for stage in (lift, *lift.get("stages", ())):
        if stage.get("exercise") == old:
            stage["exercise"] = new


def replace_in_rows(source: Source, rows: Sequence[dict[str, Any]], old: str, new: str) -> None:
    """In some rows of one lift. If it has other rows too, these become a lift of their own."""
    key = rows[0]["lift"]
    if len(rows) < len(_rows_of(source, key)):
        lift, removed = deepcopy(source["lifts"][key]), deepcopy(rows)
        stages = lift.pop("stages", [])
        while stages and lift["exercise"] != old:  # a new lift starts on its first stage
            lift |= stages.pop(0)
        key = _unused_key(source, new)
        source["lifts"][key] = lift | ({"stages": stages} if stages else {})
        for row in rows:
            row["lift"] = key
        hand_over_judging(source, [*removed, {"lift": key}])
    replace_exercise(source, key, old, new)


def _unused_key(source: Source, slug: str) -> str:
    keys = (slug[:70] + (f"-{number}" if number > 1 else "") for number in count(1))
    return next(each for each in keys if each not in source["lifts"])


def _rows_of(source: Source, key: str) -> list[dict[str, Any]]:
    return [item for day in source["days"] for item in day["lifts"] if item["lift"] == key]
