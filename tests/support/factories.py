from decimal import Decimal

import factory
from django.utils import timezone
from factory.django import DjangoModelFactory, Password

from training.athletes.body_weight import record_body_weight
from training.athletes.models import Athlete
from training.equipment.gyms import create_gym
from training.library.models import Exercise
from training.log.models import Entry, Set, Workout

PASSWORD = "correct horse battery"


class AthleteFactory(DjangoModelFactory):
    class Meta:
        model = Athlete
        skip_postgeneration_save = True

    username = factory.Sequence(lambda n: f"athlete{n}")
    password = Password(PASSWORD)

    @factory.post_generation
    def gym(self, create, preset, **kwargs):
        create_gym(self, preset or "full-gym")
        record_body_weight(self, self.today(), Decimal(80), "kg")


class WorkoutFactory(DjangoModelFactory):
    class Meta:
        model = Workout

    athlete = factory.SubFactory(AthleteFactory)
    started_at = factory.LazyFunction(timezone.now)
    date = factory.LazyAttribute(lambda workout: workout.athlete.date_of(workout.started_at))


class EntryFactory(DjangoModelFactory):
    class Meta:
        model = Entry

    class Params:
        slug = "barbell-bench-press"

    workout = factory.SubFactory(WorkoutFactory)
    position = factory.LazyAttribute(lambda entry: entry.workout.entries.count())
    exercise = factory.LazyAttribute(lambda entry: Exercise.objects.get(slug=entry.slug))
    logged_as = factory.LazyAttribute(lambda entry: entry.exercise.name)


class SetFactory(DjangoModelFactory):
    class Meta:
        model = Set

    entry = factory.SubFactory(EntryFactory)
    position = factory.LazyAttribute(lambda done: done.entry.sets.count())
    weight = Decimal(100)
    unit = "kg"
    reps = 5


def log_workout(athlete, lifts, **fields):
    """A stored workout from {slug: [(weight, reps), ...]}."""
    workout = WorkoutFactory(athlete=athlete, **fields)
    for slug, sets in lifts.items():
        entry = EntryFactory(workout=workout, slug=slug)
        for weight, reps in sets:
            SetFactory(entry=entry, weight=weight, reps=reps)
    return workout
