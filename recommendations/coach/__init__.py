"""From a lifter's history, a prescription, fatigue and the gym's weights to the sets to do. Pure.

Start reading at advise.py. docs/development/coach.md has the rules and the reasons for them.
"""

from recommendations.coach.advice import Advice
from recommendations.coach.advise import advise
from recommendations.coach.knowledge import Coach
from recommendations.coach.values import Choice, Target, Task

__all__ = ["Advice", "Choice", "Coach", "Target", "Task", "advise"]
