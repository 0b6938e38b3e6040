"""Turns an archive's records into checked rows, one at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Field

from training.equipment.models import EquipmentType
from training.exchange.archive.clean_value import clean_value
from training.exchange.archive.container import Damaged, unpack
from training.exchange.archive.rules import check_programme, check_row
from training.exchange.archive.stored_rows import Row
from training.exchange.archive.tables import PROGRAMMES, SETTINGS, TABLES, Table, may_be_omitted
from training.exchange.limits import check_count
from training.library.models import Exercise

BY_NAME = {table.name: table for table in TABLES}
LONGEST_PROBLEM = 300  # characters; a message may quote a value of any length


class Reader:
    """References stay as the file has them, but each is known to name an earlier record."""

    def __init__(self) -> None:
        self.counts = Counter[Table]()
        self.names = defaultdict[Any, set[int | str]](set)  # by model

    def rows(self, data: bytes) -> Iterator[tuple[Table, Row]]:
        reached = 0
        for number, name, record in unpack(data):
            table = BY_NAME.get(name)
            if table is None or TABLES.index(table) < reached:
                raise Damaged(f"The table of line {number} is unknown or out of order.")
            reached = TABLES.index(table)
            try:
                row = self._row(table, record)
            except ValidationError as error:
                problem = error.messages[0][:LONGEST_PROBLEM].encode(errors="replace").decode()
                raise Damaged(f"Line {number} ({name}): {problem}") from None
            yield table, row
        if not self.counts[SETTINGS]:
            raise Damaged("It has no settings.")

    def _row(self, table: Table, record: object) -> Row:
        if not isinstance(record, dict):
            raise ValidationError("A record must be an object.")
        self.counts[table] += 1
        check_count(self.counts[table], table.most, table.name.replace("_", " "))
        row = {name: self._value(field, record) for name, field in table.columns.items()}
        for part in table.parts:
            if not isinstance(records := record.get(part.name), list):
                raise ValidationError(f"“{part.name}” must be a list.")
            row[part.name] = [self._row(part, each) for each in records]
        if table.is_numbered:
            if type(record.get("id")) is not int:
                raise ValidationError("“id” must be a whole number.")
            row["id"] = self._new_name(table, record["id"])
        elif table.model is Exercise:
            self._new_name(table, row["slug"])
        if unknown := record.keys() - row.keys():
            raise ValidationError(f"“{min(unknown)}” means nothing here.")
        check_row(table, row)
        if table is PROGRAMMES:
            check_programme(row["text"], row["events"])
        return row

    def _new_name(self, table: Table, name: int | str) -> int | str:
        if name in self.names[table.model]:
            raise ValidationError(f"“{name}” is there twice.")
        self.names[table.model].add(name)
        return name

    def _value(self, field: "Field[Any, Any]", record: dict[str, Any]) -> Any:
        if field.name not in record and may_be_omitted(field):
            return None if field.null else ""
        value = record.get(field.name)
        try:
            if field.related_model is EquipmentType:
                return clean_value(EquipmentType._meta.pk, value)
            if field.related_model is None or value is None:
                return clean_value(field, value)
        except ValidationError as error:
            raise ValidationError(f"“{field.name}”: {error.messages[0]}") from None
        if type(value) not in (int, str) or value not in self.names[field.related_model]:
            raise ValidationError(f"“{field.name}” names something that the archive lacks.")
        return value
