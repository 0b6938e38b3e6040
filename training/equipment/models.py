from uuid import uuid4

from django.db import models

from training.athletes.models import Athlete


class EquipmentType(models.Model):
    slug = models.SlugField(primary_key=True)
    name = models.CharField(max_length=80)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Gym(models.Model):
    # The same in every account that an archive takes it to. Older archives have none.
    uuid = models.UUIDField(null=True, default=uuid4, editable=False)
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="gyms")
    name = models.CharField(max_length=60)
    is_current = models.BooleanField(default=False)
    weights = models.JSONField(
        default=dict, db_default={}
    )  # the fields of GymWeights that were said

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["athlete"], condition=models.Q(is_current=True), name="one_current_gym"
            )
        ]

    def __str__(self) -> str:
        return self.name


class GymItem(models.Model):
    gym = models.ForeignKey(Gym, models.CASCADE, related_name="items")
    equipment = models.ForeignKey(EquipmentType, models.PROTECT)
    quantity = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["gym", "equipment"], name="listed_once")]

    def __str__(self) -> str:
        return f"{self.quantity} × {self.equipment_id}"
