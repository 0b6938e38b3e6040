"""Every look-up by id goes through the owner, so that another athlete's row is a 404."""

from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404

from training.athletes.models import Athlete
from training.athletes.revision import DATA, kept_by
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.models import Entry, Routine, Set, Workout


def get_workout(athlete: Athlete, pk: int) -> Workout:
    return get_object_or_404(athlete.workouts, pk=pk)


def get_entry(athlete: Athlete, pk: int) -> Entry:
    entries = Entry.objects.select_related("workout", "exercise")
    return get_object_or_404(entries, pk=pk, workout__athlete=athlete)


def get_set(athlete: Athlete, pk: UUID) -> Set:
    sets = Set.objects.select_related("entry__workout")
    return get_object_or_404(sets, pk=pk, entry__workout__athlete=athlete)


def get_lift(athlete: Athlete, slug: str) -> Lift:
    if lift := catalogue_for(athlete).by_slug.get(slug):
        return lift
    raise Http404


def workout_in_progress(athlete: Athlete) -> Workout | None:
    workout = open_workout(athlete)
    return workout if workout and workout.in_progress else None


@kept_by(DATA)
def open_workout(athlete: Athlete) -> Workout | None:
    return next(iter(athlete.workouts.filter(is_open=True).order_by()), None)


def get_routine(athlete: Athlete, pk: int) -> Routine:
    return get_object_or_404(athlete.routines, pk=pk)
