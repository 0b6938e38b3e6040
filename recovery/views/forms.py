"""The forms for the recovery settings and for sport outside the gym."""

from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone

from recovery.activities import SPORTS
from recovery.models import MODEL_CHOICES, MOST_ACTIVITY_MINUTES, ActivityReport, RecoverySettings
from recovery.read_profile import QUESTIONS
from training.library.muscles import MUSCLES

PACES = {"faster": "Faster", "": "As usual", "slower": "Slower"}


class RecoverySettingsForm(forms.ModelForm[RecoverySettings]):
    model = forms.ChoiceField(
        label="How should recovery be judged?",
        choices=MODEL_CHOICES,
        widget=forms.RadioSelect,
        help_text="Try effort if the colours often disagree with how you feel.",
    )

    class Meta:
        model = RecoverySettings
        fields = ["model", *QUESTIONS]


class PacesForm(forms.Form):
    """For each muscle, whether it recovers faster or slower than usual."""

    def __init__(self, data: Any, paces: dict[str, str]) -> None:
        super().__init__(data, initial=paces)
        for muscle, label in MUSCLES.items():
            self.fields[muscle] = forms.ChoiceField(label=label, choices=PACES, required=False)

    @property
    def paces(self) -> dict[str, str]:
        return {muscle: pace for muscle, pace in self.cleaned_data.items() if pace}


class ActivityForm(forms.ModelForm[ActivityReport]):
    sport = forms.ChoiceField(
        choices={slug: sport.name for slug, sport in SPORTS.items()}, widget=forms.RadioSelect
    )
    minutes = forms.IntegerField(
        min_value=1,
        max_value=MOST_ACTIVITY_MINUTES,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )
    effort = forms.ChoiceField(
        choices={"easy": "Easy", "moderate": "Moderate", "hard": "Hard"},
        widget=forms.RadioSelect,
        help_text="Easy means that you could chat. Hard means a race, or close to one.",
    )
    days_ago = forms.TypedChoiceField(
        label="When",
        choices={0: "Today", 1: "Yesterday", 2: "2 days ago"},
        coerce=int,
        initial=0,
        widget=forms.RadioSelect,
    )

    class Meta:
        model = ActivityReport
        fields = ["sport", "minutes", "effort"]

    def save(self, commit: bool = True) -> ActivityReport:
        self.instance.at = timezone.localtime() - timedelta(self.cleaned_data["days_ago"])
        return super().save(commit)
