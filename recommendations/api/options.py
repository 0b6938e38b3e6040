"""The options of `recommend`, `plan` and `targets`, and of their routes."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated

from django.utils import timezone
from pydantic import Field

from recommendations.api.plan_report import Answer
from recommendations.coach import Advice, Task, advise
from recommendations.opportunity import Recommendation
from recommendations.plan.build import DEFAULT_MINUTES, Wish, wish_for
from recommendations.plan.pace import MINUTES_PER_SET, MOST_MINUTES
from recommendations.plan.preview import preview_of
from recommendations.plan.state import planner_for
from recommendations.programme.state import with_session
from recommendations.situation import Situation
from recommendations.state import recalling, situation_of
from recovery.options import RecoveryOptions, one_of
from recovery.state import read_state
from training.athletes.models import Athlete
from training.common.units import to_kg
from training.library.catalogue import catalogue_for
from training.library.lift import CATEGORIES, Lift
from training.library.muscles import MUSCLES
from training.log.lookups import workout_in_progress
from training.log.outline import Outline, Slot
from training.log.routines.store import read_routines
from training.log.set_lines import MAX_SETS
from training.log.values import NORMAL, WARMUP, LoggedSet
from training.log.workouts.find import Refused

DONE_SET = re.compile(
    r"(?P<weight>-?\d{1,5}(\.\d{1,3})?)?\s*[x×]\s*(?P<work>\d{1,4})s?"
    r"\s*(?P<warm_up>w)?\s*(@\s*(?P<rpe>10|[1-9](\.\d)?))?",
    re.ASCII | re.IGNORECASE,
)
INSTANT = timedelta(microseconds=1)  # the log is read strictly before the time asked for


class RecommendOptions(RecoveryOptions):
    category: Annotated[str, one_of(CATEGORIES)] = ""
    muscle: Annotated[str, one_of(MUSCLES)] = ""

    def ranked(self, athlete: Athlete) -> tuple[Recommendation, ...]:
        return situation_of(athlete, self.state(athlete)).ranked(self.category, self.muscle)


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
    def wish(self) -> Wish:
        wish = wish_for(self.minutes, self.category)
        return replace(wish, minutes=self.minutes) if self.whole else wish

    def answer(self, athlete: Athlete) -> Answer:
        state = self.state(athlete)
        situation = situation_of(athlete, state)
        planner = planner_for(athlete, situation, state.catalogue)
        plan = planner.plan(self.wish)
        plain = replace(self.wish, offers_extras=False)
        others = [planner.plan(replace(plain, day=other.day.key)) for other in plan.others]
        situation = recalling(athlete, planner.situation, (pick.slot.lift for pick in plan.picks))
        return Answer(plan, preview_of(situation, plan.picks, plan.name, plan.routine_id), others)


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
        routines = read_routines(athlete, catalogue_for(athlete))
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
            if not (match := DONE_SET.fullmatch(text)) or not int(match["work"]):
                raise Refused(f"done: “{text}” is not a set like 82.5x5, or 40x10w to warm up.")
            sets.append(match)
        return sets

    def advice(self, athlete: Athlete) -> Advice:
        start = self._start(athlete)
        situation = situation_of(athlete, read_state(athlete, start - INSTANT, self.model))
        task = self._task(athlete, situation)
        coach = recalling(athlete, situation, [task.lift]).coach
        coach = replace(coach, today=athlete.date_of(start))
        scale, _ = coach.recall(task)
        done = (_logged(each, scale.unit, scale.is_timed) for each in self._done_sets())
        return advise(coach, replace(task, done=tuple(done)))

    def _task(self, athlete: Athlete, situation: Situation) -> Task:
        lift, routine = self._lift(athlete), self._routine(athlete)
        title = self.workout or (routine.name if routine else "")
        _, session = with_session(athlete, situation)
        if session and not routine and title in ("", session.outline.name):
            routine = session.outline
        slots = (slot for slot in routine.slots if slot.lift == lift) if routine else iter(())
        routine_id = routine.routine_id if routine else None
        return Task.of_slot(next(slots, Slot(lift, 0)), title, routine_id)

    def _start(self, athlete: Athlete) -> datetime:
        """During a workout its own sets are no "last time", here as in the logger."""
        at = self.moment(athlete) or timezone.now()
        current = workout_in_progress(athlete)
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
