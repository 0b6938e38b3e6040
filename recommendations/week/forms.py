"""The builder's questions."""

from typing import Any

from django import forms

from training.library.muscles import MUSCLES
from training.log.week_answers import (
    FEWEST_DAYS,
    FEWEST_MINUTES,
    GOALS,
    MOST_DAYS,
    MOST_FAVOURED,
    MOST_MINUTES,
    Answers,
)


def _errors(message: str) -> dict[str, str]:
    codes = ("required", "invalid", "invalid_choice", "min_value", "max_value")
    return dict.fromkeys(codes, message)


def _muscles(label: str) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,
        choices=MUSCLES,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": "“%(value)s” is not a muscle."},
    )


class AnswersForm(forms.Form):
    goal = forms.ChoiceField(
        label="Your goal",
        choices=GOALS,
        widget=forms.RadioSelect,
        error_messages=_errors("Choose a goal: size, strength or general."),
    )
    days = forms.TypedChoiceField(
        label="Days a week",
        choices={days: days for days in range(FEWEST_DAYS, MOST_DAYS + 1)},
        coerce=int,
        widget=forms.RadioSelect,
        error_messages=_errors(f"Choose from {FEWEST_DAYS} to {MOST_DAYS} days."),
    )
    minutes = forms.IntegerField(
        label="Minutes per workout",
        min_value=FEWEST_MINUTES,
        max_value=MOST_MINUTES,
        error_messages=_errors(f"Give a whole number from {FEWEST_MINUTES} to {MOST_MINUTES}."),
    )
    favoured = _muscles(f"Favour up to {MOST_FAVOURED} muscles")
    left_out = _muscles("Leave out")

    def clean_favoured(self) -> list[str]:
        favoured: list[str] = self.cleaned_data["favoured"]
        if len(set(favoured)) > MOST_FAVOURED:
            raise forms.ValidationError(f"Favour at most {MOST_FAVOURED} muscles.")
        return favoured

    def clean(self) -> dict[str, Any]:
        favoured, left_out = self._ticked("favoured"), self._ticked("left_out")
        if both := [MUSCLES[muscle] for muscle in favoured if muscle in left_out]:
            self.add_error("left_out", f"{', '.join(both)} cannot be both favoured and left out.")
        elif len(left_out) == len(MUSCLES):
            self.add_error("left_out", "Keep at least one muscle to train.")
        return self.cleaned_data

    def _ticked(self, field: str) -> tuple[str, ...]:
        return tuple(muscle for muscle in MUSCLES if muscle in self.cleaned_data.get(field, ()))

    @property
    def muscle_fields(self) -> list[tuple[forms.BoundField, list[str]]]:
        """Each with the names of the muscles that are ticked in it."""
        return [
            (field, [name for muscle, name in MUSCLES.items() if muscle in (field.value() or ())])
            for field in (self["favoured"], self["left_out"])
        ]

    @property
    def answers(self) -> Answers:
        """Of a valid form."""
        goal, days, minutes = (self.cleaned_data[name] for name in ("goal", "days", "minutes"))
        return Answers(goal, days, minutes, self._ticked("favoured"), self._ticked("left_out"))
