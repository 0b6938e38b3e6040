"""An outline as a Start button and a phone's queue send it back: exactly as it was shown."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from training.athletes.models import Athlete
from training.common.fields import StorableJSONField, problem_of
from training.library.catalogue import Catalogue, catalogue_for
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.log.outline import Outline, Slot, range_of
from training.log.set_lines import MAX_SETS, text_of
from training.log.workouts.fields import LinesField, SessionField

MOST_ENTRIES = 100
MOST_REPS = 32_767  # what the column holds
LARGEST_ID = 10**15


def count_field(most: int) -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=0, max_value=most)


def slot_fields(slot: Slot) -> dict[str, Any]:
    """What `SlotForm` reads."""
    return {
        "key": slot.lift.slug,
        "planned": slot.sets,
        "rep_min": slot.rep_min,
        "rep_max": slot.rep_max,
        "superset": slot.superset,
        "lines": text_of(slot.lines),
        "is_searching": slot.is_searching,
        "stands_in_for": slot.stands_in_for and slot.stands_in_for.slug,
    }


class SlotForm(forms.Form):
    id = forms.UUIDField(required=False)  # that a phone has given its entry
    key = forms.CharField(max_length=NAME_LENGTH)
    planned = count_field(MAX_SETS)
    rep_min = count_field(MOST_REPS)
    rep_max = count_field(MOST_REPS)
    superset = count_field(1_000_000)
    lines = LinesField(required=False)
    is_searching = forms.BooleanField(required=False)
    stands_in_for = forms.CharField(required=False)

    def slot(self, catalogue: Catalogue) -> Slot:
        """An exercise that has since been deleted keeps its row, as an unmapped name."""
        fields = self.cleaned_data
        lift = catalogue.by_slug.get(fields["key"]) or Lift.unmapped(fields["key"])
        low, high = range_of(fields["rep_min"], fields["rep_max"]) or (None, None)
        slot = Slot(lift, fields["planned"] or 0, low, high, fields["superset"], fields["lines"])
        original = catalogue.by_slug.get(fields["stands_in_for"])
        return replace(slot, stands_in_for=original, is_searching=fields["is_searching"])


class OutlineForm(forms.Form):
    title = forms.CharField(required=False, max_length=NAME_LENGTH)
    routine = count_field(LARGEST_ID)
    session = SessionField(required=False)
    day = forms.CharField(required=False, max_length=NAME_LENGTH)
    entries = StorableJSONField(required=False)

    def clean_entries(self) -> list[SlotForm]:
        listed = self.cleaned_data["entries"] or []
        if not isinstance(listed, list) or len(listed) > MOST_ENTRIES:
            raise ValidationError(f"Send a list of at most {MOST_ENTRIES} exercises.")
        rows = {}
        for place, fields in enumerate(listed):
            form = SlotForm(fields if isinstance(fields, dict) else {})
            if not form.is_valid():
                raise ValidationError(problem_of(form))
            rows[form.cleaned_data["id"] or place] = form
        return list(rows.values())

    def outline(self, athlete: Athlete) -> Outline:
        fields, catalogue = self.cleaned_data, catalogue_for(athlete)
        slots = tuple(row.slot(catalogue) for row in fields["entries"])
        return Outline(
            fields["title"], slots, fields["routine"], False, fields["session"], fields["day"]
        )
