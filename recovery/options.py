"""The options that commands and the API share, read by one form so that they cannot differ."""

import re
from datetime import datetime
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser
from django.http import JsonResponse

from recovery.read_profile import MODELS
from recovery.state import TrainingState, read_state
from training.athletes.models import Athlete


class OneOf(forms.CharField):
    """One of a few words, in any case, or nothing."""

    def __init__(self, *words: str) -> None:
        super().__init__(required=False, help_text=", ".join(words))
        self.words = words

    def clean(self, value: Any) -> str:
        word: str = super().clean(value).lower()
        if word and word not in self.words:
            raise ValidationError(f"“{value}” is not one of {self.help_text}.")
        return word


class RecoveryOptions(forms.Form):
    at = forms.CharField(required=False, help_text="ISO time; the athlete's zone if it names none")
    model = OneOf(*MODELS)

    def __init__(self, data: Any, athlete: Athlete) -> None:
        super().__init__(data)
        self.athlete = athlete

    def clean_at(self) -> datetime | None:
        if not (text := self.cleaned_data["at"]):
            return None
        try:
            # In a URL, an offset's plus sign arrives as a space unless it was escaped.
            at = datetime.fromisoformat(re.sub(r"(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)", r"\1+", text))
        except ValueError:
            raise ValidationError(f"“{text}” is not an ISO time like 2026-03-01T18:30.") from None
        if not 1900 <= at.year <= 2999:
            raise ValidationError("The year must be from 1900 to 2999.")
        return at if at.tzinfo else at.replace(tzinfo=self.athlete.zone)

    def state(self) -> TrainingState:
        return read_state(self.athlete, self.cleaned_data["at"], self.cleaned_data["model"])

    @property
    def problem(self) -> str:
        name, errors = next(iter(self.errors.items()))
        return f"{name}: {errors[0]}"

    def refusal(self) -> JsonResponse:
        return JsonResponse({"error": self.problem}, status=400)

    @classmethod
    def add_flags(cls, parser: CommandParser) -> None:
        for name, field in cls.base_fields.items():
            parser.add_argument(f"--{name}", help=str(field.help_text))
        parser.add_argument("--json", action="store_true")


Options = TypeVar("Options", bound=RecoveryOptions)


def checked(options: Options) -> Options:
    if not options.is_valid():
        raise CommandError(f"--{options.problem}")
    return options
