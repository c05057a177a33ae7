"""What a rectangle of patches becomes when neighbors of one fabric are merged: one piece, or one known unit."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quiltgen.model.cells import is_cell
from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import alike
from quiltgen.model.options import Method
from quiltgen.model.patches import Patch
from quiltgen.model.shapes import Box, Points, corners, edges, rectangle
from quiltgen.sewing.cutting.cut_sizes import TO_HALVE, TO_QUARTER, CutSizes
from quiltgen.sewing.parts import TOLERANCE, Swatch
from quiltgen.sewing.techniques.flipped_corners import can_flip
from quiltgen.sewing.units import Corner, Cornered, corner_triangle

_HALF_SQUARE, _HOURGLASS, _GOOSE = 0.8, 2.0, 1.5  # the seams that each takes when several are made


class MergedUnit(NamedTuple):
    """One piece or one known unit, with the seams that it takes."""

    seams: float
    patches: tuple[Swatch, ...]


def merges_patches(sizes: CutSizes) -> bool:
    """Whether any patches may be merged: by the quick method, unless seams are kept or each cell has its own print."""
    pattern = sizes.quilt.pattern
    if sizes.settings.method is not Method.QUICK or pattern.never_merges_patches:
        return False
    by_block = {color.name for color in pattern.palette if color.print_count > 1 and not color.varies_by_patch}
    cells = (entry for entry in pattern.cell_counts if is_cell(entry) or len(entry.shown) == 1) if by_block else ()
    return not any(fabric.color in by_block for cell in cells for fabric in cell.shown)


def can_merge(sizes: CutSizes, fabric: Fabric, width: float, height: float) -> bool:
    """Whether patches of a fabric may become one piece of this finished size. It must fit the fabric or its precut."""
    if sizes.quilt.pattern.colors[fabric.color].varies_by_patch:
        return False
    return sizes.settings.fits(fabric, sizes.with_seams(width, fabric), sizes.with_seams(height, fabric))


def mask(flags: Iterable[bool]) -> int:
    """Return a set of patches as a number, with one bit for each patch."""
    return sum(1 << index for index, flag in enumerate(flags) if flag)


class _Diagonals:
    """The lines x + slope * y = place that some patch has an edge on, and the patches to either side of each."""

    def __init__(self, patches: Sequence[Patch], slope: int) -> None:
        self.slope = slope
        ends = ([x + slope * y for x, y in edge] for patch in patches for edge in edges(patch.points))
        self.places = sorted({alike(a): a for a, b in ends if abs(a - b) < TOLERANCE}.values())
        reaches = [[x + slope * y for x, y in patch.points] for patch in patches] if self.places else []
        self.before = [mask(max(reach) < place + TOLERANCE for reach in reaches) for place in self.places]
        self.after = [mask(min(reach) > place - TOLERANCE for reach in reaches) for place in self.places]

    def corner_triangles(
        self, corner: tuple[float, float], forward: bool, most: float, members: int
    ) -> Iterable[tuple[float, int]]:
        """Yield the leg and the patches of each triangle that these lines cut off a corner, from the smallest up."""
        start = corner[0] + self.slope * corner[1]
        if forward:
            lines = range(
                bisect_right(self.places, start + TOLERANCE), bisect_left(self.places, start + most + TOLERANCE)
            )
        else:
            lines = range(
                bisect_left(self.places, start - most - TOLERANCE), bisect_left(self.places, start - TOLERANCE)
            )[::-1]
        for line in lines:
            if not members & ~(self.before[line] | self.after[line]):
                yield abs(self.places[line] - start), members & (self.before if forward else self.after)[line]


class UnitFinder:
    """Recognizes what a rectangle of a block's patches merges into. A set of patches is a bit mask, called members."""

    def __init__(self, sizes: CutSizes, patches: Sequence[Patch], flip_seams: float) -> None:
        self.sizes, self.patches, self.flip_seams = sizes, patches, flip_seams
        self.of_fabric = {fabric: mask(p.fabric == fabric for p in patches) for fabric in {p.fabric for p in patches}}
        self.rising, self.falling = _Diagonals(patches, 1), _Diagonals(patches, -1)

    def unit_in(self, members: int, box: Box) -> MergedUnit | None:
        """Return the piece or unit that the patches in a box merge into, or None if there is none."""
        left, top, right, bottom = box
        width, height = right - left, bottom - top
        around = rectangle(left, top, width, height)
        if fabric := self._only_fabric(members):
            return MergedUnit(0, (Swatch(fabric, around),)) if self._merges(members, width, height) else None
        if not (self.rising.places or self.falling.places):
            return None
        found = {index: cut for index in range(4) if (cut := self._corner(members, around, index, min(width, height)))}
        rest = members & ~_union(found.values())
        if not found:
            return self._hourglass(members, around) if abs(width - height) < TOLERANCE else None
        if not rest:
            return self._half_square(found, around)
        base = self._only_fabric(rest)
        return self._with_flipped_corners(members, around, base, found) if base else None

    def _with_flipped_corners(
        self, members: int, around: Points, base: Fabric, found: dict[int, tuple[float, int]]
    ) -> MergedUnit | None:
        """Return a rectangle of one fabric with the `found` corners stitched and flipped, or None if that cannot be."""
        width, height = around[2][0] - around[0][0], around[2][1] - around[0][1]
        flips = {index: cut for index, cut in found.items() if self._only_fabric(cut[1]) != base}
        unit = Cornered(
            base, width, height, tuple(Corner(i, leg, self._any_fabric(cut)) for i, (leg, cut) in flips.items())
        )
        allowed = all(self._merges(cut, leg, leg) for leg, cut in flips.values())
        if not (
            allowed and self._merges(members & ~_union(flips.values()), width, height) and can_flip(self.sizes, unit)
        ):
            return None
        if sum(cut.bit_count() for _, cut in flips.values()) != _union(flips.values()).bit_count():
            return None
        triangles = {corner.index: corner_triangle(around, corner.index, corner.leg) for corner in unit.corners}
        outline = tuple(p for i in range(4) for p in (triangles[i][:0:-1] if i in triangles else around[i : i + 1]))
        patches = (
            Swatch(base, corners(outline, TOLERANCE / 2)),
            *(Swatch(c.fabric, triangles[c.index]) for c in unit.corners),
        )
        slants = (self.flip_seams if corner.leg > min(width, height) - TOLERANCE else 1 for corner in unit.corners)
        return MergedUnit(_GOOSE if unit.is_goose else sum(slants), patches)

    def _any_fabric(self, members: int) -> Fabric:
        """Return the fabric of one of the patches."""
        return self.patches[members.bit_length() - 1].fabric

    def _only_fabric(self, members: int) -> Fabric | None:
        """Return the fabric that all the patches are of, or None if they have several."""
        return fabric if members and not members & ~self.of_fabric[fabric := self._any_fabric(members)] else None

    def _merges(self, members: int, width: float, height: float) -> bool:
        """Whether the patches are already one, or may become one piece of this size."""
        return members.bit_count() == 1 or can_merge(self.sizes, self._any_fabric(members), width, height)

    def _merges_as_triangle(self, members: int, side: float, allowances: float) -> bool:
        """Whether patches may become one triangle, whose square is larger than the side by so many allowances."""
        square = self.sizes.square_for_unit(side, allowances, self._any_fabric(members)) - 2 * self.sizes.seam
        return self._merges(members, square, square)

    def _corner(self, members: int, around: Points, index: int, most: float) -> tuple[float, int] | None:
        """Return the leg and the patches of the largest triangle of one fabric in a corner, if there is one."""
        largest = None
        for leg, cut in (self.falling if index % 2 else self.rising).corner_triangles(
            around[index], index in (0, 3), most, members
        ):
            if not self._only_fabric(cut):
                break
            largest = leg, cut
        return largest

    def _half_square(self, found: dict[int, tuple[float, int]], around: Points) -> MergedUnit | None:
        """Return the HST that two opposite corners make, or None if they do not fill a square."""
        side = around[1][0] - around[0][0]
        for pair in ((0, 2), (1, 3)):
            halves = [found[index] for index in pair if index in found]
            if len(halves) == 2 and all(
                abs(leg - side) < TOLERANCE and self._merges_as_triangle(cut, side, TO_HALVE) for leg, cut in halves
            ):
                patches = (Swatch(self._any_fabric(found[i][1]), corner_triangle(around, i, side)) for i in pair)
                return (
                    MergedUnit(_HALF_SQUARE, tuple(patches))
                    if abs(around[3][1] - around[0][1] - side) < TOLERANCE
                    else None
                )
        return None

    def _hourglass(self, members: int, around: Points) -> MergedUnit | None:
        """Return the hourglass that a square's patches make, or None unless each quarter is of one fabric."""
        (left, top), (right, bottom) = around[::2]
        side, center = right - left, ((left + right) / 2, (top + bottom) / 2)
        halves = []
        for lines, corner in ((self.rising, around[0]), (self.falling, around[3])):
            halves += [
                cut for leg, cut in lines.corner_triangles(corner, True, side, members) if leg > side - TOLERANCE
            ]
        if len(halves) != 2:
            return None
        upper, lower = halves
        quarters = upper & ~lower, members & ~upper & ~lower, lower & ~upper, upper & lower
        if not all(
            self._only_fabric(quarter) and self._merges_as_triangle(quarter, side, TO_QUARTER) for quarter in quarters
        ):
            return None
        sides = zip(quarters, edges(around), strict=True)
        return MergedUnit(
            _HOURGLASS, tuple(Swatch(self._any_fabric(quarter), (*edge, center)) for quarter, edge in sides)
        )


def _union(cuts: Iterable[tuple[float, int]]) -> int:
    """Return all the patches of some corner triangles."""
    total = 0
    for _, patches in cuts:
        total |= patches
    return total
