"""What the pages rely on, beyond what a column's own definition says."""

from collections.abc import Callable, Collection
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Field

from training.common.units import UNITS
from training.equipment.weights import USUAL_BARS
from training.exchange import brought
from training.exchange.archive import tables
from training.exchange.archive.clean_value import YEARS, clean_value
from training.exchange.archive.stored_rows import Row
from training.library.joints import JOINTS
from training.library.muscles import MUSCLES
from training.log import week_answers
from training.log.programmes import replay
from training.log.programmes.text_file import HIGHEST_DAY_ID, BadProgramme, read_definition
from training.log.set_lines import MAX_REPS, MAX_SETS, BadLine, stored_lines

Test = Callable[[Any], object]  # true of a good value


def _number(least: float, most: float) -> Test:
    return lambda value: type(value) in (int, float) and least <= value <= most


def _whole(most: int, least: int = 0) -> Test:
    return lambda value: type(value) is int and least <= value <= most


def _one_of(names: Collection[str]) -> Test:
    return lambda value: isinstance(value, str) and value in names


def _optional(test: Test) -> Test:
    return lambda value: value is None or test(value)


def _list_of(test: Test) -> Test:
    return lambda value: isinstance(value, list) and all(map(test, value))


def _mapping(key_test: Test, value_test: Test) -> Test:
    return lambda value: (
        isinstance(value, dict) and all(key_test(k) and value_test(v) for k, v in value.items())
    )


def _some_of(tests: dict[str, Test]) -> Test:
    return lambda value: (
        isinstance(value, dict) and all(k in tests and tests[k](v) for k, v in value.items())
    )


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_change(test: Test) -> Test:
    return lambda value: _list_of(test)(value) and len(value) == 2


def _fits(field: "Field[Any, Any]") -> Test:
    return lambda value: clean_value(field, value) == value


def _is_name(value: str) -> bool:
    return bool(value.strip())


def _is_programme(value: object) -> bool:
    return isinstance(value, str) and bool(read_definition(value))


def _is_set_lines(value: str) -> bool:
    return value == "" or bool(stored_lines(value))


def _is_day_or_open(value: object) -> bool:
    if isinstance(value, str) and value:
        return date.fromisoformat(value).year in YEARS
    return value is None


def _is_uuid(value: object) -> bool:
    return isinstance(value, str) and bool(UUID(value))


def _is_start(value: str) -> bool:
    """As the log's importer reads it: a date or a moment, and perhaps " #2" after it."""
    text = value.partition(" #")[0]
    return (datetime if "T" in text else date).fromisoformat(text).year in YEARS


def _is_remembered_set(value: object) -> bool:
    match value:
        case [str(), weight, unit, int(work)]:
            is_figure = _number(-(10**10), 10**10)
            return bool(is_figure(weight) and is_figure(work) and _one_of(UNITS)(unit))
    return False


def _is_day_row(value: object) -> bool:
    match value:
        case [str(), int(sets), int(shown), int() | None as superset]:
            return 0 <= sets <= MAX_SETS and 0 <= shown <= 1000 and 0 <= (superset or 0) <= 10**6
    return False


def _is_fresh_start(value: object) -> bool:
    match value:
        case [str(since), None, str()]:
            return _is_day_or_open(since)
        case [str(since), [int(fewest), int(most)], str()]:
            return _is_day_or_open(since) and 1 <= fewest <= most <= MAX_REPS
    return False


def _is_standing(value: Any) -> bool:
    return bool(_some_of(STANDING)(value)) and {"reference", "work"} <= value.keys()


def _is_answers(value: Any) -> bool:
    if not _some_of(ANSWERS)(value) or value.keys() != ANSWERS.keys():
        return False
    favoured = set(value["favoured"])
    return len(favoured) <= week_answers.MOST_FAVOURED and favoured.isdisjoint(value["left_out"])


ANSWERS = {
    "goal": _one_of(week_answers.GOALS),
    "days": _whole(week_answers.MOST_DAYS, week_answers.FEWEST_DAYS),
    "minutes": _whole(week_answers.MOST_MINUTES, week_answers.FEWEST_MINUTES),
    "favoured": _list_of(_one_of(MUSCLES)),
    "left_out": _list_of(_one_of(MUSCLES)),
}
STANDING = {
    "reference": _number(0, 10**10),
    "stage": _whole(1000),
    "misses": _whole(10**6),
    "first_stage_weight": _number(0, 10**10),
    "work": _list_of(_whole(10**9)),
    "work_weight": _number(0, 10**10),
    "search_step": _number(0, 10**10),
    "offer": _number(0, 10**10),
    "best_total": _whole(10**12),
    "cycle_passed": _optional(lambda value: isinstance(value, bool)),
}
GYM_WEIGHTS = {
    "unit": _one_of(UNITS),
    "plates": _list_of(_number(0.1, 100)),
    "bars": _mapping(_one_of(USUAL_BARS["kg"]), _number(0.1, 200)),
    "dumbbell_step": _optional(_number(0.1, 25)),
    "heaviest_dumbbell": _optional(_number(0.1, 500)),
    "machine_steps": _mapping(_is_text, _number(0.1, 100)),
}
NEW_WEIGHTS = {
    "weights": _mapping(_is_text, _number(0, 10**10)),
    "units": _mapping(_is_text, _one_of(UNITS)),
}
EVENT_VALUES: dict[str, dict[str, Test]] = {
    replay.START: {"text": _is_programme, **NEW_WEIGHTS},
    replay.EDIT: {"text": _is_programme, **NEW_WEIGHTS},
    replay.WEIGHTS: NEW_WEIGHTS,
    replay.EASE: {"share": _number(0, 1)},
    replay.SKIP: {"day": _whole(HIGHEST_DAY_ID)},
    replay.CARRY_OVER: {
        "day": _whole(HIGHEST_DAY_ID),
        "turn": _whole(10**6),
        "standings": _mapping(_is_text, _is_standing),
    },
    replay.JUMP: {"day": lambda value: type(value) is int},
}
TEXT_CHANGE = _is_change(_optional(_is_text))
BROUGHT = {
    brought.WEIGH_INS: _mapping(
        lambda day: date.fromisoformat(day).isoformat() == day, TEXT_CHANGE
    ),
    brought.ANSWERS: _mapping(_is_text, TEXT_CHANGE),
    brought.EXERCISES: _mapping(_is_text, TEXT_CHANGE),
    brought.SETTINGS: _some_of(
        {name: _is_change(_fits(field)) for name, field in brought.SETTING_FIELDS.items()}
    ),
    **{
        kind: _mapping(_is_text, _is_change(_optional(_fits(field))))
        for kind, field in brought.EXERCISE_FIELDS.items()
    },
}
POSITION = _number(0, 10**9)  # leaves room for the rows that will follow it
EXERCISE: dict[str, Test] = {"name": _is_name, "slug": _is_name}

COLUMN_TESTS: dict[tables.Table, dict[str, Test]] = {
    tables.SETTINGS: {
        "time_zone": _is_name,
        "weekly_sets": _number(1, 50),
        "week_answers": _optional(_is_answers),
    },
    tables.RECOVERY_SETTINGS: {
        "paces": _mapping(_one_of(MUSCLES), _one_of(("faster", "slower"))),
        "rested": _list_of(_one_of(MUSCLES)),
        "spared": _mapping(_one_of(JOINTS), _is_day_or_open),
    },
    tables.REMEDIES: {"fresh_starts": _mapping(_is_text, _is_fresh_start)},
    tables.EXERCISES: EXERCISE,
    tables.LIBRARY_EXERCISES: EXERCISE,
    tables.GYMS: {"name": _is_name, "weights": _some_of(GYM_WEIGHTS)},
    tables.ROUTINES: {"position": POSITION},
    tables.ITEMS: {"position": POSITION, "sets": _number(1, MAX_SETS), "lines": _is_set_lines},
    tables.PROGRAMMES: {"name": _is_name, "text": _is_programme},
    tables.EVENTS: {"kind": _one_of(EVENT_VALUES)},
    tables.IMPORTS: {"brought": _optional(_some_of(BROUGHT))},
    tables.WORKOUTS: {"day_rows": _optional(_list_of(_is_day_row))},
    tables.ENTRIES: {
        "heaviest_kg": _optional(_number(0.01, 2000)),
        "prescribed_sets": _optional(_number(1, MAX_SETS)),
        "position": POSITION,
        "planned_sets": _number(0, 1000),
        "planned_at_close": _optional(_number(0, 1000)),
        "lines": _is_set_lines,
    },
    tables.SETS: {"position": POSITION},
    tables.IMPORT_KEYS: {
        "start": _is_start,
        "sets": _list_of(_is_remembered_set),
        "added_ids": _list_of(_is_uuid),
    },
}


def check_row(table: tables.Table, row: Row) -> None:
    for name, test in COLUMN_TESTS.get(table, {}).items():
        _check(name, test, row[name])
    if table is tables.EVENTS:
        tests = EVENT_VALUES[row["kind"]]
        optional = {"search_steps": NEW_WEIGHTS["weights"]} if "weights" in tests else {}
        _check("values", _some_of(tests | optional), row["values"])
        needed = set() if row["kind"] == replay.SKIP else tests.keys()  # an old skip has no day
        _check("values", lambda values: values.keys() >= needed, row["values"])


def _check(name: str, test: Test, value: object) -> None:
    try:
        is_good = test(value)
    except (BadProgramme, BadLine) as mistake:
        raise ValidationError(f"“{name}”: {mistake}") from None
    except ValueError:
        is_good = False
    if not is_good:
        raise ValidationError(f"“{name}”: Freshset cannot use this value.")


def check_programme(text: str, events: list[Row]) -> None:
    """That its events can be replayed, and that they end in a state which fits its text."""
    in_force, units = None, set[str]()
    for event in sorted(events, key=lambda each: each["at"]):
        values = event["values"]
        if event["kind"] == replay.START:
            units.clear()
        elif in_force is None:
            continue
        units.update(values.get("units", ()))
        if "text" in values:
            in_force = read_definition(values["text"])
            if not in_force.tracks.keys() <= units:
                raise ValidationError("A lift of the programme has no unit.")
    now = read_definition(text)
    if in_force and (in_force.tracks.keys(), len(in_force.days)) != (
        now.tracks.keys(),
        len(now.days),
    ):
        raise ValidationError("The programme’s text is not the one that its events lead to.")
