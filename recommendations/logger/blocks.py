"""One exercise as the logger shows it, as plain data that a template and a phone both read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from recommendations.coach import Advice, Coach, Task, advise
from recommendations.coach.sessions import as_lifted, is_timed
from recommendations.coach.values import range_of
from recommendations.logger.about import about
from recommendations.logger.coached_rows import coached_rows
from recommendations.templatetags.targets import rep_range
from training.athletes.models import Athlete
from training.common.formatting import plain
from training.common.templatetags.figures import clock
from training.common.units import to_kg
from training.library.lift import OTHER, Lift
from training.library.models import ExerciseSetting
from training.log.models import Entry, Review, Set
from training.log.set_lines import text_of
from training.log.templatetags.sets import summary
from training.log.values import WARMUP, LoggedEntry, LoggedSet
from training.log.workouts.planned import PlannedEntry

COMPOUND_REST_SECONDS = 120
ISOLATION_REST_SECONDS = 90
DOUBTFUL = "A typo? It counts once you correct it, or confirm it under Review."

Block = dict[str, Any]


@dataclass(frozen=True)
class Blocks:
    """Makes the blocks of one workout."""

    athlete: Athlete
    coach: Coach
    settings: Mapping[int, ExerciseSetting]  # by exercise
    title: str = ""
    routine_id: int | None = None
    ranks_choices: bool = True  # too slow for the whole library

    @classmethod
    def read(cls, athlete: Athlete, coach: Coach) -> "Blocks":
        return cls(athlete, coach, {s.exercise_id: s for s in athlete.exercise_settings.all()})

    def within(self, title: str, routine_id: int | None) -> "Blocks":
        return replace(self, title=title, routine_id=routine_id)

    def of(self, planned: PlannedEntry, repeat: int = 0, entry: Entry | None = None) -> Block:
        """`entry` is its row, once it has one. `repeat` is as for `last_time`."""
        lift, done = planned.lift, list(entry.sets.all()) if entry else []
        task = Task(
            lift=lift or Lift(planned.name, planned.name, OTHER),
            sets=planned.sets,
            reps=range_of(planned.rep_min, planned.rep_max),
            title=self.title,
            routine_id=self.routine_id,
            repeat=repeat,
            warm_ups=entry.warm_ups if entry else None,
            done=tuple(each.logged for each in done if each.review != Review.FLAGGED),
            lines=planned.lines,
        )
        advice = advise(self.coach, task)
        sets = planned.sets if entry else len(advice.working)
        left = sets - sum(each.logged.is_working for each in done)
        # A finished exercise reads as it was entered.
        unit = done[0].unit if done and not sets else advice.unit
        layout = _layout(lift, advice, done)
        setting = self.settings.get(lift.id if lift else 0) or ExerciseSetting()
        return {
            "key": planned.key,
            "name": task.lift.name,
            "about": lift and about(lift, self.coach, advice),
            "planned": sets,
            "rep_min": planned.rep_min,
            "rep_max": planned.rep_max,
            "lines": text_of(planned.lines),
            "range": rep_range(advice) if sets and layout == "reps" else "",
            "superset": planned.superset,
            "unit": unit,
            "layout": layout,
            "headings": _headings(lift, layout, unit, entry or advice.scale.entry),
            "needs_weight": bool(lift and lift.needs_weight),
            "rest": _rest_seconds(lift, setting) if self.athlete.rest_timer else 0,
            "pinned": setting.note,
            "previous": _previous(advice, unit),
            "sets": [_logged(each) for each in done],
            **coached_rows(advice, left, self.coach.rates_effort, self.ranks_choices),
        }


def _layout(lift: Lift | None, advice: Advice, done: Sequence[Set]) -> str:
    """Which two figures are on the face of a row."""
    today = LoggedEntry("", lift, tuple(each.logged for each in done))
    if not (lift and is_timed(lift, today if done else advice.scale.entry)):
        return "reps"
    return "distance" if lift.category == OTHER else "hold"


def _previous(advice: Advice, unit: str) -> dict[str, list[str]]:
    before = advice.last.time.entry.sets if advice.last else ()
    return {
        "warm_ups": [_summary(each, unit) for each in before if each.kind == WARMUP],
        "working": [_summary(each, unit) for each in before if each.is_working],
    }


def _summary(done: LoggedSet, unit: str) -> str:
    weight, own_unit = as_lifted(done)
    return summary(replace(done, weight_kg=to_kg(weight, own_unit), unit=own_unit), unit)


def _headings(
    lift: Lift | None, layout: str, unit: str, conventions: Entry | LoggedEntry
) -> list[str]:
    if layout == "distance":
        return ["metres", "time"]
    weight, side = unit, " a side" if lift and lift.one_sided else ""
    if lift and lift.implements > 1:
        weight += " in all" if conventions.weight_is_total else f" per {lift.implement}"
    elif lift and lift.bodyweight_share and not conventions.bodyweight_included:
        weight += " assisted" if lift.loading == "assisted" else " added"
    return [weight, ("seconds" if layout == "hold" else "reps") + side]


def _rest_seconds(lift: Lift | None, setting: ExerciseSetting) -> int:
    if setting.rest_seconds is not None:
        return setting.rest_seconds
    if lift and lift.category == OTHER:
        return 0
    return COMPOUND_REST_SECONDS if lift and lift.compound else ISOLATION_REST_SECONDS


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
