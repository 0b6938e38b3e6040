"""Today's workout. Start reading at build.py."""

from recommendations.plan.build import DEFAULT_MINUTES, Plan, build_plan
from recommendations.plan.fit_to_today import Pick
from recommendations.plan.pace import MINUTES_PER_SET

__all__ = ["DEFAULT_MINUTES", "MINUTES_PER_SET", "Pick", "Plan", "build_plan"]
