"""Why the targets are what they are. Only this file words it."""

from dataclasses import dataclass
from enum import Enum


class Step(Enum):
    FIRST_TIME = "New to you: start light, then say how it felt"
    FIRST_UNLOADED = "New to you: stop while it still feels easy"
    NO_TARGET = "Log what you did"
    HOW_WAS_IT = "Say how that set felt, and the next weight will follow"
    SEARCHING = "Finding your weight: say how each set felt"
    FROM_RELATED = "New to you: a light start, based on your {name}"
    EASY = "That was easy, so go heavier"
    RIGHT = "That weight suits you, so stay with it"
    HARD = "That was hard, so go lighter"
    AS_LAST_TIME = "As last time"
    MORE_REPS = "More reps than last time"
    LONGER = "{count} seconds longer than last time"
    MORE_WEIGHT = "A step up: you reached {count} reps"
    WELL_WITHIN = "A step up: your recent sets show you can lift more"
    FELT_EASY = "A step up: last time felt easy"
    NO_HEAVIER = "No heavier weight here, so add reps"
    GYM_LIMIT = "The nearest weight that this gym has"
    BIG_JUMP = "The next weight is a big jump, so add reps first"
    TRY_AGAIN = "Same weight again: aim for {count} reps in every set"
    ONCE_MORE = "Repeat last time once more before you go up"
    AT_LIMIT = "Repeat last time: it took all you had"
    TIRED = "No more than last time: {name} are {count}% recovered"
    RUSTY = "Repeat last time: it has been {count} weeks"
    EASE_IN = "Ease back in after {count} weeks away"
    EASE_IN_LONG = "Ease back in after more than a year away"
    JOINT = "Lighter for now, to go easy on your {name}"
    AFTER_LIGHT = "Back to your usual weight after a light session"
    STALLED = "Lighter, to build up again: {count} hard sessions brought no progress"
    BACKED_OFF = "You chose to go lighter and build up again"
    NEW_RANGE = "Your new range of {name} reps: this weight leaves a few to spare"
    EASY_WEEK = "Easy week: half the sets, and no weight added"
    BACK_TO_RANGE = "Lighter, so that you can make {count} reps in every set"
    AS_WRITTEN = "As written"
    FROM_MAX = "From an estimated 1RM of {count} {name}"
    BEYOND = "As written, but much heavier than you have lifted lately"
    WRITTEN_BUT_TIRED = "As written, but your {name} are only {count}% recovered"
    FOLLOWS = "Adjusted to your sets so far today"


@dataclass(frozen=True)
class Reason:
    step: Step
    count: int = 0
    name: str = ""

    @property
    def is_news(self) -> bool:
        """Whether it says more than the sets themselves do."""
        return self.step is not Step.AS_WRITTEN

    def __str__(self) -> str:
        return self.step.value.format(count=self.count, name=self.name)
