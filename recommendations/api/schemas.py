"""Workouts and errors, as the API takes and gives them.

The bounds here are what the log's columns hold. Those on what is new are in limits.py.
"""

import re
from datetime import UTC, date, datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Manager
from django.utils import timezone
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from recovery.options import ISO_TIME, TIME_SCHEMA
from training.library.models import NAME_LENGTH
from training.log.models import Entry, Review

EXAMPLE_ID = "7d9f1c52-3b8e-4a61-8f27-c5e04b6d9a13"
NO_NUL = r"^[^\x00]*$"  # PostgreSQL cannot store one


def read_time(given: object) -> datetime:
    """Pydantic's own reading takes any digits, such as 20260301, for seconds since 1970."""
    if not (isinstance(given, str) and re.fullmatch(ISO_TIME, given)):
        raise ValueError("Input should be an ISO time like 2026-03-01T18:30")
    return datetime.fromisoformat(given.upper())


def _local(moment: datetime) -> datetime:
    """Some zones once had an offset with seconds, which RFC 3339 cannot write."""
    local = timezone.localtime(moment)
    return local if local.second == moment.second else moment.astimezone(UTC)


def _whole(number: object) -> object:
    """In JSON, 5.0 and 5 are the same number."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


Name = Annotated[str, Field(max_length=NAME_LENGTH, pattern=NO_NUL)]
Notes = Annotated[str, Field(pattern=NO_NUL)]
Count = Annotated[int, Field(ge=0, lt=2**31, strict=True), BeforeValidator(_whole)]
Time = Annotated[
    datetime,
    BeforeValidator(read_time),
    TIME_SCHEMA,
    Field(description="Without an offset, in the athlete's time zone."),
]
LocalTime = Annotated[datetime, AfterValidator(_local)]


class Schema(BaseModel):
    """The schemas of answers read the log's rows, each field from the attribute of its name."""

    model_config = ConfigDict(allow_inf_nan=False, from_attributes=True)


class SetIn(Schema):
    """It needs reps, seconds or metres. A weight with 0 reps is a failed attempt."""

    kind: Literal["normal", "warmup", "drop", "failure"] = "normal"
    weight: Annotated[float, Field(gt=-(10**9), lt=10**9, strict=True)] | None = None
    unit: Literal["kg", "lb"] | None = Field(None, description="By default, the athlete's.")
    reps: Count | None = None
    seconds: Count | None = None
    metres: Annotated[float, Field(gt=-(10**10), lt=10**10, strict=True)] | None = None
    rpe: Annotated[float, Field(ge=1, le=10, strict=True)] | None = None
    notes: Notes = ""
    done_at: Time | None = None


class EntryIn(Schema):
    exercise: Name | None = Field(
        description="Its slug, or null for a name that is unmapped.", examples=["back-squat"]
    )
    logged_as: Name = Field("", description="By default, the exercise's name.")
    sets: list[SetIn] = Field(min_length=1)
    notes: Notes = ""
    superset: Count | None = Field(None, description="Shared by the exercises of one superset.")
    bodyweight_included: bool | None = Field(None, description="By default, as last time.")
    weight_is_total: bool | None = Field(None, description="By default, as set, or as last time.")
    prescription: Notes | None = Field(
        None, description="What a plan asked for, as set lines.", examples=["3x8-12"]
    )


class WorkoutIn(Schema):
    started_at: Time
    ended_at: Time | None = None
    title: Name = ""
    notes: Notes = ""
    programme: bool | None = Field(
        None, description="True makes it the running programme's next session, whatever its date."
    )
    day: Name | None = Field(None, description="The `day` of the plan that it followed.")
    entries: list[EntryIn]


class SetOut(Schema):
    kind: str
    weight: float | None
    unit: str
    reps: int | None
    seconds: int | None
    metres: float | None
    rpe: float | None
    notes: str
    done_at: LocalTime | None
    is_doubtful: Annotated[bool, BeforeValidator(lambda review: review == Review.FLAGGED)] = Field(
        validation_alias="review", description="It cannot be true, and counts for nothing."
    )


class EntryOut(Schema):
    exercise: Annotated[str | None, BeforeValidator(lambda row: row and row.slug)]
    logged_as: str
    sets: Annotated[list[SetOut], BeforeValidator(lambda sets: sets.all())]
    notes: str
    superset: int | None
    bodyweight_included: bool
    weight_is_total: bool
    prescription: str | None


def _with_sets(entries: Manager[Entry]) -> list[Entry]:
    return [entry for entry in entries.all() if entry.sets.all()]


class WorkoutOut(Schema):
    id: UUID = Field(validation_alias="uuid")
    started_at: LocalTime
    ended_at: LocalTime | None
    date: date
    title: str
    notes: str
    programme: Annotated[bool, BeforeValidator(bool)] = Field(validation_alias="programme_id")
    day: str | None = Field(validation_alias="day_key")
    in_progress: bool
    entries: Annotated[list[EntryOut], BeforeValidator(_with_sets)]


class WorkoutPage(BaseModel):
    count: int = Field(description="Of the workouts on all pages.")
    next: str | None = Field(description="The URL of the next page.")
    workouts: list[WorkoutOut]


class Error(BaseModel):
    error: str


def errors(*statuses: int) -> dict[int, type]:
    """The error responses of a route: those that any route can give, and these."""
    return dict.fromkeys((400, 401, *statuses), Error)
