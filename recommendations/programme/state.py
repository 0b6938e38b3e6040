"""Reads the session that an athlete's programme has next, and starts a programme for them."""

from collections.abc import Mapping
from dataclasses import replace

from recommendations.programme.proposals import search_steps, starting_weights, units_of
from recommendations.programme.session import NextSession, next_session
from recommendations.situation import Situation
from recommendations.state import read_situation
from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import Programme
from training.log.programmes.definition import Track
from training.log.programmes.replay import State
from training.log.programmes.store import redefine, running_programme, start_programme, state_of
from training.log.programmes.text_file import read_definition


def running_state(athlete: Athlete, situation: Situation) -> tuple[int, State] | None:
    if not (programme := running_programme(athlete)):
        return None
    is_open = any(w.is_open and w.programme_id for w in (*situation.older, *situation.workouts))
    state = state_of(programme, is_open)
    return (programme.pk, state) if state else None


def read_next_session(athlete: Athlete, situation: Situation) -> NextSession | None:
    if not (running := running_state(athlete, situation)):
        return None
    pk, state = running
    return next_session(situation, state, pk)


def begin(
    programme: Programme,
    situation: Situation,
    text: str,
    given: Mapping[str, float],
    given_units: Mapping[str, str],
    is_typed: bool = False,
) -> None:
    """A `given` weight that is only the proposed one is no choice, unless it `is_typed`."""
    definition = read_definition(text)
    units = units_of(situation, definition, given_units)
    proposed = starting_weights(situation, definition, units, {})
    chosen = [
        key for key, weight in given.items() if is_typed or abs(weight - proposed[key]) > 0.01
    ]
    steps = search_steps(situation, definition, units, chosen)
    with writing_log(programme.athlete):
        programme.text, programme.name = text, definition.name
        programme.save()
        weights = starting_weights(situation, definition, units, given)
        start_programme(programme, weights, units, search_steps=steps)


def save_edit(programme: Programme, text: str) -> None:
    """A lift that is new, or is now another exercise, takes its weight from its own history."""
    definition, state = read_definition(text), state_of(programme)
    if not state:
        return redefine(programme, text, {}, {})
    before, tracks = state.definition.tracks, definition.tracks
    kept = [key for key in tracks if key in before and before[key].exercise == tracks[key].exercise]
    # A lift starts from its leader only while that is the same exercise.
    alone = {
        key: replace(track, starts_from="", start_percent=_percent_of_max(track, tracks))
        for key, track in tracks.items()
        if track.starts_from and tracks[track.starts_from].exercise != track.exercise
    }
    definition = replace(definition, tracks={**tracks, **alone})
    situation = read_situation(programme.athlete)
    units = units_of(situation, definition, {key: state.units[key] for key in kept})
    references = {key: state.standings[key].reference for key in kept}
    proposed = starting_weights(situation, definition, units, references)
    weights = {key: weight for key, weight in proposed.items() if key not in kept}
    steps = search_steps(situation, definition, units, kept)
    return redefine(programme, text, weights, units, search_steps=steps)


def _percent_of_max(track: Track, tracks: Mapping[str, Track]) -> float:
    return track.start_percent * tracks[track.starts_from].start_percent / 100
