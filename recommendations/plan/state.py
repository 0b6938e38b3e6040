"""Reads what a plan is built from: the athlete's routines and their programme."""

from recommendations.plan.build import Planner
from recommendations.programme.state import with_session
from recommendations.situation import Situation
from training.athletes.models import Athlete
from training.library.catalogue import Catalogue
from training.log.routines.store import read_routines


def planner_for(athlete: Athlete, situation: Situation, catalogue: Catalogue) -> Planner:
    situation, session = with_session(athlete, situation, catalogue)
    return Planner(situation, read_routines(athlete, catalogue), session)
