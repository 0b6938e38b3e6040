"""The builder's page. The answers and the swaps are in its address until the week is saved."""

from dataclasses import asdict
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from recommendations.plan.pace import minutes_per_set
from recommendations.state import read_situation
from recommendations.week.builder import build_week
from recommendations.week.forms import AnswersForm
from recommendations.week.preview import fingerprint, preview_days, with_swaps
from recommendations.week.store import kept_lifts, save_week
from training.athletes.request import Request
from training.common.http import INVALID, form_page
from training.log.programmes.store import running_programme
from training.log.receipts import once_per_tap
from training.log.week_answers import GOALS, Answers
from training.log.week_targets import answers_of, save_answers

PAGE = "recommendations/week/build.html"


@once_per_tap
def build(request: Request) -> HttpResponse:
    athlete, is_post = request.user, request.method == "POST"
    sent = request.POST if "goal" in request.POST else request.GET
    is_answered = is_post or not sent.keys().isdisjoint(AnswersForm.base_fields)
    initial = asdict(answers_of(athlete) or Answers())
    form = AnswersForm(sent if is_answered else None, initial=initial)
    if not form.is_valid():
        return form_page(request, PAGE, {"form": form})
    answers = form.answers
    if request.POST.get("save") == "answers":
        save_answers(athlete, answers)
        messages.success(request, "Your targets have changed. Your routines are as they were.")
        return redirect("progress")

    situation, swaps = read_situation(athlete), sent.getlist("swap")
    built = build_week(situation, answers, kept_lifts(athlete, situation))
    week = with_swaps(situation, answers, built, swaps)
    shown = fingerprint(week)
    has_changed = request.POST.get("shown", shown) != shown
    if is_post and week.days and not has_changed:
        save_week(athlete, answers, week)
        messages.success(request, f"Your week is saved. It starts with {week.days[0].name}.")
        return redirect("dashboard")
    context: dict[str, Any] = {
        "form": form,
        "answers": answers,
        "goal": GOALS[answers.goal],
        "query": urlencode(asdict(answers) | {"swap": swaps}, doseq=True),
        "days": list(preview_days(situation, answers, week)),
        "shortfalls": week.shortfalls,
        "pace": minutes_per_set(situation.training_days),
        "shown": shown,
        "has_changed": has_changed,
        "programme": running_programme(athlete),
        "has_rotation": athlete.routines.filter(in_rotation=True).exists(),
    }
    return render(request, PAGE, context, status=INVALID if is_post else 200)
