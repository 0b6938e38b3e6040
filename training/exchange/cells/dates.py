"""Reads dates, in the language and the order of day and month that the whole file shows."""

import re
from calendar import month_name
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from training.exchange.cells.months import Months, month_in, months_for, words_in
from training.exchange.errors import Question, SkippedRow
from training.exchange.tables.table import Table

DATE_ORDERS = {"dmy": "Day first", "mdy": "Month first", "ymd": "Year first"}
YEARS = range(1970, 2100)
MUCH_LATER = timedelta(days=5 * 365)
LONGEST = 80  # characters
SERIAL = re.compile(r"\d{5}([.,]\d+)?")  # days since a spreadsheet's epoch
SERIAL_EPOCH = date(1899, 12, 30)
EPOCH = re.compile(r"(1\d{9})(\d{3}|[.,]\d+)?")  # seconds or milliseconds since 1970
ISO_DAY = re.compile(r"\d{4}-?\d\d-?\d\d")
CLOCK = re.compile(
    r"(?<=[\s,t日後前午])(\d\d?)[:.h](\d\d)(?:[:.](\d\d(?:\.\d+)?))?"
    r"\s*(?:[^\W\d]{1,3}\.?\s?m?\.?)?\s*([-+]\d\d(?::?\d\d)?)?$"
)
CLOCK_ALONE = re.compile(r"\D*\d\d?:[\d:]+\D*")
UTC_MARK = re.compile(r"(z|utc|gmt)$")
MORNING = re.compile(r"(?<![^\W\d])(a\.?\s?m|öö)\b|上午|午前|오전")
AFTERNOON = re.compile(r"(?<![^\W\d])(p\.?\s?m|ös)\b|下午|午後|오후")
HALF_OF_DAY = rf"{MORNING.pattern}|{AFTERNOON.pattern}"
TIME_ALONE = re.compile(r"(\d\d?)(?:[:.h](\d\d)(?:[:.](\d\d(?:\.\d+)?))?)?(?: ?h| ?uhr)?")
# Chinese, Japanese, Korean and Vietnamese number their months.
NUMBERED_MONTH = re.compile(r"(?<!\d)(1[0-2]|0?[1-9])\s?[月월]|\bth(?:g|áng)?\s?(1[0-2]|0?[1-9])\b")


Moments = dict[str, date]  # by the text of a cell


class Parts(NamedTuple):
    numbers: list[str]
    words: tuple[str, ...]
    clock: time | None


class Dates:
    """The dates in some columns of a table. One with a time of day is a datetime."""

    def __init__(self, table: Table, answer: str, *columns: str) -> None:
        lines = table.cells(*columns)
        plain = {text: moment for text in lines if (moment := _iso_or_serial(text))}
        written = {text: parts for text in lines if text not in plain and (parts := _parts(text))}
        months = months_for({p.words for p in written.values() if len(p.numbers) == 2 and p.words})
        by_order = {
            order: {t: moment for t, p in written.items() if (moment := _moment(p, months, order))}
            for order in DATE_ORDERS
        }
        moments = plain | by_order[_order(by_order, answer, lines)]
        self._moments = {text: moment for text, moment in moments.items() if moment.year in YEARS}

    def get(self, text: str) -> date | None:
        return self._moments.get(text)

    def timed(self, text: str) -> datetime | None:
        moment = self._moments.get(text)
        return moment if isinstance(moment, datetime) else None

    def required(self, text: str) -> date:
        if text not in self._moments:
            raise SkippedRow("a date that cannot be read" if text else "no date")
        return self._moments[text]

    def between(self, first: str, last: str) -> timedelta | None:
        start, end = self.timed(first), self.timed(last)
        if start and end and (start.tzinfo is None) == (end.tzinfo is None) and end >= start:
            return end - start
        return None


@lru_cache(maxsize=256)  # every row of a workout repeats it
def read_time_of_day(text: str) -> time | None:
    """Takes 18:30, 18.30.05, 18h30, 6:30 PM or 6pm, but no bare number."""
    text = normalize("NFKC", text).lower()
    if (
        not (match := TIME_ALONE.fullmatch(re.sub(HALF_OF_DAY, "", text).strip(" .")))
        or text.isdecimal()
    ):
        return None
    try:
        return _clock(text, match[1], match[2] or "00", match[3] or "")
    except ValueError:
        return None


def at_time(moment: date, clock: time | None) -> date:
    """A date keeps a time of its own, except the midnight that a spreadsheet gives a day."""
    has_time = isinstance(moment, datetime) and moment.time() != time()
    return moment if has_time or clock is None else datetime.combine(moment, clock)


def _order(by_order: Mapping[str, Moments], answer: str, lines: Mapping[str, int]) -> str:
    """The one that reads every date, or else the athlete's answer."""
    readable = {*by_order["dmy"], *by_order["mdy"]}
    shown = [order for order in ("dmy", "mdy") if by_order[order].keys() == readable]
    year_first = by_order["ymd"]
    if year_first.keys() >= readable and (
        answer == "ymd" or _is_likelier(year_first, [by_order[order] for order in shown])
    ):
        shown.append("ymd")
    if len(shown) == 1:
        return shown[0]
    orders = shown or ["dmy", "mdy"]
    unsure = [text for text in readable if len({by_order[o].get(text) for o in orders}) > 1]
    if unsure and answer not in orders:
        text = min(unsure, key=lines.__getitem__)
        choices = {order: DATE_ORDERS[order] for order in orders}
        asked = " or ".join(f"the {name.split()[0].lower()}" for name in choices.values())
        raise Question(
            "dates", f"Line {lines[text]} has the date {text}. Is {asked} first?", choices
        )
    return answer if answer in orders else orders[0]


def _is_likelier(year_first: Moments, others: list[Moments]) -> bool:
    """24/03/14 and 24/03/16 are more likely two days apart than two years."""

    def ends(moments: Moments) -> tuple[date, date]:
        days = [date(each.year, each.month, each.day) for each in moments.values()]
        return min(days), max(days)

    if not year_first:
        return False
    first, last = ends(year_first)
    return last <= datetime.now(UTC).date() + timedelta(days=1) and all(
        last - first < end - start or (first == last and last - end > MUCH_LATER)
        for start, end in map(ends, filter(None, others))
    )


def _full_year(year: str) -> int:
    if len(year) != 2:
        return int(year)
    return int(year) + (1900 if 1900 + int(year) in YEARS else 2000)


def _iso_or_serial(text: str) -> date | None:
    if epoch := EPOCH.fullmatch(text):
        return datetime.fromtimestamp(int(epoch[1]), UTC)
    if SERIAL.fullmatch(text):
        days, seconds = divmod(round(float(text.replace(",", ".")) * 86400), 86400)
        day = SERIAL_EPOCH + timedelta(days)
        return datetime.combine(day, time()) + timedelta(seconds=seconds) if seconds else day
    with suppress(ValueError):
        if ISO_DAY.fullmatch(text):
            return date.fromisoformat(text)
        if ISO_DAY.match(text):
            return datetime.fromisoformat(text)
    return None


def _parts(text: str) -> Parts | None:
    # 1:15:00 is not the 15th of January 2000, though 1.12.24 is a date.
    if len(text) > LONGEST or CLOCK_ALONE.fullmatch(text):
        return None
    text, clock = normalize("NFKC", text).lower(), None
    match = CLOCK.search(text)
    if match and len(re.findall(r"\d+", text[: match.start()])) >= 2:
        try:
            clock = _clock(text, *match.groups(""))
        except ValueError:
            return None
        text = text[: match.start()]
    text = NUMBERED_MONTH.sub(lambda month: f" {month_name[int(month[1] or month[2])]} ", text)
    return Parts(re.findall(r"\d+", text), words_in(text), clock)


def _clock(text: str, hour: str, minute: str, seconds: str, offset: str = "") -> time:
    hours = int(hour)
    if AFTERNOON.search(text):
        hours = hours % 12 + 12
    elif MORNING.search(text):
        hours %= 12
    zone = "Z" if UTC_MARK.search(text) else offset
    return time.fromisoformat(f"{hours:02}:{int(minute):02}:{seconds or '00'}{zone}")


def _moment(parts: Parts, months: Months, order: str) -> date | None:
    month: int | str
    match parts.numbers:
        case [year, month, day] if len(year) == 4:
            pass
        case [year, month, day] if order == "ymd":
            pass
        case [first, second, year]:
            day, month = (first, second) if order == "dmy" else (second, first)
        case [first, second]:
            year, day = (first, second) if len(first) == 4 else (second, first)
            month = month_in(parts.words, months)
        case _:
            return None
    try:
        found = date(_full_year(year), int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return datetime.combine(found, parts.clock) if parts.clock else found
