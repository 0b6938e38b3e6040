from django.http import HttpResponse, JsonResponse

from recommendations.options import RecommendOptions
from recommendations.report import recommendations_report
from training.athletes.request import Request


def recommendations(request: Request) -> HttpResponse:
    options = RecommendOptions(request.GET, request.user)
    if not options.is_valid():
        return options.refusal()
    return JsonResponse(recommendations_report(options.ranked()))
