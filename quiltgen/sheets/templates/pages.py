"""Templates on pages of paper."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from quiltgen.drawing.model import Drawing
from quiltgen.model.options import TemplateStyle
from quiltgen.model.shapes import bounds, placed
from quiltgen.model.translation import _
from quiltgen.sewing.public import Plan, Template
from quiltgen.sheets.templates.captioned_shape import BETWEEN, CAPTION_WIDTH, CaptionedShape
from quiltgen.sheets.templates.captions import MOST_COUNTS, amounts
from quiltgen.sheets.templates.legend import advice, head_without_key, page_head
from quiltgen.sheets.templates.tiles import FEWER_PAGES, TiledShape
from quiltgen.typesetting.column import ACCENT, Column
from quiltgen.typesetting.flow import Panel, beside, gallery
from quiltgen.typesetting.page_count import check_page_count
from quiltgen.typesetting.pagination import best_filling, by_page, drawn_page, room
from quiltgen.typesetting.paper import Stationery

_ROW_GAP = 4.0


class TemplatePages(NamedTuple):
    pages: list[Drawing]
    tiles: list[Drawing]  # the sheets of any shape that is larger than a page
    anchors: list[Collection[str | int]]  # of the shapes on each page
    tiled: Collection[str | int] = ()  # the anchors of the shapes on the tiles


def template_pages(
    plan: Plan,
    style: TemplateStyle,
    paper: Stationery,
    templates: Sequence[Template],
    shapes: Sequence[CaptionedShape],
    accent: str = ACCENT,
    lead: str = "",
) -> TemplatePages:
    """Return the pages that show `shapes`. The opening words tell of `templates`, after any `lead` in bold."""
    column = Column(paper.inner_width, accent)
    head = page_head(column, style, templates=templates)
    fitted = [(shape, _fitted(shape, column, room(paper) - head.height - _ROW_GAP)) for shape in shapes]
    too_large = [shape for shape, panel in fitted if panel is None]
    tiled = {
        shape.name: TiledShape.of(
            shape.sheet_name or _("Template {letter}").format(letter=shape.name), shape.figure, paper
        )
        for shape in too_large
        if not shape.by_measure
    }

    words = [column.text(advice(style, plan.quilt.size, templates), size=3.1).kept()]
    words[:0] = [column.text(lead, size=3.1, bold=True).kept()] if lead else []
    words += [replace(_in_words(each, tiled.get(each.name), column), anchors=(each.anchor,)) for each in too_large]
    words += long_counts(plan, templates, column)
    drawn = [replace(panel, anchors=(shape.anchor,)) for shape, panel in fitted if panel]
    opened = sum(panel.height + panel.gap for panel in words)
    packed = _page_by_page(_full_rows(drawn, column.width), room(paper) - head.height, opened)
    lettered = gallery(drawn, column.width, BETWEEN, _ROW_GAP)
    ways = lettered, packed, sorted(lettered, key=lambda row: row.height)
    opening = replace(head, bookmark=_("Templates"), gap=8, keep=True)
    drawings, plain_head = {shape.anchor for shape in shapes if shape.sheet_name}, head_without_key(column, style)

    def headed(row: Panel) -> Panel:  # the key is for templates, and does not hold for a placement drawing
        is_a_page = row.height > room(paper) / 2 and drawings.issuperset(row.anchors)
        return replace(row, header=plain_head if is_a_page else head)

    usual, *others = ([opening, *map(headed, (*words, *way))] for way in ways)
    pages = by_page(best_filling(usual, others, paper), paper)

    check_page_count(len(pages) + sum(shape.sheet_count for shape in tiled.values()), "the templates", FEWER_PAGES)
    return TemplatePages(
        [drawn_page(panels, paper) for panels in pages],
        [sheet for shape in tiled.values() for sheet in shape.sheets(paper, plan.quilt.title)],
        [{anchor for panel in panels for anchor in panel.anchors} for panels in pages],
        {shape.anchor for shape in too_large if shape.name in tiled},
    )


def long_counts(plan: Plan, templates: Iterable[Template], column: Column) -> list[Panel]:
    """Return how many to cut of each fabric, for templates with more fabrics than a caption holds."""
    panels = []
    for template in (template for template in templates if len(template.counts) > MOST_COUNTS):
        counts = (amounts(plan, {fabric: count}) for fabric, count in template.counts.items())
        panels.append(column.subheading(_("How many of {letter}").format(letter=template.label)))
        panels += gallery((column.narrowed(CAPTION_WIDTH).note(text) for text in counts), column.width, gap=0.5)
    return panels


def _full_rows(panels: Sequence[Panel], width: float) -> list[Panel]:
    """Return the panels in rows: the tallest first, each in the first row that has room for it."""
    rows: list[list[Panel]] = []
    for panel in sorted(panels, key=lambda panel: -panel.height):
        roomy = (row for row in rows if sum(other.width + BETWEEN for other in row) + panel.width <= width + 0.01)
        if row := next(roomy, None):
            row.append(panel)
        else:
            rows.append([panel])
    return [beside(row, BETWEEN, _ROW_GAP) for row in rows]


def _page_by_page(rows: Sequence[Panel], height: float, opened: float) -> list[Panel]:
    """Return the rows in an order that fills pages. `opened` is the height of what comes before them."""
    pages: list[list[Panel]] = [[]]
    spare = [height - opened % height]
    for row in rows:
        index = next((index for index, left in enumerate(spare) if row.height + row.gap <= left), len(pages))
        if index == len(pages):
            pages.append([])
            spare.append(height)
        pages[index].append(row)
        spare[index] -= row.height + row.gap
    return [row for page in pages for row in page]


def _fitted(shape: CaptionedShape, column: Column, most_height: float) -> Panel | None:
    """Return the shape with its caption, turned if need be, or None if it fits no page."""
    outline = shape.figure.outline

    def size_at(degrees: int) -> tuple[float, float]:
        left, top, right, bottom = bounds(placed(outline, 0, 0, degrees))
        return right - left, bottom - top

    def fitting(turns: Iterable[int]) -> Iterator[Panel]:
        ways = (shape.panel(column, degrees) for degrees in turns if size_at(degrees)[0] <= column.width)
        return (panel for panel in ways if panel.height <= most_height)

    if upright := next(fitting((0, 90)), None):
        return upright
    # A long, pointed shape may fit along the page's diagonal, which spares gluing. A rectangle needs no template.
    slants = [degrees for degrees in range(-89, 90) if size_at(degrees)[1] <= most_height and not shape.by_measure]
    return next(fitting(sorted(slants, key=lambda degrees: size_at(degrees)[1])), None)


def _in_words(shape: CaptionedShape, tiled: TiledShape | None, column: Column) -> Panel:
    """Return the caption of a shape that fits no page, with a map of its sheets if it has several."""
    if tiled is None:
        return shape.in_words(column, _("It is larger than the page, so rotary cut it."))
    if tiled.sheet_count == 1:
        return shape.in_words(column, _("It follows on a sheet of its own."))
    overview = tiled.overview()
    where = _("It follows on {count} sheets to glue together.").format(count=tiled.sheet_count)
    where = where if shape.sheet_name else " ".join((where, _("Cut out the shape itself last.")))
    return beside([overview, shape.in_words(column.narrowed(column.width - overview.width - BETWEEN), where)], BETWEEN)
