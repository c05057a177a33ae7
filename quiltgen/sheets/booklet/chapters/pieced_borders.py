"""The rest of a pieced border's chapter, once its units are made: join the four sides, fit the top, and add them."""

from collections.abc import Iterator

from quiltgen.model.translation import _, all_of
from quiltgen.sewing.public import BorderSteps, Join, PartKind, PlacedJoin, looks_the_same, most_to_ease
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import STEP_GAP, instruction
from quiltgen.sheets.booklet.chapters.border_words import (
    for_each_size,
    pressing,
    same_border,
    step_with_lines,
    whole_size,
)
from quiltgen.sheets.booklet.chapters.long_strips import joining_strips
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.pieced_border import pieced_border_picture
from quiltgen.sheets.booklet.figures.row_pictures import row_pictures
from quiltgen.typesetting.flow import Panel, beside, kept_together, stack


def introduction(context: BookletContext, border: BorderSteps) -> str:
    """Say how wide the border is, and what its corners are if they must be made."""
    stones = {stone.part for band in border.with_cornerstones for stone in band.parts[::2]}
    names = all_of(sorted({context.label(stone) for stone in stones if stone.inside}))
    return wording.paragraph(
        _("This border finishes {width} wide.").format(width=context.about(context.quilt.size.borders[border.index])),
        _("Its corners are {names} blocks.").format(names=names) if names else "",
    )


def joining_the_sides(context: BookletContext, border: BorderSteps, numbers: Iterator[int]) -> Iterator[Panel]:
    """Yield the step that joins the units, with a picture of each different side in each size."""
    sizes = {name: (each, same_border(each, border).pieced_sides) for name, each in context.each_size.items()}
    if not (joins := [join for _each, own in sizes.values() for join in own]):
        return
    tips = dict.fromkeys(tip for each, own in sizes.values() for tip in wording.tips(each, own))
    words = wording.paragraph(
        _("Lay out each border as shown, with every unit turned the right way, and sew it together."),
        _("Sew from dot to dot.") if context.by_hand else "",
        wording.pressing(context, joins),
        _("The lower edge in the picture is the one that will be sewn to the quilt."),
    )
    yield context.column.subheading(_("Piece the four borders"))
    yield instruction(context, next(numbers), words, list(tips)).kept()
    for name, (each, own) in sizes.items():
        if own:
            yield context.column.text(_contents(each, own), _("{size}:").format(size=name) if name else "").kept()
            yield from row_pictures(each, [batch for join in own for batch in each.work.batches[join]])


def _contents(context: BookletContext, sides: list[Join]) -> str:
    """Say how many units each side takes, so that nobody has to count them in the picture."""
    if len(counts := {len(side.takes) for side in sides}) == 1:
        roles = (context.work.roles.get(take.part) for side in sides for take in side.takes)
        if all(role and role.kind is PartKind.BLOCK for role in roles):
            return _("Each border has {count} blocks.").format(count=counts.pop())
        return _("Each border has {count} units.").format(count=counts.pop())
    words = _("{side}: {count} units.")
    return wording.paragraph(*(words.format(side=context.label(s.product), count=len(s.takes)) for s in sides))


def adding(context: BookletContext, border: BorderSteps, numbers: Iterator[int]) -> Iterator[Panel]:
    """Yield the steps from measuring the top to sewing on the last side, beside their picture."""
    sizes = [(each, same_border(each, border)) for each in context.each_size.values()]
    has_spacers = any(own.spacers for _each, own in sizes)
    measuring = _fitting(context, border) if has_spacers else _measuring(context, border)
    yield context.column.subheading(_("Add the border"))
    yield from kept_together([instruction(context, next(numbers), measuring), *_table(context, border)])
    for are_ends in (False, True):
        yield from _spacers(context, border, are_ends, numbers)
    figure = pieced_border_picture(context, border, with_labels=not context.sizes)
    room = context.column.width - figure.width - 7
    joins = [join.step for _each, own in sizes for join in (own.sides, *own.with_cornerstones, own.ends)]
    steps = [instruction(context, next(numbers), text, width=room) for text in _sewing(context, border)]
    steps += [context.column.narrowed(room).tip(tip, _("Tip:")).spaced(STEP_GAP) for tip in wording.clash_tips(joins)]
    yield beside([stack(steps), figure], 7, STEP_GAP)


def _measure(context: BookletContext, border: BorderSteps) -> str:
    if context.sizes:
        return _("Measure the top through the middle both ways, and compare it with the table.")
    words = _("Measure the top through the middle both ways: it should be {size}.")
    return words.format(size=whole_size(context, border.inner))


def _measuring(context: BookletContext, border: BorderSteps) -> str:
    """Say to measure a top that needs no spacers, and what to do if it is off."""
    easing = _(
        "Up to {ease} can be eased in. If it is further off, do not trim the border, which would cut into its units: "
        "take in or let out a few of its seams by a thread or two, until it is as long as the top."
    )
    return wording.paragraph(_measure(context, border), easing.format(ease=context.show(most_to_ease(context.quilt))))


def _fitting(context: BookletContext, border: BorderSteps) -> str:
    """Say how wide to cut the spacers: as listed, or else from the top's real measure."""
    needed = border.sides.parts[1]
    if context.sizes:
        purpose = _("Spacers bring it to the size that the border needs.")
    else:
        purpose = _("To fit this border, it must measure {size}, and spacers make up the difference.")
        purpose = purpose.format(size=whole_size(context, needed))
    anew = _(
        "If your top is off, recalculate their width: subtract your measurement from the one needed, halve the "
        "difference, and add {seams}. Use the top's width for the side spacers, and its length for the "
        "top and bottom spacers. If you do not have enough fabric left for wider spacers, cut "
        "them all from another fabric."
    )
    seams, seam = context.show_cut(2 * context.quilt.size.seam.mm), context.quilt.size.seam
    by_hand = _("Cut each spacer {seams} longer than the top is between its pencil lines.").format(seams=seams)
    lines = _("Draw the sewing line {seam} inside every edge.").format(seam=seam)
    said = _measure(context, border), purpose, anew.format(seams=seams), *((by_hand, lines) if context.by_hand else ())
    return wording.paragraph(*said)


def _cut_size(context: BookletContext, spacers: PlacedJoin) -> tuple[float, float]:
    """Return the width and the length to cut two spacers."""
    strip = spacers.parts[0]
    across, down = context.plan.cut_sizes.printed_size(strip.part)[:: -1 if round(strip.degrees) % 180 else 1]
    return (down, across) if spacers.is_stacked else (across, down)


def _spacers(context: BookletContext, border: BorderSteps, are_ends: bool, numbers: Iterator[int]) -> Iterator[Panel]:
    """Yield the step that cuts the side spacers and sews them on, or the other two; nothing if no size has them."""
    pairs = {
        name: (each, join)
        for name, each in context.each_size.items()
        for join in same_border(each, border).spacers
        if join.is_stacked == are_ends
    }
    if not pairs:
        return
    joining = {name: _long_strips(*pair, border) for name, pair in pairs.items()}
    if are_ends:
        cutting = _("Cut the strips for the top and bottom spacers now.")
        sewing = _("From them, cut two spacers as long as the top is wide, and sew them to the top and bottom.")
    else:
        cutting = _("Cut the strips for the side spacers now.")
        sewing = _("From them, cut two spacers as long as the top, and sew them to the left and right.")
    if context.sizes:
        words = wording.paragraph(cutting, sewing, _("Press toward the spacers."))
        yield step_with_lines(context, next(numbers), words, context.under_size_names(joining))
        return
    ((_each, join),) = pairs.values()
    width, length = map(context.show_cut, _cut_size(context, join))
    words = wording.paragraph(
        cutting,
        _("They are {label}, {width} wide unless you have recalculated that.").format(
            label=wording.piece(context, join.parts[0].part), width=width
        ),
        *joining.values(),
        sewing,
        _("Each should be {length} long.").format(length=length),
        _("Press toward the spacers."),
        _("The top must now measure {size}.").format(size=whole_size(context, join.product))
        if join is border.spacers[-1]
        else "",
    )
    yield instruction(context, next(numbers), words)


def _long_strips(context: BookletContext, spacers: PlacedJoin, border: BorderSteps) -> str:
    """Say how to join the strips for two spacers that are longer than the fabric is wide."""
    strips = (
        each for each in same_border(context, border).long_strips if each.cutting.product is spacers.parts[0].part
    )
    return wording.paragraph(*(joining_strips(context, each.join) for each in strips))


def _sewing(context: BookletContext, border: BorderSteps) -> Iterator[str]:
    """Yield the steps that sew on the sides, the corners, and the top and bottom."""
    yield wording.paragraph(
        _("Lay the four borders around the top, each turned as in the picture."),
        _("Sew on the side borders, pinning the middle and both ends first."),
        pressing(border.sides.step),
    )
    yield wording.paragraph(
        for_each_size(context, lambda each: corners(each, same_border(each, border))),
        _("Press in the direction of the arrows."),
    )
    is_last = border.index == len(context.quilt.frames) - 1
    yield wording.paragraph(
        _("Sew these to the top and bottom, matching the seams."),
        pressing(border.ends.step),
        "" if context.sizes else _("It now measures {size}.").format(size=whole_size(context, border.ends.product)),
        _("Stay-stitch all around, just inside the edge, so that the border's seams cannot open.") if is_last else "",
    )


def corners(context: BookletContext, border: BorderSteps) -> str:
    """Say which corners to sew to the top and the bottom border."""
    stones = [part.part for band in border.with_cornerstones for part in band.parts[::2]]
    top_left, top_right, bottom_left, bottom_right = (wording.piece(context, stone) for stone in stones)
    shows_its_turn = any(stone.inside and not looks_the_same(stone, 90) for stone in stones)
    turning = _("Turn each as in the picture.") if shows_its_turn else ""
    if top_left == top_right == bottom_left == bottom_right:
        words = _("For the corners, sew one {label} to each end of the top and the bottom border.")
        if not stones[0].inside:
            words = _("Sew one {label} cornerstone to each end of the top and the bottom border.")
        return wording.paragraph(words.format(label=top_left), turning)
    words = _(
        "For the top border, sew cornerstone {top_left} to the left end and {top_right} to the right. For the bottom "
        "border, sew {bottom_left} to the left end and {bottom_right} to the right."
    ).format(top_left=top_left, top_right=top_right, bottom_left=bottom_left, bottom_right=bottom_right)
    return wording.paragraph(words, turning)


def _table(context: BookletContext, border: BorderSteps) -> list[Panel]:
    """Return the table of each size's measures and spacers; nothing for a booklet in one size."""
    if not context.sizes:
        return []
    sizes = [(name, each, same_border(each, border)) for name, each in context.each_size.items()]
    headers = [_("Size"), _("The top measures"), _("With this border")]
    rows = [[name, whole_size(each, own.inner), whole_size(each, own.ends.product)] for name, each, own in sizes]
    if any(own.spacers for _name, _each, own in sizes):
        headers[2:2] = _("Side spacers"), _("Top and bottom spacers"), _("The border needs")
        for row, (_name, each, own) in zip(rows, sizes, strict=True):
            cut = {join.is_stacked: _spacer_entry(each, join) for join in own.spacers}
            row[2:2] = cut.get(False, _("None")), cut.get(True, _("None")), whole_size(each, own.sides.parts[1])
    return context.column.table([2, *[3] * (len(headers) - 1)], headers, rows, size=3)


def _spacer_entry(context: BookletContext, spacers: PlacedJoin) -> str:
    size, label = context.show_cut(*_cut_size(context, spacers)), context.label(spacers.parts[0].part)
    return _("{pieces} ({letter})").format(pieces=size, letter=label)
