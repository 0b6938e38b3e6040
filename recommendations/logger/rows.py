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
from training.log.history.last_time import previous_entries
from training.log.models import Entry, Set, SetKind, Workout

COMPOUND_REST_SECONDS = 120
ISOLATION_REST_SECONDS = 90


@dataclass
class Row:
    position: int
    typed: Mapping[str, Any]  # what its fields hold
    previous: Set | None = None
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
            implement = "dumbbell" if "dumbbells" in lift.equipment else "hand"
            weight += " in all" if self.entry.weight_is_total else f" per {implement}"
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
    lifts = catalogue_for(athlete).by_id
    settings = {s.exercise_id: s for s in athlete.exercise_settings.filter(exercise__in=ids)}
    last_times = previous_entries(athlete, ids, workout.started_at)
    is_abandoned = workout.is_open and not workout.in_progress
    seen: Counter[int] = Counter()
    blocks: list[Block] = []
    for entry in entries:
        pk = entry.exercise_id or 0
        setting = settings.get(pk) or ExerciseSetting()
        unit = setting.unit or athlete.unit
        if not entry.planned_sets:  # a finished exercise reads as it was entered
            unit = next((done.unit for done in entry.sets.all()), unit)
        block = Block(entry, lifts.get(pk), setting, unit)
        earlier = last_times.get(pk) or _same_unmapped_name(entry)
        last = earlier[min(seen[pk], len(earlier) - 1)].sets.all() if earlier else []
        seen[pk] += 1
        block.rows = _rows(entry, list(last), block.unit, 0 if is_abandoned else entry.planned_sets)
        if block.rows:
            if blocks and entry.superset is not None:
                blocks[-1].leads_superset = blocks[-1].entry.superset == entry.superset
            blocks.append(block)
    return blocks


def _same_unmapped_name(entry: Entry) -> list[Entry]:
    if entry.exercise_id or not entry.planned_sets:
        return []
    earlier = Entry.objects.filter(
        workout__athlete=entry.workout.athlete_id,
        workout__started_at__lt=entry.workout.started_at,
        logged_as=entry.logged_as,
        sets__review="",
    )
    return list(earlier.order_by("-workout__started_at")[:1])


def _rows(entry: Entry, last: Sequence[Set], unit: str, planned: int) -> list[Row]:
    done = list(entry.sets.all())
    free = set(range(planned)) - {each.position for each in done}
    slots: list[tuple[int, Set | None]] = [(each.position, each) for each in done]
    slots += [(position, None) for position in free]
    rows: list[Row] = []
    changed: dict[str, str] = {}  # last time's weight, and what it has become today
    for position, saved in sorted(slots, key=lambda slot: slot[0]):
        previous = last[position] if position < len(last) else None
        if saved:
            typed = _as_typed(saved, saved.unit)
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


def _weight(done: Set, unit: str) -> str:
    if done.weight is None or done.unit == unit:
        return plain(done.weight)
    return plain(from_kg(to_kg(done.weight, done.unit), unit), 1)


def _as_typed(done: Set, unit: str) -> dict[str, Any]:
    return {
        "id": done.pk,
        "weight": _weight(done, unit),
        "unit": unit,
        "reps": plain(done.reps),
        "seconds": clock(done.seconds),
        "metres": plain(done.metres),
        "rpe": plain(done.rpe),
        "kind": done.kind,
    }
