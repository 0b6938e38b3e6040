from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path

from training.common.http import INVALID
from training.library.admin import ExerciseAdmin
from training.library.models import Exercise
from training.log.review.merge_exercise import CannotMerge, merge_exercise, preview_merge
from training.log.review.names import match_unmapped_entries


class MergeForm(forms.Form):
    target = forms.ModelChoiceField(
        Exercise.objects.filter(owner=None, retired=False), label="Merge into"
    )


@admin.register(Exercise)
class LoggedExerciseAdmin(ExerciseAdmin):
    change_form_template = "admin/exercise_form.html"

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        match_unmapped_entries()

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.merge_view)
        return [path("<int:pk>/merge/", view, name="library_exercise_merge"), *super().get_urls()]

    def merge_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        """A GET with a target shows what would change, and a POST confirms it."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        duplicate = get_object_or_404(self.get_queryset(request), pk=pk)
        is_confirmed = request.method == "POST"
        form = MergeForm(request.POST if is_confirmed else request.GET or None)
        context = self.admin_site.each_context(request)
        context |= {"title": f"Merge {duplicate}", "duplicate": duplicate, "form": form}
        if form.is_valid():
            target = form.cleaned_data["target"]
            try:
                if is_confirmed:
                    return self._merge(request, duplicate, target)
                context |= {"target": target, "changes": preview_merge(duplicate, target)}
            except CannotMerge as reason:
                form.add_error(None, str(reason))
        status = INVALID if is_confirmed else 200
        return render(request, "admin/merge_exercise.html", context, status=status)

    def _merge(self, request: HttpRequest, duplicate: Exercise, target: Exercise) -> HttpResponse:
        merge_exercise(duplicate, target)
        match_unmapped_entries()
        self.log_change(request, duplicate, f"Merged into {target}.")
        messages.success(request, f"Merged {duplicate} into {target}.")
        return redirect("admin:library_exercise_change", target.pk)
