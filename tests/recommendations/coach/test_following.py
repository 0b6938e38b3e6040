"""Simulated lifters follow the advice for 40 sessions."""

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.coach import is_reckless
from recommendations.coach.reasons import Step
from tests.support.lifters import Lifter
from tests.support.values import quick
from training.equipment.weights import GymWeights

SESSIONS = 40
IN_TWELVE_WEEKS = 27  # sessions, three days apart

few = settings(quick, max_examples=8)
barbell = st.integers(16, 50).map(lambda steps: steps * 2.5)


def followed(lifter, *tasks):
    """Every session's advice, each checked for a reckless set."""
    advices = []
    for number in range(SESSIONS):
        advice, earlier = lifter.follow(**tasks[number % len(tasks)] if tasks else {})
        asked = [(target.weight, target.work) for target in advice.working]
        assert not is_reckless(asked, earlier[-IN_TWELVE_WEEKS:]), (number, asked)
        advices.append(advice)
    return advices


def straight(weight, reps):
    return f"{weight}x{reps} " * 3


@few
@given(barbell, st.sampled_from([5, 6, 8, 10, 12, 14]), st.booleans())
def test_a_novice_gets_stronger_in_one_range(weight, reps, rates_effort):
    lifter = Lifter("Back Squat", weight * (1.15 + reps / 30), 0.012, rates_effort=rates_effort)
    advices = followed(lifter.did(straight(weight, reps)))
    assert advices[-1].top.weight >= weight + 15
    assert len({advice.reps for advice in advices}) == 1
    assert all(advice.top.weight % 2.5 == 0 for advice in advices)


@few
@given(barbell, st.sampled_from([5, 8]), st.booleans())
def test_a_stalled_lifter_backs_off_and_comes_back(weight, reps, rates_effort):
    lifter = Lifter("Back Squat", weight * (1.05 + reps / 30), rates_effort=rates_effort)
    advices = followed(lifter.did(straight(weight, reps)))
    steps = {advice.reason.step for advice in advices}
    assert steps & {Step.STALLED, Step.BACK_TO_RANGE}
    assert max(advice.top.weight for advice in advices[20:]) >= 0.9 * weight
    assert all(0.8 * weight <= advice.top.weight <= 1.1 * weight for advice in advices)
    assert len({advice.reps for advice in advices}) == 1


@few
@given(st.integers(4, 12), st.sampled_from([0, 0.004, 0.01]))
def test_lateral_raises_stay_lateral_raises(weight, gain):
    lifter = Lifter("Dumbbell Lateral Raise", weight * 1.6, gain).did(straight(weight, 15))
    assert min(advice.top.work for advice in followed(lifter)) >= 7


@few
@given(barbell)
def test_heavy_and_light_days_each_keep_their_own_line(light):
    heavy = light * 1.4 // 2.5 * 2.5
    lifter = Lifter("Back Squat", heavy * 1.25, 0.004)
    lifter.did(straight(heavy, 3), title="Heavy").did(straight(light, 10), title="Light")
    advices = followed(lifter, {"title": "Heavy"}, {"title": "Light"})
    assert all(advice.top.work <= 5 for advice in advices[::2])
    assert all(8 <= advice.top.work <= 12 for advice in advices[1::2])
    assert advices[-2].top.weight > heavy
    assert advices[-1].top.weight > light


def test_the_three_weeks_of_531_keep_their_turns_and_their_ramps():
    lifter = Lifter("Barbell Bench Press", 125, 0.003)
    lifter.did("65x5 75x5 85x8", "70x3 80x3 90x6", "75x5 85x3 95x4")
    lifter.did("67.5x5 77.5x5 87.5x8", "72.5x3 82.5x3 92.5x5", "77.5x5 87.5x3 97.5x3")
    advices = followed(lifter)
    for number, advice in enumerate(advices):
        first, second, top = advice.working
        assert (first.work, second.work) == [(5, 5), (3, 3), (5, 3)][number % 3]
        assert first.weight < second.weight < top.weight
    assert advices[-1].top.weight > 87.5


def test_at_a_dumbbell_ceiling_the_reps_go_up():
    lifter = Lifter("Dumbbell Bench Press", 38, 0.005, heaviest=24).did(straight(22, 10))
    advices = followed(lifter)
    assert sum(advice.top.weight > 24 for advice in advices) <= 2
    assert advices[-1].top.work > 15


def test_a_ceiling_that_was_said_is_never_passed():
    lifter = Lifter("Dumbbell Bench Press", 38, 0.005, gym=GymWeights(heaviest_dumbbell=24))
    advices = followed(lifter.did(straight(22, 10)))
    assert max(advice.top.weight for advice in advices) == 24
    assert advices[-1].top.work > 15


sets = st.lists(
    st.tuples(st.integers(0, 60), st.integers(1, 30), st.sampled_from(["", "", "w", "@7", "@10"])),
    min_size=1,
    max_size=5,
).map(lambda found: " ".join(f"{2.5 * steps}x{reps}{more}" for steps, reps, more in found))


@settings(quick, max_examples=200)
@given(
    st.sampled_from(["Back Squat", "Dumbbell Curl", "Lat Pulldown", "Pull-Up", "Assisted Pull-Up"]),
    st.lists(sets, max_size=7),
    st.one_of(st.just(""), sets),
    st.sampled_from([None, (5, 5), (8, 12)]),
)
def test_any_history_gets_rows_and_choices(name, sessions, done, reps):
    advice = Lifter(name).did(*sessions).advice(done=done, reps=reps, sets=6)
    assert len(advice.working) + len(advice.done) == 6
    for place in range(len(advice.sets) + 1):
        choices = advice.choices(place)
        assert 1 <= len(choices) <= 6
        assert all(each.expected in each.work and len(each.work) <= 5 for each in choices)
        assert all(min(each.work) > 0 for each in choices)
    for place, target in enumerate(advice.sets):
        first = advice.choices(place)[0]
        assert (first.weight, first.expected) == (target.weight, target.work)


GYMS = [GymWeights(), GymWeights(plates=(20, 10, 5)), GymWeights(heaviest_dumbbell=22.5)]
GYMS += [GymWeights(unit="lb", is_unit_said=True)]
STEPS_UP = {Step.MORE_WEIGHT, Step.FELT_EASY, Step.WELL_WITHIN}
STEPS_DOWN = {Step.STALLED, Step.BACK_TO_RANGE}


@settings(quick, max_examples=300)
@given(
    st.sampled_from(["Back Squat", "Dumbbell Curl", "Lat Pulldown", "Assisted Pull-Up"]),
    st.lists(sets, min_size=1, max_size=5),
    st.sampled_from(GYMS),
)
def test_a_reason_agrees_with_its_figures_and_they_can_be_loaded(name, sessions, gym):
    lifter = Lifter(name, gym=gym).did(*sessions)
    advice = lifter.advice()
    assert all(each.weight in advice.scale.ladder.rungs for each in advice.sets)
    if last := advice.last:
        weights = [each.weight for each in advice.working]
        assert advice.reason.step not in STEPS_UP or max(weights) > last.top
        assert advice.reason.step not in STEPS_DOWN or min(weights) < last.top, sessions
    stored = lifter.advice(reps=advice.reps)
    assert (stored.sets, stored.reason) == (advice.sets, advice.reason)


@few
@given(barbell, st.sampled_from([5, 8, 12]))
def test_reps_do_not_sink_even_if_no_range_is_stored(weight, reps):
    lifter = Lifter("Back Squat", weight * (1.06 + reps / 30), is_prescribed=False)
    advices = followed(lifter.did(straight(weight, reps)))
    assert min(advice.top.work for advice in advices) >= 2 / 3 * reps
