from django.db import models

from training.athletes.models import Athlete


class Upload(models.Model):
    """A file that waits while the athlete looks at its preview. Their next upload replaces it."""

    athlete = models.OneToOneField(Athlete, models.CASCADE, related_name="upload")
    name = models.CharField(max_length=255)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.name
