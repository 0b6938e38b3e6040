from training.athletes.models import Athlete


def lock_log(athlete: Athlete) -> None:
    """Makes an athlete's writes take turns on PostgreSQL, as SQLite's always do."""
    Athlete.objects.select_for_update(no_key=True).values("pk").get(pk=athlete.pk)
