"""Flat shapes, and the camera that makes them from points in the gym."""

from dataclasses import dataclass
from enum import IntEnum
from math import cos, radians, sin

from training.library.pictures.space import FAR, Vector

Step = tuple[str, tuple[complex, ...]]  # an SVG path command and its points; y grows downwards
Outline = tuple[Step, ...]

HALF_ELLIPSE = 4 / 3  # how far out a cubic curve's handles go to make one, in radii


class Layer(IntEnum):
    """The order of painting, which stays the same through a loop."""

    FLOOR = 0
    BACKGROUND = 10
    FAR_ARM = 20
    FAR_LEG = 30
    FURNITURE = 40
    TRUNK = 50
    NEAR_LEG = 60
    BETWEEN_HANDS = 70
    NEAR_ARM = 80
    FOREGROUND = 90


@dataclass(frozen=True)
class Shape:
    paint: str  # a key of svg.PAINTS
    outline: Outline
    layer: int
    thickness: float = 0  # cm of stroke around the outline
    is_seen: bool = True  # one that no frame sees is left out


@dataclass(frozen=True)
class Camera:
    turn: float  # degrees from the figure's right side towards its front
    tilt: float  # degrees above the level

    @property
    def position(self) -> Vector:
        """The direction from the figure to the camera."""
        turn, tilt = radians(self.turn), radians(self.tilt)
        return Vector(sin(turn) * cos(tilt), sin(tilt), cos(turn) * cos(tilt))

    def flat(self, point: Vector) -> complex:
        turn, tilt = radians(self.turn), radians(self.tilt)
        nearness = point.x * sin(turn) + point.z * cos(turn)
        across = point.x * cos(turn) - point.z * sin(turn)
        return complex(across, nearness * sin(tilt) - point.y * cos(tilt))

    @property
    def is_behind(self) -> bool:
        return self.turn < -45

    def hides(self, side: int) -> bool:
        """Whether that side's limbs are behind the trunk."""
        return side == FAR and abs(self.turn) < 70

    def arm_layer(self, side: int) -> int:
        return Layer.FAR_ARM if self.hides(side) else Layer.NEAR_ARM

    def leg_layer(self, side: int) -> int:
        return Layer.FAR_LEG if self.hides(side) else Layer.NEAR_LEG

    @property
    def held_layer(self) -> int:
        """For what both hands hold in front of the body."""
        return Layer.FAR_ARM - 1 if self.is_behind else Layer.BETWEEN_HANDS

    def line(self, *points: Vector) -> Outline:
        return polyline(*map(self.flat, points))

    def polygon(self, *points: Vector) -> Outline:
        return (*self.line(*points), ("z", ()))

    def disc(self, centre: Vector, axis: Vector, radius: float) -> Outline:
        towards = self.position.square_to(axis)
        if towards.length < 0.5:  # seen along its axis
            return ellipse(self.flat(centre), radius, radius * 1j)
        return ellipse(
            self.flat(centre), self.flat(axis.cross(towards)) * radius, self.flat(towards) * radius
        )


VIEWS = {
    "side": Camera(0, 0),
    "turned": Camera(24, 6),
    "oblique": Camera(36, 8),
    "angled": Camera(47, 10),
    "facing": Camera(66, 8),
    "front": Camera(90, 6),
    "front-above": Camera(80, 22),
    "above": Camera(-74, 52),
    "turned-away": Camera(-22, 12),
    "headward": Camera(-36, 20),
    "behind": Camera(-52, 8),
    "back": Camera(-90, 4),
}


def polyline(first: complex, *rest: complex) -> Outline:
    return (("m", (first,)), *(("l", (point,)) for point in rest))


def dot(centre: complex) -> Outline:
    """A circle as wide as its shape's thickness."""
    return polyline(centre, centre)


def ellipse(centre: complex, radius: complex, other_radius: complex) -> Outline:
    start, end, handle = centre - radius, centre + radius, other_radius * HALF_ELLIPSE
    return (
        ("m", (start,)),
        ("c", (start + handle, end + handle, end)),
        ("s", (start - handle, start)),
        ("z", ()),
    )
