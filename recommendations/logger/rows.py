"""A workout as the logger shows it: a block per exercise, a row per set done or planned."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from training.common.formatting import plain
from training.common.templatetags.figures import clock
from training.common.units import BAR_WEIGHTS, from_kg, to_kg
from training.library.catalogue import catalogue_for
from training.library.lift import OTHER, Lift
from training.library.models import ExerciseSetting
from training.log.history.last_time import last_time
from training.log.history.read_history import read_history
from training.log.models import Entry, Set, SetKind, Workout
from training.log.values import LoggedSet

COMPOUND_REST_SECONDS = 120
ISOLATION_REST_SECONDS = 90


@dataclass
class Row:
    position: int
    typed: Mapping[str, Any]  # what its fields hold
    previous: LoggedSet | None = None
    saved: Set | None = None
    problem: str = ""

    @property
    def state(self) -> str:
        return "refused" if self.problem else "saved" if self.saved else "planned"


@dataclass
class Block:
    entry: Entry
    lift: Lift | None
    setting: ExerciseSetting
    unit: str
    rows: list[Row] = field(default_factory=list)
    leads_superset: bool = False  # the next exercise follows without a rest

    @property
    def columns(self) -> dict[str, str]:
        """The two fields on a row's face, with their headings."""
        lift = self.lift
        if lift and lift.category == OTHER:
            return {"metres": "metres", "seconds": "time"}
        weight, side = self.unit, " a side" if lift and lift.one_sided else ""
        if lift and lift.implements > 1:
            weight += " in all" if self.entry.weight_is_total else f" per {lift.implement}"
        elif lift and lift.bodyweight_share and not self.entry.bodyweight_included:
            weight += " assisted" if lift.loading == "assisted" else " added"
        work = "seconds" if lift and lift.loading == "timed" else "reps"
        return {"weight": weight, work: work + side}

    @property
    def rest_seconds(self) -> int:
        if self.leads_superset or (self.lift and self.lift.category == OTHER):
            return 0
        if self.setting.rest_seconds is not None:
            return self.setting.rest_seconds
        return COMPOUND_REST_SECONDS if self.lift and self.lift.compound else ISOLATION_REST_SECONDS

    @property
    def bar_weight(self) -> int | None:
        return BAR_WEIGHTS[self.unit] if self.lift and self.lift.is_on_barbell else None


def blocks_of(workout: Workout) -> list[Block]:
    athlete = workout.athlete
    entries = list(workout.entries.select_related("exercise").prefetch_related("sets"))
    ids = [entry.exercise_id for entry in entries if entry.exercise_id]
    catalogue = catalogue_for(athlete)
    settings = {s.exercise_id: s for s in athlete.exercise_settings.filter(exercise__in=ids)}
    history = read_history(athlete, catalogue, [each.key for each in entries], workout.started_at)
    is_abandoned = workout.is_open and not workout.in_progress
    seen: Counter[str] = Counter()
    blocks: list[Block] = []
    for entry in entries:
        pk = entry.exercise_id or 0
        setting = settings.get(pk) or ExerciseSetting()
        unit = setting.unit or athlete.unit
        if not entry.planned_sets:  # a finished exercise reads as it was entered
            unit = next((done.unit for done in entry.sets.all()), unit)
        block = Block(entry, catalogue.by_id.get(pk), setting, unit)
        earlier = last_time(history, entry.key, seen[entry.key])
        last = earlier.entry.sets if earlier else ()
        seen[entry.key] += 1
        block.rows = _rows(entry, last, block.unit, 0 if is_abandoned else entry.planned_sets)
        if block.rows:
            if blocks and entry.superset is not None:
                blocks[-1].leads_superset = blocks[-1].entry.superset == entry.superset
            blocks.append(block)
    return blocks


def _rows(entry: Entry, last: Sequence[LoggedSet], unit: str, planned: int) -> list[Row]:
    done = list(entry.sets.all())
    free = set(range(planned)) - {each.position for each in done}
    slots: list[tuple[int, Set | None]] = [(each.position, each) for each in done]
    slots += [(position, None) for position in free]
    rows: list[Row] = []
    changed: dict[str, str] = {}  # last time's weight, and what it has become today
    for position, saved in sorted(slots, key=lambda slot: slot[0]):
        previous = last[position] if position < len(last) else None
        if saved:
            typed = _as_typed(saved, saved.unit) | {"id": saved.pk}
            if previous:
                changed[_weight(previous, unit)] = _weight(saved, unit)
        elif previous:
            typed = _as_typed(previous, unit) | {"id": uuid4(), "rpe": ""}
            typed["weight"] = changed.get(typed["weight"], typed["weight"])
            if previous.kind == SetKind.FAILURE:
                typed["kind"] = SetKind.NORMAL  # an outcome, not a plan
        else:
            before = rows[-1].typed if rows else {"unit": unit, "reps": plain(entry.rep_min)}
            typed = {**before, "id": uuid4(), "rpe": "", "kind": SetKind.NORMAL}
        rows.append(Row(position, typed, previous, saved))
    return rows


def _weight(done: Set | LoggedSet, unit: str) -> str:
    if not done.weight or done.unit == unit:
        return plain(done.weight or None)
    return plain(from_kg(to_kg(done.weight, done.unit), unit), 1)


def _as_typed(done: Set | LoggedSet, unit: str) -> dict[str, Any]:
    return {
        "weight": _weight(done, unit),
        "unit": unit,
        "reps": plain(done.reps or None),
        "seconds": clock(done.seconds or None),
        "metres": plain(done.metres or None),
        "rpe": plain(done.rpe),
        "kind": done.kind,
    }
