"""Reads and writes an athlete's remedies."""

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.models import ChosenRemedies
from training.log.remedies import EASY_WEEK, FreshStart, Remedies


def read_remedies(athlete: Athlete) -> Remedies:
    return (ChosenRemedies.objects.filter(athlete=athlete).first() or ChosenRemedies()).remedies


def take_easy_week(athlete: Athlete) -> None:
    """From today. One that is under way is not made longer."""
    with writing_log(athlete):
        if not read_remedies(athlete).is_easy(today := athlete.today()):
            week = {"easy_from": today, "easy_until": today + EASY_WEEK}
            ChosenRemedies.objects.update_or_create(athlete=athlete, defaults=week)


def end_easy_week(athlete: Athlete) -> None:
    """The workouts that were started in it stay easy ones."""
    today = athlete.today()
    ChosenRemedies.objects.filter(athlete=athlete, easy_until__gt=today).update(easy_until=today)


def store_fresh_start(athlete: Athlete, lift: Lift, start: FreshStart) -> None:
    with writing_log(athlete):
        stored, _ = ChosenRemedies.objects.get_or_create(athlete=athlete)
        stored.fresh_starts[lift.slug] = [start.since.isoformat(), start.reps, start.variation]
        stored.save(update_fields=["fresh_starts"])
