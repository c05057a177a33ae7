"""Polygons as tuples of points. Drawing a quilt needs no more, so shapely is imported only for what does."""

import math
from collections.abc import Iterator

Point = tuple[float, float]
Points = tuple[Point, ...]
Box = tuple[float, float, float, float]  # left, top, right, bottom

# A curve's polygon strays from the true curve by at most this many millimeters.
CURVE_TOLERANCE = 0.01
_QUARTER_TURNS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


def rectangle(x: float, y: float, width: float, height: float) -> Points:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def steps_in_a_quarter(radius: float) -> int:
    """Return the number of chords that stand for a quarter of a circle with this radius in millimeters."""
    return max(16, math.ceil(math.pi / 4 / math.acos(max(0, 1 - CURVE_TOLERANCE / radius))))


def circle(center: Point, radius: float) -> Points:
    quarter = steps_in_a_quarter(radius)
    angles = (step * math.pi / 2 / quarter for step in range(4 * quarter))
    return tuple((center[0] + radius * math.cos(a), center[1] + radius * math.sin(a)) for a in angles)


def edges(points: Points) -> Iterator[tuple[Point, Point]]:
    return zip(points, points[1:] + points[:1], strict=True)


def area(points: Points) -> float:
    """Return the polygon's area, which is negative if its points run counterclockwise on the page."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges(points)) / 2


def corners(points: Points, tolerance: float = 1e-6) -> Points:
    """Return the polygon's corners clockwise, without points that are repeated or lie on a straight edge."""
    kept = list(points if area(points) >= 0 else points[::-1])
    index = 0
    while index < len(kept) > 2:
        (x1, y1), (x, y), (x2, y2) = kept[index - 1], kept[index], kept[(index + 1) % len(kept)]
        off_the_line = abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1))
        if off_the_line <= tolerance * math.hypot(x2 - x1, y2 - y1):
            del kept[index]
            index = max(0, index - 1)
        else:
            index += 1
    return tuple(kept)


def middle(points: Points) -> Point:
    """Return the center of the largest circle in a polygon, which is the place for a token or a label."""
    if len(points) == 3:
        weights = [math.dist(points[index - 1], points[index - 2]) for index in range(3)]
    elif _is_same_upside_down(points):
        weights = [1.0] * len(points)
    else:
        return _innermost(points)
    x, y = (sum(p[axis] * w for p, w in zip(points, weights, strict=True)) for axis in (0, 1))
    return x / sum(weights), y / sum(weights)


def _is_same_upside_down(points: Points) -> bool:
    half = len(points) // 2
    sums = [(x1 + x2, y1 + y2) for (x1, y1), (x2, y2) in zip(points[:half], points[half:], strict=False)]
    return len(points) % 2 == 0 and all(math.dist(total, sums[0]) < 1e-3 for total in sums)


def _innermost(points: Points) -> Point:
    from shapely import Polygon
    from shapely.ops import polylabel

    polygon = Polygon(points)
    best = polylabel(polygon, polygon.length / 400)
    # In a long strip many points are about as good, and the one in the middle looks right.
    if polygon.contains(center := polygon.centroid):
        best = center if polygon.exterior.distance(center) > 0.9 * polygon.exterior.distance(best) else best
    return best.x, best.y


def distance_to_edge(point: Point, edge: tuple[Point, Point]) -> float:
    (x, y), ((x1, y1), (x2, y2)) = point, edge
    along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2)
    share = min(1, max(0, along))
    return math.hypot(x - x1 - share * (x2 - x1), y - y1 - share * (y2 - y1))


def bounds(points: Points) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def box_center(points: Points) -> Point:
    """Return the center of the upright box around the points."""
    left, top, right, bottom = bounds(points)
    return (left + right) / 2, (top + bottom) / 2


def edge_angle(start: Point, end: Point) -> float:
    """Return the direction of an edge, in degrees clockwise from x."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def moved(points: Points, dx: float, dy: float, scale: float = 1) -> Points:
    return tuple([(x * scale + dx, y * scale + dy) for x, y in points])


def direction(degrees: float) -> Point:
    """Return the cosine and sine of an angle, without rounding errors at quarter turns."""
    if degrees % 90 == 0:
        return _QUARTER_TURNS[int(degrees // 90) % 4]
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


def at_origin(points: Points) -> Points:
    """Return the points moved so that their top and their left are zero."""
    left, top, _, _ = bounds(points)
    return moved(points, -left, -top)


def placed(points: Points, x: float, y: float, degrees: float = 0) -> Points:
    """Return the points turned clockwise about the origin and then moved, like SVG's translate() rotate()."""
    if not degrees:
        return tuple([(u + x, v + y) for u, v in points])
    cos, sin = direction(degrees)
    return tuple([(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in points])


def to_json(points: Points) -> list[list[float]]:
    return [[round(x, 6) + 0, round(y, 6) + 0] for x, y in points]
