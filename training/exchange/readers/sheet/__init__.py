"""A lifter's own sheet, as people keep one.

`roles` decides what each column is, `flatten` gives every exercise and set a row of its own, and
`read_rows` reads those.
"""

from training.exchange.cells.products import order_in
from training.exchange.readers.sheet.headings import columns_by_role
from training.exchange.readers.sheet.read_rows import read_as
from training.exchange.readers.sheet.roles import roles_of
from training.exchange.tables.table import Table
from training.exchange.values import Answers, ParsedLog


def recognises(columns: list[str]) -> bool:
    roles = columns_by_role(columns)
    has_date, has_exercise = roles["date"] or roles["day"], roles["exercise"] or roles["title"]
    has_weight = roles["weight"] or any(map(order_in, roles["reps"]))
    return all((has_date, has_exercise, has_weight, roles["reps"]))


def read(table: Table, answers: Answers) -> ParsedLog:
    return read_as(table, roles_of(table, answers), answers)
