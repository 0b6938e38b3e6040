"""The `volume` model: kilograms moved, against one threshold for every muscle and lifter. Pure."""

from collections.abc import Sequence

from recovery.fatigue_model import Model, halving
from training.log.values import LoggedWorkout

EXHAUSTING_VOLUME_KG = 10_000


def _dose(workout: LoggedWorkout, earlier: Sequence[LoggedWorkout]) -> list[dict[str, float]]:
    return [
        {
            muscle: entry.volume_kg * engagement / EXHAUSTING_VOLUME_KG
            for muscle, engagement in entry.engaged.items()
        }
        for entry in workout.entries
    ]


VOLUME = Model("volume", _dose, halving, half_life_hours=48, leg_half_life_hours=72)
