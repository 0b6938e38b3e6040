from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from training.common.fields import CountField, NumberField, PastDateField, SecondsField
from training.common.units import UNITS
from training.log.models import Entry, SetKind, Workout
from training.log.values import NOON

NOTES_LENGTH = 10_000


def notes_field() -> forms.CharField:
    return forms.CharField(
        required=False, max_length=NOTES_LENGTH, widget=forms.Textarea({"rows": 2})
    )


class WorkoutForm(forms.ModelForm[Workout]):
    date = PastDateField()
    time = forms.TimeField(
        label="Start",
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
        help_text="If you leave it empty, recovery counts from noon.",
    )
    minutes = CountField(required=False, min_value=0, max_value=100_000)
    notes = notes_field()
    field_order = ["title", "date", "time", "minutes", "notes"]

    class Meta:
        model = Workout
        fields = ["title", "date", "notes"]

    def __init__(self, data: Any, workout: Workout) -> None:
        initial: dict[str, Any] = {}
        if workout.pk and workout.time_known:
            start = timezone.localtime(workout.started_at)
            initial = {"date": start.date(), "time": start.time().replace(second=0, microsecond=0)}
        if workout.seconds is not None:
            initial["minutes"] = round(workout.seconds / 60)
        super().__init__(data, instance=workout, initial=initial)

    def save(self, commit: bool = True) -> Workout:
        workout, answers = self.instance, self.cleaned_data
        seconds = workout.seconds
        if "minutes" in self.changed_data:
            seconds = None if answers["minutes"] is None else answers["minutes"] * 60
        # Untouched, the start keeps its seconds.
        if not workout.pk or {"date", "time"} & set(self.changed_data):
            workout.time_known = answers["time"] is not None
            clock = answers["time"] or NOON
            start = datetime.combine(answers["date"], clock, workout.athlete.zone).astimezone(UTC)
            workout.started_at = start if workout.time_known else min(start, timezone.now())
        workout.ended_at = (
            None if seconds is None else workout.started_at + timedelta(seconds=seconds)
        )
        return super().save(commit)


class EntryForm(forms.ModelForm[Entry]):
    notes = notes_field()

    class Meta:
        model = Entry
        fields = ["notes", "bodyweight_included", "weight_is_total"]

    def __init__(self, data: Any, entry: Entry) -> None:
        super().__init__(data, instance=entry)
        self.fields["notes"].label = "Note for this workout"
        if not (entry.exercise and entry.exercise.bodyweight_share):
            del self.fields["bodyweight_included"]
        if not (entry.exercise and entry.exercise.implements > 1):
            del self.fields["weight_is_total"]


class RestForm(forms.Form):
    rest_seconds = SecondsField(
        label="Rest",
        required=False,
        min_value=0,
        max_value=3600,
        help_text="Seconds, or 2:30. 0 turns the timer off for this exercise.",
    )


class ExerciseSettingForm(RestForm):
    note = forms.CharField(
        label="Pinned note",
        required=False,
        max_length=200,
        help_text="Shown whenever you do this exercise: a seat height, a grip.",
    )
    unit = forms.ChoiceField(choices={"": "My usual unit", **UNITS}, required=False)
    field_order = ["note", "unit", "rest_seconds"]


class SetForm(forms.Form):
    id = forms.UUIDField()
    position = forms.IntegerField(required=False, min_value=0, max_value=1_000_000)
    # How long the set waited on the phone. A span, because the phone's clock may be wrong.
    waited_ms = forms.IntegerField(required=False, min_value=0, max_value=10**11)
    weight = NumberField(required=False, min_value=0, max_value=99_999, decimal_places=3)
    unit = forms.ChoiceField(choices=UNITS)
    reps = CountField(required=False, min_value=0, max_value=999_999)
    seconds = SecondsField(label="Time", required=False, min_value=0, max_value=999_999)
    metres = NumberField(required=False, min_value=0, max_value=9_999_999, decimal_places=2)
    rpe = NumberField(label="RPE", required=False, min_value=1, max_value=10, decimal_places=1)
    kind = forms.ChoiceField(choices=SetKind.choices, required=False)

    def clean_kind(self) -> str:
        return self.cleaned_data["kind"] or SetKind.NORMAL

    def clean(self) -> None:
        if not self.errors and not any(self.cleaned_data[n] for n in ("reps", "seconds", "metres")):
            raise ValidationError("Enter the reps, a time or a distance.")

    @property
    def values(self) -> dict[str, Any]:
        figures = ("weight", "unit", "reps", "seconds", "metres", "rpe", "kind")
        return {name: self.cleaned_data[name] for name in figures}

    @property
    def problem(self) -> str:
        """Every error in one line, for a row that has no room for more."""
        return " ".join(
            f"{self[name].label}: {errors[0]}" if name in self.fields else str(errors[0])
            for name, errors in self.errors.items()
        )
