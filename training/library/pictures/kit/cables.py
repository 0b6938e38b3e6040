"""Weight stacks, and the cables and handles that lift them."""

from dataclasses import replace

from training.library.pictures.kit.scene import Scene, Shapes
from training.library.pictures.shapes import Layer, Shape, dot, polyline
from training.library.pictures.space import FAR, NEAR, RIGHT, SIDES, UP, Vector

TOWER_HEIGHT = 195  # cm
STACK_TRAVEL = 22  # cm


def stack(scene: Scene, x: float, z: float = 0, height: float = 140) -> Shapes:
    """It always faces the camera, since from its side it would be one more post."""
    foot = scene.camera.flat(Vector(x, 2, z))
    top = foot + scene.camera.flat(UP * height)
    left, right = (foot - 15, top - 15), (top + 15, foot + 15)
    frame = polyline(*left, *right, foot - 15, *reversed(right), *reversed(left))
    yield Shape("steel", frame, Layer.BACKGROUND - 2, 3.5)
    lifted = foot - 1j * (22 + STACK_TRAVEL * scene.progress)
    yield Shape("iron", polyline(top, lifted), Layer.BACKGROUND - 2, 1.2)
    for lowest, count in ((foot - 7j, 2), (lifted, 4)):
        levels = (lowest - 7.5j * number for number in range(count))
        plates = tuple(step for level in levels for step in polyline(level - 8, level + 8))
        yield Shape("iron", plates, Layer.BACKGROUND - 2, 5.5)


def sinking_stack(scene: Scene, x: float, z: float, height: float) -> Shapes:
    """For a movement that starts with the stack raised, as a squat or an assisted pull-up does."""
    yield from stack(replace(scene, progress=1 - scene.progress), x, z, height)


def _wire(scene: Scene, pulley: Vector, end: Vector, layer: int) -> Shapes:
    yield scene.rod("iron", 1.5, layer, pulley, end)
    yield Shape("iron", dot(scene.camera.flat(pulley)), Layer.BACKGROUND + 1, 9)


def _column(scene: Scene, pulley: Vector) -> Shapes:
    """A tower that has the pulley on its edge."""
    outwards = 17 if scene.camera.flat(pulley).real > 0 else -17
    across = UP.cross(scene.camera.position).unit
    foot = pulley + across * outwards
    yield from stack(scene, foot.x, foot.z, max(TOWER_HEIGHT if pulley.y > 60 else 165, pulley.y))


def cable(scene: Scene, x: float, y: float) -> Shapes:
    """From a pulley to a short bar in both hands."""
    grip, layer = scene.body.between_fists, scene.camera.held_layer
    half = RIGHT * (scene.body.fists[NEAR].z + 10)
    yield from _column(scene, Vector(x, y))
    yield from _wire(scene, Vector(x, y), grip, Layer.FURNITURE + 1)
    yield scene.rod("iron", 3.5, layer, grip - half, grip + half)


def rope(scene: Scene, x: float, y: float) -> Shapes:
    pulley, grip = Vector(x, y), scene.body.between_fists
    knot = grip + (pulley - grip).unit * 26
    yield from _column(scene, pulley)
    yield from _wire(scene, pulley, knot, Layer.FURNITURE + 1)
    for side, fist in scene.body.fists.items():
        end, layer = fist + (fist - knot).unit * 7, scene.camera.arm_layer(side)
        yield scene.rod(
            "pad", 4, Layer.FAR_ARM - 1 if scene.camera.is_behind else layer - 1, knot, end
        )
        yield Shape("iron", dot(scene.camera.flat(end)), layer + 1, 7)


def _single(scene: Scene, pulley: Vector, side: int) -> Shapes:
    fist = scene.body.fists[side]
    layer = Layer.FAR_ARM - 1 if scene.camera.is_behind else scene.camera.arm_layer(side) - 1
    yield from _column(scene, pulley)
    yield from _wire(scene, pulley, fist, layer)
    yield scene.rod("iron", 6, layer, fist, fist + (pulley - fist).unit * 9)


def single_cable(scene: Scene, x: float, y: float, z: float = 19) -> Shapes:
    yield from _single(scene, Vector(x, y, z), NEAR)


def two_cables(scene: Scene, x: float, y: float, z: float) -> Shapes:
    """They cross if `z` is negative."""
    for side in (FAR, NEAR):
        yield from _single(scene, Vector(x, y, z * side), side)


def ankle_cable(scene: Scene, x: float, z: float = 12) -> Shapes:
    pulley, shin = Vector(x, 12, z), scene.body.legs[NEAR].lower
    yield from _column(scene, pulley)
    yield from _wire(scene, pulley, shin.at(0.92), Layer.NEAR_LEG + 1)
    yield Shape("iron", dot(scene.camera.flat(shin.at(0.92))), Layer.NEAR_LEG + 1, 9)


def pulldown(scene: Scene, half_bar: float) -> Shapes:
    """An overhead pulley, with a bar that reaches `half_bar` to each side."""
    grip = scene.body.between_fists
    pulley, tower = Vector(scene.first.between_fists.x + 4, 196), Vector(78, 196)
    yield from stack(scene, tower.x, 0, tower.y - 2)
    yield scene.tubing(tower, pulley)
    yield from _wire(scene, pulley, grip, Layer.BACKGROUND + 1)
    droop = half_bar / 9
    left, right = (
        (grip + Vector(0, -droop, half_bar * side), grip + RIGHT * (half_bar * 0.78 * side))
        for side in SIDES
    )
    yield scene.rod("iron", 3.5, scene.camera.held_layer, *left, *reversed(right))
