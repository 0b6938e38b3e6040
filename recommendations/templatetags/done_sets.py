"""The sets that were done, worded as the coach's targets are, so that the two can be compared."""

from django import template

from recommendations.templatetags.targets import LONGEST_HOLD
from training.common.formatting import weight_in_words
from training.log.progress.comparison import at_top_weight, top_set
from training.log.templatetags.sets import summary
from training.log.values import LoggedEntry

register = template.Library()


@register.filter
def top_sets_done(entry: LoggedEntry) -> str:
    """Such as 82.5 kg × 5, 5, 4."""
    top, sets = top_set(entry), at_top_weight(entry)
    is_cardio = top.metres or (not top.reps and top.seconds > LONGEST_HOLD)
    if is_cardio or not top.is_working:
        return ", ".join(summary(done, entry.is_assisted) for done in sets)
    counts = ", ".join(str(done.reps or done.seconds) for done in sets)
    if not top.weight:
        return f"{counts} {'rep' + 's' * (counts != '1') if top.reps else 's'}"
    load = weight_in_words(top.weight, top.unit, entry.is_assisted)
    return f"{load} × {counts}{'' if top.reps else ' s'}"
