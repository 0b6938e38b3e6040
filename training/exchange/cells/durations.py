"""Reads how long something took."""

import re
from datetime import timedelta
from functools import lru_cache

CLOCK = re.compile(r"(\d{1,4}):(\d\d):(\d\d)")
WORDS = re.compile(
    r"(?:(\d{1,4}) ?h[a-z]* ?)?(?:(\d{1,5}) ?m[a-z]* ?)?(?:(\d{1,8}) ?(?:s[a-z]*)?)?"
)


@lru_cache(maxsize=8)  # every row of a workout repeats it
def read_duration(text: str) -> timedelta | None:
    """Takes 1h 5m, 42min, 55s, 1:05:00 or bare seconds."""
    if not (match := CLOCK.fullmatch(text) or WORDS.fullmatch(text.lower())):
        return None
    hours, minutes, seconds = map(int, match.groups("0"))
    return timedelta(hours=hours, minutes=minutes, seconds=seconds) or None
