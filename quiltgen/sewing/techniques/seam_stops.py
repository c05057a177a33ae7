"""Finds where a seam must stop short of the edge, because a part will be set into the corner that it runs into."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from quiltgen.model.shapes import Point
from quiltgen.sewing.parts import Part, PlacedPart, Seaming
from quiltgen.sewing.seams import PointNumbers, legs_in_order
from quiltgen.sewing.steps import Join, Step


@lru_cache(maxsize=2)  # a long row is drawn in many panels, and each asks
def inner_corners(step: Join) -> list[tuple[int, Point]]:
    """Return each corner at which a set-in seam turns, with the index of the take that this seam adds."""
    found = []
    for index, seams in enumerate(legs_in_order(tuple(take.outline for take in step.takes))):
        starts = PointNumbers()
        for start, _ in seams:
            starts.add(start)
        found += [(index, end) for _, end in seams if starts.find(end) is not None]
    return found


def seam_stops(steps: Sequence[Step]) -> dict[Part, list[Point]]:
    """Return, for each part that is joined piece by piece, the ends of its seams to stop at, in its own frame."""
    joins = {step.product: step for step in steps if isinstance(step, Join)}
    found: defaultdict[Part, dict[Point, None]] = defaultdict(dict)
    for step in joins.values():
        if step.product.seaming in (Seaming.SET_IN, Seaming.ZIGZAG):
            for part, end in _ends_at_corners(step, joins):
                found[part][end] = None
    return {part: list(ends) for part, ends in found.items()}


def _ends_at_corners(step: Join, joins: Mapping[Part, Join]) -> Iterator[tuple[Part, Point]]:
    """Yield the ends of earlier seams that lie at a step's inner corners, each with the part that its seam makes."""
    corners = PointNumbers()
    set_in_with = {corners.add(corner): index for index, corner in inner_corners(step)}
    for index, seams in enumerate(legs_in_order(tuple(take.outline for take in step.takes))):
        for end in (end for seam in seams for end in seam):
            if (corner := corners.find(end)) is not None and set_in_with[corner] > index:
                yield step.product, end
    waiting: list[PlacedPart] = list(step.takes) if set_in_with else []
    for take in waiting:
        if join := joins.get(take.part):
            ends = tuple(end for press in join.presses for end in press.seam)
            placed = zip(ends, take.place(ends), strict=True)
            yield from ((take.part, end) for end, at in placed if corners.find(at) is not None)
            waiting += [inner.within(take) for inner in join.takes if inner.part.inside]
