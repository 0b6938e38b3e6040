"""Draws a movement, standing still or as a loop."""

import gzip
from functools import lru_cache

from training.library.lift import Lift
from training.library.pictures import svg
from training.library.pictures.figure import Shading, figure
from training.library.pictures.kit import KIT
from training.library.pictures.kit.scene import Scene
from training.library.pictures.movements import Movement
from training.library.pictures.shapes import VIEWS, Layer, Shape, ellipse
from training.library.pictures.skeleton import skeleton_of

HELPER_ENGAGEMENT = 30  # percent; a muscle that works less is left plain
STEPS = 4  # from the first pose to the last; the browser joins them with straight lines
SIZE_LIMIT = 3890  # bytes gzipped: 4,000, less the random padding that Django adds
SECONDS_PER_POSE = 2
SECONDS_PER_CYCLE = 2.5


def shading_of(lift: Lift) -> Shading:
    """The hardest worked comes last, and so lies on top."""
    return tuple(
        (muscle, "primary" if muscle in lift.primaries else "helper")
        for muscle, percent in reversed(lift.engaged.items())
        if percent >= HELPER_ENGAGEMENT
    )


@lru_cache(maxsize=512)
def draw_still(movement: Movement, shading: Shading) -> str:
    return svg.still(frame_at(movement, shading, movement.still))


@lru_cache(maxsize=128)
def draw_loop(movement: Movement, shading: Shading) -> str:
    """Leaves the least worked muscles plain, if that is what it takes to keep to the size limit."""
    loop = _loop(movement, shading)
    if shading and gzipped_size(loop) >= SIZE_LIMIT:
        return draw_loop(movement, shading[1:])
    return loop


def gzipped_size(picture: str) -> int:
    return len(gzip.compress(picture.encode(), compresslevel=6))


def _loop(movement: Movement, shading: Shading) -> str:
    frames = [frame_at(movement, shading, progress) for progress in samples(movement)]
    standing = frame_at(movement, shading, movement.still)
    if movement.is_cycle:
        return svg.loop(frames, standing, SECONDS_PER_CYCLE)
    there_and_back = [*frames, *reversed(frames), frames[0]]  # with a pause at each end
    return svg.loop(there_and_back, standing, SECONDS_PER_POSE * min(len(movement.poses), 3))


def samples(movement: Movement) -> list[float]:
    """The progress at each frame of the loop. Every stated pose is among them."""
    legs = len(movement.poses) - 1
    steps = legs * max(STEPS // legs, 1)
    return [step / steps for step in range(steps + 1)]


def frame_at(movement: Movement, shading: Shading, progress: float) -> list[Shape]:
    scene = Scene(
        camera=VIEWS[movement.view],
        body=skeleton_of(movement.pose_at(progress)),
        first=skeleton_of(movement.poses[0]),
        last=skeleton_of(movement.poses[-1]),
        progress=progress,
    )
    shapes = [_floor(scene), *figure(scene.body, scene.camera, shading, movement.rests_far_arm)]
    for prop in movement.props:
        shapes += KIT[prop.name](scene, *prop.measures)
    return sorted(shapes, key=lambda shape: shape.layer)


def _floor(scene: Scene) -> Shape:
    """A soft shadow under everywhere that the figure goes."""
    spots = [
        scene.camera.flat(point.on_floor)
        for body in (scene.first, scene.last)
        for point in (body.chest.at(1.6), body.pelvis.start, *(s.end for s in body.soles.values()))
    ]
    xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
    centre = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    depth = (max(ys) - min(ys)) / 2 + 3 + scene.camera.tilt / 3
    return Shape("floor", ellipse(centre, (max(xs) - min(xs)) / 2 + 24, depth * 1j), Layer.FLOOR)
