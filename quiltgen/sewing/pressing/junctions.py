"""Finds each part's seams, where they reach its edge, and where those of two parts meet."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from quiltgen.model.shapes import Box, Point, bounds, edges, placed
from quiltgen.sewing.curves.contacts import seams_of
from quiltgen.sewing.parts import TOLERANCE, Line, Part, PlacedPart, Seaming
from quiltgen.sewing.seams import LineGrid, heading, legs_between, legs_in_order, lies_on

_SAME_PLACE = 0.5  # millimeters along a seam
_OFF_THE_MARKS = 0.5137  # so that no round measure falls on the border between two places
_FEW_SIDES = 16  # a zigzag row has hundreds, which take too long to try one by one
_SQUARE = 0.999  # the cosine above which two directions are the same


class Seam(NamedTuple):
    """One straight seam of a join, running clockwise around the part that it adds."""

    line: Line
    added: int  # the take that it adds to those before
    is_curved: bool = False  # `line` is then its chord. It is always pressed the same way, and so cannot nest

    @property
    def forward(self) -> Point:
        """The unit vector across the seam, toward the added part."""
        dx, dy = heading(self.line)
        return _shared((-dy + 0, dx + 0))


class End(NamedTuple):
    """A point at which a seam reaches a part's edge."""

    point: Point
    forward: Point
    seam: int  # among those of the join that sews it
    take: int = -1  # for a seam from further inside: which take brings it, and as which of its own ends
    inner: int = -1


class Meeting(NamedTuple):
    """Two ends that meet across a seam. Each is given as the index of a take, and of one of that take's ends."""

    one: tuple[int, int]
    other: tuple[int, int]
    agree: bool  # whether they lie the same way when both are pressed forward
    is_square: bool


class Joint(NamedTuple):
    """The seams that join one part, with what pressing needs to know of them."""

    takes: Sequence[PlacedPart]
    seams: Sequence[Seam]
    ends: list[End]
    meetings: list[Meeting]
    more_points: tuple[int, ...]  # for each seam: how many more points, like a goose's, touch it from before


class Joints(dict[Part, Joint]):
    """The joint of each sewn part, inner parts first."""

    def __init__(self) -> None:
        super().__init__()
        self._of_copies: dict[object, Joint] = {}

    def add(self, part: Part, takes: Sequence[PlacedPart], in_line: bool) -> None:
        """Add a part's joint. Copies in other fabrics share all but their takes, which keeps a scrap quilt small."""
        if not part.model:
            self[part] = joint(part, takes, in_line, self)
            return
        inner_ends = (id(self[take.part].ends) if take.part in self else None for take in takes)
        key = part.model, in_line, *(take[1:] for take in takes), *inner_ends
        if key not in self._of_copies:
            self._of_copies[key] = joint(part, takes, in_line, self)
        self[part] = self._of_copies[key]._replace(takes=takes)

    def maker(self, part: Part, end: End) -> Part:
        """Return the part, this one or one inside it, whose join sews the seam that ends here."""
        while end.take >= 0:
            part = self[part].takes[end.take].part
            end = self[part].ends[end.inner]
        return part


def joint(part: Part, takes: Sequence[PlacedPart], in_line: bool, known: dict[Part, Joint]) -> Joint:
    """Return the joint of a part. `in_line` says that each take touches only the one before it."""
    if part.seaming is Seaming.CURVED:
        seams = [Seam(stretch.chord, index, stretch.is_curved) for index, stretch in seams_of(part)]
    else:
        seams = _seams_in_line(takes) if in_line else _seams_in_order(takes)
    brought = [_brought(take, index, known) for index, take in enumerate(takes)]
    meetings, more_points = [], []
    for seam in seams:
        sides = (brought[seam.added - 1], brought[seam.added]) if in_line else ([], [])
        before, added = (_ends_along(seam, ends) if all(sides) else {} for ends in sides)
        meetings += _meetings(seam, before, added, takes[seam.added].part.is_line_of_tiles)
        more_points.append(_points(before) - _points(added))
    own = (
        End(point, seam.forward, index) for index, seam in enumerate(seams) if not seam.is_curved for point in seam.line
    )
    return Joint(takes, seams, _on_the_sides(chain(own, *brought), part), meetings, tuple(more_points))


@lru_cache(maxsize=256)
def _shared(direction: Point) -> Point:
    """Return one object for each direction, since a large quilt has very many seams, and few directions."""
    return direction


def _seams_in_order(takes: Sequence[PlacedPart]) -> list[Seam]:
    outlines = tuple(take.outline for take in takes)
    return [Seam(line, index) for index, lines in enumerate(legs_in_order(outlines)) for line in lines]


def _seams_in_line(takes: Sequence[PlacedPart]) -> list[Seam]:
    """Return the seams between neighbors. Boxes settle those between upright rectangles, which are nearly all."""
    boxes = [bounds(take.outline) if take.part.is_rectangle and take.degrees % 90 == 0 else None for take in takes]
    seams = []
    for index, (before, added) in enumerate(pairwise(boxes), 1):
        if before and added:
            lines = [_between_boxes(before, added)]
        else:
            lines = legs_between(takes[index - 1].outline, takes[index].outline)
        seams += [Seam(line, index) for line in lines]
    return seams


def _between_boxes(before: Box, added: Box) -> Line:
    """Return the edge that two upright rectangles share, running clockwise around the added one."""
    (x1, y1, _, _), (left, top, right, bottom) = before, added
    if abs(left - x1) > abs(top - y1):
        return ((left, bottom), (left, top)) if left > x1 else ((right, top), (right, bottom))
    return ((left, top), (right, top)) if top > y1 else ((right, bottom), (left, bottom))


def _brought(take: PlacedPart, index: int, known: dict[Part, Joint]) -> list[End]:
    """Return the ends of a take's own seams, where the take lies."""
    if take.part not in known:
        return []
    ends = known[take.part].ends
    points = take.place(tuple(end.point for end in ends))
    ways = placed(tuple(end.forward for end in ends), 0, 0, take.degrees)
    return [End(points[inner], _shared(ways[inner]), end.seam, index, inner) for inner, end in enumerate(ends)]


def _on_the_sides(ends: Iterable[End], part: Part) -> list[End]:
    """Return the ends that may meet another seam. One in a rectangle's corner cannot meet any square on."""
    if part.is_rectangle:
        left, top, right, bottom = part.box

        def is_on_one_side(x: float, y: float) -> bool:
            return (x - left < TOLERANCE or right - x < TOLERANCE) != (y - top < TOLERANCE or bottom - y < TOLERANCE)

        return [end for end in ends if is_on_one_side(*end.point)]
    sides = list(edges(part.outline))
    if len(sides) <= _FEW_SIDES:
        return [end for end in ends if lies_on(end.point, sides)]
    grid = LineGrid(sides)
    return [end for end in ends if lies_on(end.point, grid.near(end.point))]


def _ends_along(seam: Seam, ends: list[End]) -> dict[int, list[End]]:
    """Return the ends that touch a seam, by their place along it."""
    (x, y), (dx, dy), length = seam.line[0], heading(seam.line), math.dist(*seam.line)
    at: defaultdict[int, list[End]] = defaultdict(list)
    for end in ends:
        u, v = end.point[0] - x, end.point[1] - y
        if abs(u * dy - v * dx) < TOLERANCE and TOLERANCE < u * dx + v * dy < length - TOLERANCE:
            at[math.floor((u * dx + v * dy) / _SAME_PLACE + _OFF_THE_MARKS)].append(end)
    return at


def _points(ends: dict[int, list[End]]) -> int:
    """Count the places at which several seams come to a point."""
    return sum(len(found) > 1 for found in ends.values())


def _meetings(seam: Seam, before: dict[int, list[End]], added: dict[int, list[End]], in_tiling: bool) -> list[Meeting]:
    dx, dy = heading(seam.line)

    def along(end: End) -> float:
        return end.forward[0] * dx + end.forward[1] * dy

    def to_nest(found: list[End]) -> End | None:
        """Return the seam that can nest here. Of several at one point, only one that is square to the edge can.

        In a row of a tiling all seams lie one way, so any of them stands for the others.
        """
        best = max(found, key=lambda end: abs(along(end)))
        return best if len(found) == 1 or in_tiling or abs(along(best)) > _SQUARE else None

    pairs = ((to_nest(found), to_nest(added[place])) for place, found in before.items() if place in added)
    return [
        Meeting((a.take, a.inner), (b.take, b.inner), along(a) * along(b) > 0, abs(along(a) * along(b)) > _SQUARE)
        for a, b in pairs
        if a and b
    ]
