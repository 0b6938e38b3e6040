from datetime import timedelta

import pytest

from recovery.activities import SPORTS, Activity
from recovery.algorithm import calculate_recovery
from recovery.personal import Feeling, Profile
from tests.support.values import NOW
from training.library.muscles import MUSCLES


def quads_after(hours, minutes=110, effort="hard", feelings=()):
    profile = Profile(
        activities=(Activity("run", minutes, effort, NOW, NOW.date()),), feelings=feelings
    )
    return calculate_recovery((), NOW + timedelta(hours=hours), profile).muscles["quads"]


def test_sports_name_known_muscles():
    assert {muscle for sport in SPORTS.values() for muscle in sport.shares} <= MUSCLES.keys()


def test_a_race_takes_days_to_fade_and_a_jog_hardly_shows():
    assert [quads_after(h).status for h in (-1, 0, 48, 96)] == ["green", "red", "yellow", "green"]
    assert quads_after(0).after(48).recovery_pct == quads_after(48).recovery_pct
    assert quads_after(0, 30, "easy").status == "green"


@pytest.mark.parametrize(("level", "percent"), [("fresh", 90), ("sore", 11)])
def test_a_later_report_of_feeling_is_held_against_it(level, percent):
    assert quads_after(0, feelings=(Feeling("quads", level, NOW),)).recovery_pct == percent
