"""Hands a request to its django-ninja route. Every error is {"error": "…"}."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import path, resolve
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.renderers import BaseRenderer
from pydantic_core import to_json

from recommendations.api import advice, workouts
from recovery.options import message_of
from training.athletes.bearer import api_error
from training.log.workouts.find import Gone, Refused

PARAMETER_NAMES = ("body", "options", "query", "path")  # of ninja's and ours, and not the caller's


class ExactRenderer(BaseRenderer):
    """Django's encoder cuts times to milliseconds, so a GET and then a PUT would move them."""

    media_type = "application/json"

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return to_json(data)


api = NinjaAPI(title="Freshset", version="1", renderer=ExactRenderer(), openapi_url=None)
api.add_router("", advice.router)
api.add_router("/workouts", workouts.router)


@api.get("/openapi.json", include_in_schema=False)
def document(request: HttpRequest) -> HttpResponse:
    schema = api.get_openapi_schema(path_prefix="/api/")
    schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    return JsonResponse(schema | {"security": [{"token": []}]})


urlpatterns = [path("api/", api.urls)]


def dispatch(request: HttpRequest) -> HttpResponse:
    if request.method == "HEAD":
        request.method = "GET"  # ninja would refuse it; the server leaves out the body
    try:
        route = resolve(request.path_info, __name__)
        response: HttpResponse = route.func(request, **route.kwargs)
    except Http404:
        return api_error(404, "There is no such route. /api/openapi.json lists them.")
    if response.status_code == 405:
        allowed = response["Allow"]
        problem = f"This route takes {allowed}. PUT /api/workouts/UUID adds a workout."
        return api_error(405, problem, {"Allow": allowed})
    return response


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, problem: ValidationError) -> HttpResponse:
    first = problem.errors[0]
    field = ".".join(str(part) for part in first["loc"] if part not in PARAMETER_NAMES)
    return api_error(400, f"{field or 'body'}: {message_of(first)}")


@api.exception_handler(HttpError)
def unreadable(request: HttpRequest, problem: HttpError) -> HttpResponse:
    return api_error(problem.status_code, "body: It is not JSON.")


@api.exception_handler(Refused)
def refused(request: HttpRequest, problem: Refused) -> HttpResponse:
    return api_error(410 if isinstance(problem, Gone) else 400, problem)


@api.exception_handler(Http404)
def missing(request: HttpRequest, problem: Http404) -> HttpResponse:
    return api_error(404, problem)
