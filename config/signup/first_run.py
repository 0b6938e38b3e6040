"""The one-time link that creates the first athlete, so that there is no default password."""

from config.models import Invitation
from training.athletes.models import Athlete


def first_run_path() -> str | None:
    if Athlete.objects.exists():
        return None
    return Invitation.objects.get_or_create(makes_admin=True)[0].get_absolute_url()
