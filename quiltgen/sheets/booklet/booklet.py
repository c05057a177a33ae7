"""The booklet's chapters, in order."""

from itertools import count

from quiltgen.drawing.model import Drawing
from quiltgen.games.verdict import Playable
from quiltgen.model.options import TemplateStyle
from quiltgen.sewing.plan import Plan
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.booklet import assembly, border, cutting, finishing, front, units
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.kit.kit import rules_pages
from quiltgen.sheets.picture import Painter
from quiltgen.sheets.templates.pages import template_pages
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.pagination import paginate, room, with_footers
from quiltgen.typesetting.paper import Stationery


def booklet(plan: Plan, playable: Playable, paper: Stationery) -> list[Drawing]:
    page = paper.text_page
    desk = Desk(plan, playable, Column(page.inner_width), room(page))
    instructions = [
        *front.materials(desk),
        *front.assumptions(desk),
        *cutting.cutting(desk),
        *units.units(desk),
        *assembly.assembly(desk),
        *border.border(desk),
        *border.applique(desk),
        *finishing.layers(desk),
        *finishing.quilting(desk),
        *finishing.binding(desk),
    ]
    style = TemplateStyle.FINISHED if desk.by_hand else TemplateStyle.SEAM
    templates, tiles = template_pages(plan, style, page, before=front.coloring_page(desk))
    pages = [
        *paginate(front.cover(desk), page),
        *paginate(instructions, page),
        *templates,
        *rules_pages(BoardArt(Painter(plan.quilt), playable), page),
    ]
    return paper.impose([*with_footers(pages, page, plan.quilt.title, count(1)), *tiles])
