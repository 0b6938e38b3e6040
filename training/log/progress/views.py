from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.athletes.revision import DATA, kept_by
from training.common.http import form_page, posted
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.lookups import get_lift
from training.log.progress import changes, exercise, overview
from training.log.progress.attempts import read_attempts
from training.log.progress.forms import TargetForm
from training.log.progress.marks import record_marks
from training.log.progress.periods import day_asked
from training.log.progress.records import daily_bests
from training.log.remedy_undo import remedy_to_undo


def index(request: Request) -> HttpResponse:
    athlete, today = request.user, request.user.today()
    form = TargetForm(posted(request), initial={"weekly_sets": athlete.weekly_sets})
    if form.is_valid():
        athlete.weekly_sets = form.cleaned_data["weekly_sets"]
        athlete.week_answers = None  # or they would go on giving the targets
        athlete.save(update_fields=["weekly_sets", "week_answers"])
        return redirect(request.get_full_path())
    week = day_asked(request.GET.get("week", ""), today)
    month = day_asked(request.GET.get("month", "") + "-01", today)
    context = {"form": form, **_figures(athlete, today, week, month)}
    return form_page(request, "log/progress/index.html", context)


@kept_by(DATA)
def _figures(athlete: Athlete, today: date, week: date, month: date) -> dict[str, Any]:
    catalogue = catalogue_for(athlete)
    return {
        "today": today,
        "changes": changes.changes(athlete, catalogue),
        "totals": changes.weekly_totals(athlete, catalogue),
        "body_weight": changes.body_weight_chart(athlete),
        "week": overview.weekly_sets(athlete, catalogue, week),
        "month": overview.calendar(athlete, month),
        "exercises": overview.exercises_done(athlete, catalogue, today),
    }


@require_GET
def of_exercise(request: Request, slug: str) -> HttpResponse:
    athlete, asked = request.user, request.GET
    lift = get_lift(athlete, slug)
    choices = asked.get("by", ""), asked.get("span", ""), asked.get("page")
    context = {
        "lift": lift,
        "taken": remedy_to_undo(athlete, lift),
        **_figures_of(athlete, athlete.today(), lift, *choices),
    }
    return render(request, "log/progress/exercise.html", context)


@kept_by(DATA)
def _figures_of(
    athlete: Athlete, today: date, lift: Lift, measure: str, span: str, page: str | None
) -> dict[str, Any]:
    attempts = read_attempts(athlete, [lift]).get(lift.id, [])
    bests = daily_bests(attempts)
    return {
        "today": today,
        "weeks_stalled": changes.weeks_stalled(athlete, lift),
        "trend": exercise.trend(athlete, lift, bests, measure, span),
        "records": exercise.standing_records(athlete, lift, bests),
        "by_reps": exercise.best_by_reps(attempts, athlete.unit),
        "volume": exercise.volume_chart(attempts, athlete.unit),
        **exercise.history(athlete, lift, attempts, page),
    }


@require_GET
def marks(request: Request, uuid: UUID) -> HttpResponse:
    workout = get_object_or_404(request.user.workouts, uuid=uuid)
    entries = workout.entries.prefetch_related("sets")
    return JsonResponse(record_marks(workout, entries))
