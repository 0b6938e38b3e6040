import re
from typing import Any

from django import forms

from training.library.catalogue import Catalogue
from training.log.models import Routine, RoutineItem
from training.log.outline import Slot
from training.log.set_lines import MAX_SETS, SetLine, text_of
from training.log.workouts.fields import LinesField

SETS_ALONE = re.compile(r"\s*([1-9]\d?)\s*sets?\s*", re.ASCII | re.IGNORECASE)


class PrescriptionField(LinesField):
    """Also takes "3 sets", which leaves the reps to the coach."""

    def clean(self, value: Any) -> Any:
        match = SETS_ALONE.fullmatch(str(value))
        return int(match[1]) if match and int(match[1]) <= MAX_SETS else super().clean(value)


class RoutineForm(forms.ModelForm[Routine]):
    """With a field of set lines for each exercise."""

    class Meta:
        model = Routine
        fields = ["name", "in_rotation"]

    def __init__(self, data: Any, routine: Routine, catalogue: Catalogue) -> None:
        super().__init__(data, instance=routine)
        self.lifts, self.items = catalogue.by_id, list(routine.items.all())
        for item in self.items:
            label = self.lifts[item.exercise_id].name
            self.fields[f"sets-{item.pk}"] = PrescriptionField(label=label, initial=_written(item))

    @property
    def rows(self) -> list[tuple[RoutineItem, forms.BoundField]]:
        return [(item, self[f"sets-{item.pk}"]) for item in self.items]

    def save(self, commit: bool = True) -> Routine:
        for item, field in self.rows:
            lift, typed = self.lifts[item.exercise_id], self.cleaned_data[field.name]
            slot = Slot(lift, typed) if isinstance(typed, int) else Slot.of_lines(lift, typed)
            item.sets, item.rep_min, item.rep_max = slot.sets, slot.rep_min, slot.rep_max
            item.lines = text_of(slot.lines)
            item.save()
        return super().save(commit)


def _written(item: RoutineItem) -> str:
    if item.lines:
        return item.lines
    if reps := [each for each in (item.rep_min, item.rep_max) if each]:
        return str(SetLine(item.sets, min(reps), max(reps)))
    return f"{item.sets} set{'s' * (item.sets != 1)}"
