"""One dumbbell or both: the setting with its exceptions, and the answer to Review's question."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.http import form_page, posted
from training.common.units import DUMBBELLS, ONE
from training.library.models import Exercise
from training.log.lock import writing_log
from training.log.review.dumbbell_habit import Habit
from training.log.review.dumbbells import adopt_habit, open_question, pair_entries, reread_log


class DumbbellsForm(forms.Form):
    dumbbells = forms.ChoiceField(
        label="The weight that I enter is that of", choices=DUMBBELLS, widget=forms.RadioSelect
    )
    is_for_the_past = forms.BooleanField(
        label="My past workouts were written this way too",
        required=False,
        help_text="This keeps their figures, and corrects their volume, fatigue and records.",
    )


class ExceptionsForm(forms.Form):
    """Has a field for each exercise with a pair that the athlete has done or made one for."""

    def __init__(self, data: Any, athlete: Athlete) -> None:
        settings = athlete.exercise_settings.exclude(dumbbells="")
        super().__init__(data, initial=dict(settings.values_list("exercise__slug", "dumbbells")))
        is_done = Q(pk__in=pair_entries(athlete).values("exercise"))
        self.exercises = Exercise.objects.filter(is_done | Q(slug__in=self.initial))
        for exercise in self.exercises:
            self.fields[exercise.slug] = forms.ChoiceField(
                label=exercise.name, choices={"": "As usual", **DUMBBELLS}, required=False
            )


def settings(request: Request) -> HttpResponse:
    athlete = request.user
    form = DumbbellsForm(posted(request), initial={"dumbbells": athlete.dumbbells or ONE})
    exceptions = ExceptionsForm(posted(request), athlete)
    if not (form.is_valid() and exceptions.is_valid()):
        context = {"form": form, "exceptions": exceptions}
        return form_page(request, "log/review/dumbbells.html", context)
    with writing_log(athlete):
        for exercise in exceptions.exercises:
            if exercise.slug in exceptions.changed_data:
                said = {"dumbbells": exceptions.cleaned_data[exercise.slug]}
                athlete.exercise_settings.update_or_create(exercise=exercise, defaults=said)
        save = reread_log if form.cleaned_data["is_for_the_past"] else adopt_habit
        save(athlete, Habit.always(form.cleaned_data["dumbbells"]))
    messages.success(request, "Settings saved.")
    return redirect("dumbbells")


@require_POST
def answer(request: Request) -> HttpResponse:
    question, said = open_question(request.user), request.POST.get("dumbbells")
    if question and said is not None and said in ("", *DUMBBELLS):
        habit = question.habit(said)
        reread_log(request.user, habit)
        messages.success(request, f"Your weights now count as {habit}.")
    return redirect("review")
