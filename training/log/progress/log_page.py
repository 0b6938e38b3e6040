"""The Log: every workout, with its top sets and records."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.athletes.revision import DATA, kept_by
from training.common.http import query_text
from training.library.catalogue import catalogue_for
from training.log.models import Entry, Set, Workout
from training.log.progress.comparison import top_set
from training.log.progress.marks import record_sets
from training.log.values import LoggedEntry, logged_set
from training.log.workouts.undo import offered_undo

WORKOUTS_PER_PAGE = 20
LONGEST_QUERY, MOST_WORDS = 100, 6


def history(request: Request) -> HttpResponse:
    athlete, query = request.user, query_text(request, "q").strip()[:LONGEST_QUERY]
    context = {
        **_results(athlete, query, request.GET.get("page")),
        "query": query,
        "deletion": offered_undo(athlete, request.GET.get("undo", "")),
    }
    return render(request, "log/workouts/history.html", context)


@kept_by(DATA)
def _results(athlete: Athlete, query: str, number: str | None) -> dict[str, Any]:
    page = Paginator(_matching(athlete, query), WORKOUTS_PER_PAGE).get_page(number)
    # The results of a search lie years apart, and judging them would read all that is between.
    return {"page": page, "workouts": _described(athlete, list(page), marks_records=not query)}


def _matching(athlete: Athlete, query: str) -> QuerySet[Workout]:
    """Those in which every word is in the title, a note or the name of an exercise done.

    A query that names an exercise in other words, such as "rdl", finds that exercise too.
    """
    was_done = Exists(Set.objects.filter(entry=OuterRef("pk")))
    entries, found = Entry.objects.filter(was_done, workout=OuterRef("pk")), Q()
    for word in query.split()[:MOST_WORDS]:
        names = Q(logged_as__icontains=word) | Q(exercise__name__icontains=word)
        in_entry = Exists(entries.filter(names | Q(notes__icontains=word)))
        found &= Q(title__icontains=word) | Q(notes__icontains=word) | Q(in_entry)
    if query and (lift := catalogue_for(athlete).names.match(query)):
        found |= Q(Exists(entries.filter(exercise=lift.id)))
    return athlete.workouts.in_log().filter(found)


def _described(
    athlete: Athlete, workouts: Sequence[Workout], marks_records: bool
) -> list[tuple[Workout, list[dict[str, Any]]]]:
    rows = (
        Set.objects.filter(entry__workout__in=workouts)
        .order_by("entry__position", "entry_id", "position")
        .values_list(
            *("id", "entry_id", "entry__workout_id", "entry__exercise_id", "entry__logged_as"),
            "entry__bodyweight_included",
            *("weight", "unit", "reps", "seconds", "metres", "kind", "rpe"),
            named=True,
        )
    )
    catalogue, records = catalogue_for(athlete), set()
    if workouts and marks_records:
        lifts = {catalogue.by_id[row.entry__exercise_id] for row in rows if row.entry__exercise_id}
        records = record_sets(athlete, lifts, workouts[-1].started_at, workouts[0].started_at)
    lines = defaultdict(list)
    for _, run in groupby(rows, attrgetter("entry_id")):
        first, *_ = sets = list(run)
        logged = LoggedEntry(
            name=first.entry__logged_as,
            lift=catalogue.by_id.get(first.entry__exercise_id or 0),
            sets=tuple(map(logged_set, sets)),
            bodyweight_included=first.entry__bodyweight_included,
        )
        is_record = any(done.id in records for done in sets)
        lines[first.entry__workout_id].append(_line(logged) | {"is_record": is_record})
    return [(workout, lines[workout.pk]) for workout in workouts]


def _line(logged: LoggedEntry) -> dict[str, Any]:
    top = top_set(logged)
    failed = 0 if top.is_failed else sum(done.is_failed for done in logged.sets)
    return {
        "name": logged.lift.name if logged.lift else logged.name,
        "sets": len(logged.main_sets),
        "top": top,
        "also_failed": failed,
        "is_assisted": logged.is_assisted,
    }
