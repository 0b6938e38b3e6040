"""Reads the session that an athlete's programme has next, and starts a programme for them."""

from collections.abc import Mapping

from recommendations.programme.proposals import starting_weights, units_of
from recommendations.programme.session import NextSession, next_session
from recommendations.situation import Situation
from recommendations.state import read_situation
from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import Programme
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
) -> None:
    """`given` are the weights that the lifter chose, by lift; the others are proposed."""
    definition = read_definition(text)
    units = units_of(situation, definition, given_units)
    with writing_log(programme.athlete):
        programme.text, programme.name = text, definition.name
        programme.save()
        start_programme(programme, starting_weights(situation, definition, units, given), units)


def save_edit(programme: Programme, text: str) -> None:
    """A lift that is new, or is now another exercise, gets a weight from the log."""
    definition, state, weights, units = read_definition(text), state_of(programme), {}, {}
    if state:
        before = state.definition.tracks
        kept = {
            key: state.standings[key].reference
            for key, track in definition.tracks.items()
            if key in before and before[key].exercise == track.exercise
        }
        situation = read_situation(programme.athlete)
        units = units_of(situation, definition, {key: state.units[key] for key in kept})
        proposed = starting_weights(situation, definition, units, kept)
        weights = {key: weight for key, weight in proposed.items() if key not in kept}
    redefine(programme, text, weights, units)
