"""The steps for pieces that are longer than the fabric is wide: joining strips end to end, and cutting them up."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import Item, label
from quiltgen.model.shapes import rectangle
from quiltgen.model.translation import N_, _, all_of, ngettext
from quiltgen.sewing.public import SPARE_FOR_A_BORDER, TOLERANCE, BorderSteps, EndToEnd, LongStrip, LongStripCrosscut
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import STEP_GAP, instruction
from quiltgen.sheets.booklet.chapters.border_words import whole_size
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.typesetting.flow import Panel, deferred, stack

_HEIGHT, _HEAD, _LEFT = 3.6, 3.4, 7.0  # of the strip on the page, of the labels above it, and of its indent
# By whether they are side borders: the words for one of the two, for the other, and for both.
_PLACES = {
    True: (
        N_("one length of {length} for the left side"),
        N_("one length of {length} for the right side"),
        N_("{count} lengths of {length} for the sides"),
    ),
    False: (
        N_("one length of {length} for the top"),
        N_("one length of {length} for the bottom"),
        N_("{count} lengths of {length} for the top and bottom"),
    ),
}


class _Pieces(NamedTuple):
    label: str
    number: int  # from one long strip
    size: tuple[float, ...]  # to cut, with the longer side last


def long_strip_steps(context: BookletContext, numbers: Iterator[int]) -> list[Panel]:
    """Return a numbered step for each long strip that the quilt's center needs."""
    return [
        stack([instruction(context, next(numbers), _words(context, strip)), _figure(context, strip)], STEP_GAP)
        for strip in context.work.top_steps.long_strips
    ]


def _butted(context: BookletContext) -> list[BorderSteps]:
    return [border for border in context.work.top_steps.borders if isinstance(border, BorderSteps)]


def is_cut_apart_first(context: BookletContext, strip: LongStrip) -> bool:
    """Whether a long strip gives its borders in another order than they are sewn in, and so is cut up beforehand."""
    sewn = [strip for border in _butted(context) for strip in (border.sides.parts[0].part, border.top_strip.part)]
    turns = [sewn.index(made.part) for made in strip.cutting.makes if made.part in sewn]
    return turns != sorted(turns)


def borders_to_come(context: BookletContext, strip: LongStrip) -> str:
    """Say which borders a long strip will give. If it is cut apart first, give their lengths with some to spare."""
    later, is_rough = [m for m in strip.cutting.makes if m not in strip.for_center], is_cut_apart_first(context, strip)
    spare = context.quilt.size.system.pick(*SPARE_FOR_A_BORDER) if is_rough else 0
    lengths = [
        (count, context.show_cut(max(context.plan.cut_sizes.printed_size(part)) + spare)) for part, count in later
    ]
    if is_rough:
        words = _(
            "Measure the quilt both ways: it should be {size}. Then cut the borders in this order: {borders}. If your "
            "quilt is longer, add the difference to the side borders; if it is wider, to the top and bottom ones. Each "
            "has {spare} extra, which you trim off as you add that border."
        )
        sides = {border.sides.parts[0].part for border in _butted(context)}
        pieces = []
        for index, ((part, _count), (count, length)) in enumerate(zip(later, lengths, strict=True)):
            one, other, both = _PLACES[part in sides]
            place = both if count > 1 else other if any(made.part is part for made in later[:index]) else one
            pieces.append(_(place).format(count=count, length=length))
        made = {part for part, _count in later}
        inner = next(b.sides.parts[1] for b in _butted(context) if made & {b.sides.parts[0].part, b.top_strip.part})
        return wording.paragraph(
            _("Keep the rest for the borders.") if strip.for_center else "",
            words.format(size=whole_size(context, inner), borders=all_of(pieces), spare=context.show_cut(spare)),
        )
    words = ngettext("From this strip, you will cut {borders}.", "From each, you will cut {borders}.", strip.join.times)
    borders = (
        ngettext("({count}) border {length} long", "({count}) borders {length} long", count).format(
            count=count, length=length
        )
        for count, length in lengths
    )
    words = _("Keep the rest: from it, you will cut {borders}.") if strip.for_center else words
    return words.format(borders=all_of(borders)) if later else ""


def trimming_to_width(context: BookletContext, strip: LongStrip) -> str:
    """Say to trim a long strip to its pieces' width, if it was cut wider because no ruler shows that width."""
    cut = strip.join.takes[0].part.cut
    if not (cut and cut.lengths and cut.trim_to):
        return ""
    return _("Trim the joined strips to {width} wide.").format(width=context.show_cut(cut.trim_to[1]))


def joining_all_strips(context: BookletContext, join: EndToEnd) -> str:
    """Say to join a border's strips without their count, so that one sentence holds for every size of the quilt."""
    if _starts_short(join):
        return _joining_from_a_short_strip(context, join)
    words = _("Join the {strip} strips end to end with straight {seam} seams, and press them open.")
    return words.format(strip=wording.piece(context, join.takes[0].part), seam=context.quilt.size.seam)


def joining_strips(context: BookletContext, join: EndToEnd) -> str:
    """Say how many strips to join end to end."""
    if _starts_short(join):
        return _joining_from_a_short_strip(context, join)
    words = ngettext(
        "Join ({count}) {strip} strips end to end with a straight {seam} seam, and press it open.",
        "Join ({count}) {strip} strips end to end with straight {seam} seams, and press them open.",
        join.seams,
    )
    if join.times > 1 and len(join.takes) == 2:
        words = _("Join ({total}) {strip} strips end to end in pairs, and press the straight {seam} seams open.")
    elif join.times > 1:
        words = _(
            "Join ({total}) {strip} strips end to end in groups of {count}, and press the straight {seam} seams open."
        )
    strip, count = wording.piece(context, join.takes[0].part), len(join.takes)
    return words.format(count=count, total=count * join.times, strip=strip, seam=context.quilt.size.seam)


def _starts_short(join: EndToEnd) -> bool:
    """Whether the first strip is shortened, so that no join falls near the end of a piece."""
    return join.takes[0].part.width < join.takes[-1].part.width - TOLERANCE


def _joining_from_a_short_strip(context: BookletContext, join: EndToEnd) -> str:
    words = ngettext(
        "Trim ({total}) {strip} strips to {whole} long, and then one of them to {short}. Join them end to end with "
        "straight {seam} seams, the short one first, and press the seams open.",
        "Trim ({total}) {strip} strips to {whole} long, and then ({times}) of them to {short}. Join them end to end "
        "in groups of {count}, a short one first in each, and press the straight {seam} seams open.",
        join.times,
    )
    first, last = join.takes[0].part, join.takes[-1].part
    whole = max(context.plan.cut_sizes.printed_size(last))
    short = context.show_cut(whole - last.width + first.width)
    joining = words.format(
        total=len(join.takes) * join.times,
        count=len(join.takes),
        times=join.times,
        strip=wording.piece(context, last),
        whole=context.show_cut(whole),
        short=short,
        seam=context.quilt.size.seam,
    )
    cutting = _("When you cut the joined strips, start at the {short} end, so that no seam falls near a corner.")
    return wording.paragraph(joining, cutting.format(short=short))


def _pieces(context: BookletContext, strip: LongStrip) -> list[_Pieces]:
    size_of = context.plan.cut_sizes.printed_size
    return [_Pieces(context.label(part), count, tuple(sorted(size_of(part)))) for part, count in strip.for_center]


def _words(context: BookletContext, strip: LongStrip) -> str:
    seam, times = context.quilt.size.seam, strip.join.times
    length = context.about(context.plan.cut_sizes.printed_size(strip.join.product)[0])
    making = ngettext("The long strip measures {length}.", "Make {count} long strips, each {length} long.", times)
    return wording.paragraph(
        joining_strips(context, strip.join),
        "" if isinstance(strip.cutting, LongStripCrosscut) else making.format(count=times, length=length),
        trimming_to_width(context, strip),
        _cutting(context, strip, length),
        borders_to_come(context, strip),
        _("Draw the sewing line {seam} inside every edge.").format(seam=seam) if context.by_hand else "",
    )


def _cutting(context: BookletContext, strip: LongStrip, length: str) -> str:
    """Say what to cut from a long strip; nothing if it is used as it is."""
    pieces, times = _pieces(context, strip), strip.join.times
    if isinstance(strip.cutting, LongStripCrosscut):
        wanted = (
            ngettext("({count}) {size} strip ({label})", "({count}) {size} strips ({label})", each.number).format(
                count=each.number, size=context.show_cut(*each.size), label=each.label
            )
            for each in pieces
        )
        return ngettext("From the long strip, cut {pieces}.", "From each long strip, cut {pieces}.", times).format(
            pieces=all_of(wanted)
        )
    first = pieces[0]
    if first.number > 1 or not strip.cutting.product.is_rectangle:
        words = ngettext(
            "From it, cut ({count}) {label} as the cutting instructions say.",
            "From each, cut ({count}) {label} as the cutting instructions say.",
            times,
        )
        return words.format(count=first.number, label=first.label)
    if context.show_cut(first.size[-1]) == length:
        return ""
    return ngettext("Trim it to {size}.", "Trim each to {size}.", times).format(size=context.show_cut(*first.size))


def _figure(context: BookletContext, strip: LongStrip) -> Panel:
    """Draw the long strip with its joins, and with a cutting line after each piece."""
    join, right = strip.join, context.column.width - 0.5
    fabric, scale = join.takes[0].part.fabric, (right - _LEFT) / context.plan.cut_sizes.printed_size(join.product)[0]
    pieces = [each for each in _pieces(context, strip) for _copy in range(each.number)]
    ends = [min(x, right) for x in accumulate((each.size[-1] * scale for each in pieces), initial=_LEFT)]

    def draw() -> Iterator[Item]:
        assert fabric
        edges = [_LEFT, *(_LEFT + (take.x + context.quilt.size.seam.mm) * scale for take in join.takes[1:]), right]
        boxes = (rectangle(start, _HEAD, end - start, _HEIGHT) for start, end in pairwise(edges))
        yield from marks.fabric_patches(context, ((fabric, points) for points in boxes))
        yield from marks.cutting_lines([((x, 0.5), (x, _HEAD + _HEIGHT + 1)) for x in ends[1:] if x < right - 0.01])
        for piece, (start, end) in zip(pieces, pairwise(ends), strict=True):
            texts = f"{piece.label} · {context.show_cut(piece.size[-1])}", piece.label, ""
            text = next(text for text in texts if text_width(text, marks.LABEL) < max(end - start - 1, 0.01))
            yield label(((start + end) / 2, 1.6), text, marks.LABEL)

    return deferred(context.column.width, _HEAD + _HEIGHT + 1, draw).spaced(2)
