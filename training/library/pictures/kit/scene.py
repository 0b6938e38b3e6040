"""What a prop is told, so that it can attach itself to the figure."""

from collections.abc import Iterator
from dataclasses import dataclass

from training.library.pictures.shapes import Camera, Layer, Shape
from training.library.pictures.skeleton import Skeleton
from training.library.pictures.space import RIGHT, Vector

Shapes = Iterator[Shape]


@dataclass(frozen=True)
class Scene:
    camera: Camera
    body: Skeleton
    first: Skeleton  # at the start, for what must fit the figure but not move with it
    last: Skeleton
    progress: float

    def rod(self, paint: str, thickness: float, layer: int, *points: Vector) -> Shape:
        """Straight pieces from each point to the next."""
        there_and_back = (*points, *points[-2:0:-1])  # so that a bent rod encloses nothing to fill
        return Shape(paint, self.camera.line(*there_and_back), layer, thickness)

    def tubing(self, *points: Vector, layer: int = Layer.BACKGROUND) -> Shape:
        return self.rod("steel", 4.5, layer, *points)

    def slab(
        self, start: Vector, end: Vector, half_width: float = 11, layer: int = Layer.FURNITURE
    ) -> Shape:
        """A cushion 7 cm thick, around the line between the points."""
        half = RIGHT * half_width
        corners = self.camera.polygon(start - half, start + half, end + half, end - half)
        return Shape("pad", corners, layer, 7)

    def post(self, top: Vector) -> Shapes:
        """Down to a foot on the floor."""
        foot, half = top.on_floor + Vector(y=2), Vector(12 if self.camera.turn == 0 else 0, 0, 17)
        yield self.tubing(top, foot, foot - half, foot + half)

    def roller(
        self, centre: Vector, half_width: float = 17, layer: int = Layer.NEAR_LEG + 1
    ) -> Shape:
        middle, half = centre.at_z(0), RIGHT * half_width
        return self.rod("pad", 12, layer, middle - half, middle + half)
