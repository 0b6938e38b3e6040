"""Why an exercise is out, or has to wait. Logic reads these values; only this file words them."""

from dataclasses import dataclass
from enum import Enum

from recovery.causes import Cause
from training.library.joints import JOINTS
from training.library.lift import Lift
from training.library.muscles import MUSCLES


class Why(Enum):
    RETIRED = "{exercise} is retired"
    NO_EQUIPMENT = "this gym lacks the equipment for {exercise}"
    NEEDS_A_PAIR = "{exercise} needs two {implement}s"
    HIDDEN = "you hid {exercise}"
    RESTING = "you are resting your {muscle}"
    SPARING = "you are sparing your {joint}"
    TIRED = "{muscle} are {fatigue}% fatigued"
    NO_MAIN_MUSCLE = "{exercise} has no main muscle"


@dataclass(frozen=True)
class Reason:
    why: Why
    lift: Lift
    muscle: str = ""
    fatigue: int = 0  # percent
    cause: Cause | None = None
    joint: str = ""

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
            joint=JOINTS[self.joint].name.lower() if self.joint else "",
        )
        return f"{words}, {self.cause}" if self.cause else words
