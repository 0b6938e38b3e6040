"""Replaces the exercise in one row of a stored routine, or in one lift of a programme."""

from typing import NamedTuple

from recommendations.programme.state import save_edit
from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from recommendations.workout.slots import swapped
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.models import Programme, RoutineItem
from training.log.outline import Outline, Slot, slot_key
from training.log.programmes.editing import replace_exercise, source_of, text_from
from training.log.programmes.standing import stage_of
from training.log.programmes.store import state_of
from training.log.values import repeats_of


def swap_in_routine(item: RoutineItem, new: Lift) -> None:
    situation = read_situation(item.routine.athlete)
    old = Slot(situation.by_slug[item.exercise.slug], item.sets, item.rep_min, item.rep_max)
    [slot] = coach_workout(situation, Outline(slots=(swapped(situation, old, new),))).asked.slots
    item.exercise_id, item.rep_min, item.rep_max = new.id, slot.rep_min, slot.rep_max
    item.lines = ""
    item.save()


class ProgrammeRow(NamedTuple):
    track: str
    exercise: str  # of the stage that the lift is on


def programme_rows(programme: Programme, day_id: int | None) -> dict[str, ProgrammeRow]:
    """A day's rows by the keys of their slots. It is empty if the day has been removed."""
    if not (state := state_of(programme)):
        return {}
    tracks, days = state.definition.tracks, state.definition.days
    keys = [item.track for day in days if day.id == day_id for item in day.items]
    slugs = [stage_of(tracks[key], state.standings[key]).exercise for key in keys]
    return {
        slot_key(slug, repeat): ProgrammeRow(key, slug)
        for key, slug, repeat in zip(keys, slugs, repeats_of(slugs), strict=True)
    }


def swap_in_programme(programme: Programme, row: ProgrammeRow, new: Lift) -> None:
    """On every day that has this lift. Another lift with the same exercise keeps it."""
    with writing_log(programme.athlete):
        source = source_of(programme.text)
        replace_exercise(source, row.track, row.exercise, new.slug)
        save_edit(programme, text_from(source))
