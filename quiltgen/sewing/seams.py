"""The geometry of seams: where parts touch, and the outline that they have together."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, product

from quiltgen.model.shapes import Point, Points, area, bounds, corners, distance_to_edge, edge_angle, edges, rectangle
from quiltgen.sewing.convex import convex_hull
from quiltgen.sewing.parts import TOLERANCE, Line, PlacedPart

_GRID = 1e-5  # millimeters to which shapely rounds a union
_OPPOSITE = -0.9  # two edges can be one seam only if the cosine between them is below this
_SAME_DIRECTION = 1e-3  # the sine below which two directions are the same
_SMALLEST_GAP = 0.5  # millimeters; no patch is narrower
_STRAIGHT_WITHIN = 0.05  # degrees
_AROUND = tuple(product((0, -1, 1), repeat=2))


class PointNumbers:
    """Numbers points from 0, and gives one number to points that differ only by rounding."""

    def __init__(self) -> None:
        self.points: list[Point] = []
        self._numbers: dict[tuple[int, int], int] = {}

    def find(self, point: Point) -> int | None:
        """Return the number of a point that was added at this place, or None."""
        x, y = round(point[0] / TOLERANCE), round(point[1] / TOLERANCE)
        for dx, dy in _AROUND:
            if (number := self._numbers.get((x + dx, y + dy))) is not None:
                return number
        return None

    def add(self, point: Point) -> int:
        """Return the point's number, which is a new one if no point was added at this place before."""
        number = self.find(point)
        if number is None:
            number = self._numbers[round(point[0] / TOLERANCE), round(point[1] / TOLERANCE)] = len(self.points)
            self.points.append(point)
        return number


class LineGrid:
    """Lines, sorted into the cells of a grid, so that those near a place are found without a search."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines, self._size = lines, sum(math.dist(*line) for line in lines) / len(lines) / 2
        # For each cell: the indexes of the lines that may pass through it.
        self.cells: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for index, ((x1, y1), (x2, y2)) in enumerate(lines):
            for cell in product(self._span(x1, x2), self._span(y1, y2)):
                self.cells[cell].append(index)

    def near(self, point: Point) -> list[Line]:
        """Return the lines on which a point may lie."""
        cell = int(point[0] // self._size), int(point[1] // self._size)
        return [self._lines[index] for index in self.cells.get(cell, ())]

    def _span(self, one: float, other: float) -> range:
        first, last = min(one, other) - TOLERANCE, max(one, other) + TOLERANCE
        return range(int(first // self._size), int(last // self._size) + 1)


def heading(line: Line) -> Point:
    """Return the unit vector from a line's start toward its end."""
    (x1, y1), (x2, y2) = line
    length = math.hypot(x2 - x1, y2 - y1)
    return (x2 - x1) / length, (y2 - y1) / length


def turn_between(first: Point, second: Point) -> int:
    """Return 1 if the second unit vector turns clockwise from the first, -1 if the other way, and 0 if parallel."""
    sine = first[0] * second[1] - first[1] * second[0]
    return (sine > _SAME_DIRECTION) - (sine < -_SAME_DIRECTION)


def lies_on(point: Point, lines: Iterable[Line]) -> bool:
    x, y = point
    for line in lines:
        (x1, y1), (x2, y2) = line
        # Most lines lie wholly to one side of the point, which is quicker to see than their distance.
        is_level = (x1 - x) * (x2 - x) <= 0 or abs(x1 - x) < TOLERANCE or abs(x2 - x) < TOLERANCE
        is_near = is_level and ((y1 - y) * (y2 - y) <= 0 or abs(y1 - y) < TOLERANCE or abs(y2 - y) < TOLERANCE)
        if is_near and distance_to_edge(point, line) < TOLERANCE:
            return True
    return False


def overlap(line: Line, other: Line) -> Line | None:
    """Return the stretch of `line` along which the other line runs, or None."""
    ((x, y), (u, v)), ((x1, y1), (x2, y2)) = line, other
    # Most lines are far apart: their middles differ by more than half of their extents together.
    if abs(x + u - x1 - x2) > abs(u - x) + abs(x2 - x1) + 1 or abs(y + v - y1 - y2) > abs(v - y) + abs(y2 - y1) + 1:
        return None
    dx, dy = heading(line)
    first, second = (x1 - x) * dx + (y1 - y) * dy, (x2 - x) * dx + (y2 - y) * dy
    start, end = max(0, min(first, second)), min(math.dist(*line), max(first, second))
    if end - start < TOLERANCE:
        return None
    near, far = (x + dx * start, y + dy * start), (x + dx * end, y + dy * end)
    is_along = distance_to_edge(near, other) < TOLERANCE and distance_to_edge(far, other) < TOLERANCE
    return (near, far) if is_along else None


def contacts(outline: Points, other: Points) -> Iterator[Line]:
    """Yield the stretches of an outline that another one touches, running clockwise around the first."""
    (left, top, right, bottom), (x1, y1, x2, y2) = bounds(outline), bounds(other)
    if max(left - x2, x1 - right, top - y2, y1 - bottom) < TOLERANCE:
        yield from filter(None, (overlap(edge, opposite) for edge in edges(outline) for opposite in edges(other)))


def all_contacts(outlines: Sequence[Points]) -> list[tuple[int, int, int, Line]]:
    """Return every stretch along which two of the clockwise outlines touch, in time that grows linearly.

    Each is the index of the later outline, which of its edges this is, the index of the earlier outline, and the
    stretch, running clockwise around the later one.
    """
    sides = [(index, side, edge) for index, outline in enumerate(outlines) for side, edge in enumerate(edges(outline))]
    lines = [edge for _, _, edge in sides]
    headings, found = [heading(line) for line in lines], []
    opposite_pairs = {
        (one, other)
        for cell in LineGrid(lines).cells.values()
        for one, other in combinations(cell, 2)
        if headings[one][0] * headings[other][0] + headings[one][1] * headings[other][1] < _OPPOSITE
    }
    for one, other in opposite_pairs:
        (earlier, _, opposite), (later, side, edge) = sides[one], sides[other]
        if earlier != later and (stretch := overlap(edge, opposite)):
            found.append((later, side, earlier, stretch))
    return sorted(found)


def legs(outline: Points, others: Iterable[Points]) -> list[Line]:
    """Return the straight seams that sew an outline to others, each running clockwise around it."""
    touching = [line for other in others for line in contacts(outline, other)]
    along = ((edge, [line for line in touching if overlap(edge, line)]) for edge in edges(_simplified(outline)))
    return [leg for edge, lines in along for leg in _unbroken(edge[0], lines)]


@lru_cache(maxsize=256)  # counting, pressing and drawing all ask for those of one step
def legs_in_order(outlines: tuple[Points, ...]) -> list[list[Line]]:
    """Return, for each outline, the straight seams that sew it to those before it, running clockwise around it."""
    return _legs_in_order(outlines)


@lru_cache(maxsize=256)  # a cache of its own, since the many pairs in long rows would crowd the steps out of the other
def legs_between(before: Points, added: Points) -> list[Line]:
    """Return the straight seams that sew one outline to another, running clockwise around the added one."""
    return _legs_in_order((before, added))[1]


def _legs_in_order(outlines: tuple[Points, ...]) -> list[list[Line]]:
    simple = [_simplified(outline) for outline in outlines]
    along: defaultdict[tuple[int, int], list[Line]] = defaultdict(list)
    for index, side, _, stretch in all_contacts(simple):
        along[index, side].append(stretch)
    found: list[list[Line]] = [[] for _ in outlines]
    for (index, side), stretches in along.items():
        found[index] += _unbroken(simple[index][side], stretches)
    return found


def _simplified(outline: Points) -> Points:
    return corners(outline, TOLERANCE / 2)


def _unbroken(corner: Point, stretches: Iterable[Line]) -> list[Line]:
    """Return stretches of the edge that begins at a corner, in order, with those that adjoin as one."""
    found: list[Line] = []
    for start, end in sorted(stretches, key=lambda line: math.dist(line[0], corner)):
        if found and math.dist(start, corner) < math.dist(found[-1][1], corner) + _SMALLEST_GAP:
            start = found.pop()[0]
        found.append((start, end))
    return found


def edges_match(takes: Sequence[PlacedPart]) -> bool:
    """Whether each part meets those before it with a whole edge of both, so that no seam must stop short."""
    outlines, numbers = tuple(take.outline for take in takes), PointNumbers()
    angles: dict[int | None, float] = {}  # at each corner of the parts so far: how many degrees they fill
    for outline, seams in zip(outlines, legs_in_order(outlines), strict=True):
        own = {numbers.add(corner): degrees for corner, degrees in _inner_angles(outline)}
        for end in (numbers.find(point) for seam in seams for point in seam):
            if end not in own or abs(angles.get(end, 180) - 180) < _STRAIGHT_WITHIN:
                return False
        for corner, degrees in own.items():
            angles[corner] = angles.get(corner, 0) + degrees
    return True


def _inner_angles(outline: Points) -> Iterator[tuple[Point, float]]:
    """Yield each corner of a clockwise outline with the angle inside it, in degrees."""
    directions = [edge_angle(*edge) for edge in edges(outline)]
    for index, corner in enumerate(outline):
        yield corner, 180 - math.remainder(directions[index] - directions[index - 1], 360)


def is_convex(outline: Points) -> bool:
    headings = [heading(edge) for edge in edges(outline)]
    return all(turn_between(headings[index - 1], way) >= 0 for index, way in enumerate(headings))


def joint_outline(outlines: tuple[Points, ...]) -> Points:
    """Return the outline around parts that hang together by their edges and leave no hole."""
    points = tuple(chain.from_iterable(outlines))
    covered, (left, top, right, bottom) = sum(map(area, outlines)), bounds(points)
    slack = min(2e-4 * covered, TOLERANCE * (right - left + bottom - top) / 2)
    if (right - left) * (bottom - top) - covered < slack:
        return rectangle(left, top, right - left, bottom - top)
    hull = convex_hull(points)
    return _simplified(hull) if area(hull) - covered <= slack else _united(outlines)


@lru_cache(maxsize=256)  # parts of one shape recur in other fabrics, and a quilt may be planned twice
def _united(outlines: tuple[Points, ...]) -> Points:
    """Return the outline around some outlines, through their own corners."""
    import shapely

    # Grown and shrunk again, so that rounding leaves no cracks along slanted seams. Specks may come off.
    polygons = [shapely.Polygon(outline) for outline in outlines]
    grown = shapely.buffer(polygons, TOLERANCE / 4, join_style="mitre", mitre_limit=50)
    solid = max(shapely.get_parts(shapely.union_all(grown, grid_size=_GRID)), key=shapely.area)
    ring = shapely.Polygon(solid.exterior).simplify(10 * _GRID)
    whole = max(shapely.get_parts(ring.buffer(-TOLERANCE / 4, join_style="mitre", mitre_limit=50)), key=shapely.area)
    points = [point for outline in outlines for point in outline]
    found = _simplified(tuple((x, y) for x, y in shapely.get_coordinates(whole).tolist()[:-1]))
    nearest = shapely.STRtree(shapely.points(points)).nearest(shapely.points(found))
    return tuple(points[index] for index in nearest)
