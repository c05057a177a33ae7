"""The chapter on a mitered border, or on neighbors that are joined first and mitered as one."""

from collections.abc import Iterator
from itertools import count

from quiltgen.model.purposes import Role
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.public import SPARE_FOR_MITERS, Band, LongStrip, MiterSteps, Part, most_to_ease
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import step_with_figure
from quiltgen.sheets.booklet.chapters.border_words import border_name, same_miters, step_with_lines, whole_size
from quiltgen.sheets.booklet.chapters.long_strips import joining_strips, trimming_to_width
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import miter_pictures
from quiltgen.typesetting.flow import Panel, kept_together


def mitered_chapter(context: BookletContext, border: MiterSteps) -> Iterator[Panel]:
    numbers, seam, is_one = count(1), context.quilt.size.seam, len(border.indexes) == 1
    stripes = [(context.quilt.frames[at].border.fabric, context.quilt.frames[at].width) for at in border.indexes]
    labels = {
        tuple(each.label(strip) for side in same_miters(each, border).strips for strip in side)
        for each in context.each_size.values()
    }
    yield context.column.heading(_title(context, border))
    for index, (fabric, _width) in zip(border.indexes, stripes, strict=True):
        strips = {name: _long_strips(each, border, index) for name, each in context.each_size.items()}
        lines = strips.get("") or context.under_size_names(
            {name: wording.paragraph(*own) for name, own in strips.items()}
        )
        if lines:
            words = _("Join strips for the {fabric} borders:")
            yield step_with_lines(context, next(numbers), words.format(fabric=fabric.label), lines)
    if not is_one:
        words = _(
            "For each side, crease the middle of each strip, and sew the strips together along their length with the "
            "creases matched. The inner strip is the shorter one. Press toward the outer strip."
        )
        words = wording.paragraph("" if context.sizes else _which_strips(context, border), words)
        figure = miter_pictures.strips_joined(context, border.strips[0], len(labels) == 1)
        yield step_with_figure(context, next(numbers), words, figure)
    figure = miter_pictures.marked_borders(context, border, len(labels) == 1)
    yield from kept_together(
        [step_with_figure(context, next(numbers), _marking(context, border), figure), *_table(context, border)]
    )
    sewing = _(
        "Pin each border to its side of the top, matching the middles and the dots. Sew from dot to dot, and "
        "backstitch at both: each seam stops {seam} from the edge of the top. Press toward the borders."
    ).format(seam=seam)
    yield step_with_figure(context, next(numbers), sewing, miter_pictures.sewn_to_the_dot(context, stripes))
    folding = wording.paragraph(
        _("Fold the top on the diagonal, right sides together, so that two borders lie exactly on each other."),
        "" if is_one else _("Pin where their seams meet."),
        _(
            "Lay the ruler along the fold, with its 45° line on the border's seam, and draw a line from the dot to "
            "the outer edge. Pin, and sew on the line, from the dot outward."
        ),
    )
    yield step_with_figure(context, next(numbers), folding, miter_pictures.folded(context, stripes))
    trimming = wording.paragraph(
        _(
            "Unfold the top, and check that the corner is square and lies flat. Only then trim the ends to {seam} "
            "from the seam, and press the miter open. Miter the other three corners in the same way."
        ).format(seam=seam),
        "" if context.sizes else _("It now measures {size}.").format(size=whole_size(context, border.join.product)),
    )
    yield step_with_figure(context, next(numbers), trimming, miter_pictures.finished_corner(context, stripes))


def _title(context: BookletContext, border: MiterSteps) -> str:
    if len(border.indexes) == 1:
        return _("{border}: Mitered").format(border=border_name(context, border.indexes[0]))
    if len(border.indexes) == len(context.quilt.frames):
        return _("The borders: Mitered")
    return _("Borders {numbers}: Mitered").format(numbers=all_of(str(index + 1) for index in border.indexes))


def _long_strips(context: BookletContext, border: MiterSteps, index: int) -> list[str]:
    """Say for each of one border's long strips how to join it, and which lengths to cut from it."""
    own = Band(Role.BORDER, index)
    strips = (strip for strip in same_miters(context, border).long_strips if strip.cutting.product.band == own)
    return [wording.paragraph(*_long_strip(context, strip)) for strip in strips]


def _long_strip(context: BookletContext, strip: LongStrip) -> Iterator[str]:
    yield from (joining_strips(context, strip.join), trimming_to_width(context, strip))
    lengths = (
        ngettext("({count}) border {length} long", "({count}) borders {length} long", number).format(
            count=number, length=_length(context, part)
        )
        for part, number in strip.cutting.makes
    )
    words = ngettext("From the long strip, cut {pieces}.", "From each long strip, cut {pieces}.", strip.join.times)
    yield words.format(pieces=all_of(lengths))


def _length(context: BookletContext, strip: Part) -> str:
    return context.show_cut(context.plan.cut_sizes.printed_size(strip)[0])


def _between_dots(context: BookletContext, border: MiterSteps) -> list[str]:
    """Return how far each dot lies from the middle: on the left and right borders, and on the top and bottom ones."""
    left, top, right, bottom = context.quilt.size.inside(border.indexes[0])
    system = context.quilt.size.system
    return [context.show_cut(system.nearest_fine_mark(side / 2)) for side in (bottom - top, right - left)]


def _marking(context: BookletContext, border: MiterSteps) -> str:
    """Say to measure the top, and to mark where each seam stops."""
    system, (sides, ends) = context.quilt.size.system, _between_dots(context, border)
    if context.sizes:
        measuring = _("Measure the top through the middle, and compare it with the table.")
        dots = _(
            "On the wrong side of each border, {seam} from its inner edge, mark the middle, and a dot to each side as "
            "far as the table says."
        )
    else:
        measuring = _("Measure the top through the middle: it should be {size}.")
        dots = _(
            "On the wrong side of each border, {seam} from its inner edge, mark the middle, and a dot {sides} to each "
            "side of it."
        )
        if sides != ends:
            dots = _(
                "On the wrong side of each border, {seam} from its inner edge, mark the middle, and a dot to each "
                "side of it: {sides} away on the left and right borders, and {ends} on the top and bottom ones."
            )
    corners = _("On its wrong side, mark a dot {seam} inside each corner.")
    if context.by_hand:  # the top has its dots already
        corners = _("Draw the sewing line {seam} inside the long edges of each border.")
    return wording.paragraph(
        "" if context.sizes or len(border.indexes) > 1 else _which_strips(context, border),
        measuring.format(size=whole_size(context, border.inner)),
        corners.format(seam=context.quilt.size.seam),
        dots.format(sides=sides, ends=ends, seam=context.quilt.size.seam),
        _(
            "If your top is more than {ease} larger or smaller, move each border's dots out or in by half the "
            "difference."
        ).format(ease=context.show(most_to_ease(context.quilt))),
        _("The ends beyond the dots are for the miters, with {spare} to spare: do not trim them yet.").format(
            spare=context.show(system.pick(*SPARE_FOR_MITERS) / 2)
        ),
    )


def _which_strips(context: BookletContext, border: MiterSteps) -> str:
    sides, ends = (_strips(context, each) for each in border.strips)
    if sides == ends:
        return _("Each side takes {strips}.").format(strips=sides)
    return _("The left and the right each take {sides}; the top and the bottom, {ends}.").format(sides=sides, ends=ends)


def _strips(context: BookletContext, strips: list[Part]) -> str:
    words = _("one {length} {label} strip")
    return all_of(words.format(label=context.label(each), length=_length(context, each)) for each in strips)


def _table(context: BookletContext, border: MiterSteps) -> list[Panel]:
    """Return the table of each size's measures; nothing for a booklet in one size."""
    rows = []
    for name, each in context.each_size.items() if context.sizes else ():
        own = same_miters(each, border)
        sides, ends = (
            _("{strips}; dots at {distance}").format(strips=_strips(each, strips), distance=distance)
            for strips, distance in zip(own.strips, _between_dots(each, own), strict=True)
        )
        rows.append((name, whole_size(each, own.inner), sides, ends, whole_size(each, own.join.product)))
    headers = _("Size"), _("The top measures"), _("Left and right"), _("Top and bottom"), _("With this border")
    return context.column.table((2, 3, 4, 4, 3), headers, rows, size=3) if rows else []
