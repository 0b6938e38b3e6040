"""Guesses whether a log's weights are those of one dumbbell or of both together. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from math import log2
from statistics import median
from typing import NamedTuple

from training.common.epley import one_rep_max
from training.common.formatting import plain
from training.common.units import BOTH, ONE, to_kg
from training.library.lift import Lift

# What a lifter usually lifts in each family, as a share of their bench press. Model-labelled.
ON_A_BARBELL = {
    "bench-press": 1,
    "incline-press": 0.85,
    "overhead-press": 0.65,
    "row": 0.9,
    "squat": 1.35,
    "curl": 0.5,
}
IN_ONE_HAND = {
    "bench-press": 0.4,
    "incline-press": 0.36,
    "overhead-press": 0.29,
    "row": 0.4,
    "curl": 0.2,
    "fly": 0.23,
    "lateral-raise": 0.135,
}
# A weaker bench press may be logged by the side, and dumbbells do not keep up with a stronger one.
WEAKEST_KG, STRONGEST_KG = 75, 130
UNKNOWN_STRENGTH_KG = 100
NEAR_MONTHS = 3
MOST_REPS = 12  # more say little about strength

# A sign runs from -1, for the usual weight of one dumbbell or less, to 1, for twice that or more.
# The least sums of signs that count:
LEAST_TO_DOUBT = 2  # the usual answer
LEAST_FOR_A_CHANGE = 6
LEAST_FOR_AN_EXCEPTION = 1.2  # of what each month's sign has beyond CLEAR_SIGN
CLEAR_SIGN = 0.6

WORDS = {False: "one dumbbell", True: "both dumbbells together"}

Signs = Mapping[date, Mapping[Lift, float]]  # by the first day of a month


class TopSet(NamedTuple):
    """The heaviest set of an entry, as it was written."""

    day: date
    lift: Lift
    weight: Decimal
    unit: str
    reps: int

    @property
    def half(self) -> Decimal:
        return self.weight / 2


class Timeline(NamedTuple):
    """Something that is either so or not, and turns on each day of `changes`."""

    at_first: bool = False
    changes: tuple[date, ...] = ()

    def on(self, day: date) -> bool:
        return self.at_first != bool(sum(change <= day for change in self.changes) % 2)


@dataclass(frozen=True)
class Habit:
    both: Timeline = field(default_factory=Timeline)
    exceptions: Mapping[Lift, Timeline] = field(default_factory=dict)  # when each went against it

    @classmethod
    def always(cls, answer: str) -> "Habit":
        return cls(Timeline(answer == BOTH))

    def counts_both(self, lift: Lift, day: date) -> bool:
        return lift.is_pair and self.both.on(day) != self.exceptions.get(lift, Timeline()).on(day)

    @property
    def latest(self) -> str:
        return BOTH if self.both.on(date.max) else ONE

    @property
    def latest_exceptions(self) -> list[Lift]:
        return [lift for lift, timeline in self.exceptions.items() if timeline.on(date.max)]

    @property
    def answer(self) -> str:
        """The one answer that says the same. It is empty if there is none."""
        return "" if self.both.changes or self.exceptions else self.latest

    def __str__(self) -> str:
        words = WORDS[self.both.at_first]
        for day in self.both.changes:
            words += f", then {WORDS[self.both.on(day)]} from {day:%B %Y}"
        names = sorted(
            lift.name + (" for a time" if timeline.changes else "")
            for lift, timeline in self.exceptions.items()
        )
        return f"{words} (except {', '.join(names)})" if names else words


@dataclass(frozen=True)
class DumbbellQuestion:
    example: TopSet
    guess: Habit

    def habit(self, answer: str) -> Habit:
        """With no answer, the guess stands."""
        return Habit.always(answer) if answer else self.guess

    @property
    def choices(self) -> dict[str, str]:
        example = self.example
        choices = {
            ONE: f"One dumbbell: {plain(example.weight, 1)} {example.unit} in each hand",
            BOTH: f"Both together: {plain(example.half, 1)} {example.unit} in each hand",
        }
        return choices if self.guess.answer else choices | {"": f"It varies: {self.guess}"}


def dumbbell_question(tops: Sequence[TopSet], usual: str = "") -> DumbbellQuestion | None:
    """`usual` is assumed where the weights say little. Without a pair, there is no question."""
    pairs = [top for top in tops if top.lift.is_pair]
    if not pairs:
        return None
    counts = Counter(top.lift for top in pairs)
    commonest = max(counts, key=lambda lift: (lift.family in IN_ONE_HAND, counts[lift], lift.slug))
    example = max((top for top in pairs if top.lift == commonest), key=lambda top: top.day)
    return DumbbellQuestion(example, _habit(_signs(tops), usual))


def _as_bench_presses(
    tops: Iterable[TopSet], shares: Mapping[str, float]
) -> dict[date, dict[Lift, float]]:
    """For each month and exercise, the bench press in kilograms that its weights suggest."""
    found: dict[date, dict[Lift, list[float]]] = defaultdict(lambda: defaultdict(list))
    for top in tops:
        if top.lift.loading == "weight" and (share := shares.get(top.lift.family)):
            most = one_rep_max(to_kg(top.weight, top.unit), min(top.reps, MOST_REPS))
            found[top.day.replace(day=1)][top.lift].append(most / share)
    return {
        month: {lift: median(each) for lift, each in lifts.items()}
        for month, lifts in found.items()
    }


def _signs(tops: Sequence[TopSet]) -> Signs:
    barbells = _as_bench_presses((top for top in tops if top.lift.is_on_barbell), ON_A_BARBELL)
    dumbbells = _as_bench_presses((top for top in tops if top.lift.is_pair), IN_ONE_HAND)
    bests = {month: max(lifts.values()) for month, lifts in barbells.items()}
    signs = {}
    for month, lifts in sorted(dumbbells.items()):
        strength = _strength(bests, month)
        signs[month] = {
            lift: 2 * log2(min(max(kg / strength, 1), 2)) - 1 for lift, kg in lifts.items()
        }
    return signs


def _strength(bests: Mapping[date, float], month: date) -> float:
    """The lifter's bench press in kilograms, going by the nearest months with a barbell."""
    if not bests:
        return UNKNOWN_STRENGTH_KG
    nearest = sorted(bests, key=lambda other: abs(other - month))[:NEAR_MONTHS]
    return min(max(*(bests[each] for each in nearest), WEAKEST_KG), STRONGEST_KG)


def _likeliest(
    signs: Mapping[date, float], assumed: bool, to_doubt: float, to_change: float
) -> Timeline:
    """The timeline that agrees best with the signs, after its costs (Viterbi's algorithm)."""
    # For each way that it can end, the best timeline so far with its score.
    best = {end: (0 if end == assumed else -to_doubt, Timeline(end)) for end in (False, True)}
    for month, sign in signs.items():
        before = dict(best)
        for end, (score, timeline) in before.items():
            other_score, other = before[not end]
            if other_score - to_change > score:
                score = other_score - to_change
                timeline = Timeline(other.at_first, (*other.changes, month))
            best[end] = (score + end * sign, timeline)
    return max(best.values(), key=lambda scored: scored[0])[1]


def _habit(signs: Signs, usual: str) -> Habit:
    """All exercises decide it together. One goes against it only on clear signs of its own."""
    sums = {month: sum(lifts.values()) for month, lifts in signs.items()}
    both = _likeliest(sums, usual == BOTH, LEAST_TO_DOUBT, LEAST_FOR_A_CHANGE)
    against: dict[Lift, dict[date, float]] = defaultdict(dict)
    for month, lifts in signs.items():
        for lift, sign in lifts.items():
            against[lift][month] = (-sign if both.on(month) else sign) - CLEAR_SIGN
    exceptions = {
        lift: _likeliest(months, False, LEAST_FOR_AN_EXCEPTION, LEAST_FOR_AN_EXCEPTION)
        for lift, months in against.items()
    }
    return Habit(both, {lift: each for lift, each in exceptions.items() if each != Timeline()})
