"""What a recovery model supplies. The pipeline that uses it is algorithm.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from training.log.values import LoggedWorkout

WINDOW_HOURS = 168
LEG_MUSCLES = frozenset({"quads", "hamstrings", "glutes"})

# From a workout and those before it, oldest first: for each of its entries, the percent of
# fatigue that it causes at once, by muscle.
Dose = Callable[[LoggedWorkout, Sequence[LoggedWorkout]], Sequence[Mapping[str, float]]]
# From the hours since, and a half-life: the share of that fatigue that is left.
Decay = Callable[[float, float], float]


@dataclass(frozen=True)
class Model:
    name: str
    dose: Dose
    decay: Decay
    half_life_hours: float
    leg_half_life_hours: float

    def half_life_of(self, muscle: str) -> float:
        return self.leg_half_life_hours if muscle in LEG_MUSCLES else self.half_life_hours


def halving(hours: float, half_life: float) -> float:
    """Whatever is left at the window's edge goes at once."""
    return float(0.5 ** (hours / half_life)) if hours <= WINDOW_HOURS else 0.0


def tapering(hours: float, half_life: float) -> float:
    """Halving, lowered just enough to arrive at zero at the window's edge."""
    at_edge = halving(WINDOW_HOURS, half_life)
    return max(0.0, (halving(hours, half_life) - at_edge) / (1 - at_edge))
