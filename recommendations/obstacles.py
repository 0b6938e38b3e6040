"""Why an exercise is out, or has to wait. Logic reads these values; only this file words them."""

from dataclasses import dataclass
from enum import Enum

from recommendations.opportunity import Recommendation
from recovery.algorithm import YELLOW_FROM
from recovery.causes import Cause
from training.library.joints import JOINTS
from training.library.lift import Lift
from training.library.muscles import MUSCLES

LOW_BELOW = 50  # percent recovered
HARD_WORKING_FROM = 40  # percent engagement, as of the lower back in a squat
# As helpers these only hold on to the weight: any pull day tires them, and straps get round it.
HOLDING_MUSCLES = frozenset({"forearms", "traps"})


class Why(Enum):
    RETIRED = "{exercise} is retired"
    NO_EQUIPMENT = "this gym lacks the equipment for {exercise}"
    NEEDS_A_PAIR = "{exercise} needs two {implement}s"
    HIDDEN = "you hid {exercise}"
    RESTING = "you are resting your {muscle}"
    SPARING = "you are sparing your {joint}"
    TIRED = "{muscle} are {recovered}% recovered"
    OTHER_FOCUS = "you chose another focus"


@dataclass(frozen=True)
class Obstacle:
    why: Why
    lift: Lift
    muscle: str = ""
    fatigue: int = 0  # percent
    cause: Cause | None = None
    joint: str = ""

    def __str__(self) -> str:
        sentence = self.named_clause
        return sentence[0].upper() + sentence[1:]

    @property
    def named_clause(self) -> str:
        """To follow "as", in a sentence that has not named the exercise."""
        return self._worded(self.lift.name)

    @property
    def clause(self) -> str:
        """To follow "as", in a sentence that has already named the exercise."""
        return self._worded("it")

    @property
    def left_out(self) -> str:
        return f"{self.lift.name} is left out, as {self.clause}"

    def _worded(self, exercise: str) -> str:
        words = self.why.value.format(
            exercise=exercise,
            implement=self.lift.implement,
            muscle=MUSCLES.get(self.muscle, "").lower(),
            recovered=100 - self.fatigue,
            joint=JOINTS[self.joint].name.lower() if self.joint else "",
        )
        return f"{words}, {self.cause}" if self.cause else words


def overworked(item: Recommendation) -> str:
    """The primary or hard-working helper that earns an exercise a warning, if one does."""
    lift = item.lift
    for muscle, _ in item.limiting_factors:
        is_leaned_on = lift.engaged[muscle] >= HARD_WORKING_FROM and muscle not in HOLDING_MUSCLES
        if is_leaned_on or muscle in lift.primaries:
            return muscle
    return ""


def spent(item: Recommendation) -> str:
    """The muscle that an exercise has to wait for: an overworked one, or a red primary."""
    worst = item.lift.least_recovered(item.recovery)
    return overworked(item) or (worst if item.recovery.get(worst, 100) < YELLOW_FROM else "")


def too_tired(item: Recommendation) -> str:
    """The muscle that keeps an exercise from being offered: it is spent, or not recommended."""
    is_too_soon = item.status == "not-recommended"
    return spent(item) or (item.lift.least_recovered(item.recovery) if is_too_soon else "")
