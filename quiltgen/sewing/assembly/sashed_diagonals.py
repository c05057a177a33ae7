"""Diagonal rows whose setting triangles each span a row of blocks and a row of sashing, as whole cornerstones ask."""

from collections.abc import Sequence
from enum import Enum, auto

from quiltgen.model.congruence import Form
from quiltgen.model.shapes import Box, bounds
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.straight_lines import ROWS, bands
from quiltgen.sewing.parts import TOLERANCE, Part, PlacedPart, Seaming, Usage


class Tier(Enum):
    """What is sewn on the way to such a center, in that order. Each has the name of its `PartKind`."""

    ROW_OF_BLOCKS = auto()  # blocks, with a strip between each two and at both ends
    SASHING_ROW = auto()
    SASHED_ROW = auto()  # one of each
    DIAGONAL_ROW = auto()  # that, with its side triangles
    JOINED_ROWS = auto()


def sashed_diagonals(factory: PartFactory, takes: Sequence[PlacedPart]) -> tuple[PlacedPart, dict[Part, Tier]]:
    """Join a center whose rows lie level, and tell what its parts are. The corners at the rows' ends come last.

    In the middle of a long quilt, one triangle of a row spans the sashing above it and the other the sashing below.
    No straight seam passes there, so that row is sewn to those before it with a partial seam.
    """
    tiers: dict[Part, Tier] = {}

    def joined(parts: Sequence[PlacedPart], tier: Tier, seaming: Seaming = Seaming.STRAIGHT) -> PlacedPart:
        whole = factory.joined(parts, seaming)
        if len(parts) > 1:
            tiers[whole.part] = tier
        return whole

    triangles = [take for take in takes if take.part.usage is Usage.SETTING]
    sides = [take for take in triangles if take.part.shape and take.part.shape.form is Form.QUARTER_SQUARE]
    first, *ends, last = sorted(set(triangles).difference(sides), key=lambda corner: bounds(corner.outline)[1])
    inner = bands([take for take in takes if take.part.usage is not Usage.SETTING], ROWS)
    lines = [
        joined(_from_the_left(line), Tier.ROW_OF_BLOCKS if at % 2 else Tier.SASHING_ROW)
        for at, line in enumerate(inner)
    ]
    rows, is_above_taken = [first], False
    boxes = {take: bounds(take.outline) for take in (*sides, *lines)}
    for above, blocks, below in zip(lines[::2], lines[1::2], lines[2::2], strict=False):
        own = [side for side in sides if _spans(boxes[side], boxes[blocks])]
        upward, downward = ([side for side in own if _spans(boxes[side], boxes[line])] for line in (above, below))
        rows += [] if is_above_taken or (upward and not downward) else [above]
        if upward and downward:
            around = [blocks, *upward, below, *downward, joined(rows, Tier.JOINED_ROWS)]
            rows = [joined(around, Tier.JOINED_ROWS, Seaming.PARTIAL)]
        elif own:
            sashed = joined([above, blocks] if upward else [blocks, below], Tier.SASHED_ROW)
            rows.append(joined(_from_the_left([sashed, *own]), Tier.DIAGONAL_ROW))
        else:
            rows.append(blocks)
        is_above_taken = bool(downward)
    rows += [last] if is_above_taken else [lines[-1], last]
    return factory.joined(_from_the_left([joined(rows, Tier.JOINED_ROWS), *ends])), tiers


def _from_the_left(takes: Sequence[PlacedPart]) -> list[PlacedPart]:
    return sorted(takes, key=lambda take: bounds(take.outline)[0])


def _spans(triangle: Box, line: Box) -> bool:
    """Whether a side triangle reaches across the whole height of a line."""
    return triangle[1] < line[1] + TOLERANCE and triangle[3] > line[3] - TOLERANCE
