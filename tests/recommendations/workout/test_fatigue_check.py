import pytest

from recommendations.obstacles import overworked
from recommendations.opportunity import assess
from recommendations.workout.coached import coach_workout
from recovery.algorithm import HOUR
from tests.support.situations import routine, session, situation
from tests.support.values import NOW, fatigued, shipped


def test_a_tired_lower_back_warns_on_a_row_with_its_cause_and_end():
    today = situation(session("Deadlift", days_ago=1, sets=[(140, 10)] * 10))
    result = coach_workout(today, routine("Barbell Row", "Dumbbell Curl"))
    assert [str(each.caution or "") for each in result.slots] == [
        "Spinal erectors are 26% recovered, after yesterday's Deadlift",
        "",
    ]
    assert result.check.clear_at > NOW


def test_a_routine_is_not_warned_for_tiring_its_own_primaries():
    today = situation(session("Back Squat", days_ago=10, sets=[(100, 10)] * 10))
    result = coach_workout(today, routine("Back Squat", "Leg Extension", sets=10))
    assert [str(each.caution or "") for each in result.slots] == ["", ""]
    assert result.check.clear_at is None


def test_earlier_exercises_count_toward_helpers():
    today = situation(session("Back Squat", days_ago=10, sets=[(300, 8)] * 10))
    row = coach_workout(today, routine("Back Squat", "Barbell Row", sets=10)).slots[1]
    assert str(row.caution).endswith("after Back Squat earlier in this workout")


@pytest.mark.parametrize("muscle", ["glutes", "forearms", "traps"])
def test_a_helper_that_barely_works_or_only_holds_earns_no_warning(muscle):
    assert not overworked(assess(shipped("Barbell Row"), fatigued(**{muscle: 80})))


def test_a_holding_muscle_warns_where_it_is_the_target():
    assert overworked(assess(shipped("Dumbbell Shrug"), fatigued(traps=80))) == "traps"


def test_missing_equipment_is_the_reason():
    (squat,) = coach_workout(situation(gym="bodyweight"), routine("Back Squat")).slots
    assert str(squat.caution) == "This gym lacks the equipment for Back Squat"


def test_clear_means_that_nothing_is_still_not_recommended():
    today, outline = situation(sore=["quads"]), routine("Leg Extension")
    later = today.after((coach_workout(today, outline).check.clear_at - today.recovery.at) / HOUR)
    assert coach_workout(later, outline).slots[0].item.status != "not-recommended"
