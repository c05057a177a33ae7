"""The strips or the precut of one instruction, drawn to scale with the pieces that are cut from them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Item, Path, Ring, Style, Text, box, label
from quiltgen.model.colors import WHITE
from quiltgen.model.shapes import Point, circle, middle, placed, rectangle
from quiltgen.model.translation import _
from quiltgen.sewing.public import Cut, Diagonal, PieceBatch, Run, Tracing, Use
from quiltgen.sheets.booklet.figures.marks import label_middle
from quiltgen.typesetting.column import ACCENT
from quiltgen.typesetting.flow import MUTED, Panel, deferred

TIMES_WIDTH = 9.0  # beside a strip, for the number of strips that are cut like it
_BETWEEN_STRIPS, _LEAST_ROW = 0.8, 2.6  # a thinner strip still gets this much height, for the number beside it
_TIMES_TEXT = 2.6
_LARGEST_LETTER, _EASY_LETTER, _SMALLEST_LETTER = 2.7, 2.4, 1.7
_SMALLEST_WITH_LINES = 3.0  # in a piece that is drawn narrower, diagonals and templates would only be a blot
_OF_A_SHAPES_ROOM = 0.65
_AROUND_A_STROKE = 1.6  # an I or a J needs so many times the room, or it looks like one more cut across its strip
_MOST_LETTERED = 60  # a larger batch is lettered once
# Where a letter stands clear of a square's diagonals, and its size, as shares of the side.
_BESIDE_DIAGONALS = {Use.HALVE: (0.29, 0.71, 0.42), Use.QUARTER: (0.5, 0.82, 0.3)}
_BESIDE_RISING_DIAGONAL, _IN_THE_MIDDLE = (0.71, 0.71, 0.42), (0.5, 0.5, 0.85)


@dataclass(frozen=True)
class CuttingDiagram:
    """Draws one fabric's strips. What is left over is white."""

    cuts: Sequence[Cut]
    tint: str
    width: float  # of the fabric
    scale: float
    room: float  # on the page; a strip that is longer is shown broken off

    def of(self, runs: Sequence[Run]) -> Panel:
        """Return each different strip once, with the number of those that are cut like it."""
        tops = [0.0]
        for strip, _times in runs:
            tops.append(tops[-1] + max(_LEAST_ROW, strip.height * self.scale) + _BETWEEN_STRIPS)
        width, height = min(self.room, self.width * self.scale) + TIMES_WIDTH, tops[-1] - _BETWEEN_STRIPS
        return deferred(
            width, height, lambda: [i for run, top in zip(runs, tops, strict=False) for i in self._run(run, top)]
        )

    def _run(self, run: Run, top: float) -> Iterator[Item]:
        width, height = min(self.room, self.width * self.scale), run.strip.height * self.scale
        top += max(0, _LEAST_ROW - height) / 2
        teeth = 2 * math.ceil(height / 2) if self.width * self.scale > self.room + 0.01 else 1
        end = [(width - 0.8 * (n % 2) * (teeth > 1), top + n * height / teeth) for n in range(teeth + 1)]
        yield Path([[(0, top), *end, (0, top + height)]], Style(WHITE, MUTED, 0.12))
        for batch, x, y in run.strip.placed_batches(0, top / self.scale):
            yield from self._batch(batch, (x, y))
        if run.times > 1:
            words = _("× {count}").format(count=run.times)
            yield Text(width + 1.2, top + height / 2 + 0.35 * _TIMES_TEXT, words, _TIMES_TEXT, MUTED)

    def _batch(self, batch: PieceBatch, corner: Point) -> Iterator[Item]:
        if self.cuts[batch.piece.cut].nesting:
            yield from self._nested(batch, corner)
            return
        (left, top), way = corner, batch.way
        right, bottom = left + batch.width, top + batch.height
        between = [((x, top), (x, bottom)) for x in (left + n * way.width for n in range(1, batch.columns))]
        between += [((left, y), (right, y)) for y in (top + n * way.height for n in range(1, batch.rows))]
        rings = _later_cuts(self.cuts[batch.piece.cut]) if min(way[:2]) * self.scale >= _SMALLEST_WITH_LINES else []
        later = [self._within(batch, each, ring) for each in batch.corners(*corner) for ring in rings]
        yield Path([self._on_page(rectangle(left, top, batch.width, batch.height))], Style(self.tint, BLACK, 0.15))
        if between:
            yield Path([self._on_page(cut) for cut in between], Style(None, BLACK, 0.15), closed=False)
        if later:
            yield Path(later, Style(None, ACCENT, 0.15), closed=False)
        yield from self._letters(batch, corner)

    def _nested(self, batch: PieceBatch, corner: Point) -> Iterator[Item]:
        """Yield the shapes themselves, each with its letter where that fits."""
        cut = self.cuts[batch.piece.cut]
        laid = [(each, tracing) for each in batch.corners(*corner) for tracing in cut.traced]
        yield Path([self._within(batch, each, t.outline) for each, t in laid], Style(self.tint, BLACK, 0.15))
        places = {tracing.shape: label_middle(tracing.shape.outline) for tracing in cut.traced}
        for each, tracing in laid:
            size = min(
                _LARGEST_LETTER, _room_for_a_letter(cut, tracing) * self.scale / max(1, len(tracing.label) * 0.7)
            )
            if size >= _SMALLEST_LETTER:
                place = placed((places[tracing.shape],), tracing.x, tracing.y, tracing.degrees)
                yield label(self._within(batch, each, place)[0], tracing.label, size, bold=True)

    def _letters(self, batch: PieceBatch, corner: Point) -> Iterator[Item]:
        """Yield a letter inside each piece, or one for the whole batch where the pieces are too small for that."""
        cut = self.cuts[batch.piece.cut]
        if not cut.label:
            return
        across, down, share = _BESIDE_DIAGONALS.get(cut.use, _IN_THE_MIDDLE)
        if cut.diagonal is Diagonal.RISING:
            across, down, share = _BESIDE_RISING_DIAGONAL
        places = [middle(each.outline) for each in cut.traced] or [(cut.length * across, cut.height * down)]
        share = 0.5 / len(places) if cut.traced else share
        width, height = batch.way.width * self.scale, batch.way.height * self.scale
        size = min(_LARGEST_LETTER, share * height, share * width / max(1, text_width(cut.label, 1, bold=True)))
        if size >= _SMALLEST_LETTER and batch.total <= _MOST_LETTERED:
            lift = 0 if set(cut.label).isdisjoint("JQ") else size / 10  # those reach below the line
            for each in batch.corners(*corner):
                for x, y in self._within(batch, each, places):
                    yield label((x, y - lift), cut.label, size, bold=True)
            return
        width, height = batch.width * self.scale, batch.height * self.scale
        size = min(_LARGEST_LETTER, height / 1.15, width / (text_width(cut.label, 1, bold=True) + 0.4))
        if size >= _SMALLEST_LETTER:
            x, y = corner[0] * self.scale + width / 2, corner[1] * self.scale + height / 2
            ground = text_width(cut.label, size, bold=True) + 0.3 * size
            yield box(x - ground / 2, y - size / 2, ground, size, Style(self.tint))
            yield label((x, y), cut.label, size, bold=True)

    def _within(self, batch: PieceBatch, corner: Point, points: Ring) -> Ring:
        """Return points of a cut's own frame on the page."""
        if batch.way.turned:
            points = [(batch.way.width - y, x) for x, y in points]
        return self._on_page([(corner[0] + x, corner[1] + y) for x, y in points])

    def _on_page(self, points: Ring) -> Ring:
        return tuple((x * self.scale, y * self.scale) for x, y in points)


def _room_for_a_letter(cut: Cut, tracing: Tracing) -> float:
    """Return the size of a letter that a traced shape holds, at true size."""
    return _OF_A_SHAPES_ROOM * (tracing.shape.room + 2 * (cut.template.allowance if cut.template else 0))


def legible_side(cut: Cut) -> float:
    """Return how large a piece's short side must be drawn for its letter to be read easily."""
    if cut.nesting:
        return _EASY_LETTER * min(cut.width, cut.height) / min(_room_for_a_letter(cut, each) for each in cut.traced)
    share = 0.5 / len(cut.traced) if cut.traced else _BESIDE_DIAGONALS.get(cut.use, _IN_THE_MIDDLE)[2]
    return _EASY_LETTER * max(1 / share, _AROUND_A_STROKE if cut.label in ("I", "J") else 1)


def _later_cuts(cut: Cut) -> list[Ring]:
    """Return the diagonals and template lines of a cut, in its own frame. One that is joined from parts shows none."""
    outline = rectangle(0, 0, cut.width, cut.height)
    falling, rising = outline[::2], outline[1::2]
    if cut.parts > 1:
        return []
    if cut.use is Use.HALVE:
        return [rising if cut.diagonal is Diagonal.RISING else falling]
    if cut.use is Use.QUARTER:
        return [falling, rising]
    shapes = [circle((cut.width / 2, cut.height / 2), cut.width * 0.47)] if cut.use is Use.APPLIQUE else []
    shapes = [each.outline for each in cut.traced] or shapes
    return [(*shape, shape[0]) for shape in shapes]
