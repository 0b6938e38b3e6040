"""A programme's state, replayed from its sessions and the lifter's own changes. Pure."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from training.log.programmes.definition import Definition
from training.log.programmes.rules import Attempt, after_cycle, after_session
from training.log.programmes.standing import Standing, asked_sets, stage_of, written_sets
from training.log.programmes.text_file import read_definition
from training.log.set_lines import working_count
from training.log.values import FEWEST_SETS_OF_A_WORKOUT, LoggedSet

START, EDIT, WEIGHTS, EASE, SKIP, JUMP = "start", "edit", "weights", "ease", "skip", "jump"


@dataclass(frozen=True)
class Event:
    """`values` has "text" to start or edit, "weights" with their "units", "share" or "day"."""

    at: datetime
    kind: str
    values: Mapping[str, Any]


@dataclass(frozen=True)
class Session:
    at: datetime  # when it joined the programme, whatever the workout's date
    day: int
    attempts: tuple[Attempt, ...]  # without any exercise that was swapped
    sets: int = 0  # working sets, of any exercise
    workout_id: int = 0


@dataclass(frozen=True)
class State:
    text: str  # the definition in force
    units: Mapping[str, str] = field(default_factory=dict)  # of each lift's reference
    standings: Mapping[str, Standing] = field(default_factory=dict)
    position: int = 0  # of the next day in the cycle
    turn: int = 0  # the days done or skipped since the start
    last_day: int | None = None
    last_workout_id: int = 0
    before_last: Mapping[str, Standing] = field(default_factory=dict)  # before that workout
    is_eased: bool = False  # or started, since that workout

    @property
    def definition(self) -> Definition:
        return read_definition(self.text)


def replay(events: Iterable[Event], sessions: Iterable[Session]) -> State | None:
    """Both are oldest first. Of an event and a session at one moment, the event comes first."""
    state = None
    happenings: list[Event | Session] = [*events, *sessions]
    for each in sorted(happenings, key=lambda each: each.at):
        if isinstance(each, Event) and each.kind == START:
            fresh = State(each.values["text"], is_eased=True)
            state = _with_weights(fresh, each.values["weights"], each.values["units"])
        elif state and isinstance(each, Event):
            state = _after_event(state, each)
        elif state and isinstance(each, Session):
            state = after(state, each)
    return state


def after(state: State, session: Session) -> State:
    definition, standings = state.definition, dict(state.standings)
    day = session.day % len(definition.days)
    attempts, planned = list(session.attempts), 0
    for item in definition.days[day].items:
        track, before = definition.tracks[item.track], state.standings[item.track]
        unit = state.units[item.track]
        written = written_sets(item, track, before, unit)
        planned += working_count(written)
        exercise = stage_of(track, before).exercise
        if attempt := next((each for each in attempts if each.exercise == exercise), None):
            attempts.remove(attempt)
            if item.is_judged and attempt.sets:
                now = standings[item.track]
                standings[item.track] = after_session(track, now, written, attempt, unit)
    if session.sets < min(planned, FEWEST_SETS_OF_A_WORKOUT):
        return state
    done = replace(
        state,
        standings=standings,
        position=day,
        last_day=day,
        last_workout_id=session.workout_id,
        before_last=state.standings,
        is_eased=False,
    )
    return _moved_on(done)


def after_success(state: State) -> State:
    """As if the next session were done exactly as it is asked."""
    definition, attempts = state.definition, []
    for item in definition.days[state.position].items:
        track, standing = definition.tracks[item.track], state.standings[item.track]
        sets = tuple(
            LoggedSet(float("inf"), reps=line.low, seconds=line.low)
            for line in asked_sets(item, track, standing, state.units[item.track])
            if not line.is_warm_up
        )
        attempts.append(Attempt(stage_of(track, standing).exercise, sets))
    enough = FEWEST_SETS_OF_A_WORKOUT
    return after(
        state, Session(datetime.max.replace(tzinfo=UTC), state.position, tuple(attempts), enough)
    )


def _moved_on(state: State) -> State:
    state = replace(state, position=state.position + 1, turn=state.turn + 1)
    return _new_cycle(state) if state.position == len(state.definition.days) else state


def _new_cycle(state: State) -> State:
    tracks = state.definition.tracks
    standings = {
        key: after_cycle(tracks[key], state.standings[key], state.units[key]) for key in tracks
    }
    return replace(state, standings=standings, position=0)


def _after_event(state: State, event: Event) -> State:
    values = event.values
    if event.kind == SKIP:
        return _moved_on(state)
    if event.kind == JUMP:
        return _jumped(state, values["day"] % len(state.definition.days))
    if event.kind == EASE:
        eased = {
            key: replace(each, reference=each.reference * values["share"])
            for key, each in state.standings.items()
        }
        return replace(state, standings=eased, is_eased=True)
    if event.kind == EDIT:
        days = len(read_definition(values["text"]).days)
        state = replace(state, text=values["text"], position=state.position % days)
    return _with_weights(state, values["weights"], values["units"])


def _jumped(state: State, day: int) -> State:
    """Going from the last week to the first day, as to skip a deload, ends the cycle too."""
    days = state.definition.days
    if day == 0 and days[0].week != days[state.position].week == days[-1].week:
        state = _new_cycle(state)
    is_repeat = day == state.last_day and day != state.position
    return replace(state, position=day, turn=max(0, state.turn - is_repeat))


def _with_weights(state: State, weights: Mapping[str, float], units: Mapping[str, str]) -> State:
    """A new weight starts the stages over, as a retested 5RM does. A ladder keeps its rung."""
    standings = {}
    for key, track in state.definition.tracks.items():
        standing = state.standings.get(key, Standing(0))
        if key in weights:
            fresh = standing.at(weights[key], None if track.rule.climbs else 0)
            standing = replace(fresh, cycle_passed=standing.cycle_passed)
        standings[key] = standing
    return replace(state, standings=standings, units={**state.units, **units})
