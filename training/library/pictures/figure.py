"""The figure: its build, and where each muscle lies on it."""

from collections.abc import Iterator

from training.library.pictures.flesh import Build, Patch, Tube
from training.library.pictures.shapes import Camera, Layer, Outline, Shape, dot
from training.library.pictures.skeleton import Bone, Skeleton
from training.library.pictures.space import FAR, SIDES

Shading = tuple[tuple[str, str], ...]  # (muscle, paint), in the order of painting

BUILDS = {
    "pelvis": Build((11.5, 12, 9.5, 9.5), (16, 16, 13, 13), domes=(11, 6)),
    "chest": Build((9.5, 11, 15.5, 10), (13, 14, 21, 19), domes=(6, 8)),
    "neck": Build((6.5, 4.8, 4.8, 5)),
    "face": Build((8.4, 8.6, 7.5, 5.4)),
    "upper-arm": Build((7, 6.4, 7, 4.2)),
    "forearm": Build((4.2, 6.6, 3.2, 2.7)),
    "thigh": Build((9.6, 11.4, 8.4, 5.6)),
    "shin": Build((5.4, 9.4, 3.4, 3.3)),
}

PATCHES = {
    "chest": [Patch("chest", 0.4, 1.04, 42, 42)],
    "front-delts": [Patch("upper-arm", -0.2, 0.42, 25, 70)],
    "side-delts": [Patch("upper-arm", -0.22, 0.46, 90, 110)],
    "rear-delts": [Patch("upper-arm", -0.2, 0.42, 155, 75)],
    "triceps": [Patch("upper-arm", 0.22, 0.98, 180, 100)],
    "biceps": [Patch("upper-arm", 0.28, 0.98, 0, 100)],
    "forearms": [Patch("forearm", 0.02, 0.8, 90, 270)],
    "lats": [Patch("chest", -0.25, 0.85, 122, 46)],
    "rhomboids": [Patch("chest", 0.45, 0.98, 156, 24)],
    "traps": [Patch("chest", 0.84, 1.22, 125, 70)],
    "lower-back": [Patch("pelvis", 0.2, 1.6, 152, 30)],
    "abs": [Patch("pelvis", 0.05, 1.65, 26, 30)],
    "obliques": [Patch("pelvis", 0.35, 1.55, 76, 22)],
    "quads": [Patch("thigh", 0.1, 0.96, 15, 90)],
    "hamstrings": [Patch("thigh", 0.22, 0.96, 170, 85)],
    "glutes": [Patch("pelvis", -0.42, 0.5, 138, 44), Patch("thigh", -0.2, 0.24, 145, 70)],
    "adductors": [Patch("thigh", 0.08, 0.75, -75, 70)],
    "calves": [Patch("shin", 0.04, 0.66, 180, 115)],
}
LEAST_SEEN = 0.06  # of a part's width; a narrower muscle would be a stray line


def figure(
    body: Skeleton, camera: Camera, shading: Shading, rests_far_arm: bool
) -> Iterator[Shape]:
    yield from _trunk(body, camera, shading)
    for side in SIDES:
        yield from _leg(body, camera, shading, side)
        yield from _arm(body, camera, () if rests_far_arm and side == FAR else shading, side)


def _tubes(camera: Camera, bones: dict[str, Bone]) -> dict[str, Tube]:
    return {part: Tube(camera, bone, BUILDS[part]) for part, bone in bones.items()}


def _joined(tubes: dict[str, Tube]) -> Outline:
    return tuple(step for tube in tubes.values() for step in tube.outline())


def _trunk(body: Skeleton, camera: Camera, shading: Shading) -> Iterator[Shape]:
    chest = body.chest
    neck = Bone(chest.at(1.1, -1), chest.at(1.6, 1), chest.front)
    face = Bone(chest.at(1.8, 3), chest.at(1.57, 5.6), chest.front)
    tubes = _tubes(camera, {"pelvis": body.pelvis, "chest": chest, "neck": neck})
    # The hair tells a figure on its back from one on its front.
    hair_layer = Layer.TRUNK + (3 if camera.is_behind else 1)
    yield Shape("shade", dot(camera.flat(chest.at(1.87, 0.5))), hair_layer, 19)
    yield Shape("edged", Tube(camera, face, BUILDS["face"]).outline(), Layer.TRUNK + 2)
    yield Shape("skin", _joined(tubes), Layer.TRUNK)
    yield from _muscles(tubes, shading, SIDES, Layer.TRUNK)


def _leg(body: Skeleton, camera: Camera, shading: Shading, side: int) -> Iterator[Shape]:
    leg, sole, layer = body.legs[side], body.soles[side], camera.leg_layer(side)
    paint = "shade" if camera.hides(side) else "skin"
    tubes = _tubes(camera, {"thigh": leg.upper, "shin": leg.lower})
    foot = camera.polygon(sole.at(0.08, 2.7), sole.at(0.95, 2.7), sole.at(0.22, 8))
    yield Shape(paint, foot, layer, 5.4)
    yield Shape(paint, _joined(tubes), layer)
    yield from _muscles(tubes, shading, (-side,), layer)


def _arm(body: Skeleton, camera: Camera, shading: Shading, side: int) -> Iterator[Shape]:
    arm, layer = body.arms[side], camera.arm_layer(side)
    forearm = Bone(arm.lower.start, arm.lower.at(0.8), arm.lower.front)
    tubes = _tubes(camera, {"upper-arm": arm.upper, "forearm": forearm})
    is_hidden = camera.hides(side)
    yield Shape("shade" if is_hidden else "edged", _joined(tubes), layer)
    yield from _muscles(tubes, shading, (-side,), layer)
    fist = camera.line(forearm.end.towards(body.fists[side], 0.6), body.fists[side])
    yield Shape("shade" if is_hidden else "skin", fist, layer + 2, 8)


def _muscles(
    tubes: dict[str, Tube], shading: Shading, sides: tuple[int, ...], layer: int
) -> Iterator[Shape]:
    """A limb's bone points down, so its outer side has the opposite sign to the trunk's."""
    for muscle, paint in shading:
        for patch in PATCHES[muscle]:
            for side in sides if patch.part in tubes else ():
                outline, seen = tubes[patch.part].muscle(patch, side)
                yield Shape(paint, outline, layer, is_seen=seen > LEAST_SEEN)
