"""Sport outside the gym, as a correction after either model. Pure.

Every figure here is a model-labelled estimate, not a measurement.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

HALF_LIFE_HOURS = 36
MOST_FATIGUE_PCT = 90  # that one activity causes, however long it was
FATIGUE_PER_MINUTE = {"easy": 0.3, "moderate": 0.6, "hard": 0.9}  # percent, at a share of 100


@dataclass(frozen=True)
class Sport:
    name: str
    shares: Mapping[str, int]  # percent, by muscle; they allow for the rests that the sport has


SPORTS = {
    "run": Sport(
        "Run", {"calves": 100, "quads": 90, "hamstrings": 80, "glutes": 75, "adductors": 30}
    ),
    "ride": Sport("Ride", {"quads": 75, "glutes": 50, "hamstrings": 30, "calves": 30}),
    "swim": Sport(
        "Swim",
        {"lats": 85, "front-delts": 55, "rear-delts": 55, "triceps": 50, "chest": 45, "abs": 25},
    ),
    "climb": Sport(
        "Climb",
        {"forearms": 90, "lats": 65, "biceps": 60, "rhomboids": 45, "rear-delts": 35, "abs": 25},
    ),
    "row": Sport(
        "Row",
        {"quads": 70, "lats": 65, "lower-back": 60, "rhomboids": 55, "glutes": 55, "biceps": 35},
    ),
    "hike": Sport("Hike", {"quads": 45, "calves": 45, "glutes": 40, "hamstrings": 25}),
    "ball": Sport(
        "Ball sport", {"quads": 70, "calves": 70, "hamstrings": 70, "adductors": 60, "glutes": 55}
    ),
}


@dataclass(frozen=True)
class Activity:
    sport: str
    minutes: int
    effort: str
    at: datetime
    date: date  # on the athlete's calendar

    @property
    def name(self) -> str:
        return SPORTS[self.sport].name

    def fatigue_of(self, muscle: str) -> float:
        """In percent, right after it."""
        share = SPORTS[self.sport].shares.get(muscle, 0) / 100
        return min(MOST_FATIGUE_PCT, self.minutes * FATIGUE_PER_MINUTE[self.effort] * share)
