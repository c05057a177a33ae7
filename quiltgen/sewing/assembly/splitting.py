"""Finds the order of seams from the shapes: split along a straight line, and go on with each side."""

from collections.abc import Sequence

from quiltgen.model.shapes import area
from quiltgen.sewing.assembly.arrangements import straight_joint
from quiltgen.sewing.assembly.curved_seams import joined_in_order, ways_to_split
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.set_in import set_in
from quiltgen.sewing.assembly.straight_lines import Bands, splits
from quiltgen.sewing.assembly.tilings import tiling_of
from quiltgen.sewing.parts import Part, PlacedPart

_MOST_WAYS = 3  # that are planned and compared
_MOST_CURVED_COMPARED = 24  # pieces; the ways to sew more take too long to compare
_CORNER_SHARE = 1 / 10  # of the parts, at most, are in a corner that a line cuts off a tiling


def split(factory: PartFactory, takes: Sequence[PlacedPart]) -> PlacedPart:
    """Return one part from parts that fill an outline with no hole."""

    def build() -> PlacedPart:
        if any(take.part.has_curved_edge for take in takes):
            tried = ways_to_split(takes)[: _MOST_WAYS if len(takes) <= _MOST_CURVED_COMPARED else 1]
            curved = [joined_in_order(factory, [split(factory, group) for group in way]) for way in tried]
            return min(curved, key=lambda take: len(distinct_parts(take.part)))
        ways = splits(takes)
        if not ways or _only_cut_corners_off_a_tiling(takes, ways):
            return set_in(factory, takes, lambda group: split(factory, group))
        options = [factory.joined([split(factory, band) for band in way]) for way in ways[:_MOST_WAYS]]
        return min(options, key=lambda take: len(distinct_parts(take.part)))

    return factory.once(takes, split, build)


def _only_cut_corners_off_a_tiling(takes: Sequence[PlacedPart], ways: list[Bands]) -> bool:
    """Whether the lines only take off the small ends of rows, as in the corners of a herringbone at 45 degrees.

    A border, or a large triangle in a corner, is no such end: it is sewn on afterward, with a straight seam.
    """
    corners = [side for way in ways for side in _beside_the_largest(way) if side]
    if any(len(corner) > _CORNER_SHARE * len(takes) or len(straight_joint(corner).outline) > 3 for corner in corners):
        return False
    tiling = tiling_of(tuple(take.outline for take in takes))
    largest = max(area(take.part.outline) for corner in corners for take in corner)
    return bool(tiling.directions) and largest < 1.01 * tiling.usual_area


def _beside_the_largest(way: Bands) -> Bands:
    """Return all the parts before the largest band, and all those after it."""
    largest = way.index(max(way, key=len))
    return [[take for band in side for take in band] for side in (way[:largest], way[largest + 1 :])]


def distinct_parts(part: Part) -> set[Part]:
    """Return the part and all that are sewn on the way to it."""
    found, waiting = set[Part](), [part]
    while waiting:
        if (next_part := waiting.pop()).inside and next_part not in found:
            found.add(next_part)
            waiting += [take.part for take in next_part.inside]
    return found
