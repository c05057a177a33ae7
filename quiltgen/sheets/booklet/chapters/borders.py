"""The chapters on borders. Each is added in turn: the two sides, and then the top and the bottom."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from quiltgen.model.purposes import Role
from quiltgen.model.translation import _
from quiltgen.sewing.public import (
    SPARE_FOR_A_BORDER,
    Band,
    BorderSteps,
    LongStrip,
    MiterSteps,
    Part,
    Subcut,
    border_style,
    most_to_ease,
)
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.chapters.border_words import (
    border_name,
    extent,
    for_each_size,
    pressing,
    same_border,
    step_with_lines,
)
from quiltgen.sheets.booklet.chapters.long_strips import (
    borders_to_come,
    is_cut_apart_first,
    joining_all_strips,
    joining_strips,
    trimming_to_width,
)
from quiltgen.sheets.booklet.chapters.mitered_borders import mitered_chapter
from quiltgen.sheets.booklet.chapters.pieced_borders import adding, corners, introduction, joining_the_sides
from quiltgen.sheets.booklet.chapters.piecing import band_lessons
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.border_picture import border_picture
from quiltgen.sheets.booklet.figures.pieced_border import pieced_border_picture
from quiltgen.sheets.cut_list.strips import waits_for_measuring
from quiltgen.typesetting.flow import Panel, beside, growing, kept_together, stack

_LARGEST_ZOOM = 2.1


def borders(context: BookletContext) -> Iterator[Panel]:
    """Yield one chapter for all borders if they are plain, and otherwise a chapter for each."""
    column, every = context.column, context.work.top_steps.borders
    plain = [border for border in every if isinstance(border, BorderSteps) and _is_plain(context, border)]
    if plain and len(plain) == len(every):
        numbers = count(1)
        yield column.heading(_("Add the border") if len(plain) == 1 else _("Add the borders"))
        schematic = _("In the pictures, the widths of the borders are not to scale.") if len(plain) > 1 else ""
        yield column.text(wording.paragraph(_advice(context), schematic)).kept()
        for border in plain:
            if len(plain) > 1:
                yield column.subheading(border_name(context, border.index)).spaced(3)
            yield from _plain_border(context, border, numbers)
        return
    is_advised = False
    for each in every:
        if isinstance(each, MiterSteps):
            yield from mitered_chapter(context, each)
            continue
        frame, numbers, name = context.quilt.frames[each.index], count(1), border_name(context, each.index)
        style = border_style(frame, each)
        yield column.heading(_("{border}: {style}").format(border=name, style=style) if style else name)
        if frame.border.is_pieced:
            yield column.text(introduction(context, each)).kept()
        yield from band_lessons(context, Band(Role.BORDER, each.index), numbers)
        if frame.border.is_pieced:
            yield from (*joining_the_sides(context, each, numbers), *adding(context, each, numbers))
            continue
        if frame.border.has_pieced_corners:
            yield column.subheading(_("Add the border"))
        if not is_advised:
            yield column.text(_advice(context)).kept()
        yield from _plain_border(context, each, numbers)
        is_advised = True


def _is_plain(context: BookletContext, border: BorderSteps) -> bool:
    design = context.quilt.frames[border.index].border
    return not design.is_pieced and not design.has_pieced_corners


def _plain_border(context: BookletContext, border: BorderSteps, numbers: Iterator[int]) -> list[Panel]:
    told, with_labels = _BorderWords(context, border), _labels_are_the_same(context, border)
    said = {name: _joining(each, same_border(each, border)) for name, each in context.each_size.items()}
    joining = next(iter(said.values()))
    by_size = [next(numbers)] if any(own != joining for own in said.values()) else []
    if by_size:
        joining = context.under_size_names({name: wording.paragraph(*own) for name, own in said.items()})
    texts = [(next(numbers), text) for text in (*(() if by_size else joining), *told.steps())]
    is_plain = _is_plain(context, border)

    def typeset(zoom: float) -> Panel:
        figure = (
            border_picture(context, border, with_labels, zoom)
            if is_plain
            else pieced_border_picture(context, border, with_labels)
        )
        narrow = replace(context, column=context.column.narrowed(context.column.width - figure.width - 7))
        steps = [step_with_lines(narrow, number, _("Join the strips for your size:"), joining) for number in by_size]
        steps += [panel for number, text in texts for panel in narrow.column.steps([text], number)]
        return beside([stack(steps), figure], 7, gap=2)

    return kept_together([growing(typeset, _LARGEST_ZOOM if is_plain else 1), *told.table()])


def _advice(context: BookletContext) -> str:
    size = context.quilt.size
    measuring = _(
        "Measure your top through the middle, since its edges stretch, and fit the borders to that measurement. If it "
        "is within {ease} of the size given, go by the size given."
    ).format(ease=context.show(most_to_ease(context.quilt)))
    if any(_is_cut_to_length(each, strip) for each in context.each_size.values() for strip in _plain_strips(each)):
        too_short = _("If a border is already cut and your top is longer, ease the top to fit it.")
        measuring = wording.paragraph(measuring, too_short)
    if not context.by_hand:
        return wording.paragraph(
            measuring, _("Pin the middle and both ends of each border first, and ease in the rest.")
        )
    by_hand = _(
        "Cut each border {seams} longer than the top is between its pencil lines, and draw the sewing line {seam} "
        "inside every edge. Match the dots at both ends, and then the middles of the two lines."
    )
    if context.over_papers:
        unfolding = _("First take out the papers along the edges, unfold the allowances, and pencil in the creases.")
        measuring = wording.paragraph(unfolding, measuring)
    return wording.paragraph(measuring, by_hand.format(seams=context.show(2 * size.seam.mm), seam=size.seam))


def _plain_strips(context: BookletContext) -> Iterator[Part]:
    for border in context.work.top_steps.borders:
        if isinstance(border, BorderSteps) and not context.quilt.frames[border.index].border.is_pieced:
            yield from (border.sides.parts[0].part, border.top_strip.part)


def _is_cut_to_length(context: BookletContext, strip: Part) -> bool:
    """Whether the cutting list has a border strip at just its length, and cuts it before the top is measured."""
    cuts = [cut for cut, part in context.plan.cut_parts.items() if part is strip]
    yardages = context.plan.shopping.yardages
    return any(not waits_for_measuring(needed, cut) for cut in cuts for needed in yardages if cut in needed.cuts)


def _labels_are_the_same(context: BookletContext, border: BorderSteps) -> bool:
    """Whether a border's pieces have the same labels in all sizes, so that one picture can show them."""

    def labels(each: BookletContext) -> tuple[str, ...]:
        own = same_border(each, border)
        ends = [part for band in own.with_cornerstones for part in band.parts] or own.ends.parts[::2]
        return tuple(each.label(take.part) for take in (*own.sides.parts[::2], *ends))

    return len(set(map(labels, context.each_size.values()))) == 1


class _Measures(NamedTuple):
    """What the top measures, in one size, as a border is added."""

    height: str  # the length of the side borders
    width: str  # the length of the top and bottom borders, or of the strips between their cornerstones
    afterward: str


def _measures(context: BookletContext, border: BorderSteps) -> _Measures:
    inner = border.sides.parts[1]
    width = extent(context, inner if border.with_cornerstones else border.sides.product, 0)
    figures = extent(context, inner, 1), width, extent(context, border.ends.product, 0, 1)
    return _Measures(*(wording.sewn(context, figure) for figure in figures))


class _BorderWords:
    """Words one border's steps once for all sizes. Where there are several, their figures stand in a table."""

    def __init__(self, context: BookletContext, border: BorderSteps) -> None:
        self.context, self.border = context, border
        self.has_table = len(context.each_size) > 1

    def steps(self) -> Iterator[str]:
        """Yield the words of each numbered step, once the strips are joined."""
        down, across, afterward = self._measuring()
        yield wording.paragraph(
            down,
            across if self.border.with_cornerstones else "",
            self._sentences(lambda each, own: _cutting(each, own.sides.parts[0].part)),
            _("Sew them to the left and right sides."),
            pressing(self.border.sides.step),
        )
        if self.border.with_cornerstones:
            yield wording.paragraph(
                self._sentences(lambda each, own: _cutting(each, own.with_cornerstones[0].parts[1].part, noted=True)),
                self._sentences(_cornerstones),
                _("Press in the direction of the arrows."),
            )
            sewing = _("Sew these to the top and bottom, matching the seams.")
        else:
            cutting = self._sentences(lambda each, own: _cutting(each, own.ends.parts[0].part))
            sewing = wording.paragraph(across, cutting, _("Sew them to the top and bottom."))
        yield wording.paragraph(sewing, pressing(self.border.ends.step), afterward)

    def table(self) -> list[Panel]:
        """Return the table of each size's measures; nothing for a booklet in one size."""
        if not self.has_table:
            return []
        headers = _("Size"), _("Top to bottom"), _("Across"), _("With this border")
        sizes = self.context.each_size.items()
        rows = ((name, *_measures(each, same_border(each, self.border))) for name, each in sizes)
        return self.context.column.table((2, 3, 3, 4), headers, rows, size=3)

    def _measuring(self) -> tuple[str, str, str]:
        """Say to measure down and across, and what the top measures afterward."""
        is_noted = bool(self.border.with_cornerstones)  # its strips are as long as the top is wide without the sides
        if self.has_table:
            across = (
                _("Measure its width too, and note it.") if is_noted else _("Measure across, with the side borders on.")
            )
            return _("Measure the quilt from top to bottom, and compare it with the table."), across, ""
        if is_noted:
            across = _("Measure its width too, and note it: it should be {width}.")
        else:
            across = _("Measure across: it should be {width}.")
        down = _("Measure the quilt from top to bottom: it should be {height}.")
        figures = _measures(self.context, self.border)._asdict()
        return (
            down.format(**figures),
            across.format(**figures),
            _("The top now measures {afterward}.").format(**figures),
        )

    def _sentences(self, text_for: Callable[[BookletContext, BorderSteps], str]) -> str:
        """Return a sentence once if it holds for all sizes, and otherwise under the names of the sizes."""
        return for_each_size(self.context, lambda each: text_for(each, same_border(each, self.border)))


def _joining(context: BookletContext, border: BorderSteps) -> list[str]:
    """Return the steps that join a border's strips. Of several long strips, say which borders each is for."""
    strips = border.long_strips
    trimming = [trimming_to_width(context, strip) for strip in strips[:1]]
    if len(strips) == 1 and _takes_the_whole_pile(strips[0]):
        joining = wording.paragraph(joining_all_strips(context, strips[0].join), *trimming)
        return [joining, borders_to_come(context, strips[0])] if is_cut_apart_first(context, strips[0]) else [joining]
    said = (words for each in strips for words in (joining_strips(context, each.join), borders_to_come(context, each)))
    return [wording.paragraph(*said, *trimming)] if strips else []


def _takes_the_whole_pile(strip: LongStrip) -> bool:
    """Whether a long strip is joined from all the strips of its letter and fabric."""
    cut = strip.join.takes[-1].part.cut
    return bool(cut and cut.long_strips == 1 and cut.lengths)


def _cutting(context: BookletContext, strip: Part, noted: bool = False) -> str:
    """Say how to get two border strips: of the length just measured, or of the width that was `noted` earlier."""
    top_steps = context.work.top_steps
    long_strips = (*top_steps.long_strips, *(each for border in top_steps.borders for each in border.long_strips))
    sources = [each for each in long_strips if any(made.part is strip for made in each.cutting.makes)]
    if sources and not all(is_cut_apart_first(context, each) for each in sources):
        if noted:
            words = _("From the joined strips, cut two borders ({label}) to fit the width that you noted.")
        else:
            words = _("From the joined strips, cut two borders ({label}) to fit.")
        return words.format(label=context.label(strip))
    if sources:
        words = (
            _("Trim the two {length} lengths to fit the width that you noted.")
            if noted
            else _("Trim the two {length} lengths to fit.")
        )
        spare = context.quilt.size.system.pick(*SPARE_FOR_A_BORDER)
        return words.format(length=context.show_cut(max(context.plan.cut_sizes.printed_size(strip)) + spare))
    if any(isinstance(step, Subcut) and step.product is strip for step in context.plan.steps):
        words = (
            _("The {label} strips were cut a little long: trim two to fit the width that you noted.")
            if noted
            else _("The {label} strips were cut a little long: trim two to fit.")
        )
        return words.format(label=wording.piece(context, strip))
    words = (
        _("Cut two {label} borders to fit the width that you noted.") if noted else _("Cut two {label} borders to fit.")
    )
    return words.format(label=wording.piece(context, strip))


def _cornerstones(context: BookletContext, border: BorderSteps) -> str:
    stones = [stone.part for band in border.with_cornerstones for stone in band.parts[::2]]
    if len(labels := set(map(context.label, stones))) == 1 and not stones[0].inside:
        return _("Sew one {label} cornerstone to each end of both.").format(label=labels.pop())
    return corners(context, border)
