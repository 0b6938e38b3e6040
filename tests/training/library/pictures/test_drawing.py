import gzip
import re
from xml.etree import ElementTree

import pytest

from training.library.pictures.drawing import draw_loop, draw_still, frame_at, samples, shading_of
from training.library.pictures.figure import PATCHES
from training.library.pictures.movements import movements
from training.library.shipped import shipped_lifts

LIFTS = {lift.slug: lift for lift in shipped_lifts()}


def drawn(draw, slug):
    return draw(movements()[slug], shading_of(LIFTS[slug]))


def keyframes(slug):
    """Those of the first shape that moves."""
    return (
        ElementTree.fromstring(drawn(draw_loop, slug))
        .find(".//{*}animate")
        .get("values")
        .split(";")
    )


@pytest.mark.sweep
def test_every_picture_is_well_formed_and_small():
    for slug in movements():
        for picture in (drawn(draw_still, slug), drawn(draw_loop, slug)):
            assert ElementTree.fromstring(picture).findall(".//{*}path"), slug
            assert len(gzip.compress(picture.encode(), 6)) < 4000, slug


def test_a_loop_that_would_be_too_large_keeps_its_hardest_worked_muscle():
    everything = (*((muscle, "helper") for muscle in PATCHES), ("quads", "primary"))
    loop = draw_loop(movements()["snatch"], everything)
    assert len(gzip.compress(loop.encode(), 6)) < 4000
    assert 'class="p"' in loop


def test_every_frame_has_the_same_shapes_so_that_a_browser_can_blend_them():
    def make_up(frame):
        return tuple((s.paint, s.thickness, *(command for command, _ in s.outline)) for s in frame)

    for movement in set(movements().values()):
        frames = [frame_at(movement, (), progress) for progress in samples(movement)]
        assert len(set(map(make_up, frames))) == 1, movement.slug


def test_those_who_ask_for_less_motion_get_the_thumbnail():
    loop = drawn(draw_loop, "machine-fly")
    assert "@media(prefers-reduced-motion){#still{display:inline}#loop{display:none}}" in loop
    standing = loop.partition('<g id="still">')[2]
    assert "<animate" not in standing
    paths = re.compile(r"<path [^>]+>")
    assert paths.findall(standing) == paths.findall(drawn(draw_still, "machine-fly"))


def test_a_lift_goes_there_and_back_but_a_cycle_only_forwards():
    lift, cycle = keyframes("back-squat")[:-1], keyframes("cycling")
    assert lift == lift[::-1]
    assert len(cycle) == len(movements()["cycling"].poses)


def test_a_resting_arm_is_not_shaded():
    def patches(slug):
        frame = frame_at(movements()[slug], (("biceps", "primary"),), 1)
        return sum(shape.paint == "primary" for shape in frame)

    assert (patches("dumbbell-curl"), patches("single-arm-dumbbell-curl")) == (2, 1)
