"""Makes a change once, even if a lost reply or a double tap has it sent again."""

import json
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid5

from django.http import HttpResponse, HttpResponseRedirect
from django.utils import timezone

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.plain_sql import run_sql
from training.log.lock import writing_log

KEPT_FOR = timedelta(days=90)
DOUBLE_TAP = timedelta(minutes=1)  # on a slow link, the second tap can come this late
FIND_RECEIPT = "SELECT answer FROM log_receipt WHERE athlete_id = %s AND change = %s"
ADD_RECEIPT = """
    INSERT INTO log_receipt (athlete_id, change, answer, created_at) VALUES (%s, %s, %s, %s)
"""

Answer = dict[str, Any]
View = Callable[..., HttpResponse]


def once(athlete: Athlete, change: UUID, make: Callable[[], Answer]) -> Answer:
    with writing_log(athlete):
        if stored := run_sql(FIND_RECEIPT, athlete.pk, change):
            return dict(json.loads(stored[0][0]))
        answer = make()
        run_sql(ADD_RECEIPT, athlete.pk, change, json.dumps(answer), timezone.now())
        return answer


def forget_old_receipts(athlete: Athlete) -> None:
    athlete.receipts.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def once_per_tap(view: View) -> View:
    """Sends a form that is posted twice in a row to where it led the first time.

    Django masks the CSRF token anew on every page, so only a second tap has the same fields.
    """

    @wraps(view)
    def guarded(request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        if "csrfmiddlewaretoken" not in request.POST:
            return view(request, *args, **kwargs)
        receipts = request.user.receipts
        tap = uuid5(NAMESPACE_URL, f"{request.get_full_path()} {request.POST.urlencode()}")
        with writing_log(request.user):
            latest = receipts.order_by("id").last()
            if latest and latest.change == tap and timezone.now() - latest.created_at < DOUBLE_TAP:
                return HttpResponseRedirect(latest.answer["location"])
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect):
                receipts.filter(change=tap).delete()
                receipts.create(change=tap, answer={"location": response.url})
            return response

    return guarded
