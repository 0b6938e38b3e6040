"""Stores a finished workout whole, or replaces it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import TypeVar
from uuid import UUID

from django.utils import timezone

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.models import Entry, Programme, Review, Set, Tombstone, Workout
from training.log.outline import Outline
from training.log.programmes.store import rebuild
from training.log.review.doubtful_sets import review_of
from training.log.set_lines import text_of
from training.log.workouts.find import Refused, refuse_if_deleted
from training.log.workouts.planned import PlannedEntry, store_entries
from training.log.workouts.sets import Figures, check_set
from training.log.workouts.start_workout import join_programme

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class WholeSet:
    figures: Figures
    notes: str = ""
    done_at: datetime | None = None


@dataclass(frozen=True)
class WholeEntry:
    name: str
    lift: Lift | None
    sets: Sequence[WholeSet]
    notes: str = ""
    superset: int | None = None
    bodyweight_included: bool | None = None  # None for as last time, and so the next
    weight_is_total: bool | None = None


@dataclass(frozen=True)
class WholeWorkout:
    started_at: datetime
    entries: Sequence[WholeEntry]
    title: str = ""
    notes: str = ""
    ended_at: datetime | None = None
    leaves_programme: bool = False


def put_workout(
    athlete: Athlete, uuid: UUID, whole: WholeWorkout, session: Outline | None = None
) -> Workout:
    """With a programme's `session` it becomes that one, unless it is a session already."""
    with writing_log(athlete):
        workout = athlete.workouts.filter(uuid=uuid).first()
        if not workout:
            refuse_if_deleted(athlete, uuid, "workout")
            workout = Workout(
                athlete=athlete, uuid=uuid, gym=athlete.gyms.filter(is_current=True).first()
            )
        programmes = {workout.programme_id}
        _store_heading(workout, whole)
        if session and session.session and not workout.programme_id:
            join_programme(workout, session.session, timezone.now())
        _replace_entries(workout, whole.entries, session)
        rebuild(Programme.objects.filter(pk__in={*programmes, workout.programme_id} - {None}))
        return workout


def _store_heading(workout: Workout, whole: WholeWorkout) -> None:
    if not workout.pk or workout.started_at != whole.started_at:
        workout.started_at, workout.time_known = whole.started_at, True
        workout.date = workout.athlete.date_of(whole.started_at)
    workout.title, workout.notes, workout.ended_at = whole.title, whole.notes, whole.ended_at
    workout.is_open, workout.finished_at = False, workout.last_active_at
    if whole.leaves_programme:
        workout.programme = workout.programme_day = workout.joined_at = None
    workout.save()


def _replace_entries(
    workout: Workout, entries: Sequence[WholeEntry], session: Outline | None
) -> None:
    """What the caller cannot say carries over: what a programme asked, and what was confirmed."""
    old = list(workout.entries.select_related("exercise").prefetch_related("sets"))
    reviews = {(e.key, _figures(done)): done.review for e in old for done in e.sets.all()}
    asked = [(entry.key, entry) for entry in old]
    slots = [(slot.lift.slug, slot) for slot in (session.slots if session and not old else ())]
    _bury(workout, old)
    planned = [PlannedEntry(each.name, each.lift, len(each.sets)) for each in entries]
    stored = store_entries(workout, planned)
    for place, (entry, given) in enumerate(zip(stored, entries, strict=True)):
        key = planned[place].key
        if before := _take(asked, key):
            entry.lines, entry.is_swapped = before.lines, before.is_swapped
            entry.rep_min, entry.rep_max = before.rep_min, before.rep_max
        elif slot := _take(slots, key):
            entry.lines = text_of(slot.lines)
        entry.planned_sets, entry.notes, entry.superset = 0, given.notes, given.superset
        for name in ("bodyweight_included", "weight_is_total"):
            said = getattr(given, name)
            setattr(entry, name, getattr(before or entry, name) if said is None else said)
        entry.save()
        sets = [
            _set(entry, given, number, reviews, f"entries.{place}")
            for number in range(len(given.sets))
        ]
        Set.objects.bulk_create(sets)


def _set(
    entry: Entry,
    given: WholeEntry,
    number: int,
    reviews: dict[tuple[str, Figures], str],
    field: str,
) -> Set:
    whole = given.sets[number]
    done = Set(
        entry=entry,
        position=number,
        notes=whole.notes,
        done_at=whole.done_at,
        **asdict(whole.figures),
    )
    before = reviews.get((given.lift.slug if given.lift else given.name, whole.figures))
    try:
        if before is None:  # an import may have stored what could not be typed
            check_set(done, given.lift)
    except Refused as refused:
        raise Refused(f"{field}.sets.{number}: {refused}") from None
    done.review = before if before == Review.CONFIRMED else review_of(done, given.lift)
    return done


def _figures(done: Set) -> Figures:
    return Figures(**{field.name: getattr(done, field.name) for field in fields(Figures)})


def _take(pairs: list[tuple[str, Thing]], key: str) -> Thing | None:
    place = next((place for place, (each, _) in enumerate(pairs) if each == key), None)
    return None if place is None else pairs.pop(place)[1]


def _bury(workout: Workout, entries: list[Entry]) -> None:
    """So that a phone's late send cannot put the old sets beside the new."""
    ids = [
        *(entry.uuid for entry in entries),
        *(s.pk for entry in entries for s in entry.sets.all()),
    ]
    buried = (Tombstone(athlete=workout.athlete, uuid=each) for each in ids)
    Tombstone.objects.bulk_create(buried, ignore_conflicts=True)
    workout.entries.all().delete()
