"""One exercise as the logger shows it, as plain data that a template and a phone both read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from recommendations.coach import Advice
from recommendations.coach.past.sessions import as_lifted, is_timed
from recommendations.logger.about import about
from recommendations.logger.coached_rows import coached_rows
from recommendations.templatetags.targets import rep_range
from recommendations.workout.coached import CoachedSlot
from training.athletes.models import Athlete
from training.common.formatting import ASSISTED, plain
from training.common.templatetags.figures import clock
from training.common.units import to_kg
from training.library.lift import OTHER, UNMAPPED, Lift
from training.library.models import ExerciseSetting
from training.log.models import Entry, Review, Set
from training.log.templatetags.sets import summary
from training.log.values import WARMUP, LoggedEntry, LoggedSet
from training.log.workouts.outline_form import slot_fields

COMPOUND_REST_SECONDS = 120
ISOLATION_REST_SECONDS = 90
DOUBTFUL = "Is this a typo? It will not count until you correct it, or confirm it in Review."

Block = dict[str, Any]


class LoggerSettings(NamedTuple):
    has_rest_timer: bool
    by_exercise: Mapping[int, ExerciseSetting]

    @classmethod
    def read(cls, athlete: Athlete) -> "LoggerSettings":
        return cls(athlete.rest_timer, {s.exercise_id: s for s in athlete.exercise_settings.all()})


def block_of(
    coached: CoachedSlot,
    settings: LoggerSettings,
    entry: Entry | None = None,
    ranks_choices: bool = True,
) -> Block:
    """`entry` is its stored row, once it has one. Ranking the chips is too slow for a library."""
    slot, lift, advice = coached.slot, coached.slot.lift, coached.advice
    done = list(entry.sets.all()) if entry else []
    sets = slot.sets if entry else len(advice.working)
    attempted = sum(each.logged.is_attempted for each in done)
    if sets and slot.is_searching:  # the coach may add a trial set
        sets = max(sets, attempted + len(advice.working))
    left = sets - attempted
    # A finished exercise reads as it was entered.
    unit = done[0].unit if done and not sets else advice.unit
    layout = _layout(lift, advice, done)
    setting = settings.by_exercise.get(lift.id) or ExerciseSetting()
    rates_effort = coached.check.situation.coach.rates_effort
    return {
        **slot_fields(coached.asked),
        "planned": sets,
        "name": lift.name,
        "about": None if lift.category == UNMAPPED else about(coached),
        "range": rep_range(advice) if sets and layout == "reps" else "",
        "unit": unit,
        "layout": layout,
        "headings": _headings(lift, layout, unit, entry or advice.scale.entry),
        "needs_weight": lift.needs_weight,
        "lifts_body": bool(lift.bodyweight_share) or lift.category == UNMAPPED,  # for all we know
        "rest": _rest_seconds(lift, setting) if settings.has_rest_timer else 0,
        "pinned": setting.note,
        "previous": _previous(advice, unit),
        "sets": logged_rows(done),
        **coached_rows(advice, left, rates_effort, ranks_choices),
    }


def _layout(lift: Lift, advice: Advice, done: Sequence[Set]) -> str:
    """Which two figures are on the face of a row."""
    today = LoggedEntry("", lift, tuple(each.logged for each in done))
    if not is_timed(lift, today if done else advice.scale.entry):
        return "reps"
    return "distance" if lift.category == OTHER else "hold"


def _previous(advice: Advice, unit: str) -> dict[str, list[str]]:
    before = advice.last.time.entry.sets if advice.last else ()
    return {
        "warm_ups": [_summary(each, unit) for each in before if each.kind == WARMUP],
        "working": [_summary(each, unit) for each in before if each.is_attempted],
    }


def _summary(done: LoggedSet, unit: str) -> str:
    weight, own_unit = as_lifted(done)
    lifted = replace(done, weight_kg=to_kg(weight, own_unit), unit=own_unit)
    return summary(lifted, implied_unit=unit)  # the column's heading says whether it is assistance


def _headings(lift: Lift, layout: str, unit: str, conventions: Entry | LoggedEntry) -> list[str]:
    if layout == "distance":
        return ["metres", "time"]
    weight, side = unit, " a side" if lift.one_sided else ""
    if lift.implements > 1:
        weight += " in all" if conventions.weight_is_total else f" per {lift.implement}"
    elif lift.bodyweight_share and not conventions.bodyweight_included:
        weight += f" {ASSISTED}" if lift.loading == "assisted" else " added"
    return [weight, ("seconds" if layout == "hold" else "reps") + side]


def _rest_seconds(lift: Lift, setting: ExerciseSetting) -> int:
    if setting.rest_seconds is not None:
        return setting.rest_seconds
    if lift.category == OTHER:
        return 0
    return COMPOUND_REST_SECONDS if lift.compound else ISOLATION_REST_SECONDS


def logged_rows(sets: Iterable[Set]) -> list[dict[str, Any]]:
    return [_logged(each) for each in sets]


def _logged(done: Set) -> dict[str, Any]:
    """Its figures are as the row's fields hold them."""
    figures = {name: plain(getattr(done, name)) for name in ("weight", "reps", "metres", "rpe")}
    figures |= {"unit": done.unit, "seconds": clock(done.seconds), "kind": done.kind}
    note = DOUBTFUL if done.review == Review.FLAGGED else done.notes
    return {"id": str(done.pk), "figures": figures, "note": note, "state": "saved"}
