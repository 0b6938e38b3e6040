from django import forms

from training.common.units import UNITS
from training.exchange.cells.dates import DATE_ORDERS
from training.exchange.errors import Question


class UploadForm(forms.Form):
    file = forms.FileField(label="An app’s export, or your own sheet", max_length=255)


class AnswersForm(forms.Form):
    """Carries the answers so far, hidden, and shows the one question that is open."""

    unit = forms.ChoiceField(choices=UNITS.items(), required=False, widget=forms.HiddenInput)
    dates = forms.ChoiceField(choices=DATE_ORDERS.items(), required=False, widget=forms.HiddenInput)

    def ask(self, question: Question) -> None:
        self.initial[question.name] = question.likely
        self.fields[question.name] = forms.ChoiceField(
            label=str(question), choices=question.choices.items(), widget=forms.RadioSelect
        )
