"""A programme's stored summary: the replay of all but an open session, rebuilt with each write."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from itertools import groupby
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from training.athletes.models import Athlete
from training.athletes.revision import SETTINGS, kept_by
from training.log.lock import writing_log
from training.log.models import Programme, Set, Workout
from training.log.programmes.editing import source_of, text_from
from training.log.programmes.replay import (
    CARRY_OVER,
    EDIT,
    PARTS_WITHIN,
    SKIP,
    START,
    WEIGHTS,
    Event,
    Session,
    State,
    after,
    replay,
)
from training.log.programmes.rules import Attempt
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.standing import Standing
from training.log.programmes.text_file import read_definition
from training.log.set_lines import stored_lines
from training.log.values import logged_set

RULES = 2  # raise it whenever the replay changes, so that a stored summary is not trusted


@kept_by(SETTINGS)
def running_programme(athlete: Athlete) -> Programme | None:
    return next(iter(athlete.programmes.filter(is_running=True).order_by()), None)


def state_of(programme: Programme, has_open_session: bool = True) -> State | None:
    """None until it is started. A session that was left open counts once it is over."""
    if not (summary := programme.summary):
        return None
    if summary.get("rules") == RULES:
        standings = {name: _standings(summary[name]) for name in ("standings", "before_last")}
        fields = {name: value for name, value in summary.items() if name != "rules"}
        state: State | None = State(**fields | standings, text=programme.text)
    else:
        state = replayed(programme)
    if state and has_open_session:
        left_open = [w.pk for w in programme.workouts.filter(is_open=True) if not w.in_progress]
        for session in _sessions(programme.workouts.filter(pk__in=left_open)):
            if not _stands_alone(programme, session):
                return replayed(programme, left_open)
            state = after(state, session)
    return state


def _stands_alone(programme: Programme, session: Session) -> bool:
    """Whether it comes after all that the summary holds, and is no part of another session."""
    start = session.started_at or session.at
    is_near = Q(started_at__range=(start - PARTS_WITHIN, start + PARTS_WITHIN))
    others = programme.workouts.filter(is_near | Q(joined_at__gt=session.at), is_open=False)
    return not (others.exists() or programme.events.filter(at__gt=session.at).exists())


def _standings(stored: Mapping[str, Any]) -> dict[str, Standing]:
    return {key: Standing(**each | {"work": tuple(each["work"])}) for key, each in stored.items()}


def replayed(programme: Programme, left_open: Iterable[int] = ()) -> State | None:
    events = (Event(*row) for row in programme.events.values_list("at", "kind", "values"))
    over = programme.workouts.filter(Q(is_open=False) | Q(pk__in=left_open))
    return replay(events, _sessions(over))


def rebuild(programmes: Iterable[Programme]) -> None:
    for programme in programmes:
        state = replayed(programme)
        fields = asdict(state) | {"rules": RULES} if state else {}
        programme.summary = {name: value for name, value in fields.items() if name != "text"}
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
    programme: Programme, weights: Mapping[str, float], units: Mapping[str, str], **more: Any
) -> None:
    """From its first day, with a weight and a unit for each lift. Any other programme stops."""
    with writing_log(programme.athlete):
        resume(programme)
        record(programme, START, text=programme.text, weights=weights, units=units, **more)


def skip(programme: Programme, day_id: int) -> None:
    """Only if that day is still next: a tab left open must not skip one that it never showed."""
    with writing_log(programme.athlete):
        programme.refresh_from_db()
        if (state := state_of(programme)) and state.day.id == day_id:
            record(programme, SKIP, day=day_id)


def take_offer(programme: Programme, key: str) -> None:
    """The weight that the last session suggested for that lift, if it is still on offer."""
    with writing_log(programme.athlete):
        programme.refresh_from_db()
        state = state_of(programme)
        if state and (offer := state.standings.get(key, Standing(0)).offer):
            record(programme, WEIGHTS, weights={key: offer}, units={})


def copy_programme(programme: Programme, name: str) -> Programme:
    """A stopped programme at the same place, with the same weights, stages and misses."""
    athlete, text = programme.athlete, text_from(source_of(programme.text) | {"name": name})
    with writing_log(athlete):
        copy = athlete.programmes.create(slug=programme.slug, name=name, text=text)
        if state := state_of(programme):
            record(copy, START, text=text, weights={}, units=state.units)
            standings = {key: asdict(each) for key, each in state.standings.items()}
            record(copy, CARRY_OVER, day=state.day.id, turn=state.turn, standings=standings)
        return copy


def unused_day_id(programme: Programme) -> int:
    """Not even a removed day had it, since a phone may still hold a session of that one."""
    earlier = programme.events.filter(kind__in=(START, EDIT)).values_list("values", flat=True)
    texts = {programme.text, *(values["text"] for values in earlier)}
    return 1 + max(day.id for text in texts for day in read_definition(text).days)


def resume(programme: Programme) -> None:
    with writing_log(programme.athlete):
        programme.athlete.programmes.update(is_running=False)
        programme.is_running = True
        programme.save(update_fields=["is_running"])


def redefine(
    programme: Programme,
    text: str,
    weights: Mapping[str, float],
    units: Mapping[str, str],
    **more: Any,
) -> None:
    """From now on: earlier sessions are still judged as they were. `weights` are for new lifts."""
    with writing_log(programme.athlete):
        programme.text, programme.name = text, read_definition(text).name
        programme.save(update_fields=["text", "name"])
        if programme.summary:
            record(programme, EDIT, text=text, weights=weights, units=units, **more)


def _sessions(workouts: QuerySet[Workout]) -> list[Session]:
    heads = workouts.order_by("joined_at", "id").values_list(
        "id", "joined_at", "programme_day", "started_at", "is_easy"
    )
    rows = (
        Set.objects.counted()
        .attempted()
        .filter(entry__workout__in=workouts.values("pk"))
        .order_by("entry__workout_id", "entry__position", "entry_id", "position")
        .values_list(
            *("entry__workout_id", "entry_id", "entry__exercise__slug"),
            *(
                "entry__lines",
                "entry__is_swapped",
                "entry__heaviest_kg",
                "entry__exercise__loading",
            ),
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
                first.entry__exercise__slug or "",
                tuple(map(logged_set, sets)),
                shown,
                first.entry__heaviest_kg,
                first.entry__exercise__loading == "assisted",
            )
            attempts[first.entry__workout_id].append(attempt)
    return [
        Session(at, day, tuple(attempts[pk]), counts[pk], pk, started_at, bool(is_easy))
        for pk, at, day, started_at, is_easy in heads
        if at and day is not None
    ]


def copy_of(athlete: Athlete, slug: str) -> Programme:
    """Of a shipped programme. It is not yet saved, unless the athlete has an unchanged one."""
    text = SHIPPED[slug]
    fresh = Programme(athlete=athlete, slug=slug, text=text, name=read_definition(text).name)
    return athlete.programmes.filter(slug=slug, text=text).first() or fresh
