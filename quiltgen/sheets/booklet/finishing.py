"""From the joined cells to the bound quilt."""

import math
from collections.abc import Sequence

from quiltgen.drawing.model import BLACK, Group, Item, Path, Ring, Style, arrow, box, label
from quiltgen.model.colors import WHITE
from quiltgen.model.lengths import round_nearest
from quiltgen.model.quilt import Patch
from quiltgen.model.shapes import moved
from quiltgen.model.words import counted
from quiltgen.sewing.assembly import border_steps
from quiltgen.sewing.cuts import Use, binding_length
from quiltgen.sheets.board import cased_line
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.column import ACCENT
from quiltgen.sheets.flow import MUTED, TINT, Block, beside, stack
from quiltgen.sheets.picture import Painter, ink_on

_FIGURE = 64.0
_WIDEST_UNQUILTED = 100.0


def _illustrated(desk: Desk, title: str, steps: Sequence[str], figure: Block) -> list[Block]:
    words = desk.column.narrowed(desk.column.width - figure.width - 7)
    return [desk.column.heading(title), beside([stack(words.steps(steps)), figure], 7)]


def _band(desk: Desk, strip: Patch, length: float) -> str:
    seams = 2 * desk.quilt.size.seam.mm
    return f"{desk.plan.templates[strip.shape].label}, {desk.show(desk.quilt.size.border + seams, length + seams)}"


def border(desk: Desk) -> list[Block]:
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
        f"Sew a {desk.called(side.fabric)} strip ({_band(desk, side, size.rows * size.cell)}) to the left side, and one"
        " to the right. Pin the middles and the ends first. Press toward the strips. The top now measures"
        f" {desk.show(sides.width, sides.height)}."
    )
    if quilt.cornerstones:
        (a, _, b), (c, _, d) = ([desk.called(patch.fabric) for patch in band] for band in ends.bands)
        stone = desk.plan.templates[quilt.cornerstones[0].shape].label
        steps.append(
            f"Sew a cornerstone ({stone}) to each end of the other two strips ({_band(desk, top, span)}). For the top:"
            f" {a} at the left, {b} at the right. For the bottom: {c} at the left, {d} at the right. Press toward the"
            " strips."
        )
    which = "these" if quilt.cornerstones else f"the other two strips ({_band(desk, top, span)})"
    steps.append(f"Sew {which} to the top and the bottom, and press outward. The top must measure {size.label}.")
    return _illustrated(desk, "Border", steps, _border_figure(desk))


def _border_figure(desk: Desk) -> Block:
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
    return Block(_FIGURE, bottom + band, items)


def applique(desk: Desk) -> list[Block]:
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


def layers(desk: Desk) -> list[Block]:
    back, size = desk.plan.backing, desk.quilt.size
    whole = desk.show(back.width, back.height)
    backing = f"Cut the backing and the batting to {whole}."
    if back.panels > 1:
        backing = (
            f"Cut the backing into {back.panels} lengths of {desk.show(back.panel_length)}, and take off the selvages."
            f" Join them along their {desk.show(back.panel_length)} edges with {size.seam} seams, and press those open."
            f" Trim it, and the batting, to {whole}."
        )
    flat = " A thin, firm batting keeps the board flat, so that tokens stand." if desk.playable.games else ""
    steps = [
        backing + flat,
        (
            "Tape the backing flat, wrong side up. Smooth the batting over it, then center the pressed top on it, right"
            " side up."
        ),
        f"Baste with thread or safety pins about every {desk.round_figure(10, 4)}, from the middle outward.",
    ]
    return [desk.column.heading("The three layers"), *desk.column.steps(steps)]


def quilting(desk: Desk) -> list[Block]:
    quilt, size = desk.quilt, desk.quilt.size
    every = 1 if desk.playable.games else max(1, math.floor(_WIDEST_UNQUILTED / size.cell))
    which = "every seam between two cells" if every == 1 else f"a seam after every {counted(every, 'cell')}"
    tool = "with a short running stitch" if desk.by_hand else "with a walking foot"
    steps = [f"Quilt in the ditch of {which}, across and down, {tool}. Start in the middle and work outward."]
    if desk.playable.games:
        steps.append("Quilt nothing else inside the cells, so that each still reads as one spot.")
    if quilt.border_strips:
        steps.append(
            "Quilt in the ditch along the border's inner seam" + (", and around each circle." if quilt.circles else ".")
        )
    if desk.playable.tracks:
        steps.append(
            "In a thread that shows, stitch each track's trail (the black lines) through the middle of its spots, from"
            " the circle to the cornerstone. It shows players where the track jumps from the center to its corner."
        )
    if max(size.cell, size.border) > 1.5 * _WIDEST_UNQUILTED:
        steps.append("The patches are large: add lines wherever your batting's label asks for closer quilting.")

    def stitches(scale: float) -> list[Item]:
        near, right, bottom = size.margin, size.width - size.margin, size.height - size.margin
        xs = [*(near + column * size.cell for column in range(0, size.columns, every)), right]
        ys = [*(near + row * size.cell for row in range(0, size.rows, every)), bottom]
        lines: list[Ring] = [*(((x, near), (x, bottom)) for x in xs), *(((near, y), (right, y)) for y in ys)]
        width = min(0.4 / scale, size.cell * every / 10)
        items: list[Item] = [Path(lines, Style(None, ACCENT, width, (2.5 * width, 1.5 * width)), closed=False)]
        for track in desk.playable.tracks:
            items += cased_line([patch.middle for patch in track.patches], 0.35 / scale)
        return items

    figure = Painter(quilt).pale.figure(_FIGURE + 12, _FIGURE + 24, stitches)
    return _illustrated(
        desk, "Quilting", steps, desk.column.narrowed(_FIGURE + 12).captioned(figure, "Dashed lines are the quilting")
    )


def binding(desk: Desk) -> list[Block]:
    quilt, settings = desk.quilt, desk.plan.settings
    cut = next(cut for cut in desk.plan.cuts if cut.use is Use.BINDING)
    seam, name, tail = quilt.size.seam, desk.called(cut.fabric), desk.round_figure(10, 4)
    join = (
        f"Join the {cut.count} {name} strips end to end with diagonal seams, and press those open."
        if cut.count > 1
        else f"Take the {name} strip."
    )
    fold = (
        "Press it in half lengthwise, wrong sides together."
        if settings.double_fold
        else "It is too narrow to double, so use it as a single layer."
    )
    finish = (
        "Fold the binding over the edge"
        if settings.double_fold
        else "Fold the binding over the edge, turn its raw edge under"
    )
    steps = [
        f"Trim batting and backing even with the top, to {quilt.size.label}.",
        f"{join} You need {desk.show(binding_length(quilt))} in all. {fold}",
        (
            f"Lay it on the front with raw edges together, leave a tail of {tail}, and sew with a {seam} seam. Stop"
            f" {seam} before each corner, fold the strip up and then down along the next side, and sew on."
        ),
        (
            "Stop a hand's width before the start. Trim the two ends so that they overlap by "
            f"{desk.show(cut.height)}, join them with a diagonal seam, and close the gap."
        ),
        f"{finish} and hem it to the back by hand, mitering the corners. It shows {seam} wide on the front.",
    ]
    blocks = _illustrated(desk, "Binding", steps, _miter_figure(desk))
    if desk.playable.games:
        blocks.append(
            desk.column.text(
                "Buttons make good tokens, or print some with the command quiltgen tokens.", "To play."
            ).spaced(3)
        )
    return blocks


def _miter_figure(desk: Desk) -> Block:
    fabric = Style(desk.quilt.pattern.shade(desk.quilt.pattern.binding), MUTED, 0.25)
    stitch, crease = (
        Style(None, ink_on(fabric.fill or WHITE), 0.25, (1, 0.7)),
        Style(None, ink_on(fabric.fill or WHITE), 0.2),
    )
    along = (0, 0), (26, 0), (20, 6), (0, 6)
    folds: tuple[list[Item], ...] = (
        [
            Path([along, ((26, 0), (20, 6), (20, -9), (26, -9))], fabric),
            Path([((26, 0), (20, 6))], crease, closed=False),
        ],
        [
            Path([along, moved(((0, 0), (6, 0), (6, 20), (0, 20)), 20, 0)], fabric),
            Path([((24.3, 0), (24.3, 18))], stitch, closed=False),
        ],
    )
    figures = []
    for top, fold, caption in zip((9, 0), folds, ("At a corner, fold up,", "then down, and sew on."), strict=True):
        items = [box(0, 0, 26, 18, Style(TINT, MUTED)), *fold, Path([((0, 1.7), (20, 1.7))], stitch, closed=False)]
        figures.append(desk.column.narrowed(36).captioned(Block(26, top + 20, [Group(items, 0, top)]), caption))
    return stack(figures)
