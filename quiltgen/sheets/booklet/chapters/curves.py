"""The lessons for parts with curved edges. The first curved seam of a booklet is taught pin by pin."""

from collections.abc import Iterator

from quiltgen.model.translation import _, ngettext
from quiltgen.sewing.public import Batch, CurvedJoin, Lesson, Trim
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import (
    StepCard,
    leading_to,
    step_with_cards,
    step_with_figure,
)
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.curved_seams import CurvedView
from quiltgen.typesetting.flow import Panel, centered, scaled

# These are millimeters on the page.
_TEACHING, _SQUARING_UP = 42.0, 30.0
_WIDEST, _TALLEST = 52.0, 60.0
_UNIT, _MANY_PIECES, _LARGEST, _LABEL_ROOM = 26.0, 35.0, 46.0, 5.2


def curved_lesson(context: BookletContext, lesson: Lesson, numbers: Iterator[int]) -> list[Panel]:
    """Return the numbered steps for curved joins that are all sewn alike."""
    own, step = context.of_batch(lesson.batches[0]), _step(lesson.batches[0])
    is_first = lesson is _first_curve(context)
    panels = list(_pinning_steps(own, step, numbers)) if is_first else []
    cards = [_card(context, batch) for batch in lesson.batches]
    is_true_size = step.product.is_rectangle and step.trim is Trim.NONE and not context.by_hand
    checking = _("Square it up to the size given, by trimming only what sticks out.") if is_true_size else ""
    panels += step_with_cards(context, next(numbers), wording.paragraph(_sewing(own, step, is_first), checking), cards)
    if step.trim is Trim.TO_SIZE:
        panels.append(_squaring_up(context, lesson, next(numbers)))
    return panels


def _step(batch: Batch) -> CurvedJoin:
    assert isinstance(batch.step, CurvedJoin)
    return batch.step


def _first_curve(context: BookletContext) -> Lesson | None:
    lessons = (lesson for chapter in context.plan.chapters for lesson in chapter.lessons)
    return next((each for each in lessons if isinstance(step := each.batches[0].step, CurvedJoin) and step.curve), None)


def _pinning_steps(context: BookletContext, step: CurvedJoin, numbers: Iterator[int]) -> Iterator[Panel]:
    for words, figure in _pinning(context, step):
        fitted = scaled(figure, min(1, _WIDEST / figure.width, _TALLEST / figure.height))
        yield step_with_figure(context, next(numbers), words, centered(fitted, _WIDEST))


def _pinning(context: BookletContext, step: CurvedJoin) -> Iterator[tuple[str, Panel]]:
    """Yield the steps that mark and pin a curve, each with its picture."""
    assert step.curve
    view = CurvedView.arched(context, step, _TEACHING)
    top, below = (wording.piece(context, step.takes[index].part) for index in (step.on_top, 1 - step.on_top))
    marking = _(
        "Mark the notches and the dots of the templates on the wrong side of each curved piece. Curved edges are on "
        "the bias, so handle them gently."
    )
    shapes = _(
        "Here {top} has the concave edge, which curves inward, and {below} has the convex one. The two cut edges "
        "differ in length, but their seam lines match."
    )
    words = wording.paragraph(marking, shapes.format(top=top, below=below))
    yield words, view.apart(as_cut=True)
    first = _(
        "Lay the convex piece right side up, and the concave piece on top of it, right side down. Pin through both "
        "at the middle notch. Their edges now curve away from each other, as they should."
    )
    if step.curve.is_closed:
        first = _(
            "Lay the middle right side up, and its frame on top of it, right side down. Pin through both at any "
            "notch. Their edges now curve away from each other, as they should."
        )
    yield first, view.first_pin()
    if step.curve.is_closed:
        rest = _("Pin the opposite notch next, and then those between.")
    else:
        rest = _("Swing the ends of the top piece around, and pin through the dots at both ends of the seam.")
    if len(view.notch_distances) > 1 and not step.curve.is_closed:
        rest = wording.paragraph(rest, _("Match and pin the other notches."))
    easing = _(
        "Then ease the raw edges together and pin between. Use fine pins, and pick up only a few threads at the seam "
        "line. The top piece will ruffle, but must lie flat along the seam line."
    )
    yield wording.paragraph(rest, easing), view.all_pins()


def _sewing(context: BookletContext, step: CurvedJoin, is_first: bool) -> str:
    """Say how to sew and press a join."""
    curve, pressing = step.curve, wording.pressing(context, [step])
    turning = _(
        "This seam turns a corner, so pin and sew one side of it at a time. Stop at the corner's dot and backstitch. "
        "Clip the inner corner almost to the dot, or unpick any seam that runs past it. Swing the piece around, and "
        "sew on from the same dot."
    )
    stopping = _("Sew only from dot to dot, and backstitch there.") if step.stops_at_dots else ""
    pivoting = wording.paragraph(turning if step.pivots else "", "" if context.by_hand else stopping)
    if not curve:
        straight = _(
            "Lay out the pieces as shown, and sew them together along their straight edges. Mark the templates' dots "
            "on the wrong side, and pin through them at each end of a seam. Take care not to stretch the curved edges."
        )
        return wording.paragraph(straight, pivoting, pressing)
    if context.by_hand:
        sewing = _("Sew along the pencil line with small stitches, and check often that they follow the line behind.")
    elif is_first:
        sewing = _(
            "Sew slowly from edge to edge, with the concave piece on top, and take each pin out just before the "
            "needle reaches it. To smooth a pucker away, stop with the needle down and lift the foot."
        )
    else:
        sewing = ""
    again = _("Pin and sew this curve like the first one: the middle notch, then the ends, then between.")
    inset = _("Set the middle into its frame. Pin opposite notches and then between, and sew all the way around.")
    winding = _("This seam curves both ways: keep the same piece on top, and use more pins where it is convex.")
    opening = "" if is_first else inset if curve.is_closed else again
    clipping = _("There is no need to clip the allowances.") if is_first and not step.pivots else ""
    return wording.paragraph(opening, winding if curve.bends_both_ways else "", sewing, pivoting, pressing, clipping)


def _card(context: BookletContext, batch: Batch) -> StepCard:
    """Draw the parts apart and then sewn, at a scale at which every label fits."""
    own, step = context.of_batch(batch), _step(batch)
    unit = step.product
    longest = max(unit.width, unit.height)
    rooms = [take.part.shape.room for take in step.takes if take.part.shape]
    least = _UNIT if unit.patch_count == 2 else _MANY_PIECES
    scale = min(_LARGEST / longest, max(least / longest, *(_LABEL_ROOM / room for room in rooms), 0))
    view = CurvedView(own, step, own.work.turns.upright(unit).degrees, scale)
    top = _("{piece} lies on top.").format(piece=own.label(step.takes[step.on_top].part))
    notes = [top] if step.curve and step.takes[0].part is not step.takes[1].part else []
    if step.trim is Trim.NONE and not unit.has_curved_edge:
        notes += wording.remarks(context, batch)
    return StepCard(wording.title(context, batch), leading_to(view.apart(), view.sewn()), notes)


def _squaring_up(context: BookletContext, lesson: Lesson, number: int) -> Panel:
    """Return the step that trims the units, which the lesson's first one stands for."""
    batch = lesson.batches[0]
    own, step, size = context.of_batch(batch), _step(batch), context.quilt.size
    count = sum(max(each.counts) for each in lesson.batches)
    squaring = ngettext("Square it up to {size}.", "Square each one up to {size}.", count)
    measure = ""
    if guide := step.ends_from_corner:
        measure = own.about(guide.distance + size.seam.mm)
        how = _(
            "Lay a square ruler over the convex piece, with its {measure} lines on both ends of the seam. Trim the "
            "two sides of the unit that meet at that piece's corner. Then turn the unit around, and trim the other "
            "two to size."
        )
    else:
        how = _("Take about {extra} off each side, so that the dots lie {seam} inside the edges.")
    words = wording.paragraph(
        squaring.format(size=wording.size(own, step)),
        how.format(measure=measure, extra=own.show(size.system.step), seam=size.seam),
    )
    scale = _SQUARING_UP / max(step.product.width, step.product.height)
    view = CurvedView(own, step, own.work.turns.upright(step.product).degrees, scale)
    return step_with_figure(context, number, words, view.squared_up(measure))
