"""What tired a muscle, as a value that words itself. Pure."""

from dataclasses import dataclass
from datetime import date

from recovery.algorithm import MuscleRecovery


@dataclass(frozen=True)
class FromDay:
    """An exercise or an activity."""

    name: str
    day: date
    today: date

    def __str__(self) -> str:
        days = {0: "today", 1: "yesterday", 7: f"last {self.day:%A}"}
        when = days.get((self.today - self.day).days, f"{self.day:%A}")
        return f"after {when}'s {self.name}"


@dataclass(frozen=True)
class FromThisWorkout:
    exercise: str

    def __str__(self) -> str:
        return f"after {self.exercise} earlier in this workout"


@dataclass(frozen=True)
class FromFeeling:
    def __str__(self) -> str:
        return "going by how you said they feel"


Cause = FromDay | FromThisWorkout | FromFeeling


def costs_of(muscle: MuscleRecovery, today: date) -> dict[Cause, float]:
    """The percent of fatigue that is left from each cause."""
    costs: dict[Cause, float] = {}
    for each in reversed(muscle.contributions):
        cause = FromDay(each.library_name, each.date, today)
        costs[cause] = costs.get(cause, 0) + each.fatigue_pct
    for exertion in muscle.exertions:
        activity = exertion.activity
        costs[FromDay(activity.name.lower(), activity.date, today)] = exertion.fatigue_pct
    if muscle.correction:
        costs[FromFeeling()] = muscle.correction.fatigue_pct
    return costs


def main_cause(costs: dict[Cause, float]) -> Cause | None:
    return max(costs, key=costs.__getitem__, default=None)
