from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from training.library.admin import ExerciseAdmin, ExerciseForm
from training.library.models import Exercise
from training.log.review.merge_exercise import merge_exercise
from training.log.review.names import match_unmapped_entries


class MergingExerciseForm(ExerciseForm):
    merge_into = forms.ModelChoiceField(
        Exercise.objects.filter(owner=None, retired=False),
        required=False,
        help_text="For a duplicate: moves everyone's history and its names there, and retires it.",
    )

    def clean_merge_into(self) -> Exercise | None:
        target: Exercise | None = self.cleaned_data["merge_into"]
        if target == self.instance:
            raise forms.ValidationError("An exercise cannot be merged into itself.")
        return target


@admin.register(Exercise)
class LoggedExerciseAdmin(ExerciseAdmin):
    form = MergingExerciseForm

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if target := form.cleaned_data["merge_into"]:
            merge_exercise(form.instance, target)
        match_unmapped_entries()
