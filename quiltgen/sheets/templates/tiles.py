"""A shape that is larger than the paper, on sheets to glue together."""

from collections.abc import Iterator
from typing import NamedTuple

from quiltgen.drawing.fonts import shortened
from quiltgen.drawing.model import Box, Drawing, Group, Item
from quiltgen.model.shapes import corners
from quiltgen.sheets.templates.card import Figure
from quiltgen.sheets.templates.lettering import lettering
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.tiling import Tiling, plan_tiling, tile_sheets

FEWER_PAGES = "Choose a smaller size, larger paper such as --paper a3, or one page with --paper full or projector."
_BLEED = 1.0  # so that the line to cut on is not lost in the edge of a sheet
_CLEAR_OF_MARKS = 3.0
_WIDEST_NOTE = 90.0


class Tiled(NamedTuple):
    name: str  # such as "Template A"
    figure: Figure
    tiling: Tiling

    @staticmethod
    def of(name: str, figure: Figure, paper: Stationery) -> "Tiled":
        """A sheet that would hold no part of the shape is left out."""
        from shapely import Polygon, box, prepare

        shape, (width, height) = Polygon(figure.outline), figure.size
        prepare(shape)

        def holds(window: Box) -> bool:
            return bool(shape.intersects(box(*_inside(window, 0.01))))

        return Tiled(name, figure, plan_tiling(width + 2 * _BLEED, height + 2 * _BLEED, paper, holds=holds))

    @property
    def sheet_count(self) -> int:
        return len(self.tiling.numbers)

    def sheets(self, paper: Stationery, title: str, copies: str = "") -> list[Drawing]:
        """`title` names the pattern, and `copies` says how many of each sheet are needed."""
        numbers = dict(zip(self.tiling.windows, self.tiling.numbers.values(), strict=True))

        def content(window: Box) -> list[Item]:
            notes = f"{self.name}, sheet {numbers[window]}", shortened(title, 2.8, _WIDEST_NOTE)
            return [Group([*self.figure.lines, *self._lettered(window, notes)], _BLEED, _BLEED)]

        return tile_sheets(self.tiling, paper, f"{copies} {title}".strip(), content, self.name)

    def _lettered(self, window: Box, notes: tuple[str, ...]) -> Iterator[Item]:
        """Each patch is named on every sheet that shows enough of it. The largest also bears the notes."""
        from shapely import Polygon, box, get_parts

        shown = box(*_inside(window, _CLEAR_OF_MARKS))
        parts = [
            (part, area)
            for area in self.figure.areas
            for part in get_parts(shown.intersection(Polygon(area.points)))
            if isinstance(part, Polygon) and part.area > _CLEAR_OF_MARKS**2
        ]
        for rank, (part, area) in enumerate(sorted(parts, key=lambda pair: -pair[0].area)):
            points = corners(tuple((x, y) for x, y in part.exterior.coords[:-1]))
            in_window = area._replace(points=points, notes=area.notes if rank else (*area.notes, *notes))
            is_scrap = part.area < Polygon(area.points).area / 4
            yield from lettering(in_window, self.figure.pen, must_fit=is_scrap)


def _inside(window: Box, inset: float) -> Box:
    """A window in the figure's own coordinates, made smaller on each side."""
    left, top, right, bottom = (edge - _BLEED for edge in window)
    return left + inset, top + inset, right - inset, bottom - inset
