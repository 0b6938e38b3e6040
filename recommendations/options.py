from recommendations.opportunity import Recommendation
from recommendations.state import situation_of
from recovery.options import OneOf, RecoveryOptions
from training.library.lift import CATEGORIES
from training.library.muscles import MUSCLES


class RecommendOptions(RecoveryOptions):
    category = OneOf(*CATEGORIES)
    muscle = OneOf(*MUSCLES)

    def ranked(self) -> tuple[Recommendation, ...]:
        situation = situation_of(self.athlete, self.state())
        return situation.ranked(self.cleaned_data["category"], self.cleaned_data["muscle"])
