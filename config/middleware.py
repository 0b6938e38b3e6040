"""What is settled about a request before the rest of Django sees it."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from config.error_pages import too_large
from training.athletes.bearer import is_api
from training.exchange.limits import MAX_BYTES

Handler = Callable[[HttpRequest], HttpResponse]

MAX_REQUEST_BYTES = MAX_BYTES + 1_000_000  # the largest import, and the form around it
MAX_API_BYTES = 1_000_000


def behind_proxy(get_response: Handler) -> Handler:
    """Restores the scheme and the client's address, which a proxy hides."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.IS_HTTPS:
            # The proxy talks plain HTTP to us, and redirecting that to HTTPS would never end.
            request.META["wsgi.url_scheme"] = "https"
        if settings.TRUST_PROXY:
            if (scheme := _appended(request, "HTTP_X_FORWARDED_PROTO")) in ("http", "https"):
                request.META["wsgi.url_scheme"] = scheme
            with suppress(ValueError):
                address = ip_address(_appended(request, "HTTP_X_FORWARDED_FOR"))
                request.META["REMOTE_ADDR"] = str(address)
        return get_response(request)

    return middleware


def _appended(request: HttpRequest, header: str) -> str:
    """The last value is our proxy's. The client may have made up any before it."""
    values: str = request.META.get(header, "")
    return values.rpartition(",")[2].strip()


def limit_size(get_response: Handler) -> Handler:
    """Refuses by the declared length, unread. Django never reads more than was declared."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            length = int(request.META.get("CONTENT_LENGTH") or 0)
        except ValueError:
            length = 0  # as Django takes it
        limit = MAX_API_BYTES if is_api(request) else MAX_REQUEST_BYTES
        return too_large(request, limit) if length > limit else get_response(request)

    return middleware
