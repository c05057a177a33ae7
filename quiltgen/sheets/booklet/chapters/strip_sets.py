"""The lesson for strip sets: which strips, which way to press, and where to crosscut."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from quiltgen.drawing.model import BLACK, Item, Path, Style, label
from quiltgen.model.shapes import rectangle
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.public import Batch, Lesson, Part, PartKind, Per, SegmentCrosscut, StripSet
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import StepCard, instruction, step_with_cards
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.typesetting.flow import Panel, deferred, gallery, kept_together

_THINNEST, _THICKEST = 4.2, 9.0  # a strip on the page
_UNCUT = 30.0  # the stretch that carries the labels
_CROSSCUTS_SHOWN, _CUT_OFF = 3, 24.0  # at most so many segments are marked on the set, over at most this length
_MOST_PICTURED = 40
_ARROWS, _HEAD = 4.5, 3.6  # the room at the left of the picture, and above it


class _SetsOfOneLength(NamedTuple):
    sewing: StripSet
    cutting: SegmentCrosscut
    sets: Batch
    segments: Batch


def strip_set_lesson(context: BookletContext, lesson: Lesson, numbers: Iterator[int]) -> list[Panel]:
    joins = {batch.step.product: batch for batch in lesson.batches if isinstance(batch.step, StripSet)}
    by_segment: defaultdict[Part, list[_SetsOfOneLength]] = defaultdict(list)
    for source, segments in {b.step.source: b for b in lesson.batches if isinstance(b.step, SegmentCrosscut)}.items():
        sets, cutting = joins[source], segments.step
        assert isinstance(sets.step, StripSet) and isinstance(cutting, SegmentCrosscut)
        by_segment[cutting.product].append(_SetsOfOneLength(sets.step, cutting, sets, segments))
    pictured, listed = list(by_segment.values()), list[list[_SetsOfOneLength]]()
    steps = [each.sewing for sets in pictured for each in sets]
    has_several_seams = any(len(step.takes) > 2 for step in steps)
    sewing = wording.paragraph(
        _("Sew the strips together along their length, in the order shown."),
        _("Alternate the sewing direction with each strip, so that the set stays straight.")
        if has_several_seams
        else "",
        wording.pressing(context, steps),
        _("The table after the pictures says how many sets to make.") if len(context.each_size) > 1 else "",
        _("The segments from one set are all alike, so your prints will repeat more than in the pictures.")
        if _are_assorted(context, steps)
        else "",
    )
    cutting_words = _("Square off one end of each strip set, and cut it into segments, keeping a ruler line on a seam.")
    if len(pictured) > _MOST_PICTURED:
        pictured, listed = pictured[:1], pictured[1:]
        cutting_words += " " + _(
            "The other sets are listed below, where > or < between two strips is the way to press."
        )
    first = instruction(context, next(numbers), sewing).kept()
    cards = [_card(context, sets) for sets in pictured]
    second = step_with_cards(context, next(numbers), cutting_words, cards)
    return [first, *second, *_table(context, pictured), *_list(context, listed)]


def _are_assorted(context: BookletContext, steps: list[StripSet]) -> bool:
    """Whether any strip is of a color whose every patch the diagrams show in a print of its own."""
    fabrics = {take.part.fabric for step in steps for take in step.takes}
    return any(context.quilt.pattern.supply(fabric).assorted for fabric in fabrics if fabric)


def _list(context: BookletContext, listed: list[list[_SetsOfOneLength]]) -> list[Panel]:
    """Give each strip set a few lines of text, where there are too many to draw."""
    column, entries = context.column.narrowed((context.column.width - 4) / 2), []
    for sets in listed:
        step, own = sets[0].sewing, context.of_batch(sets[0].sets)
        strips = [own.label(step.takes[0].part)]
        for press, take in zip(step.presses, step.takes[1:], strict=True):
            strips += [">" if press.toward and press.toward[1] > 0 else "<", own.label(take.part)]
        words = wording.paragraph(f"{' '.join(strips)}.", *_amounts(context, sets), _sizes(own, sets[0]))
        entries.append(column.text(words, f"{own.label(step.product)}:", size=2.6))
    return gallery(entries, context.column.width, between=4, gap=0.4)


def _card(context: BookletContext, sets: list[_SetsOfOneLength]) -> StepCard:
    first, own = sets[0], context.of_batch(sets[0].sets)
    title = own.label(first.sewing.product)
    if first.sets.per is Per.COLORWAY:
        title = _("{name}, in each colorway").format(name=title)
    notes = [*(_amounts(context, sets) if len(context.each_size) == 1 else ()), _sizes(own, first)]
    if own.plan.roles[first.cutting.product].kind is PartKind.BLOCK:
        words = (
            _("Each segment is one block; you need {count}.")
            if len(context.each_size) == 1
            else _("Each segment is one block.")
        )
        notes.append(words.format(count=_segment_count(sets, 0) - _spare_count(sets, 0)))
    elif own.plan.roles[first.cutting.product].kind is PartKind.SASHING_STRIP:
        notes.append(_("Each segment is one sashing strip."))
    elif own.plan.roles[first.cutting.product].kind is PartKind.PIANO_KEYS:
        notes.append(_("Each segment is one unit of piano keys."))
    return StepCard(title, _figure(own, first.sewing, first.cutting), notes)


def _table(context: BookletContext, pictured: list[list[_SetsOfOneLength]]) -> list[Panel]:
    """Return the table of how many sets to sew in each size; nothing for a booklet in one size."""
    rows = []
    for sets in pictured if len(context.each_size) > 1 else ():
        name = context.of_batch(sets[0].sets).label(sets[0].sewing.product)
        for index, size in enumerate(context.each_size):
            if needed := [(each, each.sets.counts[index]) for each in sets if each.sets.counts[index]]:
                sewing = all_of(_sets_in_brief(context, each, count) for each, count in needed)
                each_gives = "; ".join(_segments_in_brief(context, each, count) for each, count in needed)
                total, spare = _segment_count(sets, index), _spare_count(sets, index)
                in_all = _("{count} ({spare} extra)").format(count=total, spare=spare) if spare else str(total)
                rows.append((name, size, sewing, each_gives, in_all))
                name = ""
    headers = "", _("Size"), _("Sets to make"), _("Segments to cut"), _("In all")
    title = context.column.text(_("Strip sets and segments for each size"), size=3.2, bold=True).spaced(3)
    return kept_together([title, *context.column.table((13, 11, 28, 40, 12), headers, rows, size=3)]) if rows else []


def _segments_in_brief(context: BookletContext, sets: _SetsOfOneLength, count: int) -> str:
    if _is_full_width(context, sets):
        words = ngettext("{each} from the full-length set", "{each} from each full-length set", count)
    else:
        words = ngettext("{each} from the {length} set", "{each} from each {length} set", count)
    length = context.show_cut(context.plan.cut_sizes.printed_size(sets.sewing.product)[0])
    return words.format(each=sets.cutting.makes[0].count, length=length)


def _sets_in_brief(context: BookletContext, sets: _SetsOfOneLength, count: int) -> str:
    words = _("({count}) full-length") if _is_full_width(context, sets) else _("({count}) {length} long")
    return words.format(
        count=count, length=context.show_cut(context.plan.cut_sizes.printed_size(sets.sewing.product)[0])
    )


def _is_full_width(context: BookletContext, sets: _SetsOfOneLength) -> bool:
    sizes, fabrics = context.plan.cut_sizes, [take.part.fabric for take in sets.sewing.takes if take.part.fabric]
    whole = min(sizes.longest_piece(fabric, 0) for fabric in fabrics)
    return sizes.printed_size(sets.sewing.product)[0] > whole - sizes.system.step


def _segment_count(sets: list[_SetsOfOneLength], size_index: int) -> int:
    return sum(each.sets.counts[size_index] * each.cutting.makes[0].count for each in sets)


def _spare_count(sets: list[_SetsOfOneLength], size_index: int) -> int:
    return sum(each.segments.spares[size_index] for each in sets)


def _amounts(context: BookletContext, sets: list[_SetsOfOneLength]) -> list[str]:
    """Say, for each size of the quilt, how many sets to sew and how many segments to cut from them."""
    said = {}
    for index, name in enumerate(context.each_size):
        if needed := [(each, each.sets.counts[index]) for each in sets if each.sets.counts[index]]:
            total = _segment_count(sets, index)
            has_one_set = len(needed) == needed[0][1] == 1
            said[name] = wording.paragraph(
                *(_sets_to_sew(context, each, count) for each, count in needed),
                "" if has_one_set else _("That makes {count} in all.").format(count=total),
                _extra(_spare_count(sets, index)),
            )
    return context.under_size_names(said)


def _sets_to_sew(context: BookletContext, sets: _SetsOfOneLength, count: int) -> str:
    """Say how many sets of one length to sew, and how many segments each gives."""
    length = context.plan.cut_sizes.printed_size(sets.sewing.product)[0]
    if _is_full_width(context, sets):
        words = ngettext(
            "Make ({count}) full-length set, and cut ({each}) segments from it.",
            "Make ({count}) full-length sets, and cut ({each}) segments from each.",
            count,
        )
    else:
        words = ngettext(
            "Make ({count}) set {length} long, and cut ({each}) segments from it.",
            "Make ({count}) sets {length} long, and cut ({each}) segments from each.",
            count,
        )
    return words.format(count=count, length=context.show_cut(length), each=sets.cutting.makes[0].count)


def _extra(count: int) -> str:
    return ngettext("{count} is extra.", "{count} are extra.", count).format(count=count) if count else ""


def _sizes(context: BookletContext, sets: _SetsOfOneLength) -> str:
    width = context.show_cut(context.plan.cut_sizes.printed_size(sets.sewing.product)[1])
    words = _("The set is {width} wide, and each segment measures {size}.")
    return words.format(width=width, size=wording.size(context, sets.cutting))


def _figure(context: BookletContext, join: StripSet, cutting: SegmentCrosscut) -> Panel:
    """Draw one end of the set, with a segment already cut off. Very narrow and very wide strips are not to scale."""
    parts, each = [take.part for take in join.takes], cutting.crosscuts[1][0][0] - cutting.crosscuts[0][0][0]
    scale = _THINNEST / min(part.height for part in parts)
    tops = list(accumulate((min(part.height * scale, _THICKEST) for part in parts), initial=_HEAD))
    step = min(max(each * (tops[-1] - _HEAD) / context.plan.cut_sizes.printed_size(join.product)[1], 4), _CUT_OFF)
    shown = min(_CROSSCUTS_SHOWN, cutting.makes[0].count - 1, int(_CUT_OFF / step))
    length = _UNCUT + shown * step
    loose = _ARROWS + length + 3

    def draw() -> Iterator[Item]:
        for part, top, bottom in zip(parts, tops, tops[1:], strict=False):
            assert part.fabric and part.raw
            boxes = rectangle(_ARROWS, top, length, bottom - top), rectangle(loose, top, step, bottom - top)
            shade = context.painter.sample_fill(part.fabric, boxes[0])
            yield Path(list(boxes), Style(shade, BLACK, 0.15))
            text = f"{context.label(part)} · {context.show_cut(part.raw[1])}"
            yield marks.piece_label(text, rectangle(_ARROWS, top, _UNCUT, bottom - top), shade)
        # Staggered, so that two never read as one arrow with two heads.
        arrows = (((3.2 - 2 * (i % 2), tops[i + 1]), press.toward) for i, press in enumerate(join.presses))
        yield from marks.pressing_arrows(arrows, on_fabric=False, length=3.2)
        places = [_ARROWS + _UNCUT + index * step for index in range(shown)]
        yield from marks.cutting_lines([((x, _HEAD - 1), (x, tops[-1] + 1)) for x in places])
        yield label((loose + step / 2, 1.6), context.show_cut(each), marks.LABEL, bold=True)

    return deferred(loose + max(step, step / 2 + 6), tops[-1] + 1, draw)
