"""The quilt as a game board: with its fields outlined, its tracks numbered and its colors marked."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from quiltgen.drawing.model import BLACK, Box, Disc, Drawing, Item, Point, Style, box, label, line
from quiltgen.games.race.board import Board, Seat
from quiltgen.games.verdict import Playable
from quiltgen.model.colors import WHITE
from quiltgen.model.options import Ink
from quiltgen.model.patches import Patch
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import bounds
from quiltgen.model.spots import Spot, letters
from quiltgen.sheets.picture import CELL_LINE, Painter, ink_on
from quiltgen.sheets.symbols import assign_symbols, symbol

_SOFT = "#6e6e6e"
_SIGN_IN_A_BLOCK = 8.0  # its largest radius
_TOWARD_CORNER = 0.62  # of the way from a cell's center


def in_pairs(board: Board) -> list[Seat]:
    """The corners and then the sides, each followed by the one that it faces."""
    return [board.seats[index] for index in (6, 2, 0, 4, 5, 1, 3, 7)]


def outline(quilt: Quilt, spots: Iterable[Spot], style: Style) -> Item:
    """A frame around a rectangle of cells."""
    left, top, right, bottom = bounds(tuple(map(quilt.board.corner, spots)))
    return box(left, top, right - left + quilt.size.cell, bottom - top + quilt.size.cell, style)


def badge(center: Point, text: str, radius: float, fill: str = WHITE) -> list[Item]:
    size = radius * (1.35 if len(text) < 2 else 2.3 / len(text))
    return [Disc(center, radius, Style(fill, BLACK, radius / 14)), label(center, text, size, ink_on(fill), True)]


def cased_line(points: list[Point], width: float, dash: tuple[float, ...] = ()) -> list[Item]:
    """A dark line on a white one shows on any fabric."""
    return [line(points, Style(None, WHITE, width * 2.4)), line(points, Style(None, BLACK, width, dash))]


@dataclass(frozen=True)
class BoardArt:
    painter: Painter
    playable: Playable
    with_symbols: bool = False

    @property
    def quilt(self) -> Quilt:
        return self.painter.quilt

    @cached_property
    def player_colors(self) -> list[str]:
        seats = in_pairs(self.playable.board) if self.playable.board else []
        return list(dict.fromkeys([*(seat.color for seat in seats), *(track.color for track in self.playable.tracks)]))

    @cached_property
    def symbols(self) -> dict[str, str]:
        if not self.with_symbols and self.painter.ink is not Ink.BW:
            return {}
        others = (fabric.color for fabric in self.quilt.pattern.fabrics if not self.painter.is_ground(fabric))
        return assign_symbols([*self.player_colors, *others])

    def drawing(self) -> Drawing:
        return Drawing(self.quilt.size.width, self.quilt.size.height, self.items())

    def items(self, window: Box | None = None) -> list[Item]:
        return [*self.painter.picture(window), *self.marks(window)]

    def marks(self, window: Box | None = None, spot_names: bool = True) -> list[Item]:
        size = self.quilt.size
        left, top, right, bottom = window = window or self._whole

        def shows(*points: Point, reach: float = 0) -> bool:
            x1, y1, x2, y2 = bounds(points)
            return x1 - reach < right and x2 + reach > left and y1 - reach < bottom and y2 + reach > top

        items: list[Item] = []
        for seat in self.playable.board.seats if self.playable.board else ():
            items.append(outline(self.quilt, seat.field.spots, Style(None, BLACK, CELL_LINE * 2.2)))
        fine = min(size.cell / 90, 0.8)
        for track in self.playable.tracks:
            items += cased_line([patch.middle for patch in track.patches], fine, (fine * 4, fine * 3))
        for patch in self._signed(window):
            items.append(self._sign(patch, *self._symbol_place(patch)))
        for patch, number in self._numbers.items():
            if shows(*patch.points):
                items += badge(patch.middle, str(number), min(size.cell * 0.125, patch.shape.room * 0.22))
        if self.playable.board and spot_names:
            ink, height = ink_on(self.painter.fill(self.quilt.pattern.binding)), size.seam.mm * 0.5
            items += [label(at, text, height, ink) for at, text in self._spot_names() if shows(at, reach=height)]
        return items

    def large_symbols(self) -> list[Item]:
        """Signs as large as their patches allow. In a cell with a large number, they keep to its corners."""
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
        """Gray signs for a small, pale diagram, where they must not be taken for what is drawn over them."""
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

    def _spot_names(self) -> Iterator[tuple[Point, str]]:
        size = self.quilt.size
        near = size.seam.mm / 2
        for index in range(size.rows):
            x, y = self.quilt.board.center(Spot(index, index))
            yield from (((x, edge), letters(index)) for edge in (near, size.height - near))
            yield from (((edge, y), str(index + 1)) for edge in (near, size.width - near))

    def _signed(self, window: Box) -> list[Patch]:
        if not self.symbols:
            return []
        quilt = self.quilt
        marked = [patch for frame in quilt.frames for patch in (*frame.cornerstones, *frame.circles)]
        marked += [*quilt.sashing, *quilt.setting_triangles]
        for place in quilt.places_in(window):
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
        (x, y), room = patch.middle, patch.shape.room
        if patch not in self._numbers:
            return (x, y), min(self.quilt.size.cell * 0.14 if self.quilt.lattice else _SIGN_IN_A_BLOCK, room * 0.33)
        far_x, far_y = max(patch.points, key=lambda point: round(math.dist(point, (x, y)), 3))
        distance = math.dist((x, y), (far_x, far_y))
        share = min(0.42 * room, 0.7 * distance) / distance
        return (x + (far_x - x) * share, y + (far_y - y) * share), room * 0.125
