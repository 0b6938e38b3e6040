from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import resolve_url
from django.utils import timezone
from django.utils.cache import patch_cache_control, patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect

from training.athletes.bearer import READING, admit_bearer, is_api, unauthorised
from training.athletes.revision import acting_for

Handler = Callable[[HttpRequest], HttpResponseBase]

SENT_TO_THE_LOGIN = ("/api/recovery", "/api/recommendations")  # as in the first release


class AthleteMiddleware(LoginRequiredMiddleware):
    """Every page needs a login and tells time in the athlete's zone.

    It stays out of caches, unless its view says for how long it may be kept.
    """

    def process_request(self, request: HttpRequest) -> HttpResponseBase | None:
        refusal = admit_bearer(request) if is_api(request) else None
        timezone.activate(request.user.zone if request.user.is_authenticated else "UTC")
        return refusal

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        if is_api(request) and request.path not in SENT_TO_THE_LOGIN:
            return unauthorised()
        if request.headers.get("HX-Request"):
            # A plain redirect would put the login page inside the partial.
            return HttpResponseClientRedirect(resolve_url("login"), status=401)
        return super().handle_no_permission(request, view_func)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        timezone.deactivate()
        patch_vary_headers(response, ["HX-Request"])
        if "max-age" not in response.get("Cache-Control", ""):
            patch_cache_control(response, private=True, no_store=True)
        return response


def own_revision(get_response: Handler) -> Handler:
    """A request writes only its own athlete's rows. The admin's pages may write anyone's."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith("/admin/") and request.user.is_staff:
            return get_response(request)
        athlete = request.user if request.user.is_authenticated else None
        with acting_for(athlete, uses_kept_values=request.method in READING):
            return get_response(request)

    return middleware
