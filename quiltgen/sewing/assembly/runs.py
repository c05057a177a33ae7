"""Long rows of plain cells, divided into shorter runs that recur, so that strip sets can supply them."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, starmap

from quiltgen.model.blocks import Placement
from quiltgen.model.cells import PLAIN
from quiltgen.sewing.assembly.tiles import Tiles
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.techniques.strip_sets import FEWEST_SEGMENTS, can_be_strip_set

Stops = tuple[int, ...]  # where a row is divided, counted in cells, with both of its ends

_RUN_LENGTHS = range(3, 17)  # cells; a strip set of fewer saves little, and one of more is too wide
_MOST_KINDS = 40  # of run; nobody could keep more strip sets apart
_ONE_MORE_KIND = 2  # the seams that a quilter would sew to have one kind of run less


def find_runs(sizes: CutSizes, tiles: Tiles, count: int) -> Stops | None:
    """Return where to divide the rows for the fewest seams, or None if whole rows are best. `count` copies are made."""
    estimate = _RunCosts(sizes, tiles, count)
    costs = {stops: estimate.cost(stops) for stops in dict.fromkeys(_divisions(len(tiles.widths)))}
    best = min(costs, key=costs.__getitem__, default=None)
    return best if best and costs[best] < estimate.cost((0, len(tiles.widths))) else None


def _divisions(cells: int) -> Iterator[Stops]:
    """Yield ways to divide a row in equal runs: from the left, and mirrored from both ends or from the middle."""
    half = cells // 2
    for length in (length for length in _RUN_LENGTHS if length < cells):
        yield (*range(0, cells, length), cells)
        for left_half in ({*range(0, half + 1, length)}, {0, *range(half, 0, -length)}):
            yield tuple(sorted(left_half | {cells - stop for stop in left_half}))


class _RunCosts:
    """Estimates the seams that a grid takes when its rows are joined from runs."""

    def __init__(self, sizes: CutSizes, tiles: Tiles, count: int) -> None:
        self.sizes = sizes
        numbers: dict[tuple[Placement, float], int] = {}
        self.rows: Counter[tuple[tuple[int, ...], float]] = Counter()  # each kind of cell as a number
        for row, height in zip(tiles.rows, tiles.heights, strict=True):
            cells = tuple(numbers.setdefault(cell, len(numbers)) for cell in zip(row, tiles.widths, strict=True))
            self.rows[cells, height] += count
        self.plain_widths = {number: width for (cell, width), number in numbers.items() if cell.block == PLAIN}

    def cost(self, stops: Stops) -> float:
        """Return the seams of all rows plus a penalty for each kind of pieced run, or infinity for too many kinds."""
        runs: dict[tuple[tuple[int, ...], float], int] = {}
        spans = list(starmap(slice, pairwise(stops)))
        for (row, height), count in self.rows.items():
            for span in spans:
                run = row[span]
                kind = min(run, run[::-1]), height
                runs[kind] = runs.get(kind, 0) + count
            if len(runs) > _MOST_KINDS:
                return math.inf
        between_runs = self.rows.total() * (len(stops) - 2)
        return between_runs + sum(self._cost_of_run(run, height, count) for (run, height), count in runs.items())

    def _cost_of_run(self, run: tuple[int, ...], height: float, count: int) -> float:
        """Return the seams for `count` copies of a run, by strip sets if possible, plus the penalty if it is pieced."""
        pieces = len(list(groupby(run)))
        width = sum(self.plain_widths.get(cell, math.inf) for cell in run)
        per_set = self.sizes.settings.fabric_width // self.sizes.with_seams(height)
        is_strip_set = can_be_strip_set(self.sizes, pieces, width) and min(count, per_set) >= FEWEST_SEGMENTS
        times = math.ceil(count / per_set) if is_strip_set else count
        return (pieces - 1) * times + (_ONE_MORE_KIND if pieces > 1 else 0)
