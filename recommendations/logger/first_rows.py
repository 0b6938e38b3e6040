"""The kit's rows for exercises that were never done: a light start that this gym can load."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from recommendations.coach import Coach
from recommendations.logger.blocks import Block, LoggerSettings, block_of
from recommendations.logger.library import Library
from recommendations.situation import Situation
from recommendations.workout.coached import coach_workout
from training.athletes.models import Athlete
from training.common.cache_sizes import ATHLETES_KEPT
from training.library.preferences import preferences_of
from training.log.outline import Outline, Slot

FROM_THE_LIBRARY = ("key", "name", "about")


@dataclass(frozen=True)
class Newcomer:
    """The athlete without their log. It compares by what first rows depend on, which no set is."""

    coach: Coach
    has_rest_timer: bool
    situation: Situation = field(compare=False)


def first_rows(athlete: Athlete, situation: Situation, library: Library) -> dict[str, Block]:
    """By the library's pattern."""
    totals = preferences_of(athlete).totals(library.patterns)
    blank = replace(
        situation, workouts=(), older=(), earlier={}, read_earlier=lambda keys: {}, totals=totals
    )
    return _blocks(Newcomer(replace(blank.coach, recovery={}), athlete.rest_timer, blank), library)


@lru_cache(maxsize=ATHLETES_KEPT)
def _blocks(newcomer: Newcomer, library: Library) -> dict[str, Block]:
    outline = Outline(slots=tuple(map(Slot, library.patterns)))
    settings = LoggerSettings(newcomer.has_rest_timer, {})
    coached = coach_workout(newcomer.situation, outline).slots
    blocks = (block_of(each, settings, ranks_choices=False) for each in coached)
    return {
        block["key"]: {name: block[name] for name in block if name not in FROM_THE_LIBRARY}
        for block in blocks
    }
