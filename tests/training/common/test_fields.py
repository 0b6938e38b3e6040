from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError

from training.common.fields import NumberField, SecondsField


@pytest.mark.parametrize("typed", ["82.5", "82,5", " 82,50 "])
def test_a_decimal_comma_is_a_decimal_point(typed):
    assert NumberField().clean(typed) == Decimal("82.5")


def test_a_comma_before_three_digits_is_a_question():
    with pytest.raises(ValidationError, match=r"Write 1000 or 1\.000"):
        NumberField().clean("1,000")


@pytest.mark.parametrize("typed", ["heavy", "NaN", "inf", "1,2,3"])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(ValidationError):
        NumberField().clean(typed)


@pytest.mark.parametrize(("typed", "seconds"), [("90", 90), ("1:30", 90), ("1:02:03", 3723)])
def test_a_time_is_seconds_or_a_clock_reading(typed, seconds):
    assert SecondsField().clean(typed) == seconds
