"""Reads what the week ahead is made from: the athlete's routines and their programme."""

from recommendations.programme.state import running_state
from recommendations.situation import Situation
from recommendations.week.ahead import WeekAhead
from training.athletes.models import Athlete
from training.log.routine_store import read_routines


def read_week(athlete: Athlete, situation: Situation) -> WeekAhead:
    routines = read_routines(athlete, situation.lifts)
    return WeekAhead(situation, routines, running_state(athlete, situation))
