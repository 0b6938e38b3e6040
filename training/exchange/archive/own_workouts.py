"""Finds the account's version of each workout in an archive."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from uuid import UUID

from training.exchange.archive.destination import Destination
from training.exchange.archive.stored_rows import Row
from training.exchange.archive.tables import WORKOUTS

FIGURES = ("weight", "reps", "seconds", "metres", "rpe")


@dataclass(frozen=True)
class OwnWorkout:
    head: Row  # its columns, without its entries
    digest: bytes
    names: frozenset[str]
    set_count: int


def sets_of(workout: Row) -> list[Row]:
    return [done for entry in workout["entries"] for done in entry["sets"]]


def digest_of(workout: Row) -> bytes:
    """Of what the lifter logged. What a name means is a matter for the name answers."""
    times = [workout[name] and workout[name].timestamp() for name in ("started_at", "ended_at")]
    entries = [
        (entry["logged_as"], entry["notes"], [_logged(done) for done in entry["sets"]])
        for entry in workout["entries"]
        if entry["sets"]
    ]
    return sha256(repr((workout["title"], workout["notes"], times, entries)).encode()).digest()


def _logged(done: Row) -> tuple[object, ...]:
    figures = (None if done[name] is None else float(done[name]) for name in FIGURES)
    return done["kind"], (done["weight"] and done["unit"]) or "", done["notes"], *figures


def _names(workout: Row) -> frozenset[str]:
    return frozenset(entry["logged_as"].casefold() for entry in workout["entries"])


class OwnWorkouts:
    """Two accounts that imported one app's file have the same workouts under different ids.

    Those are known by their start, or by the start that the file gave them.
    """

    def __init__(self, into: Destination) -> None:
        self.imported_starts = into.survey.imported_starts
        self.unclaimed: dict[UUID, OwnWorkout] = {}
        self.by_start = defaultdict[datetime | str, list[UUID]](list)
        for row in into.rows(WORKOUTS):
            head = row | {"entries": []}
            own = OwnWorkout(head, digest_of(row), _names(row), len(sets_of(row)))
            self.unclaimed[row["uuid"]] = own
            self.by_start[row["started_at"]].append(row["uuid"])
        for start, uuid in into.athlete.import_keys.values_list("start", "workout_uuid"):
            if uuid:
                self.by_start[start].append(uuid)

    def paired(self, rows: Iterable[Row]) -> Iterator[tuple[Row, OwnWorkout | None]]:
        """A mere likeness waits to the end, since a later workout may be the very same."""
        unsure = []
        for row in rows:
            if row["uuid"] in self.unclaimed or not (near := self._near(row)):
                yield row, self.unclaimed.pop(row["uuid"], None)
            elif own := self._claim(each for each in near if each.digest == digest_of(row)):
                yield row, own
            else:
                unsure.append(row)
        for row in unsure:
            near = sorted(self._near(row), key=lambda each: -len(each.names & _names(row)))
            yield row, self._claim(each for each in near if _is_version_of(row, each))

    def _near(self, row: Row) -> list[OwnWorkout]:
        starts = row["started_at"], self.imported_starts.get(str(row["uuid"]), "")
        uuids = (uuid for start in starts for uuid in self.by_start.get(start, ()))
        return [self.unclaimed[uuid] for uuid in uuids if uuid in self.unclaimed]

    def _claim(self, candidates: Iterator[OwnWorkout]) -> OwnWorkout | None:
        own = next(candidates, None)
        return own and self.unclaimed.pop(own.head["uuid"])


def _is_version_of(row: Row, own: OwnWorkout) -> bool:
    """Where only the day is known, it takes an exercise in common."""
    is_same_moment = row["time_known"] and row["started_at"] == own.head["started_at"]
    return bool(is_same_moment or own.names & _names(row))
