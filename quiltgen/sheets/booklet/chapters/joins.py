"""The lessons for units and blocks that are joined piece by piece."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from quiltgen.model.shapes import bounds, middle
from quiltgen.model.translation import N_, _, ordinal
from quiltgen.sewing.public import (
    COLUMNS_OF_A_BLOCK,
    ROWS_OF_A_BLOCK,
    TOLERANCE,
    Batch,
    Join,
    Kind,
    Lesson,
    Part,
    PartKind,
    Seaming,
    Trim,
    Unit,
    unit_kind,
)
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import (
    PADDING,
    StepCard,
    card_rows,
    instruction,
    leading_to,
    step_with_cards,
    step_with_figure,
)
from quiltgen.sheets.booklet.chapters.basting import whipstitching
from quiltgen.sheets.booklet.chapters.lining_up import lining_up, lining_up_each_seam, starts_with_marking
from quiltgen.sheets.booklet.chapters.zigzag_rows import joining_lesson, row_lesson
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.exploded import ExplodedView
from quiltgen.sheets.booklet.figures.row_pictures import is_long_row, row_pictures
from quiltgen.sheets.booklet.figures.sewn import sewn_figure
from quiltgen.typesetting.flow import Panel, gallery, stack

_UNIT, _BLOCK = 17.0, 36.0  # the least that each is drawn, in millimeters on the page
_LARGEST_RESULT, _NAME_WIDTH = 36.0, 26.0
_FEWEST_IN_A_ROUND = 3  # logs; the first one may be strip-pieced to the center
_SEWING: dict[Kind, str] = {
    Unit.HALF_SQUARE: N_("Sew the triangles together in pairs along their long edges, without stretching them."),
    PartKind.TRIANGLE_PAIR: N_("Sew the triangles together in pairs as shown, without stretching their edges."),
    PartKind.TWO_PATCH: N_("Sew the pieces together in pairs as shown."),
    PartKind.RAIL: N_("Sew the strips together along their long edges, in the order shown."),
    PartKind.PIANO_KEYS: N_("Sew the strips together along their long edges, in the order shown."),
    PartKind.FOUR_PATCH: N_("Sew two pairs together for each four-patch, nesting their seams."),
    PartKind.BLOCK_ROW: N_("Lay out each row of the block as shown, and sew it together."),
    PartKind.BLOCK_COLUMN: N_("Lay out each column of the block as shown, and sew it together."),
    PartKind.HALF_BLOCK: N_("Lay out each half of the block as shown, and sew it together."),
    PartKind.ROW: N_("Lay out each row as shown, and sew it together."),
    PartKind.SASHED_ROW: N_("Sew sashing to one long edge of each block row as shown, pinning wherever seams meet."),
    PartKind.DIAGONAL_ROW: N_("Lay out each diagonal row as shown, and sew it together."),
    PartKind.COLUMN: N_("Lay out each column as shown, and sew it together. Its top is drawn at the left."),
}

_FINISHING_A_BLOCK = (
    ((PartKind.HALF_BLOCK,), N_("Sew the two halves together to finish the block, pinning wherever seams meet.")),
    ((PartKind.TWO_PATCH,), N_("Sew the two pairs together to finish the block, nesting their seams.")),
    (ROWS_OF_A_BLOCK, N_("Sew the rows together to finish the block, pinning wherever seams meet.")),
    (COLUMNS_OF_A_BLOCK, N_("Sew the columns together to finish the block, pinning wherever seams meet.")),
)


def join_lesson(
    context: BookletContext, lesson: Lesson, numbers: Iterator[int], block: Part | None = None
) -> list[Panel]:
    """Return the numbered steps for joins that are all sewn alike. A block's parts are drawn to the block's scale."""
    steps = [batch.step for batch in lesson.batches if isinstance(batch.step, Join)]
    own = context.of_batch(lesson.batches[0])
    if all(b.step.product in context.of_batch(b).work.top_steps.zigzag_rows for b in lesson.batches):
        return row_lesson(context, lesson.batches, numbers)
    if steps[0].product.seaming is Seaming.ZIGZAG:
        frames = ((b, context.of_batch(b).work.turns.upright(b.step.product)) for b in lesson.batches)
        return [panel for batch, frame in frames for panel in joining_lesson(context, batch, frame, numbers)]
    earlier, sewing = _seam_by_seam(own, steps, numbers)
    words = wording.paragraph(sewing or how_to_join(own, lesson.kind, steps), wording.trimming(own, steps[0]))
    tips = wording.tips(own, steps)
    if not any(map(is_long_row, steps)):
        cards = [_card(context, batch, block, len(lesson.batches) > 1) for batch in lesson.batches]
        return [*earlier, *step_with_cards(context, next(numbers), words, cards, tips)]
    panels = [instruction(context, next(numbers), words, tips).kept()]
    for is_long, run in groupby(lesson.batches, lambda batch: is_long_row(batch.step)):
        alike = list(run)
        panels += (
            row_pictures(context, alike) if is_long else card_rows(context, [_card(context, b, block) for b in alike])
        )
    return panels


def how_to_join(context: BookletContext, kind: Kind, steps: Sequence[Join], aligning: str | None = None) -> str:
    """Say how to sew and press joins that are all sewn alike. `aligning` replaces what is said of lining them up."""
    step = steps[0]
    if wording.are_whipstitched(steps):
        return whipstitching(steps)
    if step.product.seaming is not Seaming.STRAIGHT:
        return _special_seams(context, step.product.seaming)
    aligning = lining_up(context, steps) if aligning is None else aligning
    if not step.outward:
        return wording.paragraph(_in_line(context, kind, steps), aligning, wording.pressing(context, steps))
    if context.by_hand:
        aligning = _("Pin each through the dots at both ends of its line, and sew from dot to dot.")
    order = _("Sew the 2nd piece to the 1st, and add the others in numerical order.")
    if kind is Unit.SQUARE_IN_SQUARE and all(map(_starts_on_opposite_sides, steps)):
        order = _("Sew triangles to two opposite sides of the square, and then to the other two.")
    aligning = aligning or _("Pin both ends, so that neither edge stretches.")
    return wording.paragraph(
        *((aligning, order) if starts_with_marking(context, steps) else (order, aligning)),
        _("Press each seam outward before you add the next piece."),
    )


def _starts_on_opposite_sides(step: Join) -> bool:
    """Whether the first of five pieces lies midway between the next two."""
    if len(step.takes) != 5:
        return False
    center, one, other = (middle(take.outline) for take in step.takes[:3])
    return all(abs(a + b - 2 * c) < TOLERANCE for a, b, c in zip(one, other, center, strict=True))


def _special_seams(context: BookletContext, seaming: Seaming) -> str:
    """Say how to sew a partial seam, or set-in seams."""
    if seaming is Seaming.PARTIAL:
        return _(
            "Begin with a partial seam: sew the 2nd piece to the 1st, from the end where their edges are even, and "
            "stop at the dot. Add the others in order, and press each outward before you add the next. Last, "
            "finish the partial seam and press it."
        )
    marking = _("Mark each dot {seam} inside its corner, and unpick any stitches that run past it.")
    return wording.paragraph(
        _("Set in the pieces in order, with Y-seams."),
        "" if context.by_hand else marking.format(seam=context.quilt.size.seam),
        _(
            "Backstitch at the dot, and sew from there to the outer edge or to the next dot. Swing the piece around, "
            "and sew its next side from the same dot. Press toward each piece before you add the next."
        ),
    )


def _in_line(context: BookletContext, kind: Kind, steps: Sequence[Join]) -> str:
    """Say how to sew parts that lie side by side."""
    if context.by_hand:
        hand = _("Match the dots, pin through them, and sew along the pencil lines.")
        return wording.paragraph(
            _(_SEWING[kind]) if kind is PartKind.COLUMN else _("Lay out the pieces as shown."), hand
        )
    if kind is PartKind.ROW and sum(step.times for step in steps) == 1:
        return _("Lay out the row as shown, and sew it together.")
    if kind is PartKind.BLOCK_ROW and len(steps) == 1:
        return _("Lay out this row of the block as shown, and sew it together.")
    roles = context.work.roles
    inner = {roles[take.part].kind if take.part in roles else None for take in steps[0].takes}
    if kind is PartKind.FOUR_PATCH and inner == {PartKind.SEGMENT}:
        return _("Sew two segments together for each four-patch, nesting their seams.")
    if kind in _SEWING:
        return _(_SEWING[kind])
    if kind is Unit.HOURGLASS and inner == {PartKind.TRIANGLE_PAIR}:
        return _("Sew two triangle pairs together for each hourglass, nesting their seams in the middle.")
    for made_of, words in _FINISHING_A_BLOCK if kind is PartKind.BLOCK else ():
        if inner <= set(made_of):
            return _(words)
    if any(sum(bool(take.part.inside) for take in step.takes) > 1 for step in steps):
        return _("Lay out the units as shown, and sew them together, pinning the ends and any seams that meet.")
    return _("Lay out the pieces as shown, and sew them together.")


def _seam_by_seam(context: BookletContext, steps: Sequence[Join], numbers: Iterator[int]) -> tuple[list[Panel], str]:
    """Where pieces that are added in order are each lined up differently, give each a step and a picture.

    Return the steps for all but the last seams, and the words for those. Both are empty for any other join.
    """
    step = steps[0]
    each_seam = lining_up_each_seam(context, step) if step.outward else []
    if len(set(filter(None, each_seam))) < 2:
        return [], ""
    sewn, told = 1, list[tuple[str, int]]()
    for aligning, run in groupby(each_seam):
        added = len(list(run))
        if added > 1:
            adding = _("Add the next {count} pieces in order.").format(count=added)
        elif len(steps) > 1:  # their pieces have different labels
            adding = (
                _("In each unit, add the {nth} piece where shown.")
                if sewn > 1
                else _("In each unit, sew the {nth} piece to the 1st.")
            )
            adding = adding.format(nth=ordinal(sewn + 1))
        else:
            adding = _("Add {piece} where shown.") if sewn > 1 else _("Sew {piece} to {start}.")
            adding = adding.format(piece=context.label(step.takes[sewn].part), start=context.label(step.takes[0].part))
        sewn += added
        told.append((wording.paragraph(adding, aligning, _("Press toward the new piece.")), sewn))
    earlier = []
    for words, end in told[:-1]:
        views = [ExplodedView(context, each, context.work.turns.upright(each.product), range(end)) for each in steps]
        figures = [view.figure(1.3 * view.readable_scale()) for view in views]
        if len(figures) == 1:
            earlier.append(step_with_figure(context, next(numbers), words, figures[0]))
        else:
            named = [_named(context, each, figure) for each, figure in zip(steps, figures, strict=True)]
            earlier += [instruction(context, next(numbers), words).kept(), *gallery(named, context.column.width, 10, 2)]
    return earlier, told[-1][0]


def _named(context: BookletContext, step: Join, figure: Panel) -> Panel:
    """Put the name of what a step makes under its picture."""
    column = context.column.narrowed(max(figure.width, _NAME_WIDTH))
    return stack([figure.spaced(1), column.note(context.label(step.product), "middle")], centered=True)


def _round_sizes(context: BookletContext, step: Join) -> list[str]:
    """Give the size after each round of logs, when the part is square again, so that a slip shows early."""
    if not step.outward or context.by_hand or not all(take.part.is_rectangle for take in step.takes):
        return []
    checks: list[tuple[int, float]] = []
    for last in range(_FEWEST_IN_A_ROUND, len(step.takes) - 1):
        left, top, right, bottom = bounds(tuple(point for take in step.takes[: last + 1] for point in take.outline))
        if abs((right - left) - (bottom - top)) < 0.1 and (not checks or last - checks[-1][0] >= 4):
            checks.append((last, right - left + 2 * context.quilt.size.seam.mm))
    words = _("After the {nth} piece, it is {side} square.")
    return (
        [" ".join(words.format(nth=ordinal(n + 1), side=context.about(side)) for n, side in checks[:4])]
        if checks
        else []
    )


def _card(context: BookletContext, batch: Batch, block: Part | None, is_one_of_several: bool = True) -> StepCard:
    """Draw the parts apart, and the sewn result too where it is a block, a known unit, or is trimmed."""
    step, own = batch.step, context.of_batch(batch)
    assert isinstance(step, Join)
    frame, part = own.work.turns.upright(step.product), step.product
    left, top, right, bottom = bounds(frame.outline)
    if own.work.roles[part].kind is PartKind.PIECED_STRIP and bottom - top > right - left:
        frame = frame._replace(degrees=frame.degrees - 90)
    apart = ExplodedView(own, step, frame)
    is_block = own.work.roles[part].kind in (PartKind.BLOCK, PartKind.CENTER, PartKind.TOP)
    whole = part if is_block else block
    least = _BLOCK / max(whole.width, whole.height) if whole else 0
    pleasing = min(_UNIT / min(apart.longest, 1.5 * min(part.width, part.height)), 3 * _UNIT / apart.longest)
    wanted = max(apart.readable_scale(for_a_card=True), least, pleasing)
    result = None
    if (is_block and not is_one_of_several) or step.trim is not Trim.NONE or step.is_in_order or unit_kind(part):
        result = sewn_figure(own, step, frame, min(wanted, _LARGEST_RESULT / apart.longest))
    room = context.column.width - 2 * PADDING - (result.width + 6 if result else 0)
    figure = apart.figure(min(wanted, apart.fitting_scale(room, context.page_height * 0.6)))
    picture = leading_to(figure, result) if result else figure
    return StepCard(
        wording.title(context, batch), picture, [*_round_sizes(own, step), *wording.remarks(context, batch)]
    )
