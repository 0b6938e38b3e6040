"""Lays a figure over time out in SVG units. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import chain, count, groupby
from math import ceil, floor

from training.common.formatting import minutes_and_seconds, plain
from training.log.progress.measures import Measure

WIDTH, HEIGHT = 320, 170
STRETCHES = 30  # the line takes the best of each, or years of light days would be a scribble
MOST_LABELS = 5  # on an axis
TIME_STEPS = (1, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)  # seconds


@dataclass(frozen=True)
class Chart:
    dots: list[tuple[int, int]]
    line: list[tuple[int, int]]
    best: tuple[int, int]
    levels: list[tuple[int, str]]  # (y, label)
    dates: list[tuple[int, str]]  # (x, label)

    @cached_property
    def dots_path(self) -> str:
        """A template's loop over years of days would take most of the page's time."""
        return "".join(f"M{x} {y}h0" for x, y in dict.fromkeys(self.dots))


def draw(points: Sequence[tuple[date, float]], measure: Measure) -> Chart:
    """Points come oldest first. Up is always better, so assistance has its axis upside down."""
    first, last = points[0][0], points[-1][0]
    levels = _levels([value for _, value in points], measure)

    def x(day: date) -> int:
        return round(WIDTH * ((day - first) / (last - first) if last > first else 0.5))

    def y(value: float) -> int:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return round(HEIGHT * (share if measure.less_is_better else 1 - share))

    dots = [(x(day), y(value)) for day, value in points]
    stretches = groupby(dots, lambda dot: dot[0] * STRETCHES // (WIDTH + 1))
    line = [min(stretch, key=lambda dot: dot[1]) for _, stretch in stretches]
    label = minutes_and_seconds if measure.quantity == "seconds" else plain
    return Chart(
        dots,
        line,
        min(line, key=lambda dot: dot[1]),
        [(y(level), label(level)) for level in levels],
        [(x(day), name) for day, name in _dates(first, last)],
    )


def _levels(values: Sequence[float], measure: Measure) -> list[int]:
    """Round figures that enclose the values."""
    low, high = min(values), max(values)
    if low == high:
        low, high = max(0, low - 1), high + 1
    usual = TIME_STEPS if measure.quantity == "seconds" else ()
    decimal = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(
        step
        for step in chain(usual, decimal)
        if ceil(high / step) - floor(low / step) <= MOST_LABELS
    )
    return [n * step for n in range(floor(low / step), ceil(high / step) + 1)]


def _dates(first: date, last: date) -> list[tuple[date, str]]:
    """New years, or firsts of months, or else days: the coarsest of which there are a few."""
    years = [date(year, 1, 1) for year in range(first.year + 1, last.year + 1)]
    if len(years) >= 3:
        return [(day, str(day.year)) for day in _thinned(years)]
    days = [first + timedelta(n) for n in range((last - first).days + 1)]
    months = [day for day in days if day.day == 1]
    if len(months) >= 3:
        return [(day, f"{day:%b ’%y}") for day in _thinned(months)]
    return [(day, f"{day.day} {day:%b}") for day in _thinned(days)]


def _thinned(days: list[date]) -> list[date]:
    return days[:: ceil(len(days) / MOST_LABELS)]
