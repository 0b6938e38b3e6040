"""Weights, which go wherever the hands are."""

from training.library.pictures.kit.scene import Scene, Shapes
from training.library.pictures.shapes import Layer, Shape, dot, polyline
from training.library.pictures.space import FAR, NEAR, RIGHT, SIDES, UP, Vector

SLEEVE = 66  # cm from the middle of a barbell to its plates


def plates(scene: Scene, centre: Vector, outwards: Vector, radius: float, layer: int) -> Shapes:
    """With the end of the bar that they are on."""
    camera = scene.camera
    tip_layer = layer + (1 if outwards.dot(camera.position) > 0.01 else -1)
    yield Shape("iron", camera.disc(centre, outwards, radius - 3), layer, 6)
    yield scene.rod("steel", 4.5, tip_layer, centre + outwards * 2, centre + outwards * 15)


def _load(scene: Scene, half_length: float, radius: float) -> Shapes:
    for side, layer in ((NEAR, Layer.FOREGROUND), (FAR, Layer.BACKGROUND + 3)):
        centre = scene.body.between_fists + RIGHT * (half_length * side)
        yield from plates(scene, centre, RIGHT * side, radius, layer)


def _bar(scene: Scene, radius: float, layer: int) -> Shapes:
    middle, half = scene.body.between_fists, RIGHT * SLEEVE
    yield scene.rod("iron", 3, layer, middle - half, middle + half)
    yield from _load(scene, SLEEVE, radius)


def barbell(scene: Scene, radius: float = 18) -> Shapes:
    yield from _bar(scene, radius, scene.camera.held_layer)


def barbell_on_back(scene: Scene) -> Shapes:
    yield from _bar(scene, 20, Layer.FURNITURE if scene.camera.turn >= 0 else Layer.BETWEEN_HANDS)


def ez_bar(scene: Scene) -> Shapes:
    middle = scene.body.between_fists
    bends = ((-48, 0), (-27, 0), (-19, -2), (-9, 5), (0, -1), (9, 5), (19, -2), (27, 0), (48, 0))
    points = (middle + Vector(0, y, z) for z, y in bends)
    yield scene.rod("iron", 3, scene.camera.held_layer, *points)
    yield from _load(scene, 48, 13)


def landmine(scene: Scene, pivot_x: float) -> Shapes:
    pivot, grip = Vector(pivot_x, 4), scene.body.between_fists
    along = (grip - pivot).unit
    under_grip = grip - UP * 5
    yield Shape("steel", dot(scene.camera.flat(pivot)), Layer.FURNITURE, 10)
    yield scene.rod("iron", 3.5, Layer.FURNITURE, pivot, under_grip + along * 24)
    yield scene.rod("iron", 3, Layer.FURNITURE, under_grip, grip)
    yield from plates(scene, under_grip + along * 24, along, 19, Layer.FURNITURE + 1)


def _dumbbell(scene: Scene, centre: Vector, axis: Vector, layer: int) -> Shapes:
    """`layer` is that of the arm, whose fist is painted between the two heads."""
    nearer = axis * (11.5 if axis.dot(scene.camera.position) >= -0.01 else -11.5)
    yield scene.rod("iron", 3, layer + 1, centre - axis * 11.5, centre + axis * 11.5)
    yield Shape("iron", scene.camera.disc(centre - nearer, axis, 4.5), layer + 1, 7)
    yield Shape("iron", scene.camera.disc(centre + nearer, axis, 4.5), layer + 3, 7)


def dumbbells(scene: Scene, start_turn: float = 0, end_turn: float | None = None) -> Shapes:
    """At a turn of 0 they line up like a barbell, and at 1 the palms face each other."""
    last_turn = start_turn if end_turn is None else end_turn
    for side in SIDES:
        yield from _in_hand(scene, side, start_turn + (last_turn - start_turn) * scene.progress)


def dumbbell(scene: Scene, turn: float = 0) -> Shapes:
    yield from _in_hand(scene, NEAR, turn)


def _in_hand(scene: Scene, side: int, turn: float) -> Shapes:
    thumb = scene.body.arms[side].lower.axis.at_z(0).unit.tipped(-90)
    if abs(scene.body.arms[side].lower.axis.z) > 0.5:  # an arm out to the side has no such plane
        thumb = scene.body.arms[side].lower.front
    axis = (RIGHT * -side).towards(thumb, turn).unit
    yield from _dumbbell(scene, scene.body.fists[side], axis, scene.camera.arm_layer(side))


def cupped_dumbbell(scene: Scene) -> Shapes:
    """Hanging from both hands by one of its heads."""
    centre = scene.body.between_fists - UP * 7
    yield from _dumbbell(scene, centre, UP, Layer.BETWEEN_HANDS)


def kettlebell(scene: Scene, swung: float = 0) -> Shapes:
    """It hangs from both hands or, if `swung` is 1, flies in line with the arms."""
    grip, camera = scene.body.between_fists, scene.camera
    down = (UP * -1).towards(scene.body.arms[NEAR].lower.axis.at_z(0), swung).unit
    top, centre = camera.flat(grip), camera.flat(grip + down * 18)
    half = (centre - top) * 0.36j
    handle = polyline(centre - half, top - half, top + half, centre + half, top + half, top - half)
    yield Shape("iron", handle, Layer.TRUNK + 5, 3)
    yield Shape("iron", dot(centre), Layer.TRUNK + 5, 22)
