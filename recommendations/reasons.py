"""Why an exercise is out, or has to wait. Logic reads these values; only this file words them."""

from dataclasses import dataclass
from datetime import date
from enum import Enum

from training.library.lift import Lift
from training.library.muscles import MUSCLES


class Why(Enum):
    RETIRED = "{exercise} is retired"
    NO_EQUIPMENT = "this gym lacks the equipment for {exercise}"
    NEEDS_A_PAIR = "{exercise} needs two {implement}s"
    HIDDEN = "you hid {exercise}"
    RESTING = "you are resting your {muscle}"
    TIRED = "{muscle} are {fatigue}% fatigued"
    NO_MAIN_MUSCLE = "{exercise} has no main muscle"


@dataclass(frozen=True)
class FromWorkout:
    exercise: str
    day: date
    today: date

    def __str__(self) -> str:
        days = {0: "today", 1: "yesterday", 7: f"last {self.day:%A}"}
        name = days.get((self.today - self.day).days, f"{self.day:%A}")
        return f"from {name}'s {self.exercise}"


@dataclass(frozen=True)
class FromThisWorkout:
    exercise: str

    def __str__(self) -> str:
        return f"after {self.exercise} earlier in this workout"


@dataclass(frozen=True)
class FromFeeling:
    def __str__(self) -> str:
        return "going by how you said they feel"


Cause = FromWorkout | FromThisWorkout | FromFeeling


@dataclass(frozen=True)
class Reason:
    why: Why
    lift: Lift
    muscle: str = ""
    fatigue: int = 0  # percent
    cause: Cause | None = None

    def __str__(self) -> str:
        sentence = self._worded(self.lift.name)
        return sentence[0].upper() + sentence[1:]

    @property
    def clause(self) -> str:
        """To follow "as", in a sentence that has already named the exercise."""
        return self._worded("it")

    def _worded(self, exercise: str) -> str:
        words = self.why.value.format(
            exercise=exercise,
            implement=self.lift.implement,
            muscle=MUSCLES.get(self.muscle, "").lower(),
            fatigue=self.fatigue,
        )
        return f"{words}, {self.cause}" if self.cause else words
