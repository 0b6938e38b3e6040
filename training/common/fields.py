"""Form fields for numbers and dates as people type them, and for JSON."""

import math
import re
from datetime import date
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from training.common.formatting import plain

DEEPEST = 8  # lists and objects of JSON, one inside the other
# Browsers check rows with these too, so they keep to what JavaScript reads in the same way.
TWO_WAYS = r"[1-9]\d{0,2},\d{3}"  # 1,250 has a decimal comma or a thousands separator
CLOCK = r"\d{1,4}(:[0-5]\d){1,2}"


class NumberField(forms.DecimalField):
    """Takes 82,5 as well as 82.5, on the phone's number pad."""

    # A browser's own number input drops a comma that its language does not expect.
    widget = forms.TextInput(attrs={"inputmode": "decimal", "autocomplete": "off"})

    def to_python(self, value: Any) -> Any:
        text = "" if value is None else str(value).strip()
        if re.fullmatch(TWO_WAYS, text):
            whole, decimal = text.replace(",", ""), text.replace(",", ".")
            raise ValidationError(f"{text} can be read two ways. Write {whole} or {decimal}.")
        return super().to_python(text.replace(",", "."))

    def prepare_value(self, value: Any) -> Any:
        return plain(value) if isinstance(value, Decimal | float) else value


class CountField(forms.IntegerField):
    widget = forms.TextInput(attrs={"inputmode": "numeric", "autocomplete": "off"})


class SecondsField(forms.IntegerField):
    """Takes 90, 1:30 or 0:01:30."""

    widget = forms.TextInput(attrs={"autocomplete": "off"})
    default_error_messages = {"invalid": "Enter seconds (90) or minutes and seconds (1:30)."}

    def to_python(self, value: Any) -> Any:
        text = "" if value is None else str(value).strip()
        if re.fullmatch(CLOCK, text):
            return sum(int(part) * 60**place for place, part in enumerate(text.split(":")[::-1]))
        return super().to_python(text)


class PastDateField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: date) -> None:
        super().validate(value)
        if not date(1970, 1, 2) <= value <= timezone.localdate() and value != self.initial:
            raise ValidationError("Choose a day from 1970 up to today.")


class StorableJSONField(forms.JSONField):
    """JSON whose every part can be stored and shown."""

    def to_python(self, value: Any) -> Any:
        try:
            parsed = super().to_python(value)
        except (RecursionError, ValueError):  # Python's own limits on depth and on digits
            raise ValidationError(self.error_messages["invalid"], code="invalid") from None
        check_storable(parsed)
        return parsed


def check_storable(value: object, depth: int = 0) -> None:
    """Refuses what JSON can say but a database cannot keep."""
    if isinstance(value, str):
        if "\0" in value or value.encode(errors="replace").decode() != value:
            raise ValidationError("It has a character that cannot be stored.")
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValidationError("It is not a finite number.")
    elif isinstance(value, list | dict):
        if depth == DEEPEST:
            raise ValidationError("It is nested too deeply.")
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            check_storable(each, depth + 1)


def problem_of(form: forms.BaseForm) -> str:
    """Every error in one line, for a row that has no room for more."""
    return " ".join(
        f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0])
        for name, errors in form.errors.items()
    )
