"""Today's workout. Start reading at build.py."""

from recommendations.plan.build import DEFAULT_MINUTES, MINUTES_PER_SET, Plan, build_plan
from recommendations.plan.fit_to_today import Pick

__all__ = ["DEFAULT_MINUTES", "MINUTES_PER_SET", "Pick", "Plan", "build_plan"]
