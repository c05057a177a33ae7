"""The kinds of cell. Geometry, games, templates and instructions all read these definitions."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.lengths import round_nearest
from quiltgen.model.shapes import Form, Points, Shape, rectangle


class Role(Enum):
    """What a patch is for, in the words that a cut list uses."""

    SQUARE = "plain cells"
    HALF = "half-square units"
    QUARTER = "hourglass units"
    WIDE_STRIP = "rails, wide strip"
    NARROW_STRIP = "rails, narrow strip"
    INNER_SQUARE = "inner squares"
    CORNER = "corners of inner squares"
    CORNERSTONE = "cornerstones"
    BORDER = "border"
    CIRCLE = "appliqué circles"
    BINDING = "binding"


class Piece(NamedTuple):
    """A patch of a unit, before it has a place and a fabric. `slot` picks one of the cell's fabrics."""

    role: Role
    slot: int
    shape: Shape
    points: Points


class Join(NamedTuple):
    """One seam: the pieces on either side of it, by number. It is pressed toward `added`."""

    base: tuple[int, ...]
    added: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Unit:
    """A way of piecing a square, whichever way up it is set into the quilt."""

    name: str
    pieces: Callable[[float, float], tuple[Piece, ...]]  # from the cell's side and the ruler step
    joins: tuple[Join, ...]
    sewing: tuple[str, ...]  # the joins in words, for hand and machine alike
    trimming: str = ""  # what to watch when an oversize unit is squared up
    period: int = 1  # after this many quarter turns the seams lie as before
    swaps: bool = False  # and then the two fabrics have changed places
    mirror_turns: int = 0  # its mirror image is the unit after this many quarter turns
    strip_pieced: bool = False


def _plain(side: float, _step: float) -> tuple[Piece, ...]:
    return (Piece(Role.SQUARE, 0, Shape.of(Form.RECTANGLE, side), rectangle(0, 0, side, side)),)


def _half_square(side: float, _step: float) -> tuple[Piece, ...]:
    shape = Shape.of(Form.HALF_SQUARE, side)
    return (
        Piece(Role.HALF, 0, shape, ((0, 0), (side, 0), (0, side))),
        Piece(Role.HALF, 1, shape, ((side, side), (0, side), (side, 0))),
    )


def _hourglass(side: float, _step: float) -> tuple[Piece, ...]:
    shape, top = Shape.of(Form.QUARTER_SQUARE, side), ((0, 0), (side, 0), (side / 2, side / 2))
    return tuple(Piece(Role.QUARTER, turns % 2, shape, _turned(top, side, turns)) for turns in range(4))


def _rail(side: float, step: float) -> tuple[Piece, ...]:
    wide = round_nearest(side * 2 / 3, step)
    narrow = side - wide
    return (
        Piece(Role.WIDE_STRIP, 0, Shape.of(Form.RECTANGLE, side, wide), rectangle(0, 0, side, wide)),
        Piece(Role.NARROW_STRIP, 1, Shape.of(Form.RECTANGLE, side, narrow), rectangle(0, wide, side, narrow)),
    )


def _square_in_square(side: float, _step: float) -> tuple[Piece, ...]:
    half = side / 2
    diamond = (half, 0), (side, half), (half, side), (0, half)
    shape, corner = Shape.of(Form.HALF_SQUARE, half), ((0, 0), (half, 0), (0, half))
    return (
        Piece(Role.INNER_SQUARE, 0, Shape.of(Form.RECTANGLE, side / math.sqrt(2)), diamond),
        *(Piece(Role.CORNER, 1, shape, _turned(corner, side, turns)) for turns in (0, 2, 1, 3)),
    )


def _turned(points: Points, side: float, turns: int) -> Points:
    for _ in range(turns):
        points = tuple((side - y, x) for x, y in points)
    return points


PLAIN = Unit("plain square", _plain, (), ())
HALF_SQUARE = Unit(
    "half-square unit",
    _half_square,
    (Join((1,), (0,)),),
    ("Join two triangles along their long edges. These are on the bias, so do not stretch them.",),
    "Keep the seam running from corner to corner.",
    period=2,
    swaps=True,
    mirror_turns=1,
)
HOURGLASS = Unit(
    "hourglass unit",
    _hourglass,
    (Join((1,), (0,)), Join((3,), (2,)), Join((2, 3), (0, 1))),
    (
        "Join two triangles, one of each fabric, along a short edge. Make a second pair just like it.",
        "Turn one pair around and join the two along their long edges, with the middle seams matched.",
    ),
    "Keep the crossing in the middle, and a seam running into each corner.",
    swaps=True,
)
RAIL = Unit(
    "rail unit",
    _rail,
    (Join((1,), (0,)),),
    ("Join a wide and a narrow strip along a long edge.",),
    "Keep the seam parallel to the edge.",
    period=4,
    strip_pieced=True,
)
SQUARE_IN_SQUARE = Unit(
    "square-in-a-square unit",
    _square_in_square,
    (Join((0,), (1,)), Join((0, 1), (2,)), Join((0, 1, 2), (3,)), Join((0, 1, 2, 3), (4,))),
    (
        "Center the long edge of a triangle on one side of the square and sew. Add the opposite one.",
        "Add triangles to the other two sides in the same way.",
    ),
    "Leave one seam allowance beyond each point of the inner square.",
)


@dataclass(frozen=True, eq=False)
class CellKind:
    """A unit set one way up, with the sign that stands for it in a pattern file."""

    sign: str
    unit: Unit
    turns: int
    label: str


KINDS = {
    kind.sign: kind
    for kind in (
        CellKind("", PLAIN, 0, "plain square"),
        CellKind("/", HALF_SQUARE, 0, "triangles, rising seam"),
        CellKind("\\", HALF_SQUARE, 3, "triangles, falling seam"),
        CellKind("%", HOURGLASS, 0, "hourglass"),
        CellKind("^", RAIL, 0, "rail, wide strip at the top"),
        CellKind(">", RAIL, 1, "rail, wide strip at the right"),
        CellKind("_", RAIL, 2, "rail, wide strip at the bottom"),
        CellKind("<", RAIL, 3, "rail, wide strip at the left"),
        CellKind("@", SQUARE_IN_SQUARE, 0, "square in a square"),
    )
}


@lru_cache(maxsize=256)
def pieces_of(kind: CellKind, side: float, step: float) -> tuple[Piece, ...]:
    """The pieces of a cell whose top left corner is the origin."""
    upright = kind.unit.pieces(side, step)
    return tuple(piece._replace(points=_turned(piece.points, side, kind.turns)) for piece in upright)


class Cell(NamedTuple):
    kind: CellKind
    fabrics: tuple[Fabric, ...]

    @staticmethod
    def plain(fabric: Fabric) -> "Cell":
        return Cell(KINDS[""], (fabric,))

    @staticmethod
    def of(unit: Unit, turns: int, fabrics: tuple[Fabric, ...]) -> "Cell":
        """The unit after some quarter turns clockwise."""
        kind = next(k for k in KINDS.values() if k.unit is unit and (turns - k.turns) % unit.period == 0)
        swapped = unit.swaps and (turns - kind.turns) // unit.period % 2 == 1
        return Cell(kind, fabrics[::-1] if swapped else fabrics)

    @property
    def colors(self) -> frozenset[str]:
        return frozenset(fabric.color for fabric in self.fabrics)

    def turned(self, turns: int = 1) -> "Cell":
        return Cell.of(self.kind.unit, self.kind.turns + turns, self.fabrics)

    def mirrored(self) -> "Cell":
        """Left and right exchanged."""
        return Cell.of(self.kind.unit, self.kind.unit.mirror_turns - self.kind.turns, self.fabrics)

    def recolored(self, colors: dict[str, str]) -> "Cell":
        return Cell(self.kind, tuple(recolored(fabric, colors) for fabric in self.fabrics))


def recolored(fabric: Fabric, colors: dict[str, str]) -> Fabric:
    return Fabric(colors.get(fabric.color, fabric.color), fabric.light)
