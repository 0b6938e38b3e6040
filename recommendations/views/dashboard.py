"""Today: the workout to do and why, then recovery, then every exercise by its score."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import urlencode

from recommendations.obstacles import Obstacle, Why
from recommendations.plan.build import PlanRequest
from recommendations.plan.state import read_planner
from recommendations.ranking import recommend, your_lifts
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.views.card_lists import (
    as_on_screen,
    families_as_on_screen,
    listed,
    page_of,
    usage_here,
)
from recommendations.workout.coached import coach_workout
from recovery.algorithm import Recovery
from recovery.causes import FromDay
from training.athletes.request import Request
from training.common.http import page_or_partial
from training.library.joints import JOINTS
from training.library.lift import CATEGORIES, Lift

UNFOLDED_MUSCLES = 3
TELLING_FATIGUE = 15  # percent; an activity that has left less goes unmentioned
PARTIALS = {
    "advice": "recommendations/dashboard/advice.html",
    "more": "recommendations/dashboard/ranked.html",
}


def dashboard(request: Request) -> HttpResponse:
    situation = read_situation(request.user)
    context = _cards(request, situation) | {"situation": situation}
    partial = PARTIALS.get(request.htmx.target or "") if request.htmx else None
    if not partial or request.htmx.history_restore_request:
        context |= _workout(request, situation) | _muscle_lists(situation.recovery)
        context |= _notices(situation)
    page = "recommendations/dashboard/dashboard.html"
    return page_or_partial(
        request, page, partial or "recommendations/dashboard/today.html", context
    )


def _workout(request: Request, situation: Situation) -> dict[str, Any]:
    """After a workout it is tomorrow's, unless the lifter has asked for a day."""
    wanted, done = PlanRequest(day=request.GET.get("day", "")), None
    if situation.done_for_today and not wanted.day:
        done, situation = situation.training_days[-1], situation.for_next_workout
    planner = read_planner(request.user, situation)
    plan = planner.plan(wanted)
    workout = coach_workout(situation, plan.outline)
    return {
        "plan": plan,
        "workout": workout,
        "rows": [
            (pick, row, row.caution or _tired_by_activity(situation, row.slot.lift))
            for pick, row in zip(plan.picks, workout.slots, strict=True)
        ],
        "done": done,
        "session": planner.session,
        "is_on_hold": bool(planner.hold) and not plan.session,
    }


def _tired_by_activity(situation: Situation, lift: Lift) -> Obstacle | None:
    """A main muscle that an activity has tired. Programmes and routines do not allow for that."""
    muscles = situation.recovery.muscles
    for muscle in sorted(lift.primaries, key=lambda each: muscles[each].recovery_pct):
        state = muscles[muscle]
        from_activities = sum(each.fatigue_pct for each in state.exertions)
        if state.status != "green" and from_activities >= TELLING_FATIGUE:
            activity = max(state.exertions, key=lambda each: each.fatigue_pct).activity
            cause = FromDay(activity.name.lower(), activity.date, situation.viewed_on)
            return Obstacle(Why.TIRED, lift, muscle, 100 - state.recovery_pct, cause)
    return None


def _cards(request: Request, situation: Situation) -> dict[str, Any]:
    category = request.GET.get("category", "").lower()
    category = category if category in CATEGORIES else ""
    ranked = listed(situation, category)
    usage = usage_here(situation)
    known = (item for item in ranked if item.lift.slug in usage or item.lift.staple_rank)
    leaders = your_lifts(as_on_screen(request, "leading", known), usage, situation.favourites)
    leading = {item.lift.slug for item in leaders}
    families = families_as_on_screen(request, ranked, situation.lifts)
    tabs = {"": "All", **CATEGORIES}
    return {
        "tabs": [(slug, name, _address(request, slug)) for slug, name in tabs.items()],
        "category": category,
        "address": _address(request, category),
        "leaders": leaders,
        "page": page_of(request, [best for best, *_ in families if best.lift.slug not in leading]),
        "is_all_left_out": not ranked and _has_equipment_for(situation, category),
    }


def _address(request: Request, category: str) -> str:
    """Of this page under a category, with the day that the lifter has picked."""
    choices = {"day": request.GET.get("day", ""), "category": category}
    query = urlencode({name: value for name, value in choices.items() if value})
    return reverse("dashboard") + (f"?{query}" if query else "")


def _has_equipment_for(situation: Situation, category: str) -> bool:
    inventory = situation.inventory
    ranked = recommend(situation.lifts, situation.recovery.percents, inventory, category=category)
    return any(item.lift.fits(inventory) for item in ranked)


def _muscle_lists(recovery: Recovery) -> dict[str, Any]:
    muscles = sorted(recovery.muscles.values(), key=lambda muscle: muscle.recovery_pct)
    tired = sum(muscle.status != "green" for muscle in muscles)
    shown = min(tired, UNFOLDED_MUSCLES)
    return {
        "recovery": recovery,
        "most_tired": muscles[:shown],
        "other_muscles": muscles[shown:],
        "more_tired": tired - shown,
        "ready": len(muscles) - tired,
    }


def _notices(situation: Situation) -> dict[str, Any]:
    workouts, profile = (*situation.older, *situation.workouts), situation.profile
    return {
        "last_workout": workouts[-1].id if workouts else None,
        "rested": sorted(profile.rested),
        "spared": [JOINTS[joint].name for joint in situation.spared_joints],
    }
