"""The chapter on the circles that are appliquéd to a border."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from quiltgen.drawing.model import Item
from quiltgen.model.borders import Circle
from quiltgen.model.frames import Frame
from quiltgen.model.options import AppliqueMethod
from quiltgen.model.translation import N_, _
from quiltgen.model.words import capitalized
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import STEP_GAP, instruction
from quiltgen.sheets.booklet.chapters.applique_shapes import preparing_steps, shape_templates, stitching
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.whole_quilt import fitting_scale, quilt_picture
from quiltgen.sheets.swatches import swatch
from quiltgen.typesetting.flow import FAINT, Panel, beside, kept_together, stack

_MOST_ROWS_BESIDE = 13  # of the table, which stand beside the diagram and on its page
_DIAGRAM = 52.0
_POSITIONS = {
    "top": N_("Top border, above column {number} from the left"),
    "right": N_("Right border, beside row {number} from the top"),
    "bottom": N_("Bottom border, below column {number} from the left"),
    "left": N_("Left border, beside row {number} from the top"),
}


def circles(context: BookletContext) -> Iterator[Panel]:
    """Yield the steps and the placement of the circles on each border, or nothing if there are none."""
    column, frames, numbers = context.column, context.quilt.frames, count(1)
    if not context.quilt.circles:
        return
    is_fused = context.quilt.pattern.applique_method is AppliqueMethod.FUSIBLE
    yield replace(column.heading(_("Appliqué")), self_contained=True)
    if all(template.is_border_circle for template in shape_templates(context)):
        yield from kept_together(preparing_steps(context, numbers))
    for number, frame in ((number, frame) for number, frame in enumerate(frames, 1) if frame.circles):
        if len(frames) > 1:
            yield column.subheading(_("Border {number}, counted from the center").format(number=number))
        rows = [_placement(context, circle) for circle in frame.border.circles]
        diagram = _diagram(context, frame)
        narrow = column.narrowed(column.width - diagram.width - 6)
        step = instruction(context, next(numbers), _laying(context, frame, is_fused), width=narrow.width)
        table = narrow.table((10, 32, 86), ("", _("Circle"), _("Placement")), rows, size=3)
        yield beside([stack([step, *table[:_MOST_ROWS_BESIDE]]), diagram], 6, STEP_GAP)
        yield from table[_MOST_ROWS_BESIDE:]
    yield instruction(context, next(numbers), stitching(context, is_fused))


def _laying(context: BookletContext, frame: Frame, is_fused: bool) -> str:
    words = _(
        "Pin each circle where the table shows, in line with the middle of its row or column, and with its center "
        "{distance} from the border's inner seam."
    ).format(distance=context.about(frame.width / 2))
    return wording.paragraph(
        _("Peel off the paper.") * is_fused,
        _("Lay the top right side up."),
        words,
        _("Fuse it as the web's maker says.") * is_fused,
    )


def _placement(context: BookletContext, circle: Circle) -> tuple[Panel, str, str]:
    """Return the table's row for one circle: its fabric, and where on the border it goes."""
    position = _(_POSITIONS[circle.side]).format(number=circle.index + 1)
    return swatch(context.plan, circle.fabric, 4.5), capitalized(circle.fabric.label), position


def _diagram(context: BookletContext, frame: Frame) -> Panel:
    """Return the quilt drawn pale, with one border's circles in full color."""
    scale = fitting_scale(context.quilt, _DIAGRAM, _DIAGRAM)

    def in_color() -> list[Item]:
        return context.painter.patches(frame.circles, 0.2 / scale)

    return quilt_picture(context.plan, context.painter.pale, scale, FAINT, in_color)
