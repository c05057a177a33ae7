"""The steps that sew the rows of the quilt's center, and join them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from quiltgen.model.congruence import Form
from quiltgen.model.shapes import bounds
from quiltgen.model.translation import N_, _, all_of
from quiltgen.sewing.public import (
    LINES_OF_A_QUILT,
    Join,
    Lesson,
    Name,
    Part,
    PartKind,
    PlacedJoin,
    Seaming,
    Trim,
    Usage,
    looks_the_same,
)
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import LARGEST_ZOOM, STEP_GAP, instruction
from quiltgen.sheets.booklet.chapters.joins import how_to_join, join_lesson
from quiltgen.sheets.booklet.chapters.lining_up import lining_up
from quiltgen.sheets.booklet.chapters.sashed_diagonals import sashed_diagonal_steps
from quiltgen.sheets.booklet.chapters.setting_triangles import setting_triangle_tips
from quiltgen.sheets.booklet.chapters.slanted_seams import slanted_seam_step
from quiltgen.sheets.booklet.chapters.zigzag_rows import joining_lesson, row_lesson
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.exploded import ExplodedView
from quiltgen.sheets.booklet.figures.layout_diagram import layout_diagram
from quiltgen.sheets.booklet.figures.marks import MOST_PATCHES_DRAWN
from quiltgen.sheets.booklet.figures.row_pictures import SQUEEZE, is_row, row_pictures
from quiltgen.typesetting.flow import Panel, beside, centered, growing, scaled, stack

_PER_PART = 17.0  # of the center's picture, so that a few large parts do not fill the page
_NARROWEST_WORDS = 58.0
_DIAGRAM_GIVE = 0.12  # a diagram that shrinks more to fit its page has labels too small to read
_BLOCKS_GIVE = 0.25  # for one with no cut pieces to label
_MOST_MARKS = 16  # on a strip of sashing, to be listed
_ROW_SIZES = N_("Each row measures {size}."), N_("Each sashing row measures {size}.")


def assembly_steps(context: BookletContext, numbers: Iterator[int]) -> list[Panel]:
    """Return the steps for the rows and for joining them: with one diagram if it can show all, or else with several."""
    center = context.work.top_steps.center
    if center and center.step.product.seaming is Seaming.ZIGZAG:
        rows = [batch for step in context.work.top_steps.rows for batch in context.work.batches[step]]
        (joining,) = context.work.batches[center.step]
        return [*row_lesson(context, rows, numbers), *joining_lesson(context, joining, center.product, numbers)]
    if center and _has_rows_joined(context, center.step):
        return [*sashed_diagonal_steps(context, center, numbers), *_center_steps(context, center, numbers)]
    if center and (diagram := layout_diagram(context, center)):
        return _steps_with_diagram(context, center, diagram, numbers)
    return [*_row_steps(context, numbers), *(_center_steps(context, center, numbers) if center else ())]


def assembly_for_all_sizes(context: BookletContext, numbers: Iterator[int]) -> list[Panel]:
    """Tell the steps once, and then give each size its diagram. Return nothing unless each size can have one."""
    sizes = []
    for name, each in context.each_size.items():
        center = each.work.top_steps.center
        if not center or not (diagram := layout_diagram(each, center)):
            return []
        sizes.append((name, each, center, diagram))
    tips = (tip for _name, each, center, _diagram in sizes for tip in _diagram_tips(each, center))
    _name, largest, center, _diagram = max(sizes, key=lambda size: len(size[2].parts))
    mixing = wording.mixing_prints(largest, largest.work.top_steps.rows)
    pressing = wording.paragraph(
        _rotating(largest), wording.pressing(largest, largest.work.top_steps.rows), _numbering(largest)
    )
    steps = [
        (
            wording.paragraph(
                mixing, _("Lay out each row as in the diagram for your size, and sew it together."), pressing
            ),
            [],
        ),
        *([(_marking_from_the_rows(), [])] if _has_long_sashing(center.step) else []),
        (_joining_rows(largest, center.step, is_in_diagram=True), list(dict.fromkeys(tips))),
    ]
    panels = slanted_seam_step(largest, largest.work.top_steps.rows, numbers)
    panels += [instruction(context, next(numbers), *step).kept() for step in steps]
    for name, each, center, diagram in sizes:
        checks = wording.paragraph(*_row_sizes(each), _center_size(each, center.step))
        panels += [context.column.subheading(name), context.column.text(checks).spaced(0.5).kept()]
        panels.append(_across_the_page(context, diagram).yielding(_DIAGRAM_GIVE))
    return panels


def _across_the_page(context: BookletContext, figure: Panel) -> Panel:
    """Return a figure in the middle of the column, where it grows if its page has room left."""
    width = context.column.width
    most = min(LARGEST_ZOOM, width / figure.width)
    return growing(lambda zoom: centered(scaled(figure, zoom), width), most).spaced(3)


def _steps_with_diagram(
    context: BookletContext, center: PlacedJoin, diagram: Panel, numbers: Iterator[int]
) -> list[Panel]:
    rows, view = context.work.top_steps.rows, ExplodedView(context, center.step, center.product)
    sewing = wording.paragraph(
        wording.mixing_prints(context, rows),
        how_to_join(context, PartKind.ROW, rows, _rotating(context) or None),
        _seams_taught_earlier(context, rows),
        *_row_sizes(context),
        _numbering(context),
        _naming_segments(context),
    )
    joining = _center_words(context, view, wording.clash_tips([*rows, center.step]), is_in_diagram=True)
    return _around_figure(context, [(sewing, wording.turning_tips(context, rows)), *joining], diagram, numbers)


def _rotating(context: BookletContext) -> str:
    """Say to rotate the blocks, if one of them lies in several ways that look different."""
    center, turns = context.work.top_steps.center, defaultdict[Part, set[int]](set)
    for row in center.parts if center else ():
        for block in (take.within(row) for take in row.part.inside if take.part.inside):
            turns[block.part].add(round(block.degrees) % 360)
    differ = (not looks_the_same(part, (angle - min(own)) % 360) for part, own in turns.items() for angle in own)
    return _("Before you sew, check that everything is turned as shown.") if any(differ) else ""


def _numbered_in_rows(context: BookletContext) -> list[Name]:
    """Return the names of those parts in the quilt's rows that have a number."""
    names = (context.names.get(take.part) for row in context.work.top_steps.rows for take in row.takes)
    return [name for name in names if name and name.number]


def _numbering(context: BookletContext) -> str:
    """Explain the numbers on the blocks of a layout diagram, if a block comes in numbered colorways."""
    is_numbered = any(name.kind is PartKind.BLOCK and name.title for name in _numbered_in_rows(context))
    return _("The number on a block tells which colorway it is.") if is_numbered else ""


def _naming_segments(context: BookletContext) -> str:
    """Explain the short labels of any segments that lie directly in the rows of a layout diagram."""
    has_segments = any(name.kind is PartKind.SEGMENT for name in _numbered_in_rows(context))
    return _("Each segment is labeled with the strip set that it was cut from.") if has_segments else ""


def _diagram_tips(context: BookletContext, center: PlacedJoin) -> list[str]:
    rows = context.work.top_steps.rows
    return [*wording.turning_tips(context, rows), *wording.clash_tips([*rows, center.step])]


def _row_sizes(context: BookletContext) -> list[str]:
    """Give the size of the rows and of the sashing rows; nothing if rows of one kind differ in size."""
    work = context.work
    sizes = {
        (work.roles[s.product].kind is PartKind.SASHING_ROW, wording.size(context, s)) for s in work.top_steps.rows
    }
    if len(sizes) > len({is_sashing for is_sashing, _size in sizes}):
        return []
    if sum(step.times for step in work.top_steps.rows) == 1:
        return [_("It measures {size}.").format(size=size) for _is_sashing, size in sizes]
    return [_(_ROW_SIZES[is_sashing]).format(size=size) for is_sashing, size in sorted(sizes)]


def _around_figure(
    context: BookletContext, steps: Iterable[tuple[str, list[str]]], figure: Panel, numbers: Iterator[int]
) -> list[Panel]:
    """Set steps, each given as its words and tips, beside a figure; or above it, if it is too wide for that."""
    width = context.column.width
    is_beside = figure.width < width - _NARROWEST_WORDS
    room = width - figure.width - 7 if is_beside else width
    words = [instruction(context, next(numbers), text, tips, room) for text, tips in steps]
    if is_beside:
        return [beside([stack(words), figure], 7, STEP_GAP)]
    has_labels = any(take.part.fabric for row in context.work.top_steps.rows for take in row.takes)
    give = _DIAGRAM_GIVE if has_labels or _numbering(context) else _BLOCKS_GIVE
    return [*(panel.spaced(2).kept() for panel in words), _across_the_page(context, figure).yielding(give)]


def _row_steps(context: BookletContext, numbers: Iterator[int]) -> list[Panel]:
    """Return the numbered steps that sew the rows, with a picture of each different row."""
    panels, work = [], context.work
    for (are_rows, *_seams), run in groupby(work.top_steps.rows, lambda s: (is_row(s), s.outward, s.product.seaming)):
        steps = list(run)
        batches = [batch for step in steps for batch in work.batches[step]]
        if not are_rows:
            panels += join_lesson(context, Lesson(PartKind.SECTION, batches), numbers, steps[0].product)
            continue
        kinds = {work.roles[step.product].kind for step in steps}
        kind = next((kind for kind in (PartKind.DIAGONAL_ROW, PartKind.COLUMN) if kind in kinds), PartKind.ROW)
        triangles = setting_triangle_tips(context, steps)
        words = wording.paragraph(
            wording.mixing_prints(context, steps),
            how_to_join(context, kind, steps, "" if triangles else None),
            _seams_taught_earlier(context, steps),
            _trimming(context, steps),
        )
        panels += [instruction(context, next(numbers), words, [*triangles, *wording.tips(context, steps)]).kept()]
        panels += row_pictures(context, batches)
    return panels


def _seams_taught_earlier(context: BookletContext, rows: Sequence[Join]) -> str:
    """Point to the lesson on slanted seams, which a booklet in several sizes has once, before each size's chapter."""
    is_taught = context.is_one_of_several_sizes and not context.by_hand and any(step.is_slanted_row for step in rows)
    return _("Sew the seams as described in “How to join the pieces”.") if is_taught else ""


def _trimming(context: BookletContext, steps: Sequence[Join]) -> str:
    if not (trimmed := [context.label(step.product) for step in steps if step.trim is not Trim.NONE]):
        return ""
    words = _("In {rows}, trim the triangles even with the long edges, {seam} beyond the points.")
    return words.format(rows=all_of(trimmed), seam=context.quilt.size.seam)


def _center_steps(context: BookletContext, center: PlacedJoin, numbers: Iterator[int]) -> list[Panel]:
    """Return the steps that join rows which have had pictures of their own."""
    step, width = center.step, context.column.width
    if step.is_in_order or not any(take.part.inside for take in step.takes):
        return join_lesson(context, Lesson(PartKind.SECTION, context.work.batches[step]), numbers)
    apart = ExplodedView(context, step, center.product, in_quilt=True)
    roomy = min(
        apart.fitting_scale(width * 0.6, context.page_height * 0.45), _PER_PART * (len(step.takes) + 1) / apart.longest
    )
    wanted = max(SQUEEZE * _scale_for_labels(apart), roomy)
    figure = apart.figure(min(wanted, apart.fitting_scale(width, context.page_height * 0.72)))
    is_told = bool(setting_triangle_tips(context, context.work.top_steps.rows, Form.HALF_SQUARE))
    tips = [*([] if is_told else setting_triangle_tips(context, [step])), *wording.tips(context, [step])]
    if apart.has_half_turns:
        tips.append(_("“Half turn” means that the row lies end for end: its left end goes to the right."))
    return _around_figure(context, _center_words(context, apart, tips), figure, numbers)


def _center_words(
    context: BookletContext, apart: ExplodedView, tips: list[str], is_in_diagram: bool = False
) -> Iterator[tuple[str, list[str]]]:
    """Yield the words and the tips of each step that finishes the center. `tips` are those for joining its rows."""
    step = apart.step
    if _has_long_sashing(step):
        yield _marking_sashing(context, apart), []
    elif _has_long_diagonal_sashing(context) and not _has_rows_joined(context, step):
        yield _marking_from_the_rows(), []
    yield _joining_rows(context, step, is_in_diagram), tips
    trimming = _("Trim the edges straight and the corners square, leaving {seam} beyond the points of the blocks.")
    has_bias = context.quilt.pattern.setting.has_diagonal_rows and not context.by_hand
    last = wording.paragraph(
        trimming.format(seam=context.quilt.size.seam) if step.trim is Trim.TO_SIZE else "",
        _center_size(context, step),
        _("Stay-stitch all around, just inside the edge, so that it cannot stretch.") if has_bias else "",
    )
    yield last, []


def _center_size(context: BookletContext, step: Join) -> str:
    if step.product is context.plan.top:
        return _("The quilt top should measure {size}.").format(size=wording.size(context, step))
    return _("The quilt center should measure {size}.").format(size=wording.size(context, step))


def _has_rows_joined(context: BookletContext, step: Join) -> bool:
    """Whether the center's own step only adds corners to rows that are joined already."""
    roles = context.work.roles
    return any(take.part in roles and roles[take.part].kind is PartKind.JOINED_ROWS for take in step.takes)


def _has_long_diagonal_sashing(context: BookletContext) -> bool:
    pattern = context.quilt.pattern
    has_long_strips = pattern.sashing and not pattern.sashing.cornerstone and len(context.quilt.places) > 1
    return bool(has_long_strips) and pattern.setting.has_diagonal_rows


def _has_long_sashing(step: Join) -> bool:
    """Whether strips with no cornerstones lie between the rows, so that nothing keeps the blocks in line."""
    return any(take.part.usage is Usage.SASHING for take in step.takes) and len(step.takes) > 3


def _joining_rows(context: BookletContext, step: Join, is_in_diagram: bool) -> str:
    kinds = {context.work.roles[take.part].kind for take in step.takes if take.part.inside}
    if _has_rows_joined(context, step):
        return wording.paragraph(
            _("Add the last two corner triangles in the same way."), wording.pressing(context, [step])
        )
    if kinds.isdisjoint(LINES_OF_A_QUILT):
        return how_to_join(context, PartKind.CENTER, [step])
    if step.is_whipstitched:
        if PartKind.COLUMN in kinds:
            return _("Whipstitch the columns together in the order shown, matching the corners of the papers.")
        return _("Whipstitch the rows together in the order shown, matching the corners of the papers.")
    has_sashing = any(take.part.usage is Usage.SASHING for take in step.takes)
    if PartKind.COLUMN in kinds:
        sewing = _("Sew the columns together in the order shown.")
    elif sum(bool(take.part.inside) for take in step.takes) == 1 and len(step.takes) == 3 and has_sashing:
        return wording.paragraph(
            _("Sew a sashing strip to each long edge of the row. Pin the middle and both ends first."),
            _("Press in the direction of the arrows."),
        )
    elif has_sashing:
        sewing = _("Sew the rows and the sashing strips together in the order shown.")
    else:
        sewing = _("Sew the rows together in the order shown.")
    has_triangles = any(take.part.usage is Usage.SETTING for take in step.takes)
    return wording.paragraph(
        sewing,
        _pinning(context),
        _("Add the remaining corner triangles last.") if has_triangles else lining_up(context, [step]),
        _("Press in the direction of the arrows at the right.") if is_in_diagram else wording.pressing(context, [step]),
        _order(context, step) if step.product.patch_count > MOST_PATCHES_DRAWN else "",
    )


def _pinning(context: BookletContext) -> str:
    if context.quilt.pattern.setting.is_staggered:
        return _("Pin both ends first. Then pin each seam to the middle of the block or piece that it meets.")
    return _("Pin through the dots wherever seams meet.") if context.by_hand else _("Pin wherever seams meet.")


def _marking_sashing(context: BookletContext, apart: ExplodedView) -> str:
    """Say where to mark the long strips: by measure if all rows have their seams at the same few places."""
    axis = 0 if apart.runs == (0, 1) else 1
    start = apart.box[axis] - (0 if context.by_hand else context.quilt.size.seam.mm)
    rows = (take for take in apart.takes if take.part.inside)
    starts = ([bounds(inner.within(row).outline)[axis] - start for inner in row.part.inside] for row in rows)
    places, *others = {tuple(sorted({round(at, 3) for at in each})[1:]) for each in starts} or {()}
    if others or not apart.runs or not 0 < len(places) <= _MOST_MARKS:
        return _marking_from_the_rows()
    if context.by_hand:
        words = _("Mark both edges of each long sashing strip at {places} from the pencil line at one end.")
    else:
        words = _("Mark both edges of each long sashing strip at {places} from one end.")
    pinning = _("To keep the blocks in line, pin their seams to the marks, with that end at the start of the row.")
    return wording.paragraph(
        words.format(places=all_of(context.show_cut(context.quilt.size.system.nearest_mark(at)) for at in places)),
        pinning,
    )


def _marking_from_the_rows() -> str:
    return _(
        "To keep the blocks in line, sew each long sashing strip to one row first. With a ruler, carry that row's "
        "seams across the strip, and mark its free edge. Pin the next row's seams to the marks."
    )


def _scale_for_labels(apart: ExplodedView) -> float:
    """Return the scale at which a label fits on every loose piece."""
    rooms = [take.part.shape.room for take in apart.takes if take.part.shape]
    return 3 / min(rooms, default=math.inf)


def _order(context: BookletContext, step: Join) -> str:
    """Tell the order of rows that are too many to label in the picture."""
    parts = [take.part for take in step.takes]
    if len(set(parts)) == len(parts) and all(part.inside for part in parts):
        order = _("{first} to {last}").format(first=context.label(parts[0]), last=context.label(parts[-1]))
    else:
        order = ", ".join(context.label(part, index in step.reversed_takes) for index, part in enumerate(parts))
    return _("Take them in this order: {order}. Join them in groups of about ten, and then join those.").format(
        order=order
    )
