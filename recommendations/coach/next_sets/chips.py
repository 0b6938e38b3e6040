"""Ranks the weights and reps that the next set may have, by a small linear score.

Each candidate has a few signs, such as being the weight of the same set last time. What each sign
is worth is fitted by benchmarks/coach.py, which writes worths.toml.
"""

import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import mul
from pathlib import Path
from statistics import fmean

from recommendations.coach.loading.ladder import Ladder
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.values import Target

WORTHS = tomllib.loads(Path(__file__).with_name("worths.toml").read_text(encoding="utf-8"))
DECAY = 0.7  # of a session's vote, for each later session
MOST_SESSIONS = 8
OFFERS = 5
REPS_LOST_PER_TENTH = 0.6  # for each 10% of added weight; Epley's formula would say about 3.5

Signs = dict[float, dict[str, float]]  # by candidate


@dataclass(frozen=True)
class Chips:
    sessions: Sequence[PastSession]  # of any kind of day, oldest first
    last: PastSession | None  # of this kind of day
    planned: Sequence[Target]  # today's working sets, as they were before the first
    ladder: Ladder

    @cached_property
    def _voters(self) -> list[tuple[float, list[Target]]]:
        recent = reversed(self.sessions[-MOST_SESSIONS:])
        return [(DECAY**age * (1 - DECAY), self._here(each)) for age, each in enumerate(recent)]

    def _here(self, session: PastSession) -> list[Target]:
        """It may have been done in another gym, or in the other unit."""
        return [done._replace(weight=self.ladder.at_most(done.weight)) for done in session.sets]

    @cached_property
    def _keeps_weight(self) -> float:
        """How often this lifter stays on a weight from one set to the next."""
        kept = (a.weight == b.weight for _, sets in self._voters for a, b in pairwise(sets))
        return fmean([True, False, *kept])

    def weights(self, done: Sequence[Target]) -> list[float]:
        return _ranked(self.weight_signs(done), WORTHS["later" if done else "first"])

    def weight_signs(self, done: Sequence[Target]) -> Signs:
        signs: Signs = defaultdict(lambda: defaultdict(float))
        place, ladder = len(done), self.ladder
        planned = _at(self.planned, place).weight
        usual = ladder.at_most(_at(self.last.sets, place).weight) if self.last else planned
        anchor = done[-1].weight if done else usual
        signs[planned]["planned"] = 1
        signs[usual]["last_time"] = 1
        signs[ladder.above(planned)]["above_planned"] = 1
        signs[ladder.below(planned)]["below_planned"] = 1
        for name, weight in (("up", ladder.above(anchor)), ("down", ladder.below(anchor))):
            signs[weight][name] = 1
        signs[ladder.above(ladder.above(anchor))]["two_up"] = 1
        signs[ladder.below(ladder.below(anchor))]["two_down"] = 1
        for more, name in ((2, "double_step"), (4, "big_step")):
            signs[ladder.at_most(anchor + more * ladder.step)][name] = 1
        for _, sets in self._voters[:1]:
            signs[_at(sets, place).weight]["latest"] = 1
            signs[ladder.above(max(each.weight for each in sets))]["past_latest"] = 1
        for vote, sets in self._voters:
            signs[_at(sets, place).weight]["same_set"] += vote
            for weight in {each.weight for each in sets}:
                signs[weight]["used"] += vote
                signs[weight]["ever_used"] = 1
        if done:
            self._add_todays_signs(signs, done, usual)
        for weight, of_weight in signs.items():
            of_weight["round"] = not weight % (2 * ladder.step)
            of_weight["rounder"] = not weight % (4 * ladder.step)
            for name, centre in (("distance", anchor), ("from_planned", planned)):
                of_weight[name] = min(1, abs(weight - centre) / max(abs(centre), ladder.step))
        return signs

    def _add_todays_signs(self, signs: Signs, done: Sequence[Target], usual: float) -> None:
        previous, place = done[-1], len(done)
        then = _at(self.last.sets if self.last else self.planned, place - 1)
        same = signs[previous.weight]
        same["previous"], same["keeps_weight"] = 1, self._keeps_weight
        same["kept_today"] = place > 1 and done[-2].weight == previous.weight
        for earlier in done[:-1]:
            signs[self.ladder.at_most(earlier.weight)]["used_today"] = 1
        signs[usual]["on_track"] = previous.weight == then.weight
        signs[self.ladder.at_most(usual + previous.weight - then.weight)]["shifted"] = 1
        if place > 1 and (jump := previous.weight - done[-2].weight):
            signs[self.ladder.at_most(previous.weight + jump)]["same_jump"] = 1
        for vote, sets in self._voters:
            pairs = list(pairwise(sets))
            followers = [b.weight for a, b in pairs if a.weight == previous.weight]
            for weight in followers:
                signs[weight]["followed"] += vote / len(followers)
            if place <= len(pairs):
                jump = sets[place].weight - sets[place - 1].weight
                signs[self.ladder.at_most(previous.weight + jump)]["usual_jump"] += vote
        lost = max(-1.0, min(1.0, (then.work - previous.work) / max(then.work, 1) * 2))
        for weight, of_weight in signs.items():
            direction = (weight < previous.weight) - (weight > previous.weight)
            of_weight["lighter_after_fewer_reps"] = lost * direction

    def expected_work(self, done: Sequence[Target], weight: float) -> int:
        planned = _at(self.planned, len(done))
        if done and done[-1].weight == weight:
            is_on_plan = done[-1].work == _at(self.planned, len(done) - 1).work
            shape = self.planned if is_on_plan or not self.last else self.last.sets
            before, after = _at(shape, len(done) - 1), _at(shape, len(done))
            change = after.work - before.work if after.weight == before.weight else 0
            return max(1, done[-1].work + change)
        last_time = (_at(self.last.sets, len(done)), *self.last.sets) if self.last else ()
        for target in (planned, *self.planned, *last_time):
            if target.weight == weight:
                return target.work
        if not self.last:  # the planned weight was only a light guess
            return planned.work
        tenths = 10 * (weight - planned.weight) / max(abs(planned.weight), self.ladder.step)
        lost = max(-planned.work / 2, min(planned.work / 2, REPS_LOST_PER_TENTH * tenths))
        return max(1, round(planned.work - lost))

    def work(self, done: Sequence[Target], weight: float, expected: int) -> tuple[int, ...]:
        """The expected reps and the likeliest others, fewest first."""
        ranked = _ranked(self.work_signs(done, weight, expected), WORTHS["reps"])
        return tuple(sorted(map(int, list(dict.fromkeys([expected, *ranked]))[:OFFERS])))

    @cached_property
    def _votes_at_weight(self) -> dict[tuple[float, int], float]:
        """By weight and reps."""
        votes = defaultdict[tuple[float, int], float](float)
        for vote, sets in self._voters:
            for each in sets:
                votes[each.weight, each.work] += vote / len(sets)
        return votes

    def work_signs(self, done: Sequence[Target], weight: float, expected: int) -> Signs:
        at_weight = self._votes_at_weight
        used, today = {reps for _, reps in at_weight}, {each.work for each in done}
        before, previous = done[-1][:2] if done else (weight, expected)
        same_set = defaultdict[int, float](float)
        for vote, sets in self._voters:
            same_set[_at(sets, len(done)).work] += vote
        followed = defaultdict[int, float](float)  # by the change from the set before
        for vote, sets in self._voters if done else ():
            change = _at(sets, len(done)).work - _at(sets, len(done) - 1).work
            followed[previous + change] += vote
        last_time = _at(self.last.sets, len(done)).work if self.last else expected
        near = range(max(1, min(expected, previous) - 4), max(expected, previous) + 5)
        return {
            reps: {
                "same_set": same_set[reps],
                "usual_change": followed[reps],
                "from_last_time": min(1, abs(reps - last_time) / (last_time + 4)),
                "today": reps in today,
                "common": reps in (5, 8, 10, 12, 15, 20),
                "heavier_and_fewer": (weight - before) * (previous - reps) > 0,
                "at_this_weight": at_weight.get((weight, reps), 0),
                "ever_used": reps in used,
                "previous": reps == previous and bool(done),
                "fewer": min(1, (expected - reps) / (expected + 4)) if reps < expected else 0,
                "more": min(1, (reps - expected) / (expected + 4)) if reps > expected else 0,
                "from_previous": min(1, abs(reps - previous) / (previous + 4)),
                "round": reps % 2 == 0 or reps % 5 == 0,
            }
            for reps in sorted({*near, *used, previous} - {0})
        }


def _at(sets: Sequence[Target], place: int) -> Target:
    return sets[min(place, len(sets) - 1)]


def _ranked(signs: Signs, worths: Mapping[str, float]) -> list[float]:
    def score(candidate: float) -> float:
        found = signs[candidate]
        return float(sum(map(mul, map(worths.__getitem__, found), found.values())))

    return sorted(signs, key=score, reverse=True)
