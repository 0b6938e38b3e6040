"""One exercise as the logger shows it, as plain data that a template and a phone both read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from training.athletes.models import Athlete
from training.common.formatting import plain
from training.common.templatetags.figures import clock
from training.common.units import BAR_WEIGHTS, from_kg
from training.library.lift import OTHER, Lift
from training.library.models import ExerciseSetting
from training.log.history.last_time import History, last_time
from training.log.models import Entry, Review, Set
from training.log.templatetags.sets import summary
from training.log.values import FAILURE, NORMAL, LoggedSet
from training.log.workouts.planned import PlannedEntry

COMPOUND_REST_SECONDS = 120
ISOLATION_REST_SECONDS = 90
DOUBTFUL = "A typo? It counts once you correct it, or confirm it under Review."

Block = dict[str, Any]


@dataclass(frozen=True)
class Blocks:
    athlete: Athlete
    history: History
    settings: Mapping[int, ExerciseSetting]  # by exercise

    @classmethod
    def read(cls, athlete: Athlete, history: History) -> "Blocks":
        return cls(athlete, history, {s.exercise_id: s for s in athlete.exercise_settings.all()})

    def of(self, planned: PlannedEntry, repeat: int = 0, entry: Entry | None = None) -> Block:
        """`entry` is its row, once it has one. `repeat` is as for `last_time`."""
        lift, last = planned.lift, last_time(self.history, planned.key, repeat)
        setting = self.settings.get(lift.id if lift else 0) or ExerciseSetting()
        done = list(entry.sets.all()) if entry else []
        sets = planned.sets if entry else planned.sets_after(last)
        unit = setting.unit or self.athlete.unit
        if done and not sets:  # a finished exercise reads as it was entered
            unit = done[0].unit
        before = last.entry.sets if last else ()
        targets = _targets(before, [each.logged for each in done], sets, planned.rep_min)
        conventions = entry or (last.entry if last else None)
        return {
            "key": planned.key,
            "name": lift.name if lift else planned.name,
            "planned": sets,
            "rep_min": planned.rep_min,
            "rep_max": planned.rep_max,
            "range": _range(planned),
            "superset": planned.superset,
            "unit": unit,
            "layout": layout_of(lift),
            "headings": _headings(lift, unit, conventions),
            "needs_weight": bool(lift and lift.needs_weight),
            "rest": _rest_seconds(lift, setting) if self.athlete.rest_timer else 0,
            "bar": BAR_WEIGHTS[unit] if lift and lift.is_on_barbell else None,
            "pinned": setting.note,
            "previous": {
                "warm_ups": [summary(each, unit) for each in before if not each.is_working],
                "working": [summary(each, unit) for each in before if each.is_working],
            },
            "sets": [_logged(each) for each in done],
            "targets": [{"figures": _figures(each, unit, bool(last))} for each in targets],
        }


def layout_of(lift: Lift | None) -> str:
    """Which two figures are on the face of a row."""
    if lift and lift.category == OTHER:
        return "distance"
    return "hold" if lift and lift.loading == "timed" else "reps"


def _range(planned: PlannedEntry) -> str:
    ends = dict.fromkeys(str(reps) for reps in (planned.rep_min, planned.rep_max) if reps)
    return f"{'–'.join(ends)} reps" if ends else ""


def _headings(lift: Lift | None, unit: str, conventions: Any) -> list[str]:
    if layout_of(lift) == "distance":
        return ["metres", "time"]
    weight, side = unit, " a side" if lift and lift.one_sided else ""
    if lift and lift.implements > 1:
        is_total = conventions and conventions.weight_is_total
        weight += " in all" if is_total else f" per {lift.implement}"
    elif lift and lift.bodyweight_share and not (conventions and conventions.bodyweight_included):
        weight += " assisted" if lift.loading == "assisted" else " added"
    return [weight, ("seconds" if layout_of(lift) == "hold" else "reps") + side]


def _rest_seconds(lift: Lift | None, setting: ExerciseSetting) -> int:
    if setting.rest_seconds is not None:
        return setting.rest_seconds
    if lift and lift.category == OTHER:
        return 0
    return COMPOUND_REST_SECONDS if lift and lift.compound else ISOLATION_REST_SECONDS


def _targets(
    before: Sequence[LoggedSet], done: Sequence[LoggedSet], sets: int, reps: int | None
) -> list[LoggedSet]:
    """Last time's sets that are still to do."""
    worked = [each for each in done if each.is_working]
    warm_ups = [each for each in before if not each.is_working][len(done) :]
    working = [each for each in before if each.is_working] or worked or [LoggedSet(reps=reps or 0)]
    left = [working[min(place, len(working) - 1)] for place in range(len(worked), sets)]
    return [*warm_ups, *left] if left and not worked else left


def _figures(target: LoggedSet, unit: str, is_known: bool) -> dict[str, str]:
    weight = from_kg(target.weight_kg, unit)
    return {
        "weight": plain(weight if weight else None, 3 if unit == target.unit else 1),
        "unit": unit,
        "reps": plain(target.reps or None),
        "seconds": clock(target.seconds or None),
        "metres": plain(target.metres or None),
        "rpe": "",
        "kind": NORMAL if target.kind == FAILURE else target.kind,
    }


def figures_of(done: Set) -> dict[str, str]:
    """As its fields hold them."""
    return {
        "weight": plain(done.weight),
        "unit": done.unit,
        "reps": plain(done.reps),
        "seconds": clock(done.seconds),
        "metres": plain(done.metres),
        "rpe": plain(done.rpe),
        "kind": done.kind,
    }


def _logged(done: Set) -> dict[str, Any]:
    note = DOUBTFUL if done.review == Review.FLAGGED else done.notes
    return {"id": str(done.pk), "figures": figures_of(done), "note": note, "state": "saved"}
