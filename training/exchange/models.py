from django.db import models

from training.athletes.models import Athlete


class Upload(models.Model):
    """A file that waits for the athlete's answers. Their next upload replaces it."""

    athlete = models.OneToOneField(Athlete, models.CASCADE, related_name="upload")
    name = models.CharField(max_length=255)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.name
