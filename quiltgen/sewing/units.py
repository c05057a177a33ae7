"""The units that quilters know by name, recognized by their look."""

import math
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import Point, Points, area, bounds, box_center, rectangle
from quiltgen.sewing.parts import TOLERANCE, Part, PlacedPart, Swatch

_MOST_PATCHES = 5


class Unit(Enum):
    """The small units with slanted seams."""

    HALF_SQUARE = "half-square unit"
    HOURGLASS = "hourglass unit"
    GOOSE = "flying goose unit"
    CORNERED = "corner unit"
    SQUARE_IN_SQUARE = "square-in-a-square unit"
    SNOWBALL = "snowball unit"


class Corner(NamedTuple):
    """A triangle with equal legs across a corner of a rectangle."""

    index: int  # type: ignore[assignment]  # clockwise from the top left
    leg: float
    fabric: Fabric


class Cornered(NamedTuple):
    """A rectangle of one fabric, but for some corners."""

    base: Fabric
    width: float
    height: float
    corners: tuple[Corner, ...]

    @property
    def is_goose(self) -> bool:
        """Whether this is a flying geese unit: twice as long as wide, with two corners that meet in a point."""
        short, long = sorted((self.width, self.height))
        if len(self.corners) != 2 or not _same(long, 2 * short):
            return False
        first, second = self.corners
        return (first.index + second.index) % 2 == 1 and _same(first.leg, short) and _same(second.leg, short)


def _same(length: float, other: float) -> bool:
    return abs(length - other) < TOLERANCE


def _patches(part: Part, *wanted: Unit) -> list[Swatch]:
    """Return the patches of a part that may be one of the wanted units; none if it cannot be."""
    if part.has_applique or (part.model and _kind(part.model) not in wanted):
        return []
    is_small_rectangle = 1 < part.patch_count <= _MOST_PATCHES and part.is_rectangle
    return part.patches if is_small_rectangle and not _has_square_seams(part) else []


def _has_square_seams(part: Part) -> bool:
    """Whether a part is joined from rectangles, as no unit with a slanted seam is."""
    return all(take.part.is_rectangle for take in part.inside)


def _corners(part: Part) -> Points:
    return rectangle(*part.box[:2], part.width, part.height)


def _has(points: Points, wanted: Point) -> bool:
    return any(math.dist(point, wanted) < TOLERANCE for point in points)


@lru_cache(maxsize=1024)  # each shortcut asks, for each way that is tried
def half_square(part: Part) -> tuple[Fabric, Fabric] | None:
    """Return the two fabrics of a half-square triangle, or None for any other part."""
    patches = _patches(part, Unit.HALF_SQUARE)
    if len(patches) == 2 and _same(part.width, part.height) and all(len(patch.points) == 3 for patch in patches):
        return patches[0].fabric, patches[1].fabric
    return None


@lru_cache(maxsize=1024)
def hourglass(part: Part) -> tuple[Fabric, ...] | None:
    """Return an hourglass's fabrics clockwise, beginning with those of one half; None for any other part."""
    patches = _patches(part, Unit.HOURGLASS)
    if len(patches) != 4 or not _same(part.width, part.height):
        return None
    x, y = box_center(part.outline)
    if not all(len(patch.points) == 3 and _has(patch.points, (x, y)) for patch in patches):
        return None
    angles = [math.atan2(sum(v - y for _, v in p.points), sum(u - x for u, _ in p.points)) for p in patches]
    start = angles[0] if math.sin(angles[1] - angles[0]) > 0 else angles[1]
    clockwise = sorted(range(4), key=lambda index: round((angles[index] - start) / (math.pi / 2)) % 4)
    return tuple(patches[index].fabric for index in clockwise)


@lru_cache(maxsize=1024)
def cornered(part: Part) -> Cornered | None:
    """Describe a rectangle of one fabric with triangles across some corners; None for any other part."""
    patches = _patches(part, Unit.GOOSE, Unit.CORNERED, Unit.SQUARE_IN_SQUARE, Unit.SNOWBALL)
    if not patches:
        return None
    around = _corners(part)
    found, rest = [], []
    for patch in patches:
        leg = math.sqrt(2 * area(patch.points))
        at = (index for index in range(4) if all(_has(patch.points, p) for p in corner_triangle(around, index, leg)))
        if len(patch.points) == 3 and (index := next(at, None)) is not None:
            found.append(Corner(index, leg, patch.fabric))
        else:
            rest.append(patch)
    return Cornered(rest[0].fabric, part.width, part.height, tuple(sorted(found))) if found and len(rest) == 1 else None


def corner_triangle(around: Points, index: int, leg: float) -> Points:
    """Return the triangle across one corner of a rectangle, clockwise from its right angle."""
    (x, y), ends = around[index], (around[(index + 1) % 4], around[index - 1])
    shares = [leg / math.dist((x, y), end) for end in ends]
    return (x, y), *((x + (u - x) * share, y + (v - y) * share) for (u, v), share in zip(ends, shares, strict=True))


def is_pair_of_squares(part: Part) -> bool:
    inner = [take.part for take in part.inside]
    are_squares = all(not each.inside and each.is_rectangle and _same(each.width, each.height) for each in inner)
    return len(inner) == 2 and are_squares and part.is_rectangle


def is_four_patch(part: Part) -> bool:
    are_pairs = len(part.inside) == 2 and all(is_pair_of_squares(take.part) for take in part.inside)
    return are_pairs and _same(part.width, part.height)


def is_nine_patch(part: Part) -> bool:
    """Whether a part is a square of nine equal squares."""
    if part.patch_count != 9 or part.has_applique or not part.is_rectangle or not _same(part.width, part.height):
        return False
    patches = (leaf.part for leaf in PlacedPart(part).leaves())
    return all(p.is_rectangle and _same(p.width, p.height) and _same(3 * p.width, part.width) for p in patches)


def is_ohio_star(part: Part) -> bool:
    """Whether a part is three rows of three squares, four of them hourglasses, with one fabric all around."""
    if part.patch_count != 21 or part.has_applique or not _same(part.width, part.height):
        return False
    cells = [cell.within(row) for row in part.inside for cell in row.part.inside]
    if len(cells) != 9 or not all(cell.part.is_rectangle and _same(cell.part.width, part.width / 3) for cell in cells):
        return False
    corners = {cell.part.fabric for cell in cells if any(_has(cell.outline, point) for point in _corners(part))}
    left, top, right, bottom = bounds(part.outline)

    def is_on_the_edge(patch: PlacedPart) -> bool:
        ends = (min(x - left, right - x, y - top, bottom - y) < TOLERANCE for x, y in patch.outline)
        return sum(ends) > 1

    grounds = {leaf.part.fabric for leaf in PlacedPart(part).leaves() if is_on_the_edge(leaf)}
    return sum(bool(hourglass(cell.part)) for cell in cells) == 4 and len(corners | grounds) == 1


class NinePatchQuarter(NamedTuple):
    """A quarter of a disappearing nine-patch: one whole square, two halves of squares, and a quarter of one."""

    square: float  # the finished side of the whole one
    corner: Fabric
    side: Fabric
    center: Fabric


def half_square_as_cornered(part: Part) -> Cornered | None:
    """Return an HST as a square of one fabric with a corner of the other, or None for any other part."""
    if not half_square(part):
        return None
    (corner, base), around = part.patches, _corners(part)
    index = next(i for i in range(4) if all(_has(corner.points, p) for p in corner_triangle(around, i, part.width)))
    return Cornered(base.fabric, part.width, part.height, (Corner(index, part.width, corner.fabric),))


def quarter_of_patches(patches: Sequence[tuple[Fabric, Points]], seam: float) -> NinePatchQuarter | None:
    """Return what four rectangles are as a quarter of a disappearing nine-patch, or None if they are no such thing."""
    boxes = [bounds(points) for _fabric, points in patches]
    sides = (sorted((right - left, bottom - top)) for left, top, right, bottom in boxes)
    by_size = sorted(zip(sides, (fabric for fabric, _points in patches), strict=True), key=lambda each: sum(each[0]))
    whole = by_size[-1][0][1]
    half = whole / 2 - seam
    left, top, right, bottom = bounds(tuple(point for _fabric, points in patches for point in points))
    if len(patches) != 4 or not (_same(right - left, whole + half) and _same(bottom - top, whole + half)):
        return None
    wanted = (half, half), (half, whole), (half, whole), (whole, whole)
    if any(math.dist(size, other) > TOLERANCE for (size, _fabric), other in zip(by_size, wanted, strict=True)):
        return None
    center, side, other_side, corner = (fabric for _size, fabric in by_size)
    # With unlike halves, the four quarters would be two pairs of mirror images.
    is_in_rows = len({round(box[0]) for box in boxes}) == len({round(box[1]) for box in boxes}) == 2
    return NinePatchQuarter(whole, corner, side, center) if side == other_side and is_in_rows else None


def nine_patch_quarter(part: Part, seam: float) -> NinePatchQuarter | None:
    """Return what a part is as a quarter of a disappearing nine-patch, or None if it is no such thing."""
    if part.patch_count != 4 or part.has_applique or not part.is_rectangle or not _same(part.width, part.height):
        return None
    leaves = list(PlacedPart(part).leaves())
    return quarter_of_patches(part.patches, seam) if all(leaf.part.is_rectangle for leaf in leaves) else None


def is_nine_patch_quarter(part: Part, seam: float) -> bool:
    return nine_patch_quarter(part, seam) is not None


def unit_kind(part: Part) -> Unit | None:
    """Return which of the known units a part is, if any."""
    return _kind(part.model or part)


@lru_cache(maxsize=4096)
def _kind(part: Part) -> Unit | None:
    if half_square(part):
        return Unit.HALF_SQUARE
    if hourglass(part):
        return Unit.HOURGLASS
    if not (unit := cornered(part)):
        return None
    if unit.is_goose:
        return Unit.GOOSE
    if len(unit.corners) < 4:
        return Unit.CORNERED
    is_diamond = _same(unit.width, unit.height) and all(_same(2 * corner.leg, unit.width) for corner in unit.corners)
    return Unit.SQUARE_IN_SQUARE if is_diamond else Unit.SNOWBALL
