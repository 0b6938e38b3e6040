"""The error pages that need more than a template. Django finds 403, 404 and 500.html by name.

They render without the request, which may have been refused before it had a session.
"""

import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from config.environment.variables import origin_of
from training.exchange.limits import MAX_BYTES

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not isinstance(exception, DisallowedHost):
        return _page(400, "config/400.html")
    host = request.headers.get("Host", "")
    logger.warning("Refused the host %r. If it is yours, set FRESHSET_PUBLIC_URL.", host)
    return _page(400, "config/400.html", is_wrong_host=True, host=host)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = origin_of(request.headers.get("Origin", ""))
    ours = (origin_of(f"{request.scheme}://{request.get_host()}"), settings.PUBLIC_URL)
    return _page(
        403,
        "config/403_csrf.html",
        reason=reason,
        foreign_origin=None if origin in ours else origin,
        public_url=settings.PUBLIC_URL,
    )


def too_large() -> HttpResponse:
    return _page(413, "config/413.html", megabytes=MAX_BYTES // 10**6)


def _page(status: int, template: str, **context: object) -> HttpResponse:
    return HttpResponse(render_to_string(template, context), status=status)
