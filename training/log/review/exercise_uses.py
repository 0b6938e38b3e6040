"""Where an exercise is used."""

from django.db.models import Q, QuerySet

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.lookups import workout_in_progress
from training.log.models import Programme, Set
from training.log.programmes.text_file import read_definition


def programmes_naming(programmes: QuerySet[Programme], slug: str) -> list[Programme]:
    """Now, or in an earlier text that their sessions are replayed against."""
    likely = programmes.filter(Q(text__contains=slug) | Q(events__values__text__icontains=slug))
    return [
        programme
        for programme in programmes.filter(pk__in=likely.values("pk"))
        if any(slug in read_definition(text).exercises for text in _texts_of(programme))
    ]


def _texts_of(programme: Programme) -> list[str]:
    events = programme.events.filter(values__has_key="text")
    return [programme.text, *(event.values["text"] for event in events)]


def uses_of(athlete: Athlete, lift: Lift) -> list[str]:
    """Each completes the sentence "It is in ..."."""
    uses = []
    if sets := Set.objects.filter(entry__workout__athlete=athlete, entry__exercise=lift.id).count():
        uses.append(f"your log, with {sets} set{'s' * (sets != 1)}")
    workout = workout_in_progress(athlete)
    if workout and workout.entries.filter(exercise=lift.id).exists():
        uses.append("the workout that you are doing")
    routines = athlete.routines.filter(items__exercise=lift.id).distinct()
    uses += [f"the routine “{routine}”" for routine in routines]
    programmes = programmes_naming(athlete.programmes.all(), lift.slug)
    return uses + [f"the programme “{programme}”" for programme in programmes]


def delete_unused(athlete: Athlete, lift: Lift) -> None:
    """Deletes an own exercise for which `uses_of` finds nothing."""
    for exercise in athlete.exercises.filter(pk=lift.id):
        # These entries have no sets. They stay, because a phone may still hold some for them.
        exercise.entries.update(exercise=None)
        exercise.delete()
