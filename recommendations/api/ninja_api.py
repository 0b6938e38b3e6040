"""django-ninja's part of the API, as a URL map of its own. Every error is {"error": "…"}."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.renderers import BaseRenderer
from pydantic_core import to_json

from recommendations.api import workouts
from recommendations.api.lazy import error
from training.log.workouts.find import Gone, Refused

PARAMETER_NAMES = ("body", "listing", "query", "path")  # of ninja's and ours, and not the caller's


class ExactRenderer(BaseRenderer):
    """Django's encoder cuts times to milliseconds, so a GET and then a PUT would move them."""

    media_type = "application/json"

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return to_json(data)


api = NinjaAPI(
    title="Freshset", version="1", renderer=ExactRenderer(), openapi_url=None, docs_url=None
)
api.add_router("/workouts", workouts.router)


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, problem: ValidationError) -> HttpResponse:
    first = problem.errors[0]
    field = ".".join(str(part) for part in first["loc"] if part not in PARAMETER_NAMES)
    message = first["msg"].partition(" or instance of")[0]  # which names one of our classes
    return error(400, f"{field or 'body'}: {message}.")


@api.exception_handler(HttpError)
def unreadable(request: HttpRequest, problem: HttpError) -> HttpResponse:
    return error(problem.status_code, "body: It is not JSON.")


@api.exception_handler(Refused)
def refused(request: HttpRequest, problem: Refused) -> HttpResponse:
    return error(410 if isinstance(problem, Gone) else 400, problem)


@api.exception_handler(Http404)
def missing(request: HttpRequest, problem: Http404) -> HttpResponse:
    return error(404, "There is no workout with that id.")


urlpatterns = [path("api/", api.urls)]
