"""A programme's next session as an outline, with weights that this gym can load. Pure."""

from dataclasses import dataclass, replace

from recommendations.coach import Task, advise
from recommendations.situation import Situation
from training.library.lift import Lift
from training.log.outline import Outline, SessionOf, Slot
from training.log.programmes.replay import State
from training.log.programmes.standing import asked_sets, stage_of, written_sets
from training.log.set_lines import Line, gathered

BREAK_DAYS, LONG_BREAK_DAYS = 21, 56
EASED, EASED_MORE = 0.9, 0.8


@dataclass(frozen=True)
class NextSession:
    outline: Outline
    programme: str  # its name
    week: int
    day: int  # within that week
    weeks_away: int = 0  # where easing in is on offer

    @property
    def eased_share(self) -> float:
        return EASED_MORE if self.weeks_away * 7 >= LONG_BREAK_DAYS else EASED


def lifts_of_day(situation: Situation, state: State) -> list[Lift | None]:
    """None for an exercise that has left the library."""
    definition = state.definition
    tracks = (item.track for item in definition.days[state.position].items)
    stages = (stage_of(definition.tracks[key], state.standings[key]) for key in tracks)
    return [situation.by_slug.get(stage.exercise) for stage in stages]


def next_session(situation: Situation, state: State, programme_id: int) -> NextSession:
    """The situation has to hold the last time of its exercises, which gives their units."""
    definition, slots, group = state.definition, [], 0
    day = definition.days[state.position]
    for place, (item, lift) in enumerate(
        zip(day.items, lifts_of_day(situation, state), strict=True)
    ):
        follows = place > 0 and day.items[place - 1].is_with_next
        group += not follows
        if lift:
            key = item.track
            known = (item, definition.tracks[key], state.standings[key], state.units[key])
            superset = group if follows or item.is_with_next else None
            slot = Slot.of_lines(lift, gathered(written_sets(*known)), superset)
            slots.append(replace(slot, lines=_loadable(situation, lift, asked_sets(*known))))
    session = SessionOf(programme_id, state.position)
    outline = Outline(f"{definition.name}: {day.name}", tuple(slots), session=session)
    away = (
        (situation.today - situation.training_days[-1].date).days if situation.training_days else 0
    )
    weeks_away = away // 7 if away >= BREAK_DAYS and not state.is_eased else 0
    week, number = definition.week_and_day(state.position, state.turn)
    return NextSession(outline, definition.name, week, number, weeks_away)


def _loadable(situation: Situation, lift: Lift, sets: list[Line]) -> tuple[Line, ...]:
    advice = advise(situation.coach, Task(lift, warm_ups=False, lines=tuple(sets)))
    weights = iter(abs(target.weight) for target in advice.sets)
    rounded = []
    for line in sets:
        weight = None if line.is_warm_up else next(weights)
        is_rounded = weight is not None and line.weight is not None
        rounded.append(replace(line, weight=weight, unit=advice.unit) if is_rounded else line)
    return gathered(rounded)
