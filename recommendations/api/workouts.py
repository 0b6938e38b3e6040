"""The routes that read and write workouts."""

from datetime import date, datetime
from typing import Annotated, Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404
from ninja import Path, Query, Router, Status
from pydantic import BaseModel, BeforeValidator, Field

from recommendations.api.convert import whole_workout
from recommendations.api.programme_report import NONE_RUNNING
from recommendations.api.schemas import (
    EXAMPLE_ID,
    WorkoutIn,
    WorkoutOut,
    WorkoutPage,
    errors,
    read_time,
)
from recommendations.plan.build import PlanRequest
from recommendations.plan.state import read_planner
from recommendations.programme.state import read_next_session
from recommendations.state import read_situation
from training.athletes.models import Athlete
from training.athletes.request import Request
from training.log.lock import writing_log
from training.log.models import Workout
from training.log.outline import Outline, SessionOf
from training.log.values import INSTANT
from training.log.workouts.delete import delete_workout
from training.log.workouts.find import Refused
from training.log.workouts.put_workout import put_workout

USUAL_PAGE, LONGEST_PAGE, LAST_PAGE = 50, 200, 1_000_000
NO_WORKOUT = "There is no workout with that id."
CONTENTS = ("entries__exercise", "entries__sets")

Date = Annotated[date, BeforeValidator(read_time)]
WorkoutId = Annotated[UUID, Path(example=EXAMPLE_ID)]

router = Router(tags=["workouts"])


class Listing(BaseModel):
    first: Date = Field(
        date.min, alias="from", description="The first date, on the athlete's calendar."
    )
    last: Date = Field(date.max, alias="to", description="The last date.")
    page: int = Field(1, ge=1, le=LAST_PAGE)
    page_size: int = Field(USUAL_PAGE, ge=1, le=LONGEST_PAGE)


@router.get("", response={200: WorkoutPage} | errors())
def list_workouts(request: Request, options: Query[Listing]) -> dict[str, Any]:
    """The newest first. A page past the last one is empty."""
    workouts = _whole(request.user).filter(date__range=(options.first, options.last))
    count, end = workouts.count(), options.page * options.page_size
    following = request.GET.copy()
    following["page"] = str(options.page + 1)
    return {
        "count": count,
        "next": request.build_absolute_uri(f"?{following.urlencode()}") if end < count else None,
        "workouts": list(workouts[end - options.page_size : end]),
    }


@router.get("/{uuid}", response={200: WorkoutOut} | errors(404))
def get_workout(request: Request, uuid: WorkoutId) -> Workout:
    if not (workout := _whole(request.user).filter(uuid=uuid).first()):
        raise Http404(NO_WORKOUT)
    return workout


@router.put(
    "/{uuid}", response={200: WorkoutOut, 201: WorkoutOut} | errors(403, 404, 408, 410, 413)
)
def store_workout(request: Request, uuid: WorkoutId, body: WorkoutIn) -> Status[Workout]:
    """Stores a finished workout whole, or replaces it. It is safe to repeat."""
    athlete = request.user
    with writing_log(athlete):
        before = athlete.workouts.filter(uuid=uuid).prefetch_related(*CONTENTS).first()
        whole = whole_workout(athlete, body, before)
        origin = None
        if body.programme and not (before and before.programme_id):
            origin = _next_session(athlete)
        elif body.day and body.day != (before and before.day_key):
            origin = _day(athlete, body.day, whole.started_at(athlete))
        if body.programme is False and origin and origin.session:
            origin = None
        put_workout(athlete, uuid, whole, origin, leaves_programme=body.programme is False)
        return Status(200 if before else 201, get_workout(request, uuid))


@router.delete("/{uuid}", response={204: None} | errors(403, 404))
def remove_workout(request: Request, uuid: WorkoutId) -> Status[None]:
    """Safe to repeat. The id cannot be used again."""
    athlete = request.user
    if not any(rows.filter(uuid=uuid).exists() for rows in (athlete.workouts, athlete.tombstones)):
        raise Http404(NO_WORKOUT)
    delete_workout(athlete, uuid)
    return Status(204, None)


def _whole(athlete: Athlete) -> QuerySet[Workout]:
    workouts = athlete.workouts.in_log().exclude(batch__is_sample=True)
    return workouts.prefetch_related(*CONTENTS)


def _next_session(athlete: Athlete) -> Outline:
    session = read_next_session(athlete, read_situation(athlete))
    if not session:
        raise Refused(f"programme: {NONE_RUNNING}")
    return session.outline


def _day(athlete: Athlete, key: str, at: datetime) -> Outline | None:
    """That day as Today would have started it. None if it has been deleted since."""
    planner = read_planner(athlete, read_situation(athlete, at - INSTANT))
    plan, session = planner.plan(PlanRequest(day=key)), SessionOf.of_key(key)
    if plan.day == key:
        return plan.outline
    return Outline(session=session) if session else None  # the programme has moved on meanwhile
