"""What the log leaves in doubt: names without an exercise, and sets that cannot be true."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.http import back, query_text
from training.library.catalogue import catalogue_for
from training.library.picker import pick_exercise
from training.log.lock import writing_log
from training.log.lookups import get_lift, get_set
from training.log.models import Entry, Review
from training.log.programmes.store import session_changed
from training.log.review.doubtful_sets import flagged_sets
from training.log.review.names import answer_name, logged_entries

NAMES_PER_PAGE = 20


def _most_used_first(athlete: Athlete, **filters: Any) -> QuerySet[Entry, Any]:
    entries = Entry.objects.filter(workout__athlete=athlete, **filters)
    names = entries.values("logged_as", "exercise__name").annotate(set_count=Count("sets"))
    return names.filter(set_count__gt=0).order_by("-set_count", "logged_as")


def unmapped(request: Request) -> HttpResponse:
    names = _most_used_first(request.user, exercise=None)
    page = Paginator(names, NAMES_PER_PAGE).get_page(request.GET.get("page"))
    index = catalogue_for(request.user).names
    questions = [(row, index.suggest(row["logged_as"])) for row in page]
    context = {"page": page, "questions": questions, "doubtful": flagged_sets(request.user)}
    return render(request, "log/review/unmapped.html", context)


def mapped(request: Request) -> HttpResponse:
    query = query_text(request, "q")
    names = _most_used_first(request.user, exercise__isnull=False, logged_as__icontains=query)
    page = Paginator(names, 50).get_page(request.GET.get("page"))
    context = {"page": page, "query": query, "doubtful": flagged_sets(request.user)}
    return render(request, "log/review/mapped.html", context)


def answer(request: Request) -> HttpResponse:
    name = query_text(request, "name")
    entry = logged_entries(request.user, name).first()
    if entry is None:
        raise Http404
    origin = reverse("review-mapped" if entry.exercise_id else "review")
    if request.method != "POST":
        return pick_exercise(request, f"What is “{name}”?", origin, name=name)
    lift = get_lift(request.user, request.POST.get("exercise", ""))
    answer_name(request.user, name, lift)
    messages.success(request, f"“{name}” now counts as {lift.name}.")
    return back(request, origin)


def doubtful(request: Request) -> HttpResponse:
    sets = flagged_sets(request.user).select_related("entry__workout", "entry__exercise")
    newest_first = sets.order_by("-entry__workout__started_at", "entry_id", "position")
    page = Paginator(newest_first, NAMES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "log/review/doubtful_sets.html", {"page": page, "doubtful": sets})


@require_POST
def confirm(request: Request, pk: UUID) -> HttpResponse:
    done = get_set(request.user, pk)
    done.review = Review.CONFIRMED
    with writing_log(request.user):
        done.save(update_fields=["review"])
        session_changed(done.entry.workout)
    return back(request, "review-sets")
