from dataclasses import replace

from django import forms

from recommendations.plan.build import DEFAULT_MINUTES, Planner, Wish, wish_for
from recommendations.plan.pace import MINUTES_PER_SET
from recommendations.plan.preview import preview_of
from recommendations.plan.report import Answer
from recommendations.situation import Situation
from recommendations.state import recalling, situation_of
from recovery.options import OneOf, RecoveryOptions
from recovery.state import TrainingState
from training.library.lift import CATEGORIES
from training.log.routines.store import read_routines


class PlanOptions(RecoveryOptions):
    minutes = forms.IntegerField(
        required=False,
        min_value=MINUTES_PER_SET,
        max_value=600,
        help_text=f"the time to fill; without it, a plan takes at most {DEFAULT_MINUTES}",
    )
    category = OneOf(*CATEGORIES)

    def planner(self, state: TrainingState, situation: Situation) -> Planner:
        return Planner(situation, read_routines(self.athlete, state.catalogue))

    @property
    def wish(self) -> Wish:
        return wish_for(self.cleaned_data["minutes"], self.cleaned_data["category"])

    def answer(self) -> Answer:
        state = self.state()
        situation = situation_of(self.athlete, state)
        planner = self.planner(state, situation)
        plan = planner.plan(self.wish)
        plain = replace(self.wish, offers_extras=False)
        others = [planner.plan(replace(plain, day=other.day.key)) for other in plan.others]
        situation = recalling(self.athlete, situation, (pick.slot.lift for pick in plan.picks))
        return Answer(plan, preview_of(situation, plan.picks, plan.name, plan.routine_id), others)
