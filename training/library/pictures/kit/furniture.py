"""What the figure sits on, stands on, leans against or hangs from."""

from training.library.pictures.kit.scene import Scene, Shapes
from training.library.pictures.shapes import Layer, Shape
from training.library.pictures.skeleton import Bone, Skeleton
from training.library.pictures.space import AHEAD, FAR, NEAR, RIGHT, SIDES, UP, Vector

TRUNK_TO_CUSHION = 14  # cm from the spine to the middle of a cushion that it touches


def spine(body: Skeleton) -> Bone:
    """From the hips to the shoulders of a straight back."""
    hips = body.pelvis.start
    return Bone(hips, hips + body.pelvis.axis * 50, body.pelvis.front)


def bench(scene: Scene, start_x: float, end_x: float, height: float = 42) -> Shapes:
    start, end = Vector(start_x, height - 3.5), Vector(end_x, height - 3.5)
    yield from scene.post(start.towards(end, 0.12))
    yield from scene.post(start.towards(end, 0.88))
    yield scene.slab(start, end)


def cross_bench(scene: Scene, x: float, height: float = 42) -> Shapes:
    """A bench that runs from side to side."""
    for z in (-34, 34):
        top = Vector(x, height - 3.5, z)
        foot = top.on_floor + UP * 2
        yield scene.tubing(top, foot, foot - AHEAD * 13, foot + AHEAD * 13)
    yield scene.slab(
        Vector(x - 10, height - 3.5), Vector(x + 10, height - 3.5), 44, Layer.BACKGROUND
    )


def mat(scene: Scene, start_x: float, end_x: float) -> Shapes:
    corners = ((start_x, -32), (end_x, -32), (end_x, 32), (start_x, 32))
    outline = scene.camera.polygon(*(Vector(x, -1.5, z) for x, z in corners))
    yield Shape("steel", outline, Layer.FLOOR + 1, 3)


def sliders(scene: Scene) -> Shapes:
    """Under the heels."""
    for sole in scene.body.soles.values():
        centre = sole.start.on_floor
        yield Shape("iron", scene.camera.disc(centre, UP, 11), Layer.BACKGROUND, 3)


def pad(scene: Scene, start_x: float, start_y: float, end_x: float, end_y: float) -> Shapes:
    start, end = Vector(start_x, start_y), Vector(end_x, end_y)
    yield from scene.post(start.towards(end, 0.5))
    yield scene.slab(start, end)


def seat(scene: Scene, length: float = 24) -> Shapes:
    under_hips = scene.first.pelvis.start - UP * 13
    yield from scene.post(under_hips + AHEAD * (length / 3))
    yield scene.slab(under_hips - AHEAD * 10, under_hips + AHEAD * length, 15)


def backrest(scene: Scene, length: float = 1.5) -> Shapes:
    """`length` is in trunks."""
    back = spine(scene.first)
    layer = Layer.BETWEEN_HANDS if scene.camera.is_behind else Layer.FURNITURE
    yield from scene.post(back.at(length * 0.55, -TRUNK_TO_CUSHION - 3))
    yield scene.slab(back.at(0, -TRUNK_TO_CUSHION), back.at(length, -TRUNK_TO_CUSHION), 12, layer)


def decline_bench(scene: Scene) -> Shapes:
    """Its frame runs between the legs, to a roller under the knees and one before the ankles."""
    back, leg = spine(scene.first), scene.first.legs[NEAR]
    top, bottom = back.at(-0.4, -TRUNK_TO_CUSHION), back.at(1.65, -TRUNK_TO_CUSHION)
    knees, ankles = leg.upper.at(0.8, -12).at_z(0), leg.lower.at(0.7, 10).at_z(0)
    yield from scene.post(top)
    yield from scene.post(top.towards(bottom, 0.85))
    yield scene.tubing(top, knees, ankles, layer=Layer.FURNITURE)
    yield scene.slab(top, bottom, 12)
    yield scene.roller(knees, layer=Layer.FURNITURE + 1)
    yield scene.roller(ankles)


def chest_pad(scene: Scene, start: float = 0.4) -> Shapes:
    back = spine(scene.first)
    yield from scene.post(back.at(0.6, 19))
    yield scene.slab(back.at(start, 16), back.at(1, 16))


def preacher_pad(scene: Scene) -> Shapes:
    arm = scene.first.arms[NEAR].upper
    top, bottom = arm.at(0.35, -9).at_z(0), arm.at(1.1, -8).at_z(0)
    yield from scene.post(top.towards(bottom, 0.6))
    yield scene.slab(top, bottom, 24, Layer.BETWEEN_HANDS - 1)


def roller(scene: Scene, x: float, y: float) -> Shapes:
    """On a post beside the legs."""
    end = Vector(x, y, 21)
    yield scene.tubing(end, end.on_floor, layer=Layer.NEAR_LEG + 1)
    yield scene.roller(Vector(x, y))


def box(scene: Scene, start_x: float, end_x: float, height: float) -> Shapes:
    for z in (-22, 22):
        corners = ((start_x, 1), (start_x, height - 1), (end_x, height - 1), (end_x, 1))
        face = scene.camera.polygon(*(Vector(x, y, z) for x, y in corners))
        yield Shape("steel", face, Layer.BACKGROUND, 2)
    top = ((start_x, -22), (end_x, -22), (end_x, 22), (start_x, 22))
    lid = scene.camera.polygon(*(Vector(x, height - 1, z) for x, z in top))
    end = scene.camera.polygon(
        *(Vector(end_x, y, z) for y, z in ((1, -22), (1, 22), (height - 1, 22), (height - 1, -22)))
    )
    yield Shape("steel", end, Layer.BACKGROUND, 2)
    yield Shape("pad", lid, Layer.BACKGROUND, 2)


def beam(scene: Scene, *coordinates: float) -> Shapes:
    """Through the points x y x y and so on."""
    yield scene.tubing(*map(Vector, coordinates[::2], coordinates[1::2]))


def fixed_bar(scene: Scene) -> Shapes:
    """Between two uprights, where the hands are."""
    middle, half = scene.first.between_fists, RIGHT * 58
    for end in (middle - half, middle + half):
        yield scene.tubing(end + UP * 5, end.on_floor)
    yield scene.rod("iron", 3.5, scene.camera.held_layer, middle - half, middle + half)


def door_frame(scene: Scene) -> Shapes:
    """The hands hold its near post."""
    foot = scene.first.between_fists.on_floor + AHEAD * 3
    head, across = foot + UP * 195, AHEAD * 62
    yield scene.rod("steel", 8, Layer.BETWEEN_HANDS, foot, head, head + across, foot + across)


def dip_bars(scene: Scene) -> Shapes:
    for side in SIDES:
        grip = scene.first.fists[side] - UP * 2
        back, front = grip - AHEAD * 32, grip + AHEAD * 32
        layer = Layer.BACKGROUND if side == FAR else Layer.BETWEEN_HANDS
        yield scene.tubing(back, back.on_floor, layer=layer)
        yield scene.tubing(front, front.on_floor, layer=layer)
        yield scene.rod("iron", 4.5, layer, back, front)
