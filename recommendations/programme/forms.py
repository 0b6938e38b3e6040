from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from training.common.fields import NumberField
from training.common.formatting import plain
from training.library.catalogue import Catalogue
from training.log.programmes.text_file import (
    LONGEST_NAME,
    MOST_BYTES,
    BadProgramme,
    read_definition,
)
from training.log.set_lines import MOST_WEIGHT


def weight_field(label: str = "", hint: str = "") -> NumberField:
    return NumberField(label=label, help_text=hint, min_value=0, max_value=MOST_WEIGHT)


class ChangesForm(forms.Form):
    """Sends back what its page showed, so that an old page saves only what was changed on it."""

    def add(self, name: str, field: forms.Field) -> None:
        field.show_hidden_initial = True
        self.fields[name] = field

    @property
    def changes(self) -> dict[str, Any]:
        return {name: new for name, new in self.cleaned_data.items() if new != self._shown(name)}

    def _shown(self, name: str) -> Any:
        bound = self[name]
        initial = bound.field.prepare_value(bound.initial)
        try:
            return bound.field.clean(self.data.get(bound.html_initial_name, initial))
        except ValidationError:
            return None


class NameForm(ChangesForm):
    name = forms.CharField(max_length=LONGEST_NAME, show_hidden_initial=True)


class CopyForm(forms.Form):
    name = forms.CharField(label="The copy's name", max_length=LONGEST_NAME)


class WeightsForm(ChangesForm):
    """A field for each lift, named by its key."""

    def __init__(
        self, data: Any, weights: Mapping[str, float], labels: Mapping[str, tuple[str, str]]
    ) -> None:
        super().__init__(
            data, prefix="weight", initial={k: plain(w, 2) for k, w in weights.items()}
        )
        for key, (label, hint) in labels.items():
            self.add(key, weight_field(label, hint))

    @property
    def weights(self) -> dict[str, float]:
        return {key: float(weight) for key, weight in self.cleaned_data.items()}


class FileForm(forms.Form):
    file = forms.FileField(label="A programme's file")

    def __init__(self, data: Any, files: Any, catalogue: Catalogue) -> None:
        super().__init__(data, files)
        self.catalogue = catalogue

    def clean_file(self) -> str:
        if (file := self.cleaned_data["file"]).size > MOST_BYTES:
            raise ValidationError(f"A programme can have at most {MOST_BYTES // 1000} kB.")
        try:
            text: str = file.read().decode("utf-8-sig")
            unknown = read_definition(text).exercises - self.catalogue.by_slug.keys()
        except UnicodeDecodeError:
            raise ValidationError(
                "This is not UTF-8 text. Save it as that, and try again."
            ) from None
        except BadProgramme as mistake:
            raise ValidationError(str(mistake)) from None
        if unknown:
            raise ValidationError(f"There is no exercise with the slug “{min(unknown)}”.")
        return text
