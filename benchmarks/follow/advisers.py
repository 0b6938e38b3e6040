"""Who says what to lift: Freshset through its public API, or a naive baseline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import cycle
from math import floor
from typing import Any, Protocol
from uuid import uuid4

from benchmarks.follow.lifter import Attempt, Lifter
from training.common.units import to_kg
from training.library.lift import Lift
from training.log.values import LoggedSet, LoggedWorkout


@dataclass
class Exercise:
    lift: Lift
    sets: list[LoggedSet]
    note: str = ""
    prescription: str | None = None
    attempts: list[Attempt] = field(default_factory=list)


@dataclass
class Session:
    at: datetime
    name: str
    exercises: list[Exercise]
    day: str | None = None


class Adviser(Protocol):
    def ask(self, at: datetime) -> Session: ...
    def tell(self, done: Session) -> None: ...


@dataclass
class Freshset:
    client: Any  # Django's test client, with the athlete's token
    query: dict[str, str]
    lifts: Mapping[str, Lift]  # by slug

    def ask(self, at: datetime) -> Session:
        plan = self.client.get("/api/plan", self.query | {"at": at.isoformat()}).json()
        exercises = [
            Exercise(
                self.lifts[each["slug"]],
                [_asked(target, each["unit"]) for target in each["targets"]],
                (each["next_load"] or each)["reason"],
                each.get("prescription"),
            )
            for each in plan["exercises"]
        ]
        return Session(at, plan["name"], exercises, plan.get("day"))

    def sets_left(self, session: Session, exercise: Exercise) -> list[LoggedSet]:
        made = (attempt.made for attempt in exercise.attempts)
        done = ",".join(f"{each.weight:g}x{each.reps}@{each.rpe}" for each in made)
        query = {"exercise": exercise.lift.slug, "at": session.at.isoformat(), "done": done}
        advice = self.client.get("/api/targets", query).json()
        return [_asked(target, advice["unit"]) for target in advice["sets"]]

    def tell(self, done: Session) -> None:
        entries = [
            {
                "exercise": each.lift.slug,
                "prescription": each.prescription,
                "sets": [_fields(attempt.made) for attempt in each.attempts],
            }
            for each in done.exercises
        ]
        body = {"started_at": done.at, "title": done.name, "day": done.day, "entries": entries}
        answer = self.client.put(f"/api/workouts/{uuid4()}", body, "application/json")
        if answer.status_code != 201:
            raise RuntimeError(answer.text)


def _asked(target: dict[str, Any], unit: str) -> LoggedSet:
    kilograms, reps = to_kg(target["weight"] or 0, unit), target["reps"] or 0
    seconds = target["seconds"] or (0 if reps else 60)
    return LoggedSet(kilograms, reps, seconds, target["kind"], unit=unit)


def _fields(done: LoggedSet) -> dict[str, Any]:
    work = {"reps": done.reps} if done.reps else {"seconds": done.seconds}
    return {"kind": done.kind, "weight": done.weight, "unit": done.unit, "rpe": done.rpe} | work


class Baseline:
    """The last two weeks' workouts in turn, by double progression from the true strength."""

    def __init__(self, log: Sequence[LoggedWorkout], lifter: Lifter) -> None:
        recent = [w for w in log if w.is_real and log[-1].date - w.date < timedelta(weeks=2)]
        self.turns, self.lifter = cycle(recent), lifter
        self.next: dict[str, LoggedSet] = {}

    def ask(self, at: datetime) -> Session:
        workout, exercises = next(self.turns), []
        for entry in workout.entries:
            if entry.lift and entry.working_sets and entry.key in self.lifter.own_reps:
                target = self.next.setdefault(entry.key, self._first(entry.key))
                exercises.append(Exercise(entry.lift, [target] * len(entry.working_sets)))
        return Session(at, workout.title, exercises)

    def tell(self, done: Session) -> None:
        for each in done.exercises:
            slug, asked = each.lift.slug, each.sets[0]
            own = round(self.lifter.own_reps[slug])
            if all(attempt.made.reps == asked.reps for attempt in each.attempts):
                is_topped = asked.reps >= own + 2 and asked.weight_kg > 0
                heavier = LoggedSet(asked.weight_kg + _step(asked.weight_kg), own)
                self.next[slug] = heavier if is_topped else replace(asked, reps=asked.reps + 1)
            elif each.attempts[-1].made.reps < asked.reps - 1:
                self.next[slug] = replace(asked, reps=asked.reps - 1)

    def _first(self, slug: str) -> LoggedSet:
        lifter, reps = self.lifter, round(self.lifter.own_reps[slug])
        way, load = lifter.ways[slug], lifter.maxima[slug] / lifter.curve.factor(reps + 3)
        if not (way.lift and way.lift.needs_weight):
            return replace(way.main_sets[0], reps=reps, rpe=None)
        weight = load / way.load_kg(LoggedSet(1))
        return LoggedSet(max(1, floor(weight / _step(weight))) * _step(weight), reps)


def _step(kilograms: float) -> float:
    return 2.5 if kilograms >= 30 else 1
