"""Hands a request to django-ninja, which is large, and so is imported only once it is needed."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.urls import Resolver404, resolve

MAX_BODY_BYTES = 1_000_000


def workouts(request: HttpRequest, **parts: str) -> HttpResponse:
    length = request.headers.get("Content-Length", "")
    if length.isdecimal() and int(length) > MAX_BODY_BYTES:
        return error(413, f"body: The limit is {MAX_BODY_BYTES:,} bytes.")
    try:
        found = resolve(request.path_info, "recommendations.api.ninja_api")
    except Resolver404:
        return unknown(request)
    response: HttpResponse = found.func(request, **found.kwargs)
    if isinstance(response, HttpResponseNotAllowed):
        refusal = error(
            405, f"This route takes {response['Allow']}. PUT /api/workouts/UUID adds one."
        )
        refusal["Allow"] = response["Allow"]
        return refusal
    return response


@login_not_required
def document(request: HttpRequest) -> HttpResponse:
    from recommendations.api.openapi import openapi_document

    return JsonResponse(openapi_document())


def unknown(request: HttpRequest, **parts: str) -> HttpResponse:
    return error(404, "There is no such route. /api/openapi.json lists them.")


def error(status: int, problem: Any) -> JsonResponse:
    return JsonResponse({"error": str(problem)}, status=status)
