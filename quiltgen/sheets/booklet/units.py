"""Each kind of pieced unit: how it is sewn, and how many to make in which fabrics."""

import math
from collections.abc import Sequence
from itertools import groupby

from quiltgen.drawing.model import BLACK, Item, arrow
from quiltgen.model.cells import Cell, Join, Piece, Unit
from quiltgen.model.colors import WHITE
from quiltgen.model.shapes import Point, middle, moved
from quiltgen.model.words import capitalized, listing
from quiltgen.sewing.assembly import UnitBatch
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.typesetting.flow import MUTED, Panel, beside, gallery, stack

_DIAGRAM, _SAMPLE = 26.0, 17.0


def units(desk: Desk) -> list[Panel]:
    blocks = [desk.column.heading("Units")] if desk.plan.batches else []
    for unit, batches in groupby(desk.plan.batches, key=lambda batch: batch.cell.kind.unit):
        blocks += _unit(desk, unit, list(batches))
    return blocks


def _unit(desk: Desk, unit: Unit, batches: list[UnitBatch]) -> list[Panel]:
    column, figure = desk.column, _figure(desk, batches[0].cell)
    words = column.narrowed(column.width - figure.width - 7)
    small = column.narrowed(21)
    samples = [
        stack(
            [
                Panel(_SAMPLE, _SAMPLE, desk.cells([(batch.cell, 0, 0)], _SAMPLE)),
                small.text(f"Make {batch.count}", size=3.2, bold=True, anchor="middle").spaced(0.8),
                small.text(
                    " and ".join(f.label for f in batch.cell.fabrics), size=2.6, color=MUTED, anchor="middle"
                ).spaced(0),
            ],
            centered=True,
        )
        for batch in batches
    ]
    return [
        column.subheading(f"{capitalized(unit.name)}s: make {sum(batch.count for batch in batches)}"),
        beside([stack(words.steps(_steps(desk, unit, batches[0].cell))), figure], 7, gap=1.5).kept(),
        *gallery(samples, column.width, between=2, gap=3),
    ]


def _steps(desk: Desk, unit: Unit, cell: Cell) -> list[str]:
    size, pieces = desk.quilt.size, desk.quilt.pieces(cell)
    shapes = listing(dict.fromkeys(desk.plan.templates[piece.shape].label for piece in pieces))
    steps = [f"Use the {shapes} pieces. {unit.sewing[0]}", *unit.sewing[1:]]
    strips = [cut for cut in desk.plan.cuts if cut.per_strip > 1] if unit.strip_pieced else []
    if strips:
        steps[0] += " Pair strips of equal length, and press away from the narrow one."
        steps.append(
            f"Straighten one end of each long pair, and cut it into units {desk.show(size.cell + 2 * size.seam.mm)}"
            " long."
        )
    else:
        steps[-1] += " Press each seam as its arrow shows."
    off_marks = [(cut.template.label, cut.trim_to) for cut in strips if cut.template and cut.trim_to]
    if off_marks:
        widths = listing(f"{name} to {desk.show(min(true))}" for name, true in dict(off_marks).items())
        steps.insert(0, f"Trim the width of the long strips, with their templates as a guide: {widths}.")
    if desk.by_hand or desk.plan.settings.exact or unit.strip_pieced:
        return [*steps, f"Check that each unit measures {desk.raw_size(1, 1)}."]
    return [*steps, f"Trim each unit to {desk.raw_size(1, 1)}. {unit.trimming}"]


def _figure(desk: Desk, cell: Cell) -> Panel:
    """The loose pieces with their shape letters, and the sewn unit with its pressing arrows."""
    pieces, side = desk.quilt.pieces(cell), desk.quilt.size.cell
    scale, spread = _DIAGRAM / side, 0.22
    pad, sewn_x = _DIAGRAM * spread / 2, _DIAGRAM * (1 + spread) + 9
    loose, sewn = [], []
    for piece in pieces:
        fabric, (x, y) = cell.fabrics[piece.slot], middle(piece.points)
        dx, dy = ((place - side / 2) * scale * spread + pad for place in (x, y))
        loose.append(
            (
                moved(piece.points, dx, dy, scale),
                fabric,
                desk.plan.templates[piece.shape].label,
                piece.shape.room * scale,
            )
        )
        sewn.append((moved(piece.points, sewn_x, pad, scale), fabric, "", 0.0))
    items = [
        *desk.patches([*loose, *sewn]),
        arrow((sewn_x - 8, pad + _DIAGRAM / 2), (sewn_x - 2, pad + _DIAGRAM / 2), MUTED),
    ]
    for join in cell.kind.unit.joins:
        at, (dx, dy) = _pressing(pieces, join)
        items += _pressing_arrow(moved((at,), sewn_x, pad, scale)[0], dx, dy)
    return Panel(sewn_x + _DIAGRAM, _DIAGRAM + 2 * pad, items)


def _pressing(pieces: Sequence[Piece], join: Join) -> tuple[Point, Point]:
    """A point on a seam, and the direction across it in which it is pressed."""
    base, added = ({point for index in group for point in pieces[index].points} for group in join)
    seam = sorted(base & added)
    (x1, y1), (x2, y2) = seam[0], seam[1]
    length, (x, y) = math.dist(seam[0], seam[1]), middle(pieces[join.added[0]].points)
    dx, dy = (y1 - y2) / length, (x2 - x1) / length
    sign = math.copysign(1, dx * (x - x1) + dy * (y - y1))
    return ((x1 + x2) / 2, (y1 + y2) / 2), (dx * sign, dy * sign)


def _pressing_arrow(at: Point, dx: float, dy: float) -> list[Item]:
    def along(distance: float) -> Point:
        return at[0] + dx * distance, at[1] + dy * distance

    return [arrow(along(-2.4), along(4.2), WHITE, 0.95), arrow(along(-2.1), along(3.6), BLACK, 0.35)]
