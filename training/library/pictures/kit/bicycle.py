"""A bicycle, built around its rider's hips, hands and feet."""

from training.library.pictures.kit.scene import Scene, Shapes
from training.library.pictures.shapes import Layer, Shape, dot
from training.library.pictures.space import AHEAD, FAR, NEAR, UP, Vector

WHEEL = 32  # cm of radius
TYRE = 4  # cm


def bicycle(scene: Scene) -> Shapes:
    """For the side view."""
    pedals = {side: sole.at(0.78, -1) for side, sole in scene.body.soles.items()}
    axle = pedals[NEAR].towards(pedals[FAR], 0.5)
    saddle, grip = scene.first.pelvis.start - UP * 12, scene.first.between_fists
    rear, front = Vector(axle.x - 44, WHEEL), Vector(axle.x + 62, WHEEL)
    stem = grip - AHEAD * 10
    seat_joint, head = axle.towards(saddle, 0.75), front.towards(stem, 0.72)
    for hub in map(scene.camera.flat, (rear, front)):
        yield Shape("iron", dot(hub), Layer.BACKGROUND, 2 * WHEEL)
        yield Shape("floor", dot(hub), Layer.BACKGROUND, 2 * (WHEEL - TYRE))
    yield scene.tubing(saddle, axle, rear, seat_joint, head, axle, layer=Layer.FURNITURE)
    yield scene.tubing(front, stem, grip, layer=Layer.FURNITURE)
    yield scene.slab(saddle - AHEAD * 9, saddle + AHEAD * 12)
    yield Shape("iron", dot(scene.camera.flat(axle)), Layer.FURNITURE, 15)
    yield scene.rod("iron", 3, Layer.FURNITURE, *pedals.values())
