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
class Verdict:
    percents: dict[str, int]  # of the muscles that the workout used
    most_tired: MuscleRecovery


@dataclass(frozen=True)
class ModelChoice:
    workout: LoggedWorkout
    volume: Verdict
    effort: Verdict


def model_choice(workouts: Sequence[LoggedWorkout], profile: Profile) -> ModelChoice | None:
    """Nothing once the lifter has answered, so that they are asked only once."""
    finished = [workout for workout in workouts if workout.is_real and not workout.is_open]
    if profile.has_chosen_model or profile.model is not VOLUME or not finished:
        return None
    return _choice(tuple(workouts), finished[-1])


@lru_cache(maxsize=16)
def _choice(workouts: tuple[LoggedWorkout, ...], last: LoggedWorkout) -> ModelChoice:
    return ModelChoice(last, _verdict(workouts, last, VOLUME), _verdict(workouts, last, EFFORT))


def _verdict(workouts: Sequence[LoggedWorkout], last: LoggedWorkout, model: Model) -> Verdict:
    muscles = calculate_recovery(workouts, last.started_at, Profile(model)).muscles
    used = [muscles[muscle] for muscle in muscles if muscle in last.muscles]
    most_tired = min(used, key=lambda muscle: muscle.recovery_pct)
    return Verdict({muscle.muscle: muscle.recovery_pct for muscle in used}, most_tired)
