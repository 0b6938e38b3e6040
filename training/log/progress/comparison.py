"""An exercise's top set, and how it stands against last time's. Pure."""

from dataclasses import dataclass

from training.common.formatting import minutes_and_seconds, plain
from training.common.units import from_kg
from training.log.values import LoggedEntry, LoggedSet

SAME_KG = 0.06


@dataclass(frozen=True)
class Comparison:
    entry: LoggedEntry
    last: LoggedEntry | None
    change: str = ""  # such as "+2.5 kg" or "−1 rep"; empty where there is none
    is_better: bool = False


def top_set(entry: LoggedEntry) -> LoggedSet:
    return max(
        entry.main_sets, key=lambda done: (_weight_kg(entry, done), done.repetitions, done.metres)
    )


def at_top_weight(entry: LoggedEntry) -> list[LoggedSet]:
    top = top_set(entry)
    return [done for done in entry.main_sets if done.weight_kg == top.weight_kg]


def compared(entry: LoggedEntry, last: LoggedEntry | None) -> Comparison:
    """By the top weight, and at the same weight by the reps, distance or time of all its sets."""
    if not last:
        return Comparison(entry, None)
    top, before = top_set(entry), top_set(last)
    if not (top.is_working and before.is_working):
        return Comparison(entry, last)
    heavier = _weight_kg(entry, top) - _weight_kg(last, before)
    if abs(heavier) > SAME_KG:
        places = 2 if top.unit == before.unit else 1
        amount = f"{plain(abs(from_kg(heavier, top.unit)), places)} {top.unit}"
        helped = f"{amount} {'less' if heavier > 0 else 'more'} assistance"
        change = helped if entry.is_assisted else _signed(heavier, amount)
        return Comparison(entry, last, change, heavier > 0)
    more, amount = _more_work(at_top_weight(entry), at_top_weight(last))
    return Comparison(entry, last, _signed(more, amount), more > 0)


def _more_work(now: list[LoggedSet], then: list[LoggedSet]) -> tuple[float, str]:
    """The difference, and its size in words. More time over one distance is no more work."""
    if reps := sum(done.reps for done in now) - sum(done.reps for done in then):
        return reps, f"{abs(reps)} rep{'s' * (abs(reps) != 1)}"
    if any(done.metres for done in now) and any(done.metres for done in then):
        metres = round(sum(done.metres for done in now) - sum(done.metres for done in then))
        return metres, f"{abs(metres)} m"
    if any(done.reps or done.metres for done in (*now, *then)):
        return 0, ""
    seconds = sum(done.seconds for done in now) - sum(done.seconds for done in then)
    return seconds, minutes_and_seconds(abs(seconds)) if abs(seconds) >= 60 else f"{abs(seconds)} s"


def _weight_kg(entry: LoggedEntry, done: LoggedSet) -> float:
    return -abs(done.weight_kg) if entry.is_assisted else done.weight_kg


def _signed(difference: float, amount: str) -> str:
    return f"{'+' if difference > 0 else '−'}{amount}" if difference else ""
