"""Tiles sewn row by row, or column by column, with neighbors merged where the method allows it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise

from quiltgen.model.blocks import Placement
from quiltgen.model.cells import PLAIN, is_cell
from quiltgen.model.colors import Fabric
from quiltgen.model.patches import patches_of
from quiltgen.model.shapes import bounds, edges, rectangle
from quiltgen.sewing.assembly.merged_units import can_merge, merges_patches
from quiltgen.sewing.assembly.merging import merged
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.runs import Runs, Stops
from quiltgen.sewing.assembly.straight_lines import COLUMNS, bands
from quiltgen.sewing.assembly.tiles import Tiles, colorway_key
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import Part, PlacedPart, Usage

_LONGEST_SEARCHED_RUN = 10  # cells; the search grows with the square of this
PlanBlock = Callable[[Placement, float, float, int], PlacedPart]  # from its width, its height and how many are made


class RowPlanner:
    """Sews tiles in rows or columns. It calls `block` to plan each tile that is not merged with its neighbors."""

    def __init__(self, sizes: CutSizes, factory: PartFactory, block: PlanBlock, flip_seams: float) -> None:
        self.sizes, self.factory, self.block = sizes, factory, block
        self.merging = merges_patches(sizes)
        self.flip_seams = flip_seams  # what merging counts for a flipped corner that could be an HST
        self.stacks: set[Part] = set()  # the parts that are sewn from rows
        self._as_one = lru_cache(maxsize=4096)(self._one_piece)  # rows are planned alike, lying at the origin
        self._lines: dict[Tiles, PlacedPart] = {}
        self._runs: dict[Tiles, list[PlacedPart]] = {}

    def line(self, takes: Sequence[PlacedPart]) -> PlacedPart:
        """Join a row or a column, with neighboring rectangles of one fabric as one piece."""
        run = list(takes[:1])
        for take in takes[1:]:
            fabric = take.part.fabric
            if self.merging and fabric and fabric == run[-1].part.fabric and (piece := self._as_one(run[-1], take)):
                run[-1] = piece
            else:
                run.append(take)
        return self.factory.joined(run)

    def _one_piece(self, first: PlacedPart, second: PlacedPart) -> PlacedPart | None:
        """Return two neighboring pieces of one fabric as one, or None if they may not be merged."""
        fabric = first.part.fabric
        if not (fabric and _is_plain_rectangle(first) and _is_plain_rectangle(second)):
            return None
        left, top, right, bottom = bounds(first.outline + second.outline)
        if not can_merge(self.sizes, fabric, right - left, bottom - top):
            return None
        return self.factory.piece(fabric, rectangle(left, top, right - left, bottom - top))

    def stack(self, rows: Sequence[PlacedPart]) -> PlacedPart:
        """Join rows to each other, and remember that the result is sewn from rows."""
        whole = self.line(rows)
        if len(rows) > 1:
            self.stacks.add(whole.part)
        return whole

    def in_rows(self, tiles: Tiles, count: int) -> PlacedPart:
        """Sew the tiles row by row. `count` is how many of the whole are made."""
        return self.stack(self._rows(tiles, count))

    def in_columns(self, tiles: Tiles, count: int) -> PlacedPart:
        """Sew the tiles column by column; or in rows if they hold a one-way print, since columns are planned turned."""
        if not tiles.fabrics.isdisjoint(self.factory.one_way):
            return self.in_rows(tiles, count)
        return self._turned_back(self._rows(tiles.turned(), count), tiles)

    def in_runs(self, tiles: Tiles, count: int, runs: Runs) -> PlacedPart:
        """Sew the tiles in rows or columns that are joined from shorter runs."""
        if runs.is_in_columns:
            return self._turned_back(self._rows(tiles.turned(), count, runs.stops), tiles)
        return self.stack(self._rows(tiles, count, runs.stops))

    def searched(self, tiles: Tiles, count: int) -> PlacedPart | None:
        """Return the tiles merged in the way with the fewest seams, or None if they are too many or may not merge."""
        if not self.merging or not tiles.is_small:
            return None
        return merged(self.sizes, self.factory, tiles.patches(self.sizes.system.step), count, self.flip_seams)

    def _turned_back(self, columns: list[PlacedPart], tiles: Tiles) -> PlacedPart:
        """Join the rows of the turned tiles as the columns of the tiles themselves."""
        return self.stack([column.within(PlacedPart(column.part, 0, tiles.ys[-1], -90)) for column in columns])

    def _rows(self, tiles: Tiles, count: int, stops: Stops = ()) -> list[PlacedPart]:
        """Return the sewn rows in their places. With `stops`, each is joined from the runs between those columns."""
        placed = tiles.colorway_counts

        def run(cells: Tiles) -> PlacedPart:
            if cells not in self._lines:
                parts = self._parts_of_row(cells, lambda entry: count * placed[colorway_key(entry)])
                self._lines[cells] = self.line(list(parts))
            return self._lines[cells]

        @cache
        def from_runs(row: Tiles) -> PlacedPart:
            return self.line([run(row.section(span, (0, 1))).moved(row.xs[span[0]], 0) for span in pairwise(stops)])

        return [(from_runs if stops else run)(row).moved(0, y) for y, row in self._merged_rows(tiles)]

    def _merged_rows(self, tiles: Tiles) -> Iterator[tuple[float, Tiles]]:
        """Yield each row with its top edge. Neighboring rows of the same plain cells become one taller row."""
        y = 0.0
        for row, same in groupby(zip(tiles.rows, tiles.heights, strict=True), key=lambda pair: pair[0]):
            heights: list[float] = []
            for _, height in same:
                if heights and self._can_be_as_tall(row, tiles.widths, heights[-1] + height):
                    heights[-1] += height
                else:
                    heights.append(height)
            for height in heights:
                yield y, Tiles(tiles.widths, (height,), (row,))
                y += height

    def _can_be_as_tall(self, row: Sequence[Placement], widths: Sequence[float], height: float) -> bool:
        """Whether each cell of a row is plain, and may be cut as one piece of this height."""
        if not self.merging or any(cell.block != PLAIN for cell in row):
            return False
        return all(can_merge(self.sizes, cell.fabrics[0], w, height) for cell, w in zip(row, widths, strict=True))

    def _parts_of_row(self, row: Tiles, copies: Callable[[Placement], int]) -> Iterator[PlacedPart]:
        """Yield a row's parts. Cells whose fabric runs on from one to the next are searched for geese and corners."""
        (entries,), (height,) = row.rows, row.heights
        starts = [0]
        for column, (left, right) in enumerate(pairwise(entries), 1):
            if (
                not self.merging
                or column - starts[-1] == _LONGEST_SEARCHED_RUN
                or not _share_an_edge_fabric(left, right)
            ):
                starts.append(column)
        for start, end in pairwise([*starts, len(entries)]):
            if end - start == 1:
                parts = [self.block(entries[start], row.widths[start], height, copies(entries[start]))]
            else:
                parts = self._merged_run(row.section((start, end), (0, 1)))
            yield from (part.moved(row.xs[start], 0) for part in parts)

    def _merged_run(self, cells: Tiles) -> list[PlacedPart]:
        """Return the units and pieces that some neighboring cells of a row merge into, from left to right."""
        if cells not in self._runs:
            whole = self.searched(cells, 1)
            assert whole, "a run is short enough to be searched"
            inner = [take.within(whole) for take in whole.part.inside]
            columns = bands(inner, COLUMNS)
            self._runs[cells] = [take for (take,) in columns] if len(columns) == len(inner) > 1 else [whole]
        return self._runs[cells]


def _is_plain_rectangle(take: PlacedPart) -> bool:
    return take.part.is_rectangle and take.part.usage is Usage.PATCH


def _share_an_edge_fabric(left: Placement, right: Placement) -> bool:
    """Whether two cells, not both plain, have one and the same fabric along the edge between them."""
    if (left.block, right.block) == (PLAIN, PLAIN) or set(left.fabrics).isdisjoint(right.fabrics):
        return False
    return is_cell(left) and is_cell(right) and len(_along_edge(left, 1) | _along_edge(right, 0)) == 1


@lru_cache(maxsize=4096)
def _along_edge(cell: Placement, x: int) -> frozenset[Fabric]:
    """Return the fabrics at the left (0) or the right (1) edge of a cell."""
    sides = ((patch.fabric, edge) for patch in patches_of(cell, 1, 1, 1) for edge in edges(patch.points))
    return frozenset(fabric for fabric, (start, end) in sides if abs(start[0] - x) + abs(end[0] - x) < 1e-6)
