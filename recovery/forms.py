from typing import Any

from django import forms

from recovery.models import MODEL_CHOICES, RecoverySettings
from recovery.read_profile import QUESTIONS
from training.library.muscles import MUSCLES

PACES = {"faster": "Faster", "": "As usual", "slower": "Slower"}


def model_field(required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(
        label="How should fatigue be judged?",
        choices=MODEL_CHOICES,
        initial="volume",
        required=required,
        widget=forms.RadioSelect,
        help_text="Effort suits light lifts and small muscles better. You can switch at any time.",
    )


class RecoverySettingsForm(forms.ModelForm[RecoverySettings]):
    model = model_field()

    class Meta:
        model = RecoverySettings
        fields = ["model", *QUESTIONS]


class PacesForm(forms.Form):
    def __init__(self, data: Any, paces: dict[str, str]) -> None:
        super().__init__(data, initial=paces)
        for muscle, label in MUSCLES.items():
            self.fields[muscle] = forms.ChoiceField(label=label, choices=PACES, required=False)

    @property
    def paces(self) -> dict[str, str]:
        return {muscle: pace for muscle, pace in self.cleaned_data.items() if pace}
