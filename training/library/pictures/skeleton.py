"""Turns a pose into bones, solving the elbows and knees so that hands and feet hold their place."""

from dataclasses import dataclass
from math import cos, radians, sin, sqrt

from training.library.pictures.movements import Pose
from training.library.pictures.space import AHEAD, FAR, NEAR, RIGHT, SIDES, UP, Vector

# Centimetres. The forearm ends in the middle of the fist.
PELVIS, CHEST, UPPER_ARM, FOREARM, THIGH, SHIN = 20, 30, 30, 32, 44, 43
HALF_SHOULDERS, HALF_HIPS = 19, 8.5
BALL_TO_ANKLE = Vector(-13, 7)
STANDING_FEET = (13, 0, 12)
HANGING_ARMS = (0, 4, 8, 4)
RELAXED_FOOT = 0.36  # its slope past square to the shin


@dataclass(frozen=True)
class Bone:
    start: Vector
    end: Vector
    front: Vector  # the way that its front faces

    @property
    def axis(self) -> Vector:
        return (self.end - self.start).unit

    def at(self, share: float, ahead: float = 0) -> Vector:
        return self.start.towards(self.end, share) + self.front * ahead


@dataclass(frozen=True)
class Limb:
    upper: Bone
    lower: Bone
    shortfall: float = 0  # by how much it misses its target


@dataclass(frozen=True)
class Skeleton:
    pelvis: Bone
    chest: Bone
    arms: dict[int, Limb]  # by side, as the next three are
    legs: dict[int, Limb]
    soles: dict[int, Bone]  # from heel to toes; the front is the instep
    fists: dict[int, Vector]

    @property
    def between_fists(self) -> Vector:
        return self.fists[NEAR].towards(self.fists[FAR], 0.5)


def skeleton_of(pose: Pose) -> Skeleton:
    lean, roll = _number(pose, "lean"), _number(pose, "roll")
    chest_lean = lean + _number(pose, "curl")
    to_waist = UP.rolled(roll).tipped(lean) * PELVIS
    to_shoulders = UP.rolled(roll).tipped(chest_lean) * CHEST
    hips = _hips(pose, to_waist + to_shoulders)
    twist = radians(_number(pose, "twist"))
    facing = Vector(cos(twist), 0, sin(twist)).rolled(roll).tipped(chest_lean)
    chest = Bone(hips + to_waist, hips + to_waist + to_shoulders, facing)
    arms = {side: _arm(pose, side, chest) for side in SIDES}
    legs = {side: _leg(pose, side, hips) for side in SIDES}
    return Skeleton(
        pelvis=Bone(hips, chest.start, AHEAD.tipped(lean)),
        chest=chest,
        arms=arms,
        legs=legs,
        soles={side: _sole(pose, side, legs[side].lower) for side in SIDES},
        fists={side: _fist(pose, arms[side].lower) for side in SIDES},
    )


def _number(pose: Pose, key: str) -> float:
    return pose.get(key, (0,))[0]


def _for_side(pose: Pose, side: int, *keys: str) -> tuple[str, tuple[float, ...]]:
    """Which of `keys` the pose gives, and its numbers. The far side copies the near by default."""
    for prefix in ("far_", "") if side == FAR else ("",):
        for key in keys:
            if prefix + key in pose:
                return key, pose[prefix + key]
    return "", ()


def _hips(pose: Pose, trunk: Vector) -> Vector:
    if "hips" in pose:
        return Vector(*pose["hips"])
    if "shoulders" in pose:
        return Vector(*pose["shoulders"]) - trunk
    if "knees" in pose:
        return Vector(*pose["knees"]) - _direction(pose["legs"][0], 0) * THIGH
    return _ankle(pose, NEAR).at_z(0) + UP.tipped(_number(pose, "lean")) * (THIGH + SHIN - 0.2)


def _heel_lift(pose: Pose, side: int) -> float:
    return (_for_side(pose, side, "heels")[1] or (0,))[0]


def _ankle(pose: Pose, side: int) -> Vector:
    ball = Vector(*_for_side(pose, side, "feet")[1] or STANDING_FEET).on_side(side)
    return ball + BALL_TO_ANKLE.tipped(_heel_lift(pose, side))


def _leg(pose: Pose, side: int, hips: Vector) -> Limb:
    hip = hips + RIGHT.rolled(_number(pose, "roll")) * (HALF_HIPS * side)
    kind, numbers = _for_side(pose, side, "legs", "feet")
    if kind == "legs":
        return _swung(hip, (THIGH, SHIN), numbers, side)
    ankle = _ankle(pose, side)
    outwards = RIGHT * (side * pose.get("knees_out", (0.15,))[0])
    knee_points = (ankle - hip).at_z(0).unit.tipped(-90) + outwards
    return _solved(hip, ankle, (THIGH, SHIN), knee_points, facing=1)


def _sole(pose: Pose, side: int, shin: Bone) -> Bone:
    if _for_side(pose, side, "legs", "feet")[0] == "legs":
        along = (shin.front + shin.axis * RELAXED_FOOT).unit
        instep = (shin.axis * -1).square_to(along)
    else:
        along = AHEAD.tipped(_heel_lift(pose, side))
        instep = along.tipped(-90)
    under_ankle = shin.end - instep * BALL_TO_ANKLE.y
    splay = RIGHT * (3 * side)
    return Bone(under_ankle - along * 5, under_ankle + along * 18 + splay, instep)


def _arm(pose: Pose, side: int, chest: Bone) -> Limb:
    outwards = chest.front.cross(chest.axis) * side
    shoulder = chest.end + outwards * HALF_SHOULDERS + chest.axis * _number(pose, "shrug")
    kind, numbers = _for_side(pose, side, "hands", "reach", "hold", "arms")
    if kind in ("arms", ""):
        return _swung(shoulder, (UPPER_ARM, FOREARM), numbers or HANGING_ARMS, side)
    given = Vector(*numbers)
    elbow_points = Vector(*_for_side(pose, side, "elbows")[1] or (-1, -1, 0.4))
    if kind == "hold":

        def from_chest(local: Vector) -> Vector:
            return chest.front * local.x + chest.axis * local.y + outwards * local.z

        target, elbow_points = chest.end + from_chest(given), from_chest(elbow_points)
    else:
        target = given.on_side(side) + (chest.end if kind == "reach" else Vector())
        elbow_points = elbow_points.on_side(side)
    return _solved(shoulder, target, (UPPER_ARM, FOREARM), elbow_points, facing=-1)


def _fist(pose: Pose, forearm: Bone) -> Vector:
    hand = forearm.axis * 8
    return forearm.end - hand + hand.tipped(-_number(pose, "wrists"))


def _direction(swing: float, spread: float) -> Vector:
    """Degrees forwards from hanging straight down, then degrees out to the side."""
    return Vector(0, -cos(radians(spread)), sin(radians(spread))).tipped(-swing)


def _swung(root: Vector, lengths: tuple[int, int], angles: tuple[float, ...], side: int) -> Limb:
    upper_swing, lower_swing, upper_spread, lower_spread = (*angles, 3, 0)[:4]
    joint = root + _direction(upper_swing, upper_spread).on_side(side) * lengths[0]
    tip = joint + _direction(lower_swing, lower_spread).on_side(side) * lengths[1]
    return Limb(
        Bone(root, joint, AHEAD.tipped(-upper_swing)), Bone(joint, tip, AHEAD.tipped(-lower_swing))
    )


def _solved(
    root: Vector, target: Vector, lengths: tuple[int, int], joint_points: Vector, facing: int
) -> Limb:
    """`facing` is 1 if the joint is on the limb's front, as a knee is, and -1 for an elbow."""
    upper, lower = lengths
    line, distance = (target - root).unit, (target - root).length
    span = min(distance, upper + lower)
    along = (upper**2 - lower**2 + span**2) / (2 * span)
    bend = joint_points.square_to(line)
    joint = root + line * along + bend * sqrt(max(upper**2 - along**2, 0))
    tip = root + line * span
    hinge = line.cross(bend) * facing
    return Limb(
        Bone(root, joint, hinge.cross((joint - root).unit)),
        Bone(joint, tip, hinge.cross((tip - joint).unit)),
        shortfall=distance - span,
    )
