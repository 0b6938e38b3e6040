"""The options of `targets` and /api/targets, and the advice that they ask for."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from recommendations.coach import Advice, Task, advise
from recommendations.programme.state import with_session
from recommendations.situation import Situation
from recommendations.state import recalling, situation_of
from recovery.options import RecoveryOptions
from recovery.state import read_state
from training.common.units import to_kg
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.lookups import workout_in_progress
from training.log.outline import Outline, Slot
from training.log.routines.store import read_routines
from training.log.set_lines import MAX_SETS
from training.log.values import NORMAL, WARMUP, LoggedSet

DONE_SET = re.compile(
    r"(?P<weight>-?\d{1,5}(\.\d{1,3})?)?\s*[x×]\s*(?P<work>\d{1,4})s?"
    r"\s*(?P<warm_up>w)?\s*(@\s*(?P<rpe>10|[1-9](\.\d)?))?",
    re.ASCII | re.IGNORECASE,
)
INSTANT = timedelta(microseconds=1)  # the log is read strictly before the time asked for


class TargetOptions(RecoveryOptions):
    exercise = forms.CharField(help_text="its slug, such as barbell-bench-press")
    workout = forms.CharField(required=False, help_text="the title of the workout being done")
    routine = forms.CharField(required=False, help_text="the name of the routine being done")
    done = forms.CharField(required=False, help_text="today's sets so far, as 40x10w,80x5@8")

    def clean_exercise(self) -> Lift:
        slug = self.cleaned_data["exercise"]
        if lift := catalogue_for(self.athlete).by_slug.get(slug.lower()):
            return lift
        raise ValidationError(f"“{slug}” is not the slug of an exercise.")

    def clean_routine(self) -> Outline | None:
        if not (name := self.cleaned_data["routine"]):
            return None
        routines = read_routines(self.athlete, catalogue_for(self.athlete))
        for routine in sorted(routines, key=lambda routine: routine.name != name):
            if routine.name.casefold() == name.casefold():
                return routine
        raise ValidationError(f"There is no routine named “{name}”.")

    def clean_done(self) -> list[re.Match[str]]:
        texts = [text.strip() for text in self.cleaned_data["done"].split(",") if text.strip()]
        if len(texts) > 2 * MAX_SETS:
            raise ValidationError(f"List at most {2 * MAX_SETS} sets.")
        sets = []
        for text in texts:
            if not (match := DONE_SET.fullmatch(text)) or not int(match["work"]):
                raise ValidationError(f"“{text}” is not a set like 82.5x5, or 40x10w to warm up.")
            sets.append(match)
        return sets

    def advice(self) -> Advice:
        athlete = self.athlete
        state = read_state(athlete, self._start - INSTANT, self.cleaned_data["model"])
        situation = situation_of(athlete, state)
        task = self._task(situation)
        coach = recalling(athlete, situation, [task.lift]).coach
        coach = replace(coach, today=athlete.date_of(self._start))
        scale, _ = coach.recall(task)
        done = (_logged(each, scale.unit, scale.is_timed) for each in self.cleaned_data["done"])
        return advise(coach, replace(task, done=tuple(done)))

    def _task(self, situation: Situation) -> Task:
        lift, routine = self.cleaned_data["exercise"], self.cleaned_data["routine"]
        title = self.cleaned_data["workout"] or (routine.name if routine else "")
        _, session = with_session(self.athlete, situation)
        if session and not routine and title in ("", session.outline.name):
            routine = session.outline
        slots = (slot for slot in routine.slots if slot.lift == lift) if routine else iter(())
        return Task.of_slot(next(slots, Slot(lift, 0)), title, routine and routine.routine_id)

    @cached_property
    def _start(self) -> datetime:
        """During a workout its own sets are no "last time", here as in the logger."""
        at: datetime = self.cleaned_data["at"] or timezone.now()
        current = workout_in_progress(self.athlete)
        is_during = current and current.started_at <= at and not current.was_over_at(at)
        return current.started_at if current and is_during else at


def _logged(done: re.Match[str], unit: str, is_timed: bool) -> LoggedSet:
    work = int(done["work"])
    return LoggedSet(
        weight_kg=to_kg(float(done["weight"] or 0), unit),
        reps=0 if is_timed else work,
        seconds=work if is_timed else 0,
        kind=WARMUP if done["warm_up"] else NORMAL,
        rpe=float(done["rpe"]) if done["rpe"] else None,
        unit=unit,
    )
