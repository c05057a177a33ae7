"""How appliqué shapes are prepared and stitched, turned or fused, whether they lie on a block or on a border."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from quiltgen.model.colors import WHITE
from quiltgen.model.congruence import Form
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.public import AppliqueTemplate, web_margin
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import NOTE, STEP_GAP, instruction, leading_to, step_with_figure
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import applique as figures
from quiltgen.sheets.booklet.figures.cutting_diagrams import TIMES_WIDTH, CuttingDiagram
from quiltgen.sheets.templates.captions import MOST_COUNTS, amounts
from quiltgen.typesetting.flow import Panel, beside, gallery, stack

_EXAMPLE, _IN_THE_LIST, _LIST_WIDTH = 21.0, 17.0, 34.0  # millimeters on the page
_WEB_WIDTH, _TALLEST_WEB = 42.0, 45.0


def shape_templates(context: BookletContext) -> list[AppliqueTemplate]:
    """Return the templates of all sizes that are turned or fused, each once. Blades are cut as patches are."""
    every = (template for each in context.each_size.values() for template in each.plan.templates.values())
    found = {(t.label, t.shape): t for t in every if isinstance(t, AppliqueTemplate) and not t.piece.is_blade}
    return list(found.values())


def preparing_chapter(context: BookletContext) -> list[Panel]:
    """Return the chapter that precedes the blocks. Where only a border has shapes, its own chapter has these steps."""
    templates = shape_templates(context)
    if all(template.is_border_circle for template in templates):
        return []
    return [context.column.heading(_("Prepare the appliqué shapes")), *preparing_steps(context, count(1))]


def preparing_steps(context: BookletContext, numbers: Iterator[int]) -> list[Panel]:
    """Return the steps from the templates to shapes that are ready to lay."""
    templates = shape_templates(context)
    example = max(
        templates, key=lambda each: (each.shape.form is not Form.CIRCLE, bool(each.piece.covered), each.shape.room)
    )
    steps = _fusing_steps if example.is_fused else _turning_steps
    return list(steps(context, templates, example, numbers))


def stitching(context: BookletContext, is_fused: bool) -> str:
    """Say how shapes that lie in place are stitched down."""
    if not is_fused:
        by_hand = _(
            "Stitch down each folded edge by hand, in thread that matches the shape. Catch only a thread or two of the "
            "fold, with stitches {distance} apart."
        ).format(distance=context.round_figure(0.3, 1 / 8))
        by_machine = _("Or sew by machine, with a straight stitch close to the fold.")
        return wording.paragraph(by_hand, "" if context.by_hand else by_machine)
    if context.by_hand:
        return _("Cover each raw edge that shows with a small blanket stitch, in thread that matches the shape.")
    return _(
        "Stitch over each raw edge that shows with a blanket stitch or a narrow zigzag, in thread that matches the "
        "shape. The needle's outer swing falls just beside the shape."
    )


def _turning_steps(
    context: BookletContext, templates: Sequence[AppliqueTemplate], example: AppliqueTemplate, numbers: Iterator[int]
) -> Iterator[Panel]:
    fabric, scale = next(iter(example.counts)), figures.fitting_scale(example, _EXAMPLE)
    circles = [template for template in templates if template.shape.form is Form.CIRCLE]
    letters = all_of(dict.fromkeys(template.label for template in templates))
    making = ngettext(
        "Trace the finished edge of template {letters} onto cardstock, and cut it out with no allowance.",
        "Trace the finished edges of templates {letters} onto cardstock, and cut them out with no allowance.",
        len(templates),
    )
    which = "" if context.by_hand else _("The finished edge is the inner line.")
    yield _citing(context, next(numbers), wording.paragraph(making.format(letters=letters), which), templates)
    cutting = ngettext(
        "Center the template face up on the right side of each {letters} piece, and draw around it with chalk. Cut "
        "each shape {allowance} outside that line.",
        "Center each template face up on the right side of the pieces with its letter, and draw around it with chalk. "
        "Cut each shape {allowance} outside that line.",
        len(templates),
    ).format(letters=letters, allowance=context.about(example.allowance))
    yield from _with_list(context, partial(instruction, context, next(numbers), cutting, ()), templates)
    if len(circles) < len(templates):
        words = _(
            "Clip inside curves and inner corners almost to the line. Turn the edge under along the line, and press or "
            "baste it. At a point, fold the tip in first, and then each side."
        )
        flat = _("Leave flat each edge that is dotted on the template: it lies under another shape, or in the seam.")
        words = wording.paragraph(words, flat if any(template.piece.covered for template in templates) else "")
        stages = (
            figures.cut_shape(context, example, fabric, scale),
            figures.turned_shape(context, example, fabric, scale),
        )
        yield step_with_figure(context, next(numbers), words, leading_to(*stages))
    if circles:
        words = _(
            "Sew a running stitch around each circle, in the seam allowance. Center the template on the wrong side, "
            "gather the edge over it, and press. Slip the template out."
        )
        fabric, scale = next(iter(circles[0].counts)), figures.fitting_scale(circles[0], _IN_THE_LIST)
        stages = (
            figures.stitched_circle(context, circles[0], fabric, scale),
            figures.turned_shape(context, circles[0], fabric, scale),
        )
        yield step_with_figure(context, next(numbers), words, leading_to(*stages))


def _fusing_steps(
    context: BookletContext, templates: Sequence[AppliqueTemplate], example: AppliqueTemplate, numbers: Iterator[int]
) -> Iterator[Panel]:
    fabric, scale = next(iter(example.counts)), figures.fitting_scale(example, _EXAMPLE)
    margin = web_margin(context.quilt.size.system)
    tracing = _(
        "Lay the fusible web paper side up on the templates, which are already reversed. Trace the solid line of each "
        "as often as listed here, with {gap} between tracings, and write its letter on it."
    ).format(gap=context.about(2 * margin))
    web = context.plan.shopping.fusible_web
    in_parts = _("Trace a shape that is wider than the web in parts, and fuse those edge to edge.")
    tracing = wording.paragraph(tracing, in_parts if web and not all(cut.traced for cut in web.cuts) else "")
    yield from _with_list(context, partial(_citing, context, next(numbers), tracing, templates), templates)
    yield from _web_layout(context)
    words = _(
        "Cut out each tracing roughly, {margin} outside its line. Lay it paper side up on the wrong side of the fabric "
        "that you cut for it, and fuse it as the web's maker says."
    ).format(margin=context.about(margin))
    yield step_with_figure(context, next(numbers), words, figures.traced_web(context, example, scale))
    words = _("Let it cool, and cut out the shape on the line. Leave the paper on until you lay the shape.")
    stages = figures.traced_web(context, example, scale, fabric), figures.cut_shape(context, example, fabric, scale)
    yield step_with_figure(context, next(numbers), words, leading_to(*stages))


def _citing(
    context: BookletContext, number: int, words: str, templates: Sequence[AppliqueTemplate], width: float = 0
) -> Panel:
    """Return a step that ends by saying where its templates are."""
    where = ngettext("The template is on {pages}.", "The templates are on {pages}.", len(templates))
    return context.references.citing(
        (template.label for template in templates),
        lambda pages: instruction(context, number, wording.paragraph(words, where.format(pages=pages)), width=width),
    )


def _with_list(
    context: BookletContext, step: Callable[[float], Panel], templates: Sequence[AppliqueTemplate]
) -> list[Panel]:
    """Return a step, set to a width, with a picture of each shape and how many are needed of each fabric."""
    column, pictures = context.column.narrowed(_LIST_WIDTH), []
    scale = min(figures.fitting_scale(template, _IN_THE_LIST) for template in templates)
    for template in templates:
        figure = figures.cut_shape(context, template, next(iter(template.counts)), scale)
        figure = replace(figure, height=figure.height + 1)
        name = column.text(template.label, size=NOTE + 0.3, bold=True, anchor="middle").spaced(1)
        counts = context.under_size_names({n: _counts(each, template) for n, each in context.each_size.items()})
        lines = (column.text(line, size=NOTE, anchor="middle").spaced(0) for line in counts)
        pictures.append((figure, stack([name, *lines])))
    tallest = max(figure.height for figure, _words in pictures)
    level = (
        stack([Panel(0, tallest - each.height, []), each.spaced(0), words], centered=True) for each, words in pictures
    )
    rows, width = gallery(level, context.column.width, 2, gap=2.5), context.column.width
    if rows[0].width < 0.6 * width:
        return [beside([step(width - rows[0].width - 6), rows[0]], 6, STEP_GAP)]
    return [step(width).kept(), *rows]


def _counts(context: BookletContext, template: AppliqueTemplate) -> str:
    """Return how many of a shape one size needs of each fabric; nothing if it needs none."""
    own = context.plan.templates.get(template.shape)
    if not own or own.label != template.label:
        return ""
    return amounts(context.plan, own.counts) if len(own.counts) <= MOST_COUNTS else str(sum(own.counts.values()))


def _web_layout(context: BookletContext) -> Iterator[Panel]:
    """Yield how the tracings lie on the web, which the amount to buy rests on."""
    shown = []
    for name, each in context.each_size.items():
        if web := each.plan.shopping.fusible_web:
            runs = web.sources.bolt.runs
            scale = min(_WEB_WIDTH / web.stock.width, _TALLEST_WEB / max(run.strip.height for run in runs))
            diagram = CuttingDiagram(web.cuts, WHITE, web.stock.width, scale, _WEB_WIDTH + TIMES_WIDTH)
            shown.append((name, [diagram.of([run]) for run in runs]))
    for name, panels in shown:
        words = _("These layouts fit the web that you buy. Each lies across its width, as often as its number says.")
        yield (
            context.column.note(_("{size}: {words}").format(size=name, words=words) if name else words).spaced(3).kept()
        )
        yield from gallery(panels, context.column.width, 3, gap=2)
