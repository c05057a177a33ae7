"""Templates on paper, and on one sheet for a cutting machine. Nothing is ever scaled."""

from collections.abc import Sequence
from dataclasses import replace

from quiltgen.drawing.model import Disc, Drawing, Group, Item, Text, arrow, box, line
from quiltgen.model.lengths import INCH
from quiltgen.model.options import TemplateStyle
from quiltgen.sewing.plan import Plan
from quiltgen.sheets.template_shapes import (
    CUTTING_LINE,
    DOT,
    MOST_COUNTS_IN_CAPTION,
    SEWING_LINE,
    Card,
    cards,
    counts_text,
)
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, Panel, beside, gallery, stack
from quiltgen.typesetting.pagination import paginate, room
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.scale_check import sheet_head
from quiltgen.typesetting.tiling import plan_tiling, tile_sheets

MAT_WIDTH = 11.5 * INCH
_BETWEEN = 6.0
_CAPTION_WIDTH = 55.0
_SHEET_EDGE = 3.0

_ADVICE = {
    TemplateStyle.SEAM: "Glue to card or trace onto template plastic. Lay them on the wrong side of the fabric.",
    TemplateStyle.FINISHED: (
        "Trace each on the wrong side of the fabric: that line is your sewing line. Cut outside it."
    ),
    TemplateStyle.FOUNDATION: (
        "Lay the fabric on the unprinted side and sew on the printed one, in the order of the numbers. Cut patches "
        "generously, and trim each section on its solid line. Plain cells and borders are in the cut list."
    ),
}


def _legend(style: TemplateStyle) -> Panel:
    finished = style is TemplateStyle.FINISHED
    entries: list[tuple[Item, str, float]] = [
        (
            line(((0, 2), (8, 2)), CUTTING_LINE),
            "cut the paper, sew the fabric" if finished else "cutting line",
            52 if finished else 30,
        ),
        (line(((0, 2), (8, 2)), SEWING_LINE), "sewing line", 30),
        (Disc((7, 2), 0.55, DOT), "seams meet", 31),
        (arrow((0, 2), (8, 2), width=0.2, both_ways=True), "straight grain", 32),
    ]
    shown = entries[:1] + entries[1 + finished :]
    return beside((Panel(width, 4, [mark, Text(10, 3, words, 2.7, MUTED)]) for mark, words, width in shown), 3, gap=2)


def _card_panel(card: Card, column: Column, figure: Panel) -> Panel:
    """The caption goes below a small shape, and beside a large one if there is room."""
    spare = column.width - figure.width - _BETWEEN
    if figure.width > (column.width - _BETWEEN) / 2 and spare >= _CAPTION_WIDTH * 0.8:
        return beside([figure, card.caption(column.narrowed(min(spare, 80)))], _BETWEEN)
    across = (column.width + _BETWEEN) // (_CAPTION_WIDTH + _BETWEEN)
    width = max(figure.width, (column.width + _BETWEEN) / across - _BETWEEN)
    return stack([figure, card.caption(column.narrowed(width)).spaced(2)])


def _fitted(card: Card, column: Column, height: float) -> Panel | None:
    figure = card.figure
    turned = Panel(figure.height, figure.width, [Group(figure.items, figure.height, 0, angle=90)])
    ways = (_card_panel(card, column, way) for way in (figure, turned) if way.width <= column.width)
    return next((panel for panel in ways if panel.height <= height), None)


def _in_words(plan: Plan, column: Column, too_large: list[Card]) -> list[Panel]:
    panels = []
    for card in too_large:
        first, finished, *_, count = card.lines
        way = card.measure or "It follows on sheets of its own; glue them together."
        panels.append(
            column.text(f"{first}, too large to draw here. {finished} {way} {count}", card.name, size=3.1).kept()
        )
    for template in plan.templates.values():
        if len(template.counts) > MOST_COUNTS_IN_CAPTION:
            counts = (counts_text(plan, {fabric: count}) for fabric, count in template.counts.items())
            panels.append(column.subheading(f"How many to cut of {template.label}"))
            panels += gallery((column.narrowed(_CAPTION_WIDTH).note(text) for text in counts), column.width, gap=0.5)
    return panels


def template_pages(
    plan: Plan, style: TemplateStyle, paper: Stationery, before: Sequence[Panel] = ()
) -> tuple[list[Drawing], list[Drawing]]:
    """The pages, and then the sheets of any shape that had to be tiled. `before` may share the first page."""
    column = Column(paper.inner_width)
    name = "Foundations" if style is TemplateStyle.FOUNDATION else "Templates"
    head = stack(
        [sheet_head(column, name, "Print at actual size, and measure the bars before you cut."), _legend(style)]
    )
    head = replace(head, height=head.height + 1)
    advice = column.text(_ADVICE[style], size=3.1).kept()
    height = room(paper) - head.height - advice.height - 8
    fitted = [(card, _fitted(card, column, height)) for card in cards(plan, style)]
    too_large = [card for card, panel in fitted if panel is None]
    drawn = [panel for _, panel in fitted if panel]
    # In the order of their letters, unless rows of like height save a page.
    orders = drawn, sorted(drawn, key=lambda panel: -panel.height)
    words = [advice, *_in_words(plan, column, too_large)]
    ways = ([*words, *gallery(order, column.width, _BETWEEN, gap=4)] for order in orders)
    opening = replace(head, bookmark=name, gap=8, keep=True)
    pages = min((paginate([*before, opening, *(replace(b, header=head) for b in way)], paper) for way in ways), key=len)
    return pages, [sheet for card in too_large if not card.measure for sheet in _tiled(card, paper)]


def _tiled(card: Card, paper: Stationery) -> list[Drawing]:
    items = [Group(card.figure.items, 1, 1)]
    tiling = plan_tiling(card.figure.width + 2, card.figure.height + 2, paper)
    return tile_sheets(tiling, paper, f"Template {card.name}: cut solid, sew dashed.", lambda _: items)


def cutter_sheet(plan: Plan, style: TemplateStyle) -> Drawing:
    """As wide as a cutting mat, unless a shape is wider. Long border strips are given by measure."""
    every = cards(plan, style)
    usable = MAT_WIDTH - 2 * _SHEET_EDGE
    by_measure = [card for card in every if card.measure and card.figure.width > usable]
    drawn = [card for card in every if card not in by_measure]
    column = Column(max([usable, *(card.figure.width for card in drawn)]))
    system = plan.quilt.size.system
    side = system.pick(2, 1)
    reference = Panel(side, side, [Group([box(0, 0, side, side, CUTTING_LINE)], layer="reference")])
    words = column.narrowed(usable - side - _BETWEEN)
    check = f"The square must measure {system.show(side, side)}. Cut the layer “cut” only. {_ADVICE[style]}"
    head = beside([reference, stack([words.text(plan.quilt.title, bold=True), words.note(check), _legend(style)])])
    shapes = gallery((_card_panel(card, column, card.figure) for card in drawn), column.width, _BETWEEN, gap=6)
    content = stack([head, *shapes, *_in_words(plan, column, by_measure)])
    items = [Group(content.items, _SHEET_EDGE, _SHEET_EDGE, layer="marks")]
    return Drawing(column.width + 2 * _SHEET_EDGE, content.height + 2 * _SHEET_EDGE, items)
