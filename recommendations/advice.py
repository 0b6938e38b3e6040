"""Joins an athlete's recovery to their gym and habits. Pages, commands and the API all ask here."""

from collections.abc import Mapping
from dataclasses import dataclass

from recommendations.opportunity import Recommendation
from recommendations.ranking import recommend, usage_of
from recovery.state import TrainingState
from training.athletes.models import Athlete
from training.equipment.gyms import Gyms, gyms_of


@dataclass(frozen=True)
class Adviser:
    state: TrainingState
    gyms: Gyms
    usage: Mapping[str, int]

    def ranked(self, category: str = "", muscle: str = "") -> tuple[Recommendation, ...]:
        lifts, percents = self.state.catalogue.lifts, self.state.recovery.percents
        return recommend(lifts, percents, self.gyms.inventory, self.usage, category, muscle)


def adviser_for(athlete: Athlete, state: TrainingState) -> Adviser:
    return Adviser(state, gyms_of(athlete), usage_of(state.workouts, state.recovery.at))
