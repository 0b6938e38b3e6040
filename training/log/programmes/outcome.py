"""What a programme's rules did after a session, in words. Pure."""

from collections.abc import Mapping

from training.common.formatting import plain
from training.library.lift import Lift
from training.log.programmes.definition import Track
from training.log.programmes.replay import State
from training.log.programmes.standing import Standing, stage_of
from training.log.set_lines import text_of


def name_of(track: Track, standing: Standing, lifts: Mapping[str, Lift]) -> str:
    slug = stage_of(track, standing).exercise
    name = lifts[slug].name if slug in lifts else slug
    return f"{name} ({track.label})" if track.label else name


def outcomes(state: State, lifts: Mapping[str, Lift]) -> list[str]:
    sentences = []
    for key, track in state.definition.tracks.items():
        before, now = state.before_last.get(key), state.standings[key]
        if before and (change := _change(track, before, now, state.units[key], lifts)):
            sentences.append(f"{name_of(track, before, lifts)} {change}")
    return sentences


def _change(
    track: Track, before: Standing, now: Standing, unit: str, lifts: Mapping[str, Lift]
) -> str:
    weight = f"{plain(now.reference, 2)} {unit}"
    old, new = stage_of(track, before), stage_of(track, now)
    if old.exercise != new.exercise:
        return f"gives way to {name_of(track, now, lifts)}"
    if old != new:
        return f"moves to {text_of(new.lines)}" + (f", at {weight}" if now.reference else "")
    if now.reference != before.reference:
        return f"goes {'up' if now.reference > before.reference else 'down'} to {weight}"
    if now.misses > before.misses and track.rule.failures:
        return f"stays at {weight}: miss {now.misses} of {track.rule.failures}"
    if now.cycle_passed is False and before.cycle_passed is not False:
        return "missed its target, which counts at the end of this cycle"
    return ""
