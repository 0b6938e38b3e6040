from typing import Any

from django import forms

from training.common.fields import CountField
from training.equipment.models import EquipmentType, Gym
from training.equipment.shipped import EQUIPMENT_TYPES, PRESETS


class NewGymForm(forms.Form):
    name = forms.CharField(max_length=60, required=False)
    preset = forms.ChoiceField(
        label="Start from", choices=PRESETS, initial="full-gym", widget=forms.RadioSelect
    )


class InventoryForm(forms.Form):
    """A quantity for every type of equipment."""

    def __init__(self, data: Any, gym: Gym) -> None:
        super().__init__(data, prefix="quantity")
        stocked = dict(gym.items.values_list("equipment_id", "quantity"))
        names = dict(EquipmentType.objects.values_list("slug", "name"))
        # The shipped order puts the common things first; the admin's own types follow.
        for slug in EQUIPMENT_TYPES | names:
            if slug in names:
                self.fields[slug] = CountField(
                    label=names[slug],
                    initial=stocked.get(slug, 0),
                    min_value=0,
                    max_value=999,
                    required=False,
                )


class GymNameForm(forms.ModelForm[Gym]):
    class Meta:
        model = Gym
        fields = ["name"]
