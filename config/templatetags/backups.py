from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.db import connection
from django.utils import timezone

from config.database.daily_backups import latest_made_at

OVERDUE = timedelta(days=2)

register = template.Library()


@register.inclusion_tag("config/backup_status.html")
def backup_status() -> dict[str, Any]:
    latest = latest_made_at()
    return {
        "is_sqlite": connection.vendor == "sqlite",
        "kept": settings.DAILY_BACKUPS,
        "latest": latest,
        "is_overdue": latest and timezone.now() - latest > OVERDUE,
    }
