"""Keeps a login alive for as long as it is used, and through the renaming of its cookie."""

from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest
from django.utils import timezone

from training.common.plain_sql import run_sql

RELEASED_COOKIE = "sessionid"  # every Django app's, so on a shared host it may be another's
RENEWED_ON = "renewed_on"
SESSION_DATA = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    """Its name is part of the sessions' signatures."""

    def load(self) -> dict[str, Any]:
        stored = run_sql(SESSION_DATA, self.session_key, timezone.now())
        return self.decode(stored[0][0]) if stored else super().load()


class RenewingSessionMiddleware(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        cookies = request.COOKIES
        key = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(RELEASED_COOKIE)
        request.session = SessionStore(key)

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        session = request.session
        if session.accessed and SESSION_KEY in session:
            # Once a day, or every request would be a write.
            has_cookie = settings.SESSION_COOKIE_NAME in request.COOKIES
            if session.get(RENEWED_ON) != _today() or not has_cookie:
                note_renewal(request)
        return super().process_response(request, response)


def note_renewal(request: HttpRequest, **kwargs: Any) -> None:
    """Changing the session makes Django save it and send its cookie, both with a new expiry."""
    request.session[RENEWED_ON] = _today()


def _today() -> str:
    return timezone.now().date().isoformat()
