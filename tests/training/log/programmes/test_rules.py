"""The worked sequences, and half a year of every shipped programme."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest

from recommendations.programme.proposals import starting_weights
from recommendations.programme.session import next_session
from recommendations.workout.coached import coach_alone
from tests.support.situations import situation
from tests.support.values import NOW
from training.common.units import to_kg
from training.equipment.weights import GymWeights
from training.library.shipped import shipped_lifts
from training.log.programmes.replay import JUMP, START, Event, Session, after, replay
from training.log.programmes.rules import Attempt
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.text_file import read_definition
from training.log.values import LoggedSet

SQUAT, BENCH = "back-squat", "barbell-bench-press"


class Run:
    def __init__(self, slug, unit="kg", **weights):
        self.today = situation(gym="full-gym")
        self.today = replace(self.today, gym=GymWeights(unit=unit))
        given = {key.replace("_", "-"): weight for key, weight in weights.items()}
        definition = read_definition(SHIPPED[slug])
        units = dict.fromkeys(definition.tracks, unit)
        weights = starting_weights(self.today, definition, units, given)
        self.start = Event(NOW, START, {"text": SHIPPED[slug], "units": units, "weights": weights})
        self.state, self.unit, self.sessions = replay([self.start], []), unit, []

    def asked(self):
        slots = next_session(self.today, self.state, 1).outline.slots
        return list(zip(slots, coach_alone(self.today, slots), strict=True))

    def do(self, reps_of=lambda slot, target: target.work):
        attempts = tuple(
            Attempt(
                slot.lift.slug,
                tuple(self._set(t, reps_of(slot, t)) for t in advice.sets),
                slot.lines,
            )
            for slot, advice in self.asked()
        )
        at = NOW + timedelta(len(self.sessions))
        self.sessions.append(Session(at, self.state.position, attempts, sets=9))
        self.state = after(self.state, self.sessions[-1])

    def _set(self, target, work):
        return LoggedSet(to_kg(target.weight, self.unit), work, work, unit=self.unit)

    def follow(self, slug, outcomes, place=None):
        """For each session that has the exercise, its rows. An outcome is the last reps, or "y"."""
        seen = []
        for outcome in outcomes:
            while not (rows := self._rows(slug, place)):
                self.do()
            seen.append(rows)
            marked = next((t for t in rows if t.is_amrap), rows[-1])
            reps = {"y": marked.work, "n": marked.work - 1}.get(outcome, outcome)
            self.do(lambda s, t, m=marked, r=reps: r if s.lift.slug == slug and t is m else t.work)
        return seen

    def _rows(self, slug, place):
        found = (
            a.sets
            for i, (s, a) in enumerate(self.asked())
            if s.lift.slug == slug and place in (None, i)
        )
        return next(found, None)


def schemes(seen):
    return [
        f"{len(rows)}x{rows[-1].work}{'+' * rows[-1].is_amrap} {rows[-1].weight:g}" for rows in seen
    ]


def test_531_squat():
    seen = Run("531-bbb", back_squat=100).follow(SQUAT, "yyyy" + "yyny" + "yyyy")
    assert ["/".join(f"{t.weight:g}" for t in rows[:4]) for rows in seen] == [
        *("65/75/85/50", "70/80/90/50", "75/85/95/50", "40/50/60"),
        *("67.5/77.5/87.5/52.5", "72.5/82.5/92.5/52.5", "77.5/87.5/97.5/52.5", "40/52.5/62.5"),
        *("60/70/80/45", "65/75/85/45", "70/80/87.5/45", "37.5/45/55"),
    ]
    assert [(t.work, t.is_amrap) for t in seen[2]] == [(5, False), (3, False), (1, True)] + [
        (10, False)
    ] * 5


def test_first_set_last_repeats_the_first_weight():
    seen = Run("531-fsl", back_squat=100).follow(SQUAT, "yyy")
    assert schemes(seen) == ["8x5 65", "8x5 70", "8x5 75"]


def test_gzclp_t1():
    assert schemes(Run("gzclp", squat_t1=100).follow(SQUAT, "ynynynyy", place=0)) == [
        *("5x3+ 100", "5x3+ 105", "6x2+ 105", "6x2+ 110"),
        *("10x1+ 110", "10x1+ 115", "5x3+ 102.5", "5x3+ 107.5"),
    ]


def test_gzclp_t2():
    assert schemes(Run("gzclp", bench_t2=40).follow(BENCH, "ynynynyy", place=1)) == [
        *("3x10 40", "3x10 42.5", "3x8 42.5", "3x8 45"),
        *("3x6 45", "3x6 47.5", "3x10 50", "3x10 52.5"),
    ]


def test_gzclp_t3():
    seen = Run("gzclp", lat_pulldown=30).follow("lat-pulldown", [20, 25, 24, 15])
    assert [rows[0].weight for rows in seen] == [30, 30, 32.5, 32.5]


@pytest.mark.parametrize(
    ("unit", "weights"),
    [
        ("kg", [60, 62.5, 62.5, 65, 65, 65, 57.5, 60]),
        ("lb", [135, 140, 140, 145, 145, 145, 130, 135]),
    ],
)
def test_5x5_squat(unit, weights):
    seen = Run("5x5", unit, back_squat=weights[0]).follow(SQUAT, "ynynnnyy")
    assert [rows[0].weight for rows in seen] == weights


@pytest.mark.parametrize(
    ("slug", "outcomes", "reference"),
    [
        ("greyskull", [9, 10], 107.5),
        ("greyskull", "n", 90),
        ("nsuns", [1, 3, 5, 6], 115),
        ("madcow", "yyy", 102.5),
        ("madcow", "nyy" + "yyn", 90),
        ("texas-method", "nny", 102.5),
        ("reddit-ppl", "nnn", 90),
    ],
)
def test_the_other_rules(slug, outcomes, reference):
    run = Run(slug, back_squat=100)
    run.follow(SQUAT, outcomes)
    assert run.state.standings[SQUAT].reference == reference


def test_a_range_gains_a_rep_each_time_and_then_climbs_its_ladder():
    run = Run("bodyweight")
    assert schemes(run.follow("air-squat", "yyyy")) == ["3x5 0", "3x6 0", "3x7 0", "3x8 0"]
    assert "split-squat" in {slot.lift.slug for slot, _ in run.asked()}


def test_three_sessions_without_a_better_total_go_back_two_steps():
    run = Run("dumbbell-ppl", goblet_squat=20)
    for _ in range(4 * 3):
        run.do(lambda slot, target: 8)
    assert run.state.standings["goblet-squat"].reference == 15


def test_skipping_the_easy_week_still_ends_the_cycle():
    run = Run("531-bbb", back_squat=100)
    run.follow(SQUAT, "yyy")
    state = replay([run.start, Event(NOW + timedelta(99), JUMP, {"day": 0})], run.sessions)
    assert (state.position, state.standings[SQUAT].reference) == (0, 105)


@pytest.mark.parametrize("unit", ["kg", "lb"])
@pytest.mark.parametrize("slug", SHIPPED)
@pytest.mark.sweep
def test_half_a_year_asks_only_for_weights_that_can_be_loaded(slug, unit):
    run, luck = Run(slug, unit), random.Random(slug)
    assert run.state.definition.exercises <= {lift.slug for lift in shipped_lifts()}
    for _ in range(26 * run.state.definition.days_a_week):
        for _, advice in run.asked():
            ladder = advice.scale.ladder
            assert all(t.work > 0 and ladder.at_most(t.weight) == t.weight for t in advice.sets)
            assert not ladder.bar or all(
                (t.weight - ladder.bar) % ladder.step == 0 for t in advice.sets
            )
        run.do(lambda slot, target: target.work + luck.choice([-1, *[0] * 9, 3, 10]))
    assert run.state.standings != replay([run.start], []).standings
    assert replay([run.start], run.sessions) == run.state
