from django import forms

from recommendations.advice import situation_of
from recommendations.opportunity import Recommendation
from recommendations.plan import DEFAULT_MINUTES, MINUTES_PER_SET, Plan, build_plan
from recommendations.situation import Situation
from recovery.options import OneOf, RecoveryOptions
from recovery.state import TrainingState
from training.library.lift import CATEGORIES
from training.library.muscles import MUSCLES
from training.log.routines import read_routines


class RecommendOptions(RecoveryOptions):
    category = OneOf(*CATEGORIES)
    muscle = OneOf(*MUSCLES)

    def ranked(self) -> tuple[Recommendation, ...]:
        situation = situation_of(self.athlete, self.state())
        return situation.ranked(self.cleaned_data["category"], self.cleaned_data["muscle"])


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
        return build_plan(situation, routines, minutes, self.cleaned_data["category"])
