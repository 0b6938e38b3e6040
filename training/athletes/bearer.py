"""Lets a request to the API in by its token. No other request's token is looked at."""

from typing import Any

from django.http import HttpRequest, JsonResponse

from training.athletes.tokens import use_token

READING = ("GET", "HEAD", "OPTIONS")


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def admit_bearer(request: Any) -> JsonResponse | None:
    """Returns the refusal, if there is one. A proxy's own kind of Authorization is left alone."""
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        return None
    if not (token := use_token(secret.strip())):
        return unauthorised("This token is unknown, or has been revoked.")
    if token.is_read_only and request.method not in READING:
        return api_error(403, "This token can only read.")
    request.user = token.athlete
    request.csrf_processing_done = True  # unlike a cookie, no browser sends a token by itself
    return None


def unauthorised(
    problem: str = "Send a token, in the header Authorization: Bearer TOKEN.",
) -> JsonResponse:
    return api_error(401, problem, {"WWW-Authenticate": "Bearer"})


def api_error(status: int, problem: object, headers: dict[str, str] | None = None) -> JsonResponse:
    return JsonResponse({"error": str(problem)}, status=status, headers=headers)
