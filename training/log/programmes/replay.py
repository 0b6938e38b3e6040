"""A programme's state, replayed from its sessions and the lifter's own changes. Pure."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from training.common.units import to_kg
from training.log.programmes.definition import Definition, ProgrammeDay
from training.log.programmes.rules import Asked, Attempt, after_cycle, after_session
from training.log.programmes.standing import (
    Standing,
    is_training_max,
    lines_of,
    stage_of,
    top_share,
    with_reps_asked,
    written_sets,
)
from training.log.programmes.text_file import read_definition
from training.log.remedies import half_of
from training.log.set_lines import working_count
from training.log.values import FEWEST_SETS_OF_A_WORKOUT, LoggedSet

START, EDIT, WEIGHTS, EASE, SKIP, JUMP = "start", "edit", "weights", "ease", "skip", "jump"
CARRY_OVER = "carry_over"  # a copy takes the place and the standings of its original
PARTS_WITHIN = timedelta(hours=4)  # between the starts of the workouts that are one session


@dataclass(frozen=True)
class Event:
    """`values` has "text" to start or edit, "weights" with their "units", "share" or "day".

    With "weights" it may have "search_steps", for the lifts whose weight is still to be found.
    """

    at: datetime
    kind: str
    values: Mapping[str, Any]


@dataclass(frozen=True)
class Session:
    at: datetime  # when it joined the programme, whatever the workout's date
    day: int  # its id
    attempts: tuple[Attempt, ...]  # without any exercise that was swapped
    sets: int = 0  # working sets, of any exercise
    workout_id: int = 0
    started_at: datetime | None = None
    is_easy: bool = False  # it moves the programme on a day, and is not judged


@dataclass(frozen=True)
class State:
    text: str  # the definition in force
    units: Mapping[str, str] = field(default_factory=dict)  # of each lift's reference
    standings: Mapping[str, Standing] = field(default_factory=dict)
    position: int = 0  # of the next day in the cycle
    turn: int = 0  # the days done or skipped since the start
    last_day: int | None = None  # its id
    last_workout_id: int = 0
    before_last: Mapping[str, Standing] = field(default_factory=dict)  # before that workout
    is_eased: bool = False  # or started, since that workout

    @property
    def definition(self) -> Definition:
        return read_definition(self.text)

    @property
    def day(self) -> ProgrammeDay:
        """The next one."""
        return self.definition.days[self.position]


def replay(events: Iterable[Event], sessions: Iterable[Session]) -> State | None:
    """Both are oldest first. Of an event and a session at one moment, the event comes first."""
    state = None
    happenings: list[Event | Session] = [*events, *sessions]
    in_order = deque(sorted(happenings, key=lambda each: each.at))
    while in_order:
        each = in_order.popleft()
        if isinstance(each, Event) and each.kind == START:
            fresh = State(each.values["text"], is_eased=True)
            state = _with_weights(fresh, each.values)
        elif state and isinstance(each, Event):
            state = _after_event(state, each)
        elif state and isinstance(each, Session):
            state = after(state, _with_later_parts(state, each, in_order))
    return state


def _with_later_parts(state: State, session: Session, later: deque[Event | Session]) -> Session:
    """Takes out of `later` what other phones logged of the same session, and joins it on."""
    while True:
        ahead = (each for each in later if isinstance(each, Session) or each.kind in (START, JUMP))
        part = next(ahead, None)
        if not (isinstance(part, Session) and _is_part_of(state, session, part)):
            return session
        later.remove(part)
        attempts = _joined(session.attempts, part.attempts)
        sets = session.sets + part.sets
        session = replace(session, attempts=attempts, sets=sets, workout_id=part.workout_id)


def _is_part_of(state: State, session: Session, part: Session) -> bool:
    if not (part.day == session.day and part.started_at and session.started_at):
        return False
    # In a cycle of one day, a workout that follows a whole session is the next session.
    is_next = len(state.definition.days) == 1 and session.sets >= _planned_sets(state)
    return abs(part.started_at - session.started_at) <= PARTS_WITHIN and not is_next


def _planned_sets(state: State) -> int:
    tracks = state.definition.tracks
    return sum(
        working_count(lines_of(item, tracks[item.track], state.standings[item.track]))
        for item in state.day.items
    )


def _joined(first: tuple[Attempt, ...], second: tuple[Attempt, ...]) -> tuple[Attempt, ...]:
    """Of an exercise that a day has twice, the rows that asked for the same belong together."""
    joined, left = [], list(second)
    for attempt in first:
        alike = [each for each in left if each.exercise == attempt.exercise]
        alike.sort(key=lambda each: each.shown != attempt.shown)
        if alike:
            left.remove(alike[0])
        joined.append(replace(attempt, sets=attempt.sets + alike[0].sets) if alike else attempt)
    return (*joined, *left)


def after(state: State, session: Session) -> State:
    definition = state.definition
    if (day := definition.position_of(session.day)) is None:  # removed before it was started
        return state
    standings = {key: replace(each, offer=0) for key, each in state.standings.items()}
    attempts, planned = list(session.attempts), 0
    for item in definition.days[day].items:
        track, before = definition.tracks[item.track], state.standings[item.track]
        unit = state.units[item.track]
        written = written_sets(item, track, before, unit)
        planned += working_count(written)
        exercise = stage_of(track, before).exercise
        if attempt := next((each for each in attempts if each.exercise == exercise), None):
            attempts.remove(attempt)
            if item.is_judged and not session.is_easy and attempt.sets:
                asked = Asked(
                    sets=[line for line in written if not line.is_warm_up],
                    unit=unit,
                    share=top_share(lines_of(item, track, before)),
                    is_training_max=is_training_max(definition, item.track),
                )
                standings[item.track] = after_session(track, standings[item.track], asked, attempt)
    if session.sets < min(
        half_of(planned) if session.is_easy else planned, FEWEST_SETS_OF_A_WORKOUT
    ):
        return state
    done = replace(
        state,
        standings=standings,
        position=day,
        last_day=session.day,
        last_workout_id=session.workout_id,
        before_last=state.standings,
        is_eased=False,
    )
    return _moved_on(done)


def after_success(state: State, is_easy: bool = False) -> State:
    """As if the next session were done exactly as it is asked."""
    definition, attempts = state.definition, []
    for item in definition.days[state.position].items:
        track, standing = definition.tracks[item.track], state.standings[item.track]
        written = written_sets(item, track, standing, state.units[item.track])
        sets = tuple(
            LoggedSet(to_kg(line.weight, line.unit) if line.weight else 0, line.low, line.low)
            for line in with_reps_asked(written, standing)
            if not line.is_warm_up
        )
        attempts.append(Attempt(stage_of(track, standing).exercise, sets))
    enough = FEWEST_SETS_OF_A_WORKOUT
    return after(
        state,
        Session(
            datetime.max.replace(tzinfo=UTC), state.day.id, tuple(attempts), enough, is_easy=is_easy
        ),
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
        # A session that was open at the time may have done that day already.
        return _moved_on(state) if values.get("day", state.day.id) == state.day.id else state
    if event.kind == JUMP:
        return _jumped(state, values["day"])
    if event.kind == CARRY_OVER:
        return _carried_over(state, values)
    if event.kind == EASE:
        eased = {
            key: replace(each, reference=each.reference * values["share"])
            for key, each in state.standings.items()
        }
        return replace(state, standings=eased, is_eased=True)
    if event.kind == EDIT:
        return _edited(state, values)
    return _with_weights(state, values)


def _edited(state: State, values: Mapping[str, Any]) -> State:
    """The next day stays the next. If it was removed, the one that followed it takes over."""
    new = read_definition(values["text"])
    places = (new.position_of(day.id) for day in state.definition.days[state.position :])
    position = next((place for place in places if place is not None), None)
    if position is None:
        state = _new_cycle(state)
    last_day = None if new.position_of(state.last_day) is None else state.last_day
    state = replace(state, text=values["text"], position=position or 0, last_day=last_day)
    # A lift that is now another exercise has no last session to compare with.
    before = {key: each for key, each in state.before_last.items() if key not in values["weights"]}
    return _with_weights(replace(state, before_last=before), values)


def _carried_over(state: State, values: Mapping[str, Any]) -> State:
    standings = {
        key: Standing(**each | {"work": tuple(each["work"])})
        for key, each in values["standings"].items()
        if key in state.standings
    }
    position = state.definition.position_of(values["day"]) or 0
    return replace(
        state, standings={**state.standings, **standings}, position=position, turn=values["turn"]
    )


def _jumped(state: State, day_id: int) -> State:
    """Going from the last week to the first day, as to skip a deload, ends the cycle too."""
    days = state.definition.days
    if (day := state.definition.position_of(day_id)) is None:
        return state
    if day == 0 and days[0].week != days[state.position].week == days[-1].week:
        state = _new_cycle(state)
    is_repeat = day_id == state.last_day and day != state.position
    return replace(state, position=day, turn=max(0, state.turn - is_repeat))


def _with_weights(state: State, values: Mapping[str, Any]) -> State:
    """A new weight starts the stages over, as a retested 5RM does. A ladder keeps its rung."""
    standings, weights, steps = {}, values["weights"], values.get("search_steps", {})
    for key, track in state.definition.tracks.items():
        standing = state.standings.get(key, Standing(0))
        if key in weights:
            fresh = standing.at(weights[key], None if track.rule.climbs else 0)
            standing = replace(
                fresh, cycle_passed=standing.cycle_passed, search_step=steps.get(key, 0)
            )
        standings[key] = standing
    return replace(state, standings=standings, units={**state.units, **values["units"]})
