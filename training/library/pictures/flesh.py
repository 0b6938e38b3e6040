"""A tapering tube around a bone: its outline, and a muscle on the part that the camera sees."""

from cmath import phase
from dataclasses import dataclass
from math import cos, hypot, pi, radians, remainder, tau

from training.library.pictures.shapes import HALF_ELLIPSE, Camera, Outline
from training.library.pictures.skeleton import Bone
from training.library.pictures.space import Vector

Radii = tuple[float, float, float, float]  # cm: the handles of a cubic curve along the bone


@dataclass(frozen=True)
class Build:
    depth: Radii
    width: Radii | None = None  # a round tube has none
    domes: tuple[float, float] = (0, 0)  # how far one that is not round bulges past each end


@dataclass(frozen=True)
class Patch:
    part: str
    start: float  # shares of the bone's length
    end: float
    bearing: float  # degrees around the bone: 0 is its front and 90 its outer side
    spread: float  # degrees to each side of that


@dataclass(frozen=True)
class Tube:
    camera: Camera
    bone: Bone
    build: Build

    def outline(self) -> Outline:
        shares = (0, 1 / 3, 2 / 3, 1)
        widths = self.build.width or self.build.depth
        offsets = [
            self._across * abs(self._section(depth, width, self._across))
            for depth, width in zip(self.build.depth, widths, strict=True)
        ]
        centres = [self._centre(share) for share in shares]
        left = [centre - offset for centre, offset in zip(centres, offsets, strict=True)]
        right = [centre + offset for centre, offset in zip(centres, offsets, strict=True)]
        return (
            ("m", (left[0],)),
            ("c", (left[1], left[2], left[3])),
            *self._dome(left[3], right[3], end=-1),
            ("c", (right[2], right[1], right[0])),
            *self._dome(right[0], left[0], end=0),
        )

    def muscle(self, patch: Patch, side: int) -> tuple[Outline, float]:
        """Its outline, and the share of the tube's width that it covers."""
        low, high = self._seen(patch, side)
        middle, half = (low + high) / 2, (high - low) / 2 * HALF_ELLIPSE * 0.92

        def point(along: float, across: float) -> complex:
            share = patch.start + (patch.end - patch.start) * along
            return self._centre(share) + self._across * self._radius(share) * across

        start, end = point(0, middle * 0.75), point(1, middle * 0.85)
        outline = (
            ("m", (start,)),
            ("c", (point(0.06, middle - half), point(0.86, middle - half), end)),
            ("c", (point(0.86, middle + half), point(0.06, middle + half), start)),
        )
        return outline, (high - low) / 2

    @property
    def _along(self) -> complex:
        flat = self.camera.flat(self.bone.axis)
        return flat / abs(flat) if flat else 1

    @property
    def _across(self) -> complex:
        return self._along * 1j

    @property
    def _sideways(self) -> Vector:
        return self.bone.front.cross(self.bone.axis)

    def _centre(self, share: float) -> complex:
        return self.camera.flat(self.bone.at(share))

    def _section(self, depth: float, width: float, direction: complex) -> complex:
        """How far a cross-section reaches in a direction; the phase is the bearing that does."""
        front, sideways = self.camera.flat(self.bone.front), self.camera.flat(self._sideways)
        return complex(depth * (front / direction).real, width * (sideways / direction).real)

    def _section_at(self, share: float) -> complex:
        depth, width = self.build.depth, self.build.width or self.build.depth
        return self._section(_curve(depth, share), _curve(width, share), self._across)

    def _radius(self, share: float) -> float:
        return abs(self._section_at(share))

    def _dome(self, start: complex, finish: complex, end: int) -> Outline:
        if self.build.width is None:
            return (("a", (finish,)),)
        rim = abs(self._section(self.build.depth[end], self.build.width[end], self._along))
        height = hypot(rim, self.build.domes[end] * abs(self.camera.flat(self.bone.axis)))
        handle = self._along * height * HALF_ELLIPSE * (1 if end else -1)
        return (("c", (start + handle, finish + handle, finish)),)

    def _seen(self, patch: Patch, side: int) -> tuple[float, float]:
        """Where the patch lies across the tube, whose edges are -1 and 1."""
        edge = phase(self._section_at((patch.start + patch.end) / 2))
        quarter_on = self._sideways * cos(edge) + self.bone.front * cos(edge + pi / 2)
        turning = 1 if quarter_on.dot(self.camera.position) > 0 else -1
        # The camera sees the bearings from 0 to pi past the edge.
        centre = remainder((radians(patch.bearing) * side - edge) * turning - pi / 2, tau) + pi / 2
        spread = radians(patch.spread)
        return cos(min(max(centre + spread, 0), pi)), cos(min(max(centre - spread, 0), pi))


def _curve(radii: Radii, share: float) -> float:
    done = min(max(share, 0), 1)
    left = 1 - done
    weights = (left**3, 3 * left**2 * done, 3 * left * done**2, done**3)
    return sum(radius * weight for radius, weight in zip(radii, weights, strict=True))
