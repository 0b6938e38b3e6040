import json
from datetime import date, datetime, timedelta
from uuid import UUID, uuid4

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from training.athletes.models import Athlete
from training.common.units import UNITS
from training.equipment.models import Gym
from training.library.models import NAME_LENGTH, Exercise
from training.log import values
from training.log.outline import Outline, SessionOf, prescription_of, range_of
from training.log.remedies import FreshStart, Remedies
from training.log.set_lines import stored_lines

IDLE_LIMIT = timedelta(hours=4)  # an open workout without a set for this long is over


class ImportBatch(models.Model):
    """One import. Deleting it takes its workouts and keys along."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="imports")
    source = models.CharField(max_length=40)  # the app that wrote the file
    file_name = models.CharField(max_length=255, blank=True)
    is_sample = models.BooleanField(default=False)
    # See exchange/brought.py. It is empty for the imports of the first two releases.
    brought = models.JSONField(null=True, blank=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.file_name or self.source


class ImportKey(models.Model):
    """That an import held a workout, whether it brought that workout or found it here.

    It outlives the workout, so that a later export brings back nothing that was edited or deleted.
    """

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="import_keys")
    batch = models.ForeignKey(ImportBatch, models.CASCADE, related_name="keys")
    start = models.CharField(max_length=64)  # as the file wrote it
    # By uuid, which survives a deletion and its undo. The first release kept none of these three.
    workout_uuid = models.UUIDField(null=True, blank=True)
    sets = models.JSONField(default=list, db_default=[])  # that it brought, as they were then
    # The ids of those that went into a workout which was here already.
    added_ids = models.JSONField(default=list, db_default=[])

    class Meta:
        constraints = [models.UniqueConstraint(fields=["batch", "start"], name="held_once")]

    def __str__(self) -> str:
        return self.start


class Routine(models.Model):
    # The same in every account that an archive takes it to. Older archives have none.
    uuid = models.UUIDField(null=True, default=uuid4, editable=False)
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="routines")
    name = models.CharField(max_length=NAME_LENGTH)
    position = models.PositiveIntegerField()
    in_rotation = models.BooleanField("in my rotation", default=True)
    # A digest of what the week builder saved, which tells whether it has been edited since.
    built_as = models.CharField(max_length=64, blank=True, db_default="", editable=False)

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
    lines = models.TextField(blank=True, db_default="")  # as `Slot.lines`, in set_lines' notation

    class Meta:
        ordering = ["position", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(rep_min__lte=models.F("rep_max")), name="rep_range_ascends"
            )
        ]

    def __str__(self) -> str:
        return self.exercise.name


class Programme(models.Model):
    """An athlete's own copy, which they can change."""

    uuid = models.UUIDField(null=True, default=uuid4, editable=False)  # as a routine's
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="programmes")
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(blank=True)  # of the shipped programme that it is a copy of
    text = models.TextField()  # as its file has it
    is_running = models.BooleanField(default=False)
    summary = models.JSONField(default=dict)  # derived; see programmes/store.py

    class Meta:
        ordering = ["-is_running", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["athlete"], condition=Q(is_running=True), name="one_running_programme"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("programme", args=[self.pk])


class ProgrammeEvent(models.Model):
    """A change that the lifter made; programmes/replay.py says what each kind does."""

    programme = models.ForeignKey(Programme, models.CASCADE, related_name="events")
    at = models.DateTimeField()
    kind = models.CharField(max_length=10)
    values = models.JSONField(default=dict)

    class Meta:
        ordering = ["at", "id"]

    def __str__(self) -> str:
        return self.kind


class ChosenRemedies(models.Model):
    """An athlete's `Remedies`, in one row so that it can be read along with their settings."""

    athlete = models.OneToOneField(Athlete, models.CASCADE, related_name="chosen_remedies")
    easy_from = models.DateField(null=True, blank=True)
    easy_until = models.DateField(null=True, blank=True)
    fresh_starts = models.JSONField(default=dict)  # by slug: [ISO date, reps, variation]

    class Meta:
        verbose_name_plural = "chosen remedies"

    def __str__(self) -> str:
        return f"Remedies of {self.athlete}"

    @property
    def remedies(self) -> Remedies:
        starts = {
            slug: FreshStart(date.fromisoformat(since), reps and tuple(reps), variation)
            for slug, (since, reps, variation) in self.fresh_starts.items()
        }
        return Remedies(self.easy_from, self.easy_until, starts)


class WorkoutQuerySet(models.QuerySet["Workout"]):
    def in_log(self) -> "WorkoutQuerySet":
        """An empty workout is kept out of sight, not deleted: a phone may still hold its sets."""
        has_sets = Exists(Set.objects.filter(entry__workout=OuterRef("pk")))
        return self.filter(has_sets | ~Q(notes=""))


class Workout(models.Model):
    uuid = models.UUIDField(default=uuid4)  # made by the client, like a set's id
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="workouts")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    notes = models.TextField(blank=True)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)  # while open, its last set
    date = models.DateField()  # on the athlete's calendar, wherever they move later
    time_known = models.BooleanField(default=True)
    is_open = models.BooleanField(default=False)
    finished_at = models.DateTimeField(null=True, blank=True)  # when Finish was tapped, if it was
    gym = models.ForeignKey(Gym, models.SET_NULL, null=True, blank=True, related_name="workouts")
    batch = models.ForeignKey(
        ImportBatch, models.CASCADE, null=True, blank=True, related_name="workouts"
    )
    routine = models.ForeignKey(
        Routine, models.SET_NULL, null=True, blank=True, related_name="workouts"
    )
    programme = models.ForeignKey(
        Programme, models.SET_NULL, null=True, blank=True, related_name="workouts"
    )
    programme_day = models.PositiveSmallIntegerField(null=True, blank=True)  # its id
    joined_at = models.DateTimeField(null=True, blank=True)  # orders a programme's sessions
    # For a workout that was started from a day found in the log: its name, and its `DayRow`s.
    day = models.CharField(max_length=NAME_LENGTH, blank=True, db_default="")
    day_rows = models.JSONField(null=True, blank=True)
    is_easy = models.BooleanField(null=True, blank=True)  # it was started in an easy week

    objects = WorkoutQuerySet.as_manager()

    class Meta:
        ordering = ["-started_at", "-id"]
        indexes = [models.Index(fields=["athlete", "started_at"])]
        constraints = [
            models.UniqueConstraint(
                fields=["athlete"], condition=Q(is_open=True), name="one_open_workout"
            ),
            models.UniqueConstraint(fields=["uuid", "athlete"], name="workout_made_once"),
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
    def session(self) -> SessionOf | None:
        return SessionOf(self.programme_id, self.programme_day or 0) if self.programme_id else None

    @property
    def day_key(self) -> str | None:
        """As `Outline.key`."""
        return Outline(routine_id=self.routine_id, session=self.session, day=self.day).key or None

    @property
    def in_progress(self) -> bool:
        return self.is_open and not self.was_over_at(timezone.now())

    @property
    def last_active_at(self) -> datetime:
        return self.ended_at or self.started_at

    def was_over_at(self, moment: datetime) -> bool:
        """Being closed by a later start does not count: another phone may have gone on with it."""
        was_finished = self.finished_at is not None and self.finished_at < moment
        return was_finished or moment - self.last_active_at >= IDLE_LIMIT

    @property
    def seconds(self) -> int | None:
        return int((self.ended_at - self.started_at).total_seconds()) if self.ended_at else None


class Entry(models.Model):
    """One exercise in a workout."""

    uuid = models.UUIDField(default=uuid4)  # made by the client, like a set's id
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
    # The working sets that the logger offers rows for. Only logged sets count for anything.
    planned_sets = models.PositiveSmallIntegerField(default=0, db_default=0)
    # What `planned_sets` was until the workout closed, for if it is resumed.
    planned_at_close = models.PositiveSmallIntegerField(null=True, blank=True)
    rep_min = models.PositiveSmallIntegerField(null=True, blank=True)
    rep_max = models.PositiveSmallIntegerField(null=True, blank=True)
    warm_ups = models.BooleanField(null=True, blank=True)  # has rows for them; empty: as last time
    lines = models.TextField(blank=True, db_default="")  # as `Slot.lines`, in set_lines' notation
    is_swapped = models.BooleanField(default=False, db_default=False)  # for another exercise
    # The working sets that it was given at first. Its reps or its lines say the rest.
    prescribed_sets = models.PositiveSmallIntegerField(null=True, blank=True)
    stood_in_for = models.CharField(max_length=NAME_LENGTH, blank=True, db_default="")  # a slug
    # In a programme's session: the gym's heaviest dumbbell, and whether its weight is to be found.
    heaviest_kg = models.FloatField(null=True, blank=True)
    is_searching = models.BooleanField(null=True, blank=True)

    class Meta:
        ordering = ["position", "id"]
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["uuid", "workout"], name="entry_made_once")]

    def __str__(self) -> str:
        return self.exercise.name if self.exercise else self.logged_as

    def get_absolute_url(self) -> str:
        return f"{reverse('workout', args=[self.workout_id])}#entry-{self.pk}"

    @property
    def is_assisted(self) -> bool:
        """As `LoggedEntry.is_assisted`."""
        loading = self.exercise.loading if self.exercise else ""
        return loading == "assisted" and not self.bodyweight_included

    @property
    def prescription(self) -> str | None:
        """What it was asked for, as set lines."""
        reps = range_of(self.rep_min, self.rep_max)
        return prescription_of(self.prescribed_sets or 0, reps, stored_lines(self.lines)) or None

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
        has_work = Q(reps__gt=0) | Q(seconds__gt=0) | Q(metres__gt=0)
        return self.filter(has_work).exclude(kind=SetKind.WARMUP)

    def attempted(self) -> "SetQuerySet":
        """The working sets and the failed attempts, as in `LoggedSet.is_failed`."""
        return self.working() | self.filter(reps=0).exclude(kind=SetKind.WARMUP)


class Set(models.Model):
    # Made by the client, so that sending a set twice stores it once.
    id = models.UUIDField(primary_key=True, default=uuid4)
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

    @property
    def logged(self) -> values.LoggedSet:
        return values.logged_set(self)


class Deletion(models.Model):
    """What a delete removed, kept for a while so that it can be undone."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="deletions")
    label = models.TextField()
    rows = models.TextField()  # as Django's serializer writes them
    target = models.UUIDField(default=uuid4)  # the id of the workout, entry or set
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.label

    @property
    def set_id(self) -> UUID | None:
        """The first release's name for the target, which only a deleted set had."""
        return self.target if json.loads(self.rows)[0]["model"] == "log.set" else None


class Tombstone(models.Model):
    """The id of a deleted workout, entry or set, so that a late send cannot bring it back."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="tombstones")
    uuid = models.UUIDField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["athlete", "uuid"], name="buried_once")]

    def __str__(self) -> str:
        return str(self.uuid)


class Receipt(models.Model):
    """A change that has been made, and the answer to give again if it is sent again."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="receipts")
    change = models.UUIDField()
    answer = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["athlete", "change"], name="changed_once")]

    def __str__(self) -> str:
        return str(self.change)
