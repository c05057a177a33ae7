"""The order in which a strip or a precut is cut up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON
from quiltgen.model.shapes import Point
from quiltgen.sewing.buying.layout import Batch, Strip

_SLACK = 10 * EPSILON


class Parting(NamedTuple):
    start: Point
    end: Point
    distance: float  # from the left or top edge of what is left

    @property
    def is_across(self) -> bool:
        return self.start[1] == self.end[1]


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


@lru_cache(maxsize=1024)
def parting_cuts(strip: Strip, width: float) -> tuple[Parting, ...]:
    """The cuts to make first, in order, each from edge to edge of what is left. They leave plain rows or columns."""
    cuts, waiting = [], [_Rest(0, 0, width, strip.height, strip.batches)]
    while waiting:
        rest = waiting.pop()
        if not _is_plain(rest.batches):
            first, second = max(_partings(rest), key=_plainly_cut)
            distance = round(second.left - rest.left + second.top - rest.top, 6)
            cuts.append(Parting((second.left, second.top), (first.right, first.bottom), distance))
            waiting += [second, first]
    return tuple(cuts)


def _is_plain(batches: Sequence[Batch]) -> bool:
    """Whether they lie in columns, each one piece wide, or in rows, each one piece tall."""
    columns = [(batch.x, batch.right, batch.columns) for batch in batches]
    rows = [(batch.y, batch.bottom, batch.rows) for batch in batches]
    return _are_in_lanes(columns) or _are_in_lanes(rows)


def _are_in_lanes(spans: list[tuple[float, float, int]]) -> bool:
    """Each span is a batch's start, its end and its number of pieces that way. No piece may reach over a lane's end."""
    lane_start, lane_width, reach = 0.0, 0.0, 0.0
    for start, end, count in sorted(spans, key=lambda span: (round(span[0], 4), (span[0] - span[1]) / span[2])):
        width = (end - start) / count
        if start >= reach - _SLACK:
            lane_start, lane_width = start, width
        else:
            lanes_before = (start - lane_start) / lane_width
            is_in_line = abs(lanes_before - round(lanes_before)) < _SLACK
            if not is_in_line or width > lane_width + _SLACK or (count > 1 and width < lane_width - _SLACK):
                return False
        reach = max(reach, end)
    return True


def _plainly_cut(parts: tuple[_Rest, _Rest]) -> int:
    """How many batches need no further line."""
    return sum(len(part.batches) for part in parts if _is_plain(part.batches))


def _partings(rest: _Rest) -> Iterator[tuple[_Rest, _Rest]]:
    """Those across the fabric, and then those along it."""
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
