from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest

from training.library.lift import OTHER
from training.library.models import Alias, Engagement, Exercise, Revision
from training.library.muscles import PRIMARY_ENGAGEMENT


class ExerciseForm(forms.ModelForm[Exercise]):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if Exercise.objects.filter(owner=None, name__iexact=name).exclude(pk=self.instance.pk):
            raise ValidationError("The library already has an exercise of that name.")
        return name


class AliasForm(forms.ModelForm[Alias]):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        same = Alias.objects.filter(exercise__owner=None, name__iexact=name)
        if taken := same.exclude(pk=self.instance.pk).first():
            raise ValidationError(f"That is already an alias of {taken.exercise}.")
        return name


class EngagementInline(admin.TabularInline[Engagement, Exercise]):
    model = Engagement
    extra = 1


class AliasInline(admin.TabularInline[Alias, Exercise]):
    model = Alias
    form = AliasForm
    extra = 1


def without_primary(exercises: QuerySet[Exercise]) -> QuerySet[Exercise]:
    primaries = Engagement.objects.filter(exercise=OuterRef("pk"), percent__gte=PRIMARY_ENGAGEMENT)
    return exercises.exclude(category=OTHER).exclude(Exists(primaries))


class ProblemFilter(admin.SimpleListFilter):
    title = parameter_name = "problem"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("no-primary", "No primary muscle")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Exercise]) -> QuerySet[Exercise]:
        return without_primary(queryset) if self.value() else queryset


class ExerciseAdmin(admin.ModelAdmin[Exercise]):
    """The shared library. The log app registers it, adding what an edit means for history."""

    form = ExerciseForm
    inlines = [EngagementInline, AliasInline]
    list_display = ["name", "category", "family", "muscles", "compound", "retired"]
    list_filter = [
        ProblemFilter,
        "category",
        "compound",
        "retired",
        "engagements__muscle",
        "equipment",
    ]
    search_fields = ["name", "aliases__name", "family"]
    filter_horizontal = ["equipment"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Exercise]:
        return super().get_queryset(request).filter(owner=None).prefetch_related("engagements")

    def get_readonly_fields(self, request: HttpRequest, obj: Exercise | None = None) -> list[str]:
        return ["slug"] if obj else []  # upgrades and exports know an exercise by its slug

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Exercise | None = None
    ) -> dict[str, Any]:
        return {} if obj else {"slug": ["name"]}

    def has_delete_permission(self, request: HttpRequest, obj: Exercise | None = None) -> bool:
        # The next start would bring a shipped exercise back; retiring it lasts.
        return not (obj and obj.shipped_digest) and super().has_delete_permission(request, obj)

    def muscles(self, exercise: Exercise) -> str:
        return ", ".join(map(str, exercise.engagements.all()))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if without_primary(Exercise.objects.filter(pk=form.instance.pk)).exists():
            messages.warning(
                request,
                f"{form.instance} has no primary muscle ({PRIMARY_ENGAGEMENT}% or more), "
                "so it will never be recommended.",
            )

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Exercise]) -> None:
        super().delete_queryset(request, queryset)
        Revision.advance(None)
