"""The order in which a strip or a precut is cut up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON
from quiltgen.model.shapes import Point
from quiltgen.sewing.buying.layout import Batch, Strip

_SLACK = 10 * EPSILON


class Parting(NamedTuple):
    start: Point
    end: Point
    distance: float  # from the left or top edge of what is left


class _Rest(NamedTuple):
    """A rectangle that is still in one piece, and the batches in it."""

    left: float
    top: float
    right: float
    bottom: float
    batches: Sequence[Batch]


def is_one_row(strip: Strip) -> bool:
    """Whether its pieces are simply cut off from left to right."""
    return all(batch.y == 0 and batch.rows == 1 for batch in strip.batches)


def parting_cuts(strip: Strip, width: float) -> list[Parting]:
    """The cuts that part its batches, in order, each from edge to edge of what is left. One row needs none."""
    if is_one_row(strip):
        return []
    cuts, waiting = [], [_Rest(0, 0, width, strip.height, strip.batches)]
    while waiting:
        rest = waiting.pop()
        if len(rest.batches) > 1:
            first, second = next(_partings(rest))
            distance = round(second.left - rest.left + second.top - rest.top, 6)
            cuts.append(Parting((second.left, second.top), (first.right, first.bottom), distance))
            waiting += [second, first]
    return cuts


def _partings(rest: _Rest) -> Iterator[tuple[_Rest, _Rest]]:
    """Across the fabric where that can be done, and otherwise along it."""
    for y in sorted({batch.bottom for batch in rest.batches}):
        above = [batch for batch in rest.batches if batch.bottom <= y + _SLACK]
        below = [batch for batch in rest.batches if batch.y >= y - _SLACK]
        if below and len(above) + len(below) == len(rest.batches):
            yield rest._replace(bottom=y, batches=above), rest._replace(top=y, batches=below)
    for x in sorted({batch.right for batch in rest.batches}):
        before = [batch for batch in rest.batches if batch.right <= x + _SLACK]
        after = [batch for batch in rest.batches if batch.x >= x - _SLACK]
        if after and len(before) + len(after) == len(rest.batches):
            yield rest._replace(right=x, batches=before), rest._replace(left=x, batches=after)
