"""What every app's views share: form pages, and the answers that htmx understands."""

from collections.abc import Iterable
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import trigger_client_event
from django_htmx.middleware import HtmxDetails

INVALID = 422  # a form shown again with its errors


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def page_or_partial(
    request: HtmxRequest, page: str, partial: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    # After a miss in its history, htmx asks for the whole page.
    wants_partial = request.htmx and not request.htmx.history_restore_request
    return render(request, partial if wants_partial else page, context, status=status)


def form_page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """Shows a form. Views redirect after a good POST, so a POST that gets here had errors."""
    _focus_first_error(value for value in context.values() if isinstance(value, BaseForm))
    return render(request, template, context, status=INVALID if request.method == "POST" else 200)


def _focus_first_error(forms: Iterable[BaseForm]) -> None:
    """The browser then scrolls to it, however long the form is."""
    if wrong := next((field for form in forms for field in form if field.errors), None):
        wrong.field.widget.attrs["autofocus"] = True


def posted(request: HttpRequest) -> Any:
    """The data to bind a form to. Unlike `request.POST or None`, an empty POST still binds."""
    return request.POST if request.method == "POST" else None


def back(request: HttpRequest, fallback: str) -> HttpResponse:
    """Returns to the page on this site that the form names as `next`."""
    return redirect(own_path(request.POST.get("next", "")) or fallback)


def own_path(target: str) -> str:
    """An empty string unless it is a page on this site."""
    is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
    return target if is_ours else ""


def log_changed(response: HttpResponse) -> HttpResponse:
    """Tells the page to refresh whatever it derives from the log."""
    return trigger_client_event(response, "log-changed")


def changed(request: HtmxRequest, fallback: str) -> HttpResponse:
    """Answers a write that has nothing of its own to show."""
    return log_changed(HttpResponse(status=204)) if request.htmx else back(request, fallback)


def query_text(request: HttpRequest, name: str) -> str:
    """A query parameter that is safe to look up: PostgreSQL refuses a NUL."""
    return request.GET.get(name, "").replace("\0", "")
