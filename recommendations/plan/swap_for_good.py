"""Replaces the exercise in one row of a routine or of a programme, and keeps that row's sets."""

from dataclasses import replace
from typing import NamedTuple

from recommendations.programme.state import save_edit
from training.library.catalogue import catalogue_for
from training.library.harder import harder_than
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.models import Programme, RoutineItem
from training.log.outline import Slot, slot_key
from training.log.programmes.editing import replace_in_rows, source_of, text_from
from training.log.programmes.standing import stage_of
from training.log.programmes.store import state_of
from training.log.programmes.text_file import read_definition
from training.log.routine_store import new_slot, slot_of_item, store_slot
from training.log.values import repeats_of


def with_written_sets(slot: Slot, new: Lift) -> Slot:
    """A weight in kg or lb belongs to the old exercise. So do reps that were outgrown with it."""
    is_counted_alike = (new.loading == "timed") == (slot.lift.loading == "timed")
    if not is_counted_alike or new.slug in harder_than(slot.lift):
        return replace(new_slot(new), sets=slot.sets)
    if not slot.lines:
        return replace(slot, lift=new)
    return Slot.of_lines(new, tuple(replace(line, weight=None, unit="") for line in slot.lines))


def swap_in_routine(item: RoutineItem, new: Lift) -> str:
    """Returns a sentence that says what it did."""
    old = slot_of_item(item, catalogue_for(item.routine.athlete).by_id)
    slot = with_written_sets(old, new)
    store_slot(item, slot)
    is_same = (slot.reps, slot.lines) == (old.reps, old.lines)
    sets = "the same sets" if is_same else slot.written
    return f"{new.name} replaces {old.lift.name} in {item.routine}, with {sets}."


class ProgrammeRow(NamedTuple):
    track: str
    exercise: str  # of the stage that the lift is on
    day: str  # its day's name, which that day has in every week of the cycle
    repeat: int  # how many rows of the same lift come before it in the day


def programme_rows(programme: Programme, day_id: int | None) -> dict[str, ProgrammeRow]:
    """A day's rows by the keys of their slots. It is empty if the day has been removed."""
    state = state_of(programme)
    if not state or (position := state.definition.position_of(day_id)) is None:
        return {}
    tracks, day = state.definition.tracks, state.definition.days[position]
    keys = [item.track for item in day.items]
    slugs = [stage_of(tracks[key], state.standings[key]).exercise for key in keys]
    return {
        slot_key(slug, repeat): ProgrammeRow(key, slug, day.name, keys[:place].count(key))
        for place, (key, slug, repeat) in enumerate(
            zip(keys, slugs, repeats_of(slugs), strict=True)
        )
    }


def swap_in_programme(programme: Programme, row: ProgrammeRow, new: Lift) -> str:
    """In that row of that day, in every week. Returns a sentence that says what it did."""
    with writing_log(programme.athlete):
        source, rows = source_of(programme.text), []
        for day, stored in zip(read_definition(programme.text).days, source["days"], strict=True):
            of_the_lift = [item for item in stored["lifts"] if item["lift"] == row.track]
            if day.name == row.day:
                rows += of_the_lift[row.repeat : row.repeat + 1]
        replace_in_rows(source, rows, row.exercise, new.slug)
        save_edit(programme, text_from(source))
    old = catalogue_for(programme.athlete).by_slug.get(row.exercise)
    name = old.name if old else row.exercise
    return f"{new.name} replaces {name} in {programme}: {row.day}, with the same sets."
