"""The steps for set-in designs: rows with zigzag edges, such as braids, and the zigzag seams that join them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from quiltgen.model.translation import _, ngettext
from quiltgen.sewing.public import Batch, Join, PartKind, PlacedPart, Seaming, Trim
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import STEP_GAP, TITLE, instruction
from quiltgen.sheets.booklet.chapters.basting import whipstitching, whipstitching_zigzags
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.exploded import turned_presses
from quiltgen.sheets.booklet.figures.zigzag_pictures import RowView, common_scale, joining_diagram, seam_close_up
from quiltgen.typesetting.flow import Panel, beside, centered, stack

_DIAGRAM_SHARE = 0.58  # of the column, beside the words
_PER_ROW = 20.0  # millimeters of the diagram, so that a few rows do not fill the page


def row_lesson(context: BookletContext, batches: Sequence[Batch], numbers: Iterator[int]) -> list[Panel]:
    """Return the step that sews rows with zigzag edges, with a picture of each different row."""
    views = [RowView(context.of_batch(batch), batch.step) for batch in batches if isinstance(batch.step, Join)]
    scale, own = common_scale(views, context.column.width), views[0].context
    pictures = [view.lines(scale, context.column.width) for view in views]
    steps = [view.step for view in views]
    words = wording.paragraph(
        wording.mixing_prints(own, steps),
        *_sewing_rows(own, steps),
        _("A long picture continues from one line to the next.") if any(len(lines) > 1 for lines in pictures) else "",
        _("Label each column, at the end that is at the left in its picture.")
        if own.work.roles[steps[0].product].kind is PartKind.COLUMN
        else _("Label each row, at the end that is at the left in its picture."),
    )
    panels = [instruction(context, next(numbers), _marking_dots(own))] if _is_dot_to_dot(own, steps) else []
    panels.append(instruction(context, next(numbers), words, wording.tips(own, steps)).kept())
    for batch, view, lines in zip(batches, views, pictures, strict=True):
        name, count = context.of_batch(batch).label(batch.step.product, batch.starred), len(batch.step.takes)
        if _are_single_pieces(steps):
            size = ngettext("It has {count} piece.", "It has {count} pieces.", count).format(count=count)
        else:
            size = ngettext("It has {count} part.", "It has {count} parts.", count).format(count=count)
        size = wording.paragraph(size, _pressing_one_way(view))
        again = context.column.note(_("{name}, continued").format(name=name))
        title = wording.title(context, batch, counts_one=any(max(each.counts) > 1 for each in batches))
        panels.append(context.column.text(size, f"{title}.", size=TITLE).spaced(2.5).kept())
        panels += [replace(picture, gap=0.8, header=again) for picture in lines]
    return panels


def _pressing_one_way(view: RowView) -> str:
    """Say which way a tiling's row is pressed, since its many seams leave no room for arrows."""
    ways = [press.toward for press in turned_presses(view.step.presses[:1], view.frame) if press.toward]
    if not ways or not view.step.product.is_line_of_tiles or view.step.is_whipstitched:
        return ""
    return _("Press its seams to the right.") if ways[0][0] > 0 else _("Press its seams to the left.")


def _are_single_pieces(steps: Sequence[Join]) -> bool:
    return not any(take.part.inside for step in steps for take in step.takes)


def _is_dot_to_dot(context: BookletContext, rows: Sequence[Join]) -> bool:
    """Whether rows are plain lines of pieces, such as hexagons, whose every seam by machine ends at a marked dot."""
    return not context.by_hand and _are_single_pieces(rows) and not any(step.is_in_order for step in rows)


def _marking_dots(context: BookletContext) -> str:
    return _(
        "On the wrong side of every piece, mark a dot at each corner, {seam} inside both edges. A small hole through "
        "each dot of the template makes this quick."
    ).format(seam=context.quilt.size.seam)


def _sewing_rows(context: BookletContext, steps: Sequence[Join]) -> Iterator[str]:
    """Yield the sentences that tell how these rows are sewn."""
    in_order = [step for step in steps if step.is_in_order]
    if context.work.roles[steps[0].product].kind is PartKind.COLUMN:
        yield _("Make the columns, which are drawn lying on their sides.")
    else:
        yield _("Make the rows.")
    if wording.are_whipstitched(steps):
        yield whipstitching(steps)
        return
    if _is_dot_to_dot(context, steps):
        yield _(
            "Pin each piece to the last through their dots, right sides together. Sew only from dot to dot, and "
            "backstitch at both ends: the seam allowances must stay free for the set-in seams. At the quilt's outer "
            "edge, sew all the way to the raw edge."
        )
        yield "" if steps[0].product.is_line_of_tiles else _("Press as the arrows show.")
        return
    if len(in_order) < len(steps):
        has_arrows = not steps[0].product.is_line_of_tiles
        yield (
            _("Sew the parts together as shown, edge to edge, and press as the arrows show.")
            if has_arrows
            else _("Sew the pieces together as shown, edge to edge.")
        )
    if in_order and len(in_order) < len(steps):
        yield _("Where the parts are numbered, add them one by one in that order, and press toward each new part.")
    elif any(step.product.seaming is Seaming.BRAID for step in steps):
        yield _("Sew each like a braid: add its parts one by one as they are numbered, and press toward each new part.")
    elif in_order:
        yield _("Add the parts one by one as they are numbered, and press toward each new part.")
    if any(step.seams >= len(step.takes) for step in in_order):
        yield _("A part that fills a notch is set in: sew each of its edges as a seam of its own, from the dot.")
    elif in_order:
        yield _("A part takes one straight seam. Pin it from the end where the edges are even.")
    if context.by_hand:
        yield _("Sew from dot to dot, and leave the seam allowances free.")
    else:
        yield _(
            "Where the picture has a dot, stop and backstitch {seam} from the edge: the next zigzag seam turns there."
        ).format(seam=context.quilt.size.seam)
    if trimmed := next((step for step in steps if step.trim is not Trim.NONE), None):
        yield wording.trimming(context, trimmed)


def joining_lesson(context: BookletContext, batch: Batch, frame: PlacedPart, numbers: Iterator[int]) -> list[Panel]:
    """Return the steps that join rows with zigzag seams and check the result, beside a diagram of the rows."""
    step, own, width = batch.step, context.of_batch(batch), context.column.width
    assert isinstance(step, Join)
    side = max(_PER_ROW * len(step.takes), 45)
    diagram = joining_diagram(own, step, frame, min(side, _DIAGRAM_SHARE * width), min(side, context.page_height * 0.6))
    room = width - diagram.width - 7
    parts = {take.part for take in step.takes}
    rows = [each for each in own.plan.steps if isinstance(each, Join) and each.product in parts]
    is_marked = _is_dot_to_dot(own, rows)
    close_up = seam_close_up(own, step, frame, room) if _are_single_pieces(rows) and not step.is_whipstitched else None
    sewing = (
        whipstitching_zigzags() if step.is_whipstitched else _zigzag_seam(own, is_marked, _joins_columns(own, step))
    )
    order = _("The small picture numbers the short seams in the order of sewing.") if close_up else ""
    words = [
        instruction(context, next(numbers), _laying_out(own, step), [], room),
        instruction(
            context,
            next(numbers),
            wording.paragraph(sewing, order),
            [] if close_up or step.is_whipstitched else [_corner_tip()],
            room,
        ),
        *(
            [centered(close_up, room).spaced(2), own.column.narrowed(room).tip(_corner_tip(), _("Tip:"))]
            if close_up
            else []
        ),
        instruction(context, next(numbers), _checking(context, batch), [], room),
    ]
    return [beside([stack(words), diagram], 7, STEP_GAP)]


def _joins_columns(context: BookletContext, step: Join) -> bool:
    return any(context.work.roles[take.part].kind is PartKind.COLUMN for take in step.takes if take.part.inside)


def _laying_out(context: BookletContext, step: Join) -> str:
    if _joins_columns(context, step):
        return _(
            "Lay out the columns as shown. The diagram has each column's number at the end that you labeled. "
            "Where it is at the opposite end from the others, turn that column end for end."
        )
    return _(
        "Lay out the rows as shown. The diagram has each row's number at the end that you labeled. Where it "
        "is at the opposite end from the others, turn that row end for end."
    )


def _zigzag_seam(context: BookletContext, is_marked: bool, are_columns: bool) -> str:
    marking = _("On the wrong side, mark a dot {seam} inside each corner of the zigzag edges.")
    return wording.paragraph(
        "" if context.by_hand or is_marked else marking.format(seam=context.quilt.size.seam),
        _(
            "Join each to the one before it with a set-in seam, one short edge at a time: pin through the two dots, "
            "and sew from dot to dot, keeping all seam allowances free. Backstitch, swing the next two edges together, "
            "and continue from the same dot."
        ),
        _("At the quilt's outer edge, sew all the way to the raw edge.") if is_marked else "",
        _("Press each long seam toward the column just added.")
        if are_columns
        else _("Press each long seam toward the row just added."),
    )


def _corner_tip() -> str:
    return _("Where the seam allowances are bulky at a dot, re-press them so that they spin around it.")


def _checking(context: BookletContext, batch: Batch) -> str:
    step, own = batch.step, context.of_batch(batch)
    assert isinstance(step, Join)
    if step.product is own.plan.top:
        check = _("The quilt top should measure {size}. A small difference does no harm.")
    elif step.product is own.work.assembly.center.part:
        check = _("The quilt center should measure {size}.")
    else:
        check = ""
    told = [check.format(size=wording.size(own, step))] if check else [f"{wording.title(context, batch)}."]
    return wording.paragraph(wording.trimming(own, step), *told, *([] if check else wording.remarks(context, batch)))
