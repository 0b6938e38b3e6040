"""The form of the routine editor."""

import re
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError

from training.library.catalogue import Catalogue
from training.library.lift import Lift
from training.log.models import Routine, RoutineItem
from training.log.order import arrange, joins_of, superset_letters
from training.log.outline import Slot
from training.log.routine_store import new_slot, slot_of_item, store_slot
from training.log.set_lines import MAX_REPS, MAX_SETS
from training.log.workouts.fields import LinesField

REPS = re.compile(r"(\d{1,4})(?:\s*[-–—]\s*(\d{1,4}))?", re.ASCII)
SETS_ALONE = re.compile(r"\s*([1-9]\d?)\s*sets?\s*", re.ASCII | re.IGNORECASE)


class PrescriptionField(LinesField):
    """Also takes "3 sets", which leaves the reps to the coach."""

    def clean(self, value: Any) -> Any:
        match = SETS_ALONE.fullmatch(str(value))
        return int(match[1]) if match and int(match[1]) <= MAX_SETS else super().clean(value)


class RepsField(forms.CharField):
    """A number of reps or a range of them. Empty leaves them to the coach."""

    def clean(self, value: Any) -> tuple[int, int] | tuple[None, None]:
        if not (text := super().clean(value)):
            return None, None
        match = REPS.fullmatch(text)
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= low <= high <= MAX_REPS:
            raise ValidationError(f"Give reps from 1 to {MAX_REPS}, such as 5 or 8-12.")
        return low, high


class EditorRow(NamedTuple):
    item: RoutineItem
    lift: Lift
    sets: forms.BoundField
    reps: forms.BoundField
    lines: forms.BoundField  # where these are given, they replace the sets and the reps
    superset: str  # its letter, if it is in one
    is_with_next: bool

    @property
    def has_reps(self) -> bool:
        return bool(new_slot(self.lift).reps or self.reps.value())


class RoutineForm(forms.ModelForm[Routine]):
    """With the sets, the reps and the set lines of each exercise."""

    use_required_attribute = False  # a browser cannot point at a field that set lines hide

    class Meta:
        model = Routine
        fields = ["name", "in_rotation"]

    def __init__(self, data: Any, routine: Routine, catalogue: Catalogue) -> None:
        super().__init__(data, instance=routine)
        self.lifts, self.items = catalogue.by_id, list(routine.items.all())
        # Dragging changes the order of the page's rows. One that the page lacks comes last.
        places = {pk: place for place, pk in enumerate(data.getlist("order") if data else ())}
        self.items.sort(key=lambda item: places.get(str(item.pk), len(places)))
        for item in self.items:
            self._add_fields(item, slot_of_item(item, self.lifts))

    def _add_fields(self, item: RoutineItem, slot: Slot) -> None:
        name, wrong_sets = slot.lift.name, f"Give 1 to {MAX_SETS} sets."
        sets = forms.IntegerField(
            initial=slot.sets,
            min_value=1,
            max_value=MAX_SETS,
            widget=forms.TextInput({"inputmode": "numeric", "data-most": MAX_SETS}),
            error_messages=dict.fromkeys(
                ("required", "invalid", "min_value", "max_value"), wrong_sets
            ),
        )
        reps = RepsField(initial="–".join(map(str, dict.fromkeys(slot.reps or ()))), required=False)
        reps.widget.attrs |= {"placeholder": "Auto", "data-most": MAX_REPS}
        for label, field in (("Sets", sets), ("Reps", reps)):
            field.widget.attrs |= {"aria-label": f"{label} of {name}", "autocomplete": "off"}
        lines = PrescriptionField(label=name, initial=item.lines, required=False)
        lines.widget.attrs["placeholder"] = "Such as 1x3 @8, 3x5 @90%"
        self.fields |= {f"count-{item.pk}": sets, f"reps-{item.pk}": reps, f"sets-{item.pk}": lines}

    @property
    def rows(self) -> list[EditorRow]:
        letters, rows = superset_letters([item.superset for item in self.items]), []
        for item, letter, is_with_next in zip(
            self.items, letters, joins_of(self.items), strict=True
        ):
            sets, reps, lines = (self[f"{name}-{item.pk}"] for name in ("count", "reps", "sets"))
            lift = self.lifts[item.exercise_id]
            rows.append(EditorRow(item, lift, sets, reps, lines, letter, is_with_next))
        return rows

    def save(self, commit: bool = True) -> Routine:
        for row in self.rows:
            store_slot(row.item, self._slot(row))
        arrange(self.items)
        return super().save(commit)

    def _slot(self, row: EditorRow) -> Slot:
        sets, reps, lines = (self.cleaned_data[f.name] for f in (row.sets, row.reps, row.lines))
        if isinstance(lines, int):
            return Slot(row.lift, lines)
        return Slot.of_lines(row.lift, lines) if lines else Slot(row.lift, sets, *reps)
