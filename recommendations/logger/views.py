"""A workout's page, and the advice and swaps inside it."""

import time
from typing import Any

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render

from recommendations.coach.next_load import next_load
from recommendations.logger.rows import blocks_of
from recommendations.opportunity import assess
from recommendations.prescription import swapped
from recommendations.routine_check import judged_recovery, warning_for
from recommendations.state import recalling, situation_of
from recommendations.swap_for_good import swap_in_routine
from recommendations.swaps import swaps_for
from recovery.algorithm import calculate_recovery
from recovery.state import TrainingState, read_state
from training.athletes.request import Request
from training.library.picker import pick_exercise
from training.library.preferences import units_of
from training.log.history.last_time import last_time
from training.log.history.read_history import read_history
from training.log.lookups import get_entry, get_lift, get_workout
from training.log.models import RoutineItem, SetKind, Workout
from training.log.outline import Slot
from training.log.workouts.entries import replace_entry
from training.log.workouts.undo import offered_undo


def _judged(state: TrainingState, workout: Workout) -> tuple[dict[int, Slot], dict[str, int]]:
    """The workout's exercises by entry, and the recovery that they are held against."""
    entries = workout.entries.exclude(exercise=None).exclude(planned_sets=0, sets=None)
    rows = entries.values_list("id", "exercise_id", "planned_sets", "rep_min", "rep_max")
    slots = {row[0]: Slot(state.catalogue.by_id[row[1]], *row[2:]) for row in rows}
    others = (each for each in state.workouts if each.id != workout.pk)
    at_start = calculate_recovery(others, workout.started_at, state.profile).percents
    lifts = (slot.lift for slot in slots.values())
    return slots, judged_recovery(lifts, at_start, state.recovery.percents)


def advice(request: Request, pk: int) -> HttpResponse:
    """Fills the slot beside each exercise, and touches none of the fields."""
    athlete, workout = request.user, get_workout(request.user, pk)
    state = read_state(athlete)
    slots, percents = _judged(state, workout)
    situation = situation_of(athlete, state)
    lifts = [slot.lift for slot in slots.values()]
    history = read_history(athlete, state.catalogue, [x.slug for x in lifts], workout.started_at)
    units = units_of(athlete, lifts)
    advised = [
        {
            "entry_id": entry_id,
            "item": assess(lift, percents),
            "warning": situation.rules_out(lift) or warning_for(situation, assess(lift, percents)),
            "load": next_load(
                slot, last_time(history, lift.slug), percents, workout.date, units[lift]
            ),
        }
        for entry_id, slot in slots.items()
        if (lift := slot.lift).engaged
    ]
    return render(request, "recommendations/logger/advice.html", {"advised": advised})


def swap(request: Request, pk: int) -> HttpResponse:
    entry = get_entry(request.user, pk)
    in_routine = RoutineItem.objects.filter(
        routine=entry.workout.routine_id or 0, exercise=entry.exercise_id or 0
    )
    if request.method == "POST":
        for_good = request.POST.get("for_good")
        lift = get_lift(request.user, for_good or request.POST.get("exercise", ""))
        state = read_state(request.user)
        situation = recalling(request.user, situation_of(request.user, state), [lift])
        old = state.catalogue.by_id.get(entry.exercise_id or 0, lift)
        slot = Slot(old, entry.planned_sets, entry.rep_min, entry.rep_max, entry.superset)
        with transaction.atomic():
            if for_good and entry.workout.routine:
                swap_in_routine(entry.workout.routine, old, lift)
            return redirect(replace_entry(entry, swapped(situation, slot, lift)))
    if "q" in request.GET:
        return pick_exercise(request, f"Swap {entry}", entry.get_absolute_url())
    state = read_state(request.user)
    slots, percents = _judged(state, entry.workout)
    taken = [slot.lift for slot in slots.values()]
    situation = situation_of(request.user, state)
    swaps = swaps_for(situation, slots[pk].lift, percents, taken) if pk in slots else []
    context = {"entry": entry, "swaps": swaps, "in_routine": in_routine.exists()}
    return render(request, "recommendations/logger/swap.html", context)


def detail(request: Request, pk: int) -> HttpResponse:
    return render(request, "recommendations/logger/workout.html", logger_context(request, pk))


def logger_context(request: Request, pk: int) -> dict[str, Any]:
    read_at = time.time()  # a set that the phone saw saved after this may be missing from the page
    workout = get_workout(request.user, pk)
    return {
        "read_at": read_at,
        "workout": workout,
        "blocks": blocks_of(workout),
        "kinds": SetKind.choices,
        "deletion": offered_undo(request.user, request.GET.get("undo", "")),
    }
