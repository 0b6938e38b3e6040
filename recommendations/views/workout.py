from django.http import HttpResponse
from django.shortcuts import render

from recommendations.in_workout import judged_recovery
from recommendations.opportunity import assess
from recovery.algorithm import calculate_recovery
from recovery.state import read_state
from training.athletes.http import Request
from training.log.owned import get_workout


def advice(request: Request, pk: int) -> HttpResponse:
    """Fills the slot beside each exercise of the open workout, and touches none of its fields."""
    workout = get_workout(request.user, pk)
    state = read_state(request.user)
    entries = workout.entries.exclude(exercise=None).values_list("id", "exercise_id")
    lifts = {entry_id: state.catalogue.by_id[exercise_id] for entry_id, exercise_id in entries}
    others = (each for each in state.workouts if each.id != pk)
    at_start = calculate_recovery(others, workout.started_at, state.profile)
    percents = judged_recovery(lifts.values(), at_start.percents, state.recovery.percents)
    items = {pk: assess(lift, percents) for pk, lift in lifts.items() if lift.engaged}
    return render(request, "recommendations/workout_advice.html", {"items": items})
