"""Adds a parsed log to an athlete's own: all that is new in it, or nothing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple
from uuid import UUID

from training.athletes.models import Athlete, BodyWeight
from training.exchange.brought import noting_what_it_brings
from training.exchange.importer.chosen_exercises import adopt_choices, chosen_lifts
from training.exchange.importer.conventions import top_sets, with_conventions
from training.exchange.importer.exercises_of import lifts_of_file, others_in_file
from training.exchange.importer.extend_workout import extend_workout
from training.exchange.importer.known_workouts import known_workouts, remembered, to_compare
from training.exchange.importer.report import Report
from training.exchange.importer.same_workouts import ComparedWorkout, Finding, compare
from training.exchange.importer.store import DraftWorkout, Lifts, draft, review_for, store
from training.exchange.plain_inserts import Values, for_database, insert
from training.exchange.values import IGNORE, ParsedLog
from training.log.lock import writing_log
from training.log.models import ImportBatch, ImportKey, Review
from training.log.review.dumbbell_habit import DumbbellQuestion, Habit, dumbbell_question
from training.log.review.dumbbells import adopt_habit
from training.log.review.other_lifts import OtherLift
from training.log.review.stored_lifts import keep_apart
from training.log.whole_workout import WholeEntry, WholeWorkout

IN_THE_FUTURE = "Some of its dates are in the future. Check them for a typo."
KEY_FIELDS = ("start", "workout_uuid", "sets", "added_ids")


@dataclass(frozen=True)
class ImportPlan:
    log: ParsedLog
    lifts: Lifts
    apart: dict[str, OtherLift]  # the names that become own exercises
    new: list[WholeWorkout]
    found: list[
        tuple[WholeWorkout, ComparedWorkout]
    ]  # here already, each with only the sets that are not
    weigh_ins: list[BodyWeight]
    dumbbells: DumbbellQuestion | None

    @property
    def longer(self) -> list[WholeWorkout]:
        return [workout for workout, _ in self.found if workout.entries]

    @property
    def entries(self) -> list[WholeEntry]:
        return [entry for workout in (*self.new, *self.longer) for entry in workout.entries]


class Prepared(NamedTuple):
    """All that can be worked out without the write lock."""

    plan: ImportPlan
    report: Report
    drafts: list[DraftWorkout]
    keys: dict[str, Values]  # of the new workouts, by their start


def import_log(athlete: Athlete, log: ParsedLog, file_name: str, dry_run: bool = False) -> Report:
    if dry_run:
        return report_of(athlete, plan_import(athlete, log), dry_run=True)
    revision = _revision_of(athlete)
    prepared = _prepare(athlete, log)
    with writing_log(athlete):
        if _revision_of(athlete) != revision:  # as when another import has stored this very file
            prepared = _prepare(athlete, log)
        if prepared.plan.entries:
            athlete.imports.filter(is_sample=True).delete()
        if prepared.report.adds_something:
            batch = athlete.imports.create(source=log.source, file_name=file_name)
            with noting_what_it_brings(batch, log):
                _store(batch, prepared)
                BodyWeight.objects.bulk_create(prepared.plan.weigh_ins, ignore_conflicts=True)
    return prepared.report


def _revision_of(athlete: Athlete) -> UUID:
    """A set that is logged meanwhile counts as coming after the import, and costs no new plan."""
    return Athlete.objects.values_list("history_revision", flat=True).get(pk=athlete.pk)


def _prepare(athlete: Athlete, log: ParsedLog) -> Prepared:
    plan = plan_import(athlete, log)
    drafts = draft(athlete, plan.new, plan.lifts)
    keys = _key_rows(
        (workout.key, drafted.uuid, remembered(workout.entries), [])
        for workout, drafted in zip(plan.new, drafts, strict=True)
    )
    return Prepared(plan, report_of(athlete, plan, dry_run=False), drafts, keys)


def _key_rows(keys: Iterable[Values]) -> dict[str, Values]:
    return {row[0]: row for row in for_database(ImportKey, KEY_FIELDS, keys)}


def plan_import(athlete: Athlete, log: ParsedLog) -> ImportPlan:
    dumbbells = None
    if log.is_ours:
        entries = [entry for workout in log.workouts for entry in workout.entries]
        workouts, lifts, apart = log.workouts, chosen_lifts(athlete, entries), {}
    else:
        by_name = lifts_of_file(athlete, log)
        dumbbells = dumbbell_question(top_sets(log.workouts, by_name), athlete.dumbbells)
        habit = dumbbells.habit(log.dumbbells) if dumbbells else Habit()
        workouts, lifts = with_conventions(log.workouts, by_name, habit), dict(by_name.items())
        apart = others_in_file(athlete, workouts, by_name)
    findings = list(zip(workouts, _findings(athlete, workouts, lifts), strict=True))
    return ImportPlan(
        log,
        lifts,
        apart,
        new=[workout for workout, finding in findings if not finding.twin],
        found=[(_only_new(w, finding), finding.twin) for w, finding in findings if finding.twin],
        weigh_ins=_new_weigh_ins(athlete, log),
        dumbbells=dumbbells,
    )


def _findings(athlete: Athlete, workouts: list[WholeWorkout], lifts: Lifts) -> list[Finding]:
    days = [workout.local_date(athlete) for workout in workouts]
    known = known_workouts(athlete, min(days), max(days))
    if not known:
        return [Finding(None, range(sum(len(e.sets) for e in w.entries))) for w in workouts]
    entries = (entry for workout in workouts for entry in workout.entries)
    ids = {e.name: lift.id for e in entries if (lift := lifts.get(e.exercise)) and lift.id}
    return compare([to_compare(athlete, workout, ids) for workout in workouts], known)


def _only_new(workout: WholeWorkout, finding: Finding) -> WholeWorkout:
    places, new = count(), set(finding.new)
    entries = [
        replace(entry, sets=tuple(done for done in entry.sets if next(places) in new))
        for entry in (workout.entries if new else ())
    ]
    return replace(workout, entries=tuple(entry for entry in entries if entry.sets))


def _new_weigh_ins(athlete: Athlete, log: ParsedLog) -> list[BodyWeight]:
    known: set[date] = set(athlete.body_weights.values_list("date", flat=True))
    return [
        BodyWeight(athlete=athlete, date=day, weight=weight, unit=unit)
        for day, (weight, unit) in log.weigh_ins.items()
        if day not in known and day <= athlete.today()
    ]


def _store(batch: ImportBatch, prepared: Prepared) -> None:
    plan = prepared.plan
    athlete, lifts = batch.athlete, dict(plan.lifts)
    if plan.log.is_ours:
        lifts = adopt_choices(athlete, plan.entries)
    for name in {entry.name for entry in plan.entries} & plan.apart.keys():
        lifts[name] = keep_apart(athlete, name, plan.apart[name].lift)
    if plan.dumbbells and (plan.log.dumbbells or not athlete.dumbbells):  # a guess overrules nobody
        adopt_habit(athlete, plan.dumbbells.habit(plan.log.dumbbells))
    store(batch, prepared.drafts, lifts)
    found = []
    for workout, twin in plan.found:
        if twin.uuid:
            added_ids = []
            if workout.entries:
                stored = athlete.workouts.get(uuid=twin.uuid)
                added_ids = extend_workout(stored, workout.entries, lifts)
            found.append((workout.key, twin.uuid, remembered(workout.entries), added_ids))
    keys = [(athlete.pk, batch.pk, *row) for row in (prepared.keys | _key_rows(found)).values()]
    insert(ImportKey, ("athlete", "batch", *KEY_FIELDS), keys)


def report_of(athlete: Athlete, plan: ImportPlan, dry_run: bool) -> Report:
    log, entries, lifts = plan.log, plan.entries, plan.lifts
    unmapped = Counter(e.name for e in entries if e.exercise not in lifts for _ in e.sets)
    reviews = Counter(review_for(done, lifts.get(e.exercise)) for e in entries for done in e.sets)
    days = [workout.local_date(athlete) for workout in log.workouts]
    columns = (*log.columns, *log.later_columns)
    unused = (column.heading for column in columns if column.role == IGNORE and column.example)
    return Report(
        source=log.source,
        dry_run=dry_run,
        first_day=min(days),
        last_day=max(days),
        workouts=len(plan.new),
        sets=reviews.total(),
        already_imported=len(plan.found),
        unmapped=dict(unmapped.most_common()),
        flagged=reviews[Review.FLAGGED],
        skipped=log.skipped,
        sample_removed=bool(entries) and athlete.imports.filter(is_sample=True).exists(),
        extended=len(plan.longer),
        weigh_ins=len(plan.weigh_ins),
        own_exercises=sorted({entry.name for entry in entries} & plan.apart.keys()),
        unused_columns=list(dict.fromkeys(unused)),
        encoding=log.encoding,
        dumbbells=str(plan.dumbbells.habit(log.dumbbells)) if plan.dumbbells and entries else "",
        notices=[
            *log.notices,
            *([IN_THE_FUTURE] if max(days) > athlete.today() + timedelta(days=1) else []),
        ],
    )
