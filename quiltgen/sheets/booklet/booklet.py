"""The booklet's chapters, in order. Pictures are drawn only when their page is, so pages can be counted first."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from quiltgen.drawing.model import Drawing, Group
from quiltgen.gameplay.verdict import Playable
from quiltgen.model.congruence import Shape
from quiltgen.model.options import Method, TemplateStyle
from quiltgen.model.purposes import Purpose, Role
from quiltgen.model.shapes import area
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.public import Plan, Template, Use
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.booklet.chapters import front
from quiltgen.sheets.booklet.chapters.applique_shapes import preparing_chapter
from quiltgen.sheets.booklet.chapters.basics import basics
from quiltgen.sheets.booklet.chapters.basting import basting
from quiltgen.sheets.booklet.chapters.borders import borders
from quiltgen.sheets.booklet.chapters.circles import circles
from quiltgen.sheets.booklet.chapters.cutting import cutting
from quiltgen.sheets.booklet.chapters.finishing import finishing
from quiltgen.sheets.booklet.chapters.materials import materials
from quiltgen.sheets.booklet.chapters.piecing import piecing
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.references import PAPERS, PageReferences
from quiltgen.sheets.kit.rules_pages import rules_pages
from quiltgen.sheets.picture import Painter
from quiltgen.sheets.templates.applique import placement_drawings
from quiltgen.sheets.templates.captioned_shape import CaptionedShape
from quiltgen.sheets.templates.pages import TemplatePages, template_pages
from quiltgen.sheets.templates.pen import PRINTING
from quiltgen.sheets.templates.shapes import captioned_templates
from quiltgen.typesetting.accent import accent_from
from quiltgen.typesetting.column import ACCENT, Column
from quiltgen.typesetting.flow import Panel
from quiltgen.typesetting.page_count import check_page_count
from quiltgen.typesetting.pagination import paginate, room, with_footer, with_footers
from quiltgen.typesetting.paper import Stationery

_FIRST_NUMBER = 2  # of the page after the cover
_MOST_FABRICS_IN_A_CAPTION = 4  # a longer list would only repeat the cutting chapter


class Booklet(NamedTuple):
    pages: list[Drawing]
    warnings: list[str]


def booklet(plan: Plan, playable: Playable, paper: Stationery, sizes: Mapping[str, Plan] | None = None) -> Booklet:
    """Lay out the booklet. `plan` is the size on the cover, and `sizes` has each size's plan by its printed name."""
    page, painter, pattern = paper.text_page, Painter(plan.quilt), plan.quilt.pattern
    column = Column(page.inner_width, ACCENT if playable.games else _accent(plan))  # a board's rules are in red
    context = BookletContext(plan, playable, column, room(page), painter, sizes or {})
    back = _back_pages(context, page)
    context = replace(context, references=PageReferences(back.anchors, back.tiled))
    pages = [*paginate(_instructions(context), page), *paginate(front.coloring_page(context), page)]
    context.references.settle(_FIRST_NUMBER + len(pages))
    pages += back.pages
    cover = _cover_page(context, page, _FIRST_NUMBER + len(pages))
    pages += rules_pages(BoardArt(painter, playable, is_sewn=True), page)
    title = pattern.title if sizes else plan.quilt.title
    numbered = with_footers(pages, page, title, count(_FIRST_NUMBER), pattern.credits.copyright)
    sheets = paper.impose([cover, *numbered, *back.tiles])
    way_out = "A design with fewer cells or fabrics, or with blocks that repeat, takes fewer."
    return Booklet(sheets, check_page_count(len(sheets), "the booklet", way_out))


def _accent(plan: Plan) -> str:
    """Return a color for the headings, taken from the quilt's fabrics."""
    areas: Counter[str] = Counter()
    for template in plan.templates.values():
        for fabric, patches in template.counts.items():
            areas[plan.quilt.pattern.shade(fabric)] += round(patches * area(template.shape.outline))
    return accent_from(areas)


def _cover_page(context: BookletContext, page: Stationery, rules_page: int) -> Drawing:
    pattern = context.quilt.pattern
    drawing = Drawing(
        page.width,
        page.height,
        [Group(front.cover(context, rules_page).items, page.margin, page.margin)],
        pattern.title,
    )
    return with_footer(drawing, page, "", _("Made with quiltgen"), pattern.credits.copyright)


def _instructions(context: BookletContext) -> list[Panel]:
    """Return the chapters from the materials to the finishing."""
    opening = [*front.long_notes(context), *materials(context)]
    work = [
        *cutting(context),
        *basting(context),
        *preparing_chapter(context),
        *piecing(context),
        *borders(context),
        *circles(context),
        *finishing(context),
    ]
    return [*opening, *basics(context, [*opening, *work]), *work]


def _back_pages(context: BookletContext, page: Stationery) -> TemplatePages:
    """Return the templates and then any papers. They share no page with the instructions, since they are cut up."""
    back = TemplatePages([], [], [])
    style = TemplateStyle.FINISHED if context.by_hand else TemplateStyle.SEAM
    if shapes := _captioned_templates(context, style):
        shapes += placement_drawings((each.plan for each in context.each_size.values()), PRINTING)
        templates, accent = _templates_used(context), context.column.accent
        back = template_pages(context.plan, style, page, templates, shapes, accent, _optional(context))
    if not context.plan.papers:
        return back
    from quiltgen.sheets.templates.paper_sheets import PaperPages  # it loads the packing of cutting mats

    sizes = {name: each.plan.papers for name, each in context.each_size.items()}
    papers = PaperPages(sizes, page, context.column).drawn(all_copies=False)
    return back._replace(pages=[*back.pages, *papers], anchors=[*back.anchors, *[{PAPERS}] * len(papers)])


def _captioned_templates(context: BookletContext, style: TemplateStyle) -> list[CaptionedShape]:
    """Return each template that any size uses, once. One that only some sizes use has their names after its letter."""
    found: dict[tuple[str, Shape], tuple[CaptionedShape, list[str]]] = {}
    for name, sized in context.each_size.items():
        used = _templates_used(sized)
        for template, shape in zip(used, captioned_templates(sized.plan, style, PRINTING, used), strict=True):
            if context.sizes:
                shape = shape._replace(how_many=_("The cutting list for your size says how many."))
            elif len(template.counts) > _MOST_FABRICS_IN_A_CAPTION:
                shape = shape._replace(how_many=_("The cutting list says how many of each fabric."))
            elif any(sized.quilt.pattern.supply(each).prints > 1 for each in template.counts):
                shape = shape._replace(how_many=_("The cutting list says how many of each print."))
            found.setdefault((template.label, template.shape), (shape, []))[1].append(name)
    return [
        shape
        if len(names) == len(context.each_size)
        else shape._replace(name=_("{figure} ({size})").format(figure=shape.name, size=", ".join(names)))
        for shape, names in found.values()
    ]


def _templates_used(context: BookletContext) -> list[Template]:
    """Return the templates that the steps cut or trim by: all by hand, and a game board's but for its border."""
    plan = context.plan
    if context.over_papers:
        return plan.templates_without_papers
    if context.by_hand:
        return list(plan.templates.values())
    if context.playable.games and plan.settings.method is not Method.QUICK:
        needed, borders = _templates_needed(plan), {Purpose(Role.BORDER), Purpose(Role.SPACER)}
        optional = (each for each in plan.templates.values() if each not in needed)
        return [*needed, *(each for each in optional if not borders.issuperset(each.purposes))]
    return _templates_needed(plan)


def _templates_needed(plan: Plan) -> list[Template]:
    """Return the templates of the pieces that no ruler can cut."""
    used = {cut.template for cut in plan.cuts if cut.use in (Use.TRACE, Use.APPLIQUE) or cut.is_trimmed_to_template}
    traced = {tracing.shape for cut in plan.cuts for tracing in cut.traced}
    return [template for template in plan.templates.values() if template in used or template.shape in traced]


def _optional(context: BookletContext) -> str:
    """Return a sentence that says which templates are optional, or "" if the steps need all that are printed."""
    needed = [template.label for template in _templates_needed(context.plan)]
    if context.by_hand or len(needed) == len(_templates_used(context)):
        return ""
    if not needed:
        return _("These templates are optional: use them instead of rotary cutting.")
    return ngettext(
        "You need only template {letters}. The others are optional: use them instead of rotary cutting.",
        "You need only templates {letters}. The others are optional: use them instead of rotary cutting.",
        len(needed),
    ).format(letters=all_of(needed))
