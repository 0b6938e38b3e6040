from django import forms

from recommendations.plan.build import DEFAULT_MINUTES, MINUTES_PER_SET, Plan, build_plan
from recommendations.situation import Situation
from recommendations.state import recalling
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
        plan = build_plan(situation, routines, minutes, category)
        # Only now is it known which exercises to look up. Their reps may come from long ago.
        lifts = (pick.slot.lift for pick in (*plan.picks, *plan.extras))
        recalled = recalling(self.athlete, situation, lifts)
        if recalled.last_times == situation.last_times:
            return plan
        return build_plan(recalled, routines, minutes, category)
