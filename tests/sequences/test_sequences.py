"""Random sequences of a lifter's actions. SEQUENCE_SEEDS="1 2 3" makes the long run try others."""

import os

import pytest

from tests.sequences.actions.imports import import_undo_and_import_again
from tests.sequences.histories import bench_twice_as_routine, odd_rows
from tests.sequences.lifter import ACTIONS
from tests.sequences.machine import run_actions, run_sequences

pytestmark = pytest.mark.django_db

COMPARISONS = {
    "plan compared",
    "Today compared with the logger",
    "routine compared with the logger",
    "a routine in the API",
}


def test_a_short_run():
    seen = run_sequences(seed=0, runs=3, steps=5)
    assert COMPARISONS | {"a lift twice in a routine", "every row kept"} <= seen.keys()


@pytest.mark.sweep
@pytest.mark.parametrize("seed", os.environ.get("SEQUENCE_SEEDS", "1").split())
def test_a_long_run(seed):
    assert run_sequences(int(seed), runs=5, steps=12).keys() >= COMPARISONS


@pytest.mark.sweep
def test_every_action_is_taken_and_leads_somewhere():
    seen = run_actions(odd_rows, ACTIONS)
    states = {"set logged", "set lines saved", "exercises merged", "name answered"}
    states |= {"programme compared", "a barbell's plates checked"}
    states |= {"easy week taken or ended", "stall remedied"}
    assert COMPARISONS | states | {"open workout compared", "a row left out"} <= seen.keys()


@pytest.mark.sweep
def test_an_undone_import_leaves_what_an_earlier_one_brought():
    seen = run_actions(odd_rows, [import_undo_and_import_again] * 2)
    assert seen["import_undo_and_import_again"] == 2


def test_a_failure_tells_the_steps(monkeypatch):
    def has_no_routine(screens):
        assert not screens.routine_id

    monkeypatch.setattr("tests.sequences.machine.RULES", [has_no_routine])
    with pytest.raises(AssertionError, match=r"(?s)bench_twice_as_routine\n.*“Save as routine”"):
        run_actions(bench_twice_as_routine, [])
