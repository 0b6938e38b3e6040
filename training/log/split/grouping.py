"""Sorts workouts into groups that are the same day done again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from training.library.lift import Lift
from training.log.split.naming import own_title
from training.log.values import LoggedWorkout

SAME_DAY_FROM = 0.55  # likeness
# What a title adds to the likeness if it is the same, and takes away if both have their own.
SAME_TITLE, OTHER_TITLE = 0.25, 0.3


class Content(NamedTuple):
    """What a workout trains, from the most exact view of it to the roughest."""

    exercises: frozenset[str]
    movements: frozenset[str]
    muscles: frozenset[str]

    @classmethod
    def of(cls, lifts: Sequence[Lift]) -> "Content":
        return cls(
            frozenset(lift.slug for lift in lifts),
            frozenset(lift.family or lift.slug for lift in lifts),
            frozenset(lift.main_muscle for lift in lifts),
        )

    def likeness(self, other: "Content") -> float:
        """From 0 to 1."""
        overlaps = [
            2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)
            for ours, theirs in zip(self, other, strict=True)
        ]
        return sum(overlaps) / len(overlaps)


@dataclass
class _Group:
    workouts: list[LoggedWorkout] = field(default_factory=list)  # newest first
    contents: list[Content] = field(default_factory=list)
    titles: Counter[str] = field(default_factory=Counter)

    def likeness(self, content: Content, title: str) -> float:
        likeness = sum(map(content.likeness, self.contents)) / len(self.contents)
        [(usual, _)] = self.titles.most_common(1)
        if title and usual:
            likeness += SAME_TITLE if title == usual else -OTHER_TITLE
        return likeness


def lifts_of(workout: LoggedWorkout) -> list[Lift]:
    return [entry.lift for entry in workout.entries if entry.lift and entry.engaged]


def grouped(workouts: Sequence[LoggedWorkout]) -> list[list[LoggedWorkout]]:
    """Takes them oldest first, and gives each group, and the groups, newest first."""
    groups: list[_Group] = []
    for workout in reversed(workouts):
        content, title = Content.of(lifts_of(workout)), own_title(workout).casefold()
        likenesses = [group.likeness(content, title) for group in groups]
        if (best := max(likenesses, default=0)) >= SAME_DAY_FROM:
            group = groups[likenesses.index(best)]
        else:
            groups.append(group := _Group())
        group.workouts.append(workout)
        group.contents.append(content)
        group.titles[title] += 1
    return [group.workouts for group in groups]
