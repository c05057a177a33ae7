"""The order in which a strip or a precut is cut up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON
from quiltgen.model.shapes import Point
from quiltgen.sewing.buying.layout import Batch, Piece, Strip

_SLACK = 10 * EPSILON


class Parting(NamedTuple):
    start: Point
    end: Point
    distance: float  # from the left or top edge of what is left
    measured_from: int  # the number of the earlier cut that made that edge; 0 for the fabric's own
    past: tuple[tuple[Piece, int], ...]  # pieces that take up just that distance, if any do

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
    left_cut: int = 0  # the numbers of the cuts that made those edges
    top_cut: int = 0


def is_one_row(strip: Strip) -> bool:
    """Whether its pieces are simply cut off from left to right."""
    return all(batch.y == 0 and batch.rows == 1 for batch in strip.batches)


@lru_cache(maxsize=1024)
def parting_cuts(strip: Strip, width: float) -> tuple[Parting, ...]:
    """The cuts to make first, in order, each from edge to edge of what is left. They leave plain rows or columns."""
    cuts: list[Parting] = []
    waiting = [_Rest(0, 0, width, strip.height, strip.batches)]
    while waiting:
        rest = waiting.pop()
        if not _is_plain(rest.batches):
            first, second = max(_partings(rest), key=_plainly_cut)
            distance = round(second.left - rest.left + second.top - rest.top, 6)
            is_across = second.top > rest.top
            ends = (second.left, second.top), (first.right, first.bottom)
            cuts.append(Parting(*ends, distance, rest.top_cut if is_across else rest.left_cut, _span(first, is_across)))
            waiting += [second._replace(top_cut=len(cuts)) if is_across else second._replace(left_cut=len(cuts)), first]
    return tuple(cuts)


def _span(rest: _Rest, downward: bool) -> tuple[tuple[Piece, int], ...]:
    """Pieces that touch each other from one edge to the opposite one, found from the far edge back."""
    reach, start = (rest.bottom, rest.top) if downward else (rest.right, rest.left)
    chain: list[Batch] = []
    while reach > start + _SLACK:
        ending = [batch for batch in rest.batches if abs((batch.bottom if downward else batch.right) - reach) < _SLACK]
        if not ending:
            return ()
        chain.append(min(ending, key=lambda batch: batch.y if downward else batch.x))
        reach = chain[-1].y if downward else chain[-1].x
    counts = Counter[Piece]()
    for batch in reversed(chain):
        counts[batch.piece] += batch.rows if downward else batch.columns
    return tuple(counts.items())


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
