"""What an athlete can tell the model about themselves. Pure; neutral by default."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from math import inf, prod

from recovery.activities import Activity
from recovery.fatigue_model import Model
from recovery.volume import VOLUME
from training.log.remedies import Remedies

# Factors on the half-life, by answer. They are our judgement, not measurements, and so are modest.
FACTORS = {
    "experience": {"new": 1.15, "advanced": 0.9},
    "age": {"under-30": 0.95, "45-59": 1.1, "60-up": 1.2},
    "sleep": {"short": 1.15, "long": 0.95},
    "nutrition": {"deficit": 1.1, "surplus": 0.95},
    "muscle": {"faster": 0.8, "slower": 1.25},
}
LEAST_FACTOR, GREATEST_FACTOR = 0.7, 1.5

# The fatigue, in percent, that each report brings a muscle within.
FEELING_RANGES = {"fresh": (0, 10), "tired": (35, 50), "sore": (75, inf)}
FEELING_LABELS = {"fresh": "Feels fresh", "tired": "A bit tired", "sore": "Sore"}
FEELING_HALF_LIFE_HOURS = 36


@dataclass(frozen=True)
class Feeling:
    muscle: str
    level: str
    at: datetime

    @property
    def label(self) -> str:
        return FEELING_LABELS[self.level]


@dataclass(frozen=True)
class Profile:
    model: Model = VOLUME
    answers: Mapping[str, str] = field(default_factory=dict)  # by question in FACTORS
    paces: Mapping[str, str] = field(default_factory=dict)  # by muscle
    feelings: tuple[Feeling, ...] = ()
    rested: frozenset[str] = frozenset()
    has_chosen_model: bool = False
    activities: tuple[Activity, ...] = ()
    # By joint, the first day on which it may be loaded again, or None until further notice.
    spared: Mapping[str, date | None] = field(default_factory=dict)
    remedies: Remedies = field(default_factory=Remedies)

    def half_life_of(self, muscle: str) -> float:
        answers = [*self.answers.items(), ("muscle", self.paces.get(muscle, ""))]
        return self.model.half_life_of(muscle) * _bounded_factor(answers)


def _bounded_factor(answers: Iterable[tuple[str, str]]) -> float:
    factor = prod(FACTORS[question].get(answer, 1.0) for question, answer in answers)
    return min(max(factor, LEAST_FACTOR), GREATEST_FACTOR)


NEUTRAL = Profile()
