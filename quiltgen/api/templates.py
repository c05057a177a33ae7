"""Templates and foundations, to print or for a cutting machine."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from quiltgen.api.checking import check_first
from quiltgen.api.cutting_jobs import cutting_job_file
from quiltgen.api.document import Document, json_document, rendered
from quiltgen.api.language import in_language, language_of
from quiltgen.api.legible import legible
from quiltgen.api.papers import papers_file
from quiltgen.api.sewing import cutting_plan
from quiltgen.api.stationery import stationery
from quiltgen.drawing.model import Drawing
from quiltgen.model.errors import Advice, InputError, located
from quiltgen.model.lengths import INCH
from quiltgen.model.options import Paper, TemplateStyle
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, listing, one_of
from quiltgen.options.group import spelled_out
from quiltgen.options.page import PageOptions
from quiltgen.options.templates import TemplateOptions
from quiltgen.sewing.foundations.foundation import Foundation, foundations
from quiltgen.sewing.mats.mat import Mat
from quiltgen.sewing.plan.plan import Plan
from quiltgen.sheets.templates.applique import placement_drawings
from quiltgen.sheets.templates.captioned_shape import CaptionedShape
from quiltgen.sheets.templates.foundation_pages import FoundationPages
from quiltgen.sheets.templates.pages import template_pages
from quiltgen.sheets.templates.papers import captioned_papers
from quiltgen.sheets.templates.pen import PLOTTING, PRINTING, Pen
from quiltgen.sheets.templates.projected import projected
from quiltgen.sheets.templates.shapes import captioned_templates
from quiltgen.sheets.templates.single_sheet import SingleSheet, fits_mat, single_sheet
from quiltgen.sheets.templates.tiles import FEWER_PAGES
from quiltgen.typesetting.page_count import MANY_PAGES, check_page_count
from quiltgen.typesetting.pagination import with_footers

FORMATS = ("pdf", "svg", "dxf", "zip", "json")
_FOR_MACHINES = ("svg", "dxf")
_SINGLE_SHEETS = Paper.FULL, Paper.PROJECTOR
_LONGEST_PAGE = 200 * INCH  # Acrobat opens none that is longer
_MOST_NAMED = 8


@spelled_out
def templates(
    quilt: Quilt, *, format: str | None = None, options: TemplateOptions, page: PageOptions, force: bool = False
) -> Document:
    """Return templates or foundations at true size, as PDF, SVG, DXF or JSON; or a cutting job for a mat, as a ZIP.

    The format is `zip` if a mat is given, and otherwise `pdf`.
    """
    format = one_of(format or ("zip" if options.mat else "pdf"), FORMATS, "format")
    with located("mat"):
        mat = Mat.of(options.mat) if options.mat is not None else Mat()
    quilt = in_language(quilt, page.language)
    warnings = check_first(quilt, force)[1]
    shown, renamed = legible(quilt) if format in ("pdf", "zip") else (quilt, ())
    plan = cutting_plan(shown, method=options.method, exact=options.exact)
    if format == "zip" or (options.mat and format not in _FOR_MACHINES):
        document = cutting_job_file(plan, format, options.style, mat, page)
    elif options.style is TemplateStyle.FOUNDATION:
        document = _foundations(plan, format, mat, page, options.all_copies)
    elif plan.papers and (format in _FOR_MACHINES or (format == "pdf" and page.paper not in _SINGLE_SHEETS)):
        document = papers_file(plan, format, options, mat, page)
    else:
        document = _templates(plan, format, options.style, mat, page)
    narrow = [] if options.style is TemplateStyle.FOUNDATION else [*plan.narrow_patches, *plan.curve_cautions]
    return Document(document.data, document.summary, (*warnings, *narrow, *document.warnings, *renamed))


def _templates(plan: Plan, format: str, style: TemplateStyle, mat: Mat, page: PageOptions) -> Document:
    quilt, what = plan.quilt, counted(len(plan.templates), "template")
    if format == "json":
        listed = [template.to_json() for template in plan.templates.values()]
        settings = {"method": plan.settings.chosen_method.value, "exact": plan.settings.exact}
        papers = [each.to_json() for each in plan.papers]
        return json_document({"templates": listed, "papers": papers, **settings}, f"{what}, in millimeters")
    if format != "pdf" or page.paper in _SINGLE_SHEETS:
        return _on_one_sheet(
            plan,
            format,
            style,
            mat,
            page,
            partial(captioned_templates if format in _FOR_MACHINES else _with_drawings, plan, style),
        )
    stock = stationery(quilt, page.paper, page.margin)
    with language_of(quilt):
        shapes = _with_drawings(plan, style, PRINTING)
        pages, tiles, *_references = template_pages(plan, style, stock, list(plan.templates.values()), shapes)
        pages = [*with_footers(pages, stock, quilt.title, count(1), quilt.pattern.credits.copyright), *tiles]
    many = check_page_count(len(pages), "the templates", FEWER_PAGES)
    return rendered(quilt, pages, "pdf", f"{what} on {counted(len(pages), 'page')} of {stock.name}", many)


def _with_drawings(plan: Plan, style: TemplateStyle, pen: Pen) -> list[CaptionedShape]:
    """Return the templates and the placement drawings of any appliqué, which a machine would only cut up."""
    return [*captioned_templates(plan, style, pen), *placement_drawings([plan], pen)]


def _foundations(plan: Plan, format: str, mat: Mat, page: PageOptions, all_copies: bool) -> Document:
    quilt, found = plan.quilt, _needed_foundations(plan.quilt)
    what = f"foundations for {counted(sum(foundation.block.copies for foundation in found), 'block')}"
    if format == "json":
        return json_document({"foundations": [each.to_json() for each in found]}, f"{what}, in millimeters")
    if format != "pdf" or page.paper in _SINGLE_SHEETS:
        return _on_one_sheet(plan, format, TemplateStyle.FOUNDATION, mat, page, partial(captioned_papers, plan, found))
    stock = stationery(quilt, page.paper, page.margin)
    with language_of(quilt):
        pages = FoundationPages(plan, found, stock, all_copies)
        drawn = pages.drawn()
    warnings = list(pages.warnings)
    if not pages.has_all_copies:
        cause = f"All copies would take over {MANY_PAGES} pages, so there is one of each, and how many to make of it."
        warnings.append(Advice(cause, "To print them all, add --all-copies.", about="--all-copies"))
    return rendered(quilt, drawn, "pdf", f"{what} on {counted(pages.count, 'page')} of {stock.name}", warnings)


def _needed_foundations(quilt: Quilt) -> list[Foundation]:
    """Return the quilt's foundations, or raise an error if it needs none."""
    if found := foundations(quilt):
        return found
    raise InputError(
        "this quilt has only plain squares or other single patches, which need no foundations. "
        "Use the style seam or finished."
    )


def _on_one_sheet(
    plan: Plan,
    format: str,
    style: TemplateStyle,
    mat: Mat,
    page: PageOptions,
    shapes_in: Callable[[Pen], list[CaptionedShape]],
) -> Document:
    """Return one of each shape on a single page: for a projector, a cutting machine or a print shop."""
    noun, quilt = "foundation paper" if style is TemplateStyle.FOUNDATION else "template", plan.quilt
    if format == "pdf" and page.paper is Paper.PROJECTOR:
        with language_of(quilt):
            drawing = projected(plan, style, shapes_in)
        return rendered(quilt, [_openable(drawing)], "pdf", f"the {noun}s on one page to project")
    for_machine = format in _FOR_MACHINES
    with language_of(quilt):
        sheet = single_sheet(plan, style, shapes_in(PLOTTING if for_machine else PRINTING), mat, for_machine)
    summary = f"{counted(sum(not shape.sheet_name for shape in sheet.drawn), noun)} on one sheet"
    if for_machine:
        return rendered(quilt, [sheet.drawing], format, summary, list(_mat_warnings(sheet, mat, style)))
    return rendered(quilt, [_openable(sheet.drawing)], format, summary)


def _openable(page: Drawing) -> Drawing:
    """Return the page, or raise an error if it is too large for PDF viewers."""
    if max(page.width, page.height) > _LONGEST_PAGE:
        cause = "these shapes would make a page of over 5 m (200″), which PDF viewers do not open."
        raise InputError(Advice(cause, "Choose a paper such as --paper a0.", "--paper", "Choose another paper."))
    return page


def _mat_warnings(sheet: SingleSheet, mat: Mat, style: TemplateStyle) -> Iterator[str]:
    """Yield a warning of each thing on the sheet that the mat cannot take."""
    if sheet.left_out:
        yield f"Too long for a mat of {mat}, and given by measure with no line to cut: {_names(sheet.left_out)}."
    if too_large := [shape for shape in sheet.drawn if not fits_mat(shape, mat)]:
        cause = f"Drawn at true size, but too large for a mat of {mat}: {_names(too_large)}."
        yield Advice(cause, "Give a larger --mat, or print a PDF.", "--mat", "Choose a larger mat, or print a PDF.")
    elif sheet.drawing.height > mat.room[1] or sheet.drawing.width > mat.room[0] + 0.01:
        size = mat.system.about(sheet.drawing.width, sheet.drawing.height)
        cause = f"The layout is {size}, which is longer than a mat of {mat} takes. Cut it a part at a time."
        job = "" if style is TemplateStyle.FOUNDATION else "For every piece laid out on mats, write -o cuts.zip."
        yield Advice(cause, job, about="--mat")


def _names(shapes: list[CaptionedShape]) -> str:
    names = [shape.name for shape in shapes]
    return listing(names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"])
