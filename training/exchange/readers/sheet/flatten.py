"""Gives each exercise and each set that stand side by side a row of their own, headed by roles."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from training.exchange.cells.products import read_products
from training.exchange.cells.shorthand import listed_sets, sets_numbered
from training.exchange.cells.units import weight_unit_in
from training.exchange.errors import ColumnQuestion, SkippedRow
from training.exchange.tables.table import NO_DATA, Row, Table, new_row
from training.exchange.values import ROLES

# The columns of one place for a set, by role. Of several for a role, the first filled one counts.
Place = dict[str, list[str]]

OF_THE_WORKOUT = (
    "date",
    "time",
    "title",
    "session",
    "workout_notes",
    "length",
    "end",
    "body_weight",
)
NOT_DONE = NO_DATA | {"-", "–", "—", "x"}
DITTO = ('"', "〃", "″", "”")
WORD = re.compile(r"[^\W\d]{4}")
SUM_WORD = re.compile(r"(grand |sub)?(totals?|sum|summe|gesamt|average)\b:?", re.IGNORECASE)
A_TOTAL = "a total"
ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
TWO_NUMBERS = re.compile(r"[\d.,]+\s*(kg|lbs?)?\s*[x×*@]\s*\d.*", re.IGNORECASE)


def flattened(table: Table, roles: Mapping[str, str]) -> Table:
    """A cell named `<role> heading` says which column the role's cell is from."""
    exercises = _exercises(table, roles)
    places = [_sets(table, roles, exercise) for exercise in exercises]
    fill_blanks(table, roles)
    if roles.get(table.columns[-1]) in ("notes", "exercise_notes", "workout_notes"):
        _rejoin_notes(table)
    flat = Table(list(ROLES), [], table.delimiter)
    for row in table.rows:
        for sets in places:
            filled = [place for place in sets if _first(row, place, "reps")[0] not in NOT_DONE]
            if filled or len(places) == 1 or _first(row, sets[0], "exercise")[0]:
                for place in filled or sets[:1]:
                    for each in _rows(row, place, is_one_of_several=len(sets) > 1):
                        flat.add(each)
    if "set_number" in roles.values():
        _count_ranges(flat)
    return flat


def fill_blanks(table: Table, roles: Mapping[str, str]) -> None:
    """Writes out the dates, the names and the ditto marks that stand for the row above."""
    exercises = _exercises(table, roles)
    day, name = exercises[0]["date"][0], exercises[0]["exercise"][0]
    for row in table.rows:
        row.damage = A_TOTAL if _is_a_total(row, day, name) else row.damage
    _carry_down([r for r in table.rows if r.damage != A_TOTAL], day, name, len(exercises))


def _is_a_total(row: Row, day: str, exercise: str) -> bool:
    """Its label may stand in any column, but a workout that is titled Total names its lifts."""
    if row[exercise]:
        return bool(SUM_WORD.fullmatch(row[exercise]) or SUM_WORD.fullmatch(row[day]))
    return any(map(SUM_WORD.fullmatch, row.values()))


def _exercises(table: Table, roles: Mapping[str, str]) -> list[Place]:
    """Each has the columns up to the next exercise, unless the sheet groups them by role."""
    whole = _by_role(table.columns, roles)
    starts = [table.columns.index(column) for column in whole["exercise"]]
    blocks = [_by_role(table.columns[a:b], roles) for a, b in pairwise([*starts, None])]
    if len(blocks) > 1 and all("reps" in block for block in blocks):
        shared = _by_role(table.columns[: starts[0]], roles)
        of_the_workout = {role: whole[role] for role in OF_THE_WORKOUT if role in whole}
        return [shared | block | of_the_workout for block in blocks]
    return _dealt(table, roles, whole, len(blocks))


def _sets(table: Table, roles: Mapping[str, str], exercise: Place) -> list[Place]:
    count = len(exercise.get("reps", ())) or 1
    if count > 1:
        exercise = {role: columns for role, columns in exercise.items() if role != "sets"}
    return _dealt(table, roles, exercise, count)


def _dealt(table: Table, roles: Mapping[str, str], whole: Place, count: int) -> list[Place]:
    """Deals each role's columns out evenly. A role with a single column is shared."""
    places: list[Place] = [{} for _ in range(count)]
    for role, columns in whole.items():
        is_twin = len(columns) == 2 and set(map(weight_unit_in, columns)) == {"kg", "lb"}
        is_shared = len(columns) == 1 or is_twin or role in OF_THE_WORKOUT
        each, left = divmod(len(columns), count)
        if left and not is_shared and role != "notes":
            text = (
                f"{len(columns)} columns for {ROLES[role].lower()} do not fit {count} side by side."
            )
            raise ColumnQuestion(text, table.account(roles))
        for number, place in enumerate(places):
            place[role] = columns if is_shared or left else columns[number * each :][:each]
    return places


def _by_role(columns: list[str], roles: Mapping[str, str]) -> Place:
    place: Place = {}
    for column in filter(roles.__contains__, columns):
        place.setdefault(roles[column], []).append(column)
    return place


def _first(row: Row, place: Place, role: str) -> tuple[str, str]:
    """The cell, and its column."""
    columns = place.get(role, [""])
    column = next((each for each in columns if row[each] not in NO_DATA), columns[0])
    return row[column], column


def _rows(row: Row, place: Place, is_one_of_several: bool) -> Iterator[Row]:
    flat = new_row(row.line, {}, row.damage)
    for role in place:
        flat[role], column = _first(row, place, role)
        if role in ("weight", "reps", "seconds", "distance", "length", "body_weight"):
            flat[f"{role} heading"] = column
    if len(notes := place.get("notes", ())) > 1:
        flat["notes"] = "\n".join(row[column] for column in notes if row[column])
    try:
        parts = _parts(flat, is_one_of_several)
    except SkippedRow as reason:
        flat.damage, parts = flat.damage or str(reason), []
    for part in parts:
        yield new_row(row.line, flat | part, flat.damage)
    if not parts:
        yield flat


def _parts(flat: Row, is_one_of_several: bool) -> list[dict[str, str]]:
    """The cells that differ, for each of the weights that one row holds."""
    written = flat["reps"] or flat["sets"]
    products = read_products(written, flat["reps heading"])
    if is_one_of_several and TWO_NUMBERS.fullmatch(written) and not any(p.weight for p in products):
        raise SkippedRow("a set that is written as two numbers, where its reps were expected")
    if not products:
        listed = listed_sets(flat["weight"], flat["reps"])
        return [{"weight": weight, "reps": reps, "sets": ""} for weight, reps in listed]
    if products[0].weight and flat["weight"] not in NO_DATA:
        raise SkippedRow("a weight both in its column and beside the repetitions")
    count = flat["sets"] if flat["reps"] and len(products) == 1 else ""
    if count.isdecimal() and count != "1" and products[0].sets not in ("", count):
        raise SkippedRow("repetitions such as 3x8 that do not match the number of sets")
    return [
        {"sets": sets or count, "reps": reps, "weight": weight or flat["weight"]}
        | ({} if flat["weight heading"] else {"weight heading": flat["reps heading"]})
        for sets, reps, weight in products
    ]


def _count_ranges(flat: Table) -> None:
    """Sets 2-4 are three sets. Beside a 1-1 or a 2-1, such cells are only labels."""
    counts = {
        text: n for text in flat.cells("set_number") if (n := sets_numbered(text)) is not None
    }
    are_ranges = all(count > 1 for count in counts.values())
    # A row that listed its sets has a row for each already.
    rows_by_line = Counter(
        (row.line, row["exercise"]) for row in flat.rows if row["set_number"] in counts
    )
    for row in flat.rows:
        if ISO_DAY.fullmatch(row["set_number"]):
            row.damage = row.damage or "a range of sets that the spreadsheet turned into a date"
        elif are_ranges and rows_by_line[row.line, row["exercise"]] == 1 and not row["sets"]:
            row["sets"] = str(counts.get(row["set_number"], ""))


def _rejoin_notes(table: Table) -> None:
    """A comma in an unquoted note makes more cells. One in a number would push a figure there."""
    last = table.columns[-1]
    for row in table.rows:
        if any(row.surplus) and row.damage != A_TOTAL and WORD.search(row[last]):
            row[last], row.damage = f"{table.delimiter} ".join([row[last], *row.surplus]), ""


def _carry_down(rows: list[Row], day: str, exercise: str, exercises: int) -> None:
    """A date is written once for its day, and often a name once for its sets."""
    last_day, last_exercise, above = "", "", Row()
    for row in rows:
        row.update({column: above[column] for column, cell in row.items() if cell in DITTO})
        above = row
        if row[day] and row[day] != last_day:
            last_day, last_exercise = row[day], ""
        last_exercise = row[exercise] or (last_exercise if exercises == 1 else "")
        row[day], row[exercise] = last_day, last_exercise
