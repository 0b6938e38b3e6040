from django.http import HttpResponse, JsonResponse

from recovery.options import RecoveryOptions
from recovery.report import recovery_report
from training.athletes.http import Request


def api(request: Request) -> HttpResponse:
    options = RecoveryOptions(request.GET, request.user)
    if not options.is_valid():
        return options.refusal()
    return JsonResponse(recovery_report(options.state().recovery))
