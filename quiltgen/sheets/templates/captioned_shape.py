"""A template or a foundation's paper at true size, with its caption."""

from collections.abc import Sequence
from typing import NamedTuple

from quiltgen.drawing.model import Group, Item
from quiltgen.model.shapes import Points, bounds, placed
from quiltgen.sheets.templates.lettering import LabeledPatch, lettering
from quiltgen.sheets.templates.pen import Pen
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, stack

BETWEEN = 6.0
CAPTION_WIDTH = 55.0
_STRIP = 3  # a rectangle so many times as long as it is wide


class Figure(NamedTuple):
    """A shape at true size, with the patches that are labeled inside it."""

    outline: Points  # the line to cut on, with its top and its left at zero
    lines: Sequence[Item]  # that one and all others, each on its layer
    areas: Sequence[LabeledPatch]
    pen: Pen
    sketch: Sequence[Points] = ()  # what a small map shows within the outline

    @property
    def size(self) -> tuple[float, float]:
        return bounds(self.outline)[2:]

    @property
    def is_strip(self) -> bool:
        """Whether the shape is several times as long as it is wide."""
        return max(self.size) >= _STRIP * min(self.size)

    @property
    def panel(self) -> Panel:
        """The shape with its labels."""
        # A template's letter stands in its caption too, but a foundation cannot be sewn without its numbers.
        words = (lettering(area, self.pen, must_fit=not area.notes) for area in self.areas)
        return Panel(*self.size, [*self.lines, *(item for items in words for item in items)])


class CaptionedShape(NamedTuple):
    """A template or a foundation's paper, with the words that go with it."""

    name: str
    figure: Figure
    heading: str
    facts: tuple[str, ...]
    how_many: str  # how many to cut or to make, as a sentence
    in_short: str  # the same with the fabrics' names alone, where letters are large
    total: int
    by_measure: bool = False  # a rectangle, which a ruler cuts without any paper
    sheet_name: str = ""  # for the sheets of a drawing that is no template, if it must be tiled
    anchor: str | int = ""  # by which a booklet's steps refer to it

    def caption(self, column: Column) -> Panel:
        texts = [column.text(self.heading, self.name, size=3.1)]
        texts += [column.text(text, size=2.8) for text in (*self.facts, self.how_many) if text]
        return stack(text.spaced(0.3) for text in texts)

    def panel(self, column: Column, degrees: float = 0) -> Panel:
        """Return the shape, turned, with its caption below it, or beside a large one if there is room."""
        figure = self.figure.panel
        if degrees:
            left, top, right, bottom = bounds(placed(self.figure.outline, 0, 0, degrees))
            figure = Panel(right - left, bottom - top, [Group(figure.items, -left, -top, angle=degrees)])
        spare = column.width - figure.width - BETWEEN
        if figure.width > (column.width - BETWEEN) / 2 and spare >= CAPTION_WIDTH * 0.8:
            return beside([figure, self.caption(column.narrowed(min(spare, 80)))], BETWEEN)
        across = (column.width + BETWEEN) // (CAPTION_WIDTH + BETWEEN)
        width = max(figure.width, (column.width + BETWEEN) / across - BETWEEN)
        return stack([figure, self.caption(column.narrowed(width)).spaced(2)])

    def in_words(self, column: Column, instead: str = "") -> Panel:
        """Return the caption alone, for a shape that is not drawn. `instead` says how to come by it."""
        return column.text(
            " ".join(filter(None, (f"{self.heading}.", *self.facts, self.how_many, instead))), self.name, size=3.1
        )
