"""Weights, which go wherever the hands or feet that hold them are."""

from training.library.pictures.kit.scene import Scene, Shapes
from training.library.pictures.shapes import Layer, Shape, dot, polyline
from training.library.pictures.skeleton import Skeleton
from training.library.pictures.space import AHEAD, FAR, NEAR, RIGHT, SIDES, UP, Vector

SLEEVE = 66  # cm from the middle of a barbell to its plates
SMALL_PLATE = 11  # cm in radius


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
    yield from _bar(scene, 20, Layer.BETWEEN_HANDS if scene.camera.is_behind else Layer.FURNITURE)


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
    yield from plates(scene, under_grip + along * 24, along, 15, Layer.FURNITURE + 1)


def _dumbbell(scene: Scene, centre: Vector, axis: Vector, layer: int) -> Shapes:
    """`axis` points at the nearer head. The fist of the arm in `layer` lies between the heads."""
    half = axis * 12
    yield scene.rod("iron", 3, layer + 1, centre - half, centre + half)
    yield Shape("iron", scene.camera.disc(centre - half, axis, 5.5), layer + 1, 5.5)
    yield Shape("iron", scene.camera.disc(centre + half, axis, 5.5), layer + 3, 5.5)


def dumbbells(scene: Scene, start_turn: float = 0, end_turn: float | None = None) -> Shapes:
    """At a turn of 0 they line up like a barbell, and at 1 the palms face each other."""
    for side in SIDES:
        yield from _in_hand(scene, side, start_turn, start_turn if end_turn is None else end_turn)


def dumbbell(scene: Scene, turn: float = 0) -> Shapes:
    yield from _in_hand(scene, NEAR, turn, turn)


def _in_hand(scene: Scene, side: int, start_turn: float, end_turn: float) -> Shapes:
    axis = _handle(scene.body, side, start_turn + (end_turn - start_turn) * scene.progress)
    # Settled once for the whole loop, or the heads would swap places through the fist.
    overall = _handle(scene.first, side, start_turn) + _handle(scene.last, side, end_turn)
    nearer = axis * (1 if overall.dot(scene.camera.position) >= 0 else -1)
    yield from _dumbbell(scene, scene.body.fists[side], nearer, scene.camera.arm_layer(side))


def _handle(body: Skeleton, side: int, turn: float) -> Vector:
    return (RIGHT * -side).towards(body.arms[side].lower.front, turn).unit


def cupped_dumbbell(scene: Scene) -> Shapes:
    """Hanging from both hands by one of its heads."""
    centre = scene.body.between_fists - UP * 7
    yield from _dumbbell(scene, centre, UP, Layer.BETWEEN_HANDS)


def dumbbell_in_feet(scene: Scene) -> Shapes:
    """In line with the shins, with one head on the soles."""
    shin = scene.body.legs[NEAR].lower
    centre = shin.at(1.05, ahead=8).at_z(0)
    yield from _dumbbell(scene, centre, shin.axis, Layer.NEAR_LEG)


def _small_plate(scene: Scene, centre: Vector, axis: Vector, layer: int) -> Shapes:
    yield Shape("iron", scene.camera.disc(centre, axis, SMALL_PLATE), layer, 3)
    yield Shape("steel", dot(scene.camera.flat(centre)), layer, 5)


def held_plates(scene: Scene) -> Shapes:
    """One in each hand, by its rim."""
    for side, fist in scene.body.fists.items():
        centre = fist + scene.body.arms[side].lower.axis * SMALL_PLATE
        yield from _small_plate(scene, centre, AHEAD, scene.camera.arm_layer(side) - 1)


def squeezed_plate(scene: Scene) -> Shapes:
    """Flat between the palms."""
    yield from _small_plate(scene, scene.body.between_fists, RIGHT, Layer.BETWEEN_HANDS)


def kettlebell(scene: Scene, swung: float = 0) -> Shapes:
    """It hangs from both hands or, if `swung` is 1, flies in line with the arms."""
    grip, camera = scene.body.between_fists, scene.camera
    down = (UP * -1).towards(scene.body.arms[NEAR].lower.axis.at_z(0), swung).unit
    top, centre = camera.flat(grip), camera.flat(grip + down * 18)
    half = (centre - top) * 0.36j
    handle = polyline(centre - half, top - half, top + half, centre + half, top + half, top - half)
    yield Shape("iron", handle, Layer.TRUNK + 5, 3)
    yield Shape("iron", dot(centre), Layer.TRUNK + 5, 22)
