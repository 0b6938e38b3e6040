from dataclasses import asdict, replace
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from training.common.fields import CountField, NumberField
from training.equipment.models import EquipmentType
from training.library.catalogue import Catalogue
from training.library.lift import CATEGORIES, LOADINGS, OTHER, Lift
from training.library.models import NAME_LENGTH
from training.library.muscles import MUSCLES, PRIMARY_ENGAGEMENT

TYPED = "typed-"  # before the name of a field in a URL
TIRES_NO_MUSCLE = (
    "“Cardio and other” tires no muscle. "
    "For your muscles to count, choose Push, Pull, Legs or Core. Otherwise clear them."
)


class OwnExerciseForm(forms.Form):
    """Edits a Lift value. What the form does not ask, such as the family, carries over."""

    name = forms.CharField(max_length=NAME_LENGTH)
    category = forms.ChoiceField(choices={**CATEGORIES, OTHER: "Cardio and other"})
    loading = forms.ChoiceField(label="Weight type", choices=LOADINGS)
    bodyweight_share = NumberField(
        label="Share of body weight moved",
        min_value=0,
        max_value=1,
        help_text="From 0 to 1: 0.64 in a push-up, 0.94 in a pull-up.",
    )
    compound = forms.BooleanField(label="A compound: it moves several joints", required=False)
    is_pair = forms.BooleanField(label="Two dumbbells; I enter the weight of one", required=False)
    one_sided = forms.BooleanField(label="One side at a time", required=False)
    retired = forms.BooleanField(
        label="Retired: keep its history, stop offering it", required=False
    )
    equipment = forms.MultipleChoiceField(
        label="Equipment needed", required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: Any, lift: Lift, catalogue: Catalogue) -> None:
        initial = asdict(lift) | lift.engaged
        initial |= {"is_pair": lift.implements > 1, "equipment": list(lift.equipment)}
        # As the field reads it, or an untouched share would count as typed.
        initial["bodyweight_share"] = Decimal(f"{lift.bodyweight_share:g}")
        super().__init__(data, initial=initial)
        self.original, self.catalogue = lift, catalogue
        equipment: Any = self.fields["equipment"]
        equipment.choices = EquipmentType.objects.values_list("slug", "name")
        for muscle, label in MUSCLES.items():
            self.fields[muscle] = CountField(
                label=label, required=False, min_value=0, max_value=100
            )

    @property
    def muscle_fields(self) -> list[forms.BoundField]:
        by_work = sorted(MUSCLES, key=lambda muscle: -self.original.engaged.get(muscle, 0))
        return [self[muscle] for muscle in by_work]

    @property
    def detail_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("compound", "one_sided", "retired", "equipment")]

    @property
    def typed(self) -> dict[str, list[str]]:
        """The fields that differ from the lift that the form began with, as URL parameters."""
        data: Any = self.data
        return {TYPED + name: data.getlist(name) or [""] for name in self.changed_data}

    def restore_typed(self, parameters: QueryDict) -> None:
        for name, field in self.fields.items():
            if TYPED + name in parameters:
                value = field.widget.value_from_datadict(parameters, MultiValueDict(), TYPED + name)
                self.initial = {**self.initial, name: value}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = (lift for lift in self.catalogue.lifts if lift.id != self.original.id)
        if any(lift.is_own and lift.name.casefold() == name.casefold() for lift in others):
            raise ValidationError("You already have an exercise of that name.")
        return name

    def clean(self) -> None:
        if self.errors:
            return
        lift = self.lift
        if lift.category != OTHER and not lift.primaries:
            raise ValidationError(f"Give at least one muscle {PRIMARY_ENGAGEMENT} or more.")
        typed_muscles = lift.engaged.items() - self.original.engaged.items()
        if lift.category == OTHER and typed_muscles:
            self.add_error("category", TIRES_NO_MUSCLE)

    @property
    def lift(self) -> Lift:
        answers = dict(self.cleaned_data)
        percents = {muscle: answers.pop(muscle) for muscle in MUSCLES}
        answers["engagements"] = tuple(sorted(pair for pair in percents.items() if pair[1]))
        answers["implements"] = 2 if answers.pop("is_pair") else 1
        answers["equipment"] = frozenset(answers["equipment"])
        answers["bodyweight_share"] = float(answers["bodyweight_share"])
        return replace(self.original, **answers)
