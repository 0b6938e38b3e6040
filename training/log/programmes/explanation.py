"""What moves each lift of a programme, in plain words. Pure."""

from collections.abc import Mapping

from training.common.formatting import plain
from training.library.lift import Lift
from training.log.programmes.definition import Definition, Test, Track
from training.log.programmes.standing import Standing, in_unit, stage_of
from training.log.set_lines import text_of

SUCCESS = {
    Test.ALL_SETS: "Making every rep",
    Test.PLUS_SETS: "Making the reps of the plus set",
    Test.TOP_OF_RANGE: "Reaching the top of the range in every set",
}


def name_of(track: Track, standing: Standing, lifts: Mapping[str, Lift]) -> str:
    slug = stage_of(track, standing).exercise
    name = lifts[slug].name if slug in lifts else slug
    return f"{name} ({track.label})" if track.label else name


def what_moves(
    definition: Definition, units: Mapping[str, str], lifts: Mapping[str, Lift]
) -> dict[str, list[str]]:
    """Each explanation, with the names of the lifts that it holds for."""
    judged = {item.track for day in definition.days for item in day.items if item.is_judged}
    names: dict[str, list[str]] = {}
    for key, track in definition.tracks.items():
        words = "It stays as it is until you change it."
        if key in judged and track.rule.test is not Test.NONE:
            sentences = (_on_success(track, units[key]), _on_misses(track, units[key]))
            words = " ".join(filter(None, sentences)) or words
        names.setdefault(words, []).append(name_of(track, Standing(0), lifts))
    return names


def _on_success(track: Track, unit: str) -> str:
    rule = track.rule
    success = SUCCESS[rule.test] + (" for a whole cycle" if rule.is_per_cycle else "")
    has_increment = track.add_kg or track.add_percent
    steps = {reps: count for reps, count in sorted(rule.steps.items()) if count and has_increment}
    gains = [
        f"{f'{reps} reps or more in the plus set add' if reps else f'{success} adds'}"
        f" {_increments(track, count, unit)}."
        for reps, count in steps.items()
        if not (reps and rule.is_per_cycle)
    ]
    if rule.climbs and track.stages[1:]:
        on_last = [f"On the last, {gains[0][0].lower()}{gains[0][1:]}", *gains[1:]] if gains else []
        return " ".join([f"{success} moves it to the next variation.", *on_last])
    return " ".join(gains)


def _on_misses(track: Track, unit: str) -> str:
    rule = track.rule
    if not rule.failures:
        return ""
    if rule.is_per_cycle:
        one, several = "a cycle with a miss", "cycles with a miss"
    elif rule.test is Test.TOP_OF_RANGE:
        one, several = "a session with no more reps", "sessions with no more reps"
    else:
        one, several = "a miss", "misses"
    after = f"After {one}" if rule.failures == 1 else f"After {rule.failures} {several} in a row"
    deload = _deload(track, unit)
    if rule.climbs or not track.stages[1:]:
        return f"{after}, it {deload}."
    stages = ", then ".join(text_of(each.lines) or "its next stage" for each in track.stages[1:])
    moves = f"{after}, it keeps its weight and moves to {stages}."
    return f"{moves} After that it starts over and {deload}."


def _deload(track: Track, unit: str) -> str:
    rule = track.rule
    if rule.restart_kg is not None:
        more = plain(in_unit(rule.restart_kg, unit), 2)
        return f"takes the last weight of its first stage, plus {more} {unit}"
    share = f"{plain(rule.deload_percent, 2)}%" if rule.deload_percent else ""
    less = " and ".join(filter(None, (share, _increments(track, rule.deload_steps, unit))))
    return f"drops by {less}" if less else "keeps its weight"


def _increments(track: Track, count: int, unit: str) -> str:
    amounts = {f" {unit}": in_unit(track.add_kg, unit) * count, "%": track.add_percent * count}
    return " and ".join(f"{plain(amount, 2)}{sign}" for sign, amount in amounts.items() if amount)
