import pytest

from training.common.epley import epley_factor, one_rep_max, reps_at


@pytest.mark.parametrize(("reps", "expected"), [(0, 90), (1, 90), (2, 96), (10, 120), (30, 180)])
def test_the_estimate_adds_a_thirtieth_for_each_rep_except_for_a_single(reps, expected):
    assert one_rep_max(90, reps) == pytest.approx(expected)


def test_the_factor_tells_one_rep_from_none():
    assert (epley_factor(0), 90 * epley_factor(1)) == pytest.approx((1, 93))


@pytest.mark.parametrize("reps", [2, 5, 12, 40])
def test_the_inverse_gives_back_the_reps(reps):
    assert reps_at(82.5, one_rep_max(82.5, reps)) == pytest.approx(reps)
