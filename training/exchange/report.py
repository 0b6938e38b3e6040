"""What an import did, as figures and as sentences."""

from dataclasses import dataclass

from django.template.defaultfilters import pluralize

from training.exchange.values import Skipped

LINES_SHOWN = 5


@dataclass(frozen=True)
class Report:
    source: str
    dry_run: bool
    workouts: int  # new ones only, and so for the sets
    sets: int
    already_imported: int  # workouts
    unmapped: dict[str, int]  # sets by name, the most used first
    skipped: Skipped
    sample_removed: bool

    def summary(self) -> str:
        verb = "Would import" if self.dry_run else "Imported"
        added = f"{_count(self.workouts, 'workout')} and {_count(self.sets, 'set')}"
        sentences = [f"{verb} {added} from {self.source}." if self.workouts else "Nothing new."]
        if self.already_imported:
            sentences.append(
                f"{_count(self.already_imported, 'workout')} had been imported before."
            )
        if self.unmapped:
            names = _count(len(self.unmapped), "exercise name")
            sentences.append(f"{names} not recognised: kept, but not counted towards recovery.")
        if self.sample_removed:
            sentences.append(f"The sample history {'would be' if self.dry_run else 'was'} removed.")
        return " ".join(sentences)

    def skipped_rows(self) -> list[str]:
        return [
            f"Skipped {_count(len(lines), 'row')}: {reason} (line{pluralize(len(lines))} "
            f"{', '.join(map(str, lines[:LINES_SHOWN]))}{', …' if lines[LINES_SHOWN:] else ''})."
            for reason, lines in self.skipped.items()
        ]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{pluralize(number)}"
