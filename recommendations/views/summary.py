"""A finished workout: how it compares, what a programme made of it, and the body as it left it."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from recommendations.programme.outcome import Outcome, outcomes
from recommendations.state import read_situation
from recovery.state import TrainingState, read_state
from recovery.views.model_choice import model_choice
from training.athletes.request import Request
from training.log.history.last_time import last_times
from training.log.history.read_history import read_history
from training.log.lookups import get_workout
from training.log.models import Set, Workout
from training.log.programmes.store import state_of
from training.log.progress.comparison import Comparison, compared
from training.log.progress.marks import record_sets
from training.log.values import LoggedEntry
from training.log.workouts.resume_workout import why_not_resumable


def summary(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    if not request.user.workouts.in_log().filter(pk=pk).exists():
        return redirect("dashboard")
    state = read_state(request.user, workout.ended_at or workout.started_at)
    entries = [entry for done in state.workouts if done.id == pk for entry in done.entries]
    lifts = {entry.lift for entry in entries if entry.lift}
    trained = {muscle for lift in lifts for muscle in lift.primaries}
    used = {muscle for entry in entries for muscle in entry.engaged}
    records = record_sets(request.user, lifts, workout.started_at, workout.started_at)
    context = {
        "workout": workout,
        "can_resume": not why_not_resumable(workout, timezone.now()),
        "entries": entries,
        "set_count": sum(len(entry.sets) for entry in entries),
        "volume_kg": sum(entry.volume_kg for entry in entries),
        "comparisons": _comparisons(workout, entries, state),
        "records": set(
            Set.objects.filter(pk__in=records).values_list("entry__exercise", flat=True)
        ),
        "outcomes": _outcomes(workout),
        "percents": {m: percent for m, percent in state.recovery.percents.items() if m in used},
        "muscles": [m for slug, m in state.recovery.muscles.items() if slug in trained],
        "choice": model_choice(state.stretch.workouts, state.profile),
    }
    return render(request, "recommendations/summary.html", context)


def _comparisons(
    workout: Workout, entries: list[LoggedEntry], state: TrainingState
) -> list[Comparison]:
    """Compares each entry with its last time, preferring workouts with the same title."""
    keys = [entry.key for entry in entries]
    history = read_history(workout.athlete, state.catalogue, keys, workout.started_at)
    same_title = {
        key: [t for t in history.get(key, ()) if t.title == workout.title] for key in keys
    }
    lasts = last_times({key: same_title[key] or history.get(key, ()) for key in keys}, keys)
    earlier = (last.entry if last else None for last in lasts)
    return list(map(compared, entries, earlier))


def _outcomes(workout: Workout) -> list[Outcome]:
    """What this workout changed in its programme. Only the latest workout has any to show."""
    after = state_of(workout.programme) if workout.programme else None
    is_latest = after and after.last_workout_id == workout.pk
    return outcomes(read_situation(workout.athlete), after) if after and is_latest else []
