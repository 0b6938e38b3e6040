from django.db import models

from recovery.activities import FATIGUE_PER_MINUTE, SPORTS
from recovery.personal import FEELING_LABELS
from training.athletes.models import Athlete
from training.library.muscles import MUSCLES

MODEL_CHOICES = {
    "volume": "By weight moved: one scale for every muscle and lifter",
    "effort": "By effort: how hard the sets were for me, against my usual workout",
}
MOST_ACTIVITY_MINUTES = 24 * 60


class RecoverySettings(models.Model):
    """A blank answer is the neutral one; personal.FACTORS says what the others do."""

    athlete = models.OneToOneField(Athlete, models.CASCADE, related_name="recovery_settings")
    model = models.CharField(max_length=10, choices=MODEL_CHOICES, default="volume")
    has_chosen = models.BooleanField(default=False)  # then the switch is not offered again
    experience = models.CharField(
        "training experience",
        max_length=10,
        blank=True,
        choices={"new": "Under a year", "": "1 to 5 years", "advanced": "Over 5 years"},
    )
    age = models.CharField(
        max_length=10,
        blank=True,
        choices={
            "under-30": "Under 30",
            "": "30 to 44",
            "45-59": "45 to 59",
            "60-up": "60 or over",
        },
    )
    sleep = models.CharField(
        max_length=10,
        blank=True,
        choices={"short": "Under 6 hours", "": "6 to 8 hours", "long": "Over 8 hours"},
    )
    nutrition = models.CharField(
        max_length=10,
        blank=True,
        choices={"deficit": "Losing weight", "": "Holding steady", "surplus": "Gaining weight"},
    )
    paces = models.JSONField(default=dict)  # "faster" or "slower", by muscle
    rested = models.JSONField(default=list)  # muscles that advice must leave alone
    spared = models.JSONField(default=dict)  # as `Profile.spared`, with ISO dates

    class Meta:
        verbose_name_plural = "recovery settings"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(model__in=list(MODEL_CHOICES)), name="model_is_known"
            )
        ]

    def __str__(self) -> str:
        return f"{self.athlete}: {self.model}"


class FeelingReport(models.Model):
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="feelings")
    muscle = models.CharField(max_length=20, choices=MUSCLES)
    level = models.CharField(max_length=10, choices=FEELING_LABELS)
    at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["athlete", "at"])]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(muscle__in=list(MUSCLES), level__in=list(FEELING_LABELS)),
                name="feeling_is_known",
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_muscle_display()}: {self.get_level_display()}"


class ActivityReport(models.Model):
    """Sport outside the gym. Cardio in the log is not one, and tires nothing."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="activities")
    sport = models.CharField(max_length=10, choices={slug: s.name for slug, s in SPORTS.items()})
    minutes = models.PositiveSmallIntegerField()
    effort = models.CharField(max_length=10, choices={e: e.title() for e in FATIGUE_PER_MINUTE})
    at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["athlete", "at"])]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(
                    sport__in=list(SPORTS),
                    effort__in=list(FATIGUE_PER_MINUTE),
                    minutes__range=(1, MOST_ACTIVITY_MINUTES),
                ),
                name="activity_is_known",
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_sport_display()}, {self.minutes} min, {self.effort}"
