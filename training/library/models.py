import uuid
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower

from training.athletes.models import Athlete
from training.common.units import DUMBBELLS, UNITS
from training.equipment.models import EquipmentType
from training.library.lift import CATEGORIES, LOADINGS, OTHER
from training.library.muscles import MUSCLES

NAME_LENGTH = 200
NOTE_LENGTH = 200
PREFERENCES = {"favourite": "Favourite", "hidden": "Hidden"}


class Revision(models.Model):
    """Changes with the shared library (no owner) or with an athlete's own exercises.

    Workers key their copies on the token, so all of them see an edit on their next request.
    """

    owner = models.OneToOneField(Athlete, models.CASCADE, null=True)
    token = models.UUIDField()

    def __str__(self) -> str:
        return str(self.token)

    @classmethod
    def advance(cls, owner_id: int | None) -> None:
        cls.objects.update_or_create(owner_id=owner_id, defaults={"token": uuid.uuid4()})


class LibraryRow(models.Model):
    """Advances the revision when written. After a bulk write, call Revision.advance yourself."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        Revision.advance(self.library_owner_id())

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        deleted = super().delete(*args, **kwargs)
        Revision.advance(self.library_owner_id())
        return deleted

    def library_owner_id(self) -> int | None:
        raise NotImplementedError


class Exercise(LibraryRow):
    owner = models.ForeignKey(
        Athlete, models.CASCADE, null=True, blank=True, editable=False, related_name="exercises"
    )
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=NAME_LENGTH, unique=True)
    category = models.CharField(max_length=10, choices={**CATEGORIES, OTHER: "Cardio and other"})
    family = models.SlugField(blank=True, help_text="Variations of a movement share one: curl.")
    compound = models.BooleanField(default=False)
    cue = models.CharField(max_length=200, blank=True)
    equipment = models.ManyToManyField(EquipmentType, blank=True, help_text="All are required.")
    loading = models.CharField(max_length=10, choices=LOADINGS, default="weight")
    bodyweight_share = models.FloatField(
        default=0,
        validators=[MinValueValidator(0), MaxValueValidator(1)],
        help_text="How much of the body is moved, from 0 to 1: 0.64 in a push-up.",
    )
    implements = models.PositiveSmallIntegerField(
        default=1, choices=[(1, "One"), (2, "A pair; the weight of one is entered")]
    )
    one_sided = models.BooleanField(default=False)
    staple_rank = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="1 is the most common lift. Breaks ties."
    )
    retired = models.BooleanField(default=False, help_text="Stays in logs; no longer offered.")
    # Of the row as it was last shipped: while they match, an upgrade may replace it.
    shipped_digest = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(
                Lower("name"), condition=Q(owner=None), name="library_name_unique"
            ),
            models.CheckConstraint(
                condition=Q(bodyweight_share__range=(0, 1), implements__range=(1, 2)),
                name="exercise_loading_valid",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def library_owner_id(self) -> int | None:
        return self.owner_id


class Engagement(LibraryRow):
    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="engagements")
    muscle = models.CharField(max_length=20, choices=MUSCLES)
    percent = models.PositiveSmallIntegerField(
        validators=[MaxValueValidator(100)], help_text="Main mover 80-100; primary from 50."
    )

    class Meta:
        ordering = ["-percent", "muscle"]
        constraints = [
            models.UniqueConstraint(fields=["exercise", "muscle"], name="muscle_engaged_once"),
            models.CheckConstraint(condition=Q(percent__lte=100), name="engagement_is_percent"),
            models.CheckConstraint(condition=Q(muscle__in=list(MUSCLES)), name="muscle_is_known"),
        ]

    def __str__(self) -> str:
        return f"{self.get_muscle_display()} {self.percent}%"

    def library_owner_id(self) -> int | None:
        return self.exercise.owner_id


class Alias(LibraryRow):
    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="aliases")
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        verbose_name_plural = "aliases"
        constraints = [models.UniqueConstraint(fields=["exercise", "name"], name="alias_once")]

    def __str__(self) -> str:
        return self.name

    def library_owner_id(self) -> int | None:
        return self.exercise.owner_id


class ExerciseSetting(models.Model):
    """How one athlete likes one exercise set up."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="exercise_settings")
    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="settings")
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    unit = models.CharField(max_length=2, choices=UNITS, blank=True)
    dumbbells = models.CharField(max_length=4, choices=DUMBBELLS, blank=True)
    rest_seconds = models.PositiveSmallIntegerField(null=True, blank=True)  # 0 is no timer
    preference = models.CharField(max_length=10, choices=PREFERENCES, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["athlete", "exercise"], name="one_setting_an_exercise")
        ]

    def __str__(self) -> str:
        return f"{self.exercise} for {self.athlete}"
