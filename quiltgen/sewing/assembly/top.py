"""The whole top as a tree of parts: the center in rows, and then each border."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from quiltgen.model.blocks import Placement
from quiltgen.model.patches import Patch
from quiltgen.model.places import Place
from quiltgen.model.purposes import Role
from quiltgen.model.shapes import bounds, placed
from quiltgen.sewing.assembly.alternate_turns import with_alternate_turns
from quiltgen.sewing.assembly.blocks import BlockPlanner
from quiltgen.sewing.assembly.borders import AddedBorder, AddedMiters, BorderPlanner
from quiltgen.sewing.assembly.colorways import BlockFamily, block_families
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.sashed_diagonals import Tier, sashed_diagonals
from quiltgen.sewing.assembly.splitting import split
from quiltgen.sewing.assembly.straight_lines import COLUMNS, ROWS, bands
from quiltgen.sewing.assembly.tiles import Tiles
from quiltgen.sewing.assembly.zigzag_rows import row_degrees
from quiltgen.sewing.bands import SASHING
from quiltgen.sewing.block_designs import BlockDesigns
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import TOLERANCE, Part, PlacedPart, Seaming, Usage
from quiltgen.sewing.steps import Stage
from quiltgen.sewing.units import unit_kind

_USAGES = {Role.SASHING: Usage.SASHING, Role.SETTING_TRIANGLE: Usage.SETTING}


class Assembly(NamedTuple):
    """The tree of parts for a whole top, and what the larger parts in it are."""

    top: Part  # in the quilt's own frame
    stages: dict[Part, Stage]  # of the blocks, the rows, the center and the borders
    labels: dict[Part, str]  # what the pattern calls its blocks
    families: list[BlockFamily]  # the blocks, each with its colorways
    borders: list[AddedBorder | AddedMiters]  # from the inside out
    center: PlacedPart  # what the borders go around, in the quilt's frame
    row_degrees: float  # the direction of the center's rows: 0 across, 90 down, and anything else diagonally
    sashing_strips: frozenset[Part]  # those that are pieced
    tiers: dict[Part, Tier]  # what its parts are, where diagonal rows hold both blocks and sashing


def assemble(sizes: CutSizes, factory: PartFactory, designs: BlockDesigns) -> Assembly:
    """Plan the tree of parts for a quilt's whole top."""
    return _Assembler(sizes, factory, designs).assembly()


class _Assembler:
    def __init__(self, sizes: CutSizes, factory: PartFactory, designs: BlockDesigns) -> None:
        self.sizes, self.factory, self.quilt = sizes, factory, sizes.quilt
        self.planner = BlockPlanner(sizes, factory, designs)
        self.sashing = BlockPlanner(sizes, factory.for_band(SASHING), designs.of_band(SASHING))
        self.borders, self.sashing_strips = BorderPlanner(sizes, factory, designs), set[Part]()
        self._tiers: dict[Part, Tier] = {}

    def assembly(self) -> Assembly:
        """Plan the center, and then join each border around it."""
        center = self._center()
        stages, borders = self._center_stages(center.part), list(self.borders.around(center))
        labels, designs = dict(self.planner.labels), dict(self.planner.design_of)
        for planner in (self.sashing, *self.borders.planners):
            for part in filter(self._is_block_in_a_band, planner.design_of):
                stages[part], labels[part], designs[part] = Stage.BLOCKS, planner.labels[part], planner.design_of[part]
        stages |= {part: Stage.BORDERS for border in borders for part in border.parts if part not in stages}
        whole = borders[-1].whole if borders else center
        inside = tuple(take.within(whole) for take in whole.part.inside)
        top_part = replace(whole.part, outline=whole.outline, inside=inside)
        stages[top_part] = stages.pop(whole.part)
        inner = center if borders else PlacedPart(top_part)
        if borders:
            borders[-1] = borders[-1]._replace(whole=PlacedPart(top_part))
        elif whole.part in designs:
            labels[top_part], designs[top_part] = labels[whole.part], designs[whole.part]
        blocks = {part: designs.get(part) for part, stage in stages.items() if stage is Stage.BLOCKS}
        families, degrees, strips = block_families(blocks), self._row_degrees(center), frozenset(self.sashing_strips)
        return Assembly(top_part, stages, labels, families, borders, inner, degrees, strips, self._tiers)

    def _is_block_in_a_band(self, part: Part) -> bool:
        """Whether a part in a border or the sashing is taught as a block. Geese and pairs of squares are units."""
        is_unit = unit_kind(part) or all(take.part.is_rectangle and not take.part.inside for take in part.inside)
        return (part.has_applique or not is_unit) and part not in self.sashing_strips

    def _center_stages(self, center: Part) -> dict[Part, Stage]:
        """Tell the center's rows and blocks apart. A block that was found in a flat grid counts only in a row."""
        is_in_rows = center in self.planner.rows.stacks or center.seaming is Seaming.ZIGZAG
        if center.inside and center in self.planner.design_of and center.seaming is not Seaming.ZIGZAG:
            return {center: Stage.BLOCKS}
        inner = [take.part for take in center.inside]
        if self._tiers:
            inner, is_in_rows = list(self._tiers), True
        rows = [part for part in inner if part.inside and not part.band] if is_in_rows else []
        near = (*inner, *(take.part for row in rows for take in row.inside))
        blocks = [part for part in (*self.planner.design_of, *near) if part.inside and part in self.planner.labels]
        stages = dict.fromkeys(blocks, Stage.BLOCKS)
        return stages | {row: Stage.ROWS for row in rows if row not in stages} | {center: Stage.CENTER}

    def _row_degrees(self, center: PlacedPart) -> float:
        """Return the direction of the center's rows, which the planner may have turned into columns."""
        if tilt := self.quilt.pattern.setting.row_degrees:
            return tilt
        if center.part.seaming is Seaming.ZIGZAG:
            return (row_degrees(center.part) + center.degrees) % 180
        first = center.part.inside[0].within(center) if center.part.inside else center
        (_, top, _, bottom), (_, highest, _, lowest) = bounds(first.outline), bounds(center.outline)
        return 90 if bottom - top > lowest - highest - TOLERANCE else 0

    def _center(self) -> PlacedPart:
        """Plan everything inside the borders."""
        quilt, size, pattern = self.quilt, self.quilt.size, self.quilt.pattern
        if pattern.is_plain_grid:
            tiles = Tiles(size.widths, size.heights, pattern.grid)
            center = with_alternate_turns(
                self.planner.tiles(tiles, is_center=True),
                self.planner.rows,
                self.planner.labels,
                self.planner.design_of,
            )
            return center.moved(*size.center[:2])
        # Each row is planned lying level, and then turned to its direction in the quilt.
        tilt = pattern.setting.row_degrees
        if pattern.setting.has_stepped_rows(pattern.sashing):
            members = [self._member(member, -tilt) for row in quilt.rows for member in row]
            whole, self._tiers = sashed_diagonals(self.factory, members)
            return whole.within(PlacedPart(whole.part, 0, 0, tilt))
        join = self._row if pattern.setting.merges_places else self.factory.joined
        level = [join([self._member(member, -tilt) for member in row]) for row in quilt.rows]
        rows = [row.within(PlacedPart(row.part, 0, 0, tilt)) for row in level]
        if pattern.setting.has_zigzag_rows:
            return self.factory.joined(rows, Seaming.ZIGZAG)
        return self.planner.rows.stack(rows)

    def _member(self, member: Place | Patch, degrees: float = 0) -> PlacedPart:
        """Return the part for a block, a strip, a cornerstone or a filler, turned about the quilt's corner."""
        if isinstance(member, Patch):
            return self._piece(member, degrees)
        is_one_piece = member.placement.block.patch_count == 1 and not member.placement.block.has_applique
        if (member.purpose or member.own_outline) and is_one_piece:
            return self._piece(member.patches(self.sizes.system.step)[0], degrees)
        copies = self._copies[member.placement._replace(turns=0)] or 1
        planner = self.sashing if member.purpose else self.planner
        block = planner.block(member.placement, member.width, member.height, copies)
        if member.purpose and member.purpose.role is Role.SASHING and block.part.inside:
            self.sashing_strips.add(block.part)
        ((x, y),) = placed(((member.x, member.y),), 0, 0, degrees)
        return block.within(PlacedPart(block.part, x, y, member.degrees + degrees))

    @cached_property
    def _copies(self) -> Counter[Placement]:
        """How often each block is placed, however it is turned."""
        return Counter(place.placement._replace(turns=0) for place in (*self.quilt.places, *self.quilt.surround_blocks))

    def _row(self, takes: list[PlacedPart]) -> PlacedPart:
        """Join a row. Beside a merged place, the places lie in columns of their own, which are joined first."""
        columns = [self._column(column) for column in bands(takes, COLUMNS)]
        return self.planner.rows.line(columns)

    def _column(self, takes: list[PlacedPart]) -> PlacedPart:
        """Join what lies one above the other within a row."""
        rows = bands(takes, ROWS)
        if len(rows) == 1:
            return split(self.factory, takes)
        return self.planner.rows.line([self._row(row) for row in rows])

    def _piece(self, patch: Patch, degrees: float = 0) -> PlacedPart:
        """Return the part for a single patch, turned about the quilt's corner."""
        usage = _USAGES.get(patch.purpose.role, Usage.PATCH)
        if patch.purpose.role in (Role.SASHING, Role.CORNERSTONE) and len(patch.points) == 3:
            usage = Usage.SETTING  # halved by the center's edge
        if usage is Usage.SETTING or (patch.fabric in self.factory.one_way and not degrees % 90):
            # Made as it lies in the quilt, so that a one-way print stands upright there.
            piece = self.factory.piece(patch.fabric, patch.points, patch.shape, usage)
            return piece.within(PlacedPart(piece.part, 0, 0, degrees))
        return self.factory.piece(patch.fabric, placed(patch.points, 0, 0, degrees), patch.shape, usage)
