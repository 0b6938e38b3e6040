"""The programme that fits a newcomer's equipment and time. Pure."""

from recommendations.plan.pace import MINUTES_PER_SET
from recommendations.programme.proposals import fitted
from recommendations.situation import Situation
from training.log.programmes.definition import Definition, Item
from training.log.programmes.editing import source_of, text_from
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.text_file import read_definition
from training.log.set_lines import working_count

SPLIT_FROM_DAYS = 5  # a week; whole-body days need a day's rest between them
FEWEST_LIFTS = 3


def chosen_programme(situation: Situation, days: int, minutes: int) -> tuple[str, str]:
    """Its slug, and its text as fitted to the gym and cut to the time."""
    slug = _slug_for(situation, days, minutes)
    text = fitted(situation, SHIPPED[slug])
    definition, source = read_definition(text), source_of(text) | {"days_a_week": days}
    for day, stored in zip(definition.days, source["days"], strict=True):
        kept = list(day.items)
        while len(kept) > FEWEST_LIFTS and _minutes(definition, kept) > minutes:
            kept.pop()
        stored["lifts"] = stored["lifts"][: len(kept)]
        stored["lifts"][-1].pop("with_next", None)
        stored.pop("week", None)
    return slug, text_from(source)


def _slug_for(situation: Situation, days: int, minutes: int) -> str:
    has = situation.inventory.get
    if has("barbell") and has("rack"):
        if days >= SPLIT_FROM_DAYS:
            return "reddit-ppl"
        return "gzclp" if days == 4 else "5x5" if minutes >= 45 else "greyskull"
    if has("dumbbells"):
        return "dumbbell-ppl" if days >= SPLIT_FROM_DAYS else "dumbbell-full-body"
    return "bodyweight"


def _minutes(definition: Definition, items: list[Item]) -> int:
    lines = (item.lines or definition.tracks[item.track].stages[0].lines for item in items)
    return MINUTES_PER_SET * sum(map(working_count, lines))
