"""Stores a finished workout whole, or replaces it."""

from collections.abc import Sequence
from dataclasses import fields, replace
from operator import attrgetter
from typing import TypeVar
from uuid import UUID

from django.utils import timezone

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.models import Entry, Programme, Review, Set, Tombstone, Workout
from training.log.outline import Outline, Slot
from training.log.programmes.store import rebuild
from training.log.remedy_store import read_remedies
from training.log.review.doubtful_sets import review_of
from training.log.whole_workout import WholeEntry, WholeSet, WholeWorkout
from training.log.workouts.find import Refused, refuse_if_deleted
from training.log.workouts.origin import store_origin
from training.log.workouts.outlines import store_entries
from training.log.workouts.sets import Figures, check_set

Thing = TypeVar("Thing")
PRESCRIPTION_FIELDS = ("prescribed_sets", "rep_min", "rep_max", "lines")

figures_of = attrgetter(*(field.name for field in fields(Figures)))


def put_workout(
    athlete: Athlete,
    uuid: UUID,
    whole: WholeWorkout,
    origin: Outline | None = None,
    leaves_programme: bool = False,
) -> Workout:
    """Stores the workout. With an `origin`, it is as if it had been started from that outline."""
    with writing_log(athlete):
        workout = athlete.workouts.filter(uuid=uuid).first()
        if not workout:
            refuse_if_deleted(athlete, uuid, "workout")
            workout = Workout(
                athlete=athlete, uuid=uuid, gym=athlete.gyms.filter(is_current=True).first()
            )
            workout.is_easy = read_remedies(athlete).is_easy(whole.local_date(athlete)) or None
        programmes = {workout.programme_id}
        if leaves_programme:
            workout.programme = workout.programme_day = workout.joined_at = None
        _store_heading(workout, whole)
        slots = _slots_of(whole.entries, origin)
        if origin:
            asked = tuple(slot for slot in slots if slot.sets)
            workout.title = workout.title or origin.name
            store_origin(workout, replace(origin, slots=asked), timezone.now())
        _replace_entries(workout, whole.entries, slots)
        rebuild(Programme.objects.filter(pk__in={*programmes, workout.programme_id} - {None}))
        return workout


def _store_heading(workout: Workout, whole: WholeWorkout) -> None:
    athlete = workout.athlete
    if not workout.pk or workout.started_at != whole.started_at(athlete):
        workout.started_at, workout.date = whole.started_at(athlete), whole.local_date(athlete)
        workout.time_known = whole.is_timed
    workout.title, workout.notes = whole.title, whole.notes
    workout.ended_at = whole.ended_at(athlete)
    workout.is_open, workout.finished_at = False, workout.last_active_at
    workout.save()


def _slots_of(entries: Sequence[WholeEntry], origin: Outline | None) -> list[Slot]:
    """What each entry was asked for: its prescription, else its row of the origin, or no sets."""
    offered, slots = [(slot.lift.slug, slot) for slot in origin.slots] if origin else [], []
    for entry in entries:
        lift = entry.chosen or Lift.unmapped(entry.name)
        slot = _pop_first(offered, lift.slug) or Slot(lift)
        if entry.prescription:
            asked = Slot.of_lines(lift, entry.prescription)
            slot = replace(asked, stands_in_for=slot.stands_in_for, is_searching=slot.is_searching)
        slots.append(slot)
    return slots


def _replace_entries(workout: Workout, entries: Sequence[WholeEntry], slots: list[Slot]) -> None:
    """Replaces all entries, but keeps what they were asked for and which sets were confirmed."""
    old = list(workout.entries.select_related("exercise").prefetch_related("sets"))
    reviews = {(e.key, figures_of(done)): done.review for e in old for done in e.sets.all()}
    earlier = [(entry.key, entry) for entry in old]
    _delete_for_good(workout, old)
    stored = store_entries(workout, slots)
    for place, (entry, given, slot) in enumerate(zip(stored, entries, slots, strict=True)):
        key, entry.logged_as = slot.lift.slug, given.name
        if before := _pop_first(earlier, key):
            is_new = slot.sets and entry.prescription != before.prescription
            for name in (
                "is_swapped",
                "stood_in_for",
                "heaviest_kg",
                *(() if is_new else PRESCRIPTION_FIELDS),
            ):
                setattr(entry, name, getattr(before, name))
        entry.planned_sets, entry.notes, entry.superset = 0, given.notes, given.superset
        for name in ("bodyweight_included", "weight_is_total"):
            said = getattr(given, name)
            setattr(entry, name, getattr(before or entry, name) if said is None else said)
        entry.save()
        sets = []
        for number, done in enumerate(given.sets):
            old_review = reviews.get((key, figures_of(done)))
            try:
                sets.append(_checked_set(entry, given.chosen, number, done, old_review))
            except Refused as refused:
                raise Refused(f"entries.{place}.sets.{number}: {refused}") from None
        Set.objects.bulk_create(sets)


def _checked_set(
    entry: Entry, lift: Lift | None, position: int, given: WholeSet, old_review: str | None
) -> Set:
    """The row of a set. It has an `old_review` if the workout already had the same figures."""
    done = Set(entry=entry, position=position, **given._asdict())
    if old_review is None:  # an import may have stored what could not be typed
        check_set(done, lift)
    done.review = old_review if old_review == Review.CONFIRMED else review_of(done, lift)
    return done


def _pop_first(pairs: list[tuple[str, Thing]], key: str) -> Thing | None:
    place = next((place for place, (each, _) in enumerate(pairs) if each == key), None)
    return None if place is None else pairs.pop(place)[1]


def _delete_for_good(workout: Workout, entries: list[Entry]) -> None:
    """Deletes them and records their ids, so that a phone's late send cannot bring them back."""
    ids = [
        *(entry.uuid for entry in entries),
        *(s.pk for entry in entries for s in entry.sets.all()),
    ]
    tombstones = (Tombstone(athlete=workout.athlete, uuid=each) for each in ids)
    Tombstone.objects.bulk_create(tombstones, ignore_conflicts=True)
    workout.entries.all().delete()
