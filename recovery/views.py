from django.http import HttpResponse, JsonResponse
from django.shortcuts import render

from recovery.options import RecoveryOptions
from recovery.report import recovery_report
from recovery.state import read_state
from training.athletes.http import Request
from training.log.owned import get_workout


def api(request: Request) -> HttpResponse:
    options = RecoveryOptions(request.GET, request.user)
    if not options.is_valid():
        return options.refusal()
    return JsonResponse(recovery_report(options.state().recovery))


def summary(request: Request, pk: int) -> HttpResponse:
    """A finished workout, and the body as it left it."""
    workout = get_workout(request.user, pk)
    state = read_state(request.user, workout.ended_at or workout.started_at)
    entries = [entry for done in state.workouts if done.id == pk for entry in done.entries]
    trained = {muscle for entry in entries if entry.lift for muscle in entry.lift.primaries}
    context = {
        "workout": workout,
        "entries": entries,
        "set_count": sum(len(entry.sets) for entry in entries),
        "volume_kg": sum(entry.volume_kg for entry in entries),
        "recovery": state.recovery,
        "muscles": [m for slug, m in state.recovery.muscles.items() if slug in trained],
    }
    return render(request, "recovery/summary.html", context)
