"""A lifter's own sheet, as people keep one.

`roles` decides what each column is, `people` keeps one lifter's rows, `flatten` gives every
exercise and set a row of its own, and `read_rows` reads those.
"""

from dataclasses import replace

from training.exchange.cells.products import order_in
from training.exchange.errors import RefusedFile
from training.exchange.readers.sheet.headings import columns_by_role
from training.exchange.readers.sheet.people import keep_one_person
from training.exchange.readers.sheet.read_rows import read_as
from training.exchange.readers.sheet.roles import roles_of_each
from training.exchange.tables.table import Table
from training.exchange.values import Answers, ParsedLog


def recognises(columns: list[str]) -> bool:
    roles = columns_by_role(columns)
    has_date, has_exercise = roles["date"] or roles["day"], roles["exercise"] or roles["title"]
    has_weight = roles["weight"] or any(map(order_in, roles["reps"]))
    return all((has_date, has_exercise, has_weight, roles["reps"]))


def read(tables: list[Table], answers: Answers) -> list[ParsedLog]:
    """The first log is of the table whose columns the athlete can name."""
    if not tables:
        return []
    sheets = roles_of_each(tables, answers)
    first, first_roles = sheets[0]
    columns = first.account(first_roles)
    try:
        left_out = keep_one_person(sheets, answers.athlete)
        logs = [read_as(table, roles, answers) for table, roles in sheets]
    except RefusedFile as refusal:
        refusal.columns = columns
        raise
    skipped = logs[0].skipped | left_out
    return [replace(logs[0], skipped=skipped, has_fixed_columns=False), *logs[1:]]
