"""The exercises that a workout is to have, before any set of them is logged."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from django.db.models import Exists, OuterRef, Q

from training.library.catalogue import Catalogue, catalogue_for
from training.library.lift import Lift
from training.log.history.last_time import last_time
from training.log.history.read_history import read_history
from training.log.models import Entry, Set, Workout
from training.log.order import arrange, next_position
from training.log.outline import Outline, SessionOf, Slot, usual_sets
from training.log.set_lines import MAX_SETS, Lines, stored_lines, text_of
from training.log.values import LastTime


@dataclass(frozen=True)
class PlannedEntry:
    name: str
    lift: Lift | None  # None for a name that is still unmapped
    sets: int = 0  # working sets; 0 for as many as last time
    rep_min: int | None = None
    rep_max: int | None = None
    superset: int | None = None
    id: UUID = field(default_factory=uuid4, compare=False)
    lines: Lines = ()

    @property
    def key(self) -> str:
        """As `LoggedEntry.key`."""
        return self.lift.slug if self.lift else self.name

    @classmethod
    def of_slot(cls, slot: Slot) -> "PlannedEntry":
        reps = (slot.rep_min, slot.rep_max)
        return cls(slot.lift.name, slot.lift, slot.sets, *reps, slot.superset, lines=slot.lines)

    @classmethod
    def like(cls, entry: Entry, catalogue: Catalogue, sets: int) -> "PlannedEntry":
        lift = catalogue.by_id.get(entry.exercise_id or 0)
        reps, lines = (entry.rep_min, entry.rep_max), stored_lines(entry.lines)
        return cls(
            lift.name if lift else entry.logged_as, lift, sets, *reps, entry.superset, lines=lines
        )

    def sets_after(self, last: LastTime | None) -> int:
        usual = usual_sets(self.lift)
        return min(self.sets or (len(last.entry.main_sets) if last else usual), MAX_SETS)


@dataclass(frozen=True)
class PlannedWorkout:
    title: str = ""
    entries: tuple[PlannedEntry, ...] = ()
    routine_id: int | None = None
    session: SessionOf | None = None

    @classmethod
    def of_outline(cls, outline: Outline) -> "PlannedWorkout":
        entries = tuple(map(PlannedEntry.of_slot, outline.slots))
        return cls(outline.name, entries, outline.routine_id, outline.session)

    @classmethod
    def repeating(cls, earlier: Workout) -> "PlannedWorkout":
        catalogue = catalogue_for(earlier.athlete)
        entries = tuple(
            PlannedEntry.like(
                entry, catalogue, sum(done.logged.is_working for done in entry.sets.all())
            )
            for entry in earlier.entries.prefetch_related("sets")
            if entry.sets.all()
        )
        return cls(earlier.title, entries, earlier.routine_id)


def shown_entries(workout: Workout) -> list[Entry]:
    """One with neither sets nor rows is kept out of sight, as a phone may still hold its sets."""
    has_sets = Exists(Set.objects.filter(entry=OuterRef("pk")))
    return list(workout.entries.filter(has_sets | Q(planned_sets__gt=0)).select_related("exercise"))


def store_entries(workout: Workout, planned: Sequence[PlannedEntry]) -> list[Entry]:
    """Puts them at the end of the workout. Their supersets stay apart from those already there."""
    athlete, present = workout.athlete, shown_entries(workout)
    keys = [each.key for each in planned]
    history = read_history(athlete, catalogue_for(athlete), keys, workout.started_at)
    seen = Counter(entry.key for entry in present)
    last_superset = max((entry.superset or 0 for entry in present), default=0)
    entries = []
    for position, each in enumerate(planned, next_position(workout.entries)):
        last = last_time(history, each.key, seen[each.key])
        seen[each.key] += 1
        entries.append(
            workout.entries.create(
                uuid=each.id,
                position=position,
                exercise_id=each.lift.id if each.lift else None,
                logged_as=each.name,
                planned_sets=each.sets_after(last),
                rep_min=each.rep_min,
                rep_max=each.rep_max,
                lines=text_of(each.lines),
                superset=None if each.superset is None else last_superset + 1 + each.superset,
                # Last time's figures will fill the rows, so they have to be read the same way.
                bodyweight_included=bool(last and last.entry.bodyweight_included),
                weight_is_total=bool(last and last.entry.weight_is_total),
            )
        )
    arrange([*present, *entries])
    return entries
