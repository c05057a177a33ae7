"""Words and a grain arrow, fitted inside a patch."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import Group, Item, arrow, label
from quiltgen.model import shapes
from quiltgen.model.shapes import Points, direction, edges, middle, placed, rectangle
from quiltgen.sewing.public import Line, convex_corners, holds
from quiltgen.sheets.templates.pen import Pen

_LARGEST_NAME, _EASY_NAME, _NOTE = 8.0, 4.0, 2.8
_LEADING, _CLEARANCE = 1.25, 0.3
_OBLONG = 1.3  # a patch's longest edge to the side of an equal square: beyond it, words may run along that edge
_SHRINKING = (1, 0.8, 0.65, 0.5)


class LabeledPatch(NamedTuple):
    """A patch, and what is written in it."""

    points: Points
    name: str  # empty for a grain arrow alone
    notes: tuple[str, ...] = ()  # the last ones are left out where room is short
    grain: float | None = None  # degrees clockwise
    short_name: str = ""  # for a patch too small for its name


class _Lettering(NamedTuple):
    """Words and arrows that are centered on the origin, with the size of the box around them."""

    items: list[Item]
    width: float
    height: float


class _Attempt(NamedTuple):
    """One way to write a patch's words."""

    block: _Lettering
    angle: float
    name_size: float
    has_arrow: bool


def reading_angle(edge: Line) -> float:
    """Return the direction of text that runs along an edge and is not upside down."""
    (x1, y1), (x2, y2) = edge
    return (round(math.degrees(math.atan2(y2 - y1, x2 - x1)), 3) + 90) % 180 - 90


def lettering(area: LabeledPatch, pen: Pen, must_fit: bool = False) -> tuple[Item, ...]:
    """Return as many of a patch's words as fit in it. Its name is written regardless, unless it `must_fit`."""
    if fitted := _fitted(area, pen):
        return (Group(fitted.block.items, *middle(area.points), angle=fitted.angle),)
    return () if must_fit else (label(middle(area.points), area.short_name or area.name, pen.letters, bold=True),)


def spread_out(area: LabeledPatch, margins: Sequence[Points], pen: Pen) -> list[LabeledPatch]:
    """Return a patch, or its name and its grain arrow apart if it is too small for both. They may use its `margins`."""
    if _size_in(area, pen) >= _EASY_NAME:
        return [area]
    places = area.points, *margins
    names = (LabeledPatch(place, area.name) for place in places)
    if name := next((each for each in names if _size_in(each, pen) >= _EASY_NAME), None):
        arrows = (LabeledPatch(place, "", grain=area.grain) for place in places if place != name.points)
        if fitting := [each for each in arrows if _size_in(each, pen)]:
            return [name, max(fitting, key=lambda each: _size_in(each, pen))]
    return [area]


def _size_in(area: LabeledPatch, pen: Pen) -> float:
    """Return the size of type at which a patch holds its name and any grain arrow, or 0 if it has no room for them."""
    fitted = _fitted(area, pen)
    return fitted.name_size if fitted and fitted.has_arrow == (area.grain is not None) else 0


@lru_cache(maxsize=4096)
def _fitted(area: LabeledPatch, pen: Pen) -> _Attempt | None:
    """Return the fullest and largest arrangement of the words that fits in the middle of a patch."""
    x, y = middle(area.points)
    clearance, room = _CLEARANCE + pen.sew.width / 2, abs(shapes.area(area.points))
    longest = max(edges(area.points), key=lambda edge: round(math.dist(*edge), 2))
    slant = reading_angle(longest) if math.dist(*longest) > _OBLONG * math.sqrt(room) else 0
    for attempt in _attempts(area, pen, slant):
        width, height = attempt.block.width + 2 * clearance, attempt.block.height + 2 * clearance
        if width * height > room:
            continue
        if _contains(area.points, placed(rectangle(-width / 2, -height / 2, width, height), x, y, attempt.angle)):
            return attempt
    return None


def _contains(outline: Points, box: Points) -> bool:
    if convex := convex_corners(outline):
        return holds(convex, box)
    from shapely import Polygon

    return Polygon(outline).contains(Polygon(box))


def _attempts(area: LabeledPatch, pen: Pen, slant: float) -> Iterator[_Attempt]:
    """Yield each arrangement of the words with the angle to write it at, from the fullest and largest down."""
    largest = max(_LARGEST_NAME / (1.4 if area.notes else 1), 1.6 * pen.letters)
    for count in range(len(area.notes), -1, -1):
        for share in _SHRINKING if count else (*_SHRINKING, 0.38, 0.28):
            name_size, note_size = (max(pen.letters, size * share) for size in (largest, _NOTE))
            for angle in dict.fromkeys((0, slant)):
                grain = None if area.grain is None else area.grain - angle
                name = [_name(area.name, name_size)] if area.name else []
                notes = [_note(note, note_size) for note in area.notes[:count]]
                arrows = [] if grain is None else [_grain_arrow(grain, 1.6 * name_size, pen)]
                for block in (
                    _stacked([*name, *notes, *arrows]),
                    _stacked([_in_a_row([*name, *arrows]), *notes]),
                    _in_a_row([*name, *notes, *arrows]),
                ):
                    yield _Attempt(block, angle, name_size, bool(arrows))
    if area.grain is not None and area.name:
        yield from _attempts(area._replace(grain=None), pen, slant)


def _name(text: str, size: float) -> _Lettering:
    return _Lettering([label((0, 0), text, size, bold=True)], text_width(text, size, bold=True), size)


def _note(text: str, size: float) -> _Lettering:
    return _Lettering([label((0, 0), text, size)], text_width(text, size), size * _LEADING)


def _grain_arrow(degrees: float, length: float, pen: Pen) -> _Lettering:
    x, y = (part * length / 2 for part in direction(degrees))
    head = 1 + 3 * pen.mark.width
    return _Lettering(
        [arrow((-x, -y), (x, y), width=pen.mark.width, both_ways=True)], 2 * abs(x) + head, 2 * abs(y) + head
    )


def _stacked(blocks: list[_Lettering]) -> _Lettering:
    height = sum(block.height for block in blocks)
    items: list[Item] = []
    top = -height / 2
    for block in blocks:
        items.append(Group(block.items, 0, top + block.height / 2))
        top += block.height
    return _Lettering(items, max(block.width for block in blocks), height)


def _in_a_row(blocks: list[_Lettering]) -> _Lettering:
    space = blocks[0].height / 2
    width = sum(block.width + space for block in blocks) - space
    items: list[Item] = []
    left = -width / 2
    for block in blocks:
        items.append(Group(block.items, left + block.width / 2, 0))
        left += block.width + space
    return _Lettering(items, width, max(block.height for block in blocks))
