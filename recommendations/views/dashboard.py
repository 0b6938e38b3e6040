from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse

from recommendations.ranking import by_family, staple_lifts, your_lifts
from recommendations.routine_check import check
from recommendations.situation import Situation
from recommendations.state import recalling, situation_of
from recovery.algorithm import WINDOW, Recovery
from recovery.evaluation.blind_spot import blind_spot
from recovery.state import TrainingState, read_state
from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.http import page_or_partial
from training.equipment.gyms import gyms_of
from training.library.lift import CATEGORIES
from training.log.routines.store import next_in_rotation, read_routines

CARDS_PER_PAGE = 12
UNFOLDED_MUSCLES = 3  # more would push the advice off a phone's first screen
PARTIALS = {
    "advice": "recommendations/dashboard/advice.html",
    "more": "recommendations/dashboard/ranked.html",
}


def dashboard(request: Request) -> HttpResponse:
    state = read_state(request.user)
    gyms = gyms_of(request.user)
    situation = situation_of(request.user, state, gyms)
    context = _advice(request, situation) | {"gyms": gyms}
    partial = PARTIALS.get(request.htmx.target or "") if request.htmx else None
    if not partial or request.htmx.history_restore_request:
        context |= _muscle_lists(state.recovery) | _log_facts(request.user, state)
        context["blind_spot"] = blind_spot(state.workouts, state.recovery, state.profile)
        context |= {
            "done_for_today": situation.done_for_today,
            "rested": sorted(state.profile.rested),
        }
        if routine := next_in_rotation(
            read_routines(request.user, state.catalogue, state.workouts)
        ):
            recalled = recalling(request.user, situation, (slot.lift for slot in routine.slots))
            context |= {"routine": routine, "check": check(recalled, routine.slots)}
    page = "recommendations/dashboard/dashboard.html"
    return page_or_partial(
        request, page, partial or "recommendations/dashboard/today.html", context
    )


def _advice(request: Request, situation: Situation) -> dict[str, Any]:
    category = request.GET.get("category", "").lower()
    category = category if category in CATEGORIES else ""
    ranked = situation.ranked(category)
    doable = [item for item in ranked if item.lift.fits(situation.inventory)]
    regulars = your_lifts(doable, situation.usage, situation.favourites)
    return {
        "inventory": situation.inventory,
        "categories": CATEGORIES,
        "category": category,
        "has_regulars": bool(regulars),
        "leaders": regulars or staple_lifts(doable),
        "page": Paginator(by_family(ranked), CARDS_PER_PAGE).get_page(request.GET.get("page")),
    }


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


def _log_facts(athlete: Athlete, state: TrainingState) -> dict[str, Any]:
    stretch = state.stretch
    facts: dict[str, Any] = {
        "has_doubtful_sets": stretch.last_doubtful
        and stretch.last_doubtful >= state.recovery.at - WINDOW,
    }
    if state.workouts:
        return facts | {"last_workout": state.workouts[-1].id, "has_sample": stretch.has_sample}
    older = athlete.workouts.in_log().values_list("id", "batch__is_sample").first()
    return facts | dict(zip(("last_workout", "has_sample"), older or (), strict=False))
