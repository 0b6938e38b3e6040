"""One small reader per app. A file goes to the first that recognises its header."""

from typing import Protocol

from training.exchange.errors import RefusedFile
from training.exchange.readers import hevy, strong
from training.exchange.table import Table, read_table
from training.exchange.values import Answers, ParsedLog


class Reader(Protocol):
    def recognises(self, columns: list[str]) -> bool: ...
    def read(self, table: Table, answers: Answers) -> ParsedLog: ...


READERS: tuple[Reader, ...] = (strong, hevy)


def parse(data: bytes, answers: Answers) -> ParsedLog:
    table = read_table(data, lambda columns: any(r.recognises(columns) for r in READERS))
    if table is None:
        raise RefusedFile(
            "This is not a CSV export from Strong or Hevy in English. Expected a header with "
            "“Date, Exercise Name, Set Order, Weight, Reps” or “start_time, exercise_title, "
            "weight_kg, reps”."
        )
    log = next(r for r in READERS if r.recognises(table.columns)).read(table, answers)
    if not log.workouts:
        reasons = (f" Line {lines[0]}: {reason}." for reason, lines in log.skipped.items())
        raise RefusedFile(f"This {log.source} export has no sets to import.{''.join(reasons)}")
    return log
