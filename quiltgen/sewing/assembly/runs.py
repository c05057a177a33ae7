"""Long rows of plain cells, divided into shorter runs that recur, so that strip sets can supply them."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple

from quiltgen.model.cells import PLAIN
from quiltgen.sewing.assembly.tiles import Tiles, TileText
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.techniques.strip_sets import FEWEST_SEGMENTS, can_be_strip_set

Stops = tuple[int, ...]  # where a row is divided, counted in cells, with both of its ends

_RUN_LENGTHS = range(3, 17)  # cells; a strip set of fewer saves little, and one of more is too wide
_MOST_KINDS = 40  # of run; nobody could keep more strip sets apart
_ONE_MORE_KIND = 2  # the seams that a quilter would sew to have one kind of run less
_SURELY_MORE = 1.2  # one estimate that is so many times another still loses once both are planned
_reversed = itemgetter(slice(None, None, -1))


class Runs(NamedTuple):
    """A way to divide all rows, or all columns, into runs."""

    seams: float  # an estimate, with a penalty for each kind of run
    stops: Stops
    is_in_columns: bool
    share: float  # of the seams that whole rows would take


def find_runs(sizes: CutSizes, tiles: Tiles, count: int) -> list[Runs]:
    """Return the best runs for the rows and for the columns, if they are worth planning. `count` copies are made."""
    if not tiles.fabrics.isdisjoint(sizes.upright_fabrics):
        return []
    across, down = _RunCosts(sizes, tiles.as_text, count), _RunCosts(sizes, tiles.as_text.turned(), count)
    in_rows = across.cost((0, across.cells), math.inf) or 1
    found = [Runs(*best, lines is down, best[0] / in_rows) for lines in (across, down) if (best := lines.best())]
    return [runs for runs in found if runs.seams <= _SURELY_MORE * min(found).seams]


def _divisions(cells: int) -> Iterator[Stops]:
    """Yield ways to divide a row in equal runs: from the left, and mirrored from both ends or from the middle."""
    half = cells // 2
    for length in (length for length in _RUN_LENGTHS if length < cells):
        yield (*range(0, cells, length), cells)
        for left_half in ({*range(0, half + 1, length)}, {0, *range(half, 0, -length)}):
            yield tuple(sorted(left_half | {cells - stop for stop in left_half}))


class _RunCosts:
    """Estimates the seams that a grid takes when its rows are joined from runs."""

    def __init__(self, sizes: CutSizes, text: TileText, count: int) -> None:
        self.sizes, self.text, self.count, self.cells = sizes, text, count, len(text.rows[0])
        key = text.key
        self.widths = {sign: width if cell.block == PLAIN else math.inf for sign, (cell, width, _) in key.items()}
        self.per_set = {sign: sizes.settings.fabric_width // sizes.with_seams(tile[2]) for sign, tile in key.items()}

    def best(self) -> tuple[float, Stops] | None:
        """Return the least seams, and where to divide the rows for them; or None if whole rows are best."""
        whole = self.cost((0, self.cells))
        least, best = whole, None
        # The long runs come first, since short ones can mostly be ruled out by the seams between them alone.
        for stops in reversed(dict.fromkeys(_divisions(self.cells))):
            if self._between_runs(stops) > least:
                continue
            cost = self.cost(stops)
            if cost <= least and cost < whole:
                least, best = cost, stops
        return (least, best) if best else None

    def cost(self, stops: Stops, most_kinds: float = _MOST_KINDS) -> float:
        """Return the seams of all rows plus a penalty for each kind of pieced run, or infinity for too many kinds."""
        runs = Counter(chain.from_iterable(self.text.divided(stops)))
        if len({*runs, *map(_reversed, runs)}) > 2 * most_kinds:  # a quick test that rules out most divisions
            return math.inf
        for run in [run for run in runs if run[::-1] < run and run[::-1] in runs]:
            runs[run[::-1]] += runs.pop(run)  # turned, it is of the same kind
        if len(runs) > most_kinds:
            return math.inf
        return self._between_runs(stops) + sum(self._cost_of(run, self.count * count) for run, count in runs.items())

    def _between_runs(self, stops: Stops) -> int:
        return self.count * len(self.text.rows) * (len(stops) - 2)

    def _cost_of(self, run: str, count: int) -> float:
        """Return the seams for `count` copies of a run, by strip sets if possible, plus the penalty if it is pieced."""
        pieces, per_set = len(list(groupby(run))), self.per_set[run[0]]
        is_frequent = min(count, per_set) >= FEWEST_SEGMENTS
        is_strip_set = is_frequent and can_be_strip_set(self.sizes, pieces, sum(map(self.widths.__getitem__, run)))
        times = math.ceil(count / per_set) if is_strip_set else count
        return (pieces - 1) * times + (_ONE_MORE_KIND if pieces > 1 else 0)
