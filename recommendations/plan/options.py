from dataclasses import replace

from django import forms

from recommendations.plan.build import DEFAULT_MINUTES, Wish, wish_for
from recommendations.plan.pace import MINUTES_PER_SET
from recommendations.plan.preview import preview_of
from recommendations.plan.report import Answer
from recommendations.plan.state import planner_for
from recommendations.state import recalling, situation_of
from recovery.options import OneOf, RecoveryOptions
from training.library.lift import CATEGORIES


class PlanOptions(RecoveryOptions):
    minutes = forms.IntegerField(
        required=False,
        min_value=MINUTES_PER_SET,
        max_value=600,
        help_text=f"the time to fill; without it, a plan takes at most {DEFAULT_MINUTES}",
    )
    category = OneOf(*CATEGORIES)

    @property
    def wish(self) -> Wish:
        return wish_for(self.cleaned_data["minutes"], self.cleaned_data["category"])

    def answer(self) -> Answer:
        state = self.state()
        situation = situation_of(self.athlete, state)
        planner = planner_for(self.athlete, situation, state.catalogue)
        plan = planner.plan(self.wish)
        plain = replace(self.wish, offers_extras=False)
        others = [planner.plan(replace(plain, day=other.day.key)) for other in plan.others]
        situation = recalling(
            self.athlete, planner.situation, (pick.slot.lift for pick in plan.picks)
        )
        return Answer(plan, preview_of(situation, plan.picks, plan.name, plan.routine_id), others)
