"""Reads the sets of a sheet whose columns have their roles."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from training.exchange.cells.dates import Dates, at_time, read_time_of_day
from training.exchange.cells.durations import read_length, read_seconds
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
LONGEST_WORKOUT = timedelta(hours=12)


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
    clocks = _clocks(table.rows)
    moments = (at_time(d, clocks.get(r.line)) for r in table.rows if (d := dates.get(r["date"])))
    starts = _workout_starts(moments, pause)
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
        seconds = read_seconds(row["seconds"], row["seconds heading"])
        notes = with_line_breaks(row["notes"])
        return [
            done._replace(
                reps=reps, seconds=held or seconds or None, notes=f"{notes} {remark}".strip()
            )
            for reps, held, remark in read_efforts(row["sets"], row["reps"])
        ]

    set_rows: list[ParsedRow] = []

    def read_row(row: Row) -> None:
        if is_no(row["done"]) or (has_tick_boxes and not is_yes(row["done"])):
            raise SkippedRow("planned, but not done")
        if marks_misses and "x" in row["reps"].lower()[:1] + row["reps"].lower()[-1:]:
            raise SkippedRow("a set that is marked with an X, as missed")
        start = starts[at_time(dates.required(row["date"]), clocks.get(row.line))]
        first = ParsedRow(
            start=start,
            exercise=with_equipment(row["exercise"], row["equipment"]),
            done=WholeSet(unnamed_unit),
            title=row["title"],
            duration=dates.between(row["date"], row["end"])
            or _until(start, row["end"])
            or read_length(row["length"], row["length heading"]),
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
    untimed = [row.line for row in rows if row["time"] and not read_time_of_day(row["time"])]
    return (
        *(notice.format(line) for line in lines[:1]),
        *(
            f"Line {line} has a time of day that cannot be read. Its sets are kept."
            for line in untimed[:1]
        ),
    )


def _named_unit(row: Row) -> str:
    return row["weight unit"] or row["unit"] or weight_unit_in(row["weight heading"])


def _body_unit(row: Row) -> str:
    return weight_unit_in(row["body_weight unit"] or row["body_weight heading"])


def _clocks(rows: list[Row]) -> dict[int, time]:
    """By line, the time of day. A row without one has the last above it, or its day's first."""
    written = [(row, read_time_of_day(row["time"])) for row in rows]
    latest = {row["date"]: clock for row, clock in reversed(written) if clock is not None}
    clocks = {}
    for row, clock in written:
        if row["date"] in latest:
            clocks[row.line] = latest[row["date"]] = clock or latest[row["date"]]
    return clocks


def _until(start: date, end: str) -> timedelta | None:
    """An end that is only a time of day may lie after midnight."""
    if not isinstance(start, datetime) or (clock := read_time_of_day(end)) is None:
        return None
    length = (datetime.combine(start, clock, start.tzinfo) - start) % timedelta(days=1)
    return length if length < LONGEST_WORKOUT else None


def _workout_starts(moments: Iterable[date], longest_pause: timedelta) -> dict[date, date]:
    """The start of the workout that each moment belongs to."""
    starts: dict[date, date] = {moment: moment for moment in moments}
    previous = None
    for moment in sorted((m for m in starts if isinstance(m, datetime)), key=datetime.isoformat):
        if moment.time() == time():
            starts[moment] = moment.date()  # how a spreadsheet writes a date alone
            continue
        if previous and previous.tzinfo == moment.tzinfo and moment - previous <= longest_pause:
            starts[moment] = starts[previous]
        previous = moment
    return starts
