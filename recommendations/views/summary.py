"""A finished workout: its records, the body as it left it, each lift, and what comes next."""

from datetime import timedelta
from itertools import zip_longest
from math import ceil
from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from recommendations.programme.outcome import Outcome, outcomes
from recommendations.risk import MAJOR_ENGAGEMENT
from recommendations.state import read_situation
from recommendations.views.coming_up import coming_up
from recommendations.workout.stored import coach_stored
from recovery.algorithm import MuscleRecovery, Recovery
from recovery.state import read_state
from recovery.views.model_choice import model_choice
from training.athletes.request import Request
from training.common.templatetags.figures import when
from training.log.lookups import get_workout
from training.log.models import Workout
from training.log.programmes.store import state_of
from training.log.progress.comparison import Comparison, compared
from training.log.progress.new_records import new_records
from training.log.values import LoggedEntry, LoggedWorkout
from training.log.workouts.resume_workout import why_not_resumable


def summary(request: Request, pk: int) -> HttpResponse:
    workout, in_log = get_workout(request.user, pk), request.user.workouts.in_log()
    if not in_log.filter(pk=pk).exists():
        return redirect("dashboard")
    state = read_state(request.user, workout.ended_at or workout.started_at)
    # A workout whose sets are all doubtful is in the log, but has nothing that counts.
    empty = LoggedWorkout(workout.started_at, workout.date, ())
    logged = next((done for done in state.stretch.workouts if done.id == pk), empty)
    entries, sets = logged.entries, [done for entry in logged.entries for done in entry.sets]
    is_latest = not (logged.is_open or in_log.filter(started_at__gt=workout.started_at).exists())
    ahead = coming_up(read_situation(request.user), workout, logged) if is_latest else None
    comparisons = _comparisons(workout, entries)
    context = {
        "workout": workout,
        "can_resume": not why_not_resumable(workout, timezone.now()),
        "ordinal": ordinal(in_log.filter(started_at__lte=workout.started_at).count()),
        "set_count": sum(done.is_attempted for done in sets) or len(sets),
        "volume_kg": sum(entry.volume_kg for entry in entries),
        "metres": sum(done.metres for done in sets),
        "records": new_records(workout, entries).items(),
        "comparisons": comparisons,
        "rows": list(zip_longest(comparisons, ahead.targets if ahead else ())),
        "is_all_new": not any(each.last for each in comparisons),
        "outcomes": _outcomes(workout),
        "plan": ahead and ahead.plan,
        **_body(logged, state.recovery, is_latest),
    }
    if is_latest and not state.stretch.has_sample:
        log = state.stretch.workouts
        context["choice"] = model_choice(logged, log, state.recovery.at, state.profile)
    return render(request, "recommendations/summary/summary.html", context)


def _body(logged: LoggedWorkout, recovery: Recovery, is_latest: bool) -> dict[str, Any]:
    """The map paints all that was used. The list leaves out muscles that only helped a little."""
    shares = (share for entry in logged.entries for share in entry.engaged.items())
    worked = {muscle for muscle, engagement in shares if engagement >= MAJOR_ENGAGEMENT}
    used = [muscle for slug, muscle in recovery.muscles.items() if slug in logged.muscles]
    listed = [muscle for muscle in used if muscle.muscle in worked]
    listed.sort(key=lambda muscle: (muscle.trainable_at, -muscle.recovery_pct), reverse=True)
    groups: dict[str, list[MuscleRecovery]] = {}
    for muscle in listed:
        groups.setdefault(_readiness(muscle, is_latest), []).append(muscle)
    percents = {muscle.muscle: muscle.recovery_pct for muscle in used}
    return {"percents": percents, "readiness": groups.items()}


def _readiness(muscle: MuscleRecovery, is_latest: bool) -> str:
    """A forecast while it still holds, and afterwards the rest that it called for."""
    if muscle.status == "green":
        return "No rest needed"
    if is_latest and muscle.trainable_at > timezone.now():
        return f"Ready {when(muscle.trainable_at)}"
    days = ceil((muscle.trainable_at - muscle.at) / timedelta(1))
    return f"Needed {days} day{'s' * (days != 1)} of rest"


def _comparisons(workout: Workout, entries: tuple[LoggedEntry, ...]) -> list[Comparison]:
    """Compares each entry with the last time that the logger showed for it."""
    stored = list(workout.entries.filter(sets__isnull=False).distinct().select_related("exercise"))
    lasts: dict[str, list[LoggedEntry | None]] = {}
    for entry, row in zip(stored, coach_stored(workout, stored).slots, strict=True):
        last = row.advice.last
        lasts.setdefault(entry.key, []).append(last.time.entry if last else None)
    return [compared(entry, lasts[entry.key].pop(0)) for entry in entries]


def _outcomes(workout: Workout) -> list[Outcome]:
    """What this workout changed in its programme. Only the latest workout has any to show."""
    after = state_of(workout.programme) if workout.programme else None
    is_latest = after and after.last_workout_id == workout.pk
    return outcomes(read_situation(workout.athlete), after) if after and is_latest else []
