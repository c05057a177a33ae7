"""A part for each distinct block, planned once however often it is placed.

Where there are several ways to sew something, each is planned, and the one with the least work is taken.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise

from quiltgen.model.blocks import Grid, Placement
from quiltgen.model.cells import PLAIN, is_cell, is_cell_or_half
from quiltgen.model.options import Method
from quiltgen.model.patches import Patch, applique_of, fill_a_rectangle, patches_of
from quiltgen.model.shapes import rectangle
from quiltgen.sewing.assembly.merging import FLIP_SEAMS, RELUCTANT_FLIP_SEAMS, merged
from quiltgen.sewing.assembly.nine_patch_quarters import has_quarter_proportions, rows_of_quarters
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.repeats import Repeat, find_repeats
from quiltgen.sewing.assembly.rows import RowPlanner
from quiltgen.sewing.assembly.runs import find_runs
from quiltgen.sewing.assembly.splitting import split
from quiltgen.sewing.assembly.tiles import MOST_SEARCHED_PATCHES, Tiles, colorway_key, tiles_of
from quiltgen.sewing.block_designs import BlockDesign, BlockDesigns, block_title
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import Overlay, Part, PlacedPart
from quiltgen.sewing.techniques.schedule import SewingEfforts

Option = tuple[float, PlacedPart]  # with how many times less work it must be, to be chosen over the usual way
_AS_MUCH, _CLEARLY_LESS, _MUCH_LESS = 1.0, 1.1, 1.5
_SHARE_THAT_BEATS_ROWS = 0.5  # of their seams; with runs that are estimated at so few, whole rows are not planned
_MOST_TRIED_WHOLE = 900  # cells; a larger grid is not planned again in rows or in columns
_LARGEST_LONE_BLOCK_SEARCHED = 49  # cells, of a block in a flat grid that is made but once
_MOST_PLANNED_SINGLY = 500  # kinds of cell
_MOST_REPEATS_TRIED, _LARGEST_REPEAT_TRIED = 5, 10  # each plans the whole grid again, so few are tried


class BlockPlanner:
    """Plans blocks and grids of them. Every part that it returns has its top left corner at the origin."""

    def __init__(
        self, sizes: CutSizes, factory: PartFactory, designs: BlockDesigns, flip_seams: float = FLIP_SEAMS
    ) -> None:
        self.sizes, self.factory, self.designs = sizes, factory, designs
        self.rows = RowPlanner(sizes, factory, self.block, flip_seams)
        self.is_quick = sizes.settings.method is Method.QUICK
        self.copies_cells = len(sizes.quilt.pattern.cell_counts) > _MOST_PLANNED_SINGLY and not factory.one_way
        self.labels: dict[Part, str] = {}  # of the blocks; empty for one that was found in a flat grid
        self.design_of: dict[Part, BlockDesign] = {}
        self._efforts = SewingEfforts(sizes)
        self._other_planners: dict[tuple[BlockDesign | None, float], BlockPlanner] = {}
        self._blocks: dict[tuple[Placement, float, float], PlacedPart] = {}
        self._planned_tiles: dict[Tiles, PlacedPart] = {}

    def block(self, placement: Placement, width: float, height: float, count: int) -> PlacedPart:
        """Return the part for a placed block, of which `count` are made."""
        key = placement, width, height
        if key not in self._blocks:
            design = self.designs.by_placement.get(key)
            planner = self._planner_for(placement, design)
            if design:  # its colorways are all planned for one count, so that they are sewn alike
                take = planner._plan_upright(placement, width, height, self._largest_colorways.get(design, count))
                if not take.part.inside:  # a single piece has no steps, so it is cut with the rest of the quilt
                    take = self._planner_for(placement, None)._plan_upright(placement, width, height, count)
                if take.part not in self.design_of:
                    self.design_of[take.part] = design
                    self.labels.pop(take.part, None)  # a block that only holds another goes by its own name
            else:
                take = planner._plan(placement, width, height, count)
            if not is_cell_or_half(placement):
                self.labels[take.part] = self.labels.get(take.part) or block_title(placement)
            self._blocks[key] = take
        return self._blocks[key]

    @cached_property
    def _largest_colorways(self) -> dict[BlockDesign, int]:
        """The number of blocks in the commonest colorway of each design."""
        places = self.sizes.quilt.places
        designs = (self.designs.by_placement.get((place.placement, place.width, place.height)) for place in places)
        counts = Counter((design, colorway_key(place.placement)) for design, place in zip(designs, places, strict=True))
        return {design: count for (design, _key), count in reversed(counts.most_common()) if design}

    def _planner_for(self, placement: Placement, design: BlockDesign | None) -> "BlockPlanner":
        """Return the planner for a block. A sampler's blocks share no parts, and a library block keeps its HSTs."""
        own = design if self.designs.is_sampler else None
        flip_seams = RELUCTANT_FLIP_SEAMS if placement.block.library_name else self.rows.flip_seams
        if not own and flip_seams == self.rows.flip_seams:
            return self
        if (own, flip_seams) not in self._other_planners:
            factory = self.factory.for_sampler_block(own) if own else self.factory
            self._other_planners[own, flip_seams] = BlockPlanner(self.sizes, factory, BlockDesigns({}), flip_seams)
        return self._other_planners[own, flip_seams]

    def _plan_upright(self, placement: Placement, width: float, height: float, count: int) -> PlacedPart:
        """Plan a block as it was designed and then turn it, so that its picture and its colorways stand alike."""
        turns = placement.turns if placement.shown.isdisjoint(self.factory.one_way) else 0
        size = (height, width) if turns % 2 else (width, height)
        upright = self._plan(placement._replace(turns=placement.turns - turns), *size, count)
        x, y = rectangle(0, 0, width, height)[turns]
        return upright.within(PlacedPart(upright.part, x, y, 90 * turns))

    def tiles(self, tiles: Tiles, count: int = 1, is_center: bool = False) -> PlacedPart:
        """Return the part for a grid of blocks or cells, of which `count` are made, sewn in the way with least work."""
        if tiles.count == 1:
            return self.block(tiles.rows[0][0], tiles.widths[0], tiles.heights[0], count)
        if (
            self.is_quick
            and self._may_hold_quarters(tiles, is_center)
            and (whole := self._in_quarters(tiles.patches(self.sizes.system.step)))
        ):
            return whole
        # Patch by patch, a game board's plain rows nest better than any blocks in it.
        is_sewn_in_rows = is_center and not self.is_quick and self.sizes.quilt.pattern.games
        repeats = find_repeats(tiles) if tiles.is_flat and not is_sewn_in_rows else []
        if self.is_quick:
            return self._least_work(count, list(self._quick_ways(tiles, repeats, count, is_center)))
        return self._in_blocks(tiles, repeats[0], count) if repeats else self.rows.in_rows(tiles, count)

    def _may_hold_quarters(self, tiles: Tiles, is_center: bool) -> bool:
        """Whether it is worth looking for a disappearing nine-patch. The center's blocks are each looked at in turn."""
        if tiles.is_flat:
            return has_quarter_proportions((*tiles.widths, *tiles.heights), self.sizes.seam)
        return not is_center and tiles.is_small

    def _in_quarters(self, patches: Sequence[Patch]) -> PlacedPart | None:
        """Return the patches as quarters of disappearing nine-patches in rows, or None if they are no such thing."""
        rows = rows_of_quarters(self.sizes, self.factory, patches) if self.is_quick else []
        return self.rows.stack([self.factory.joined(row) for row in rows]) if rows else None

    def _quick_ways(self, tiles: Tiles, repeats: list[Repeat], count: int, is_center: bool) -> Iterator[Option]:
        """Yield the ways to sew a grid, the usual one first, each with how much less work it must be to be chosen.

        Blocks that are plain to see are given up only for much less work, or for a checkerboard's rows.
        """
        has_blocks = bool(repeats) and repeats[0].is_even and repeats[0].width > 2
        keeps_blocks = has_blocks and len(set(tiles.rows)) > 2
        runs = find_runs(self.sizes, tiles, count) if is_center and tiles.is_flat and not keeps_blocks else []
        if repeats:
            yield _AS_MUCH, self._in_blocks(tiles, repeats[0], count)
        elif all(each.share > _SHARE_THAT_BEATS_ROWS for each in runs):
            yield _AS_MUCH, self.rows.in_rows(tiles, count)
        if keeps_blocks:
            return
        weight = _MUCH_LESS if has_blocks else _CLEARLY_LESS
        squares = [other for other in repeats[1:] if other.width == other.height <= _LARGEST_REPEAT_TRIED]
        yield from ((weight, self._in_blocks(tiles, repeat, count)) for repeat in squares[:_MOST_REPEATS_TRIED])
        yield from ((weight, self.rows.in_runs(tiles, count, each)) for each in runs)
        if tiles.count <= _MOST_TRIED_WHOLE:
            yield from self._ways_without_blocks(tiles, count, is_center)

    def _ways_without_blocks(self, tiles: Tiles, count: int, is_center: bool) -> Iterator[Option]:
        """Yield a grid sewn in rows, in columns, and merged for the fewest seams."""
        yield _AS_MUCH, self.rows.in_rows(tiles, count)
        if min(len(tiles.widths), len(tiles.heights)) > 1:
            yield _CLEARLY_LESS if is_center else _AS_MUCH, self.rows.in_columns(tiles, count)
        if (tiles.is_flat or not is_center) and (whole := self.rows.searched(tiles, count)):
            yield _AS_MUCH, whole

    def _plan(self, placement: Placement, width: float, height: float, count: int) -> PlacedPart:
        """Plan one placed block. A grid's places each have their own appliqué, unless some of them are merged."""
        block = placement.block
        if not block.has_applique or (isinstance(block, Grid) and not block.merged):
            return self._pieced(placement, width, height, count)
        upright, size = placement._replace(turns=0), (height, width) if placement.turns % 2 else (width, height)
        place = rectangle(0, 0, width, height)[placement.turns]
        if placement.shown.isdisjoint(self.factory.one_way):
            background = self._pieced(upright, *size, count)
        else:
            turned = self._pieced(placement, width, height, count)
            background = turned.within(PlacedPart(turned.part, *place, 90 * placement.turns).inverse)
        name = block_title(Placement.as_drawn(block))
        overlay = Overlay(name, applique_of(upright, *size), *size, background[1:])
        return PlacedPart(self.factory.appliqued(background.part, overlay), *place, 90 * placement.turns)

    def _pieced(self, placement: Placement, width: float, height: float, count: int) -> PlacedPart:
        """Plan a block's patches: as a grid if it is one, or else one by one, merged if that is less work."""
        block, factory = placement.block, self.factory
        if isinstance(block, Grid) and not block.merged:
            tiles = tiles_of(placement, block, width, height)
            return self._once_in_any_turn(tiles, partial(self.tiles, tiles, count))
        is_pieced_cell = is_cell(placement) and len(set(placement.fabrics)) == 2
        if self.copies_cells and is_pieced_cell and width == height and placement.fabrics != block.slots:
            return self._copy_of_its_kind(placement, width)
        patches = patches_of(placement, width, height, self.sizes.system.step)
        if block.has_curves or not fill_a_rectangle(patches, width, height):
            return split(factory, [factory.patch(patch) for patch in patches])
        if quarters := self._in_quarters(patches):
            return quarters
        pieces = [factory.patch(patch) for patch in patches]

        def build() -> PlacedPart:
            options = [(_AS_MUCH, split(factory, pieces))]
            if self.rows.merging and not is_pieced_cell and len(patches) <= MOST_SEARCHED_PATCHES:
                whole = merged(self.sizes, factory, patches, count, self.rows.flip_seams)
                options += [(_AS_MUCH, whole)] if whole else []
            return self._least_work(count, options)

        return factory.once(pieces, self, build)

    def _copy_of_its_kind(self, cell: Placement, side: float) -> PlacedPart:
        """Return a two-fabric cell as a copy of its kind's model, which is quicker among very many fabrics."""
        turns = min(range(4), key=lambda turns: (cell.turned(-turns).turns, cell.turned(-turns).fabrics))
        model = self.block(Placement.as_drawn(cell.block), side, side, 1)
        x, y = rectangle(0, 0, side, side)[turns]
        return self.factory.copy(model, cell.turned(-turns).fabric_for).within(PlacedPart(model.part, x, y, 90 * turns))

    def _once_in_any_turn(self, tiles: Tiles, plan: Callable[[], PlacedPart]) -> PlacedPart:
        """Call `plan`, unless the tiles were planned before in another turn. A one-way print is never turned."""
        width, height, turned = tiles.xs[-1], tiles.ys[-1], tiles
        corners = (0, 0), (0, height), (width, height), (width, 0)
        for turns, (x, y) in enumerate(corners if tiles.fabrics.isdisjoint(self.factory.one_way) else corners[:1]):
            if known := self._planned_tiles.get(turned):
                return known.within(PlacedPart(known.part, x, y, -90 * turns))
            turned = turned.turned()
        self._planned_tiles[tiles] = plan()
        return self._planned_tiles[tiles]

    def _least_work(self, count: int, options: list[Option]) -> PlacedPart:
        """Return the option that takes the least work for `count` copies, once each is weighted."""
        if len({take.part for _, take in options}) == 1:
            return options[0][1]
        return min(options, key=lambda option: option[0] * self._efforts.of(option[1].part, count))[1]

    def _in_blocks(self, tiles: Tiles, repeat: Repeat, count: int) -> PlacedPart:
        """Sew a flat grid in the blocks that a repeat divides it into, and those in rows."""
        spans = [[(columns, rows) for columns in pairwise(repeat.columns)] for rows in pairwise(repeat.rows)]
        sections = {span: tiles.section(*span) for row in spans for span in row}
        placed, blocks = Counter(sections.values()), {}
        for section in placed:
            copies = count * sum(placed[turned] for turned in {section.turned(turns) for turns in range(4)})
            blocks[section] = take = self._once_in_any_turn(section, partial(self._found_block, section, copies))
            if (len(section.widths), len(section.heights)) == (repeat.width, repeat.height):
                self.labels.setdefault(take.part, "")
        rows = ([blocks[sections[c, r]].moved(tiles.xs[c[0]], tiles.ys[r[0]]) for c, r in row] for row in spans)
        return self.rows.stack([self.rows.line(row) for row in rows])

    def _found_block(self, tiles: Tiles, count: int) -> PlacedPart:
        """Plan a block that was found in a flat grid: in rows, or by the quick method in any way with less work."""
        ways = [self.rows.in_rows(tiles, count)]
        if self.is_quick:
            # For a lone block of plain cells, merging within rows or columns leaves little to gain.
            is_pieced = any(cell.block != PLAIN for row in tiles.rows for cell in row)
            is_worth_a_search = count > 1 or (is_pieced and tiles.count <= _LARGEST_LONE_BLOCK_SEARCHED)
            searched = self.rows.searched(tiles, count) if is_worth_a_search else None
            ways += filter(None, (searched, self.rows.in_columns(tiles, count)))
        return self._least_work(count, [(_AS_MUCH, way) for way in ways])
