"""Blocks in rows and columns, each at its size."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, chain, pairwise, repeat, starmap
from operator import itemgetter
from typing import NamedTuple

from quiltgen.model.blocks import Grid, Placement, Rows
from quiltgen.model.cells import is_cell
from quiltgen.model.colors import Fabric
from quiltgen.model.patches import Patch, patches_of
from quiltgen.model.shapes import moved

MOST_SEARCHED_CELLS, MOST_SEARCHED_PATCHES = 150, 300  # trying every way to merge more would take seconds

SizedTile = tuple[Placement, float, float]  # with its width and its height


class TileText(NamedTuple):
    """A grid with one character for each tile, since strings are far quicker to slice and to compare."""

    rows: list[str]
    key: dict[str, SizedTile]

    def divided(self, lines: tuple[int, ...]) -> list[tuple[str, ...]]:
        """Return each row cut apart at some lines, which include both of its ends."""
        if len(lines) == 2:
            return list(zip(self.rows))
        return list(map(itemgetter(*starmap(slice, pairwise(lines))), self.rows))

    def turned(self) -> "TileText":
        """Return the grid after a clockwise quarter turn."""
        key = {sign: (_turned(tile), height, width) for sign, (tile, width, height) in self.key.items()}
        return TileText(list(map("".join, zip(*self.rows[::-1], strict=True))), key)


@dataclass(frozen=True)
class Tiles:
    """A grid of placed blocks or cells, with the width of each column and the height of each row."""

    widths: tuple[float, ...]
    heights: tuple[float, ...]
    rows: Rows

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.widths, self.heights, self.rows))

    @cached_property
    def _entries(self) -> Counter[Placement]:
        return Counter(chain.from_iterable(self.rows))

    @cached_property
    def colorway_counts(self) -> Counter[object]:
        """How often the entries of each `colorway_key` are placed."""
        counts = Counter[object]()
        for entry, count in self._entries.items():
            counts[colorway_key(entry)] += count
        return counts

    @cached_property
    def as_text(self) -> "TileText":
        signs: defaultdict[SizedTile, str] = defaultdict(lambda: chr(len(signs)))
        sized = (zip(row, self.widths, repeat(height)) for row, height in zip(self.rows, self.heights, strict=True))
        rows = ["".join(map(signs.__getitem__, row)) for row in sized]
        return TileText(rows, {sign: tile for tile, sign in signs.items()})

    @cached_property
    def xs(self) -> tuple[float, ...]:
        """The left edge of each column, and then the right edge of the last."""
        return (0, *accumulate(self.widths))

    @cached_property
    def ys(self) -> tuple[float, ...]:
        """The top edge of each row, and then the bottom edge of the last."""
        return (0, *accumulate(self.heights))

    @property
    def count(self) -> int:
        return len(self.widths) * len(self.heights)

    @cached_property
    def is_flat(self) -> bool:
        """Whether it holds cells alone."""
        return all(map(is_cell, self._entries))

    @cached_property
    def fabrics(self) -> set[Fabric]:
        return {fabric for entry in self._entries for fabric in entry.fabrics}

    @cached_property
    def is_small(self) -> bool:
        """Whether every way of sewing it can be searched. The search knows no curves and no appliqué."""
        if any(entry.block.has_curves or entry.block.has_applique for entry in self._entries):
            return False
        counts = (entry.block.patch_count * count for entry, count in self._entries.items())
        return self.count <= MOST_SEARCHED_CELLS and sum(counts) <= MOST_SEARCHED_PATCHES

    def patches(self, step: float) -> list[Patch]:
        """Return the patches of all tiles, each in its place. `step` is the ruler's."""
        return [
            patch
            for row, y, height in zip(self.rows, self.ys, self.heights, strict=False)
            for entry, x, width in zip(row, self.xs, self.widths, strict=False)
            for patch in _patches_at(entry, x, y, width, height, step)
        ]

    def section(self, columns: tuple[int, int], rows: tuple[int, int]) -> "Tiles":
        """Return the tiles in a range of columns and a range of rows, each given by its start and its end."""
        across, down = slice(*columns), slice(*rows)
        return Tiles(self.widths[across], self.heights[down], tuple(row[across] for row in self.rows[down]))

    def turned(self, turns: int = 1) -> "Tiles":
        """Return the tiles after so many clockwise quarter turns."""
        return self._turned.turned(turns - 1) if turns else self

    @cached_property
    def _turned(self) -> "Tiles":
        rows = tuple(tuple(map(_turned, column)) for column in zip(*self.rows[::-1], strict=True))
        return Tiles(self.heights[::-1], self.widths, rows)

    def mirrored(self) -> "Tiles":
        """Return the tiles flipped from left to right."""
        return Tiles(
            self.widths[::-1], self.heights, tuple(tuple(e.mirrored() for e in row[::-1]) for row in self.rows)
        )


_turned = lru_cache(maxsize=1024)(Placement.turned)


@lru_cache(maxsize=1024)
def _patches_at(entry: Placement, x: float, y: float, width: float, height: float, step: float) -> list[Patch]:
    return [patch._replace(points=moved(patch.points, x, y)) for patch in patches_of(entry, width, height, step)]


def colorway_key(entry: Placement) -> object:
    """Return a key that is equal for one block in the same fabrics, however it is turned or mirrored."""
    return entry.block, frozenset(entry.fabrics)


@lru_cache(maxsize=256)  # the studio plans nearly the same blocks after each stroke
def tiles_of(placement: Placement, grid: Grid, width: float, height: float) -> Tiles:
    """Return the places of a grid block with no merged ones, in its fabrics and turned as it lies in the quilt."""
    xs, ys = grid.lines(*((height, width) if placement.turns % 2 else (width, height)))
    fabric_for = placement.fabric_for
    recolored = {entry: entry._replace(fabrics=tuple(fabric_for[f] for f in entry.fabrics)) for entry in grid.counts}
    widths, heights = (tuple(round(end - start, 7) for start, end in pairwise(lines)) for lines in (xs, ys))
    tiles = Tiles(widths, heights, tuple(tuple(recolored[entry] for entry in row) for row in grid.places))
    return (tiles.mirrored() if placement.flipped else tiles).turned(placement.turns)
