from django import template

from training.common.formatting import minutes_and_seconds, plain
from training.log.models import Set
from training.log.values import LoggedSet

register = template.Library()


@register.filter
def summary(done: Set | LoggedSet, implied_unit: str = "") -> str:
    """A set in a few characters: 100 kg × 5, 12 reps, 1:30, 5000 m in 25:00."""
    time = minutes_and_seconds(done.seconds or 0)
    if done.reps:
        work = str(done.reps) if done.weight else f"{done.reps} rep{'s' * (done.reps != 1)}"
    elif done.metres:
        work = f"{plain(done.metres)} m" + (f" in {time}" if done.seconds else "")
    else:
        work = time if done.seconds else "0"
    unit = "" if done.unit == implied_unit else f" {done.unit}"
    return f"{plain(done.weight, 2)}{unit} × {work}" if done.weight else work
