"""The papers for English paper piecing, to print or for a cutting machine."""

from itertools import count

from quiltgen.api.document import Document, rendered
from quiltgen.api.language import language_of
from quiltgen.api.stationery import stationery
from quiltgen.model.errors import Advice
from quiltgen.model.words import counted
from quiltgen.options.page import PageOptions
from quiltgen.options.templates import TemplateOptions
from quiltgen.sewing.mats.mat import Mat
from quiltgen.sewing.plan.plan import Plan
from quiltgen.sheets.templates.pages import template_pages
from quiltgen.sheets.templates.paper_sheets import PaperPages, mat_of_papers, on_mats, with_test_square
from quiltgen.sheets.templates.pen import PRINTING
from quiltgen.sheets.templates.shapes import captioned_templates
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.page_count import MANY_PAGES, check_page_count
from quiltgen.typesetting.pagination import with_footers


def papers_file(plan: Plan, format: str, options: TemplateOptions, mat: Mat, page: PageOptions) -> Document:
    """Return the sheets of papers as a PDF, with the templates of any other patches; or one of each as SVG or DXF."""
    return _printed(plan, options, page) if format == "pdf" else _for_a_machine(plan, format, mat)


def _printed(plan: Plan, options: TemplateOptions, page: PageOptions) -> Document:
    quilt, others, warnings = plan.quilt, plan.templates_without_papers, list[str]()
    stock = stationery(quilt, page.paper, page.margin)
    with language_of(quilt):
        papers = PaperPages({"": plan.papers}, stock, Column(stock.inner_width))
        needed = sum(sheet.copies for sheet in papers.sheets if sheet.copies > 1)
        has_all_copies = options.all_copies or needed <= MANY_PAGES
        way_out = "Print one page of each without --all-copies, and copy that."
        warnings += check_page_count(needed * has_all_copies, "the papers", way_out)
        shapes = captioned_templates(plan, options.style, PRINTING, others)
        pages, tiles = template_pages(plan, options.style, stock, others, shapes)[:2] if others else ([], [])
        pages = [*papers.drawn(has_all_copies), *pages]
        pages = [*with_footers(pages, stock, quilt.title, count(1), quilt.pattern.credits.copyright), *tiles]
    what = counted(sum(each.wanted for each in plan.papers), "paper")
    if not has_all_copies:
        cause = f"All copies would take over {MANY_PAGES} pages, so each is there once, with how many to print."
        warnings.append(Advice(cause, "To print them all, add --all-copies.", about="--all-copies"))
        what = f"one sheet of each shape, for {what},"
    what += f" and {counted(len(others), 'template')}" if others else ""
    return rendered(quilt, pages, "pdf", f"{what} on {counted(len(pages), 'page')} of {stock.name}", warnings)


def _for_a_machine(plan: Plan, format: str, mat: Mat) -> Document:
    sheets = on_mats(plan.papers, mat)
    drawing = mat_of_papers(sheets, mat)
    warnings = []
    if drawing.height > mat.height:
        cause = f"The papers of all shapes are longer than a mat of {mat} takes. Cut one shape at a time."
        warnings.append(Advice(cause, "For a file for each mat, write -o cuts.zip.", about="--mat"))
    held = ", ".join(f"{len(s.comb.papers)} of the {s.papers.wanted} {s.papers.template.label}" for s in sheets)
    with language_of(plan.quilt):
        drawing = with_test_square(drawing, plan.quilt.size.system)
    return rendered(plan.quilt, [drawing], format, f"papers on one sheet ({held})", warnings)
