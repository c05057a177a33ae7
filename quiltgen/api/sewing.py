"""The cutting plan, and what is printed from it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from quiltgen.api.checking import check_first
from quiltgen.api.document import Document, glyph_warnings, pdf_document
from quiltgen.api.loading import length
from quiltgen.api.printing import is_full, single_drawing, stationery
from quiltgen.formats.csv_file import write_csv
from quiltgen.model.options import Method, TemplateStyle, choose
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, one_of
from quiltgen.sewing.plan import Plan
from quiltgen.sewing.settings import Settings
from quiltgen.sheets import template_pages
from quiltgen.sheets.booklet import booklet as booklet_pages
from quiltgen.sheets.cut_list import CuttingRow, ShoppingRow, cutting_chart, shopping_list
from quiltgen.typesetting.pagination import with_footers


@dataclass(frozen=True)
class CutList:
    shopping: Sequence[ShoppingRow]
    cutting: Sequence[CuttingRow]
    assumptions: str


def cutting_plan(
    quilt: Quilt,
    *,
    method: str = "machine",
    exact: bool = False,
    fabric_width: str | None = None,
    binding_width: str | None = None,
) -> Plan:
    """Templates, rotary cuts and yardage, as data. This does not verify the games."""
    widths = length(fabric_width, "fabric width"), length(binding_width, "binding width")
    return Plan(quilt, Settings.of(quilt.size, choose(Method, method, "method"), exact, *widths))


def sewing_warnings(plan: Plan, force: bool) -> list[str]:
    return check_first(plan.quilt, force)[1] + plan.warnings


def cut_list(plan: Plan) -> CutList:
    size, settings = plan.quilt.size, plan.settings
    if settings.method is Method.HAND:
        sizes = f"Trace the templates and add {size.seam} all around; strips include it."
    else:
        triangles = "are cut exact" if settings.exact else "are cut large, and their units trimmed"
        sizes = f"Sizes include {size.seam} seams." + f" Triangles {triangles}." * plan.has_triangles
    return CutList(
        shopping_list(plan), cutting_chart(plan), f"For fabric {size.system.show(settings.fabric_width)} wide. {sizes}"
    )


def cut_list_file(plan: Plan, format: str) -> Document:
    if format == "json":
        return Document((json.dumps(plan.to_json()) + "\n").encode(), "the cutting plan, in millimeters")
    listed = cut_list(plan)
    rows = [("Step", "Letter", "Fabric", "Amount", "Size", "Notes")]
    rows += [
        ("buy", r.letter, r.fabric, r.buy, r.scrap and f"or a scrap of {r.scrap}", r.used_for) for r in listed.shopping
    ]
    rows += [("cut", *row) for row in listed.cutting]
    return Document(write_csv([*rows, ("note", "", "", "", "", listed.assumptions)]), "what to buy and what to cut")


def templates(
    quilt: Quilt,
    *,
    format: str = "pdf",
    style: str = "seam",
    paper: str | None = None,
    margin: str | None = None,
    force: bool = False,
) -> Document:
    """Templates at true size: a PDF to print, or an SVG or DXF for a cutting machine."""
    format, kind = one_of(format, ("pdf", "svg", "dxf"), "format"), choose(TemplateStyle, style, "style")
    plan = cutting_plan(quilt)
    warnings = sewing_warnings(plan, force)
    foundation = kind is TemplateStyle.FOUNDATION
    what = (
        f"foundations for {counted(len(plan.batches), 'unit')}"
        if foundation
        else counted(len(plan.templates), "template")
    )
    if format != "pdf" or is_full(paper):
        sheet = template_pages.cutter_sheet(plan, kind)
        if format == "pdf":
            warnings += glyph_warnings(quilt)
        elif sheet.width > template_pages.MAT_WIDTH + 0.01:
            warnings.append(
                "Some shapes are wider than a 12″ cutting mat takes. Print those as a PDF, which tiles them."
            )
        return Document(single_drawing(sheet, quilt, format), f"{what} on one sheet", tuple(warnings))
    stock = stationery(quilt, paper, margin)
    pages, tiles = template_pages.template_pages(plan, kind, stock)
    pages = [*with_footers(pages, stock, quilt.title, count(1)), *tiles]
    return pdf_document(quilt, pages, f"{what} on {counted(len(pages), 'page')} of {stock.name}", warnings)


def booklet(
    quilt: Quilt,
    *,
    method: str = "machine",
    paper: str | None = None,
    margin: str | None = None,
    exact: bool = False,
    fabric_width: str | None = None,
    binding_width: str | None = None,
    force: bool = False,
) -> Document:
    """The whole sewing pattern, as a PDF."""
    stock = stationery(quilt, paper, margin)
    plan = cutting_plan(quilt, method=method, exact=exact, fabric_width=fabric_width, binding_width=binding_width)
    verdict, warnings = check_first(quilt, force)
    pages = booklet_pages.booklet(plan, verdict.playable, stock)
    summary = (
        f"the {quilt.size.label} quilt by {plan.settings.method.value}, on {counted(len(pages), 'page')} of"
        f" {stock.name}"
    )
    return pdf_document(quilt, pages, summary, warnings + plan.warnings)
