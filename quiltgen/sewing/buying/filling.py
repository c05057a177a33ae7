"""Strips that are filled one at a time, with smaller pieces in the room that larger ones leave."""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import lru_cache

from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.buying.layout import (
    TALLEST_STRIP,
    CuttingLayout,
    Piece,
    PieceBatch,
    Run,
    Strip,
    Wanted,
    fitting,
    how_many,
    tallest_first,
    ways_within,
    without,
)
from quiltgen.sewing.stock import FabricSize

_MOST_ROWS = 4  # of like pieces in one strip; more are hard to keep in line
_SHORTEST_BESIDE = 0.75  # of a length: a shorter lengthwise piece would waste too much beyond its end
_MOST_HELD_BACK = 2  # columns of a strip's first piece, to leave a longer end for others


class StripEnd(Enum):
    """What becomes of a strip's end, once no more pieces of the strip's own width fit."""

    LEFT_OVER = auto()
    WHOLE_PILES = auto()  # it is trimmed for narrower pieces, where all that are left of a pile fit
    TRIMMED = auto()  # it is trimmed for any narrower pieces
    SPLIT = auto()  # it is trimmed, or cut into narrower strips if those hold more


# Given the pieces that fit some fabric, this returns the strips to choose the next one from.
NextStrips = Callable[[Wanted, FabricSize, StripEnd], list[Strip]]


def orders(wanted: Wanted) -> Iterator[Wanted]:
    """Yield the pieces with the hardest to place first: the tallest, the longest, or the largest."""
    by_height = sorted(wanted, key=lambda piece: (-piece.ways[0].height, -piece.ways[0].width))
    by_length = sorted(by_height, key=lambda piece: -max(piece.ways[0].width, piece.ways[0].height))
    by_area = sorted(by_height, key=lambda piece: -piece.area)
    for order in dict.fromkeys(map(tuple, (by_height, by_length, by_area))):
        yield {piece: wanted[piece] for piece in order}


def fill_fabric(wanted: Wanted, size: FabricSize, next_strips: NextStrips, end: StripEnd) -> CuttingLayout:
    """Return strip after strip until nothing more fits, each cut as often as all of its pieces are still wanted."""
    return tallest_first(_runs(tuple(fitting(wanted, size).items()), size, next_strips, end))


@lru_cache(maxsize=1024)  # the ends of many strips are filled alike
def _runs(pieces: tuple[tuple[Piece, int], ...], size: FabricSize, next_strips: NextStrips, end: StripEnd) -> list[Run]:
    """Return the strips for pieces that all fit the fabric, in the order in which they are filled."""
    runs, wanted = [], dict(pieces)
    while wanted:
        strip, *others = next_strips(wanted, size, end)
        if others:
            strip = max(strip, *others, key=lambda strip: round(strip.area / strip.height, 3))
        times = most_times(strip, wanted, size.length)
        runs.append(Run(strip, times))
        wanted = without(wanted, strip.pieces, times)
        if size.length < math.inf:
            size = FabricSize(size.width, size.length - times * strip.height)
            wanted = fitting(wanted, size)
    return runs


def most_times(strip: Strip, wanted: Wanted, length: float = math.inf) -> int:
    """Return how often a strip can be cut from a length of fabric without giving more of a piece than is wanted."""
    times = min([wanted[piece] // count for piece, count in strip.pieces.items()])
    return times if length == math.inf else min(times, how_many(strip.height, length))


def lying(wanted: Wanted, size: FabricSize, end: StripEnd) -> list[Strip]:
    """Return the strip in which the first piece lies lowest."""
    return [fill_strip(wanted, size.width, ways_within(next(iter(wanted)), *size)[0].height, end)]


def lying_or_standing(wanted: Wanted, size: FabricSize, end: StripEnd) -> list[Strip]:
    """Return a strip for each side of the first piece, but none that is needlessly a whole length."""
    lowest, *others = ways_within(next(iter(wanted)), *size)
    heights = [lowest.height, *(way.height for way in others if way.height <= TALLEST_STRIP or size.length < math.inf)]
    return [fill_strip(wanted, size.width, height, end) for height in heights]


def in_any_way(wanted: Wanted, size: FabricSize, end: StripEnd) -> list[Strip]:
    """Return also the strips with several rows of the first piece, or with fewer of it than fit."""
    piece, count = next(iter(wanted.items()))
    strips = lying_or_standing(wanted, size, end)
    if strips[0].area > (size.width - EPSILON) * strips[0].height:  # no other can be fuller
        return strips
    way = ways_within(piece, *size)[0]
    tallest = max(way.height, min(size.length, TALLEST_STRIP))
    other_pieces = without(wanted, {piece: count})
    for rows in range(1, min(1 if piece.is_in_line else _MOST_ROWS, count, how_many(way.height, tallest)) + 1):
        most = min(how_many(way.width, size.width), count // rows)
        for columns in range(most, max(0, most - _MOST_HELD_BACK - 1), -1):
            first = PieceBatch(piece, way, columns, rows)
            others = fill_strip(other_pieces, size.width - first.width, first.height, end)
            strips.append(Strip(round(first.height, 6), (first, *others.batches), others.rest))
    return strips


def fill_strip(wanted: Wanted, width: float, height: float, end: StripEnd) -> Strip:
    """Return a strip that takes the wanted pieces in their order: first those of its own width, and then others."""
    return _filled_strip(tuple(wanted.items()), width, height, end)


@lru_cache(maxsize=1024)  # the searches for one fabric try many of the same strips
def _filled_strip(pieces: tuple[tuple[Piece, int], ...], width: float, height: float, end: StripEnd) -> Strip:
    row = _Row(dict(pieces), width)
    row.add(height - EPSILON, height)
    if end is StripEnd.LEFT_OVER or not row.left:
        return Strip(height, tuple(row.batches))
    if height > TALLEST_STRIP:
        row.add(_SHORTEST_BESIDE * height, height, only_lengthwise=True)
    before_trimming, left, rest_size = tuple(row.batches), dict(row.left), FabricSize(row.room, height)
    row.add(0, height, only_whole_piles=end is StripEnd.WHOLE_PILES)
    trimmed = Strip(height, tuple(row.batches))
    if end is not StripEnd.SPLIT or trimmed.batches == before_trimming:
        return trimmed
    rests = (fill_fabric(left, rest_size, strips, StripEnd.TRIMMED) for strips in (lying, lying_or_standing))
    split = (Strip(height, before_trimming, rest.runs) for rest in rests if rest.strip_count > 1)
    return max([trimmed, *split], key=lambda strip: round(strip.area, 3))


class _Row:
    """The batches of one strip while it is being filled."""

    def __init__(self, wanted: Wanted, width: float) -> None:
        self.left, self.room = wanted, width
        self.batches: list[PieceBatch] = []

    def add(self, lowest: float, tallest: float, only_lengthwise: bool = False, only_whole_piles: bool = False) -> None:
        """Add as many as fit of each piece, in its tallest way between two heights. They stand tallest first."""
        added, tallest = [], tallest + EPSILON
        for piece, count in list(self.left.items()):
            for way in piece.ways[::-1]:
                width, height, _turned = way
                if lowest <= height <= tallest and width <= self.room + EPSILON:
                    if only_lengthwise and not way.is_lengthwise:
                        continue
                    taken = min(count, how_many(width, self.room))
                    if taken == count or not only_whole_piles:
                        added.append(PieceBatch(piece, way, taken))
                        self._take(piece, count - taken, taken * width)
                    break
        self.batches += sorted(added, key=lambda batch: -batch.height) if len(added) > 1 else added

    def _take(self, piece: Piece, left: int, width: float) -> None:
        self.room -= width
        if left:
            self.left[piece] = left
        else:
            del self.left[piece]
