"""The errors that no view answers: a page, or JSON for the API.

Django finds 403, 404 and 500.html by name. The pages render without the request, which may
have been refused before it had a session.
"""

import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from config.environment.variables import origin_of
from training.athletes.bearer import api_error, is_api, unauthorised
from training.exchange.limits import MAX_BYTES

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not isinstance(exception, DisallowedHost):
        if is_api(request):
            return api_error(400, "The request cannot be read.")
        return _page(400, "config/400.html")
    host = request.headers.get("Host", "")
    logger.warning("Refused the host %r. If it is yours, set FRESHSET_PUBLIC_URL.", host)
    if is_api(request):
        return api_error(400, "Host: Unknown address. If it is yours, set FRESHSET_PUBLIC_URL.")
    return _page(400, "config/400.html", is_wrong_host=True, host=host)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if is_api(request):
        if not request.user.is_authenticated:
            return unauthorised()
        return api_error(403, f"Send a token, or the login's X-CSRFToken header. {reason}")
    origin = origin_of(request.headers.get("Origin", ""))
    ours = (origin_of(f"{request.scheme}://{request.get_host()}"), settings.PUBLIC_URL)
    return _page(
        403,
        "config/403_csrf.html",
        reason=reason,
        foreign_origin=None if origin in ours else origin,
        public_url=settings.PUBLIC_URL,
    )


def timed_out(request: HttpRequest) -> HttpResponse:
    problem = "The request stopped arriving."
    if is_api(request):
        return api_error(408, problem)
    return HttpResponse(problem, status=408, content_type="text/plain")


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    if is_api(request):
        return api_error(413, f"body: The limit is {limit:,} bytes.")
    return _page(413, "config/413.html", megabytes=MAX_BYTES // 10**6)


def server_error(request: HttpRequest) -> HttpResponse:
    if is_api(request):
        return api_error(500, "The server could not finish that. Its log has the details.")
    return defaults.server_error(request)


def _page(status: int, template: str, **context: object) -> HttpResponse:
    return HttpResponse(render_to_string(template, context), status=status)
