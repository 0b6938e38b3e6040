"""A programme's next session as an outline, with weights that this gym can load. Pure."""

from dataclasses import dataclass, replace

from recommendations.coach import Advice
from recommendations.coach.past.breaks import BREAK_DAYS, share_after
from recommendations.situation import Situation
from recommendations.workout.coached import coach_alone
from training.common.units import from_kg, to_kg
from training.log.outline import Outline, SessionOf, Slot
from training.log.programmes.definition import Item
from training.log.programmes.replay import State
from training.log.programmes.standing import stage_of, with_reps_asked, written_sets
from training.log.remedies import halved
from training.log.set_lines import SetLines, gathered, one_by_one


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
    definition, day = state.definition, state.day
    slots = (
        halved(slot) if situation.is_easy else slot for _, slot in loaded_day(situation, state)
    )
    session = SessionOf(programme_id, state.day.id)
    outline = Outline(f"{definition.name}: {day.name}", tuple(slots), session=session)
    away = (
        (situation.today - situation.training_days[-1].date).days if situation.training_days else 0
    )
    weeks_away = away // 7 if away >= BREAK_DAYS and not state.is_eased else 0
    week, number = definition.week_and_day(state.position, state.turn)
    return NextSession(outline, definition.name, week, number, weeks_away)


def loaded_day(situation: Situation, state: State) -> list[tuple[Item, Slot]]:
    """The next day's rows. An exercise that has left the library is left out."""
    items, written, group = state.day.items, [], 0
    for place, item in enumerate(items):
        follows = place > 0 and items[place - 1].is_with_next
        group += not follows
        track, standing = state.definition.tracks[item.track], state.standings[item.track]
        if lift := situation.by_slug.get(stage_of(track, standing).exercise):
            lines = gathered(written_sets(item, track, standing, state.units[item.track]))
            slot = Slot.of_lines(lift, lines, group if follows or item.is_with_next else None)
            is_searching = bool(standing.search_step and item.is_judged)
            written.append((item, replace(slot, lines=lines, is_searching=is_searching)))
    loaded = coach_alone(situation, [replace(slot, warm_ups=False) for _, slot in written])
    return [
        (item, replace(slot, lines=_in_this_gym(slot.lines, advice, state, item.track)))
        for (item, slot), advice in zip(written, loaded, strict=True)
    ]


def _in_this_gym(lines: SetLines, advice: Advice, state: State, key: str) -> SetLines:
    """With the weights that the coach can load, and the reps that go with those."""
    targets, sets = iter(advice.sets), []
    for line in one_by_one(lines):
        target = None if line.is_warm_up else next(targets)
        if target and line.weight is not None:
            # Where the rack ends, more reps make up for some of the missing weight.
            is_capped = target.weight == advice.scale.ladder.rungs[-1] and not line.is_timed
            exact = target._replace(weight=from_kg(to_kg(line.weight, line.unit), advice.unit))
            more = advice.scale.made_up_for(exact).work - target.work if is_capped else 0
            loaded = replace(line, weight=abs(target.weight), unit=advice.unit)
            line = replace(loaded, low=line.low + more, high=max(line.high, line.low + more))
        sets.append(line)
    standing, unit = state.standings[key], state.units[key]
    last_weight = from_kg(to_kg(standing.work_weight, unit), advice.unit)
    return gathered(with_reps_asked(sets, replace(standing, work_weight=last_weight)))
