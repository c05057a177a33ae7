"""The step that shows how to sew the slanted seams in rows of triangles, half hexagons or tumblers."""

from collections.abc import Iterator, Sequence

from quiltgen.model.shapes import Points, edge_angle, placed
from quiltgen.model.translation import N_, _
from quiltgen.sewing.public import Action, Guide, Join, Layer, Line, PlacedPart
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import leading_to, step_with_figure
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.actions import action_figure
from quiltgen.typesetting.flow import Panel

_HEIGHT, _WIDEST = 20.0, 30.0  # of one piece on the page, in millimeters
_LINING_UP = {
    Guide.EVEN_POINTS: N_(
        "Lay the next triangle face down on the last one, with the raw edges aligned and the corners matching, and sew "
        "without stretching the bias. Leave the dog-ears on: they show where the next triangle goes."
    ),
    Guide.CROSSING_EDGES: N_(
        "Lay the next piece face down on the last one, with the slanted edges aligned. Slide it until a small point "
        "sticks out at each end, and the edges cross {seam} in. Sew from one of these notches to the other, without "
        "stretching the bias. Opened out, the row has straight edges."
    ),
    Guide.DOTS: N_(
        "On the wrong side of each piece, mark a dot at each corner, {seam} inside both edges. Lay the next piece face "
        "down on the last one, pin through the dots at both ends of the seam, and sew without stretching the bias."
    ),
}


def slanted_seam_step(context: BookletContext, rows: Sequence[Join], numbers: Iterator[int]) -> list[Panel]:
    """Return the steps for the seams of such rows, with their pictures; nothing for other rows, or by hand."""
    step = next((step for step in rows if step.is_slanted_row), None)
    if not step or context.by_hand:
        return []
    lining_up = _(_LINING_UP[context.work.aligner.of_slanted_row(step)]).format(seam=context.quilt.size.seam)
    has_even_points = _has_even_points(context, step)
    grain = _("Keep each whole triangle's straight-grain edge at the top or bottom of the row.")
    grain = grain if has_even_points else ""
    if not has_even_points or step.takes[0].part.shape == step.takes[1].part.shape:
        words = wording.paragraph(_("All seams within the rows are sewn alike."), grain, lining_up)
        return [step_with_figure(context, next(numbers), words, _picture(context, step, 2))]
    ends = _(
        "In each row, first sew the half triangles to their neighbors: match their 60° corners, with the raw edges "
        "even on both sides of that corner. The picture shows trimmed tips. If yours are pointed, the half triangle's "
        "narrow end will not quite reach the tip beneath it."
    )
    others = wording.paragraph(_("Sew all other seams of a row like this."), lining_up)
    return [
        step_with_figure(context, next(numbers), wording.paragraph(grain, ends), _picture(context, step, 0)),
        step_with_figure(context, next(numbers), others, _picture(context, step, 2)),
    ]


def _has_even_points(context: BookletContext, step: Join) -> bool:
    return context.work.aligner.of_slanted_row(step) is Guide.EVEN_POINTS


def _picture(context: BookletContext, step: Join, neighbor: int) -> Panel:
    """Draw the row's first or third piece, by its index, face down on the second, and then opened out."""
    frame = context.work.turns.upright(step.product)
    takes = [step.takes[index].within(frame) for index in (1, neighbor)]
    start, end = frame.place(step.presses[min(1, neighbor)].seam)
    lower, upper = (_as_cut(context, take) for take in takes)
    covers_it = _has_even_points(context, step) and neighbor > 0
    face_down = Layer(upper.fabric, lower.points if covers_it else _folded(upper.points, (start, end)), True)
    together = Action("", (lower, face_down), stitched=((start, end),))
    opened = Action(
        "", tuple(Layer(each.fabric, take.outline) for each, take in zip((lower, upper), takes, strict=True))
    )
    scale = min(_HEIGHT / min(step.product.width, step.product.height), _WIDEST / takes[0].part.width)
    return leading_to(action_figure(context, together, scale), action_figure(context, opened, scale))


def _as_cut(context: BookletContext, take: PlacedPart) -> Layer:
    assert take.part.fabric and take.part.shape
    return Layer(take.part.fabric, take.place(context.plan.templates[take.part.shape].cut))


def _folded(points: Points, seam: Line) -> Points:
    """Return an outline mirrored in a seam's line."""
    (x, y), degrees = seam[0], edge_angle(*seam)
    level = placed(placed(points, -x, -y), 0, 0, -degrees)
    return placed(tuple((u, -v) for u, v in level), x, y, degrees)
