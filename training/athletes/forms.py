from typing import Any

from django import forms

from training.athletes.models import Athlete, time_zones
from training.common.fields import NumberField, PastDateField
from training.common.units import UNITS


def body_weight_field() -> NumberField:
    return NumberField(
        min_value=20,
        max_value=900,
        decimal_places=2,
        help_text="It counts as part of the load in pull-ups, dips and push-ups.",
    )


class ProfileForm(forms.ModelForm[Athlete]):
    unit = forms.ChoiceField(choices=UNITS, initial="kg", widget=forms.RadioSelect)
    body_weight = body_weight_field()
    time_zone = forms.CharField()

    class Meta:
        model = Athlete
        fields = ["unit", "body_weight", "time_zone"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        zones = [(name, name.replace("_", " ")) for name in time_zones()]
        self.fields["time_zone"].widget = forms.Select(choices=zones)


class SettingsForm(ProfileForm):
    # The unit that the field showed. Scripts change it along with the figure.
    body_weight_unit = forms.ChoiceField(choices=UNITS, required=False, widget=forms.HiddenInput)

    class Meta(ProfileForm.Meta):
        fields = [*ProfileForm.Meta.fields, "rest_timer"]


class WeighInForm(forms.Form):
    date = PastDateField()
    weight = body_weight_field()
