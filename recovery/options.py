"""Options, each defined once: as a command's flag, a route's parameter and their description."""

import re
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Annotated, Any, Self

from django.core.management.base import CommandError, CommandParser
from pydantic import (
    BaseModel,
    Field,
    GetPydanticSchema,
    ValidationError,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic_core import core_schema

from recovery.read_profile import MODELS
from recovery.state import TrainingState, read_state
from training.athletes.models import Athlete

ISO_TIME = (
    r"^[0-9]{4}-?[0-9]{2}-?[0-9]{2}"
    r"([Tt ][0-9]{2}(:?[0-9]{2}(:?[0-9]{2}([.,][0-9]+)?)?)?"
    r"([Zz]|[+-][0-9]{2}(:?[0-9]{2})?)?)?$"
)
# JSON Schema's date-time alone would demand an offset.
TIME_SCHEMA = WithJsonSchema(
    {"anyOf": [{"type": "string", "format": "date-time"}, {"type": "string", "pattern": ISO_TIME}]}
)


def one_of(words: Collection[str]) -> GetPydanticSchema:
    """The annotation of an option that takes one of these words, in any case."""

    def lowered(word: str) -> str:
        if word.lower() not in words:
            raise ValueError(f"“{word}” is not one of {', '.join(words)}")
        return word.lower()

    choices = core_schema.literal_schema(list(words))
    return GetPydanticSchema(
        lambda *_: core_schema.no_info_before_validator_function(lowered, choices)
    )


class Options(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, Any]) -> dict[str, Any]:
        given = {name: _tidied(v) if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in given.items() if value not in (None, "")}

    @classmethod
    def add_flags(cls, parser: CommandParser) -> None:
        for name, option in cls.model_json_schema()["properties"].items():
            action = "store_true" if option.get("type") == "boolean" else "store"
            description = option.get("description") or ", ".join(option["enum"])
            parser.add_argument(f"--{name}", action=action, help=description)
        parser.add_argument("--json", action="store_true")

    @classmethod
    def from_flags(cls, flags: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(flags)
        except ValidationError as invalid:
            first = invalid.errors()[0]
            raise CommandError(f"--{first['loc'][0]}: {message_of(first)}") from None


def _tidied(text: str) -> str:
    """A flag may hold bytes that are not UTF-8, which pydantic cannot quote in an error."""
    return text.encode(errors="replace").decode().strip()


def message_of(error: Mapping[str, Any]) -> str:
    """One of pydantic's errors as a sentence, without the names of Python's classes and ours."""
    return f"{error['msg'].removeprefix('Value error, ').partition(' or instance of')[0]}."


class RecoveryOptions(Options):
    at: Annotated[datetime, TIME_SCHEMA] | None = Field(
        None, description="ISO time; the athlete's zone if it names none"
    )
    model: Annotated[str, one_of(MODELS)] = ""

    @field_validator("at", mode="before")
    @classmethod
    def _read_time(cls, given: object) -> datetime:
        # In a URL, an offset's plus sign arrives as a space unless it was escaped.
        text = re.sub(r"(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)", r"\1+", str(given))
        try:
            at = datetime.fromisoformat(text)
        except ValueError:
            raise ValueError(f"“{given}” is not an ISO time like 2026-03-01T18:30") from None
        if not 1900 <= at.year <= 2999:
            raise ValueError("The year must be from 1900 to 2999")
        return at

    def moment(self, athlete: Athlete) -> datetime | None:
        return self.at and self.at.replace(tzinfo=self.at.tzinfo or athlete.zone)

    def state(self, athlete: Athlete) -> TrainingState:
        return read_state(athlete, self.moment(athlete), self.model)
