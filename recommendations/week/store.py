"""Makes a built week the athlete's rotation."""

from recommendations.week.builder import BuiltWeek
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.log.lock import writing_log
from training.log.order import next_position
from training.log.routine_store import read_routines, save_routine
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
        routines = read_routines(athlete, catalogue_for(athlete).lifts)
        saved = {(each.name, each.slots): each.routine_id for each in routines}
        athlete.programmes.update(is_running=False)
        athlete.routines.update(in_rotation=False)
        for day in week.days:
            if pk := saved.get((day.name, day.slots)):
                position = next_position(athlete.routines)
                athlete.routines.filter(pk=pk).update(in_rotation=True, position=position)
            else:
                save_routine(athlete, day)
        starts = athlete.workouts.in_log().order_by("started_at").values_list("started_at")
        (athlete.rotation_after,) = starts.last() or (None,)
        athlete.save(update_fields=["rotation_after"])
