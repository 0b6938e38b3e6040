"""A programme's next session as an outline, with weights that this gym can load. Pure."""

from dataclasses import dataclass, replace

from recommendations.coach import Advice
from recommendations.coach.past.breaks import BREAK_DAYS, share_after
from recommendations.situation import Situation
from recommendations.workout.coached import coach_alone
from training.log.outline import Outline, SessionOf, Slot
from training.log.programmes.replay import State
from training.log.programmes.standing import asked_sets, stage_of, written_sets
from training.log.set_lines import SetLines, gathered


@dataclass(frozen=True)
class NextSession:
    outline: Outline
    programme: str  # its name
    week: int
    day: int  # within that week
    weeks_away: int = 0  # where easing in is on offer

    @property
    def eased_share(self) -> float:
        return share_after(self.weeks_away * 7)


def next_session(situation: Situation, state: State, programme_id: int) -> NextSession:
    """An exercise that has left the library is left out."""
    definition, written, asked, group = state.definition, [], [], 0
    day = definition.days[state.position]
    for place, item in enumerate(day.items):
        follows = place > 0 and day.items[place - 1].is_with_next
        group += not follows
        track, standing = definition.tracks[item.track], state.standings[item.track]
        if lift := situation.by_slug.get(stage_of(track, standing).exercise):
            known = (item, track, standing, state.units[item.track])
            superset = group if follows or item.is_with_next else None
            written.append(Slot.of_lines(lift, gathered(written_sets(*known)), superset))
            asked.append(Slot(lift, lines=tuple(asked_sets(*known)), warm_ups=False))
    slots = (
        replace(slot, lines=_loadable(exact.lines, advice))
        for slot, exact, advice in zip(written, asked, coach_alone(situation, asked), strict=True)
    )
    session = SessionOf(programme_id, state.day.id)
    outline = Outline(f"{definition.name}: {day.name}", tuple(slots), session=session)
    away = (
        (situation.today - situation.training_days[-1].date).days if situation.training_days else 0
    )
    weeks_away = away // 7 if away >= BREAK_DAYS and not state.is_eased else 0
    week, number = definition.week_and_day(state.position, state.turn)
    return NextSession(outline, definition.name, week, number, weeks_away)


def _loadable(sets: SetLines, advice: Advice) -> SetLines:
    weights = iter(abs(target.weight) for target in advice.sets)
    rounded = []
    for line in sets:
        weight = None if line.is_warm_up else next(weights)
        is_rounded = weight is not None and line.weight is not None
        rounded.append(replace(line, weight=weight, unit=advice.unit) if is_rounded else line)
    return gathered(rounded)
