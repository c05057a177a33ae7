"""The shapes that patches come in."""

import math
from enum import Enum
from typing import NamedTuple

Point = tuple[float, float]
Points = tuple[Point, ...]

# A circle's polygon strays from the true curve by at most this many millimeters.
_CIRCLE_TOLERANCE = 0.01


class Form(Enum):
    RECTANGLE = "rectangle"
    HALF_SQUARE = "half-square triangle"
    QUARTER_SQUARE = "quarter-square triangle"
    CIRCLE = "circle"


class Shape(NamedTuple):
    """A finished shape. For a triangle, width and height are those of the square it is a part of."""

    form: Form
    width: float
    height: float

    @staticmethod
    def of(form: Form, side: float, other_side: float | None = None) -> "Shape":
        """Congruent shapes come out equal."""
        sides = round(side, 6), round(side if other_side is None else other_side, 6)
        return Shape(form, max(sides), min(sides))

    @property
    def name(self) -> str:
        return "square" if self.form is Form.RECTANGLE and self.width == self.height else self.form.value

    @property
    def outline(self) -> Points:
        """The shape laid with its straight grain along x."""
        side = self.width
        match self.form:
            case Form.RECTANGLE:
                return rectangle(0, 0, side, self.height)
            case Form.HALF_SQUARE:
                return (0, 0), (side, side), (0, side)
            case Form.QUARTER_SQUARE:
                return (side / 2, 0), (side, side / 2), (0, side / 2)
            case Form.CIRCLE:
                return circle((side / 2, side / 2), side / 2)

    @property
    def narrowest(self) -> float:
        """The width of the narrowest slot that the shape would pass through."""
        return self.height * {Form.HALF_SQUARE: math.sqrt(0.5), Form.QUARTER_SQUARE: 0.5}.get(self.form, 1)

    @property
    def room(self) -> float:
        """The diameter of the largest circle that fits inside."""
        share = {Form.HALF_SQUARE: 2 - math.sqrt(2), Form.QUARTER_SQUARE: math.sqrt(2) - 1}
        return self.height * share.get(self.form, 1)


def rectangle(x: float, y: float, width: float, height: float) -> Points:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def circle(center: Point, radius: float) -> Points:
    quarter = max(16, math.ceil(math.pi / 4 / math.acos(max(0, 1 - _CIRCLE_TOLERANCE / radius))))
    angles = (step * math.pi / 2 / quarter for step in range(4 * quarter))
    return tuple((center[0] + radius * math.cos(a), center[1] + radius * math.sin(a)) for a in angles)


def middle(points: Points) -> Point:
    """The center of the largest circle in one of our shapes: the place for a token or a label."""
    if len(points) == 3:
        weights = [math.dist(points[index - 1], points[index - 2]) for index in range(3)]
    else:
        weights = [1.0] * len(points)
    x, y = (sum(p[axis] * w for p, w in zip(points, weights, strict=True)) for axis in (0, 1))
    return x / sum(weights), y / sum(weights)


def bounds(points: Points) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def moved(points: Points, dx: float, dy: float, scale: float = 1) -> Points:
    return tuple([(x * scale + dx, y * scale + dy) for x, y in points])
