"""Adds a parsed log to an athlete's own: all of its new workouts, or nothing."""

from collections import Counter

from django.db import transaction

from training.athletes.models import Athlete
from training.exchange.conventions import with_conventions
from training.exchange.report import Report
from training.exchange.sample import remove_sample
from training.exchange.storing import lock_log, store
from training.exchange.values import ParsedLog
from training.library.catalogue import catalogue_for
from training.log.models import ImportKey


def import_log(athlete: Athlete, log: ParsedLog, file_name: str, dry_run: bool = False) -> Report:
    match = catalogue_for(athlete).names.match
    names = {entry.name for workout in log.workouts for entry in workout.entries}
    lifts = {name: lift for name in names if (lift := match(name))}
    workouts = with_conventions(log.workouts, lifts)

    with transaction.atomic():
        lock_log(athlete)
        known = set(athlete.import_keys.values_list("start", flat=True))
        new = [workout for workout in workouts if workout.key not in known]
        replaces_sample = bool(new) and athlete.imports.filter(is_sample=True).exists()
        if new and not dry_run:
            remove_sample(athlete)
            batch = athlete.imports.create(source=log.source, file_name=file_name)
            ImportKey.objects.bulk_create(
                ImportKey(athlete=athlete, batch=batch, start=workout.key) for workout in new
            )
            store(batch, new, lifts)

    sets = Counter(entry.name for workout in new for entry in workout.entries for _ in entry.sets)
    return Report(
        source=log.source,
        dry_run=dry_run,
        workouts=len(new),
        sets=sets.total(),
        already_imported=len(workouts) - len(new),
        unmapped={name: count for name, count in sets.most_common() if name not in lifts},
        skipped=log.skipped,
        sample_removed=replaces_sample,
    )
