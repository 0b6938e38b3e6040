"""The routes that give what a command prints with --json."""

from django.http import Http404, JsonResponse
from ninja import Query, Router

from recommendations.api.exercise_report import recommendations_report
from recommendations.api.options import PlanOptions, RecommendOptions, TargetOptions
from recommendations.api.plan_report import plan_report
from recommendations.api.programme_report import NONE_RUNNING, programme_report
from recommendations.api.schemas import errors
from recommendations.api.targets_report import advice_report
from recommendations.api.week_report import week_report
from recommendations.state import read_situation
from recommendations.week.state import read_week
from recovery.options import RecoveryOptions
from recovery.report import recovery_report
from training.athletes.request import Request

REPORT = {200: dict} | errors()

router = Router(tags=["advice"])


@router.get("/recovery", response=REPORT)
def recovery(request: Request, options: Query[RecoveryOptions]) -> JsonResponse:
    """How recovered each muscle is."""
    return JsonResponse(recovery_report(options.state(request.user).recovery))


@router.get("/recommendations", response=REPORT)
def recommendations(request: Request, options: Query[RecommendOptions]) -> JsonResponse:
    """Every exercise that the gym has the equipment for, best first."""
    return JsonResponse(recommendations_report(options.ranked(request.user)))


@router.get("/plan", response=REPORT)
def plan(request: Request, options: Query[PlanOptions]) -> JsonResponse:
    """Today's workout."""
    return JsonResponse(plan_report(options.planner(request.user), options.wanted))


@router.get("/week", response=REPORT)
def week(request: Request, options: Query[RecoveryOptions]) -> JsonResponse:
    """The coming sessions with their recovery forecast, and each muscle's sets."""
    situation = read_situation(request.user, options.moment(request.user), options.model)
    return JsonResponse(week_report(read_week(request.user, situation)))


@router.get("/targets", response=REPORT)
def targets(request: Request, options: Query[TargetOptions]) -> JsonResponse:
    """The coach's sets for one exercise."""
    return JsonResponse(advice_report(options.advice(request.user)))


@router.get("/programme", response=REPORT | errors(404))
def programme(request: Request) -> JsonResponse:
    """The next session of the running programme."""
    if not (found := programme_report(request.user)):
        raise Http404(NONE_RUNNING)
    return JsonResponse(found[0])
