"""Reads how long something took, in any language's abbreviations."""

import re
from datetime import timedelta
from functools import lru_cache

CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,3}):(\d\d)(?:\.\d+)?")
AMOUNT = re.compile(r"(\d{1,8}(?:[.,]\d+)?)\s*([^\d\s]*)")
BARE_NUMBER = re.compile(r"[\d.,]+")
IN_MINUTES = re.compile(r"\bmin")
HOURS_AND_MINUTES = re.compile(r"0?\d:\d\d")  # no workout takes ten hours, so 45:00 is minutes
# A spreadsheet makes 45:30:00 of a typed 45:30.
MINUTES_AS_HOURS = re.compile(r"(2[4-9]|[3-9]\d):\d\d:00")
LONGEST = 10**8  # seconds
LONGEST_IN_MINUTES = 300  # a workout's length with no unit is in seconds above this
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


def read_seconds(text: str, heading: str = "") -> int | None:
    """The time of a set, where 1:15 is 75 seconds unless the heading says otherwise."""
    if BARE_NUMBER.fullmatch(text) and IN_MINUTES.search(heading):
        text += " min"
    elif text.count(":") == 1 and re.search(r"h:mm(?!:)", heading):
        text += ":00"
    duration = read_duration(text)
    return int(duration.total_seconds()) if duration else None


def read_length(text: str, heading: str = "") -> timedelta | None:
    """The length of a workout, where 1:15 is 75 minutes unless the heading says otherwise."""
    if HOURS_AND_MINUTES.fullmatch(text) and not re.search(r"(?<!:)\bm+:ss", heading):
        text += ":00"
    elif MINUTES_AS_HOURS.fullmatch(text):
        text = text.removesuffix(":00")
    elif BARE_NUMBER.fullmatch(text) and (
        IN_MINUTES.search(heading)
        or (text.isdecimal() and len(text) < 4 and int(text) <= LONGEST_IN_MINUTES)
    ):
        text += " min"
    return read_duration(text)


def _seconds_in(unit: str) -> int:
    return next((seconds for seconds, starts in UNITS.items() if unit.startswith(starts)), 1)
