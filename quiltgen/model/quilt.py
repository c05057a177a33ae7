"""A pattern at a size: patches in millimeters, origin at the top left, y downward."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from quiltgen.model.cells import Cell, Piece, Role, pieces_of
from quiltgen.model.colors import Fabric
from quiltgen.model.pattern import SIDES, Pattern
from quiltgen.model.shapes import Form, Point, Points, Shape, circle, middle, moved, rectangle
from quiltgen.model.sizing import Dimensions, measure
from quiltgen.model.spots import Spot

if TYPE_CHECKING:
    from shapely import Polygon

_CIRCLE_SHARE = 0.8


class Patch(NamedTuple):
    role: Role
    fabric: Fabric
    shape: Shape
    points: Points
    spot: Spot | None = None

    @property
    def kind(self) -> str:
        return {Role.BINDING: "binding", Role.CIRCLE: "applique"}.get(self.role, "patch")

    @property
    def middle(self) -> Point:
        return middle(self.points)

    @property
    def polygon(self) -> "Polygon":
        from shapely import Polygon  # slow to import, and drawing a quilt needs only the points

        return Polygon(self.points)

    def to_json(self) -> dict[str, object]:
        cell = self.spot.name if self.spot else None
        return {"kind": self.kind, "cell": cell, "fabric": self.fabric.name, "polygon": to_json(self.points)}


def to_json(points: Points) -> list[list[float]]:
    return [[round(x, 6), round(y, 6)] for x, y in points]


@dataclass(frozen=True)
class Quilt:
    pattern: Pattern
    size: Dimensions

    @staticmethod
    def of(pattern: Pattern) -> "Quilt":
        return Quilt(pattern, measure(pattern))

    @property
    def title(self) -> str:
        return f"{self.pattern.name} · {self.size.label}"

    def corner(self, spot: Spot) -> Point:
        """The top left corner of a cell."""
        return self.size.margin + spot.column * self.size.cell, self.size.margin + spot.row * self.size.cell

    def center(self, spot: Spot) -> Point:
        x, y = self.corner(spot)
        return x + self.size.cell / 2, y + self.size.cell / 2

    def pieces(self, cell: Cell) -> tuple[Piece, ...]:
        return pieces_of(cell.kind, self.size.cell, self.size.system.step)

    def cell_patches(self, spot: Spot) -> list[Patch]:
        cell, (x, y) = self.pattern[spot], self.corner(spot)
        return [
            Patch(piece.role, cell.fabrics[piece.slot], piece.shape, moved(piece.points, x, y), spot)
            for piece in self.pieces(cell)
        ]

    @cached_property
    def border_strips(self) -> tuple[Patch, ...]:
        """Top, right, bottom, left."""
        border = self.pattern.border
        if not border:
            return ()
        spanning = not border.cornerstones
        return self._frame(Role.BORDER, border.fabric, self.size.seam.mm, self.size.border, spanning)

    @cached_property
    def cornerstones(self) -> tuple[Patch, ...]:
        """Clockwise from the top left."""
        size, near = self.size, self.size.seam.mm
        right, bottom = size.width - size.margin, size.height - size.margin
        places = (near, near), (right, near), (right, bottom), (near, bottom)
        fabrics = self.pattern.border.cornerstones if self.pattern.border else ()
        return tuple(
            _strip(Role.CORNERSTONE, fabric, x, y, size.border, size.border)
            for fabric, (x, y) in zip(fabrics, places, strict=False)
        )

    @cached_property
    def circles(self) -> tuple[Patch, ...]:
        size = self.size
        diameter, inset = _CIRCLE_SHARE * size.border, size.seam.mm + size.border / 2
        patches = []
        for placed in self.pattern.border.circles if self.pattern.border else ():
            along = size.margin + (placed.index + 0.5) * size.cell
            centers = ((along, inset), (size.width - inset, along), (along, size.height - inset), (inset, along))
            points = circle(centers[SIDES.index(placed.side)], diameter / 2)
            patches.append(Patch(Role.CIRCLE, placed.fabric, Shape.of(Form.CIRCLE, diameter), points))
        return tuple(patches)

    @cached_property
    def binding(self) -> tuple[Patch, ...]:
        return self._frame(Role.BINDING, self.pattern.binding, 0, self.size.seam.mm, spanning=True)

    @property
    def surround(self) -> tuple[Patch, ...]:
        """Every patch outside the grid, with the appliqué last."""
        return *self.border_strips, *self.cornerstones, *self.binding, *self.circles

    def patches(self) -> Iterator[Patch]:
        for spot in self.pattern.spots():
            yield from self.cell_patches(spot)
        yield from self.surround

    def to_json(self) -> dict[str, object]:
        size = self.size
        return {
            "width": size.width,
            "height": size.height,
            "cell": size.cell,
            "seam": size.seam.mm,
            "colors": {fabric.name: self.pattern.shade(fabric) for fabric in self.pattern.fabrics},
            "patches": [patch.to_json() for patch in self.patches()],
        }

    def _frame(self, role: Role, fabric: Fabric, inset: float, band: float, spanning: bool) -> tuple[Patch, ...]:
        inner = inset + band
        start = inset if spanning else inner
        across, down = self.size.width - 2 * start, self.size.height - 2 * inner
        return (
            _strip(role, fabric, start, inset, across, band),
            _strip(role, fabric, self.size.width - inner, inner, band, down),
            _strip(role, fabric, start, self.size.height - inner, across, band),
            _strip(role, fabric, inset, inner, band, down),
        )


def _strip(role: Role, fabric: Fabric, x: float, y: float, width: float, height: float) -> Patch:
    return Patch(role, fabric, Shape.of(Form.RECTANGLE, width, height), rectangle(x, y, width, height))
