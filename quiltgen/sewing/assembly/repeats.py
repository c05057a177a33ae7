"""The blocks that a quilter would see in a flat grid of cells: those that leave the least to read."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise, product
from typing import NamedTuple

from quiltgen.model.cells import PLAIN
from quiltgen.sewing.assembly.tiles import Tiles

Lines = tuple[int, ...]
Cells = tuple[str, ...]  # a block's rows, with a character for each cell
Flat = tuple[str, int]  # the same in one string, and the length of a row

_FEWEST_CELLS = 26  # a smaller grid is one block
_LARGEST_BLOCK, _WIDEST_FRAME, _WIDEST_SASHING = 24, 4, 3  # in cells; quilts seldom have larger ones
_MOST_KINDS = 16  # of block; with more, rows are as easy to follow
_WORTHWHILE = 0.6  # of what it takes to read the cells one by one
_PLAIN_TO_SEE = 0.03  # of that again: no need to look further
_LARGE_GRID, _PLAIN_TO_SEE_IF_LARGE = 1500, 0.2  # among so many blocks, a few odd ones do not hide the rest
_UNEVEN = 1.6  # how much worse it reads where the last blocks are cut off


class Repeat(NamedTuple):
    """Where the lines between blocks lie, counted in cells."""

    columns: Lines
    rows: Lines
    width: int
    height: int

    @property
    def is_even(self) -> bool:
        """Whether the repeat gives square blocks and nothing else: no sashing, frame or cut-off blocks."""
        return (
            {end - start for lines in (self.columns, self.rows) for start, end in pairwise(lines)}
            == {self.width}
            == {self.height}
        )


def find_repeats(tiles: Tiles) -> list[Repeat]:
    """Return the ways to see a flat grid as repeated blocks, the easiest to read first; none if no block repeats."""
    if tiles.count < _FEWEST_CELLS:
        return []
    reading = _ReadingCost(tiles)
    worth = _WORTHWHILE * tiles.count * reading.bits
    candidates = _candidates(len(tiles.widths), len(tiles.heights))
    costs = {repeat: reading.cost(repeat) for repeat in candidates if repeat.is_even}
    plain_to_see = _PLAIN_TO_SEE if tiles.count < _LARGE_GRID else _PLAIN_TO_SEE_IF_LARGE
    if min(costs.values(), default=worth) > plain_to_see * worth:
        costs |= {repeat: reading.cost(repeat) * weight for repeat, weight in candidates.items() if repeat not in costs}
    return sorted((repeat for repeat, cost in costs.items() if cost < worth), key=costs.__getitem__)


@lru_cache(maxsize=16)
def _candidates(across: int, down: int) -> dict[Repeat, float]:
    """Return every division of a grid into blocks that is worth trying, with how much harder than usual it reads."""
    weights, sides = {}, range(2, _LARGEST_BLOCK + 1)
    for frame, sashing in product(range(_WIDEST_FRAME + 1), range(_WIDEST_SASHING + 1)):
        columns, rows = (
            {side: lines for side in sides if (lines := _lines(n, side, frame, sashing))} for n in (across, down)
        )
        for width, height in product(columns, rows):
            if (width == height or not (frame or sashing)) and width > sashing:
                weights[Repeat(columns[width], rows[height], width, height)] = 1.0 if width == height else _UNEVEN
    for side in sides:
        if (across % side or down % side) and max(across, down) >= 2 * side:
            weights[Repeat((*range(0, across, side), across), (*range(0, down, side), down), side, side)] = _UNEVEN
    return weights


def _lines(cells: int, side: int, frame: int, sashing: int) -> Lines:
    """Return the lines between blocks of a side, with sashing between and a frame around; none unless those fit."""
    blocks, left = divmod(cells - 2 * frame + sashing, side + sashing)
    starts = range(frame, cells - frame, side + sashing)
    return tuple(sorted({0, cells, *starts, *(start + side for start in starts)})) if blocks > 0 and not left else ()


class _ReadingCost:
    """Measures how much a quilter must read to sew a grid in the blocks of a repeat."""

    def __init__(self, tiles: Tiles) -> None:
        key = tiles.as_text.key
        self.bits = max(1, math.log2(len(key)))
        self.kinds, self.signs = dict(key), {kind: sign for sign, kind in key.items()}
        self._turned, self._divided = cache(self._turn), lru_cache(maxsize=1)(tiles.as_text.divided)
        is_plain = all(cell.block == PLAIN and width == height for cell, width, height in key.values())
        self._turns = _all_plain_turns if is_plain else cache(self._all_turns)

    def cost(self, repeat: Repeat) -> float:
        """Return the bits to read: each distinct block once, less for its symmetry, and one period of the layout."""
        seen: dict[Cells, int] = {}
        layout, rows = [], self._divided(repeat.columns)
        for top, bottom in pairwise(repeat.rows):
            blocks = zip(*rows[top:bottom], strict=True)
            layout.append(tuple([seen.setdefault(block, len(seen)) for block in blocks]))
            if len(seen) > 4 * _MOST_KINDS:
                return math.inf
        placed = Counter(chain.from_iterable(layout))
        made: dict[frozenset[Flat], int] = {}
        for block, number in seen.items():
            cells = "".join(block)
            if cells.count(cells[0]) < len(cells):
                turns = self._turns(cells, len(block[0]))
                made[turns] = made.get(turns, 0) + placed[number]
            if len(made) > _MOST_KINDS:
                return math.inf
        areas = {turns: len(min(turns)[0]) for turns in made}
        whole = [count for turns, count in made.items() if areas[turns] == repeat.width * repeat.height]
        if not whole or 3 * whole.count(1) > sum(whole) or max(whole) < 2:
            return math.inf
        drawn = sum(area * len(turns) / 4 for turns, area in areas.items())
        period = _period(layout) * _period(list(zip(*layout, strict=True)))
        return drawn * self.bits + period * (math.log2(len(seen)) + 0.5)

    def _all_turns(self, cells: str, width: int) -> frozenset[Flat]:
        """Return a block in each of its quarter turns that look different."""
        found = list(_plain_turns(cells, width))
        for first in (1, 2, 3):  # the cells turn with the block
            found[first:] = [("".join(map(self._turned, each)), length) for each, length in found[first:]]
        return frozenset(found)

    def _turn(self, sign: str) -> str:
        """Return the character for the kind of cell that another becomes by a quarter turn."""
        cell, width, height = self.kinds[sign]
        kind = cell.turned(), height, width
        turned = self.signs.setdefault(kind, chr(len(self.signs)))
        self.kinds[turned] = kind
        return turned


def _plain_turns(cells: str, width: int) -> tuple[Flat, ...]:
    """Return a block after no, one, two and three quarter turns, as if each cell looked the same in any."""
    sideways, height = "".join([cells[column::width] for column in range(width)][::-1]), len(cells) // width
    return (cells, width), (sideways[::-1], height), (cells[::-1], width), (sideways, height)


@lru_cache(maxsize=4096)  # the studio plans nearly the same grid after each stroke
def _all_plain_turns(cells: str, width: int) -> frozenset[Flat]:
    return frozenset(_plain_turns(cells, width))


def _period(lines: Sequence[tuple[int, ...]]) -> int:
    """Return after how many lines a sequence of them repeats, which is its length if it does not."""
    return next(shift for shift in range(1, len(lines) + 1) if lines[shift:] == lines[: len(lines) - shift])
