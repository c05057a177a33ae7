"""The grid as repeated blocks, with pressing directions that make every meeting seam nest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from quiltgen.model.pattern import Grid

_LARGEST_BLOCK = 12
_LARGEST_IN_ROWS = 16  # up to this side, a whole grid fits one diagram
_MOST_BLOCKS_ACROSS = 30  # so that the map of the blocks stays readable

Thing = TypeVar("Thing")


class Pressing(NamedTuple):
    first_row_right: bool  # later rows alternate
    rows_down: bool

    def row_right(self, row: int) -> bool:
        return self.first_row_right == (row % 2 == 0)


@dataclass(frozen=True, eq=False)
class Block:
    number: int
    cells: Grid
    counts: Counter[Pressing]  # at most two ways, for the two colors of a checkerboard

    def name(self, pressing: Pressing) -> str:
        return f"{self.number}{'' if pressing == next(iter(self.counts)) else 'R'}"


@dataclass(frozen=True)
class Setting:
    """Rows of blocks. The seams between blocks are pressed right in the first row, and alternate."""

    blocks: tuple[Block, ...]
    rows: tuple[tuple[tuple[Block, Pressing], ...], ...]


def find_blocks(grid: Grid) -> Setting:
    width, height = _best_block_size(grid)
    blocks: dict[Grid, Block] = {}
    rows = []
    for down, band in enumerate(_chunks(grid, height)):
        row = []
        for across, cells in enumerate(zip(*(_chunks(line, width) for line in band), strict=True)):
            even = (down + across) % 2 == 0
            # With an even number of rows, a block already ends opposite to how the next one begins.
            pressing = Pressing(first_row_right=even or height % 2 == 0, rows_down=even)
            if cells not in blocks:
                blocks[cells] = Block(len(blocks) + 1, cells, Counter())
            blocks[cells].counts[pressing] += 1
            row.append((blocks[cells], pressing))
        rows.append(tuple(row))
    return Setting(tuple(blocks.values()), tuple(rows))


def _chunks(things: Sequence[Thing], size: int) -> list[tuple[Thing, ...]]:
    return [tuple(things[start : start + size]) for start in range(0, len(things), size)]


def _sides(cells: int) -> list[int]:
    if cells == 1:
        return [1]
    return [side for side in range(2, min(cells, _LARGEST_BLOCK) + 1) if cells / side <= _MOST_BLOCKS_ACROSS]


def _best_block_size(grid: Grid) -> tuple[int, int]:
    """The size that leaves the least to read: the cells of the distinct blocks, and the blocks of the map."""
    rows, columns = len(grid), len(grid[0])
    costs = {(columns, rows): rows * columns} if max(rows, columns) <= _LARGEST_IN_ROWS else {}
    numbers: dict[object, int] = {}
    numbered = [[numbers.setdefault(cell, len(numbers)) for cell in row] for row in grid]
    for width in _sides(columns):
        lines = [_chunks(row, width) for row in numbered]
        for height in _sides(rows):
            blocks = [cells for band in _chunks(lines, height) for cells in zip(*band, strict=True)]
            drawn = sum(len(cells) * len(cells[0]) for cells in set(blocks))
            costs.setdefault((width, height), drawn + len(blocks) + 2 * abs(width - height))
    return min(costs, key=costs.__getitem__)
