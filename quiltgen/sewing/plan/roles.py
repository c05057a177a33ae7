"""What each sewn part is: its kind, the block that it belongs to, and the part of which it is a colorway."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from quiltgen.model.shapes import Box, bounds
from quiltgen.sewing.assembly.borders import AddedMiters
from quiltgen.sewing.assembly.colorways import BlockFamily
from quiltgen.sewing.assembly.top import Assembly
from quiltgen.sewing.parts import TOLERANCE, Part, PlacedPart, Seaming, Usage
from quiltgen.sewing.steps import EndToEnd, Join, SegmentCrosscut, Sewing, Shortcut, Stage, Step, StripSet, Technique
from quiltgen.sewing.units import Unit, is_four_patch, is_nine_patch, unit_kind


class PartKind(Enum):
    """The kinds of sewn part, besides the units in `Unit`."""

    LARGE_HALF_SQUARE = auto()  # left untrimmed, to be made into hourglasses
    STITCH_AND_FLIP = auto()  # a rectangle with flipped corners that has no better name
    QUARTER_SQUARE = auto()  # four triangles in four fabrics, which show no hourglass
    TRIANGLE_PAIR = auto()
    TWO_PATCH = auto()
    FOUR_PATCH = auto()
    NINE_PATCH = auto()
    RAIL = auto()
    STRIP_SET = auto()
    SEGMENT = auto()
    LONG_STRIP = auto()
    PIECED_STRIP = auto()  # pieces or units in one line
    CURVED_UNIT = auto()  # its seam is curved, and its edges are straight
    CURVED_SECTION = auto()  # it has a curved edge that is still to be sewn
    APPLIQUE_UNIT = auto()  # an appliquéd part that is no block of the center
    BACKGROUND = auto()  # what is pieced for appliqué to lie on
    SECTION = auto()  # any part that has no better name
    # Parts that are named after their place in a block.
    CORNER_UNIT = auto()
    SIDE_UNIT = auto()
    CENTER_UNIT = auto()
    TOP_ROW = auto()
    MIDDLE_ROW = auto()
    BOTTOM_ROW = auto()
    OUTER_ROW = auto()  # the same at the top and at the bottom
    BLOCK_ROW = auto()
    LEFT_COLUMN = auto()
    MIDDLE_COLUMN = auto()
    RIGHT_COLUMN = auto()
    OUTER_COLUMN = auto()
    BLOCK_COLUMN = auto()
    HALF_BLOCK = auto()
    BLOCK = auto()
    # Parts of the whole top.
    ROW = auto()
    COLUMN = auto()
    DIAGONAL_ROW = auto()
    SASHING_ROW = auto()
    ROW_OF_BLOCKS = auto()  # before its sashing row and its triangles are added
    SASHED_ROW = auto()
    JOINED_ROWS = auto()
    CENTER = auto()
    SASHING_STRIP = auto()
    PIANO_KEYS = auto()  # strips side by side, each as long as its border is wide
    BORDER_STRIP_SET = auto()  # neighboring mitered borders, joined along their length
    PIECED_BORDER = auto()  # the same on all four sides
    SIDE_BORDER = auto()
    END_BORDER = auto()  # the same at the top and at the bottom
    TOP_BORDER = auto()
    RIGHT_BORDER = auto()
    BOTTOM_BORDER = auto()
    LEFT_BORDER = auto()
    BORDER_WITH_CORNERSTONES = auto()
    TOP_SO_FAR = auto()
    TOP = auto()


Kind = Unit | PartKind

# For parts that are stacked, and for parts side by side: the first, a middle one, the last, both ends, and any other.
ROWS_OF_A_BLOCK = PartKind.TOP_ROW, PartKind.MIDDLE_ROW, PartKind.BOTTOM_ROW, PartKind.OUTER_ROW, PartKind.BLOCK_ROW
COLUMNS_OF_A_BLOCK = (
    *(PartKind.LEFT_COLUMN, PartKind.MIDDLE_COLUMN, PartKind.RIGHT_COLUMN),
    *(PartKind.OUTER_COLUMN, PartKind.BLOCK_COLUMN),
)
# A pieced side of a border, by the sides at which it lies, counted clockwise from the top.
_SIDES_OF_A_BORDER: dict[tuple[int, ...], PartKind] = {
    (1, 3): PartKind.SIDE_BORDER,
    (0, 2): PartKind.END_BORDER,
    (0,): PartKind.TOP_BORDER,
    (1,): PartKind.RIGHT_BORDER,
    (2,): PartKind.BOTTOM_BORDER,
    (3,): PartKind.LEFT_BORDER,
}
LINES_OF_A_QUILT = PartKind.ROW, PartKind.COLUMN, PartKind.DIAGONAL_ROW


class PartRole(NamedTuple):
    """What a sewn part is."""

    kind: Kind
    block: Part | None = None  # the example of the one family of blocks that uses it, if nothing else does
    colorway_of: Part | None = None  # its counterpart in that example, if that is another part


def roles_of(steps: Sequence[Step], assembly: Assembly) -> dict[Part, PartRole]:
    """Return the role of each part that the steps sew."""
    sewn = list(dict.fromkeys(step.product for step in steps if step.product.inside))
    by_step, owners, colorways = _kinds_by_step(steps), _owning_blocks(steps, assembly.families), dict[Part, Part]()
    by_place: dict[Part, PartKind] = {}
    for family in assembly.families:
        by_place = _kinds_by_place(family.example) | by_place
        for example, (_placed, counterpart) in (pair for way in family.colorways for pair in way.counterparts.items()):
            colorways.setdefault(counterpart.part, example)
    roles, in_surround = {}, dict(_kinds_in_surround(assembly))
    for part in sewn:
        example = colorways.get(part, part)
        kind = (
            in_surround.get(part)
            or _kind_in_top(part, assembly)
            or by_step.get(part)
            or _kind_by_look(part, by_place.get(example) or _unnamed(part))
        )
        roles[part] = PartRole(kind, owners.get(part), None if example is part else example)
    return roles


def _kinds_by_step(steps: Sequence[Step]) -> dict[Part, PartKind]:
    """Return the kinds of those parts that are known by how they are made or used."""
    kinds = {}
    for step in steps:
        if step.product.applique:
            kinds[step.product] = PartKind.APPLIQUE_UNIT
            if not unit_kind(background := step.product.inside[0].part):
                kinds[background] = PartKind.BACKGROUND
        elif isinstance(step, StripSet):
            kinds[step.product] = PartKind.STRIP_SET
        elif isinstance(step, SegmentCrosscut):
            kinds[step.product] = PartKind.SEGMENT
        elif isinstance(step, EndToEnd):
            kinds[step.product] = PartKind.LONG_STRIP
        elif step.product.seaming is Seaming.ZIGZAG:
            kinds |= {take.part: PartKind.BLOCK_ROW for take in step.takes}
        elif isinstance(step, Shortcut) and step.technique is Technique.HOURGLASSES:
            kinds |= {take.part: PartKind.LARGE_HALF_SQUARE for take in step.takes}
        elif isinstance(step, Shortcut) and unit_kind(step.product) is Unit.CORNERED:
            kinds[step.product] = PartKind.STITCH_AND_FLIP
        elif isinstance(step, Join) and _is_hourglass_in_four_fabrics(step.product):
            kinds[step.product] = PartKind.QUARTER_SQUARE
    return kinds


def _is_hourglass_in_four_fabrics(part: Part) -> bool:
    return unit_kind(part) is Unit.HOURGLASS and len({patch.fabric for patch in part.patches}) == 4


def _kinds_in_surround(assembly: Assembly) -> Iterator[tuple[Part, PartKind]]:
    """Yield the kinds of the pieced sashing strips, and of the sides of each border."""
    yield from ((strip, PartKind.SASHING_STRIP) for strip in assembly.sashing_strips)
    for border in assembly.borders:
        if isinstance(border, AddedMiters):
            yield from ((side.part, PartKind.BORDER_STRIP_SET) for side in border.sides)
            continue
        yield from ((band.part, PartKind.BORDER_WITH_CORNERSTONES) for band in border.with_cornerstones)
        for part in (part for part in border.pieced_sides if assembly.stages.get(part) is Stage.BORDERS):
            yield from ((take.part, PartKind.PIANO_KEYS) for take in part.inside if _is_piano_keys(take, part))
            places = tuple(index for index, side in enumerate(border.sides) if side.part is part)
            yield part, _SIDES_OF_A_BORDER.get(places, PartKind.PIECED_BORDER)


def _is_piano_keys(unit: PlacedPart, side: Part) -> bool:
    """Whether a unit in a border's side is three or more strips that each run across the border."""
    keys = [take.within(unit) for take in unit.part.inside]
    if len(keys) < 3 or not all(key.part.fabric and key.part.is_rectangle for key in keys):
        return False
    across = int(side.width > side.height)
    spans = (bounds(key.outline)[across::2] for key in keys)
    is_across = all(end - start > min(side.width, side.height) - TOLERANCE for start, end in spans)
    return is_across and _is_joined_along_long_edges(unit.part)


def _kind_in_top(part: Part, assembly: Assembly) -> PartKind | None:
    """Return the kind of a block, a row, the center or a part of a border; None for anything smaller."""
    stage = assembly.stages.get(part)
    if stage is Stage.BLOCKS:
        return PartKind.BLOCK
    if part is assembly.top:
        return PartKind.TOP
    if stage is Stage.CENTER:
        return PartKind.CENTER
    if stage is Stage.BORDERS:
        return PartKind.TOP_SO_FAR
    if part in assembly.tiers:
        return PartKind[assembly.tiers[part].name]
    if stage is not Stage.ROWS or unit_kind(part):
        return None
    if _is_sashing_row(part, assembly):
        return PartKind.SASHING_ROW
    if assembly.row_degrees % 90:
        return PartKind.DIAGONAL_ROW
    return PartKind.COLUMN if assembly.row_degrees else PartKind.ROW


def _is_sashing_row(part: Part, assembly: Assembly) -> bool:
    """Whether a part is sashing strips and cornerstones in a line, with no block between them."""
    members = [take.part for take in part.inside]
    strips = [each for each in members if each.usage is Usage.SASHING or each in assembly.sashing_strips]
    if not strips or any(each.inside and not each.band for each in members):
        return False
    return all(abs(min(s.width, s.height) - min(part.width, part.height)) < TOLERANCE for s in strips)


def _kind_by_look(part: Part, by_place: PartKind) -> Kind:
    """Return the name that quilters have for such a part; failing that, the one that its place gives it."""
    pieces = [take.part for take in part.inside if not take.part.inside]
    if unit := unit_kind(part):
        return unit
    if part.seaming is Seaming.CURVED:
        return PartKind.CURVED_SECTION if part.has_curved_edge else PartKind.CURVED_UNIT
    if is_four_patch(part):
        return PartKind.FOUR_PATCH
    if is_nine_patch(part):
        return PartKind.NINE_PATCH
    if len(pieces) == len(part.inside) == 2 and all(len(piece.outline) == 3 for piece in pieces):
        return PartKind.TRIANGLE_PAIR
    if len(pieces) < len(part.inside) or not all(each.is_rectangle for each in (part, *pieces)):
        return by_place
    if _is_joined_along_long_edges(part):
        return PartKind.RAIL
    is_two_patch = len(pieces) == 2 and (_is_square(part) or all(map(_is_square, pieces)))
    return PartKind.TWO_PATCH if is_two_patch else by_place


def _is_square(part: Part) -> bool:
    return abs(part.width - part.height) < TOLERANCE


def _unnamed(part: Part) -> PartKind:
    """Return the kind of a part that neither its look nor its place gives a name."""
    short, long = sorted((part.width, part.height))
    is_one_line = all(abs(min(take.part.width, take.part.height) - short) < TOLERANCE for take in part.inside)
    return PartKind.PIECED_STRIP if part.is_rectangle and is_one_line and long > 1.9 * short else PartKind.SECTION


def _is_joined_along_long_edges(part: Part) -> bool:
    """Whether a row of rectangles is made of strips that are each longer than they are wide."""
    boxes = [bounds(take.outline) for take in part.inside]
    is_stacked = abs(boxes[0][2] - boxes[0][0] - part.width) < TOLERANCE
    longer_across = ((right - left) - (bottom - top) for left, top, right, bottom in boxes)
    return all((extra if is_stacked else -extra) > TOLERANCE for extra in longer_across)


def _kinds_by_place(block: Part) -> dict[Part, PartKind]:
    """Name a block's rows or columns, and the units in them, after where they lie."""
    if block.applique:
        return _kinds_by_place(block.inside[0].part) if block.inside[0].part.inside else {}
    lines, quarter = _lines_of(block), block.width * block.height / 4
    units = (inner.within(line) for line in block.inside if line.part in lines for inner in line.part.inside)
    places: defaultdict[Part, set[PartKind]] = defaultdict(set)
    for unit in units if lines else block.inside:
        place = _place_in_block(bounds(unit.outline), block.box)
        is_too_large = place is PartKind.CORNER_UNIT and unit.part.width * unit.part.height > quarter + TOLERANCE
        places[unit.part].add(PartKind.SECTION if is_too_large else place)
    kinds = {part: found.pop() for part, found in places.items() if len(found) == 1}
    # A block in the middle of a block, such as a star within a star, has rows too.
    middles = (part for part, kind in kinds.items() if kind is PartKind.CENTER_UNIT and len(part.inside) == 3)
    return {line: kind for middle in middles for line, kind in _lines_of(middle).items()} | kinds | lines


def _lines_of(block: Part) -> dict[Part, PartKind]:
    """Name the rows or the columns that a block is joined from; none if it is joined in another way."""
    if not all(take.part.is_rectangle for take in block.inside):
        return {}
    boxes = {take: bounds(take.outline) for take in block.inside}
    for axis, length, names in ((0, block.width, ROWS_OF_A_BLOCK), (1, block.height, COLUMNS_OF_A_BLOCK)):
        if all(box[axis + 2] - box[axis] > length - TOLERANCE for box in boxes.values()):
            lines = [take.part for take in sorted(boxes, key=lambda take: boxes[take][1 - axis])]
            return dict(_named_lines(lines, names))
    return {}


def _named_lines(lines: list[Part], names: Sequence[PartKind]) -> Iterator[tuple[Part, PartKind]]:
    """Yield a kind for each of a block's rows or columns, from the places at which it occurs."""
    first, middle, last, outer, other = names
    end = len(lines) - 1
    known = {(0,): first, (end,): last, (0, end): PartKind.HALF_BLOCK if end == 1 else outer}
    if len(lines) == 3:
        known[1,] = middle
    elif len(lines) > 3:  # so many are numbered
        known.clear()
    for part in lines:
        yield part, known.get(tuple(index for index, line in enumerate(lines) if line is part), other)


def _place_in_block(box: Box, block: Box) -> PartKind:
    """Tell a corner, a side and the center apart by the edges of the block that a box touches."""
    touches = [abs(edge - outer) < TOLERANCE for edge, outer in zip(box, block, strict=True)]
    if sum(touches) == 2 and touches[0] != touches[2]:
        return PartKind.CORNER_UNIT
    centered = [abs(box[axis] + box[axis + 2] - block[axis] - block[axis + 2]) < 1 for axis in (0, 1)]
    if sum(touches) == 1 and any(centered):
        return PartKind.SIDE_UNIT
    return PartKind.CENTER_UNIT if all(centered) else PartKind.SECTION


def _owning_blocks(steps: Sequence[Step], families: Sequence[BlockFamily]) -> dict[Part, Part | None]:
    """Map each sewn part to the example block of the only family that uses it, or to None if others use it too."""
    blocks = {colorway.block: family.example for family in families for colorway in family.colorways}
    owners: dict[Part, Part | None] = dict(blocks)
    for step in reversed(steps):
        owner = owners.get(step.product)
        for part in (take.part for take in step.takes if take.part.inside):
            is_placed_block = part in blocks and owner is None and not _is_unit_step(step)
            if not is_placed_block and owners.setdefault(part, owner) is not owner:
                owners[part] = None
    return owners


def _is_unit_step(step: Step) -> bool:
    """Whether a step sews a unit or a block, and not a row or anything larger."""
    return isinstance(step, Sewing) and step.stage < Stage.ROWS
