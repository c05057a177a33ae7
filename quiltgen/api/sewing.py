"""The cutting plan, and what is printed from it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from quiltgen.api.checking import check_first
from quiltgen.api.document import Document, rendered
from quiltgen.api.loading import length
from quiltgen.api.printing import stationery
from quiltgen.formats.csv_file import write_csv
from quiltgen.model.options import Method
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted
from quiltgen.options.cutting import CuttingOptions
from quiltgen.options.group import spelled_out
from quiltgen.options.page import PageOptions
from quiltgen.sewing.plan import Plan
from quiltgen.sewing.settings import Settings
from quiltgen.sheets.cut_list import CuttingRow, ShoppingRow, cutting_chart, shopping_list


@dataclass(frozen=True)
class CutList:
    shopping: Sequence[ShoppingRow]
    cutting: Sequence[CuttingRow]
    assumptions: str


def method_for(quilt: Quilt, cutting: CuttingOptions) -> Method:
    return cutting.method or quilt.pattern.method


@spelled_out
def cutting_plan(quilt: Quilt, *, cutting: CuttingOptions) -> Plan:
    """Templates, rotary cuts and yardage, as data. This does not verify the games."""
    widths = length(cutting.fabric_width, "fabric width"), length(cutting.binding_width, "binding width")
    return Plan(quilt, Settings.of(quilt.size, method_for(quilt, cutting), cutting.exact, *widths))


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


@spelled_out
def booklet(quilt: Quilt, *, cutting: CuttingOptions, page: PageOptions, force: bool = False) -> Document:
    """The whole sewing pattern, as a PDF."""
    from quiltgen.sheets.booklet import booklet as booklet_pages

    stock = stationery(quilt, page.paper, page.margin)
    plan = cutting_plan(quilt, **cutting.keywords())
    verdict, warnings = check_first(quilt, force)
    pages = booklet_pages.booklet(plan, verdict.playable, stock)
    summary = (
        f"the {quilt.size.label} quilt by {plan.settings.method.value}, on {counted(len(pages), 'page')} of"
        f" {stock.name}"
    )
    return rendered(quilt, pages, "pdf", summary, warnings + plan.warnings)
