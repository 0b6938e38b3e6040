from django import forms

from recommendations.plan.build import DEFAULT_MINUTES, MINUTES_PER_SET, Plan, build_plan
from recommendations.situation import Situation
from recovery.options import OneOf, RecoveryOptions
from recovery.state import TrainingState
from training.library.lift import CATEGORIES
from training.log.routines.store import read_routines


class PlanOptions(RecoveryOptions):
    minutes = forms.IntegerField(
        required=False,
        min_value=MINUTES_PER_SET,
        max_value=600,
        help_text=f"the time available; {DEFAULT_MINUTES} by default",
    )
    category = OneOf(*CATEGORIES)

    def plan(self, state: TrainingState, situation: Situation) -> Plan:
        routines = read_routines(self.athlete, state.catalogue, state.workouts)
        minutes = self.cleaned_data["minutes"] or DEFAULT_MINUTES
        category = self.cleaned_data["category"]
        return build_plan(situation, routines, minutes, category)
