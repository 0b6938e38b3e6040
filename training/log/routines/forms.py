from django import forms
from django.core.exceptions import ValidationError

from training.common.fields import CountField
from training.log.models import Routine, RoutineItem
from training.log.outline import MAX_SETS
from training.log.routines.store import MAX_REPS


class RoutineForm(forms.ModelForm[Routine]):
    class Meta:
        model = Routine
        fields = ["name", "in_rotation"]


class RoutineItemForm(forms.ModelForm[RoutineItem]):
    sets = CountField(min_value=1, max_value=MAX_SETS)
    rep_min = CountField(label="Reps from", required=False, min_value=1, max_value=MAX_REPS)
    rep_max = CountField(label="Reps to", required=False, min_value=1, max_value=MAX_REPS)

    class Meta:
        model = RoutineItem
        fields = ["sets", "rep_min", "rep_max"]

    def clean(self) -> None:
        answers = self.cleaned_data
        low, high = answers.get("rep_min"), answers.get("rep_max")
        if low and high and low > high:
            raise ValidationError({"rep_max": f"Enter {low} or more."})
        answers["rep_min"], answers["rep_max"] = low or high, high or low
