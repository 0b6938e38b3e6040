from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import F
from django.utils import timezone

from training.common.fields import CountField, NumberField, PastDateField, SecondsField
from training.common.units import UNITS
from training.library.lift import Lift
from training.log.models import Entry, Set, SetKind, Workout
from training.log.values import NOON
from training.log.workouts.sets import NO_WEIGHT, Figures
from training.log.workouts.start_workout import close

NOTES_LENGTH = 10_000


def notes_field() -> forms.CharField:
    return forms.CharField(
        required=False, max_length=NOTES_LENGTH, widget=forms.Textarea({"rows": 2})
    )


class WaitedField(forms.IntegerField):
    """When a change was made, from the milliseconds that it has waited on the phone since.

    It is sent as a span, because the phone's clock may be wrong.
    """

    def __init__(self) -> None:
        super().__init__(required=False, min_value=0, max_value=10**11)

    def clean(self, value: Any) -> datetime | None:
        waited = super().clean(value)
        return None if waited is None else timezone.now() - timedelta(milliseconds=waited)


class WorkoutForm(forms.ModelForm[Workout]):
    date = PastDateField()
    time = forms.TimeField(
        label="Start",
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
        help_text="Leave it empty to count the workout as starting at noon.",
    )
    minutes = CountField(required=False, min_value=0, max_value=100_000)
    notes = notes_field()
    field_order = ["title", "date", "time", "minutes", "notes"]

    class Meta:
        model = Workout
        fields = ["title", "notes"]

    def __init__(self, data: Any, workout: Workout) -> None:
        initial: dict[str, Any] = {"date": workout.date}
        if workout.pk and workout.time_known:
            start = timezone.localtime(workout.started_at)
            initial["time"] = start.time().replace(second=0, microsecond=0)
        if workout.seconds is not None:
            initial["minutes"] = round(workout.seconds / 60)
        super().__init__(data, instance=workout, initial=initial)
        self.fields["date"].initial = workout.date  # it may be tomorrow in a new time zone

    @property
    def is_moved(self) -> bool:
        """Untouched, a workout keeps its exact start and its date, in any time zone."""
        return not self.instance.pk or bool({"date", "time"} & set(self.changed_data))

    @property
    def start(self) -> datetime:
        day, clock = self.cleaned_data["date"], self.cleaned_data["time"]
        start = datetime.combine(day, clock or NOON, self.instance.athlete.zone).astimezone(UTC)
        return start if clock is not None else min(start, timezone.now())

    def clean(self) -> None:
        if not self.errors and self.is_moved and self.start > timezone.now():
            raise ValidationError({"time": "That is in the future. Choose an earlier time."})

    def save(self, commit: bool = True) -> Workout:
        workout, answers = self.instance, self.cleaned_data
        if self.is_moved:
            self._move(workout)
        if "minutes" in self.changed_data:
            minutes = answers["minutes"]
            workout.ended_at = (
                None if minutes is None else workout.started_at + timedelta(minutes=minutes)
            )
        workout.save()
        if workout.is_open and not workout.in_progress:
            close(workout)
        return workout

    def _move(self, workout: Workout) -> None:
        """Its end and the times of its sets move along."""
        start = self.start
        if workout.pk:
            shift = start - workout.started_at
            Set.objects.filter(entry__workout=workout).update(done_at=F("done_at") + shift)
            workout.ended_at = workout.ended_at and workout.ended_at + shift
            workout.finished_at = workout.finished_at and workout.finished_at + shift
        workout.started_at, workout.date = start, self.cleaned_data["date"]
        workout.time_known = self.cleaned_data["time"] is not None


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


class ExerciseSettingForm(forms.Form):
    note = forms.CharField(
        label="Pinned note",
        required=False,
        max_length=200,
        help_text="Shown whenever you do this exercise: a seat height, a grip.",
    )
    unit = forms.ChoiceField(choices={"": "My usual unit", **UNITS}, required=False)
    rest_seconds = SecondsField(
        label="Rest",
        required=False,
        min_value=0,
        max_value=3600,
        help_text="Seconds, or 2:30. 0 turns the timer off for this exercise.",
    )


class FiguresForm(forms.Form):
    """The figures of one set."""

    weight = NumberField(required=False, min_value=-999, max_value=99_999, decimal_places=3)
    unit = forms.ChoiceField(choices=UNITS)
    reps = CountField(required=False, min_value=0, max_value=999_999)
    seconds = SecondsField(label="Time", required=False, min_value=0, max_value=999_999)
    metres = NumberField(required=False, min_value=0, max_value=9_999_999, decimal_places=2)
    rpe = NumberField(label="RPE", required=False, min_value=1, max_value=10, decimal_places=1)
    kind = forms.ChoiceField(choices=SetKind.choices, required=False)

    def clean_kind(self) -> str:
        return self.cleaned_data["kind"] or SetKind.NORMAL

    @property
    def figures(self) -> Figures:
        return Figures(**{name: self.cleaned_data[name] for name in FiguresForm.base_fields})


class SetForm(FiguresForm):
    """A row of the logger, or of a card, sent as a plain form."""

    id = forms.UUIDField()
    waited_ms = WaitedField()

    def require_weight(self, lift: Lift | None) -> None:
        if lift and lift.needs_weight and self.is_valid() and self.cleaned_data["weight"] is None:
            self.add_error(None, NO_WEIGHT)
