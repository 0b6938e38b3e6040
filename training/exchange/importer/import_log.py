"""Adds a parsed log to an athlete's own: all of its new workouts, or nothing."""

from collections import Counter

from training.athletes.models import Athlete
from training.exchange.importer.chosen_exercises import adopt_choices, chosen_lifts
from training.exchange.importer.conventions import with_conventions
from training.exchange.importer.report import Report
from training.exchange.importer.store import Lifts, day_of, review_for, start_of, store
from training.exchange.values import ParsedEntry, ParsedLog, ParsedWorkout
from training.log.lock import writing_log
from training.log.models import ImportKey, Review
from training.log.review.names import lifts_named


def import_log(athlete: Athlete, log: ParsedLog, file_name: str, dry_run: bool = False) -> Report:
    workouts, lifts = _understood(athlete, log)
    with writing_log(athlete):
        new = _new_among(workouts, athlete)
        sample = athlete.imports.filter(is_sample=True)
        replaces_sample = bool(new) and sample.exists()
        if new and not dry_run:
            sample.delete()
            batch = athlete.imports.create(source=log.source, file_name=file_name)
            ImportKey.objects.bulk_create(
                ImportKey(athlete=athlete, batch=batch, start=workout.key) for workout in new
            )
            store(batch, new, adopt_choices(athlete, _entries(new)) if log.is_ours else lifts)

    entries = _entries(new)
    unmapped = Counter(e.name for e in entries if e.exercise not in lifts for _ in e.sets)
    reviews = Counter(review_for(done, lifts.get(e.exercise)) for e in entries for done in e.sets)
    days = [day_of(workout, athlete) for workout in workouts]
    return Report(
        source=log.source,
        dry_run=dry_run,
        first_day=min(days),
        last_day=max(days),
        workouts=len(new),
        sets=reviews.total(),
        already_imported=len(workouts) - len(new),
        unmapped=dict(unmapped.most_common()),
        flagged=reviews[Review.FLAGGED],
        skipped=log.skipped,
        sample_removed=replaces_sample,
    )


def _entries(workouts: list[ParsedWorkout]) -> list[ParsedEntry]:
    return [entry for workout in workouts for entry in workout.entries]


def _understood(athlete: Athlete, log: ParsedLog) -> tuple[list[ParsedWorkout], Lifts]:
    entries = _entries(log.workouts)
    if log.is_ours:
        return log.workouts, chosen_lifts(athlete, entries)
    lifts = lifts_named(athlete, {entry.name for entry in entries})
    return with_conventions(log.workouts, lifts), dict(lifts.items())


def _new_among(workouts: list[ParsedWorkout], athlete: Athlete) -> list[ParsedWorkout]:
    """Those that were never imported, and are not in the log by another route."""
    keys = set(athlete.import_keys.values_list("start", flat=True))
    real = athlete.workouts.exclude(batch__is_sample=True)
    starts = Counter(real.values_list("started_at", flat=True))
    return [w for w in workouts if w.key not in keys and starts[start_of(w, athlete)] < w.number]
