"""JEFIT's backup: many tables, each under a line such as ### EXERCISE LOGS ###."""

import re
from collections import defaultdict
from datetime import date, timedelta

from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import unit_for, weight_unit_in
from training.exchange.limits import MAX_COLUMNS
from training.exchange.readers.rows import KINDS, ParsedRow, gather, weigh_ins_of
from training.exchange.tables.delimited import DELIMITERS, lines_of, records_of
from training.exchange.tables.table import Row, Table, column_names, new_row
from training.exchange.values import OTHER_DETAIL, Answers, ParsedLog
from training.log.whole_workout import WholeSet

TITLE = re.compile(r"### ([A-Z ]+) #+")
READ = ("SETTING", "PROFILE", "WORKOUT SESSIONS", "EXERCISE LOGS", "EXERCISE SET LOGS")
LEFT_OUT = {"CARDIO LOGS": "cardio, which JEFIT does not name", "NOTES": "a note of JEFIT's"}
ROLES = {
    "mydate": "date",
    "ename": "exercise",
    "logs": "reps",
    "belongsession": "session",
    "id": OTHER_DETAIL,
}


def recognises(start: str) -> bool:
    return any(title in READ for title in TITLE.findall(start))


def read(text: str, answers: Answers) -> ParsedLog:
    tables = _tables(text)
    logs, profile, sessions = tables["EXERCISE LOGS"], tables["PROFILE"], tables["WORKOUT SESSIONS"]
    sets = _sets(logs)
    numbers, days = Numbers(sets, "weight", "reps"), Dates(sets, answers.dates, "mydate")
    times = Dates(sessions, answers.dates, "starttime", "endtime")
    unit = weight_unit_in(tables["SETTING"].example("mass").lower()) or unit_for(
        (numbers.get(row["weight"]) for row in sets.rows), answers.unit
    )
    session_by_id = {row["id"]: row for row in sessions.rows}
    # This table repeats the recent logs, so only its kinds are taken.
    kinds = {
        (r["exercise log id"], r["set index"]): r["set type"]
        for r in tables["EXERCISE SET LOGS"].rows
    }

    def read_row(row: Row) -> ParsedRow:
        day, session = days.required(row["mydate"]), session_by_id.get(row["belongsession"], Row())
        day = date(day.year, day.month, day.day)
        start = times.timed(session["starttime"])
        # A log that was entered afterwards has a session of another day.
        if start and abs(start.date() - day) > timedelta(days=1):
            start = None
        done = WholeSet(
            unit=unit,
            kind=KINDS.get(kinds.get((row["id"], row["index"]), ""), "normal"),
            weight=numbers.signed(row["weight"]),
            reps=numbers.count(row["reps"]),
        )
        length = times.between(session["starttime"], session["endtime"]) if start else None
        session_id = row["belongsession"]
        return ParsedRow(
            start or day, row["ename"], done, duration=length, session=session_id, day=day
        )

    workouts, skipped = gather(sets.rows, read_row)
    for title, reason in LEFT_OUT.items():
        skipped |= {reason: [row.line for row in tables[title].rows]} if tables[title].rows else {}
    weights, weighed_on = Numbers(profile, "weight"), Dates(profile, answers.dates, "mydate")
    weigh_ins = weigh_ins_of(
        (weighed_on.get(row["mydate"]), weights.get(row["weight"]), unit) for row in profile.rows
    )
    return ParsedLog("JEFIT", workouts, skipped, columns=logs.account(ROLES), weigh_ins=weigh_ins)


def _tables(text: str) -> dict[str, Table]:
    tables: dict[str, Table] = defaultdict(lambda: Table([], []))
    title = ""
    lines = lines_of(text)
    logs_header = next((line for line in lines if "ename" in line.lower()), "")
    delimiter = max(DELIMITERS, key=logs_header.count)
    for line, record in records_of(lines, 0, delimiter):
        cells = [cell.strip().replace("\0", "") for cell in record[:MAX_COLUMNS]]
        if cells and cells[0].startswith("###"):
            title = "".join(TITLE.findall(cells[0]))
        elif any(cells) and title in (*READ, *LEFT_OUT):
            if title in tables:
                tables[title].add(new_row(line, zip(tables[title].columns, cells, strict=False)))
            else:
                tables[title] = Table(column_names(cells), [], delimiter, cells)
    return tables


def _sets(logs: Table) -> Table:
    """A log lists its sets as 135x5,135x5."""
    sets = Table(["mydate", "weight", "reps"], [])
    for log in logs.rows:
        known = {name: log[name] for name in ROLES}
        for index, done in enumerate(log["logs"].split(",")):
            weight, _, reps = done.strip().partition("x")
            sets.add(
                new_row(log.line, known | {"index": str(index), "weight": weight, "reps": reps})
            )
    return sets
