"""How good a moment this is for one exercise, and the sentence that says why. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass

from recommendations.risk import RiskLevel, collateral_risk, exhausted_helpers, risk_level
from recovery.algorithm import LIMITING_ABOVE, round_half_up
from training.library.lift import Lift
from training.library.muscles import MUSCLES

NOTICEABLE_FROM = 33  # percent fatigue

STATUS_LABELS = {
    "excellent": "Excellent",
    "good": "Good",
    "suboptimal": "Suboptimal",
    "not-recommended": "Not recommended",
}


def status_for(freshness: float, is_limited: bool) -> str:
    if freshness < 50:
        return "not-recommended"
    if is_limited or freshness < 70:
        return "suboptimal"
    return "excellent" if freshness >= 90 else "good"


@dataclass(frozen=True, slots=True)
class Recommendation:
    """Ranking needs only the fields; the sentences are made when something shows them."""

    lift: Lift
    recovery: Mapping[str, int]
    target: str
    freshness: float  # mean recovery of the primary muscles
    max_fatigue: int
    exact_score: float
    risk: int

    @property
    def score(self) -> float:
        return round_half_up(self.exact_score * 10) / 10

    @property
    def penalty(self) -> float:
        """What the most tired muscle takes off the score."""
        return self.freshness - self.exact_score

    @property
    def status(self) -> str:
        return status_for(self.freshness, self.max_fatigue > LIMITING_ABOVE)

    @property
    def status_label(self) -> str:
        return STATUS_LABELS[self.status]

    @property
    def risk_level(self) -> RiskLevel:
        return risk_level(self.risk)

    @property
    def fatigue(self) -> list[tuple[str, int]]:
        """(muscle, percent) for every engaged muscle, worst first."""
        pairs = [(muscle, 100 - self.recovery.get(muscle, 100)) for muscle in self.lift.engaged]
        return sorted(pairs, key=lambda pair: -pair[1])

    @property
    def limiting_factors(self) -> list[tuple[str, int]]:
        return [pair for pair in self.fatigue if pair[1] > LIMITING_ABOVE]

    @property
    def exhausted_helpers(self) -> list[tuple[str, int]]:
        return exhausted_helpers(self.lift, self.target, self.recovery)

    @property
    def warnings(self) -> list[str]:
        return [
            f"{MUSCLES[muscle]} are {fatigue}% fatigued and may limit performance"
            for muscle, fatigue in self.limiting_factors
        ]

    @property
    def explanation(self) -> str:
        primaries, status = self.lift.primaries, self.status
        if not primaries:
            return "No muscle works hard enough in this exercise to count as primary"
        if status == "not-recommended":
            return "Primary muscles need more recovery time"
        if self.max_fatigue > LIMITING_ABOVE:
            return self.warnings[0]
        worst, worst_fatigue = self.fatigue[0]
        if status == "excellent" and worst_fatigue < NOTICEABLE_FROM:
            return "All muscles fully recovered - maximum training potential"
        weakest, fatigue = next(pair for pair in self.fatigue if pair[0] in primaries)
        if status == "suboptimal":
            return f"{MUSCLES[weakest]} are only {100 - fatigue}% recovered"
        state = "fully" if status == "excellent" and fatigue < NOTICEABLE_FROM else "mostly"
        if worst_fatigue < NOTICEABLE_FROM:
            worst, worst_fatigue = weakest, fatigue
        return (
            f"Main muscles {state} recovered - "
            f"{MUSCLES[worst].lower()} are {100 - worst_fatigue}% recovered"
        )


def assess(lift: Lift, recovery: Mapping[str, int], target: str = "") -> Recommendation:
    """Scores one exercise. A muscle missing from `recovery` counts as fully recovered."""
    least = 100
    for muscle in lift.engaged:
        if (percent := recovery.get(muscle, 100)) < least:
            least = percent
    total = 0
    for muscle in lift.primaries:
        total += recovery.get(muscle, 100)
    count = len(lift.primaries) or 1
    max_fatigue = 100 - least
    # One division, so that scores that are equal on paper are equal as floats.
    score = (2 * total - count * max_fatigue) / (2 * count)
    target = target or lift.main_muscle
    risk = collateral_risk(lift, target, recovery)
    return Recommendation(lift, recovery, target, total / count, max_fatigue, score, risk)
