"""Templates and foundations, to print or for a cutting machine."""

from itertools import count

from quiltgen.api.document import Document, rendered
from quiltgen.api.printing import is_full, stationery
from quiltgen.api.sewing import cutting_plan, sewing_warnings
from quiltgen.model.options import TemplateStyle
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, one_of
from quiltgen.options.group import spelled_out
from quiltgen.options.page import PageOptions
from quiltgen.options.templates import TemplateOptions
from quiltgen.sheets import template_pages
from quiltgen.typesetting.pagination import with_footers


@spelled_out
def templates(
    quilt: Quilt, *, format: str = "pdf", options: TemplateOptions, page: PageOptions, force: bool = False
) -> Document:
    """Templates at true size: a PDF to print, or an SVG or DXF for a cutting machine."""
    format, kind = one_of(format, ("pdf", "svg", "dxf"), "format"), options.style
    plan = cutting_plan(quilt)
    warnings = sewing_warnings(plan, force)
    foundation = kind is TemplateStyle.FOUNDATION
    what = (
        f"foundations for {counted(len(plan.batches), 'unit')}"
        if foundation
        else counted(len(plan.templates), "template")
    )
    if format != "pdf" or is_full(page.paper):
        sheet = template_pages.cutter_sheet(plan, kind)
        if format != "pdf" and sheet.width > template_pages.MAT_WIDTH + 0.01:
            warnings.append(
                "Some shapes are wider than a 12″ cutting mat takes. Print those as a PDF, which tiles them."
            )
        return rendered(quilt, [sheet], format, f"{what} on one sheet", warnings)
    stock = stationery(quilt, page.paper, page.margin)
    pages, tiles = template_pages.template_pages(plan, kind, stock)
    pages = [*with_footers(pages, stock, quilt.title, count(1)), *tiles]
    return rendered(quilt, pages, "pdf", f"{what} on {counted(len(pages), 'page')} of {stock.name}", warnings)
