"""Cutting, fabric by fabric, with a diagram of each layout."""

from dataclasses import replace
from itertools import groupby

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Item, Path, Ring, Style, Text, box, label
from quiltgen.model.colors import WHITE, mix
from quiltgen.model.shapes import bounds, circle, moved, rectangle
from quiltgen.model.words import capitalized, counted, listing
from quiltgen.sewing.cuts import Use
from quiltgen.sewing.layout import Layout, Strip
from quiltgen.sewing.templates import Template
from quiltgen.sewing.yardage import Yardage
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.cut_list import cutting_row, fabric_name, finished_size
from quiltgen.typesetting.flow import FAINT, MUTED, TINT, Panel, beside, gallery

_LABELS = 28.0  # the room left of a diagram


def cutting(desk: Desk) -> list[Panel]:
    column, plan = desk.column, desk.plan
    if desk.by_hand:
        how = (
            "Make the templates at the back of this booklet in card or plastic. Trace them on the wrong side of the"
            " fabric, one patch at a time, with the arrow along the grain. The line is your sewing line: cut"
            f" {desk.quilt.size.seam} outside it. Each box in a diagram is the room for one patch with its allowances,"
            " or for two or four triangles. Strips are cut by measure, allowances included."
        ) + " Circles get a narrower allowance, as their template says." * bool(desk.quilt.circles)
    else:
        how = (
            "Straighten the edge, cut the strips named at the left of each diagram, then cut each strip into its"
            " pieces. You need no templates" + (" but the circle." if desk.quilt.circles else ".")
        )
    two_ways = any(needed.scrap and needed.scrap.layout is not needed.layout for needed in plan.yardages)
    blocks = [
        column.heading("Cutting"),
        column.text(
            how + (" Where a fabric has two diagrams, follow the one for the piece that you have." * two_ways)
        ).kept(),
        *column.table(
            (9, 12, 48, 50, 50, 14),
            ("", "", "Shape", "Finished size", "For", "In all"),
            (_shape_row(desk, t) for t in plan.templates.values()),
            3.1,
        ),
    ]
    alike: dict[object, list[Yardage]] = {}
    for needed in plan.yardages:
        alike.setdefault(tuple(cutting_row(plan, cut)[2:] for cut in needed.cuts), []).append(needed)
    return blocks + [block for same in alike.values() for block in _fabrics(desk, same)]


def _shape_row(desk: Desk, template: Template) -> tuple[str | Panel, ...]:
    shape = template.shape
    scale = min(8 / shape.width, 4.5 / bounds(shape.outline)[3])
    icon = Panel(
        8, bounds(shape.outline)[3] * scale, [Path([moved(shape.outline, 0, 0, scale)], Style(TINT, BLACK, 0.15))]
    )
    return (
        desk.column.text(template.label, size=3.1, bold=True),
        icon,
        capitalized(shape.name),
        finished_size(shape, desk.quilt.size.system),
        listing(role.value for role in template.roles),
        str(sum(template.counts.values())),
    )


def _fabrics(desk: Desk, same: list[Yardage]) -> list[Panel]:
    """Fabrics that are cut alike share one list and one diagram."""
    column, system, needed = desk.column, desk.quilt.size.system, same[0]
    scrap, names = needed.scrap, [_name(desk, each) for each in same]
    blocks = gallery(names, column.width, between=4, gap=1.5)
    blocks[0] = blocks[0].spaced(6)
    if len(same) > 1:
        blocks.append(column.text("", f"From each of these {len(same)} fabrics, cut:", size=3.2))
    tint = TINT if len(same) > 1 else mix(desk.quilt.pattern.shade(needed.fabric), WHITE, 0.6)
    rows = [cutting_row(desk.plan, cut)[2:] for cut in needed.cuts]
    blocks += column.table((46, 55, 75) if desk.by_hand else (30, 40, 106), (), rows, size=3.2)
    bought = f"From {system.show_yardage(needed.buy)} of the full width"
    from_scrap = f"a scrap of {desk.show(scrap.width, scrap.length)}" if scrap else ""
    if scrap and scrap.layout is needed.layout:
        blocks += _diagram(desk, tint, scrap.layout, scrap.width, f"{bought}, or {from_scrap}:")
    else:
        blocks += _diagram(desk, tint, needed.layout, needed.width, f"{bought}:")
        blocks += _diagram(desk, tint, scrap.layout, scrap.width, f"Or from {from_scrap}:") if scrap else []
    return [*(block.kept() for block in blocks[:-1]), replace(blocks[-1], keep=False)]


def _name(desk: Desk, needed: Yardage) -> Panel:
    name = fabric_name(desk.plan, needed.fabric)
    words = desk.column.narrowed(min(desk.column.width - 10, text_width(name, 3.7, bold=True) + 0.1))
    return beside([desk.swatch(needed.fabric), words.text(name, size=3.7, bold=True)], 2, align=0.5)


def _diagram(desk: Desk, tint: str, layout: Layout, width: float, caption: str) -> list[Panel]:
    """Strips that are cut alike are drawn once, with their number."""
    tallest = max(strip.height for strip in layout.strips)
    scale = min(
        (desk.column.width - _LABELS) / max(width, desk.plan.settings.fabric_width), desk.page_height / 3 / tallest
    )
    blocks = [desk.column.note(caption).spaced(1.5)]
    for strip, same in groupby(layout.strips):
        count = len(list(same))
        name = f"{counted(count, 'strip')}, {desk.show(strip.height)}"
        height = max(strip.height * scale, 3.2)
        items = [Text(_LABELS - 2, height / 2 + 1, name, 2.8, MUTED, anchor="end"), *_strip(tint, strip, width, scale)]
        blocks.append(Panel(desk.column.width, height, items, gap=0.5))
    return blocks


def _strip(tint: str, strip: Strip, width: float, scale: float) -> list[Item]:
    pieces: list[Ring] = []
    later_cuts: list[Ring] = []
    labels = []
    for placed in strip.placed:
        cut, (w, h) = placed.cut, (side * scale for side in placed.size)
        x, y = _LABELS + placed.x * scale, placed.y * scale
        corners = rectangle(x, y, w, h)
        pieces.append(corners)
        later_cuts += [corners[::2], corners[1::2]][: {Use.HALVE: 1, Use.QUARTER: 2}.get(cut.use, 0)]
        if cut.use is Use.APPLIQUE:
            later_cuts.append((*(ring := circle((x + w / 2, y + h / 2), w * 0.45)), ring[0]))
        across, down = {Use.HALVE: (0.28, 0.7), Use.QUARTER: (0.5, 0.8)}.get(cut.use, (0.5, 0.5))
        size = min(2.8, min(w, h) * (0.8 if down == 0.5 else 0.4))
        labels.append(label((x + w * across, y + h * down), cut.template.label if cut.template else "binding", size))
    return [
        box(_LABELS, 0, width * scale, strip.height * scale, Style(WHITE, FAINT, 0.15)),
        Path(pieces, Style(tint, BLACK, 0.15)),
        Path(later_cuts, Style(None, MUTED, 0.12, (0.7, 0.5)), closed=False),
        *labels,
    ]
