"""A plan as the JSON of the command and the API."""

from dataclasses import replace
from typing import Any

from recommendations.api.exercise_report import describe
from recommendations.api.targets_report import next_load, targets
from recommendations.opportunity import assess
from recommendations.plan.build import OtherDay, Plan, Planner, PlanRequest
from recommendations.workout.coached import coach_workout
from recovery.volume import VOLUME


def plan_report(planner: Planner, wanted: PlanRequest) -> dict[str, Any]:
    situation, plan = planner.situation, planner.plan(wanted)
    workout, plain = coach_workout(situation, plan.outline), replace(wanted, offers_extras=False)
    others = [(planner.plan(replace(plain, day=other.day.key)), other) for other in plan.others]
    by_weight = situation.profile.model is VOLUME
    return {
        "name": plan.name,
        "day": plan.day or None,
        "basis": plan.basis,
        "minutes": plan.minutes,
        "done_for_today": plan.done_for_today,
        "rest_until": plan.rest_until.isoformat() if plan.rest_until else None,
        "exercises": [
            describe(assess(each.slot.lift, situation.recovery.percents))
            | {
                "sets": each.slot.sets,
                "prescription": each.prescription or None,
                "harder": each.harder and {"name": each.harder.name, "slug": each.harder.slug},
                "reason": pick.reason,
                "next_load": next_load(each.advice),
                "unit": each.advice.unit,
                "targets": targets(each.advice),
                "estimated": not by_weight or any(dose.values()) or not dose,
            }
            for pick, each, dose in zip(plan.picks, workout.slots, workout.check.doses, strict=True)
        ],
        "left_out": list(plan.left_out),
        "extras": [
            {"name": pick.slot.lift.name, "sets": pick.slot.sets, "reason": pick.reason}
            for pick in plan.extras
        ],
        "forecast": workout.check.forecast,
        "alternatives": [_alternative(built, other) for built, other in others if built.picks],
    }


def _alternative(plan: Plan, other: OtherDay) -> dict[str, Any]:
    return {
        "name": plan.name,
        "day": plan.day or None,
        "minutes": plan.minutes,
        "status": other.least_ready.status,
        "recovery_pct": other.least_ready.recovery_pct,
        "exercises": [
            {"name": pick.slot.lift.name, "slug": pick.slot.lift.slug, "sets": pick.slot.sets}
            for pick in plan.picks
        ],
    }
