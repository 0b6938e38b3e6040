"""The options of `recommend`, `plan` and `targets`, and of their routes."""

import re
from dataclasses import replace
from typing import Annotated

from django.utils import timezone
from pydantic import Field

from recommendations.coach import Advice
from recommendations.opportunity import Recommendation
from recommendations.plan.build import DEFAULT_MINUTES, Planner, PlanRequest, request_for
from recommendations.plan.pace import MINUTES_PER_SET, MOST_MINUTES
from recommendations.plan.state import read_planner
from recommendations.programme.state import read_next_session
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from recovery.options import RecoveryOptions, one_of
from training.athletes.models import Athlete
from training.common.units import to_kg
from training.library.catalogue import catalogue_for
from training.library.lift import CATEGORIES, Lift
from training.library.muscles import MUSCLES
from training.log.lookups import workout_in_progress
from training.log.models import Workout
from training.log.outline import Outline, Slot
from training.log.routine_store import read_routines
from training.log.set_lines import MAX_SETS
from training.log.values import INSTANT, NORMAL, WARMUP, LoggedSet
from training.log.workouts.find import Refused
from training.log.workouts.outlines import outline_of, shown_entries

DONE_SET = re.compile(
    r"(?P<weight>-?\d{1,5}(\.\d{1,3})?)?\s*[x×]\s*(?P<work>\d{1,4})s?"
    r"\s*(?P<warm_up>w)?\s*(@\s*(?P<rpe>10|[1-9](\.\d)?))?",
    re.ASCII | re.IGNORECASE,
)


class RecommendOptions(RecoveryOptions):
    category: Annotated[str, one_of(CATEGORIES)] = ""
    muscle: Annotated[str, one_of(MUSCLES)] = ""

    def ranked(self, athlete: Athlete) -> tuple[Recommendation, ...]:
        return read_situation(athlete, self.moment(athlete), self.model).ranked(
            self.category, self.muscle
        )


class PlanOptions(RecoveryOptions):
    minutes: int | None = Field(
        None,
        ge=MINUTES_PER_SET,
        le=MOST_MINUTES,
        description=f"the time to fill; without it, a plan takes at most {DEFAULT_MINUTES}",
    )
    whole: bool = Field(False, description="the whole day, however long, unless minutes is given")
    category: Annotated[str, one_of(CATEGORIES)] = ""

    @property
    def wanted(self) -> PlanRequest:
        wanted = request_for(self.minutes, self.category)
        return replace(wanted, minutes=self.minutes) if self.whole else wanted

    def planner(self, athlete: Athlete) -> Planner:
        return read_planner(athlete, read_situation(athlete, self.moment(athlete), self.model))


class TargetOptions(RecoveryOptions):
    """Its methods raise Refused, with the option's name first, if they cannot read one."""

    exercise: str = Field(description="its slug, such as barbell-bench-press")
    workout: str = Field("", description="the title of the workout being done")
    routine: str = Field("", description="the name of the routine being done")
    done: str = Field("", description="today's sets so far, as 40x10w,80x5@8")

    def _lift(self, athlete: Athlete) -> Lift:
        if lift := catalogue_for(athlete).by_slug.get(self.exercise.lower()):
            return lift
        raise Refused(f"exercise: “{self.exercise}” is not the slug of an exercise.")

    def _routine(self, athlete: Athlete) -> Outline | None:
        if not (name := self.routine):
            return None
        routines = read_routines(athlete, catalogue_for(athlete).lifts)
        for routine in sorted(routines, key=lambda routine: routine.name != name):
            if routine.name.casefold() == name.casefold():
                return routine
        raise Refused(f"routine: There is no routine named “{name}”.")

    def _done_sets(self) -> list[re.Match[str]]:
        texts = [text.strip() for text in self.done.split(",") if text.strip()]
        if len(texts) > 2 * MAX_SETS:
            raise Refused(f"done: List at most {2 * MAX_SETS} sets.")
        sets = []
        for text in texts:
            match = DONE_SET.fullmatch(text)
            if not (match and (int(match["work"]) or match["weight"])):
                raise Refused(f"done: “{text}” is not a set like 82.5x5, or 40x10w to warm up.")
            sets.append(match)
        return sets

    def advice(self, athlete: Athlete) -> Advice:
        """From the log strictly before `at`. A workout's own sets are no "last time" for it."""
        at, current = self.moment(athlete) or timezone.now(), workout_in_progress(athlete)
        if current and (at < current.started_at or current.was_over_at(at)):
            current = None
        situation = read_situation(athlete, at - INSTANT, self.model, current)
        situation = situation if current else replace(situation, today=athlete.date_of(at))
        lift = self._lift(athlete)
        outline = self._outline(athlete, situation, current, lift)
        place = [slot.lift for slot in outline.slots].index(lift)
        scale = coach_workout(situation, outline).slots[place].advice.scale
        done = [_logged(each, scale.unit, scale.is_timed) for each in self._done_sets()]
        workout = coach_workout(situation, outline, {outline.slots[place].key: done})
        return workout.slots[place].advice

    def _outline(
        self, athlete: Athlete, situation: Situation, current: Workout | None, lift: Lift
    ) -> Outline:
        """The named routine, or else the open workout or the programme's day that has the lift."""
        if routine := self._routine(athlete):
            slots = (*routine.slots, Slot(lift))
            return replace(routine, name=self.workout or routine.name, slots=slots)
        outlines = [outline_of(current, shown_entries(current))] if current else []
        if session := read_next_session(athlete, situation):
            outlines.append(session.outline)
        for outline in outlines:
            if self.workout in ("", outline.name) and lift in (s.lift for s in outline.slots):
                return outline
        return Outline(self.workout, (Slot(lift),))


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
