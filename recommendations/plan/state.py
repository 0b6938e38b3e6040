"""Reads what a plan is built from: the athlete's routines and their programme."""

from recommendations.plan.build import Planner
from recommendations.programme.state import read_next_session
from recommendations.situation import Situation
from training.athletes.models import Athlete
from training.log.routine_store import read_routines


def read_planner(athlete: Athlete, situation: Situation) -> Planner:
    routines = read_routines(athlete, situation.lifts)
    return Planner(situation, routines, read_next_session(athlete, situation))
