from dataclasses import replace
from typing import Any

from django import forms

from training.common.units import DUMBBELLS, UNITS
from training.exchange.cells.dates import DATE_ORDERS
from training.exchange.errors import Question
from training.exchange.limits import MAX_COLUMNS
from training.exchange.tables.encodings import ENCODINGS
from training.exchange.values import ROLES, Answers


class UploadForm(forms.Form):
    file = forms.FileField(
        label="An app’s export, your own sheet, or a Freshset archive", max_length=255
    )


class ColumnsField(forms.MultipleChoiceField):
    """Each value is a role and a column's number, as in weight=3."""

    def valid_value(self, value: Any) -> bool:
        role, _, number = value.partition("=")
        return role in ROLES and number in map(str, range(1, MAX_COLUMNS + 1))


class AnswersForm(forms.Form):
    """Carries the answers so far, hidden, and shows the questions that the file raises."""

    unit = forms.ChoiceField(choices=UNITS.items(), required=False, widget=forms.HiddenInput)
    dates = forms.ChoiceField(choices=DATE_ORDERS.items(), required=False, widget=forms.HiddenInput)
    encoding = forms.ChoiceField(
        choices=ENCODINGS.items(), required=False, widget=forms.HiddenInput
    )
    dumbbells = forms.ChoiceField(choices=DUMBBELLS, required=False, widget=forms.HiddenInput)
    column = ColumnsField(required=False, widget=forms.MultipleHiddenInput)
    sheet = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)
    athlete = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)
    shown_athlete = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)

    @property
    def answers(self) -> Answers:
        """A wrong answer is left out, and the others stay."""
        self.full_clean()
        given = dict(self.cleaned_data)
        given.pop("shown_athlete", "")
        columns = tuple(tuple(each.split("=")) for each in given.pop("column", ()))
        return Answers(columns=columns, **given)

    @property
    def answers_to_show(self) -> Answers:
        """One person's way of counting dumbbells says nothing of another's."""
        answers = self.answers
        is_same_person = self.cleaned_data.get("shown_athlete") in ("", answers.athlete)
        return answers if is_same_person else replace(answers, dumbbells="")

    @classmethod
    def carrying(cls, answers: Answers, auto_id: str = "id_%s") -> "AnswersForm":
        columns = ["=".join(each) for each in answers.columns]
        initial = vars(answers) | {"column": columns, "shown_athlete": answers.athlete}
        return cls(initial=initial, auto_id=auto_id)

    def ask(self, question: Question) -> None:
        self.fields[question.name] = forms.ChoiceField(
            label=str(question), choices=question.choices.items(), widget=forms.RadioSelect
        )
