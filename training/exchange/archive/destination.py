"""The account that an archive goes into, and where each record has landed in it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any
from uuid import UUID

from training.athletes.models import Athlete
from training.equipment.models import EquipmentType
from training.exchange.archive.report import Difference, Report
from training.exchange.archive.stored_rows import Row, insert_rows, read_rows
from training.exchange.archive.survey import Survey
from training.exchange.archive.tables import Table

EVERYTHING = "all"


class Destination:
    def __init__(self, athlete: Athlete, survey: Survey, take: Collection[str]) -> None:
        self.athlete, self.survey, self.take = athlete, survey, take
        self.is_new = False
        self.report = Report()
        # Every reference goes through this, so none can reach another athlete's row.
        self.keys = defaultdict[Any, dict[int | str, Any]](dict)  # by model, by the file's name
        self.keys[EquipmentType] = {each.pk: each.pk for each in EquipmentType.objects.all()}
        # What this account has in place of the file's own.
        self.slugs: dict[str, str] = {}
        self.workout_uuids: dict[UUID, UUID] = {}
        self.set_ids: dict[UUID, UUID] = {}
        self.new_plans: set[tuple[Table, int]] = set()  # gyms, routines and programmes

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

    def takes(self, table: Table, uuid: UUID, name: str, detail: str = "") -> bool:
        """Notes that a row differs, and says whether the athlete wants the archive's version."""
        key = f"{table.name}:{uuid}"
        is_taken = not {key, table.name, EVERYTHING}.isdisjoint(self.take)
        self.report.differences.append(Difference(key, name, detail, is_taken))
        return is_taken

    def overwrite(self, table: Table, pk: int, row: Row, keep: Collection[str]) -> None:
        """Gives a row the archive's parts, and its columns except for those to keep."""
        columns = {f.attname: row[name] for name, f in table.columns.items() if name not in keep}
        table.rows_of(self.athlete).filter(pk=pk).update(**columns)
        for part in table.parts:
            part.model.objects.filter(**{part.owner: pk}).delete()
            insert_rows(part, [(pk, each) for each in row[part.name]])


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
