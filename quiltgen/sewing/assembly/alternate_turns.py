"""Turns every other block, where that makes the seams of neighbors nest.

Like blocks side by side have their seams pressed alike, so that none nest. Where a block looks the same after a
quarter turn, a quilter turns every other one. Its row seams then meet the seams within its neighbor's outer row, which
are pressed the other way.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import alike
from quiltgen.model.shapes import bounds, box_center, placed
from quiltgen.sewing.assembly.colorways import FEWEST_TAUGHT_ONCE
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.rows import RowPlanner
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.parts import Part, PlacedPart, Seaming


def with_alternate_turns(
    center: PlacedPart, planner: RowPlanner, blocks: Collection[Part], designs: Mapping[Part, BlockDesign]
) -> PlacedPart:
    """Return the quilt's center, with every other block turned wherever that helps."""
    grid = _grid_of_blocks(center, blocks) if blocks else []
    turnable = {part for part in _like_neighbors(grid, designs) if _can_gain_by_a_turn(part, planner.factory.one_way)}
    if not turnable:
        return center
    for part in turnable:
        planner.factory.tell_quarter_turns_apart(part)
    turned = (
        [_turned(take, 90 * ((x + y) % 2)) if take.part in turnable else take for x, take in enumerate(line)]
        for y, line in enumerate(grid)
    )
    return planner.stack([planner.factory.joined(line) for line in turned])


def in_alternate_turns(
    line: list[PlacedPart], first: int, factory: PartFactory, designs: Mapping[Part, BlockDesign]
) -> list[PlacedPart]:
    """Return a line of blocks with every other one turned wherever that helps. `first` is the first one's turns."""
    turnable = {part for part in _like_neighbors([line], designs) if _can_gain_by_a_turn(part, factory.one_way)}
    for part in turnable:
        factory.tell_quarter_turns_apart(part)
    return [_turned(take, 90 * (at % 2)) if take.part in turnable else take for at, take in enumerate(line, first)]


def _grid_of_blocks(center: PlacedPart, blocks: Collection[Part]) -> list[list[PlacedPart]]:
    """Return the center's blocks and plain pieces row by row; none unless it is equal rows of nothing else."""
    rows = _in_order([row.within(center) for row in center.part.inside])
    if all(row.part in blocks for row in rows):
        return [rows]
    grid = [_in_order([take.within(row) for take in row.part.inside]) for row in rows]
    is_only_blocks = all(take.part in blocks or not take.part.inside for line in grid for take in line)
    return grid if is_only_blocks and len({len(line) for line in grid}) == 1 else []


def _like_neighbors(grid: list[list[PlacedPart]], designs: Mapping[Part, BlockDesign]) -> set[Part]:
    """Return the blocks that lie beside or above one that is pressed just like them."""
    lines = (*grid, *zip(*grid, strict=True))
    pairs = {(one.part, other.part) for line in lines for one, other in pairwise(line)}
    taught_once = {design for design, count in Counter(designs.values()).items() if count >= FEWEST_TAUGHT_ONCE}

    def are_pressed_alike(one: Part, other: Part) -> bool:
        """Whether two blocks are the same, or are among so many colorways of a design that one picture teaches all."""
        return one is other or (designs.get(one) in taught_once and designs[one] is designs.get(other))

    return {part for pair in pairs if are_pressed_alike(*pair) for part in pair}


def _can_gain_by_a_turn(block: Part, one_way: Collection[Fabric]) -> bool:
    """Whether a turn would make a block nest, and it holds no appliqué and no print that must stand upright."""
    return (
        not block.has_applique
        and _nests_when_turned(block)
        and not any(patch.fabric in one_way for patch in block.patches)
    )


@lru_cache(maxsize=256)
def looks_the_same(part: Part, degrees: float) -> bool:
    """Whether every patch lies where one like it lay, once the part is turned about its middle."""

    def look(take: PlacedPart) -> set[object]:
        leaves = ((leaf.part.fabric, leaf.outline) for leaf in take.leaves())
        shapes = {(fabric, *(round(side + 0.013) for side in bounds(points))) for fabric, points in take.shapes()}
        return {*shapes, *((fabric, frozenset((alike(x), alike(y)) for x, y in outline)) for fabric, outline in leaves)}

    return look(_turned(PlacedPart(part), degrees)) == look(PlacedPart(part))


def _nests_when_turned(block: Part) -> bool:
    """Whether a block looks the same when turned, and is sewn in an odd number of rows.

    With an even number, the middle seam runs one way only, so it would nest on one side and clash on the other.
    """
    is_in_rows = block.seaming is Seaming.STRAIGHT and block.inside and block.inside[0].part.inside
    return bool(is_in_rows) and len(block.inside) % 2 == 1 and looks_the_same(block, 90)


def _turned(take: PlacedPart, degrees: float) -> PlacedPart:
    """Return a part with its middle where it was, but at this angle from its own frame."""
    ((x, y),) = placed((box_center(PlacedPart(take.part).outline),), 0, 0, degrees)
    middle_x, middle_y = box_center(take.outline)
    return PlacedPart(take.part, middle_x - x, middle_y - y, degrees)


def _in_order(line: Sequence[PlacedPart]) -> list[PlacedPart]:
    """Sort the parts of a row from left to right, or those of a column from top to bottom."""
    return sorted(line, key=lambda take: sum(box_center(take.outline)))
