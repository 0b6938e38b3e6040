"""Form fields for what a routine or a programme prescribes."""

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
        if text and not SessionOf.of_key(text):
            raise ValidationError("That is not a day of a programme.")
        return SessionOf.of_key(text)
