import uuid
from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from training.athletes.models import Athlete
from training.common.units import UNITS
from training.library.models import NAME_LENGTH, Exercise
from training.log import values

IDLE_LIMIT = timedelta(hours=4)  # an open workout without a set for this long is over


class ImportBatch(models.Model):
    """One import. Deleting it takes its workouts and keys along, which undoes the import."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="imports")
    source = models.CharField(max_length=40)  # the app that wrote the file
    file_name = models.CharField(max_length=255, blank=True)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.file_name or self.source


class ImportKey(models.Model):
    """A workout's start as its file wrote it.

    It outlives the workout, so that a later export brings back nothing that was edited or deleted.
    """

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="import_keys")
    batch = models.ForeignKey(ImportBatch, models.CASCADE, related_name="keys")
    start = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["athlete", "start"], name="imported_once")]

    def __str__(self) -> str:
        return self.start


class Routine(models.Model):
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="routines")
    name = models.CharField(max_length=NAME_LENGTH)
    position = models.PositiveIntegerField()
    in_rotation = models.BooleanField("in my rotation", default=True)

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("routine", args=[self.pk])


class RoutineItem(models.Model):
    routine = models.ForeignKey(Routine, models.CASCADE, related_name="items")
    position = models.PositiveIntegerField()
    exercise = models.ForeignKey(Exercise, models.RESTRICT, related_name="routine_items")
    sets = models.PositiveSmallIntegerField()  # not counting warm-ups
    rep_min = models.PositiveSmallIntegerField(null=True, blank=True)
    rep_max = models.PositiveSmallIntegerField(null=True, blank=True)
    superset = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["position", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(rep_min__lte=models.F("rep_max")), name="rep_range_ascends"
            )
        ]

    def __str__(self) -> str:
        return self.exercise.name


class Workout(models.Model):
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="workouts")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    notes = models.TextField(blank=True)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)  # while open, its last set
    date = models.DateField()  # on the athlete's calendar, wherever they move later
    time_known = models.BooleanField(default=True)
    is_open = models.BooleanField(default=False)
    batch = models.ForeignKey(
        ImportBatch, models.CASCADE, null=True, blank=True, related_name="workouts"
    )
    routine = models.ForeignKey(
        Routine, models.SET_NULL, null=True, blank=True, related_name="workouts"
    )

    class Meta:
        ordering = ["-started_at", "-id"]
        indexes = [models.Index(fields=["athlete", "started_at"])]
        constraints = [
            models.UniqueConstraint(
                fields=["athlete"], condition=Q(is_open=True), name="one_open_workout"
            ),
            models.CheckConstraint(
                condition=Q(ended_at=None) | Q(ended_at__gte=models.F("started_at")),
                name="workout_ends_after_start",
            ),
        ]

    def __str__(self) -> str:
        return self.title or "Workout"

    def get_absolute_url(self) -> str:
        return reverse("workout", args=[self.pk])

    @property
    def in_progress(self) -> bool:
        return self.is_open and timezone.now() - (self.ended_at or self.started_at) < IDLE_LIMIT

    @property
    def seconds(self) -> int | None:
        return int((self.ended_at - self.started_at).total_seconds()) if self.ended_at else None


class Entry(models.Model):
    """One exercise in a workout."""

    workout = models.ForeignKey(Workout, models.CASCADE, related_name="entries")
    position = models.PositiveIntegerField()
    logged_as = models.CharField(max_length=NAME_LENGTH)
    # Empty while the name is unmapped. RESTRICT guards history, yet lets an account be deleted.
    exercise = models.ForeignKey(
        Exercise, models.RESTRICT, null=True, blank=True, related_name="entries"
    )
    notes = models.TextField(blank=True)
    superset = models.PositiveIntegerField(null=True, blank=True)  # a group within the workout
    bodyweight_included = models.BooleanField(
        "the weights already include my body weight", default=False
    )
    weight_is_total = models.BooleanField(
        "the weights are for both dumbbells together", default=False
    )
    # What the logger offers rows for. Only the sets that get logged count for anything.
    planned_sets = models.PositiveSmallIntegerField(default=0, db_default=0)
    rep_min = models.PositiveSmallIntegerField(null=True, blank=True)
    rep_max = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["position", "id"]
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return self.exercise.name if self.exercise else self.logged_as

    def get_absolute_url(self) -> str:
        return f"{reverse('workout', args=[self.workout_id])}#entry-{self.pk}"

    @property
    def key(self) -> str:
        """As `LoggedEntry.key`."""
        return self.exercise.slug if self.exercise else self.logged_as


class NameAnswer(models.Model):
    """What an athlete said that a logged name means. It outranks the automatic match."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="name_answers")
    name = models.CharField(max_length=NAME_LENGTH)
    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="name_answers")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["athlete", "name"], name="answered_once")]

    def __str__(self) -> str:
        return self.name


class SetKind(models.TextChoices):
    NORMAL = values.NORMAL, "Working set"
    WARMUP = values.WARMUP, "Warm-up"
    DROP = values.DROP, "Drop set"
    FAILURE = values.FAILURE, "To failure"


class Review(models.TextChoices):
    NONE = "", "Plausible"
    FLAGGED = "flagged", "Cannot be true; counts for nothing until corrected or confirmed"
    CONFIRMED = "confirmed", "Confirmed by the athlete"


class SetQuerySet(models.QuerySet["Set"]):
    def counted(self) -> "SetQuerySet":
        return self.exclude(review=Review.FLAGGED)

    def working(self) -> "SetQuerySet":
        return self.exclude(kind=SetKind.WARMUP)


class Set(models.Model):
    # Made by the client, so that sending a set twice stores it once.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="sets")
    position = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=SetKind, default=SetKind.NORMAL)
    weight = models.DecimalField(max_digits=12, decimal_places=3, null=True, blank=True)
    unit = models.CharField(max_length=2, choices=UNITS)
    reps = models.PositiveIntegerField(null=True, blank=True)
    seconds = models.PositiveIntegerField(null=True, blank=True)
    metres = models.DecimalField(max_digits=12, decimal_places=2, null=True, blank=True)
    rpe = models.DecimalField(max_digits=3, decimal_places=1, null=True, blank=True)
    notes = models.TextField(blank=True)
    done_at = models.DateTimeField(null=True, blank=True)
    review = models.CharField(max_length=10, choices=Review, blank=True)

    objects = SetQuerySet.as_manager()

    class Meta:
        ordering = ["position", "done_at"]
        indexes = [
            models.Index(fields=["entry"], condition=Q(review="flagged"), name="flagged_sets")
        ]
        constraints = [
            models.CheckConstraint(condition=Q(unit__in=list(UNITS)), name="set_unit"),
            models.CheckConstraint(condition=Q(kind__in=SetKind.values), name="set_kind"),
            models.CheckConstraint(
                condition=Q(rpe=None) | Q(rpe__range=(1, 10)), name="rpe_from_1_to_10"
            ),
        ]

    def __str__(self) -> str:
        return f"Set {self.position + 1}"


class Deletion(models.Model):
    """What a delete removed, kept for a while so that it can be undone."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="deletions")
    label = models.TextField()
    rows = models.TextField()  # as Django's serializer writes them
    # So that a phone that sends a deleted set again does not bring it back.
    set_id = models.UUIDField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.label
