"""A lifter who does one thing after another, through the real routes, while the clock moves.

To add to it, write a function marked `@action` in actions/, or `@after_each_step` in rules/.
"""

from collections import Counter, deque
from contextlib import ExitStack
from datetime import UTC, datetime
from random import Random

import hypothesis
import time_machine
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.sequences import actions, rules  # noqa: F401
from tests.sequences.histories import HISTORIES
from tests.sequences.lifter import ACTIONS, RULES, Lifter
from tests.sequences.screens import Screens

BEGINNING = datetime(2026, 3, 9, 17, tzinfo=UTC)


class Sequence(RuleBasedStateMachine):
    """Hypothesis chooses the actions, and the seed of the dice that choose within each."""

    def __init__(self, seed, seen):
        super().__init__()
        self.seed, self.seen = seed, seen
        self.lifter, self.exits = None, ExitStack()
        self.latest = deque(maxlen=4)  # actions; Hypothesis would often repeat one for a whole run

    @initialize(history=st.sampled_from(HISTORIES), dice=st.integers(0, 10**6))
    def begin(self, history, dice):
        self.exits.enter_context(transaction.atomic())
        self.exits.callback(transaction.set_rollback, True)
        clock = self.exits.enter_context(time_machine.travel(BEGINNING, tick=False))
        self.lifter = Lifter(clock, Random(f"{self.seed} {dice}"), self.seen)
        self.take_step(history)

    def take_step(self, action):
        lifter = self.lifter
        self.latest.append(action)
        lifter.wait(minutes=2)
        lifter.steps.append(f"{timezone.now():%a %d %b %H:%M} {action.__name__}")
        try:
            action(lifter)
            lifter.saw(action.__name__)
            lifter.wait(seconds=1)
            screens = Screens(lifter)
            for check in RULES:
                check(screens)
        except Exception as error:
            error.add_note("\n".join([f"The steps, with seed {self.seed}:", *lifter.steps]))
            raise

    def teardown(self):
        self.exits.close()


def _rule_for(action):
    def step(self):
        self.take_step(action)

    step.__name__ = action.__name__
    return precondition(lambda self: action not in self.latest)(rule()(step))


for each in ACTIONS:
    setattr(Sequence, each.__name__, _rule_for(each))


def run_sequences(seed, runs, steps):
    """Returns how often each action was taken, and each state was met."""
    seen = Counter()

    @hypothesis.seed(seed)
    def machine():
        return Sequence(seed, seen)

    chosen = settings(
        max_examples=runs,
        stateful_step_count=steps,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # shrinking would take many minutes
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(machine, settings=chosen)
    return seen


def run_actions(history, chosen, seed=0):
    """Takes these actions in this order. Returns the same as `run_sequences`."""
    sequence = Sequence(seed, Counter())
    with sequence.exits:
        sequence.begin(history, dice=0)
        for action in chosen:
            sequence.take_step(action)
    return sequence.seen
