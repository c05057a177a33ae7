"""Every piece of a quilt on the mats of a cutting machine."""

from itertools import product

from quiltgen.api.document import Document, json_document, rendered
from quiltgen.api.language import language_of
from quiltgen.api.stationery import stationery
from quiltgen.drawing.render import render
from quiltgen.formats.zip_file import write_zip
from quiltgen.model.errors import Advice, InputError
from quiltgen.model.options import TemplateStyle
from quiltgen.model.words import counted, listing
from quiltgen.options.page import PageOptions
from quiltgen.sewing.mats.jobs import CuttingJob, cutting_job
from quiltgen.sewing.mats.mat import Mat
from quiltgen.sewing.plan.plan import Plan
from quiltgen.sheets.templates.captions import Captions
from quiltgen.sheets.templates.mats import file_name, mat_drawing, mat_sheet, numbered
from quiltgen.sheets.templates.paper_sheets import mat_file_name, mat_of_papers, on_mats

_SHEET_NAME = "cutting-job.pdf"
_MAT_FORMATS = "svg", "dxf"  # some cutters' free software opens only DXF
_MOST_NAMED = 6


def cutting_job_file(plan: Plan, format: str, style: TemplateStyle, mat: Mat, page: PageOptions) -> Document:
    """Return a ZIP of the mats and their sheet; the sheet alone as a PDF; or the job as JSON."""
    if style is TemplateStyle.FOUNDATION:
        cause = "a cutting job cuts fabric, and foundations are printed on paper."
        way_out = "Leave out --style foundation, or write a PDF without --mat."
        raise InputError(Advice(cause, way_out, "--mat", "Choose another style, or print the foundations."))
    quilt, stock = plan.quilt, stationery(plan.quilt, page.paper, page.margin)
    job = cutting_job(plan, mat, style is TemplateStyle.SEAM)
    pieces = sum(len(layout.pieces) * layout.times for layout in job.layouts)
    what, warnings = f"{counted(pieces, 'piece')} on {counted(job.mat_count, 'mat')} of {mat}", _too_large(plan, job)
    papers = on_mats(plan.papers, mat)
    what += f", and papers on {sum(sheet.copies for sheet in papers)} more" if papers else ""
    if format == "json":
        return json_document(
            job.to_json() | {"papers": [each.to_json() for each in papers]}, f"{what}, in millimeters", warnings
        )
    with language_of(quilt):
        pages = mat_sheet(plan, job, stock)
    sheet = rendered(quilt, pages, "pdf", f"the sheet for {what}", warnings)
    if format == "pdf":
        return sheet
    files = {_SHEET_NAME: sheet.data}
    for layout, numbers in numbered(job):
        for mat_format in _MAT_FORMATS:
            data = render([mat_drawing(job, layout)], mat_format, f"{quilt.title} · {layout.fabric.label}")
            files |= {file_name(job, layout.fabric, number, mat_format): data for number in numbers}
    for each, mat_format in product(papers, _MAT_FORMATS):
        files[mat_file_name(each, mat_format)] = render([mat_of_papers([each], mat)], mat_format, quilt.title)
    return Document(write_zip(files), what, sheet.warnings)


def _too_large(plan: Plan, job: CuttingJob) -> list[str]:
    """Return a warning that names the pieces that fit no mat, if there are any."""
    templates = list(dict.fromkeys(each.template for each in job.too_large))
    if not templates:
        return []
    captions = Captions(plan)
    named = [f"{template.label} ({captions.cut_size(template)})" for template in templates[:_MOST_NAMED]]
    named += [f"{len(templates) - _MOST_NAMED} more"] if len(templates) > _MOST_NAMED else []
    return [f"Some pieces fit no mat of {job.mat}: {listing(named)}. The sheet lists them, to cut by hand."]
