"""The chapter on finishing: the backing, the quilt sandwich, quilting, binding, and a label and sleeve."""

from collections.abc import Callable, Iterator, Mapping

from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.public import Backing, Direction, Shopping, backing_seam
from quiltgen.sheets.booklet.chapters.quilting import quilting
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.finishing_pictures import BindingPictures, backing_picture, sandwich_picture
from quiltgen.sheets.booklet.figures.whole_quilt import fitting_scale, quilt_picture
from quiltgen.sheets.swatches import called
from quiltgen.typesetting.column import unbroken
from quiltgen.typesetting.flow import Panel, beside, centered, gallery, growing, kept_together, scaled, stack

_SMALL_PICTURE, _LARGEST_ZOOM = 24.0, 1.6
_STEPS_ACROSS, _BETWEEN_STEPS = 3, 4.0
_BESIDE_A_PICTURE = 7.0  # so that a step's two drawings lie nearer to each other than to the next step's
_STEP_TEXT = 3.1


def finishing(context: BookletContext) -> list[Panel]:
    """Return the whole chapter, with every figure for each size."""
    heading = context.column.heading(_("Finishing"))
    return [heading, *_sandwich(context), *quilting(context), *_binding(context), *_label_and_sleeve(context)]


def _sandwich(context: BookletContext) -> list[Panel]:
    """Return the steps that prepare the backing and baste the three layers together, beside their pictures."""
    texts = [*_preparing(context), *_layering(context)]
    steps = growing(lambda zoom: context.illustrated(texts, _layers(context, zoom * _SMALL_PICTURE)), _LARGEST_ZOOM)
    table = _backing_table(context) if context.sizes else []
    subheading = context.column.subheading(_("Backing and quilt sandwich")).spaced(2)
    return kept_together([subheading, steps.spaced(1.2), *table])


def _layers(context: BookletContext, side: float) -> Panel:
    """Draw the quilt sandwich, beside the backing if that is pieced."""
    backing, scale = context.plan.shopping.backing, fitting_scale(context.quilt, side, side - 4)
    figure = sandwich_picture(quilt_picture(context.plan, context.painter, scale), (_("backing"), _("batting")))
    if backing.panels > 1 and not context.sizes:
        shrink = side / max(backing.width, backing.height)
        pieced = backing_picture(
            backing.width * shrink, backing.height * shrink, backing.panels, backing.direction is Direction.DOWN
        )
        captioned = context.column.narrowed(side).captioned(pieced, _("backing"))
        figure = beside([captioned, figure], 4, align=1)
    return figure


def _preparing(context: BookletContext) -> Iterator[str]:
    """Yield the steps that bring the top, the backing and the batting to their sizes."""
    backing, seam = context.plan.shopping.backing, context.quilt.size.seam
    lists = [sized.plan.shopping for sized in context.each_size.values()]
    if context.over_papers:
        yield _(
            "Press the top, and take out all papers that are left, with any basting that shows. Along the outer "
            "edge, unfold and press any allowances, and trim the edge to {seam} outside the crease or the pencil line."
        ).format(seam=seam)
    elif context.by_hand:
        yield _("From the back, trim the top's edges to {seam} outside the outer pencil line.").format(seam=seam)
    if any(each.backing.panels > 1 for each in lists):
        cutting = [_cutting_the_backing(context)]
        if any(other and other.panels == 1 for each in lists for other in (each.narrow_backing, each.wide_backing)):
            cutting.append(_("Skip this step and the next if your backing is in one piece."))
        if lengths := _other_backing(context, lambda each: each.wide_backing, _lengths_if_pieced):
            cutting.append(_("From wide backing, cut {lengths} instead.").format(lengths=lengths))
        yield " ".join(cutting)
        yield " ".join(_joining_the_backing(context))
    if context.sizes:
        trimming = [_("Trim the backing and the batting to about the size in the table.")]
    else:
        size = context.show_cut(backing.width, backing.height)
        trimming = [_("Trim the backing and the batting to about {size}.").format(size=size)]
    if size := _other_backing(context, lambda each: each.narrow_backing, _size_if_smaller):
        width = context.show(next(each.narrow_backing.fabric_width for each in lists if each.narrow_backing))
        words = _("If your backing is a single width of {width} fabric, trim both to only {size}.")
        trimming.append(words.format(width=width, size=size))
    if size := _other_backing(context, lambda each: each.wide_backing, _size_if_smaller):
        trimming.append(_("With wide backing, trim both to only {size}.").format(size=size))
    yield " ".join(trimming)


def _other_backing(
    context: BookletContext,
    choose: Callable[[Shopping], Backing | None],
    describe: Callable[[BookletContext, Backing], str],
) -> str:
    """Return a figure of a backing that may be bought instead, for each size that has one; or "" if none has."""
    others = ((name, sized, choose(sized.plan.shopping)) for name, sized in context.each_size.items())
    return _for_some_sizes({name: describe(sized, other) for name, sized, other in others if other})


def _for_some_sizes(figures: Mapping[str, str]) -> str:
    """Return the figures that are not empty, each followed by the name of its size if it has one."""
    named = (
        _("{figure} ({size})").format(figure=figure, size=name) if name else figure
        for name, figure in figures.items()
        if figure
    )
    return ", ".join(named)


def _lengths_if_pieced(context: BookletContext, backing: Backing) -> str:
    lengths = ngettext("({count}) {length} length", "({count}) {length} lengths", backing.panels)
    return (
        lengths.format(count=backing.panels, length=context.show_cut(backing.panel_length))
        if backing.panels > 1
        else ""
    )


def _size_if_smaller(context: BookletContext, backing: Backing) -> str:
    is_smaller = backing.margin < context.plan.shopping.backing.margin
    return context.show_cut(backing.width, backing.height) if is_smaller else ""


def _cutting_the_backing(context: BookletContext) -> str:
    """Return the step that cuts the backing fabric into lengths."""
    backing = context.plan.shopping.backing
    if context.sizes:
        return _("Cut the backing fabric as the table shows, and remove the selvages.")
    if 0 < backing.own_panels < backing.panels:
        wording = _(
            "Cut ({count}) {length} lengths of backing, {own} of them from your own piece. Remove the selvages."
        )
    else:
        wording = _("Cut the backing fabric into ({count}) lengths of about {length}, and remove the selvages.")
    return wording.format(count=backing.panels, length=context.show_cut(backing.panel_length), own=backing.own_panels)


def _joining_the_backing(context: BookletContext) -> Iterator[str]:
    """Yield the sentences of the step that sews the backing's lengths together."""
    backing, seam = context.plan.shopping.backing, context.show(backing_seam(context.quilt.size))
    sewing = _("Sew the lengths together along the edges where the selvages were, with a {seam} seam. Press it open.")
    yield sewing.format(seam=seam)
    if context.plan.settings.backing.one_way:
        yield _("Keep the print upright in every length.")
    if context.sizes:
        return
    if backing.direction is Direction.DOWN:
        yield ngettext("The seam is vertical.", "The seams are vertical.", backing.panels - 1)
    else:
        yield ngettext("The seam is horizontal.", "The seams are horizontal.", backing.panels - 1)


def _layering(context: BookletContext) -> Iterator[str]:
    """Yield the steps that stack and baste the quilt sandwich."""
    yield _(
        "Make the quilt sandwich: tape the backing down, wrong side up. Smooth the batting over it, and center the "
        "pressed quilt top on it, right side up."
    )
    yield _("Baste with safety pins or thread every {distance}, from the center outward.").format(
        distance=context.show(context.plan.finishing.basting_distance)
    )


def _backing_table(context: BookletContext) -> list[Panel]:
    """Return how the backing of each size is pieced."""
    rows = []
    for name, sized in context.each_size.items():
        backing = sized.plan.shopping.backing
        lengths = ngettext("({count}) {length} length", "({count}) {length} lengths", backing.panels)
        if 0 < backing.own_panels < backing.panels:
            lengths = _("({count}) {length} lengths, {own} from your own piece")
        running = _("vertical") if backing.direction is Direction.DOWN else _("horizontal")
        seams = running if backing.panels > 1 else _("none")
        cut = lengths.format(count=backing.panels, length=sized.show_cut(backing.panel_length), own=backing.own_panels)
        rows.append((name, cut, seams, sized.show_cut(backing.width, backing.height)))
    headers = _("Size"), _("Cut the backing into"), _("Seams"), _("Trim backing and batting to")
    return context.column.table((3, 5, 4, 6), headers, rows)


def _binding(context: BookletContext) -> list[Panel]:
    """Return the steps of binding, each below its picture."""
    column = context.column
    first = column.steps([_("Trim the batting and backing even with the quilt top, and square up the corners.")])
    steps = list(_binding_steps(context))

    def typeset(zoom: float) -> Panel:
        across = _STEPS_ACROSS - (zoom >= _LARGEST_ZOOM)
        cell, cells = column.narrowed((column.width - _BETWEEN_STEPS * (across - 1)) / across), []
        for number, (picture, text) in enumerate(steps, 2):
            fitted = scaled(picture, min(zoom, (cell.width - _BESIDE_A_PICTURE) / picture.width))
            cells.append(stack([centered(fitted, cell.width), *cell.steps([text], number, _STEP_TEXT)]))
        return stack(gallery(cells, column.width, _BETWEEN_STEPS, gap=4 * zoom), gap=3)

    panels = [column.subheading(_("Binding")), *first, growing(typeset, _LARGEST_ZOOM)]
    return [panel.kept() for panel in panels]  # with the label, which would look lost on a page of other things


def _binding_steps(context: BookletContext) -> Iterator[tuple[Panel, str]]:
    """Yield a picture and an instruction for each step. The ends are closed in the way that suits the smallest size."""
    bindings = [sized.plan.finishing.binding for sized in context.each_size.values()]
    binding, seam = min(bindings, key=lambda each: each.gap), context.quilt.size.seam
    pictures = BindingPictures(context.painter.fill(binding.strips.fabric))
    if any(each.strips.count > 1 for each in bindings):
        joining = _(
            "Join the {fabric} binding strips with diagonal seams. Trim the seam allowances to {seam}, and "
            "press open. You need at least {length}."
        )
        length = context.by_size(lambda sized: sized.show(sized.plan.finishing.binding.length))
        yield (
            pictures.joining_strips(),
            joining.format(fabric=unbroken(called(context.plan, binding.strips.fabric)), length=length, seam=seam),
        )
    if binding.double_fold:
        yield pictures.folding(), _("Press the binding in half lengthwise, wrong sides together.")
    if binding.ends_are_joined:
        sizes = [each.quilt.size for each in context.each_size.values()]
        sewing = _("Leave a tail of {tail}. Sew the binding to the front, raw edges even, with a {seam} seam.") + " "
        if all(size.width == size.height for size in sizes):
            sewing += _("Start two-thirds of the way along one side, and stop {seam} from the corner.")
        else:
            sewing += _("Start two-thirds of the way along a long side, and stop {seam} from the corner.")
    else:
        sewing = _(
            "Turn its first end under by {seam}. Sew it to the front with raw edges even and a {seam} seam. Start in "
            "the middle of a side, and stop {seam} from the corner."
        )
    yield pictures.sewing_on(), sewing.format(tail=context.show(binding.tail), seam=seam)
    yield (
        pictures.mitering(),
        _(
            "Fold the binding straight up, then down along the next side, and resume sewing at the edge. Miter each "
            "corner this way."
        ),
    )
    if binding.ends_are_joined:
        closing = _(
            "Stop {gap} before your first stitch. Trim the tails to overlap by {overlap}, unfold them, and join "
            "them diagonally. Trim that seam, press it open, refold, and sew the gap closed."
        )
        overlap = context.show(binding.strips.height)
        yield pictures.joining_ends(), closing.format(gap=context.show(binding.gap), overlap=overlap)
    else:
        closing = _("Keep sewing until the binding overlaps its turned end by {overlap}, and cut off the rest.")
        yield pictures.tucking_ends(), closing.format(overlap=context.round_figure(1.5, 1 / 2))
    if binding.double_fold:
        last = _("Fold the binding over to the back, and slipstitch it in place, mitering the corners.")
    else:
        last = _("Fold the binding over to the back, turn its raw edge under, and slipstitch it, mitering the corners.")
    yield pictures.stitching_down(), last


def _label_and_sleeve(context: BookletContext) -> list[Panel]:
    """Return how to make a label, and a hanging sleeve for each size that could hang on a wall."""
    column = context.column
    label = _(
        "Write your name, the date and the quilt's name on a {size} scrap of light fabric, in permanent ink. Press "
        "its edges under, and slipstitch it to a lower corner of the back."
    )
    panels = [column.tip(label.format(size=context.show(*context.plan.finishing.label)), _("Add a label."))]
    sleeves = {name: sized.plan.finishing.sleeve for name, sized in context.each_size.items()}
    figures = {name: context.show(*sleeve) for name, sleeve in sleeves.items() if sleeve}
    if sizes := _for_some_sizes(figures) if len(figures) > 1 else "".join(figures.values()):
        sleeve_text = _(
            "From spare fabric, cut or piece a sleeve {size}. Turn each short end under {seam} twice, and stitch. Sew "
            "the long edges together, wrong sides together, and press the tube flat with the seam centered. With the "
            "seam against the backing, place the upper fold just below the top binding. Slipstitch along the upper and "
            "lower folds, and leave the ends open."
        ).format(size=sizes, seam=context.round_figure(0.75, 1 / 4))
        names = all_of(figures)
        lead = _("To hang your quilt.") if all(sleeves.values()) else _("To hang the {size} size.").format(size=names)
        panels.append(column.tip(sleeve_text, lead).spaced(2))
    return kept_together(panels)
