"""What an import did, as figures and as sentences."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.template.defaultfilters import pluralize

from training.exchange.values import Skipped

LINES_SHOWN = 5


@dataclass(frozen=True)
class Report:
    source: str
    dry_run: bool
    first_day: date  # of the whole file
    last_day: date
    workouts: int  # new ones only, and so for the sets
    sets: int
    already_imported: int  # workouts
    unmapped: dict[str, int]  # sets by name, the most used first
    flagged: int  # sets
    skipped: Skipped
    sample_removed: bool
    extended: int  # workouts that were here, and gain sets
    weigh_ins: int
    own_exercises: list[str]  # names that are kept apart from the exercise they resemble
    unused_columns: list[str]  # those with data
    encoding: str  # empty for Unicode
    notices: list[str]
    dumbbells: str  # what the weights of pairs were taken for, in words; empty if there are none

    @property
    def adds_something(self) -> bool:
        return bool(self.sets or self.weigh_ins)

    def summary(self) -> str:
        verb = "Would import" if self.dry_run else "Imported"
        added = f"{_count(self.workouts, 'workout')} and {_count(self.sets, 'set')}"
        nothing = "No new sets." if self.weigh_ins else "Nothing new."
        sentences = [f"{verb} {added} from {self.source}." if self.sets else nothing]
        if self.extended:
            sentences.append(
                f"Some of those sets complete {_count(self.extended, 'workout')} of yours."
            )
        if self.weigh_ins:
            sentences.append(f"{verb} {_count(self.weigh_ins, 'weigh-in')}.")
        if self.already_imported:
            sentences.append(f"Already here: {_count(self.already_imported, 'workout')}.")
        if self.skipped:
            sentences.append(f"Skipped {_count(sum(map(len, self.skipped.values())), 'row')}.")
        if self.unmapped:
            names = _count(len(self.unmapped), "exercise name")
            sentences.append(f"{names} not recognised: kept, but not counted towards recovery.")
        if self.own_exercises:
            sentences.append(f"Kept apart as your own exercises: {', '.join(self.own_exercises)}.")
        if self.flagged:
            sentences.append(f"{_count(self.flagged, 'set')} cannot be true: kept for review.")
        if self.sample_removed:
            sentences.append(f"The sample history {'would be' if self.dry_run else 'was'} removed.")
        return " ".join([*sentences, *self.notices])

    def skipped_rows(self) -> list[str]:
        return [
            f"{_count(len(lines), 'row')}: {reason} (line{pluralize(len(lines))} "
            f"{', '.join(map(str, lines[:LINES_SHOWN]))}{', …' if lines[LINES_SHOWN:] else ''})."
            for reason, lines in self.skipped.items()
        ]

    def skipped_lines(self) -> list[tuple[str, int, str]]:
        """Each reason, with the number of its rows and all their lines."""
        return [(reason, len(lines), _ranges(lines)) for reason, lines in self.skipped.items()]


def _ranges(lines: list[int]) -> str:
    """2–4, 9, from 2, 3, 4, 9."""
    runs = groupby(enumerate(lines), lambda pair: pair[1] - pair[0])
    spans = ([line for _, line in run] for _, run in runs)
    return ", ".join(f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{pluralize(number)}"
