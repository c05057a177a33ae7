"""The blocks that a quilter would see in a flat grid of cells: those that leave the least to read."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, pairwise, product
from typing import NamedTuple

from quiltgen.model.blocks import Placement
from quiltgen.model.cells import PLAIN
from quiltgen.sewing.assembly.tiles import Tiles

Lines = tuple[int, ...]
Cells = tuple[tuple[int, ...], ...]  # each kind of cell as a number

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
    candidates = dict(_candidates(len(tiles.widths), len(tiles.heights)))
    costs = {repeat: reading.cost(repeat) for repeat in candidates if repeat.is_even}
    plain_to_see = _PLAIN_TO_SEE if tiles.count < _LARGE_GRID else _PLAIN_TO_SEE_IF_LARGE
    if min(costs.values(), default=worth) > plain_to_see * worth:
        costs |= {repeat: reading.cost(repeat) * weight for repeat, weight in candidates.items() if repeat not in costs}
    return sorted((repeat for repeat, cost in costs.items() if cost < worth), key=costs.__getitem__)


def _candidates(across: int, down: int) -> Iterator[tuple[Repeat, float]]:
    """Yield every division of a grid into blocks that is worth trying, with how much harder than usual it reads."""
    sides = range(2, _LARGEST_BLOCK + 1)
    for frame, sashing in product(range(_WIDEST_FRAME + 1), range(_WIDEST_SASHING + 1)):
        columns, rows = (
            {side: lines for side in sides if (lines := _lines(n, side, frame, sashing))} for n in (across, down)
        )
        for width, height in product(columns, rows):
            if (width == height or not (frame or sashing)) and width > sashing:
                yield Repeat(columns[width], rows[height], width, height), 1.0 if width == height else _UNEVEN
    for side in sides:
        if (across % side or down % side) and max(across, down) >= 2 * side:
            yield Repeat((*range(0, across, side), across), (*range(0, down, side), down), side, side), _UNEVEN


def _lines(cells: int, side: int, frame: int, sashing: int) -> Lines:
    """Return the lines between blocks of a side, with sashing between and a frame around; none unless those fit."""
    blocks, left = divmod(cells - 2 * frame + sashing, side + sashing)
    starts = range(frame, cells - frame, side + sashing)
    return tuple(sorted({0, cells, *starts, *(start + side for start in starts)})) if blocks > 0 and not left else ()


class _ReadingCost:
    """Measures how much a quilter must read to sew a grid in the blocks of a repeat."""

    def __init__(self, tiles: Tiles) -> None:
        numbers: dict[tuple[Placement, float, float], int] = {}
        self.rows = [
            tuple(
                numbers.setdefault((cell, width, height), len(numbers))
                for cell, width in zip(row, tiles.widths, strict=True)
            )
            for row, height in zip(tiles.rows, tiles.heights, strict=True)
        ]
        self.bits = max(1, math.log2(len(numbers)))
        self.kinds = list(numbers)
        self.numbers = numbers
        self._turned, self._turns = cache(self._turn), cache(self._all_turns)
        self._divided = cache(_divided)
        self.is_plain = all(cell.block == PLAIN and width == height for cell, width, height in numbers)

    def cost(self, repeat: Repeat) -> float:
        """Return the bits to read: each distinct block once, less for its symmetry, and one period of the layout."""
        seen: dict[Cells, int] = {}
        layout = []
        for top, bottom in pairwise(repeat.rows):
            blocks = zip(*(self._divided(row, repeat.columns) for row in self.rows[top:bottom]), strict=True)
            layout.append(tuple([seen.setdefault(block, len(seen)) for block in blocks]))
            if len(seen) > 4 * _MOST_KINDS:
                return math.inf
        placed = Counter(chain.from_iterable(layout))
        made: Counter[Cells] = Counter()
        for block, number in seen.items():
            if len(set().union(*block)) > 1:
                made[min(self._turns(block))] += placed[number]
            if len(made) > _MOST_KINDS:
                return math.inf
        whole = [count for block, count in made.items() if len(block) * len(block[0]) == repeat.width * repeat.height]
        if not whole or 3 * whole.count(1) > sum(whole) or max(whole) < 2:
            return math.inf
        drawn = sum(len(block) * len(block[0]) * len(set(self._turns(block))) / 4 for block in made)
        period = _period(layout) * _period(list(zip(*layout, strict=True)))
        return drawn * self.bits + period * (math.log2(len(seen)) + 0.5)

    def _all_turns(self, block: Cells) -> list[Cells]:
        """Return a block in each of its four quarter turns."""
        found = [block]
        for _ in range(3):
            columns = zip(*found[-1][::-1], strict=True)
            found.append(tuple(columns if self.is_plain else [tuple(map(self._turned, cells)) for cells in columns]))
        return found

    def _turn(self, number: int) -> int:
        """Return the number of the kind of cell that another becomes by a quarter turn."""
        cell, width, height = self.kinds[number]
        kind = cell.turned(), height, width
        if kind not in self.numbers:
            self.numbers[kind] = len(self.kinds)
            self.kinds.append(kind)
        return self.numbers[kind]


def _divided(row: tuple[int, ...], lines: Lines) -> list[tuple[int, ...]]:
    """Return a row of cells cut apart at the lines between blocks."""
    return [row[left:right] for left, right in pairwise(lines)]


def _period(lines: Sequence[tuple[int, ...]]) -> int:
    """Return after how many lines a sequence of them repeats, which is its length if it does not."""
    return next(shift for shift in range(1, len(lines) + 1) if lines[shift:] == lines[: len(lines) - shift])
