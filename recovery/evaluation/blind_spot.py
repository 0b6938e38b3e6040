"""Finds where `volume` calls a muscle ready although it was just trained hard. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from recovery.algorithm import Recovery, calculate_recovery
from recovery.evaluation.hard_sets import HARD_TRAINED_FROM, hard_sets
from recovery.personal import Profile
from recovery.volume import VOLUME
from training.log.values import LoggedWorkout

RECENT = timedelta(hours=48)


@dataclass(frozen=True)
class BlindSpot:
    muscle: str
    sets: int
    date: date


def blind_spot(
    workouts: Sequence[LoggedWorkout], recovery: Recovery, profile: Profile
) -> BlindSpot | None:
    """Nothing once the athlete has chosen a model, so that they are asked only once."""
    if profile.model is not VOLUME or profile.has_chosen_model:
        return None
    for workout in reversed(workouts):
        if workout.started_at < recovery.at - RECENT:
            break
        for muscle, sets in hard_sets(workout).most_common():
            if sets >= HARD_TRAINED_FROM and recovery.muscles[muscle].status == "green":
                right_after = calculate_recovery(workouts, workout.started_at).muscles[muscle]
                if right_after.status == "green":
                    return BlindSpot(muscle, sets, workout.date)
    return None
