from typing import Any

from django.core.management.base import BaseCommand

from config.database.daily_backups import is_due, make_daily_backup
from training.athletes.models import Athlete


class Command(BaseCommand):
    help = "Makes today's backup if it is due, and drops the oldest. `serve` does this by itself."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        if is_due() and Athlete.objects.exists():
            make_daily_backup()
