"""What each model makes of one workout, so that the lifter can choose between them. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from recovery.algorithm import MuscleRecovery, calculate_recovery
from recovery.effort import EFFORT
from recovery.personal import Profile
from recovery.volume import VOLUME
from training.log.values import LoggedWorkout


@dataclass(frozen=True)
class ModelResult:
    """Recovery right after a workout, according to one model."""

    percents: dict[str, int]  # of the muscles that the workout used
    disputed: MuscleRecovery  # the muscle on which the models differ most


@dataclass(frozen=True)
class ModelChoice:
    volume: ModelResult
    effort: ModelResult


def model_choice(
    workout: LoggedWorkout, log: Sequence[LoggedWorkout], at: datetime, profile: Profile
) -> ModelChoice | None:
    """None once the lifter has answered, or if both models give each muscle the same colour."""
    if profile.has_chosen_model or profile.model is not VOLUME or not workout.is_real:
        return None
    volume = calculate_recovery(log, at, profile)
    effort = calculate_recovery(log, at, replace(profile, model=EFFORT))
    used = sorted(workout.muscles)
    differing = [m for m in used if volume.muscles[m].status != effort.muscles[m].status]
    if not differing:
        return None
    disputed = max(differing, key=lambda m: abs(volume.percents[m] - effort.percents[m]))
    return ModelChoice(
        volume=ModelResult({m: volume.percents[m] for m in used}, volume.muscles[disputed]),
        effort=ModelResult({m: effort.percents[m] for m in used}, effort.muscles[disputed]),
    )
