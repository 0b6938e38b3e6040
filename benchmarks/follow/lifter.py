"""A simulated lifter: a hidden 1RM for each lift, and what that makes of the sets asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import exp, floor, log
from random import Random
from statistics import median
from typing import NamedTuple

from training.common.epley import epley_factor, reps_at
from training.library.lift import Lift
from training.log.values import LoggedEntry, LoggedSet, LoggedWorkout

LATEST_SESSIONS, REPS_TO_SPARE = 4, 2  # that a hidden 1RM is taken from
BY_THE_DAY, LOST_PER_SET = 0.02, 0.012  # shares of the 1RM; the first is a standard deviation
LEVELS_OFF_WEEKS = 4  # the time constant of the gain
RPE_NOISE = 0.7  # a standard deviation
NEW_LIFT_FACTOR = 2.2  # the 1RM of a lift with no history, over the first load that is asked


class Curve(NamedTuple):
    factor: Callable[[float], float]  # from reps to the 1RM, as a multiple of the load
    reps: Callable[[float], float]  # the reverse


def _epley_reps(factor: float) -> float:
    return reps_at(1, factor)


def _mayhew_factor(reps: float) -> float:
    return 100 / (52.2 + 41.9 * exp(-0.055 * reps))


def _mayhew_reps(factor: float) -> float:
    return -log(max(100 / factor - 52.2, 1) / 41.9) / 0.055


EPLEY = Curve(epley_factor, _epley_reps)
MAYHEW = Curve(_mayhew_factor, _mayhew_reps)  # it allows many more reps with a light weight


class Attempt(NamedTuple):
    asked: LoggedSet
    made: LoggedSet
    most_reps: int  # that the lifter could have done
    effort: float  # the 1RM that the asked set takes


@dataclass
class Lifter:
    random: Random
    gain: float = 0.05
    curve: Curve = EPLEY
    gives_rpe: bool = False
    bodyweight_kg: float = 75
    maxima: dict[str, float] = field(default_factory=dict)  # by slug, as a load in kilograms
    own_reps: dict[str, float] = field(default_factory=dict)  # in the hardest set, by slug
    ways: dict[str, LoggedEntry] = field(default_factory=dict)  # how each lift's weights are read

    def learn(self, log: Sequence[LoggedWorkout]) -> None:
        """Takes each lift's 1RM from the last sessions of a real log."""
        entries = [e for workout in log for e in workout.entries if e.lift and e.engaged]
        for slug in {entry.key for entry in entries}:
            latest = [entry for entry in entries if entry.key == slug][-LATEST_SESSIONS:]
            way = self.ways[slug] = replace(latest[-1], bodyweight_kg=self.bodyweight_kg)
            sessions = (
                [s for s in each.working_sets if s.reps and way.load_kg(s)] for each in latest
            )
            hardest = [max(sets, key=lambda s: self.effort(way, s)) for sets in sessions if sets]
            if hardest:
                spared = (replace(s, reps=s.reps + REPS_TO_SPARE) for s in hardest)
                self.maxima[slug] = max(self.effort(way, each) for each in spared)
                self.own_reps[slug] = median(each.reps for each in hardest)

    def effort(self, way: LoggedEntry, done: LoggedSet) -> float:
        return way.load_kg(done) * self.curve.factor(done.reps)

    def attempt(self, lift: Lift, sets: Sequence[LoggedSet], week: float) -> list[Attempt]:
        """Each set as asked, or for as many reps as there are. A hold is always made."""
        way = self.ways.setdefault(lift.slug, LoggedEntry("", lift, (), self.bodyweight_kg))
        start = self.maxima.setdefault(lift.slug, NEW_LIFT_FACTOR * way.load_kg(sets[0]))
        grown = start * (1 + self.gain * (1 - exp(-week / LEVELS_OFF_WEEKS)))
        today, attempts = grown * self.random.gauss(1, BY_THE_DAY), []
        for asked in sets:
            if not (asked.is_working and asked.reps and way.load_kg(asked) and today):
                attempts.append(Attempt(asked, asked, 0, 0))
                continue
            most = max(1, floor(self.curve.reps(today / way.load_kg(asked))))
            made = replace(asked, reps=min(asked.reps, most))
            if self.gives_rpe:
                felt = 10 - (most - made.reps) + self.random.gauss(0, RPE_NOISE)
                made = replace(made, rpe=min(10, max(6, round(2 * felt) / 2)))
            attempts.append(Attempt(asked, made, most, self.effort(way, asked)))
            today *= 1 - LOST_PER_SET
        return attempts
