from recommendations.swaps import alternatives, swaps_for
from tests.support.situations import session, situation
from tests.support.values import fatigued, shipped

ROW, SQUAT = shipped("Barbell Row"), shipped("Back Squat")


def lifts_of(swaps):
    return [swap.item.lift for swap in swaps]


def test_a_tired_lower_back_offers_a_chest_supported_row():
    swaps = swaps_for(situation(), ROW, fatigued(lower_back=74))
    assert any("chest-supported" in lift.slug for lift in lifts_of(swaps))
    assert {swap.reason for swap in swaps} == {"The same movement, and spares your spinal erectors"}


def test_swaps_fit_the_gym():
    swaps = swaps_for(situation(gym="bodyweight"), SQUAT, fatigued())
    assert [lift.equipment for lift in lifts_of(swaps)] == [frozenset()] * 3


def test_a_somewhat_tired_second_primary_leaves_the_movement_on_offer():
    swaps = swaps_for(situation(), SQUAT, fatigued(glutes=55))
    assert {lift.family for lift in lifts_of(swaps)} == {"squat"}


def test_own_lifts_lead_their_family():
    today = situation(session("Front Squat", days_ago=9))
    assert lifts_of(swaps_for(today, SQUAT, fatigued()))[0].name == "Front Squat"


def test_hidden_and_taken_lifts_are_not_offered():
    first, second, _ = lifts_of(swaps_for(situation(), ROW, fatigued()))
    swaps = swaps_for(situation(hidden=frozenset({first.slug})), ROW, fatigued(), [second])
    assert {first, second}.isdisjoint(lifts_of(swaps))


def test_a_skilled_lift_is_offered_only_to_someone_who_does_it():
    pistol = shipped("Pistol Squat")
    assert pistol not in alternatives(situation(), SQUAT)
    assert pistol in alternatives(situation(session(pistol.name, days_ago=9)), SQUAT)


def test_an_exercise_whose_own_muscle_is_out_is_swapped_for_other_muscles():
    today = situation(sore=["front-delts"])
    swaps = swaps_for(today, shipped("Dumbbell Front Raise"), today.recovery.percents)
    muscles = {swap.item.lift.main_muscle for swap in swaps}
    assert len(muscles) == len(swaps) > 1
    assert "front-delts" not in muscles
