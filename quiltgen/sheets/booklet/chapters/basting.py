"""English paper piecing: the chapter on basting and whipstitching, and the words for a join that is sewn so."""

from collections.abc import Iterator, Sequence

from quiltgen.model.congruence import Form
from quiltgen.model.translation import _
from quiltgen.sewing.public import Join, Seaming, Use
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.basting_pictures import basted, paper_on_fabric, whipstitch
from quiltgen.sheets.booklet.references import PAPERS
from quiltgen.typesetting.flow import Panel, beside, kept_together, stack

_BETWEEN = 6.0


def basting(context: BookletContext) -> list[Panel]:
    """Return the chapter, or nothing for a quilt that is not pieced over papers."""
    if not context.plan.papers:
        return []
    column, plan = context.column, context.plan
    shown = max(plan.papers, key=lambda papers: papers.wanted).template
    square = next((cut.width for cut in plan.cuts if cut.template is shown and cut.use is Use.OVER_PAPER), None)
    pictures = paper_on_fabric(shown, square), basted(shown), whipstitch(shown)
    narrow = column.narrowed((column.width - 2 * _BETWEEN) / 3)
    steps = [
        stack([picture, *(panel.spaced(3.5) for panel in narrow.steps([words], number))], centered=True)
        for number, (picture, words) in enumerate(zip(pictures, _steps(context), strict=True), 1)
    ]
    about = _(
        "The papers are on {pages}. They are the finished size, and mirrored, so that their letters "
        "face you as you sew."
    )
    where = context.references.citing([PAPERS], lambda pages: column.text(about.format(pages=pages)))
    opening = [column.heading(_("Baste the patches over papers")), where]
    return [*kept_together([*opening, beside(steps, _BETWEEN, gap=3)]), *(column.tip(*each) for each in _tips(context))]


def _steps(context: BookletContext) -> Iterator[str]:
    yield _(
        "Center a paper on the wrong side of its piece, letter up, and hold it with a pin or a dab of glue. At least "
        "{seam} of fabric shows all around. Trim any wide corners to about that."
    ).format(seam=context.quilt.size.seam)
    yield _(
        "Fold the fabric snugly over each edge in turn, always going around the same way. Tack each corner's fold "
        "with two stitches that miss the paper, or use a glue pen. On a long edge, baste through the paper too."
    )
    yield _(
        "To join two patches, lay them right sides together, with their corners even. Whipstitch along the edge, "
        "catching a few threads of each fold and no paper. Knot at each corner, and open the patches flat."
    )


def _tips(context: BookletContext) -> Iterator[tuple[str, str]]:
    plans = [each.plan for each in context.each_size.values()]
    shapes = (papers.template.shape for plan in plans for papers in plan.papers)
    if any(len(shape.outline) < 5 and shape.form is not Form.RECTANGLE for shape in shapes):
        yield _("A sharp point leaves a tail of fabric. Do not trim it: hold it aside as you sew."), _("Points.")
    reusing = _("Once a patch has neighbors sewn on all sides, you may slip its paper out and use it again.")
    yield reusing, _("Papers.")
    if any(isinstance(step, Join) and not step.is_whipstitched for plan in plans for step in plan.steps):
        words = _(
            "The other pieces have no papers, and are sewn with a running stitch or by machine. Draw their sewing "
            "line {seam} inside each edge, or around their template. Where a part on papers is to meet one, take out "
            "the papers along that edge, unfold the allowances, and draw along the crease. Those are the pencil "
            "lines, and their corners are the dots."
        )
        yield words.format(seam=context.quilt.size.seam), _("Without papers.")


def whipstitching(steps: Sequence[Join]) -> str:
    """Say how to sew some joins that are all whipstitched."""
    if any(step.product.seaming is not Seaming.STRAIGHT for step in steps):
        return _(
            "Whipstitch the pieces together in numerical order, one edge at a time. At an inside corner, fold the "
            "work, papers and all, to bring the next two edges together."
        )
    if any(step.is_in_order for step in steps):
        return _("Lay out the pieces as shown, and whipstitch them together in numerical order.")
    return _("Lay out the pieces as shown, and whipstitch them together.")


def whipstitching_zigzags() -> str:
    return _(
        "Whipstitch each to the one before it, one short edge at a time. Knot at each corner, and fold the work, "
        "papers and all, to bring the next two edges together. Over papers the order is free: you may instead sew "
        "small groups, such as flowers, and then join those."
    )
