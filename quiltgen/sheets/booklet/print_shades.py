"""Finds which print of a scrappy fabric lies at a point of the quilt."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import Points, middle
from quiltgen.sheets.picture import Painter

if TYPE_CHECKING:
    from shapely import STRtree


class PrintShades:
    """The plan shares one part among blocks that differ only in their prints, so a picture must look the prints up."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._patches = list(self._scrappy_patches())
        scrappy = {fabric for fabric, _number, _points in self._patches}
        self._plain_shades = {each: painter.fill(each) for each in painter.quilt.fabrics if each not in scrappy}
        self._by_corners = {(fabric, _place(points)): number for fabric, number, points in self._patches}

    def fill(self, fabric: Fabric, outline: Points) -> str:
        """Return the shade of the piece that has this outline in the quilt's frame."""
        if shade := self._plain_shades.get(fabric):
            return shade
        if (number := self._by_corners.get((fabric, _place(outline)))) is not None:
            return self._painter.fill(fabric, number)
        from shapely import Point

        # The piece stands for several patches, and has the print of the one at its middle.
        found = (self._patches[index] for index in self._tree.query(Point(middle(outline)), predicate="intersects"))
        return self._painter.fill(fabric, next((number for own, number, _points in found if own == fabric), None))

    @cached_property
    def _tree(self) -> "STRtree":
        from shapely import Polygon, STRtree

        return STRtree([Polygon(points) for _fabric, _number, points in self._patches])

    def _scrappy_patches(self) -> Iterator[tuple[Fabric, int, Points]]:
        quilt = self._painter.quilt
        scrappy = {fabric for fabric in quilt.pattern.fabrics if len(quilt.pattern.print_shades(fabric)) > 1}
        if not scrappy:
            return
        patches = [pair for at in quilt.places for pair in zip(quilt.patches_at(at), quilt.prints.at(at), strict=True)]
        patches += zip(quilt.block_applique, quilt.applique_prints, strict=True)
        for patch, number in (*patches, *zip(quilt.surround, quilt.prints.in_surround, strict=True)):
            if patch.fabric in scrappy:
                yield patch.fabric, number, patch.points


def _place(points: Points) -> frozenset[tuple[int, int]]:
    return frozenset((round(x), round(y)) for x, y in points)
