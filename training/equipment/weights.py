"""What a lifter has said about the weights in one gym. Pure; the coach learns the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

USUAL_BARS = {
    "kg": {"barbell": 20.0, "ez-bar": 10.0, "trap-bar": 25.0},
    "lb": {"barbell": 45.0, "ez-bar": 25.0, "trap-bar": 55.0},
}
USUAL_PLATES = {"kg": (25, 20, 15, 10, 5, 2.5, 1.25), "lb": (45, 35, 25, 10, 5, 2.5)}


@dataclass(frozen=True)
class GymWeights:
    gym_id: int | None = None
    unit: str = "kg"  # of all the figures below
    bars: Mapping[str, float] = field(default_factory=dict)  # by equipment
    plates: Sequence[float] = ()  # the heaviest first
    dumbbell_step: float | None = None
    heaviest_dumbbell: float | None = None
    machine_steps: Mapping[str, float] = field(default_factory=dict)  # by exercise
    is_unit_said: bool = False  # or else `unit` is only the athlete's own
