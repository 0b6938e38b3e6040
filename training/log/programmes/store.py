"""A programme's stored summary: the replay of all but an open session, rebuilt with each write."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from itertools import groupby
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import Programme, Set, Workout
from training.log.programmes.replay import EDIT, SKIP, START, Event, Session, State, after, replay
from training.log.programmes.rules import Attempt
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.standing import Standing
from training.log.programmes.text_file import read_definition
from training.log.set_lines import stored_lines
from training.log.values import logged_set


def running_programme(athlete: Athlete) -> Programme | None:
    return next(iter(athlete.programmes.filter(is_running=True).order_by()), None)


def state_of(programme: Programme, has_open_session: bool = True) -> State | None:
    """None until it is started. A session that was left open counts once it is over."""
    if not (summary := programme.summary):
        return None
    standings = {name: _standings(summary[name]) for name in ("standings", "before_last")}
    state = State(**summary | standings, text=programme.text)
    if has_open_session:
        left_open = [w.pk for w in programme.workouts.filter(is_open=True) if not w.in_progress]
        for session in _sessions(programme.workouts.filter(pk__in=left_open)):
            state = after(state, session)
    return state


def _standings(stored: Mapping[str, Any]) -> dict[str, Standing]:
    return {key: Standing(**each | {"work": tuple(each["work"])}) for key, each in stored.items()}


def replayed(programme: Programme) -> State | None:
    events = (Event(*row) for row in programme.events.values_list("at", "kind", "values"))
    return replay(events, _sessions(programme.workouts.filter(is_open=False)))


def rebuild(programmes: Iterable[Programme]) -> None:
    for programme in programmes:
        state = replayed(programme)
        programme.summary = {k: v for k, v in asdict(state).items() if k != "text"} if state else {}
        programme.save(update_fields=["summary"])


def session_changed(workout: Workout) -> None:
    """Every write to a workout that is no longer open has to end with this."""
    if workout.programme_id and not workout.is_open:
        rebuild(Programme.objects.filter(pk=workout.programme_id))


def record(programme: Programme, kind: str, **values: Any) -> None:
    with writing_log(programme.athlete):
        programme.events.create(at=timezone.now(), kind=kind, values=values)
        rebuild([programme])


def start_programme(
    programme: Programme, weights: Mapping[str, float], units: Mapping[str, str]
) -> None:
    """From its first day, with a weight and a unit for each lift. Any other programme stops."""
    with writing_log(programme.athlete):
        resume(programme)
        record(programme, START, text=programme.text, weights=weights, units=units)


def skip(programme: Programme, position: int) -> None:
    """Only if that day is still next: a tab left open must not skip one that it never showed."""
    with writing_log(programme.athlete):
        programme.refresh_from_db()
        if (state := state_of(programme)) and state.position == position:
            record(programme, SKIP)


def resume(programme: Programme) -> None:
    with writing_log(programme.athlete):
        programme.athlete.programmes.update(is_running=False)
        programme.is_running = True
        programme.save(update_fields=["is_running"])


def redefine(
    programme: Programme, text: str, weights: Mapping[str, float], units: Mapping[str, str]
) -> None:
    """From now on: earlier sessions are still judged as they were. `weights` are for new lifts."""
    with writing_log(programme.athlete):
        programme.text, programme.name = text, read_definition(text).name
        programme.save(update_fields=["text", "name"])
        if programme.summary:
            record(programme, EDIT, text=text, weights=weights, units=units)


def _sessions(workouts: QuerySet[Workout]) -> list[Session]:
    heads = workouts.order_by("joined_at", "id").values_list("id", "joined_at", "programme_day")
    rows = (
        Set.objects.counted()
        .working()
        .filter(entry__workout__in=workouts.values("pk"))
        .order_by("entry__workout_id", "entry__position", "entry_id", "position")
        .values_list(
            *("entry__workout_id", "entry_id", "entry__exercise__slug"),
            *("entry__lines", "entry__is_swapped"),
            *("weight", "unit", "reps", "seconds", "metres", "kind", "rpe"),
            named=True,
        )
    )
    attempts, counts = defaultdict(list), defaultdict[int, int](int)
    for _, run in groupby(rows, lambda row: row.entry_id):
        first, *_ = sets = list(run)
        counts[first.entry__workout_id] += len(sets)
        if not first.entry__is_swapped:
            shown = stored_lines(first.entry__lines)
            attempt = Attempt(
                first.entry__exercise__slug or "", tuple(map(logged_set, sets)), shown
            )
            attempts[first.entry__workout_id].append(attempt)
    return [
        Session(at, day, tuple(attempts[pk]), counts[pk], pk)
        for pk, at, day in heads
        if at and day is not None
    ]


def copy_of(athlete: Athlete, slug: str) -> Programme:
    """Of a shipped programme. It is not yet saved, unless the athlete has an unchanged one."""
    text = SHIPPED[slug]
    fresh = Programme(athlete=athlete, slug=slug, text=text, name=read_definition(text).name)
    return athlete.programmes.filter(slug=slug, text=text).first() or fresh
