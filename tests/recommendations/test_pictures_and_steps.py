"""What Freshset chooses for a lifter may be new to them, so it comes with a picture and steps."""

import pytest

from recommendations.plan.fit_to_today import adapt
from recommendations.programme.proposals import stand_ins
from recommendations.week.movements import MOVEMENTS
from tests.support.situations import situation
from training.equipment.shipped import PRESETS
from training.library.guides import guide_of
from training.library.pictures.movements import movement_of
from training.log.outline import STARTERS, starter_outlines
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.text_file import read_definition


def of_the_week_builder(today):
    return [today.by_slug[slug] for movement in MOVEMENTS.values() for slug in movement.lifts]


def of_the_starters(today):
    for starter in STARTERS:
        for day in starter_outlines(starter, today.by_slug):
            yield from (slot.lift for slot in day.slots)
            yield from (pick.slot.lift for pick in adapt(today, day.slots).picks)


def of_the_programmes(today):
    for definition in map(read_definition, SHIPPED.values()):
        yield from (today.by_slug[slug] for slug in definition.exercises)
        yield from stand_ins(today, definition).values()


@pytest.mark.parametrize("choices", [of_the_week_builder, of_the_starters, of_the_programmes])
def test_every_exercise_that_can_be_chosen_has_a_picture_and_steps(choices):
    lifts = {lift for gym in PRESETS for lift in choices(situation(gym=gym))}
    assert len(lifts) > 20
    no_picture = sorted(lift.slug for lift in lifts if not movement_of(lift))
    no_steps = sorted(lift.slug for lift in lifts if not guide_of(lift))
    assert (no_picture, no_steps) == ([], [])
