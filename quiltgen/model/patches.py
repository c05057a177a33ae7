"""From a placed block to its patches at a size."""

import math
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from quiltgen.model.blocks import Block, Draft, Grid, Placement, Purpose
from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Shape
from quiltgen.model.lengths import round_nearest
from quiltgen.model.shapes import Point, Points, direction, middle, moved, placed, rectangle, to_json
from quiltgen.model.spots import Spot

if TYPE_CHECKING:
    from shapely import Polygon

_BLOCK_RANK = 7


class Layer(StrEnum):
    PATCH = "patch"
    APPLIQUE = "applique"
    BINDING = "binding"


class Patch(NamedTuple):
    fabric: Fabric
    points: Points  # clockwise
    shape: Shape
    purpose: Purpose
    spot: Spot | None = None  # its place in the center
    kind: Layer = Layer.PATCH

    @staticmethod
    def of(fabric: Fabric, points: Points, purpose: Purpose) -> "Patch":
        return Patch(fabric, points, Shape.of(points), purpose)

    @staticmethod
    def strip(fabric: Fabric, x: float, y: float, width: float, height: float, purpose: Purpose) -> "Patch":
        return Patch.of(fabric, rectangle(x, y, width, height), purpose)

    @property
    def middle(self) -> Point:
        return middle(self.points)

    @property
    def polygon(self) -> "Polygon":
        from shapely import Polygon

        return Polygon(self.points)

    def to_json(self) -> dict[str, object]:
        cell = self.spot.name if self.spot else None
        return {"kind": self.kind.value, "cell": cell, "fabric": self.fabric.name, "polygon": to_json(self.points)}


@lru_cache(maxsize=4096)
def patches_of(placement: Placement, width: float, height: float, step: float) -> tuple[Patch, ...]:
    """The patches of a block that fills a place whose top left corner is the origin. `step` is the ruler's."""
    fabric_for = placement.fabric_for
    patches = _turned(placement.block, placement.turns, placement.flipped, width, height, step)
    return tuple([Patch(fabric_for[patch.fabric], patch.points, patch.shape, patch.purpose) for patch in patches])


@lru_cache(maxsize=1024)
def _turned(block: Block, turns: int, flipped: bool, width: float, height: float, step: float) -> tuple[Patch, ...]:
    own_width, own_height = (height, width) if turns % 2 else (width, height)
    if isinstance(block, Draft):
        patches = _drafted(block, own_width, own_height, step)
    else:
        patches = _gridded(block, own_width, own_height, step)
    if flipped:
        patches = [
            patch._replace(points=tuple((own_width - x, y) for x, y in patch.points[::-1]), shape=patch.shape.mirrored)
            for patch in patches
        ]
    if turns:
        x, y = ((width, 0.0), (width, height), (0.0, height))[turns - 1]
        patches = [patch._replace(points=placed(patch.points, x, y, 90 * turns)) for patch in patches]
    return tuple(patches)


def _drafted(draft: Draft, width: float, height: float, step: float) -> list[Patch]:
    across, down = width / draft.paper[0], height / draft.paper[1]

    def marked(place: float, end: float) -> float:
        mark = round_nearest(place, step)
        return mark if draft.on_marks and 0 < mark < end - step / 2 and not math.isclose(place, end) else place

    patches = []
    for patch in draft.patches:
        points = tuple((marked(x * across, width), marked(y * down, height)) for x, y in patch.points)
        # A stretched cell is its own mirror image, and so must its grain be.
        grain = 0.0 if draft.symmetry and not math.isclose(width, height) else None
        if patch.grain is not None:
            cos, sin = direction(patch.grain)
            grain = math.degrees(math.atan2(sin * down, cos * across))
        purpose = patch.purpose or Purpose(_BLOCK_RANK, draft.name)
        patches.append(Patch(patch.fabric, points, Shape.of(points, grain), purpose))
    return patches


def _gridded(grid: Grid, width: float, height: float, step: float) -> list[Patch]:
    xs, ys = grid.lines(width, height)
    purpose, patches = Purpose(_BLOCK_RANK, grid.name), []
    for first, last, entry in grid.filled():
        x, y = xs[first.column], ys[first.row]
        inner = patches_of(entry, round(xs[last.column + 1] - x, 9), round(ys[last.row + 1] - y, 9), step)
        patches += [Patch(patch.fabric, moved(patch.points, x, y), patch.shape, purpose) for patch in inner]
    return patches
