"""The booklet's chapters, in order. Pictures are drawn only when their page is, so pages can be counted first."""

from itertools import count
from typing import NamedTuple

from quiltgen.drawing.model import Drawing
from quiltgen.games.verdict import Playable
from quiltgen.model.options import Method, TemplateStyle
from quiltgen.sewing.cuts import Use
from quiltgen.sewing.plan import Plan
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.booklet import finishing, front
from quiltgen.sheets.booklet.applique import applique
from quiltgen.sheets.booklet.basics import basics
from quiltgen.sheets.booklet.borders import borders
from quiltgen.sheets.booklet.cutting import cutting
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.booklet.materials import materials
from quiltgen.sheets.booklet.piecing import piecing
from quiltgen.sheets.booklet.quilting import quilting_chapter
from quiltgen.sheets.kit.kit import rules_pages
from quiltgen.sheets.picture import Painter
from quiltgen.sheets.templates.pages import template_pages
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.page_count import check_page_count
from quiltgen.typesetting.pagination import paginate, room, with_footers
from quiltgen.typesetting.paper import Stationery


class Booklet(NamedTuple):
    pages: list[Drawing]
    warnings: list[str]


def booklet(plan: Plan, playable: Playable, paper: Stationery) -> Booklet:
    page, painter = paper.text_page, Painter(plan.quilt)
    desk = Desk(plan, playable, Column(page.inner_width), room(page), painter)
    cover = front.cover(desk)
    instructions = [
        *materials(desk),
        *basics(desk),
        *cutting(desk),
        *piecing(desk),
        *borders(desk),
        *applique(desk),
        *finishing.layers(desk),
        *quilting_chapter(desk),
        *finishing.binding(desk),
    ]
    templates, tiles = _back_pages(desk, page)
    pages = [
        *paginate(cover, page),
        *paginate(instructions, page),
        *templates,
        *rules_pages(BoardArt(painter, playable), page),
    ]
    sheets = paper.impose([*with_footers(pages, page, plan.quilt.title, count(1)), *tiles])
    way_out = "A design with fewer cells or fabrics, or with blocks that repeat, takes fewer."
    return Booklet(sheets, check_page_count(len(sheets), "the booklet", way_out))


def _back_pages(desk: Desk, page: Stationery) -> tuple[list[Drawing], list[Drawing]]:
    """The coloring page and the templates; and the sheets of any template too large for a page.

    Quick piecing cuts other pieces than the patches, so it gets only the templates that it cuts by.
    """
    plan, coloring = desk.plan, front.coloring_page(desk)
    templates = list(plan.templates.values())
    if plan.settings.method is Method.QUICK:
        used = {cut.template for cut in plan.cuts if cut.use in (Use.TRACE, Use.APPLIQUE)}
        templates = [template for template in templates if template in used]
    if not templates:
        return paginate(coloring, page), []
    style = TemplateStyle.FINISHED if desk.by_hand else TemplateStyle.SEAM
    return template_pages(plan, style, page, before=coloring, only=templates)
