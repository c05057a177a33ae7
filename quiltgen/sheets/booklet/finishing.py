"""From the finished top to the bound quilt."""

import math

from quiltgen.drawing.model import Group, Item, Path, Ring, Style, box
from quiltgen.model.colors import WHITE
from quiltgen.model.shapes import moved
from quiltgen.model.words import counted
from quiltgen.sewing.cuts import Use, binding_length
from quiltgen.sheets.board import cased_line
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.picture import Painter, ink_on
from quiltgen.typesetting.column import ACCENT
from quiltgen.typesetting.flow import MUTED, TINT, Panel, stack

_PLAN_WIDTH, _PLAN_HEIGHT = 76.0, 88.0
_WIDEST_UNQUILTED = 100.0


def layers(desk: Desk) -> list[Panel]:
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


def quilting(desk: Desk) -> list[Panel]:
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

    figure = Painter(quilt).pale.figure(_PLAN_WIDTH, _PLAN_HEIGHT, stitches)
    return desk.illustrated(
        "Quilting", steps, desk.column.narrowed(_PLAN_WIDTH).captioned(figure, "Dashed lines are the quilting")
    )


def binding(desk: Desk) -> list[Panel]:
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
    blocks = desk.illustrated("Binding", steps, _miter_figure(desk))
    if desk.playable.games:
        blocks.append(
            desk.column.text(
                "Buttons make good tokens, or print some with the command quiltgen tokens.", "To play."
            ).spaced(3)
        )
    return blocks


def _miter_figure(desk: Desk) -> Panel:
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
        figures.append(desk.column.narrowed(36).captioned(Panel(26, top + 20, [Group(items, 0, top)]), caption))
    return stack(figures)
