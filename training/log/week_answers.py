"""What a lifter wants of their week, and the sets for each muscle that follow from it. Pure."""

from dataclasses import dataclass

from training.library.muscles import MUSCLES

SIZE, STRENGTH, GENERAL = "size", "strength", "general"
GOALS = {SIZE: "Size", STRENGTH: "Strength", GENERAL: "General fitness"}
FEWEST_DAYS, MOST_DAYS = 2, 6
FEWEST_MINUTES, MOST_MINUTES = 30, 120
MOST_FAVOURED = 3

BIG_MUSCLES = ("chest", "lats", "quads", "hamstrings", "glutes")
SECOND_MUSCLES = ("side-delts", "triceps", "biceps", "rhomboids")
THIRD_MUSCLES = ("rear-delts", "calves", "abs")
SECOND_FROM, THIRD_FROM, GROWTH_FROM = 135, 240, 225  # minutes a week
# Sets a week.
LEAST_THAT_SHOWS, FOR_GROWTH, FOR_FAVOURED = 4, 10, 12
MOST_BY_GOAL, MOST_OF_ALL = {SIZE: 20, STRENGTH: 18, GENERAL: 18}, 24


@dataclass(frozen=True)
class Answers:
    goal: str = GENERAL
    days: int = 3
    minutes: int = 60  # of each session
    favoured: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()

    @property
    def targets(self) -> dict[str, tuple[int, int]]:
        """The fewest and the most sets a week, by muscle."""
        most = MOST_BY_GOAL[self.goal]
        return {m: (self._floor(m), MOST_OF_ALL if m in self.favoured else most) for m in MUSCLES}

    def _floor(self, muscle: str) -> int:
        minutes = self.days * self.minutes
        if muscle in self.left_out:
            return 0
        if muscle in self.favoured:
            return FOR_FAVOURED
        if muscle in BIG_MUSCLES:
            return FOR_GROWTH if self.goal == SIZE and minutes >= GROWTH_FROM else LEAST_THAT_SHOWS
        if muscle in SECOND_MUSCLES and minutes >= SECOND_FROM:
            return LEAST_THAT_SHOWS
        return LEAST_THAT_SHOWS if muscle in THIRD_MUSCLES and minutes >= THIRD_FROM else 0


def targets_from(answers: Answers | None, weekly_sets: int) -> dict[str, tuple[int, int]]:
    """Until the lifter has answered, every muscle has the one target that they set."""
    most = max(weekly_sets, MOST_BY_GOAL[SIZE])
    return answers.targets if answers else dict.fromkeys(MUSCLES, (weekly_sets, most))
