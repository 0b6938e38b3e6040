"""Reads how long something took, in any language's abbreviations."""

import re
from datetime import timedelta
from functools import lru_cache

CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,3}):(\d\d)(?:\.\d+)?")
AMOUNT = re.compile(r"(\d{1,8}(?:[.,]\d+)?)\s*([^\d\s]*)")
LONGEST = 10**8  # seconds
# How a unit's name starts, by its seconds. Hours are tried first: Std. and saat, then s.
UNITS = {
    3600: (
        "h",
        "st",
        "sa",
        "t",
        "u",
        "g",
        "o",
        "ó",
        "j",
        "ч",
        "г",
        "ώ",
        "ω",
        "小",
        "時",
        "时",
        "시",
    ),
    60: ("m", "d", "p", "м", "х", "λ", "分", "분"),
}


@lru_cache(maxsize=256)  # every row of a workout repeats it
def read_duration(text: str) -> timedelta | None:
    """Takes 1h 5m, 42min, 1小时13分钟, 1:05:00, 0:45 or bare seconds."""
    if clock := CLOCK.fullmatch(text):
        hours, minutes, seconds = map(int, clock.groups("0"))
        return timedelta(hours=hours, minutes=minutes, seconds=seconds) or None
    amounts = AMOUNT.findall(text.lower())
    total = sum(float(number.replace(",", ".")) * _seconds_in(unit) for number, unit in amounts)
    return timedelta(seconds=round(total)) if 0 < total < LONGEST else None


def read_seconds(text: str) -> int | None:
    duration = read_duration(text)
    return int(duration.total_seconds()) if duration else None


def _seconds_in(unit: str) -> int:
    return next((seconds for seconds, starts in UNITS.items() if unit.startswith(starts)), 1)
