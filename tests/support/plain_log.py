"""A plain model of the log, which the real one is held against. It knows nothing of repeats."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

IDLE, COOL_DOWN, UNDO_FOR = timedelta(hours=4), timedelta(minutes=30), timedelta(days=7)


@dataclass(eq=False)
class Thing:
    """A workout, an exercise or a set. It is in the log while it and all its owners are alive."""

    owner: Any = None
    is_alive: bool = True
    name: str = ""
    figures: dict = field(default_factory=dict)
    at: datetime = None
    last: datetime = None
    finished: datetime = None
    is_open: bool = False
    follows: Any = None

    @property
    def exists(self):
        return self.is_alive and (self.owner is None or self.owner.exists)

    def is_over(self, at):
        return at - self.last >= IDLE or bool(self.finished and self.finished < at)


class PlainLog:
    def __init__(self):
        self.things, self.workouts, self.sets, self.deleted_at = {}, [], {}, {}

    def apply(self, change, now):
        """Returns whether the change is accepted."""
        kind = change["type"].replace("-", "_")
        named = next(
            (change[key] for key in ("entry", "workout", "replaces") if key in change), None
        )
        thing = self.things.get(change["id"])
        if kind in ("delete_set", "remove_exercise"):
            return self.delete(thing, now)
        if kind == "undo":
            return self.undo(thing)
        if kind == "start":
            self.things[change["id"]] = self.start(change["at"])
            return True
        subject = thing if kind == "edit_set" else self.things.get(named or change["id"])
        if not (subject and subject.exists):
            return False
        getattr(self, kind)(subject, change)
        return True

    def start(self, at, follows=None):
        workout = Thing(at=at, last=at, follows=follows)
        with_sets = {done.owner.owner for done in self.sets.values() if done.exists}
        if not any(w.at > at and (w.is_open or w in with_sets) for w in self.workouts):
            for other in self.workouts:
                other.is_open = False
            workout.is_open = True
        self.workouts.append(workout)
        return workout

    def workout_at(self, named, at):
        if not named.is_over(at):
            return named
        live = [w for w in self.workouts if w.is_open or w.follows is named]
        live = [w for w in live if w.at <= at and not w.is_over(at)]
        return max(live, key=lambda w: w.at) if live else self.start(at, follows=named)

    def finish(self, named, change):
        at, named.is_open = change["at"], False
        for workout in (named, *(w for w in self.workouts if w.follows is named)):
            if workout.at <= at and not workout.is_over(at):
                workout.is_open, workout.finished = False, max(at, workout.last)
                if workout.finished - workout.last <= COOL_DOWN:
                    workout.last = workout.finished
                return

    def add_exercise(self, named, change):
        self.things[change["id"]] = Thing(self.workout_at(named, change["at"]), name=change["key"])

    def swap_exercise(self, old, change):
        self.add_exercise(old.owner, change)

    def plan_sets(self, entry, change):
        self.workout_at(entry.owner, change["at"])

    def move_exercise(self, entry, change):
        """Order is not modelled. No set may be lost by it."""

    superset = move_exercise

    def log_set(self, entry, change):
        workout = self.workout_at(entry.owner, change["at"])
        owner = entry if workout is entry.owner else Thing(workout, name=entry.name)
        figures = {name: change[name] for name in ("weight", "reps")}
        done = Thing(owner, figures=figures, at=max(change["at"], workout.at))
        self.things[change["id"]] = self.sets[change["id"]] = done
        workout.last = max(workout.last, done.at)

    def edit_set(self, done, change):
        done.figures[change["changed"]] = change[change["changed"]]

    def delete(self, thing, now):
        if thing and thing.exists:
            self.deleted_at = {t: at for t, at in self.deleted_at.items() if now - at <= UNDO_FOR}
            thing.is_alive, self.deleted_at[thing] = False, now
        return True

    def undo(self, thing):
        if thing in self.deleted_at and thing.owner.exists:
            thing.is_alive = True
            del self.deleted_at[thing]
        return bool(thing and thing.exists)

    def contents(self):
        """A row for each set: its id, figures and time, its exercise, and its workout's times."""
        return {
            (set_id, *done.figures.values(), done.at, done.owner.name, w.at, w.last, w.is_open)
            for set_id, done in self.sets.items()
            if done.exists and (w := done.owner.owner)
        }
