"""Reads the changes that a phone's queue sends. Each form calls the function that makes one."""

from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any
from uuid import uuid4

from django import forms
from django.utils import timezone

from recommendations.logger.swap import swap_entry
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.models import NAME_LENGTH
from training.log.models import Workout
from training.log.workouts import delete, entries
from training.log.workouts.find import Gone, find_entry, stored_entry, stored_set
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.forms import FiguresForm, WaitedField
from training.log.workouts.outline_form import LARGEST_ID, OutlineForm, SlotForm, count_field
from training.log.workouts.resume_workout import resume_workout
from training.log.workouts.sets import edit_set, log_set
from training.log.workouts.start_workout import start_workout
from training.log.workouts.undo import undo_deletion

MOMENT = timedelta(milliseconds=1)


class Change(forms.Form):
    change = forms.UUIDField()  # the change's own id
    id = forms.UUIDField()  # of the workout, entry or set that it is about
    waited_ms = WaitedField()
    after = forms.FloatField(required=False, min_value=0, max_value=10**11)  # a Unix time
    show = forms.UUIDField(required=False)  # the workout whose snapshot should come with the answer

    def __init__(self, data: Any, athlete: Athlete) -> None:
        super().__init__(data)
        self.athlete = athlete

    @cached_property
    def at(self) -> datetime | None:
        """A slow request makes a change seem late. The next in its queue is still `after` it."""
        moment: datetime | None = self.cleaned_data["waited_ms"]
        if moment and (after := self.cleaned_data["after"]):
            return min(max(moment, datetime.fromtimestamp(after, UTC) + MOMENT), timezone.now())
        return moment

    def page_to_mend(self) -> str | None:
        """Where the lifter can correct it, if it is refused."""
        return None

    def make(self, **fields: Any) -> Workout | None:
        """Returns the workout that it went to, where that may not be the one that it named."""
        raise NotImplementedError


class Start(Change, OutlineForm):
    gym = count_field(LARGEST_ID)

    def make(self, **fields: Any) -> Workout:
        outline, at = self.outline(self.athlete), self.at or timezone.now()
        ids = [row.cleaned_data["id"] or uuid4() for row in fields["entries"]]
        return start_workout(self.athlete, fields["id"], outline, at, fields["gym"], ids)


class Finish(Change):
    def make(self, **fields: Any) -> Workout:
        return finish_workout(self.athlete, fields["id"], self.at)


class Resume(Change):
    def make(self, **fields: Any) -> Workout:
        return resume_workout(self.athlete, fields["id"], self.at or timezone.now())


class AddExercise(Change, SlotForm):
    workout = forms.UUIDField()

    def make(self, **fields: Any) -> Workout:
        athlete, slot = self.athlete, self.slot(catalogue_for(self.athlete))
        return entries.add_exercise(athlete, fields["id"], fields["workout"], slot, self.at).workout


class SwapExercise(Change):
    key = forms.CharField(max_length=NAME_LENGTH)
    replaces = forms.UUIDField()

    def make(self, **fields: Any) -> Workout:
        if not (lift := catalogue_for(self.athlete).by_slug.get(fields["key"])):
            raise Gone("That exercise is no longer in the library.")
        old = find_entry(self.athlete, fields["replaces"])
        return swap_entry(self.athlete, old, lift, fields["id"], self.at).workout


class PlanSets(Change):
    planned = forms.IntegerField(min_value=0)

    def make(self, **fields: Any) -> Workout:
        return entries.plan_sets(self.athlete, fields["id"], fields["planned"], self.at).workout


class PlanWarmUps(Change):
    wanted = forms.BooleanField(required=False)

    def make(self, **fields: Any) -> Workout:
        return entries.plan_warm_ups(self.athlete, fields["id"], fields["wanted"], self.at).workout


class MoveExercise(Change):
    before = forms.UUIDField(required=False)

    def make(self, **fields: Any) -> None:
        entries.move_exercise(self.athlete, fields["id"], fields["before"])


class Superset(Change):
    joined = forms.BooleanField(required=False)

    def make(self, **fields: Any) -> None:
        entries.superset_with_next(self.athlete, fields["id"], fields["joined"])


class RemoveExercise(Change):
    def make(self, **fields: Any) -> None:
        delete.remove_exercise(self.athlete, fields["id"])


class LogSet(Change, FiguresForm):
    entry = forms.UUIDField()
    place = count_field(LARGEST_ID)

    def make(self, **fields: Any) -> Workout | None:
        done = log_set(
            self.athlete, fields["id"], fields["entry"], self.figures, self.at, fields["place"]
        )
        return done.entry.workout

    def page_to_mend(self) -> str | None:
        named = self.cleaned_data.get("entry")
        entry = stored_entry(self.athlete, named) if named else None
        return entry.workout.get_absolute_url() if entry else None


class EditSet(LogSet):
    changed = forms.MultipleChoiceField(choices=[(name, name) for name in FiguresForm.base_fields])

    def make(self, **fields: Any) -> Workout | None:
        if not stored_set(self.athlete, fields["id"]):
            return super().make(**fields)  # it corrects a set that was refused
        edit_set(self.athlete, fields["id"], self.figures, fields["changed"])
        return None


class DeleteSet(Change):
    def make(self, **fields: Any) -> None:
        delete.delete_set(self.athlete, fields["id"])


class Undo(Change):
    place = count_field(LARGEST_ID)

    def make(self, **fields: Any) -> None:
        undo_deletion(self.athlete, fields["id"], fields["place"])


CHANGES: dict[str, type[Change]] = {
    "start": Start,
    "finish": Finish,
    "resume": Resume,
    "add-exercise": AddExercise,
    "swap-exercise": SwapExercise,
    "plan-sets": PlanSets,
    "plan-warm-ups": PlanWarmUps,
    "move-exercise": MoveExercise,
    "superset": Superset,
    "remove-exercise": RemoveExercise,
    "log-set": LogSet,
    "edit-set": EditSet,
    "delete-set": DeleteSet,
    "undo": Undo,
}
