"""The border with its cornerstones, and the circles on it."""

from quiltgen.drawing.model import BLACK, Item, Style, arrow, box, label
from quiltgen.model.lengths import round_nearest
from quiltgen.model.quilt import Patch
from quiltgen.sewing.assembly import border_steps
from quiltgen.sewing.cuts import Use
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.flow import MUTED, TINT, Panel

_FIGURE = 64.0


def _band(desk: Desk, strip: Patch, length: float) -> str:
    seams = 2 * desk.quilt.size.seam.mm
    return f"{desk.plan.templates[strip.shape].label}, {desk.show(desk.quilt.size.border + seams, length + seams)}"


def border(desk: Desk) -> list[Panel]:
    quilt, size = desk.quilt, desk.quilt.size
    if not quilt.border_strips:
        return []
    sides, ends = border_steps(quilt)
    top, side = quilt.border_strips[:2]
    span = size.columns * size.cell + (0 if quilt.cornerstones else 2 * size.border)
    steps = []
    if any(cut.trim_to for cut in desk.plan.cuts if cut.use is Use.BORDER):
        steps.append("Prepare the border strips as their cutting list says, so that they have the sizes given here.")
    if desk.by_hand:
        steps.append(f"Mark a sewing line {size.seam} inside each edge of the border strips.")
    steps.append(
        f"Sew one {desk.called(side.fabric)} strip ({_band(desk, side, size.rows * size.cell)}) to the left side, and"
        " one to the right. Pin the middles and the ends first. Press toward the strips. The top now measures"
        f" {desk.show(sides.width, sides.height)}."
    )
    if quilt.cornerstones:
        (a, _, b), (c, _, d) = ([desk.called(patch.fabric) for patch in band] for band in ends.bands)
        stone = desk.plan.templates[quilt.cornerstones[0].shape].label
        where = f"For the top: {a} at the left, {b} at the right. For the bottom: {c} at the left, {d} at the right."
        steps.append(
            f"Sew a cornerstone ({stone}) to each end of the other two strips ({_band(desk, top, span)}). "
            f"{f'All four are {a}.' if a == b == c == d else where} Press toward the strips."
        )
    which = "these" if quilt.cornerstones else f"the other two strips ({_band(desk, top, span)})"
    steps.append(f"Sew {which} to the top and the bottom, and press outward. The top must measure {size.label}.")
    return desk.illustrated("Border", steps, _border_figure(desk))


def _border_figure(desk: Desk) -> Panel:
    """A schematic: the bands are drawn wide enough for their letters, whatever the quilt's size."""
    quilt, band, gap = desk.quilt, 6.0, 3.0
    width = _FIGURE - 2 * (band + gap)
    height = width * min(1.2, max(0.6, quilt.size.rows / quilt.size.columns))
    near, right, bottom = band + gap, _FIGURE - band, height + band + 2 * gap
    inset = near if quilt.cornerstones else 0
    places = [(inset, 0, _FIGURE - 2 * inset, band), (right, near, band, height)]
    places += [(inset, bottom, _FIGURE - 2 * inset, band), (0, near, band, height)]
    places += [(x, y, band, band) for x, y in ((0, 0), (right, 0), (right, bottom), (0, bottom))]
    items: list[Item] = [
        box(near, near, width, height, Style(TINT, MUTED)),
        label((_FIGURE / 2, near + height / 2), "the joined cells", 3, MUTED),
    ]
    for patch, (x, y, w, h) in zip((*quilt.border_strips, *quilt.cornerstones), places, strict=False):
        shade = quilt.pattern.shade(patch.fabric)
        text = desk.plan.letters[patch.fabric] if w == h else desk.plan.templates[patch.shape].label
        items += [
            box(x, y, w, h, Style(shade, BLACK, 0.15)),
            label((x + w / 2, y + h / 2), text, 3, ink_on(shade), True),
        ]
    x, y = _FIGURE / 2, near + height / 2
    for dx, dy in ((width / 2, 0), (-width / 2, 0), (0, height / 2), (0, -height / 2)):
        share = 1 - 6 / abs(dx + dy)
        items.append(arrow((x + dx * share, y + dy * share), (x + dx * 0.97, y + dy * 0.97)))
    return Panel(_FIGURE, bottom + band, items)


def applique(desk: Desk) -> list[Panel]:
    quilt, column = desk.quilt, desk.column
    if not quilt.circles or not quilt.pattern.border:
        return []
    template = desk.plan.templates[quilt.circles[0].shape]
    inset = desk.show(round_nearest(quilt.size.border / 2, quilt.size.system.pick(0.1, 1 / 16)))
    rows = []
    for circle in quilt.pattern.border.circles:
        line, edge = ("column", "left") if circle.on_top_or_bottom else ("row", "top")
        rows.append(
            (
                desk.swatch(circle.fabric, 5),
                circle.fabric.label,
                circle.side,
                f"{line} {circle.index + 1}, counted from the {edge}",
            )
        )
    steps = [
        (
            f"Cut a card circle {desk.show(template.shape.width)} across, from the finished outline of template"
            f" {template.label}. Cut each fabric circle {desk.show(template.allowance)} larger all around, gather its"
            " edge over the card with a running stitch, press, and slip the card out. Or back the fabric with fusible"
            " web, and cut on the finished outline."
        ),
        (
            f"Place each circle in line with the middle of its row or column, with its center {inset} from the "
            "border's inner seam. Sew it down with small hidden stitches, or fuse it and stitch around its edge."
        ),
    ]
    table = column.table((10, 50, 40, 80), ("", "Circle", "Border", "In line with"), rows)
    return [column.heading("Appliqué"), *(step.kept() for step in column.steps(steps)), *table]
