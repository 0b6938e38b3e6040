"""Shares out a week's sets, each time to the row where they do the most good. Pure."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from training.library.lift import Lift
from training.log.week_answers import (
    BIG_MUSCLES,
    LEAST_THAT_SHOWS,
    MOST_OF_ALL,
    SECOND_MUSCLES,
    Answers,
)

FEWEST_SETS, MOST_SETS, MOST_EXERCISES = 2, 5, 9
MOST_IN_A_SESSION, MOST_DEADLIFTS, MOST_IMBALANCE = 12, 6, 1.5
MOST_DAYS_OF_A_SMALL_LIFT = 3
SETS_PER_MAIN = 2.5  # of a day, so that a short one keeps some for the floors
OPPOSITES = {"push": "pull", "pull": "push"}
# What a set is worth to a muscle under its floor. Each of these outweighs all that follow it.
FOR_BIG, FOR_SECOND, FOR_TARGET, FOR_THE_REST = 1000, 200, 40, 8
# Above the floors, a set is worth up to 1. The third of a lift is cheap, and later ones are not.
FOR_NTH_SET = {2: 0, 3: 0.3, 4: -0.15, 5: -0.45}
FOR_MAIN, FOR_SMALL_MUSCLE, FOR_FREE_TIME = 0.15, -0.6, 0.3
FOR_THIRD_OF_A_MAIN = 1  # so that it comes before any lift that no floor asks for


@dataclass
class Row:
    """A lift that a day may have."""

    day: int
    lift: Lift
    muscle: str  # that it is there for
    is_main: bool
    sets: int = 0

    @property
    def step(self) -> int:
        return 1 if self.sets else FEWEST_SETS


def is_a_deadlift(lift: Lift) -> bool:
    return lift.family in ("deadlift", "hinge")


@dataclass
class Allotment:
    answers: Answers
    most_sets: int  # of a session
    rows: Sequence[Row]

    def __post_init__(self) -> None:
        self.targets = self.answers.targets
        self.sets_of_day, self.exercises_of_day = Counter[int](), Counter[int]()
        self.weekly = defaultdict[str, float](float)  # sets, by muscle and by category
        self.daily = defaultdict[tuple[int, str], float](float)
        self.days_of_lift = Counter[Lift]()
        self.deadlifts = 0
        self.that_matter = {*BIG_MUSCLES, *SECOND_MUSCLES, "front-delts", *self.answers.favoured}
        self.categories = {row.lift.category for row in self.rows}

    def share_out(self) -> None:
        for row in self.rows:
            has_room = SETS_PER_MAIN * (self.exercises_of_day[row.day] + 1) <= self.most_sets
            if row.is_main and has_room and self._fits(row):
                self._add(row)
        rows = list(self.rows)
        while rows := [row for row in rows if self._fits(row)]:
            wanted = [row for row in rows if self._is_wanted(row) and self._keeps_balance(row)]
            if not wanted:
                break
            self._add(max(wanted, key=self._worth))

    def _add(self, row: Row) -> None:
        step = row.step
        self.exercises_of_day[row.day] += not row.sets
        self.days_of_lift[row.lift] += not row.sets
        self.sets_of_day[row.day] += step
        self.deadlifts += step * is_a_deadlift(row.lift)
        self.weekly[row.lift.category] += step
        for muscle, share in row.lift.set_shares.items():
            self.weekly[muscle] += step * share
            self.daily[row.day, muscle] += step * share
        row.sets += step

    def _fits(self, row: Row) -> bool:
        """Once a row does not, it never will."""
        step = row.step
        return (
            row.sets < MOST_SETS
            and self.sets_of_day[row.day] + step <= self.most_sets
            and (row.sets > 0 or self._can_begin(row))
            and not (is_a_deadlift(row.lift) and self.deadlifts + step > MOST_DEADLIFTS)
            and all(
                self.weekly[muscle] + step * share <= MOST_OF_ALL
                and self.daily[row.day, muscle] + step * share <= MOST_IN_A_SESSION
                for muscle, share in row.lift.set_shares.items()
            )
        )

    def _can_begin(self, row: Row) -> bool:
        is_rare = row.lift.compound or self.days_of_lift[row.lift] < MOST_DAYS_OF_A_SMALL_LIFT
        return is_rare and self.exercises_of_day[row.day] < MOST_EXERCISES

    def _is_wanted(self, row: Row) -> bool:
        """Only the floor of its own muscle may take another past the top of its target."""
        return self.weekly[row.muscle] < self.targets[row.muscle][0] or all(
            self.weekly[muscle] + row.step * share <= self.targets[muscle][1]
            for muscle, share in row.lift.set_shares.items()
        )

    def _keeps_balance(self, row: Row) -> bool:
        category = row.lift.category
        if (opposite := OPPOSITES.get(category)) not in self.categories:
            return True
        return self.weekly[category] + row.step <= MOST_IMBALANCE * self.weekly[opposite]

    def _worth(self, row: Row) -> float:
        """Of each of its next sets."""
        muscle, step = row.muscle, row.step
        shares = row.lift.set_shares.items()
        return (
            sum(self._lack(each, step * share) for each, share in shares) / step
            + (1 - self.weekly[muscle] / self.targets[muscle][1])
            + FOR_NTH_SET[row.sets + step]
            + FOR_MAIN * row.is_main
            + FOR_THIRD_OF_A_MAIN * (row.is_main and row.sets == FEWEST_SETS)
            + FOR_SMALL_MUSCLE * (muscle not in self.that_matter)
            + FOR_FREE_TIME * (1 - self.sets_of_day[row.day] / self.most_sets)
        )

    def _lack(self, muscle: str, sets: float) -> float:
        """What so many more sets are worth towards its floor."""
        has, (floor, _) = self.weekly[muscle], self.targets[muscle]
        if has >= floor:
            return 0
        if has < LEAST_THAT_SHOWS and muscle in (*BIG_MUSCLES, *SECOND_MUSCLES):
            worth = FOR_BIG if muscle in BIG_MUSCLES else FOR_SECOND
        else:
            worth = FOR_TARGET if floor > LEAST_THAT_SHOWS else FOR_THE_REST
        return worth * min(sets, floor - has)
