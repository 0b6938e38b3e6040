"""Numbers and times as a lifter reads them."""

from datetime import date, datetime

from django import template
from django.utils import timezone
from django.utils.formats import date_format

from training.common import formatting, units

register = template.Library()
register.filter("plain", formatting.plain)


@register.filter
def grouped(number: float) -> str:
    return f"{number:,.0f}"


@register.filter
def in_unit(kilograms: float, unit: str) -> float:
    return units.from_kg(kilograms, unit)


@register.filter
def clock(seconds: int | None) -> str:
    if seconds is None:
        return ""
    return formatting.minutes_and_seconds(seconds) if seconds >= 60 else str(seconds)


@register.filter
def duration(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


@register.filter
def day(value: date) -> str:
    """Today, yesterday, tomorrow, a weekday within six days, or else the date."""
    today = timezone.localdate()
    offset = (value - today).days
    if abs(offset) <= 1:
        return ("today", "tomorrow", "yesterday")[offset]
    if abs(offset) <= 6:
        return date_format(value, "l")
    return date_format(value, "D j M" if value.year == today.year else "D j M Y")


@register.filter
def when(moment: datetime) -> str:
    """A forecast time, no more exact than a forecast deserves."""
    hour = timezone.localtime(moment).hour
    part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
    name = coming_day(moment)
    return {"today": f"this {part}", "in a week": name}.get(name, f"{name} {part}")


@register.filter
def coming_day(moment: datetime) -> str:
    date = timezone.localdate(moment)
    days = (date - timezone.localdate()).days
    return day(date) if days < 2 else date_format(date, "l") if days < 7 else "in a week"


@register.filter
def on_day(value: date | datetime) -> str:
    name = day(timezone.localdate(value) if isinstance(value, datetime) else value)
    return name if name.islower() else f"on {name}"
