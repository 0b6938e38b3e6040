"""The account that an archive goes into, and where each record has landed in it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any
from uuid import UUID

from training.athletes.models import Athlete
from training.equipment.models import EquipmentType
from training.exchange.archive.report import Report
from training.exchange.archive.stored_rows import Row, insert_rows, read_rows
from training.exchange.archive.tables import Table


class Destination:
    def __init__(self, athlete: Athlete) -> None:
        self.athlete = athlete
        self.report = Report()
        # Every reference goes through this, so none can reach another athlete's row.
        self.keys = defaultdict[Any, dict[int | str, Any]](dict)  # by model, by the file's name
        self.keys[EquipmentType] = {each.pk: each.pk for each in EquipmentType.objects.all()}
        # What this account has in place of the file's own.
        self.slugs: dict[str, str] = {}
        self.workout_uuids: dict[UUID, UUID] = {}
        self.set_ids: dict[UUID, UUID] = {}

    def localise(self, table: Table, row: Row) -> Row:
        """Replaces its references with this server's keys, and drops equipment that it lacks."""
        for name, field in table.columns.items():
            if field.related_model and row[name] is not None:
                row[name] = self.keys[field.related_model][row[name]]
        for part in table.parts:
            known = (each for each in row[part.name] if self._has_equipment(part, each))
            row[part.name] = [self.localise(part, each) for each in known]
        return row

    def _has_equipment(self, table: Table, row: Row) -> bool:
        for name, field in table.columns.items():
            if field.related_model is EquipmentType and row[name] not in self.keys[EquipmentType]:
                self.report.lacking_equipment.add(row[name])
                return False
        return True

    def rows(self, table: Table) -> Iterable[Row]:
        return read_rows(table, table.rows_of(self.athlete))

    def add(self, table: Table, rows: Sequence[Row]) -> list[Any]:
        self.report.added[table] += len(rows)
        return insert_rows(table, [(self.athlete.pk, row) for row in rows])


class Present:
    """The rows that an account had before. Each stands for one of the archive's at most."""

    def __init__(self, rows: Iterable[Row], identity: Callable[[Row], Hashable]) -> None:
        self.identity = identity
        self.keys = defaultdict[Hashable, list[Any]](list)
        for row in rows:
            self.keys[identity(row)].append(row["pk"])

    def claim(self, row: Row) -> Any:
        """The key of the row that is the same as this one, or None."""
        keys = self.keys.get(self.identity(row))
        return keys.pop(0) if keys else None
