"""Outlines, and what two of them become when they are sewn together.

A point is a complex number in millimeters, so a turn is a multiplication. Edges run clockwise on the page.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

TOLERANCE = 0.2  # millimeters within which two points are the same
_NO_BEND = 0.04  # a point this near the line between its neighbors is certainly no corner
_FEW_EDGES = 16  # so few are searched sooner one by one than by their places
_MOST_CELLS = 12  # an edge that spans more cells of the grid is looked at in every search

Polygon = tuple[complex, ...]
Edge = tuple[complex, complex]


class Placement(NamedTuple):
    """Where a part lies: its points are multiplied by `turn`, and then `shift` is added."""

    turn: complex = 1  # of length 1
    shift: complex = 0


@dataclass(frozen=True, eq=False, slots=True)
class Outline:
    """The boundary of a part as it will finish, and the box around it."""

    edges: tuple[Edge, ...]  # each from corner to corner, in no order
    top_left: complex  # of the box around it
    width: float
    height: float
    is_rectangle: bool  # that stands on an edge
    is_curved: bool = False  # some of its edges are the chords of a curve

    @staticmethod
    def around(edges: Sequence[Edge]) -> "Outline":
        """Return the outline of joined curved parts. Only a curve has more corners when it is looked at closely."""
        straight = _straightened(edges, TOLERANCE)
        is_straight = len(straight) <= 4 or len(straight) == len(_straightened(edges, _NO_BEND / 4))
        return Outline.of(straight) if is_straight else Outline.of(edges, is_curved=True)

    @staticmethod
    def of(edges: Iterable[Edge], is_curved: bool = False) -> "Outline":
        edges = tuple(edges)
        xs, ys = [start.real for start, _ in edges], [start.imag for start, _ in edges]
        sides = [end - start for start, end in _straightened(edges, TOLERANCE)]
        is_rectangle = len(sides) == 4 and all(min(abs(side.real), abs(side.imag)) < TOLERANCE for side in sides)
        top_left = complex(min(xs), min(ys))
        return Outline(edges, top_left, max(xs) - min(xs), max(ys) - min(ys), is_rectangle, is_curved)

    @property
    def corners(self) -> list[complex]:
        return [start for start, _ in self.edges]

    def placed(self, placement: Placement) -> list[Edge]:
        turn, shift = placement
        return [(start * turn + shift, end * turn + shift) for start, end in self.edges]


class Seams(NamedTuple):
    """How an outline met those before it."""

    # The straight stretches along which the two touched. A very slight bend may count as a corner or not.
    fewest_seams: int
    most_seams: int
    ends_match: bool  # whether each seam was a whole edge of both


def edges_of(polygon: Polygon) -> Iterator[Edge]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def area(polygon: Polygon) -> float:
    """Return a polygon's area, which is positive where its points run clockwise."""
    return sum((start.conjugate() * end).imag for start, end in edges_of(polygon)) / 2


def is_near(one: complex, other: complex) -> bool:
    return abs(one - other) < TOLERANCE


@lru_cache(maxsize=1024)
def outline_around(polygons: tuple[Polygon, ...]) -> Outline:
    """Return the boundary of some patches that lie edge to edge."""
    rim = Rim([edge for polygon in polygons for edge in edges_of(polygon)])
    for polygon in polygons:
        rim.sew_on(_straightened(tuple(edges_of(polygon)), _NO_BEND))
    return Outline.of(rim)


class Rim:
    """The free edges of what has been sewn so far. A grid finds those near a place, so a long rim costs no more."""

    def __init__(self, expected: Sequence[Edge]) -> None:
        """Begin with no edges. Those that are `expected` only set the size of the grid."""
        is_long = len(expected) > _FEW_EDGES
        self._cell = sum(abs(end - start) for start, end in expected) / len(expected) if is_long else 0
        self._edges: dict[Edge, None] = {}
        self._in_cell: defaultdict[tuple[int, int] | None, list[Edge]] = defaultdict(list)  # removed edges too

    def __iter__(self) -> Iterator[Edge]:
        return iter(self._edges)

    def sew_on(self, added: Iterable[Edge]) -> Seams:
        """Add an outline. Where two edges run against each other they become a seam, and what is left stays an edge."""
        seams, kept, overhangs = self.take_seams(added)
        ends_match = not any(rest in self._edges or rest in kept for rest in overhangs)
        self.extend(kept, _NO_BEND)
        return Seams(len(_straightened(seams, TOLERANCE)), len(seams), ends_match)

    def take_seams(self, added: Iterable[Edge]) -> tuple[list[Edge], list[Edge], list[Edge]]:
        """Take out what runs against some edges. Return the seams, what is left of those edges, and all overhangs."""
        waiting, kept, seams, overhangs = list(added), list[Edge](), list[Edge](), list[Edge]()
        while waiting:
            start, end = edge = waiting.pop()
            opposite = next((other for other in self._near(edge) if _run_against(edge, other)), None)
            if opposite is None:
                kept.append(edge)
                continue
            del self._edges[opposite]
            before, after = (start, opposite[1]), (opposite[0], end)
            first = before[1] if _points_the_same_way(before, edge) else start
            seams.append((first, after[0] if _points_the_same_way(after, edge) else end))
            for rest in (rest for rest in (before, after) if not is_near(*rest)):
                overhangs.append(rest)
                (waiting.append if _points_the_same_way(rest, edge) else self._add)(rest)
        return seams, kept, overhangs

    def extend(self, edges: Iterable[Edge], bend: float) -> None:
        """Add edges. Those that continue each other in a straight line become one."""
        for start, end in edges:
            for other in self._near((start, end)):
                if is_near(other[1], start) and _is_straight(other[0], start, end, bend):
                    start = other[0]
                    del self._edges[other]
                elif is_near(end, other[0]) and _is_straight(start, end, other[1], bend):
                    end = other[1]
                    del self._edges[other]
            self._add((start, end))

    def _add(self, edge: Edge) -> None:
        self._edges[edge] = None
        for cell in self._cells(edge) or [None]:
            self._in_cell[cell].append(edge)

    def _near(self, edge: Edge) -> list[Edge]:
        """Return the edges that may touch this one."""
        if not (cells := self._cells(edge)):
            return list(self._edges)
        long = self._in_cell[None] = [other for other in self._in_cell[None] if other in self._edges]
        found = dict.fromkeys([*long, *(other for cell in cells for other in self._in_cell[cell])])
        return [other for other in found if other in self._edges]

    def _cells(self, edge: Edge) -> list[tuple[int, int] | None]:
        """Return the cells of the grid that an edge may touch; none if they are many, or if there is no grid."""
        if not self._cell:
            return []
        (start, end), cell = edge, self._cell
        xs, ys = _span(start.real, end.real, cell), _span(start.imag, end.imag, cell)
        return list(product(xs, ys)) if len(xs) * len(ys) <= _MOST_CELLS else []


def _span(one: float, other: float, cell: float) -> range:
    """Return the columns, or the rows, of a grid that lie at or between two places."""
    first, last = (one, other) if one < other else (other, one)
    return range(int((first - TOLERANCE) // cell), int((last + TOLERANCE) // cell) + 1)


def _points_the_same_way(edge: Edge, other: Edge) -> bool:
    return ((edge[1] - edge[0]) / (other[1] - other[0])).real > 0


def _run_against(edge: Edge, other: Edge) -> bool:
    """Whether two edges share a stretch of one line, and run along it in opposite directions."""
    start, end = edge
    length = abs(end - start)
    # Seen along the edge, the real part of a point is how far along it lies, and the imaginary part how far off.
    level = length / (end - start)
    far, near = (other[0] - start) * level, (other[1] - start) * level
    first, last = max(0, near.real), min(length, far.real)
    if last - first < TOLERANCE:
        return False
    slope = (far.imag - near.imag) / (far.real - near.real)
    return all(abs(near.imag + slope * (along - near.real)) < TOLERANCE for along in (first, last))


def _straightened(edges: Sequence[Edge], bend: float) -> list[Edge]:
    """Return the edges, with those that continue each other in a straight line as one."""
    rim = Rim(edges)
    rim.extend(edges, bend)
    return list(rim)


def _is_straight(start: complex, middle: complex, end: complex, bend: float) -> bool:
    """Whether a point lies between two others, less than `bend` off the line through them."""
    if is_near(start, end):
        return False
    share = (middle - start) / (end - start)
    return 0 < share.real < 1 and abs(share.imag * (end - start)) < bend
