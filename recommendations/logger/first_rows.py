"""The kit's rows for exercises that were never done: a light start that this gym can load."""

from dataclasses import replace

from recommendations.logger.blocks import Block, LoggerSettings, block_of
from recommendations.logger.library import Library
from recommendations.situation import Situation
from recommendations.workout.coached import coach_workout
from training.athletes.models import Athlete
from training.library.preferences import preferences_of
from training.log.outline import Outline, Slot

FROM_THE_LIBRARY = ("key", "name", "about")


def first_rows(athlete: Athlete, situation: Situation, library: Library) -> dict[str, Block]:
    """By the library's pattern."""
    totals = preferences_of(athlete).totals(library.patterns)
    blank = replace(
        situation, workouts=(), older=(), earlier={}, read_earlier=lambda keys: {}, totals=totals
    )
    outline = Outline(slots=tuple(map(Slot, library.patterns)))
    settings = LoggerSettings(athlete.rest_timer, {})
    coached = coach_workout(blank, outline).slots
    blocks = (block_of(each, settings, ranks_choices=False) for each in coached)
    return {
        block["key"]: {name: block[name] for name in block if name not in FROM_THE_LIBRARY}
        for block in blocks
    }
