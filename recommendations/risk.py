"""Collateral risk: how hard an exercise leans on tired supporting muscles. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from training.library.lift import Lift

MAJOR_ENGAGEMENT = 30  # percent


@dataclass(frozen=True)
class RiskTuning:
    overfatigue_threshold: int = 70
    major_weight: float = 1.0
    minor_weight: float = 0.5
    overfatigue_multiplier: float = 2.0

    @cached_property
    def hundredths(self) -> tuple[int, int, int]:
        """The three factors as integers, so that an exact half is seen to be one."""
        return (
            round(self.major_weight * 100),
            round(self.minor_weight * 100),
            round(self.overfatigue_multiplier * 100),
        )


@dataclass(frozen=True)
class RiskLevel:
    name: str
    colour: str
    icon: str
    tooltip: str


DEFAULT_TUNING = RiskTuning()
LOW = RiskLevel("low", "green", "✓", "Low risk of tiring other muscles")
MEDIUM = RiskLevel("medium", "yellow", "⚠", "Moderate impact on other muscles")
HIGH = RiskLevel("high", "red", "⚠", "High risk - may overtrain supporting muscles")


def risk_level(score: int) -> RiskLevel:
    if score < 30:
        return LOW
    return MEDIUM if score < 60 else HIGH


def collateral_risk(
    lift: Lift, target: str, recovery: Mapping[str, int], tuning: RiskTuning = DEFAULT_TUNING
) -> int:
    """From 0 to 100: the weighted mean of fatigue × engagement over all muscles but the target."""
    major, minor, multiplier = tuning.hundredths
    total = weights = 0
    for muscle, engagement in lift.engaged.items():
        if muscle != target:
            fatigue = 100 - recovery.get(muscle, 100)
            weight = major if engagement >= MAJOR_ENGAGEMENT else minor
            factor = multiplier if fatigue >= tuning.overfatigue_threshold else 100
            total += fatigue * engagement * weight * factor
            weights += weight
    if not weights:
        return 0
    divisor = weights * 100 * 100
    return max(0, min(100, (2 * total + divisor) // (2 * divisor)))


def exhausted_helpers(
    lift: Lift, target: str, recovery: Mapping[str, int], tuning: RiskTuning = DEFAULT_TUNING
) -> list[tuple[str, int]]:
    """(muscle, fatigue) for the supporting muscles that a mean could hide, worst first."""
    fatigue = ((m, 100 - recovery.get(m, 100)) for m in lift.engaged if m != target)
    return sorted(
        (pair for pair in fatigue if pair[1] >= tuning.overfatigue_threshold),
        key=lambda pair: -pair[1],
    )
