"""Where each piece lies on the fabric.

The fabric is cut into strips across its width, and every later cut runs from edge to edge of what is
left, so a ruler can make them all. Small pieces go into the offcuts first.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.cuts import Cut


class Placed(NamedTuple):
    """One piece, or one strip of pieces that stay together. `y` counts from the top of its strip."""

    cut: Cut
    x: float
    y: float
    turned: bool

    @property
    def size(self) -> tuple[float, float]:
        return _size(self.cut, self.turned)

    def pieces(self) -> Iterator[tuple[float, float, float, float]]:
        cut = self.cut
        for along in (index * cut.width for index in range(cut.per_strip)):
            if self.turned:
                yield self.x, self.y + along, cut.height, cut.width
            else:
                yield self.x + along, self.y, cut.width, cut.height


@dataclass
class Strip:
    height: float
    placed: list[Placed] = field(default_factory=list)


@dataclass(frozen=True)
class Layout:
    strips: tuple[Strip, ...]

    @property
    def length(self) -> float:
        return round(sum(strip.height for strip in self.strips), 6)

    @property
    def used_width(self) -> float:
        return max(placed.x + placed.size[0] for strip in self.strips for placed in strip.placed)

    def rectangles(self) -> Iterator[list[float]]:
        top = 0.0
        for strip in self.strips:
            for placed in strip.placed:
                yield from ([round(x, 6), round(top + y, 6), w, h] for x, y, w, h in placed.pieces())
            top += strip.height


class _Offcut(NamedTuple):
    strip: Strip
    x: float
    y: float
    width: float
    height: float


def lay_out(cuts: Sequence[Cut], width: float) -> Layout:
    """The shorter of two greedy packings. One side of every piece must fit the width."""
    orders = (
        sorted(cuts, key=lambda cut: (-min(cut.length, cut.height), -cut.length)),
        sorted(cuts, key=lambda cut: (-max(cut.length, cut.height), -cut.height)),
    )
    packings = [_pack(order, width) for order in orders[: 1 + (orders[0] != orders[1])]]
    return min(packings, key=lambda layout: layout.length)


def _size(cut: Cut, turned: bool) -> tuple[float, float]:
    return (cut.height, cut.length) if turned else (cut.length, cut.height)


def _fitting(room: float, length: float) -> int:
    return int((room + EPSILON) // length)


def _pack(cuts: Sequence[Cut], width: float) -> Layout:
    strips: list[Strip] = []
    offcuts: list[_Offcut] = []
    for cut in cuts:
        left, kept = cut.count // cut.per_strip, []
        for offcut in offcuts:
            left, rest = _fill(offcut, cut, left)
            kept += rest
        offcuts, kept = kept, []
        for offcut in offcuts:
            left, rest = _fill(_deepened(offcut, cut, left, width), cut, left)
            kept += rest
        while left:
            strips.append(Strip(_strip_height(cut, left, width)))
            left, rest = _fill(_Offcut(strips[-1], 0, 0, width, strips[-1].height), cut, left)
            kept += rest
        offcuts = kept
    return Layout(tuple(strips))


def _deepened(offcut: _Offcut, cut: Cut, count: int, width: float) -> _Offcut:
    """Cuts a strip a little taller, where its end then takes pieces for less fabric than a new strip would."""
    along, height = max(cut.length, cut.height), min(cut.length, cut.height)
    more, gained = height - offcut.height, min(count, _fitting(offcut.width, along))
    is_strips_end = offcut.height == offcut.strip.height
    if not (is_strips_end and gained and 0 < more / gained < height / min(count, _fitting(width, along)) / 2):
        return offcut
    offcut.strip.height = height
    return offcut._replace(height=height)


def _strip_height(cut: Cut, count: int, width: float) -> float:
    """That of the way up which takes the least fabric for all the pieces."""
    ways = (_size(cut, turned) for turned in (False, True))
    lengths = [(math.ceil(count / _fitting(width, w)) * h, h) for w, h in ways if _fitting(width, w)]
    return min(lengths)[1]


def _fill(offcut: _Offcut, cut: Cut, count: int) -> tuple[int, list[_Offcut]]:
    """Places what fits, column by column; returns how many are left, and the new offcuts."""

    def capacity(turned: bool) -> int:
        width, height = _size(cut, turned)
        return _fitting(offcut.width, width) * _fitting(offcut.height, height)

    turned = capacity(True) > capacity(False)
    placing = min(count, capacity(turned))
    if not placing:
        return count, [offcut]
    (width, height), (strip, x, y, room_width, room_height) = _size(cut, turned), offcut
    rows = min(placing, _fitting(room_height, height))
    strip.placed.extend(Placed(cut, x + n // rows * width, y + n % rows * height, turned) for n in range(placing))
    used_width, used_height = math.ceil(placing / rows) * width, rows * height
    rest = (
        _Offcut(strip, x, y + used_height, used_width, room_height - used_height),
        _Offcut(strip, x + used_width, y, room_width - used_width, room_height),
    )
    return count - placing, [part for part in rest if min(part.width, part.height) > EPSILON]
