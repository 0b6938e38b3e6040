"""Form fields for what a routine or a programme prescribes."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from training.log.outline import SessionOf
from training.log.set_lines import BadLine, SetLines, parse_lines


class LinesField(forms.Field):
    widget = forms.TextInput(
        {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    )

    def to_python(self, value: Any) -> SetLines:
        try:
            return parse_lines(str(value)) if value and str(value).strip() else ()
        except BadLine as mistake:
            raise ValidationError(str(mistake)) from None


class SessionField(forms.CharField):
    """Takes what `SessionOf` writes."""

    def clean(self, value: Any) -> SessionOf | None:
        text = super().clean(value)
        if text and not re.fullmatch(r"\d{1,15}:\d{1,3}", text, re.ASCII):
            raise ValidationError("That is not a day of a programme.")
        return SessionOf(*map(int, text.split(":"))) if text else None
