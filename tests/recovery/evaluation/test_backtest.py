import json
from datetime import timedelta
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command

from recovery.algorithm import calculate_recovery
from recovery.evaluation.backtest import Replay, backtest
from recovery.personal import NEUTRAL, Feeling, Profile
from recovery.read_profile import MODELS
from tests.support.factories import log_workout
from tests.support.values import NOW, entry, shipped, workout
from training.library.muscles import MUSCLES

BENCH = shipped("Barbell Bench Press")
SHARES = ["hard_still_green", "hard_limiting", "retrain_green", "retrain_red"]


def command(*arguments):
    call_command(*arguments, "--user", "ada", stdout=(output := StringIO()))
    return output.getvalue()


def benching(sets, times, hours_apart):
    return [workout(entry(BENCH, *sets), hours_ago=n * hours_apart) for n in range(times)]


@pytest.mark.parametrize(
    ("model", "sets", "hours_apart", "expected"),
    [
        ("volume", [(20, 8)] * 6, 170, [1, 0, 1, 0]),
        ("effort", [(20, 8)] * 7, 170, [0, 1, 1, 0]),
        ("volume", [(200, 10)] * 6, 12, [0, 1, 0, 1]),
    ],
)
def test_the_four_shares(model, sets, hours_apart, expected):
    result = backtest(benching(sets, 11, hours_apart), Profile(MODELS[model]))
    assert result.shares == dict(zip(SHARES, expected, strict=True))


def test_light_sets_make_no_case_and_a_first_workout_is_not_a_retraining():
    result = backtest(benching([(100, 5)] * 5 + [(80, 5)] * 5, 10, 72), NEUTRAL)
    assert result.cases == {"hard_cases": 0, "retrain_cases": 9}
    assert result.shares == dict.fromkeys(SHARES)


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_a_replay_has_the_figures_of_recovery_with_feelings_and_personal_factors(model):
    random = Random(1)
    lifts = [BENCH, shipped("Barbell Row"), shipped("Dip")]
    log = [
        workout(
            entry(random.choice(lifts), *[(random.randint(40, 100), 8)] * random.randint(1, 9)),
            hours_ago=12 * random.randrange(300),
        )
        for _ in range(80)
    ]
    feelings = tuple(
        Feeling("chest", random.choice(["fresh", "tired", "sore"]), NOW - timedelta(days=days))
        for days in range(0, 150, 9)
    )
    profile = Profile(model, {"sleep": "short"}, {"lats": "faster"}, feelings)
    replay = Replay(log, profile)
    for at in (each.started_at for each in log):
        assert replay.percents(at, MUSCLES) == calculate_recovery(log, at, profile).percents


def test_the_command_agrees_with_recovery_at_each_moment(athlete):
    random = Random(2)
    starts = [NOW - timedelta(days=9 * (n // 2), hours=30 * (n % 2)) for n in range(24)][::-1]
    for start in starts:
        sets = [(random.randint(60, 140), 8)] * random.randint(6, 10)
        log_workout(athlete, {"barbell-bench-press": sets}, started_at=start)

    def chest(model, at):
        output = command("recovery", "--model", model, "--at", at.isoformat(), "--json")
        return json.loads(output)["muscles"]["chest"]["recovery_pct"]

    report = json.loads(command("backtest", "--json"))
    for model in MODELS:
        after = [chest(model, start) for start in starts]
        before = [chest(model, start - timedelta(seconds=1)) for start in starts[1:]]
        assert report[model] == {
            "hard_still_green": sum(percent >= 80 for percent in after) / 24,
            "hard_limiting": sum(percent < 34 for percent in after) / 24,
            "retrain_green": sum(percent >= 80 for percent in before) / 23,
            "retrain_red": sum(percent < 40 for percent in before) / 23,
            "hard_cases": 24,
            "retrain_cases": 23,
        }
    assert f"{report['effort']['retrain_green']:.1%}" in command("backtest")


def test_an_empty_log_has_no_shares(athlete):
    empty = dict.fromkeys(SHARES) | {"hard_cases": 0, "retrain_cases": 0}
    assert json.loads(command("backtest", "--json")) == {"volume": empty, "effort": empty}
    assert "too few cases" in command("backtest")
