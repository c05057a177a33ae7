"""A part for each distinct block, planned once however often it is placed."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import groupby, pairwise

from quiltgen.model.blocks import Grid, Placement
from quiltgen.model.cells import PLAIN, RAIL, is_cell
from quiltgen.model.colors import Fabric
from quiltgen.model.options import Method
from quiltgen.model.patches import Patch, patches_of
from quiltgen.model.shapes import edges, moved, rectangle
from quiltgen.sewing.assembly.lines import COLUMNS, bands
from quiltgen.sewing.assembly.merging import FLIP_SEAMS, MOST_CELLS, RELUCTANT_FLIP_SEAMS, in_line, merged
from quiltgen.sewing.assembly.repeats import Repeat, find_repeats
from quiltgen.sewing.assembly.splitting import split
from quiltgen.sewing.assembly.tiles import Tiles, tiles_of
from quiltgen.sewing.assembly.wholes import can_merge
from quiltgen.sewing.assembly.workshop import Workshop
from quiltgen.sewing.bench import Bench
from quiltgen.sewing.parts import Part, Take
from quiltgen.sewing.schedule import work

_MOST_SEARCHED_PATCHES = 300
_MOST_TRIED_WHOLE = 900  # cells; a larger grid is not planned again in rows or in columns
_MOST_PLANNED_SINGLY = 500
_LONGEST_SEARCHED_RUN = 10
_MOST_REPEATS_TRIED, _SMALLEST_PLAIN_TO_SEE, _LARGEST_OTHER_BLOCK = 5, 16, 100
# How many times less work another way must be, to be chosen over the usual one.
_CLEARLY_LESS, _MUCH_LESS = 1.1, 1.5


def shifted(take: Take, x: float, y: float) -> Take:
    return Take(take.part, take.x + x, take.y + y, take.degrees)


class BlockPlanner:
    """Everything that it returns has its top left corner at the origin."""

    def __init__(self, bench: Bench, workshop: Workshop) -> None:
        self.bench, self.workshop = bench, workshop
        self.is_quick = bench.settings.method is Method.QUICK
        self.merging = self.is_quick and not bench.quilt.pattern.games
        self.labels: dict[Part, str] = {}  # of the blocks; empty for one that was found in a flat grid
        self.flip_seams = FLIP_SEAMS  # for the block being planned
        self.in_rows: set[Part] = set()
        self._blocks: dict[tuple[Placement, float, float], Take] = {}
        self._upright: dict[object, Take] = {}
        self._runs: dict[Tiles, Take | None] = {}

    def block(self, placement: Placement, width: float, height: float, count: int = 1) -> Take:
        key = placement, width, height
        if key not in self._blocks:
            outer = self.flip_seams
            self.flip_seams = RELUCTANT_FLIP_SEAMS if placement.block.library_name else outer
            self._blocks[key] = take = self._plan(placement, width, height, count)
            self.flip_seams = outer
            if placement.block == RAIL:
                self.bench.rails.add(take.part)
            elif not is_cell(placement):
                self.labels[take.part] = self.labels.get(take.part) or placement.label
        return self._blocks[key]

    def tiles(self, tiles: Tiles, count: int = 1, is_center: bool = False) -> Take:
        if tiles.count == 1:
            return self.block(tiles.rows[0][0], tiles.widths[0], tiles.heights[0], count)
        repeats = find_repeats(tiles) if tiles.is_flat else []
        usual = self._in_blocks(tiles, repeats[0], count) if repeats else self._in_rows(tiles, count)
        if not self.is_quick:
            return usual
        margin = _MUCH_LESS if repeats and repeats[0].width * repeats[0].height >= _SMALLEST_PLAIN_TO_SEE else 1
        squares = [r for r in repeats[1:] if r.width == r.height and r.width**2 <= _LARGEST_OTHER_BLOCK]
        others = [(_CLEARLY_LESS, self._in_blocks(tiles, repeat, count)) for repeat in squares[:_MOST_REPEATS_TRIED]]
        if repeats and tiles.count <= _MOST_TRIED_WHOLE:
            others.append((1, self._in_rows(tiles, count)))
        if tiles.count <= _MOST_TRIED_WHOLE and min(len(tiles.widths), len(tiles.heights)) > 1:
            others.append((_CLEARLY_LESS if is_center else 1, self._in_columns(tiles, count)))
        if (tiles.is_flat or not is_center) and margin == 1 and (whole := self._merged(tiles, count)):
            others.append((1, whole))
        return self._least_work(count, [(1, usual), *((max(weight, margin), take) for weight, take in others)])

    def _plan(self, placement: Placement, width: float, height: float, count: int) -> Take:
        block, workshop = placement.block, self.workshop
        if self._is_scrap_cell(placement, width, height):
            return self._like_its_model(placement, width)
        if isinstance(block, Grid) and not block.merged:
            tiles = tiles_of(placement, block, width, height)
            return self._whichever_way_up(tiles, lambda: self.tiles(tiles, count))
        patches = patches_of(placement, width, height, self.bench.system.step)
        pieces = [workshop.piece(patch.fabric, patch.points, patch.shape) for patch in patches]

        def build() -> Take:
            options = [(1.0, split(workshop, pieces))]
            is_one_fabric = len(set(placement.fabrics)) == 1
            worth_searching = is_one_fabric if is_cell(placement) else len(patches) <= _MOST_SEARCHED_PATCHES
            if (
                self.merging
                and worth_searching
                and (whole := merged(self.bench, workshop, patches, count, self.flip_seams))
            ):
                options.append((1, whole))
            return self._least_work(count, options)

        return workshop.once(pieces, self, build)

    def _is_scrap_cell(self, cell: Placement, width: float, height: float) -> bool:
        """Whether it is one of so many two-fabric cells that each kind is best planned once, and copied."""
        is_scrappy = len(self.bench.quilt.pattern.cell_counts) > _MOST_PLANNED_SINGLY and not self.workshop.one_way
        return (
            is_scrappy
            and width == height
            and is_cell(cell)
            and len(set(cell.fabrics)) == 2
            and cell.fabrics != cell.block.slots
        )

    def _like_its_model(self, cell: Placement, side: float) -> Take:
        turns = min(range(4), key=lambda turns: (cell.turned(-turns).turns, cell.turned(-turns).fabrics))
        upright = cell.turned(-turns)
        model = self.block(Placement.as_drawn(cell.block), side, side)
        x, y = rectangle(0, 0, side, side)[turns]
        return self.workshop.copy(model, upright.fabric_for).within(Take(model.part, x, y, 90 * turns))

    def _whichever_way_up(self, tiles: Tiles, plan: Callable[[], Take]) -> Take:
        """Plans the tiles, unless they were planned before in another of their turns. A one-way print has but one."""
        has_top = self.workshop.one_way and any(
            f in self.workshop.one_way for row in tiles.rows for e in set(row) for f in e.fabrics
        )
        width, height, turned = tiles.xs[-1], tiles.ys[-1], tiles
        for turns, (x, y) in enumerate(((0, 0), (0, height), (width, height), (width, 0))[: 1 if has_top else 4]):
            if known := self._upright.get(turned):
                return known.within(Take(known.part, x, y, -90 * turns))
            turned = turned.turned()
        self._upright[tiles] = plan()
        return self._upright[tiles]

    def _least_work(self, count: int, options: list[tuple[float, Take]]) -> Take:
        if len({take.part for _, take in options}) == 1:
            return options[0][1]
        return min(options, key=lambda option: option[0] * work(self.bench, option[1].part, count))[1]

    def _line(self, takes: list[Take]) -> Take:
        return in_line(self.bench, self.workshop, takes, self.merging)

    def _stack(self, rows: list[Take]) -> Take:
        whole = self._line(rows)
        if len(rows) > 1:
            self.in_rows.add(whole.part)
        return whole

    def _in_blocks(self, tiles: Tiles, repeat: Repeat, count: int) -> Take:
        spans = [[(columns, rows) for columns in pairwise(repeat.columns)] for rows in pairwise(repeat.rows)]
        sections = {span: tiles.section(*span) for row in spans for span in row}
        placed, blocks = Counter(sections.values()), {}
        for section in placed:
            copies = count * sum(placed[turned] for turned in {section.turned(turns) for turns in range(4)})
            blocks[section] = take = self._whichever_way_up(section, partial(self._section, section, copies))
            if (len(section.widths), len(section.heights)) == (repeat.width, repeat.height):
                self.labels.setdefault(take.part, "")
        return self._stack(
            [
                self._line([shifted(blocks[sections[c, r]], tiles.xs[c[0]], tiles.ys[r[0]]) for c, r in row])
                for row in spans
            ]
        )

    def _section(self, tiles: Tiles, count: int) -> Take:
        options = [(1.0, self._in_rows(tiles, count))]
        if self.is_quick:
            options.append((1, self._in_columns(tiles, count)))
            if tiles.count <= _LARGEST_OTHER_BLOCK and (whole := self._merged(tiles, count)):
                options.append((1, whole))
        return self._least_work(count, options)

    def _in_rows(self, tiles: Tiles, count: int) -> Take:
        return self._stack(self._rows(tiles, count))

    def _rows(self, tiles: Tiles, count: int) -> list[Take]:
        copies = Counter((entry.block, frozenset(entry.fabrics)) for row in tiles.rows for entry in row)
        rows: dict[Tiles, Take] = {}
        stacked = []
        for y, row in self._bands(tiles):
            if row not in rows:
                rows[row] = self._line(
                    list(self._across(row, lambda entry: count * copies[entry.block, frozenset(entry.fabrics)]))
                )
            stacked.append(shifted(rows[row], 0, y))
        return stacked

    def _in_columns(self, tiles: Tiles, count: int) -> Take:
        """Planned as the rows of the turned tiles, which a one-way print does not allow."""
        if self.workshop.one_way:
            return self._in_rows(tiles, count)
        return self._stack(
            [row.within(Take(row.part, 0, tiles.ys[-1], -90)) for row in self._rows(tiles.turned(), count)]
        )

    def _bands(self, tiles: Tiles) -> Iterator[tuple[float, Tiles]]:
        """The rows; several as one where they are the same plain cells."""
        y = 0.0
        for row, same in groupby(zip(tiles.rows, tiles.heights, strict=True), key=lambda pair: pair[0]):
            heights: list[float] = []
            for _, height in same:
                cells = zip(row, tiles.widths, strict=True)
                if (
                    heights
                    and self.merging
                    and all(
                        cell.block == PLAIN and can_merge(self.bench, cell.fabrics[0], width, heights[-1] + height)
                        for cell, width in cells
                    )
                ):
                    heights[-1] += height
                else:
                    heights.append(height)
            for height in heights:
                yield y, Tiles(tiles.widths, (height,), (row,))
                y += height

    def _across(self, row: Tiles, copies: Callable[[Placement], int]) -> Iterator[Take]:
        """A row's parts. Cells whose fabric runs on from one to the next are searched for geese and corners."""
        (entries,), (height,) = row.rows, row.heights
        stops = [0]
        for column in range(1, len(entries)):
            runs_on = self.merging and column - stops[-1] < _LONGEST_SEARCHED_RUN and self._runs_on(row, column)
            stops += [] if runs_on else [column]
        for start, end in pairwise([*stops, len(entries)]):
            if end - start == 1:
                yield shifted(
                    self.block(entries[start], row.widths[start], height, copies(entries[start])), row.xs[start], 0
                )
                continue
            if (run := row.section((start, end), (0, 1))) not in self._runs:
                self._runs[run] = self._merged(run, 1)
            found = self._runs[run]
            assert found, "a run is short enough to be searched"
            whole = shifted(found, row.xs[start], 0)
            inner = [take.within(whole) for take in whole.part.inside]
            columns = bands(inner, COLUMNS)
            yield from (take for (take,) in columns) if len(columns) == len(inner) > 1 else [whole]

    def _runs_on(self, row: Tiles, column: int) -> bool:
        left, right = row.rows[0][column - 1 : column + 1]
        if (
            not (is_cell(left) and is_cell(right))
            or left.block == right.block == PLAIN
            or not set(left.fabrics) & set(right.fabrics)
        ):
            return False
        return len(_along_edge(left, 1) | _along_edge(right, 0)) == 1

    def _merged(self, tiles: Tiles, count: int) -> Take | None:
        patch_count = sum(entry.block.patch_count for row in tiles.rows for entry in row)
        if not self.merging or tiles.count > MOST_CELLS or patch_count > _MOST_SEARCHED_PATCHES:
            return None
        step, patches = self.bench.system.step, list[Patch]()
        for row, y, height in zip(tiles.rows, tiles.ys, tiles.heights, strict=False):
            for entry, x, width in zip(row, tiles.xs, tiles.widths, strict=False):
                patches += [p._replace(points=moved(p.points, x, y)) for p in patches_of(entry, width, height, step)]
        return merged(self.bench, self.workshop, patches, count, self.flip_seams)


@lru_cache(maxsize=4096)
def _along_edge(cell: Placement, x: int) -> frozenset[Fabric]:
    """The fabrics at the left (0) or the right (1) edge of a cell."""
    patches = patches_of(cell, 1, 1, 1)
    return frozenset(p.fabric for p in patches if any(abs(a[0] - x) + abs(b[0] - x) < 1e-6 for a, b in edges(p.points)))
