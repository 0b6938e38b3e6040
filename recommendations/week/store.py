"""Makes a built week the athlete's rotation."""

from collections.abc import Collection, Sequence
from itertools import count

from recommendations.situation import Situation
from recommendations.week.builder import BuiltWeek
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.order import next_position
from training.log.outline import Outline
from training.log.routine_store import read_routines, save_routine
from training.log.untouched_routines import digest_of
from training.log.week_answers import Answers
from training.log.week_targets import save_answers


def save_week(athlete: Athlete, answers: Answers, week: BuiltWeek) -> None:
    """Today then leads with its first day. A week without a day changes only the answers.

    Other routines leave the rotation, and a running programme stops where it is.
    """
    with writing_log(athlete):
        save_answers(athlete, answers)
        if not week.days:
            return
        others = read_routines(athlete, catalogue_for(athlete).lifts)
        as_built, untouched = _as_built(athlete, others), _untouched(athlete, others)
        athlete.programmes.update(is_running=False)
        athlete.routines.update(in_rotation=False)
        for day in week.days:
            alike = (each for each in others if each.slots == day.slots)
            same = next((r for r in alike if r.name == day.name or r.routine_id in as_built), None)
            others = [each for each in others if each is not same]
            pk = (same and same.routine_id) or save_routine(athlete, day).pk
            athlete.routines.filter(pk=pk).update(
                name=day.name,
                in_rotation=True,
                position=next_position(athlete.routines),
                built_as=digest_of(day) if not same or pk in as_built else "",
            )
        athlete.routines.filter(pk__in=untouched, in_rotation=False).delete()
        _tell_apart(athlete, [day.name for day in week.days])
        restart_rotation(athlete)


def restart_rotation(athlete: Athlete) -> None:
    """Its first routine is then next, whichever was done last."""
    starts = athlete.workouts.in_log().order_by("started_at").values_list("started_at")
    (athlete.rotation_after,) = starts.last() or (None,)
    athlete.save(update_fields=["rotation_after"])


def kept_lifts(athlete: Athlete, situation: Situation) -> list[Lift]:
    """Those of the rotation that the lifter has made their own, or else their variations."""
    rotation = [each for each in read_routines(athlete, situation.lifts) if each.in_rotation]
    untouched = _untouched(athlete, rotation)
    own = [s.lift for each in rotation if each.routine_id not in untouched for s in each.slots]
    slugs = (start.variation for start in situation.remedies.fresh_starts.values())
    return own or [situation.by_slug[slug] for slug in slugs if slug in situation.by_slug]


def _as_built(athlete: Athlete, routines: Sequence[Outline]) -> set[int]:
    """The ids of those that the builder made, and that have not been edited."""
    digests = {each.routine_id: digest_of(each) for each in routines}
    stored = athlete.routines.values_list("pk", "built_as")
    return {pk for pk, digest in stored if digests.get(pk) == digest}


def _untouched(athlete: Athlete, routines: Sequence[Outline]) -> set[int]:
    """Those that have not been trained either."""
    unused = athlete.routines.filter(pk__in=_as_built(athlete, routines), workouts=None)
    return set(unused.values_list("pk", flat=True))


def _tell_apart(athlete: Athlete, names: Collection[str]) -> None:
    """A displaced namesake of a new day becomes "Upper A (old)", or "Upper A (old 2)"."""
    taken = set(athlete.routines.values_list("name", flat=True))
    for routine in athlete.routines.filter(in_rotation=False, name__in=names):
        marks = (f"old {number}" if number > 1 else "old" for number in count(1))
        free = (f"{routine.name} ({mark})" for mark in marks)
        routine.name = next(name for name in free if name not in taken)
        routine.save(update_fields=["name"])
        taken.add(routine.name)
