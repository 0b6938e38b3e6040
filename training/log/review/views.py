"""What the log leaves in doubt: names without an exercise, and sets that cannot be true."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.http import back, own_path, query_text
from training.library.catalogue import catalogue_for
from training.library.names import NameIndex
from training.library.picker import pick_exercise
from training.log.lock import writing_log
from training.log.lookups import get_lift, get_set
from training.log.models import Entry, Review, Set
from training.log.programmes.store import session_changed
from training.log.review.doubtful_sets import flagged_sets, review_of
from training.log.review.dumbbells import open_question
from training.log.review.names import answer_name, logged_entries
from training.log.review.other_lifts import other_lifts
from training.log.review.stored_lifts import answered_names, keep_apart, stored_bests

NAMES_PER_PAGE = 20
MOST_CONFIRMED = 100


def _most_used_first(athlete: Athlete, *filters: Q) -> QuerySet[Entry, Any]:
    entries = Entry.objects.filter(*filters, workout__athlete=athlete)
    names = entries.values("logged_as", "exercise__name").annotate(set_count=Count("sets"))
    return names.filter(set_count__gt=0).order_by("-set_count", "logged_as")


def unmapped(request: Request) -> HttpResponse:
    names = _most_used_first(request.user, Q(exercise=None))
    page = Paginator(names, NAMES_PER_PAGE).get_page(request.GET.get("page"))
    index = catalogue_for(request.user).names
    questions = [(row, index.suggest(row["logged_as"])) for row in page]
    context = {
        "page": page,
        "questions": questions,
        "dumbbells": open_question(request.user),
        "doubtful": flagged_sets(request.user),
    }
    return render(request, "log/review/unmapped.html", context)


def mapped(request: Request) -> HttpResponse:
    query = query_text(request, "q")
    either_name = Q(logged_as__icontains=query) | Q(exercise__name__icontains=query)
    names = _most_used_first(request.user, Q(exercise__isnull=False), either_name)
    page = Paginator(names, 50).get_page(request.GET.get("page"))
    context = {"page": page, "query": query, "doubtful": flagged_sets(request.user)}
    return render(request, "log/review/mapped.html", context)


def alike(request: Request) -> HttpResponse:
    """Names that count as an exercise but look like another lift, and those that are kept apart."""
    athlete = request.user
    doubts = other_lifts(stored_bests(athlete), answered_names(athlete))
    if request.method == "POST":
        if other := doubts.get(name := request.POST.get("name", "")):
            with writing_log(athlete):
                keep_apart(athlete, name, other.lift)
            messages.success(request, f"“{name}” is now an exercise of your own.")
        return redirect("review-alike")
    library = NameIndex(lift for lift in catalogue_for(athlete).lifts if not lift.is_own)
    own = _most_used_first(athlete, Q(exercise__owner=athlete))
    context = {
        "doubts": sorted(doubts.items()),
        "apart": [(row, lift) for row in own if (lift := library.match(row["logged_as"]))],
        "doubtful": flagged_sets(athlete),
    }
    return render(request, "log/review/alike.html", context)


def answer(request: Request) -> HttpResponse:
    name = query_text(request, "name")
    entry = logged_entries(request.user, name).first()
    if entry is None:
        raise Http404
    review_page = reverse("review-mapped" if entry.exercise_id else "review")
    origin = own_path(request.GET.get("next", "")) or review_page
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
    confirmed = Set.objects.filter(entry__workout__athlete=request.user, review=Review.CONFIRMED)
    context = {
        "page": page,
        "doubtful": sets,
        "confirmed": confirmed.select_related("entry__workout", "entry__exercise").order_by(
            "-entry__workout__started_at"
        )[:MOST_CONFIRMED],
    }
    return render(request, "log/review/doubtful_sets.html", context)


@require_POST
def confirm(request: Request, pk: UUID) -> HttpResponse:
    done = get_set(request.user, pk)
    lift = catalogue_for(request.user).by_id.get(done.entry.exercise_id or 0)
    done.review = review_of(done, lift) if "undo" in request.POST else Review.CONFIRMED
    with writing_log(request.user):
        done.save(update_fields=["review"])
        session_changed(done.entry.workout)
    return back(request, "review-sets")
