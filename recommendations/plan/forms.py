import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from recommendations.plan.pace import MINUTES_PER_SET, MOST_MINUTES
from training.library.catalogue import Catalogue
from training.library.lift import CATEGORIES
from training.library.models import NAME_LENGTH
from training.log.outline import Outline, Slot
from training.log.routines.fields import LinesField, SessionField
from training.log.set_lines import MAX_SETS

SLOT = re.compile(r"([\w-]+):(\d{1,2}):(\d{0,4}):(\d{0,4}):(\d{0,6})(?::(.*))?", re.ASCII)


class WishForm(forms.Form):
    minutes = forms.IntegerField(required=False, min_value=MINUTES_PER_SET, max_value=MOST_MINUTES)
    category = forms.ChoiceField(required=False, choices=[(each, each) for each in CATEGORIES])


class OutlineForm(forms.Form):
    """The exercises exactly as the page showed them, even if the advice has moved on since."""

    name = forms.CharField(max_length=NAME_LENGTH)
    routine = forms.IntegerField(required=False)
    session = SessionField(required=False)
    slot = forms.Field(widget=forms.MultipleHiddenInput)  # slug:sets:fewest:most:superset:lines

    def __init__(self, data: Any, catalogue: Catalogue) -> None:
        super().__init__(data)
        self.lifts = catalogue.by_slug

    def clean_slot(self) -> list[Slot]:
        return [self._slot(text) for text in self.cleaned_data["slot"]]

    def _slot(self, text: str) -> Slot:
        match = SLOT.fullmatch(text)
        if not match or match[1] not in self.lifts:
            raise ValidationError("Unknown exercise.")
        low, high, superset = (int(part) if part else None for part in match.groups()[2:5])
        if 0 in (int(match[2]), low, high) or (low and high and low > high):
            raise ValidationError("Sets and reps start at 1, and a rep range must ascend.")
        sets, lines = min(int(match[2]), MAX_SETS), LinesField(required=False).clean(match[6])
        return Slot(self.lifts[match[1]], sets, low, high, superset, lines)

    @property
    def outline(self) -> Outline:
        answers = self.cleaned_data
        slots = tuple(answers["slot"])
        return Outline(answers["name"], slots, answers["routine"], session=answers["session"])
