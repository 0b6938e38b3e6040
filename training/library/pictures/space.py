"""Points in the gym, in centimetres: x is ahead of the figure, y up, and z to its right."""

from dataclasses import dataclass
from math import cos, radians, sin, sqrt


@dataclass(frozen=True, slots=True)
class Vector:
    x: float = 0
    y: float = 0
    z: float = 0

    def __add__(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: "Vector") -> "Vector":
        return Vector(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> "Vector":
        return Vector(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: "Vector") -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: "Vector") -> "Vector":
        return Vector(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    @property
    def length(self) -> float:
        return sqrt(self.dot(self))

    @property
    def unit(self) -> "Vector":
        return self * (1 / (self.length or 1))

    def square_to(self, axis: "Vector") -> "Vector":
        """The nearest direction at a right angle to the unit vector `axis`."""
        return (self - axis * self.dot(axis)).unit

    def towards(self, other: "Vector", share: float) -> "Vector":
        return self + (other - self) * share

    def tipped(self, degrees: float) -> "Vector":
        """Turned as a trunk is when it leans forwards."""
        cosine, sine = cos(radians(degrees)), sin(radians(degrees))
        return Vector(self.x * cosine + self.y * sine, self.y * cosine - self.x * sine, self.z)

    def rolled(self, degrees: float) -> "Vector":
        """Turned as a trunk is when it leans to its right."""
        cosine, sine = cos(radians(degrees)), sin(radians(degrees))
        return Vector(self.x, self.y * cosine - self.z * sine, self.z * cosine + self.y * sine)

    def on_side(self, side: int) -> "Vector":
        """Mirrored for the far side, which is -1."""
        return Vector(self.x, self.y, self.z * side)

    def at_z(self, z: float) -> "Vector":
        return Vector(self.x, self.y, z)

    @property
    def on_floor(self) -> "Vector":
        return Vector(self.x, 0, self.z)


AHEAD, UP, RIGHT = Vector(x=1), Vector(y=1), Vector(z=1)
NEAR, FAR = SIDES = (1, -1)
