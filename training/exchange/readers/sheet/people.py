"""Keeps one lifter's rows of a sheet that several people share."""

from training.exchange.errors import Question
from training.exchange.readers.sheet.flatten import fill_blanks
from training.exchange.readers.sheet.roles import Sheet
from training.exchange.tables.table import column_name
from training.exchange.values import Skipped

NO_NAME = "(no name)"


def keep_one_person(sheets: list[Sheet], answer: str) -> Skipped:
    """Removes the other people's rows from the tables, and gives their lines."""
    shared = [(sheet.table, _names(sheet)) for sheet in sheets if sheet.columns("athlete")]
    people: dict[str, str] = {}  # as each is first spelled
    for _, names in shared:
        for name in dict.fromkeys(names):
            people.setdefault(column_name(name), name)
    wanted = column_name(answer)
    if not people or (len(people) == 1 and not answer):
        return {}
    if wanted not in people:
        why = f"No row is for “{answer}”." if answer else "The sheet has several people’s sets."
        choices = {name: name for name in people.values()}
        raise Question("athlete", f"{why} Whose rows should be imported?", choices)
    lines = []
    for table, names in shared:
        rows = [(row, column_name(name)) for row, name in zip(table.rows, names, strict=True)]
        lines += [row.line for row, person in rows if person != wanted]
        table.rows = [row for row, person in rows if person == wanted]
    return {"another person’s": lines} if lines else {}


def _names(sheet: Sheet) -> list[str]:
    """One for each row. A blank repeats the name above, unless the sheet starts with a blank."""
    fill_blanks(sheet.table, sheet.roles)  # a date may be on another person's row
    column = sheet.columns("athlete")[0]
    names = [NO_NAME]
    repeats = any(row[column] for row in sheet.table.rows[:1])
    for row in sheet.table.rows:
        names.append(row[column] or (names[-1] if repeats else NO_NAME))
    return names[1:]
