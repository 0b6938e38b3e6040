"""The moving parts of machines, each attached to the part of the body that drives it."""

from training.library.pictures.kit.free_weights import plates
from training.library.pictures.kit.furniture import TRUNK_TO_CUSHION, spine
from training.library.pictures.kit.scene import Scene, Shapes
from training.library.pictures.shapes import Layer, Shape, dot
from training.library.pictures.space import FAR, NEAR, RIGHT, SIDES, UP, Vector


def smith(scene: Scene) -> Shapes:
    """The frame and rails, which a barbell runs in."""
    x = scene.first.between_fists.x
    top = max(scene.first.between_fists.y, scene.last.between_fists.y, 140) + 45
    near, far = Vector(x, top, 54), Vector(x, top, -54)
    yield scene.tubing(far.on_floor, far, near)
    yield scene.tubing(near, near.on_floor, layer=Layer.FOREGROUND - 1)
    for rail in (near, far):
        foot = rail.on_floor
        yield scene.tubing(foot - Vector(24), foot + Vector(24))
        carriage = Vector(x, scene.body.between_fists.y, rail.z)
        layer = Layer.FOREGROUND - 1 if rail is near else Layer.BACKGROUND + 1
        yield scene.rod("pad", 8, layer, carriage - UP * 9, carriage + UP * 9)


def levers(scene: Scene, x: float, y: float, z: float = 30) -> Shapes:
    """An arm from a pivot on each side to a handle in each hand."""
    yield scene.tubing(Vector(x, y, z), Vector(x, y, -z))
    for side, fist in scene.body.fists.items():
        pivot, layer = Vector(x, y, z * side), scene.camera.arm_layer(side) - 1
        if scene.camera.is_behind or scene.camera.turn == 90:
            layer = Layer.BACKGROUND + 1
        grip = (pivot - fist).unit * 8
        yield scene.rod("steel", 5, layer, pivot, fist)
        yield scene.rod("iron", 5.5, layer, fist - grip, fist + grip)
        yield Shape("iron", dot(scene.camera.flat(pivot)), layer, 8)


def fly_arms(scene: Scene, x: float) -> Shapes:
    """A pec deck's arms, which hang from above and turn about an upright axis."""
    height = 158
    yield scene.tubing(Vector(x, height, 16), Vector(x, height, -16))
    for side, fist in scene.body.fists.items():
        layer = Layer.BACKGROUND if scene.camera.is_behind else scene.camera.arm_layer(side) - 1
        corner = Vector(fist.x, height - 10, fist.z)
        yield scene.tubing(Vector(x, height, 16 * side), corner, fist, layer=layer)
        yield scene.rod("iron", 5.5, layer, fist - UP * 10, fist + UP * 10)


def elbow_levers(scene: Scene) -> Shapes:
    """Arms that turn with the forearms, as a curl machine's do."""
    for side, arm in scene.body.arms.items():
        out, layer = RIGHT * (8 * side), scene.camera.arm_layer(side) + side * 3
        pivot, fist = arm.lower.start + out, arm.lower.end
        yield scene.tubing(pivot, fist + out, layer=layer)
        yield Shape("iron", dot(scene.camera.flat(pivot)), layer, 10)
        yield scene.rod("iron", 4.5, scene.camera.held_layer, fist + out, fist.at_z(0))


def arm_pads(scene: Scene) -> Shapes:
    """On the outside of the upper arms."""
    for side, arm in scene.body.arms.items():
        out = arm.upper.axis.cross(arm.upper.front) * (9 * side)
        pivot = arm.upper.start.at_z(27 * side) + Vector(-18, 12)
        yield scene.tubing(pivot.on_floor, pivot, arm.upper.at(0.75) + out)
        yield scene.rod("pad", 9, Layer.FOREGROUND, arm.upper.at(0.6) + out, arm.upper.end + out)


def shin_roller(scene: Scene, ahead: float) -> Shapes:
    """In front of the ankles at 1 and behind them at -1, on an arm that turns at the knee."""
    shin = scene.body.legs[NEAR].lower
    pivot, centre = shin.start.at_z(19), shin.at(0.88, 9.5 * ahead)
    yield scene.tubing(pivot, centre.at_z(19), layer=Layer.NEAR_LEG + 1)
    yield Shape("iron", dot(scene.camera.flat(pivot)), Layer.NEAR_LEG + 1, 8)
    yield scene.roller(centre)


def thigh_pad(scene: Scene) -> Shapes:
    layer = Layer.FURNITURE if scene.camera.is_behind else Layer.NEAR_LEG + 1
    yield scene.roller(scene.body.legs[NEAR].upper.at(0.75, 12), layer=layer)


def knee_pads(scene: Scene, outside: float) -> Shapes:
    """Outside the knees at 1, and between them at -1."""
    for side, leg in scene.body.legs.items():
        centre = leg.upper.end + RIGHT * (9 * side * outside)
        under_foot = scene.body.soles[side].at(0.5, -2)
        yield scene.tubing(scene.first.pelvis.start - UP * 20, centre - UP * 14, under_foot)
        yield scene.rod("iron", 9, Layer.NEAR_LEG + 1, centre + UP * 8, centre - UP * 12)


def knee_loader(scene: Scene) -> Shapes:
    """A seated calf raise's arm, which the knees lift with its plates."""
    pad = scene.body.legs[NEAR].upper.at(0.8, 12).at_z(0)
    pivot = scene.first.pelvis.start + Vector(8, -22)
    elbow = pad + Vector(14, -26)
    end = elbow + (elbow - pivot).unit * 28
    yield scene.tubing(pivot, elbow, pad, elbow, end, layer=Layer.FURNITURE)
    yield from plates(scene, end.at_z(10), RIGHT, 16, Layer.FOREGROUND)


def kneeling_platform(scene: Scene, tower_x: float) -> Shapes:
    shin = scene.body.legs[NEAR].lower
    front, back = shin.at(-0.12, 9).at_z(0), shin.at(0.7, 9).at_z(0)
    yield scene.tubing(front, Vector(tower_x, front.y - 12))
    yield scene.slab(front, back, 17, Layer.FAR_LEG - 1)


def handles(scene: Scene, tower_x: float) -> Shapes:
    """Fixed in the hands, on arms from a tower."""
    for side, fist in scene.first.fists.items():
        layer = Layer.BACKGROUND if scene.camera.is_behind else scene.camera.arm_layer(side) - 1
        yield scene.tubing(Vector(tower_x, fist.y), fist + Vector(12), layer=Layer.BACKGROUND)
        yield scene.rod("iron", 4.5, layer, fist + Vector(14), fist - Vector(10))


def shoulder_pads(scene: Scene) -> Shapes:
    """Each has a handle, which reaches the hand."""
    chest = scene.body.chest
    for side in SIDES:
        out, layer = RIGHT * (14 * side), scene.camera.arm_layer(side) + 1
        yield scene.rod("pad", 10, layer, chest.at(1.3, -10) + out, chest.at(1.3, 8) + out)
        fist = scene.body.fists[side]
        yield scene.rod(
            "iron",
            4,
            layer - 2,
            chest.at(1.3, 8) + out,
            fist + chest.axis * 8,
            fist - chest.axis * 8,
        )


def yoke(scene: Scene, x: float, y: float) -> Shapes:
    """Arms from a pivot to the shoulder pads."""
    for side in SIDES:
        shoulder = scene.body.chest.at(1.3).at_z(14 * side)
        yield scene.tubing(
            Vector(x, y, 10 * side), shoulder, layer=scene.camera.arm_layer(side) - 1
        )


def foot_plate(scene: Scene) -> Shapes:
    sole = scene.body.soles[NEAR]
    yield scene.slab(sole.at(-0.4, -3.5).at_z(0), sole.at(1.4, -3.5).at_z(0), 22, Layer.FAR_LEG - 1)


def leg_sled(scene: Scene, lowest: float = -0.4) -> Shapes:
    """A leg press's plate and load, on rails at 45 degrees. `lowest` is in lengths of a foot."""
    up_rails, sole = Vector(1, 1).unit, scene.body.soles[NEAR]
    ball = sole.at(0.78, -3.5).at_z(0)
    across = up_rails.tipped(-90)
    edge = ball + across * ((lowest - 0.78) * 23)
    yield scene.slab(edge, ball + across * 18, 22, Layer.FAR_LEG - 1)
    under = ball - across * 36
    yield scene.tubing(ball + up_rails * 6, under + up_rails * 6, under + up_rails * 30)
    for side, layer in ((NEAR, Layer.FOREGROUND), (FAR, Layer.BACKGROUND + 3)):
        hub = ball + up_rails * 32 - across * 16
        yield from plates(scene, hub.at_z(26 * side), RIGHT * side, 19, layer)


def back_sled(scene: Scene) -> Shapes:
    """A hack squat's backrest and load, which slide with the trunk."""
    back = spine(scene.body)
    yield scene.slab(back.at(-0.1, -TRUNK_TO_CUSHION), back.at(1.5, -TRUNK_TO_CUSHION), 14)
    yield scene.tubing(back.at(0.8, -TRUNK_TO_CUSHION), back.at(0.8, -36).at_z(26))
    yield from plates(scene, back.at(0.8, -36).at_z(26), RIGHT, 17, Layer.FURNITURE + 1)
