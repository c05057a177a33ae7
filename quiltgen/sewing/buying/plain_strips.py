"""The layouts that most patterns use: strips of each width, subcut in order, with no return to an earlier strip."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import takewhile

from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.buying.layout import (
    TALLEST_STRIP,
    CuttingLayout,
    Piece,
    PieceBatch,
    Run,
    Strip,
    Wanted,
    Way,
    how_many,
    joined,
    ways_within,
)

_MOST_TURNS_TRIED = 12  # pieces; among more sizes than that, turning one saves little


def subcut_in_order(batches: Iterable[PieceBatch], height: float, width: float) -> list[Run]:
    """Return the strips that give the batches in order. A new strip is begun when the next piece does not fit."""
    runs: list[Run] = []
    begun: list[PieceBatch] = []
    room, waiting = width, deque(batches)
    while waiting:
        batch = waiting.popleft()
        left = batch.columns
        if begun and (taken := min(left, how_many(batch.way.width, room))):
            begun.append(batch.with_columns(taken))
            left, room = left - taken, room - taken * batch.way.width
            if left and (later := _others_of_its_shape(batch, waiting)):
                # A shape's first and last run can be alike, and are then one batch. The last one stays last.
                waiting.insert(later, batch.with_columns(left))
                continue
        if not left:
            continue
        if begun:
            runs.append(Run(Strip(height, tuple(begun)), 1))
        per_strip = how_many(batch.way.width, width)
        if full := (left - 1) // per_strip:
            runs.append(Run(Strip(height, (batch.with_columns(per_strip),)), full))
        begun = [batch.with_columns(left - full * per_strip)]
        room = width - begun[0].width
    return list(joined([*runs, Run(Strip(height, tuple(begun)), 1)]).runs)


def _others_of_its_shape(batch: PieceBatch, following: Iterable[PieceBatch]) -> int:
    """Return how many of the next batches are runs of the shape that this one is a run of."""
    if not batch.piece.is_in_line:
        return 0
    return len(list(takewhile(lambda other: other.piece.family == batch.piece.family, following)))


def plain_layouts(wanted: Wanted, width: float) -> Iterator[CuttingLayout]:
    """Yield layouts with every piece lying along its strip, and with those standing for which that is shorter."""
    choices = {piece: _usual_ways(piece, width) for piece in wanted}
    lying = {piece: ways[0] for piece, ways in choices.items()}
    shortest = _by_width(wanted, lying, width, uses_ends=True)
    yield _by_width(wanted, lying, width, uses_ends=False)
    yield shortest
    ways = lying
    turnable = sorted((piece for piece in wanted if len(choices[piece]) > 1), key=lambda p: -p.area * wanted[p])
    for piece in turnable[:_MOST_TURNS_TRIED]:
        turned = ways | {piece: choices[piece][1]}
        layout = _by_width(wanted, turned, width, uses_ends=True)
        if (layout.length, layout.strip_count) < (shortest.length, shortest.strip_count):
            ways, shortest = turned, layout
            yield _by_width(wanted, ways, width, uses_ends=False)
            yield layout


def _usual_ways(piece: Piece, width: float) -> list[Way]:
    """Return the lowest way that fits the width, and the other if that takes no more than a strip."""
    lowest, *others = ways_within(piece, width, math.inf)
    return [lowest, *(way for way in others if way.height <= TALLEST_STRIP)]


def _by_width(wanted: Wanted, ways: dict[Piece, Way], width: float, uses_ends: bool) -> CuttingLayout:
    """Return strips of each width. With `uses_ends`, a narrower width that fits whole comes from a wider one's end."""
    by_height: defaultdict[float, list[PieceBatch]] = defaultdict(list)

    def order(piece: Piece) -> tuple[float, ...]:
        """Shapes come before rectangles, in the order in which their runs were laid out to fill the strips."""
        own = (1, -ways[piece].width) if piece.shape_rank is None else (0, piece.shape_rank, piece.cut)
        return -ways[piece].height, *own

    for piece in sorted(wanted, key=order):
        by_height[ways[piece].height].append(PieceBatch(piece, ways[piece], wanted[piece]))
    runs: list[Run] = []
    while by_height:
        height = next(iter(by_height))
        batches = by_height.pop(height)
        strips = subcut_in_order(batches, height, width)
        room, count = width - strips[-1].strip.used_width, len(batches)
        for lower in list(by_height) if uses_ends else ():
            if (needed := sum(batch.width for batch in by_height[lower])) <= room + EPSILON:
                batches += by_height.pop(lower)
                room -= needed
        runs += strips if len(batches) == count else subcut_in_order(batches, height, width)
    return CuttingLayout(tuple(runs))
