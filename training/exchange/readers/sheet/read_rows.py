"""Reads the sets of a sheet whose columns have their roles."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from training.exchange.cells.dates import Dates
from training.exchange.cells.durations import read_duration
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.shorthand import read_efforts, take_units
from training.exchange.cells.units import metres_per, unit_for, unit_in, weight_unit, weight_unit_in
from training.exchange.errors import SkippedRow
from training.exchange.limits import MAX_ROWS, check_count
from training.exchange.readers.rows import (
    KINDS,
    ParsedRow,
    checked,
    is_no,
    is_yes,
    read_each,
    warmup_if,
    weigh_ins_of,
    with_equipment,
    with_line_breaks,
    workouts_of,
)
from training.exchange.readers.sheet.flatten import flattened
from training.exchange.tables.table import Row, Table
from training.exchange.values import Answers, ParsedLog
from training.log.whole_workout import WholeSet

LONGEST_PAUSE = timedelta(hours=1)  # between rows of one workout, where each has its own time
SUM_ROW = re.compile(r"(grand |sub)?(totals?|sum|summe|average)\b:?", re.IGNORECASE)
IN_MINUTES = re.compile(r"\bmin")
BARE_NUMBER = re.compile(r"[\d.,]+")
LONGEST_IN_MINUTES = 300  # a workout's length with no unit is in seconds above this


def read_as(
    sheet: Table, roles: Mapping[str, str], answers: Answers, dates_are_starts: bool = False
) -> ParsedLog:
    """Unless the dates are known to be the starts of workouts, they may be the times of sets."""
    columns, table = sheet.account(roles), flattened(sheet, roles)
    notices = _notices(table.rows)
    take_units(table, "weight", "body_weight")
    numbers = Numbers(table, "weight", "rpe", "distance", "body_weight")
    dates = Dates(table, answers.dates, "date", "end")
    pause = timedelta() if dates_are_starts else LONGEST_PAUSE
    starts = _workout_starts([dates.get(row["date"]) for row in table.rows], pause)
    groups = {label: number for number, label in enumerate(sorted(table.cells("superset")))}
    # By exercise, since its warm-ups are often left out of the superset.
    supersets = {
        (r["date"], r["exercise"]): groups[r["superset"]]
        for r in table.rows
        if r["superset"] in groups
    }
    # Where nothing is marked as not done, an empty tick box is.
    has_tick_boxes = "done" in roles.values() and not any(map(is_no, table.cells("done")))
    marks_misses = "x" in map(str.lower, table.cells("reps"))  # then 2x is not "two times"
    bare = (numbers.get(row["weight"]) for row in table.rows if not _named_unit(row))
    unnamed_unit = unit_for(bare, answers.unit)

    def read_sets(row: Row) -> list[WholeSet]:
        load, distance = numbers.signed(row["weight"]), row["distance"]
        per_unit = metres_per(unit_in(row["distance heading"])) if numbers.get(distance) else 1
        unit = _named_unit(row) if load else weight_unit_in(row["weight heading"])
        done = WholeSet(
            unit=weight_unit(unit or unnamed_unit),
            kind=KINDS.get((row["kind"] or row["set_number"]).lower()) or warmup_if(row["warmup"]),
            weight=load,
            metres=numbers.amount(distance, per_unit),
            rpe=numbers.rpe(row["rpe"]),
        )
        duration = _duration(row["seconds"], IN_MINUTES.search(row["seconds heading"]) is not None)
        seconds = duration and int(duration.total_seconds())
        notes = with_line_breaks(row["notes"])
        return [
            done._replace(
                reps=reps, seconds=held or seconds or None, notes=f"{notes} {remark}".strip()
            )
            for reps, held, remark in read_efforts(row["sets"], row["reps"])
        ]

    set_rows: list[ParsedRow] = []

    def read_row(row: Row) -> None:
        if SUM_ROW.fullmatch(row["exercise"]) or SUM_ROW.fullmatch(row["date"]):
            raise SkippedRow("a total")
        if is_no(row["done"]) or (has_tick_boxes and not is_yes(row["done"])):
            raise SkippedRow("planned, but not done")
        if marks_misses and "x" in row["reps"].lower()[:1] + row["reps"].lower()[-1:]:
            raise SkippedRow("a set that is marked with an X, as missed")
        first = ParsedRow(
            start=starts[dates.required(row["date"])],
            exercise=with_equipment(row["exercise"], row["equipment"]),
            done=WholeSet(unnamed_unit),
            title=row["title"],
            duration=dates.between(row["date"], row["end"]) or _length(row),
            workout_notes=row["workout_notes"],
            exercise_notes=row["exercise_notes"],
            session=row["session"],
            superset=supersets.get((row["date"], row["exercise"])),
        )
        set_rows.extend([checked(first._replace(done=done)) for done in read_sets(row)])
        check_count(len(set_rows), MAX_ROWS, "sets")

    _, skipped = read_each(table.rows, read_row)
    # A body weight that names no unit is in that of the lifts.
    usual_unit = next((row.done.unit for row in set_rows if row.done.weight), unnamed_unit)
    weigh_ins = weigh_ins_of(
        (dates.get(row["date"]), numbers.get(row["body_weight"]), _body_unit(row) or usual_unit)
        for row in table.rows
        if row["body_weight"]
    )
    workouts = workouts_of(set_rows)
    return ParsedLog(
        "a spreadsheet", workouts, skipped, columns=columns, weigh_ins=weigh_ins, notices=notices
    )


def _notices(rows: list[Row]) -> tuple[str, ...]:
    lines = [
        row.line
        for above, row in pairwise(rows)
        if row["reps"]
        and not row["weight"]
        and above["weight"]
        and row["exercise"] == above["exercise"]
    ]
    notice = "Line {} has no weight, under a set that has one. Such sets are read as unweighted."
    return tuple(notice.format(line) for line in lines[:1])


def _named_unit(row: Row) -> str:
    return row["weight unit"] or row["unit"] or weight_unit_in(row["weight heading"])


def _body_unit(row: Row) -> str:
    return weight_unit_in(row["body_weight unit"] or row["body_weight heading"])


def _length(row: Row) -> timedelta | None:
    text = row["length"]
    is_short = (
        text.isascii() and text.isdecimal() and len(text) < 4 and int(text) <= LONGEST_IN_MINUTES
    )
    return _duration(text, is_short or IN_MINUTES.search(row["length heading"]) is not None)


def _duration(text: str, is_in_minutes: bool) -> timedelta | None:
    return read_duration(f"{text} min" if is_in_minutes and BARE_NUMBER.fullmatch(text) else text)


def _workout_starts(moments: list[date | None], longest_pause: timedelta) -> dict[date, date]:
    """The start of the workout that each moment belongs to."""
    starts: dict[date, date] = {moment: moment for moment in moments if moment}
    previous = None
    for moment in sorted((m for m in starts if isinstance(m, datetime)), key=datetime.isoformat):
        if moment.time() == time():
            starts[moment] = moment.date()  # how a spreadsheet writes a date alone
            continue
        if previous and previous.tzinfo == moment.tzinfo and moment - previous <= longest_pause:
            starts[moment] = starts[previous]
        previous = moment
    return starts
