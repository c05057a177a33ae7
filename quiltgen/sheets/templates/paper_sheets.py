"""The papers for English paper piecing, at true size: on pages to print, and on a cutting machine's mat."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from quiltgen.drawing.layers import CUT_LAYER, MARKS_LAYER, REFERENCE_LAYER
from quiltgen.drawing.model import Drawing, Group, Item, Path, Text, box, label
from quiltgen.model.errors import Advice, InputError
from quiltgen.model.lengths import System
from quiltgen.model.shapes import to_json
from quiltgen.model.translation import _, ngettext
from quiltgen.sewing.public import EDGE, Honeycomb, Mat, Papers, honeycomb
from quiltgen.sheets.templates.single_sheet import TEST_SQUARE
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, Panel, beside, deferred, gallery, stack
from quiltgen.typesetting.lines import CUT
from quiltgen.typesetting.pagination import paginate, room
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.scale_check import scale_bars

_CAPTION, _GAP, _BETWEEN = 3.1, 3.0, 6.0
_NARROWEST_CAPTION, _LARGEST_LETTER = 42.0, 4.0


class PaperSheet(NamedTuple):
    """Papers of one shape, and how many such sheets give all that are needed."""

    papers: Papers
    comb: Honeycomb

    @property
    def copies(self) -> int:
        return self.copies_for(self.papers.wanted)

    def copies_for(self, wanted: int) -> int:
        return math.ceil(wanted / len(self.comb.papers))

    def to_json(self) -> dict[str, object]:
        polygons = [to_json(paper) for paper in self.comb.papers]
        return {"template": self.papers.template.label, "times": self.copies, "polygons": polygons}


class PaperPages:
    """The pages of papers for one quilt, or for several sizes of it by their names."""

    def __init__(self, sizes: Mapping[str, Sequence[Papers]], page: Stationery, column: Column) -> None:
        self._page, self._column, self._head = page, column, _head(column)
        self._counts: dict[tuple[str, object], dict[str, Papers]] = {}
        for name, own in sizes.items():
            for papers in own:
                self._counts.setdefault((papers.template.label, papers.template.shape), {})[name] = papers
        self._height = room(page) - self._head.height - _GAP
        self.sheets = [self._sheet(counts) for counts in self._counts.values()]

    def drawn(self, all_copies: bool) -> list[Drawing]:
        """Return the pages. A full sheet is there once or as often as it is needed."""
        full, few = list[Panel](), list[Panel]()
        for sheet, counts in zip(self.sheets, self._counts.values(), strict=True):
            if sheet.copies == 1:
                few.append(self._panel(sheet, _amounts(counts)))
            else:
                panel = self._panel(sheet, _amounts(counts), "" if all_copies else _copies(sheet, counts))
                full += [panel.spaced(_GAP)] * (sheet.copies if all_copies else 1)
        rows = gallery(sorted(few, key=lambda panel: -panel.height), self._column.width, _BETWEEN, _GAP)
        opening = replace(self._head, bookmark=_("Papers"), keep=True)
        return paginate([opening, *(replace(panel, header=self._head) for panel in (*full, *rows))], self._page)

    def _sheet(self, counts: dict[str, Papers]) -> PaperSheet:
        papers = max(counts.values(), key=lambda each: each.wanted)
        caption = 1.4 * _CAPTION * (2 if len(counts) == 1 else 3)
        comb = honeycomb(papers.outline, self._column.width, self._height - caption, papers.wanted)
        if not comb.papers:
            cause = f"paper {papers.template.label} does not fit within the margins of the page."
            raise InputError(Advice(cause, "Give a smaller --margin or a larger --paper.", "--margin"))
        return PaperSheet(papers, comb)

    def _panel(self, sheet: PaperSheet, *sentences: str) -> Panel:
        width, height = sheet.comb.size
        column = self._column if sheet.copies > 1 else self._column.narrowed(max(width, _NARROWEST_CAPTION))
        caption = column.text(" ".join(filter(None, sentences)), sheet.papers.template.label, size=_CAPTION)
        return stack([caption, deferred(width, height, lambda: _lettered(sheet)).spaced(1.5)])


def _head(column: Column) -> Panel:
    bars = scale_bars()
    words = column.narrowed(column.width - bars.width - 4)
    title = words.text(_("Papers"), size=6.2, color=column.accent, bold=True)
    advice = _("Print at actual size on cardstock, and measure the bars. Cut along the middle of each line.")
    return beside([stack([title, words.text(advice, size=2.7, color=MUTED).spaced(0)]), bars], 4, align=0.5)


def _amounts(counts: Mapping[str, Papers]) -> str:
    figures = _by_size({name: papers.wanted for name, papers in counts.items()})
    return _("You need {count}.").format(count=figures)


def _copies(sheet: PaperSheet, counts: Mapping[str, Papers]) -> str:
    copies = _by_size({name: sheet.copies_for(papers.wanted) for name, papers in counts.items()})
    wording = _("This page gives {papers}. Copies to print: {copies}, or fewer if you use the papers again.")
    return wording.format(papers=len(sheet.comb.papers), copies=copies)


def _by_size(figures: Mapping[str, int]) -> str:
    named = _("{figure} ({size})")
    return ", ".join(
        named.format(figure=figure, size=name) if name else str(figure) for name, figure in figures.items()
    )


def _lettered(sheet: PaperSheet) -> Iterator[Item]:
    template = sheet.papers.template
    size = min(_LARGEST_LETTER, template.shape.room / (1 + len(template.label)))
    yield Group([Path(sheet.comb.cutting_lines, CUT, closed=False)], layer=CUT_LAYER)
    for paper in sheet.comb.papers:
        x, y = (fmean(values) for values in zip(*paper, strict=True))
        yield label((x, y), template.label, size, MUTED)


def on_mats(needed: Sequence[Papers], mat: Mat) -> list[PaperSheet]:
    """Return a mat's worth of each paper, or raise an InputError if one does not fit the mat."""
    sheets = [PaperSheet(papers, honeycomb(papers.outline, *mat.room, papers.wanted)) for papers in needed]
    if too_large := next((sheet.papers.template.label for sheet in sheets if not sheet.comb.papers), None):
        cause = f"paper {too_large} does not fit a mat of {mat}."
        raise InputError(Advice(cause, "Give a larger --mat, or print a PDF.", "--mat", "Choose a larger mat."))
    return sheets


def mat_of_papers(sheets: Sequence[PaperSheet], mat: Mat) -> Drawing:
    """Draw sheets of papers one below the other, with cut lines alone: on a mat, or on as long a page as they take."""
    *tops, bottom = accumulate((sheet.comb.size[1] + EDGE for sheet in sheets), initial=EDGE)
    groups = [
        Group([Path(sheet.comb.cutting_lines, CUT, closed=False)], EDGE, top, layer=CUT_LAYER)
        for sheet, top in zip(sheets, tops, strict=True)
    ]
    return Drawing(mat.width, max(mat.height, round(bottom, 1)), groups)


def with_test_square(drawing: Drawing, system: System) -> Drawing:
    """Return a drawing with a square above it, by which to check that a cutter's software has kept the size."""
    side = system.pick(*TEST_SQUARE)
    words = _("The square must measure {size}.").format(size=system.show(side, side))
    head = [
        Group([box(EDGE, EDGE, side, side, CUT)], layer=REFERENCE_LAYER),
        Group([Text(2 * EDGE + side, EDGE + side / 2, words, _CAPTION)], layer=MARKS_LAYER),
    ]
    return Drawing(drawing.width, drawing.height + side + EDGE, [*head, Group(drawing.items, 0, side + EDGE)])


def mat_file_name(sheet: PaperSheet, format: str) -> str:
    return f"papers-{sheet.papers.template.label}.{format}"


def about_mats_of_papers(sheets: Sequence[PaperSheet], column: Column) -> Iterator[Panel]:
    """Yield the part of a cutting job's sheet that says how often to cut each mat of papers."""
    if sheets:
        yield column.heading(_("The papers"))
        yield column.note(_("Cut these files from cardstock. A line between two papers is cut only once.")).kept()
    for sheet in sheets:
        wording = ngettext(
            "It has {papers}, and you need {count}: cut it once.",
            "It has {papers}, and you need {count}: cut it {copies} times.",
            sheet.copies,
        )
        words = wording.format(papers=len(sheet.comb.papers), count=sheet.papers.wanted, copies=sheet.copies)
        yield column.text(words, mat_file_name(sheet, "svg"), size=_CAPTION)
