from dataclasses import replace

from django import template

from training.athletes.models import Athlete
from training.common.formatting import minutes_and_seconds, plain, weight_in_words
from training.library.lift import Lift
from training.library.preferences import preferences_of
from training.log.set_lines import BadLine, SetLine, parse_lines
from training.log.values import LoggedSet, SetFigures, logged_set

register = template.Library()


@register.filter
def summary(done: SetFigures | LoggedSet, is_assisted: bool = False, implied_unit: str = "") -> str:
    """A set in a few characters: 100 kg × 5, 12 reps, 1:30, 5000 m in 25:00."""
    time = minutes_and_seconds(done.seconds or 0)
    if done.reps:
        work = str(done.reps) if done.weight else f"{done.reps} rep{'s' * (done.reps != 1)}"
    elif done.metres:
        work = f"{plain(done.metres)} m" + (f" in {time}" if done.seconds else "")
    else:
        work = time if done.seconds else "0"
    unit = "" if done.unit == implied_unit else done.unit
    text = f"{weight_in_words(done.weight, unit, is_assisted)} × {work}" if done.weight else work
    is_failed = (done if isinstance(done, LoggedSet) else logged_set(done)).is_failed
    return f"{text} (failed)" if is_failed else text


@register.filter
def spelled_out(text: str | None) -> str:
    """The sets that some set lines make, or what is wrong with them."""
    if not text or text.rstrip("s ").endswith("set"):
        return "The coach chooses the reps"
    try:
        return " · ".join(map(_spelled_line, parse_lines(text)))
    except BadLine as mistake:
        return str(mistake)


def _spelled_line(line: SetLine) -> str:
    work = "–".join(map(str, dict.fromkeys((line.low, line.high)))) + " s" * line.is_timed
    sets = ", ".join([work] * line.count) if line.count <= 5 else f"{line.count} sets of {work}"
    _, _, load = str(replace(line, is_warm_up=False)).partition(" @")
    at = load and f" at {'RPE ' * bool(line.rpe)}{load}"
    return f"{'warm-up ' * line.is_warm_up}{sets}{' or more' * line.is_amrap}{at}"


@register.filter
def is_entered_as_total(lift: Lift, athlete: Athlete) -> bool:
    return preferences_of(athlete).totals([lift]).get(lift.slug, False)
