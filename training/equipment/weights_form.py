"""What a lifter says about the bars, plates, dumbbells and machines of one gym."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from training.common.fields import NumberField
from training.common.formatting import plain
from training.common.units import UNITS
from training.equipment.shipped import EQUIPMENT_TYPES
from training.equipment.weights import GymWeights


def weight_field(label: str, learned: float | str, most: int = 200) -> NumberField:
    """Left empty, it stays as the log suggests."""
    field = NumberField(
        label=label, required=False, min_value=Decimal("0.1"), max_value=most, decimal_places=3
    )
    field.widget.attrs["placeholder"] = learned if isinstance(learned, str) else plain(learned)
    return field


class PlatesField(forms.CharField):
    """Takes `20 10 2,5` as well as `20, 10, 2.5`."""

    def clean(self, value: Any) -> list[float]:
        plate = NumberField(min_value=Decimal("0.1"), max_value=100, decimal_places=3)
        texts = re.split(r"[;,]?\s+|;", super().clean(value).strip(",; "))
        try:
            return sorted({float(plate.clean(text)) for text in texts if text}, reverse=True)
        except ValidationError:
            raise ValidationError("Write each size once, with spaces: 20 10 5 2.5") from None


class WeightsForm(forms.Form):
    unit = forms.ChoiceField(
        label="The weights here are in",
        choices={"": "The units of my log", **UNITS},
        required=False,
    )
    plates = PlatesField(label="Plate sizes", required=False, max_length=100)

    def __init__(
        self, data: Any, said: GymWeights, learned: GymWeights, names: Mapping[str, str]
    ) -> None:
        """`names` are those of the machine exercises that `learned` has steps for."""
        initial = asdict(said) | {"plates": " ".join(map(plain, said.plates))}
        initial |= {f"bar-{kind}": weight for kind, weight in said.bars.items()}
        initial |= {f"step-{slug}": step for slug, step in said.machine_steps.items()}
        initial["unit"] = said.unit if said.is_unit_said else ""
        super().__init__(data, initial=initial)
        self.shown_unit = said.unit
        self.fields["plates"].widget.attrs["placeholder"] = " ".join(map(plain, learned.plates))
        for kind, weight in learned.bars.items():
            self.fields[f"bar-{kind}"] = weight_field(EQUIPMENT_TYPES[kind], weight)
        self.fields["dumbbell_step"] = weight_field(
            "Dumbbells go up by", learned.dumbbell_step or "", 25
        )
        self.fields["heaviest_dumbbell"] = weight_field("Heaviest dumbbell", "any", 500)
        for slug, step in learned.machine_steps.items():
            self.fields[f"step-{slug}"] = weight_field(names[slug], step, 100)

    def named(self, start: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(start)]

    @property
    def free_weights(self) -> list[forms.BoundField]:
        return [*self.named("bar-"), self["dumbbell_step"], self["heaviest_dumbbell"]]

    @property
    def steps(self) -> list[forms.BoundField]:
        return self.named("step-")

    @property
    def said(self) -> dict[str, Any]:
        """For `Gym.weights`. It is empty if nothing was said, so that the log still decides."""
        answers = self.cleaned_data
        figures = {
            name: float(value) for name, value in answers.items() if isinstance(value, Decimal)
        }

        if not (figures or answers["plates"] or answers["unit"]):
            return {}

        def under(start: str) -> dict[str, float]:
            return {k.removeprefix(start): v for k, v in figures.items() if k.startswith(start)}

        return {
            "unit": answers["unit"] or self.shown_unit,
            "plates": answers["plates"],
            "bars": under("bar-"),
            "dumbbell_step": figures.get("dumbbell_step"),
            "heaviest_dumbbell": figures.get("heaviest_dumbbell"),
            "machine_steps": under("step-"),
        }
