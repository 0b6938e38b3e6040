"""What a programme's rules did after a session, in words. Pure."""

from dataclasses import replace
from typing import NamedTuple

from recommendations.programme.session import loaded_day
from recommendations.situation import Situation
from training.common.formatting import plain
from training.log.programmes.explanation import name_of
from training.log.programmes.replay import State, after_success
from training.log.programmes.standing import Standing, is_training_max, stage_of
from training.log.set_lines import text_of


class Outcome(NamedTuple):
    key: str  # of the lift
    name: str
    change: str
    offer: str  # what the lifter may have instead


def outcomes(situation: Situation, state: State) -> list[Outcome]:
    found = []
    for key, track in state.definition.tracks.items():
        before, now = state.before_last.get(key), state.standings[key]
        if before and replace(before, offer=0) != now:
            name = name_of(track, before, situation.by_slug)
            found.append(Outcome(key, name, _change(situation, state, key), _offer(state, key)))
    return [each for each in found if each.change]


def _change(situation: Situation, state: State, key: str) -> str:
    track, before, now = state.definition.tracks[key], state.before_last[key], state.standings[key]
    old, new = stage_of(track, before), stage_of(track, now)
    if old.exercise != new.exercise:
        return f"gives way to {name_of(track, now, situation.by_slug)}"
    was, _ = _weight(situation, state, key, before)
    amount, weight = _weight(situation, state, key, now)
    if old != new:
        return f"moves to {text_of(new.lines)}" + (f", at {weight}" if amount else "")
    if amount != was:
        return f"goes {'up' if amount > was else 'down'} to {weight}"
    if now.cycle_passed not in (None, before.cycle_passed):
        verb = "made" if now.cycle_passed else "missed"
        return f"{verb} its target, which counts at the end of this cycle"
    if now.misses > before.misses and track.rule.failures:
        return f"stays at {weight}: miss {now.misses} of {track.rule.failures}"
    if now.reference > before.reference:
        return f"stays at {weight}, until its gains add up to the next weight here"
    return f"stays at {weight}" if now.offer or before.search_step else ""


def _weight(situation: Situation, state: State, key: str, standing: Standing) -> tuple[float, str]:
    """Its training max, or else the most that its next session asks for in this gym."""
    if is_training_max(state.definition, key):
        amount = standing.reference
        return amount, f"a training max of {plain(amount, 2)} {state.units[key]}"
    state = replace(state, standings={**state.standings, key: standing})
    for _ in state.definition.days:
        if any(item.track == key for item in state.day.items):
            break
        state = after_success(state)
    slots = (slot for item, slot in loaded_day(situation, state) if item.track == key)
    lines = (line for slot in slots for line in slot.lines if not line.is_warm_up)
    amount, unit = max(((line.weight or 0, line.unit) for line in lines), default=(0, ""))
    return amount, f"{plain(amount, 2)} {unit}" if amount else "no added weight"


def _offer(state: State, key: str) -> str:
    if not (offer := state.standings[key].offer):
        return ""
    weight = f"{plain(offer, 2)} {state.units[key]}"
    is_max = is_training_max(state.definition, key)
    return f"Change the training max to {weight}" if is_max else f"Go on from {weight} instead"
