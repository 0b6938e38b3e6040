"""Checks one value of a record against the column that is to hold it."""

from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Field

from training.common.fields import check_storable

# By the column's type. Django alone would take 5 for a name, and "5" or 5.5 for a count.
JSON_TYPES: dict[str, tuple[type, ...]] = {
    "BooleanField": (bool,),
    "FloatField": (int, float),
    "PositiveIntegerField": (int,),
    "PositiveSmallIntegerField": (int,),
    "JSONField": (list, dict),
}
# PostgreSQL's limits. SQLite has none, and an account must be able to move on from there.
LARGEST = {"PositiveIntegerField": 2**31 - 1, "PositiveSmallIntegerField": 2**15 - 1}
YEARS = range(1900, 2200)  # far enough from the calendar's ends to add weeks and change zones
LONGEST_REMEMBERED = 100  # characters


def clean_value(field: "Field[Any, Any]", value: object) -> Any:
    if value is None:
        if not field.null:
            raise ValidationError("It is missing.")
        return None
    if type(value) not in JSON_TYPES.get(field.get_internal_type(), (str,)):
        raise ValidationError("It has the wrong type.")
    # Most figures of a log recur, and checking each anew would take most of the time.
    is_short = isinstance(value, str) and len(value) <= LONGEST_REMEMBERED
    return (_remembered if is_short or isinstance(value, int) else _cleaned)(field, value)


def _cleaned(field: "Field[Any, Any]", value: Any) -> Any:
    check_storable(value)
    if isinstance(value, list | dict):
        return value
    if isinstance(value, int) and abs(value) > LARGEST.get(field.get_internal_type(), 2**53):
        raise ValidationError("It is too large.")
    try:
        cleaned = field.to_python(value)
        if field.choices or cleaned != "":
            field.validate(cleaned, None)
        field.run_validators(cleaned)
    except (ValueError, ArithmeticError):
        raise ValidationError("It cannot be read.") from None
    if isinstance(cleaned, date) and cleaned.year not in YEARS:
        raise ValidationError(f"Its year must be from {YEARS[0]} to {YEARS[-1]}.")
    if isinstance(cleaned, datetime):
        if cleaned.tzinfo is None:
            raise ValidationError("It needs an offset from UTC.")
        return cleaned.astimezone(UTC)
    return cleaned


_remembered = lru_cache(maxsize=4096)(_cleaned)
