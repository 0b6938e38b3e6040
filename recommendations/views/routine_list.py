"""The Routines page."""

from django.http import HttpResponse
from django.shortcuts import render

from recommendations.plan.readiness import low_muscle
from recommendations.situation import Situation
from recommendations.state import read_situation
from recovery.algorithm import MuscleRecovery
from training.athletes.request import Request
from training.log.outline import STARTERS
from training.log.programmes.store import running_programme
from training.log.routine_store import read_routines
from training.log.split import Day, days_of, next_in_rotation, worth_saving


def index(request: Request) -> HttpResponse:
    situation = read_situation(request.user)
    days = days_of(situation.training_days, read_routines(request.user, situation.lifts))
    context = {
        "days": [(day, _too_tired(situation, day)) for day in days if day.is_routine],
        "next": next(iter(next_in_rotation(days)), None),
        "found": worth_saving(days),
        "programme": running_programme(request.user),
        "starters": STARTERS,
    }
    return render(request, "log/routines/index.html", context)


def _too_tired(situation: Situation, day: Day) -> MuscleRecovery | None:
    """The muscle that makes another day the better choice."""
    slots = day.outline.strength_slots
    return situation.recovery.muscles.get(low_muscle(situation, slots)) if slots else None
