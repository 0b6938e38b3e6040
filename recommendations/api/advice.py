from django.http import HttpResponse, JsonResponse

from recommendations.coach.report import advice_report
from recommendations.options import RecommendOptions
from recommendations.plan.options import PlanOptions
from recommendations.plan.report import plan_report
from recommendations.programme.report import NONE_RUNNING, programme_report
from recommendations.report import recommendations_report
from recommendations.targets import TargetOptions
from training.athletes.request import Request


def recommendations(request: Request) -> HttpResponse:
    """Every exercise that the gym has the equipment for, best first."""
    options = RecommendOptions(request.GET, request.user)
    if not options.is_valid():
        return options.refusal()
    return JsonResponse(recommendations_report(options.ranked()))


def targets(request: Request) -> HttpResponse:
    """The coach's sets for one exercise."""
    options = TargetOptions(request.GET, request.user)
    if not options.is_valid():
        return options.refusal()
    return JsonResponse(advice_report(options.advice()))


def plan(request: Request) -> HttpResponse:
    """Today's workout."""
    options = PlanOptions(request.GET, request.user)
    if not options.is_valid():
        return options.refusal()
    return JsonResponse(plan_report(options.answer()))


def programme(request: Request) -> HttpResponse:
    """The next session of the running programme."""
    if not (found := programme_report(request.user)):
        return JsonResponse({"error": NONE_RUNNING}, status=404)
    return JsonResponse(found[0])
