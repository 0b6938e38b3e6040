"""What each model makes of a lifter's own last workout, so that they can choose one. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from recovery.algorithm import MuscleRecovery, calculate_recovery
from recovery.effort import EFFORT
from recovery.fatigue_model import Model
from recovery.personal import Profile
from recovery.volume import VOLUME
from training.log.values import LoggedWorkout


@dataclass(frozen=True)
class ModelResult:
    """Recovery right after a workout, according to one model."""

    percents: dict[str, int]  # of the muscles that the workout used
    most_tired: MuscleRecovery


@dataclass(frozen=True)
class ModelChoice:
    workout: LoggedWorkout
    volume: ModelResult
    effort: ModelResult


def model_choice(workouts: Sequence[LoggedWorkout], profile: Profile) -> ModelChoice | None:
    """The two results to choose from. None before the first workout, and after a choice."""
    finished = [workout for workout in workouts if workout.is_real and not workout.is_open]
    if profile.has_chosen_model or profile.model is not VOLUME or not finished:
        return None
    return _compare_models(tuple(workouts), finished[-1])


@lru_cache(maxsize=16)
def _compare_models(workouts: tuple[LoggedWorkout, ...], last: LoggedWorkout) -> ModelChoice:
    return ModelChoice(last, _result(workouts, last, VOLUME), _result(workouts, last, EFFORT))


def _result(workouts: Sequence[LoggedWorkout], last: LoggedWorkout, model: Model) -> ModelResult:
    muscles = calculate_recovery(workouts, last.started_at, Profile(model)).muscles
    used = [muscles[muscle] for muscle in muscles if muscle in last.muscles]
    most_tired = min(used, key=lambda muscle: muscle.recovery_pct)
    return ModelResult({muscle.muscle: muscle.recovery_pct for muscle in used}, most_tired)
