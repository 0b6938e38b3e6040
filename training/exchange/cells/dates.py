"""Reads dates, in the order of day and month that the whole file shows."""

import re
from calendar import month_name
from datetime import date, datetime, time

from training.exchange.errors import Question, SkippedRow
from training.exchange.table import Table

DATE_ORDERS = {"dmy": "Day first", "mdy": "Month first"}
YEARS = range(1970, 2100)
MONTHS = {
    name.lower()[:length]: number
    for number, name in enumerate(month_name[1:], start=1)
    for length in (3, 4, None)
}
MOMENT = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,\s]+)?"
    r"(\w{1,9})[-/.\s]+(\w{1,9})[-/.,\s]+(\d{1,4})\.?(?:t|,?\s+(?:at\s)?)"
    r"(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|[-+]\d\d:?\d\d)?"
)


class Dates:
    """The dates and times in some columns of a table."""

    def __init__(self, table: Table, answer: str, *columns: str) -> None:
        lines = table.cells(*columns)
        by_order = {
            order: {text: moment for text in lines if (moment := _moment(text, order))}
            for order in DATE_ORDERS
        }
        day_first, month_first = by_order.values()
        readable = {*day_first, *month_first}
        shown = [order for order, moments in by_order.items() if moments.keys() == readable]
        unsure = [text for text in day_first if month_first.get(text) != day_first[text]]
        if unsure and len(shown) != 1 and not answer:
            text = min(unsure, key=lines.__getitem__)
            asked = f"Line {lines[text]} has the date {text}. Is the day or the month first?"
            raise Question("dates", asked, DATE_ORDERS)
        self._moments = by_order[shown[0] if len(shown) == 1 else answer or "dmy"]

    def get(self, text: str) -> datetime | None:
        return self._moments.get(text)

    def required(self, text: str) -> datetime:
        if text not in self._moments:
            raise SkippedRow("no date and time that can be read")
        return self._moments[text]


def _moment(text: str, order: str) -> datetime | None:
    if not (match := MOMENT.fullmatch(text.lower())):
        return None
    first, second, third, hour, minute, seconds, half, zone = match.groups("")
    try:
        day = _day(first, second, third, order)
        hours = int(hour) % 12 + 12 * (half == "p") if half else int(hour)
        offset = "Z" if zone.isalpha() else zone
        clock = time.fromisoformat(f"{hours:02}:{minute}:{seconds or '00'}{offset}")
    except ValueError:
        return None
    return datetime.combine(day, clock) if day.year in YEARS else None


def _day(first: str, second: str, third: str, order: str) -> date:
    if len(first) == 4 and first.isdecimal():
        year, month, day = first, second, third
    elif first in MONTHS or (order == "mdy" and second not in MONTHS):
        month, day, year = first, second, third
    else:
        day, month, year = first, second, third
    century = 2000 if len(year) == 2 else 0
    return date(century + int(year), MONTHS.get(month) or int(month), int(day))
