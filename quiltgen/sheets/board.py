"""The quilt as a game board: with the marks of its games, and a sign for each color if asked."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from quiltgen.drawing.model import BLACK, Box, Disc, Drawing, Item, Path, Point, Style, box, label, line
from quiltgen.gameplay.verdict import Playable
from quiltgen.model.colors import WHITE
from quiltgen.model.options import Ink
from quiltgen.model.patches import Patch
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import bounds
from quiltgen.model.spots import Spot
from quiltgen.sheets.picture import CELL_LINE, Painter, ink_on
from quiltgen.sheets.symbols import assign_symbols, symbol

_SOFT = "#6e6e6e"
_SIGN_IN_A_BLOCK = 8.0  # its largest radius
_LARGEST_CELL_LABEL = 6.0
_TOWARD_CORNER = 0.62  # of the way from a cell's center


def outline(quilt: Quilt, spots: Iterable[Spot], style: Style) -> Item:
    """Return a frame around a rectangle of cells."""
    left, top, right, bottom = bounds(tuple(map(quilt.board.corner, spots)))
    return box(left, top, right - left + quilt.size.cell, bottom - top + quilt.size.cell, style)


def badge(center: Point, text: str, radius: float, fill: str = WHITE) -> list[Item]:
    """Return a disc with a number or letter in it."""
    size = radius * (1.35 if len(text) < 2 else 2.3 / len(text))
    return [Disc(center, radius, Style(fill, BLACK, radius / 14)), label(center, text, size, ink_on(fill), True)]


def cased_line(points: list[Point], width: float, dash: tuple[float, ...] = ()) -> list[Item]:
    """Return a dark line on a white one, which shows on any fabric."""
    return [line(points, Style(None, WHITE, width * 2.4)), line(points, Style(None, BLACK, width, dash))]


@dataclass(frozen=True)
class BoardArt:
    """Draws a quilt with what its games add to it."""

    painter: Painter
    playable: Playable
    with_symbols: bool = False
    is_sewn: bool = False  # a quilt has no numbers on it, so players must find each spot's patch in the rules' pictures

    @property
    def quilt(self) -> Quilt:
        return self.painter.quilt

    @cached_property
    def symbols(self) -> dict[str, str]:
        if not self.with_symbols and self.painter.ink is not Ink.BW:
            return {}
        others = (fabric.color for fabric in self.quilt.pattern.fabrics if not self.painter.is_ground(fabric))
        return assign_symbols([*self.playable.marks.players, *others])

    def drawing(self) -> Drawing:
        return Drawing(self.quilt.size.width, self.quilt.size.height, self.items())

    def items(self, window: Box | None = None) -> list[Item]:
        return [*self.board_painter.picture(window), *self.marks(window)]

    @property
    def board_painter(self) -> Painter:
        """The painter for the whole board. Where a game has its own lines, heavy ones between cells mislead."""
        return replace(self.painter, cell_lines=False) if self.playable.marks.lines else self.painter

    @property
    def draws_lines(self) -> bool:
        """Whether a game's lines are drawn over the fabric, since grays would not show them."""
        return bool(self.playable.marks.lines) and self.painter.ink is Ink.BW

    def lines(self, ink: str = BLACK) -> list[Item]:
        """Return a game's lines and points, for a picture whose colors do not show them."""
        cell, center = self.quilt.size.cell, self.quilt.board.center
        ends = [(center(one), center(other)) for one, other in self.playable.marks.lines]
        points = sorted({point for pair in ends for point in pair})
        discs = (Disc(point, cell * 0.3, Style(WHITE, ink, cell / 12)) for point in points)
        return [Path(ends, Style(None, ink, cell / 7), closed=False), *discs]

    def cell_labels(self, height: float) -> list[Item]:
        """Return the names that games write into cells. Each keeps to a corner, where a token does not hide it."""
        items: list[Item] = []
        for cell, text in self.playable.marks.cell_labels.items():
            left, top = self.quilt.board.corner(cell)
            at = left + 0.95 * height, top + 0.8 * height
            under = min(self.quilt.board.patches(cell), key=lambda patch: math.dist(patch.middle, at))
            items.append(label(at, text, height, ink_on(self.painter.fill(under.fabric))))
        return items

    def marks(self, window: Box | None = None, spot_names: bool = True) -> list[Item]:
        """Return all that is drawn over the fabric."""
        size = self.quilt.size
        left, top, right, bottom = window = window or self._whole

        def shows(*points: Point, reach: float = 0) -> bool:
            x1, y1, x2, y2 = bounds(points)
            return x1 - reach < right and x2 + reach > left and y1 - reach < bottom and y2 + reach > top

        items: list[Item] = []
        for cells in self.playable.marks.frames:
            items.append(outline(self.quilt, cells, Style(None, BLACK, CELL_LINE * 2.2)))
        fine = min(size.cell / 90, 0.8)
        for track in self.playable.tracks:
            items += cased_line([patch.middle for patch in track.patches], fine, (fine * 4, fine * 3))
        for patch in self._signed(window):
            items.append(self._sign(patch, *self._symbol_place(patch)))
        for patch, number in self._numbers.items():
            if shows(*patch.points):
                items += badge(patch.middle, str(number), min(size.cell * 0.125, patch.shape.room * 0.22))
        if self.draws_lines:
            items += self.lines()
        if spot_names:
            items += self.cell_labels(min(size.cell * 0.11, _LARGEST_CELL_LABEL))
            ink, height = ink_on(self.painter.fill(self.quilt.pattern.binding)), size.seam.mm * 0.5
            items += [label(at, text, height, ink) for at, text in self.edge_names(height) if shows(at, reach=height)]
        return items

    def large_symbols(self) -> list[Item]:
        """Return signs as large as their patches allow. In a cell with a large number, they keep to its corners."""
        cell, signs = self.quilt.size.cell, []
        for patch in self._signed(self._whole):
            numbers = [other.middle for other in self._numbers if patch.spot and other.spot == patch.spot]
            if patch.spot and len(numbers) == 1:
                far = max(patch.points, key=lambda point: round(math.dist(point, numbers[0]), 3))
                x, y = self.quilt.board.center(patch.spot)
                corner = x + (far[0] - x) * _TOWARD_CORNER, y + (far[1] - y) * _TOWARD_CORNER
                signs.append(self._sign(patch, corner, cell * 0.14))
            elif patch not in self._numbers:
                signs.append(self._sign(patch, patch.middle, min(cell * 0.26, patch.shape.room * 0.4)))
        return signs

    def background_symbols(self, window: Box | None = None) -> list[Item]:
        """Return gray signs for a small, pale diagram, so that they are not taken for what is drawn over them."""
        left, top, right, bottom = window = window or self._whole
        cell = self.quilt.size.cell
        return [
            symbol(self.symbols[patch.fabric.color], patch.middle, min(cell * 0.21, patch.shape.room * 0.36), _SOFT)
            for patch in self._signed(window)
            if left < patch.middle[0] < right and top < patch.middle[1] < bottom
        ]

    @property
    def _whole(self) -> Box:
        return 0, 0, self.quilt.size.width, self.quilt.size.height

    @cached_property
    def _numbers(self) -> dict[Patch, int]:
        return {patch: n for track in self.playable.tracks for n, patch in enumerate(track.patches, 1)}

    def edge_names(self, inset: float) -> Iterator[tuple[Point, str]]:
        """Yield the name of each row and column with its two places, which lie `inset` within the quilt's edges."""
        size, marks = self.quilt.size, self.playable.marks
        for column, name in marks.columns.items():
            x = self.quilt.board.center(Spot(0, column))[0]
            yield from (((x, edge), name) for edge in (inset, size.height - inset))
        for row, name in marks.rows.items():
            y = self.quilt.board.center(Spot(row, 0))[1]
            yield from (((edge, y), name) for edge in (inset, size.width - inset))

    def _signed(self, window: Box) -> list[Patch]:
        """Return the patches in a window that get their color's sign."""
        if not self.symbols:
            return []
        quilt = self.quilt
        marked = [patch for frame in quilt.frames for patch in (*frame.cornerstones, *frame.circles)]
        marked += [*quilt.sashing, *quilt.fillers]
        for place in () if self.draws_lines else quilt.places_in(window):  # on a line, a sign looks like an arrow
            patches = quilt.patches_at(place)
            if quilt.lattice:
                # One sign for each color of a cell, where there is most room and no number.
                ranked = sorted(patches, key=lambda p: (p not in self._numbers, p.shape.room))
                patches = list({patch.fabric.color: patch for patch in ranked}.values())
            marked += patches
        return [patch for patch in marked if patch.fabric.color in self.symbols]

    def _sign(self, patch: Patch, center: Point, radius: float) -> Item:
        return symbol(self.symbols[patch.fabric.color], center, radius, ink_on(self.painter.fill(patch.fabric)))

    def _symbol_place(self, patch: Patch) -> tuple[Point, float]:
        """Return the center and radius of a patch's sign, which makes way for the patch's number."""
        (x, y), room = patch.middle, patch.shape.room
        if patch not in self._numbers:
            return (x, y), min(self.quilt.size.cell * 0.14 if self.quilt.lattice else _SIGN_IN_A_BLOCK, room * 0.33)
        far_x, far_y = max(patch.points, key=lambda point: round(math.dist(point, (x, y)), 3))
        distance = math.dist((x, y), (far_x, far_y))
        share = min(0.42 * room, 0.7 * distance) / distance
        return (x + (far_x - x) * share, y + (far_y - y) * share), room * 0.125
