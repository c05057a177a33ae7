"""The geometry of parts that lie together, whatever their fabrics. Like groups recur, so the results are cached."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from quiltgen.model.congruence import alike
from quiltgen.model.shapes import Point, Points, bounds, edge_angle, placed
from quiltgen.sewing.parts import TOLERANCE, PlacedPart
from quiltgen.sewing.seams import is_convex, joint_outline

Member = TypeVar("Member")
Result = TypeVar("Result")
Position = tuple[float, float, float]  # x, y and degrees

_LARGEST_CACHED = 64  # parts; the rows of a huge quilt would fill the memory
_FIELD = 2**32  # each of a place's x, y and angle takes one such range of its code
PLACE_CODES = _FIELD**3


def cached_if_small(function: Callable[[tuple[Member, ...]], Result]) -> Callable[[Sequence[Member]], Result]:
    """Cache a function of a group of parts, for all but large groups."""
    cached = lru_cache(maxsize=1024)(function)
    return lambda group: (cached if len(group) <= _LARGEST_CACHED else function)(tuple(group))


class Symmetry(NamedTuple):
    """A part's middle, and the least turn about it that changes nothing, in degrees."""

    middle: Point
    period: int


class Arrangement(NamedTuple):
    """Where the parts of a group lie around its middle."""

    middle: Point
    places: list[tuple[int, ...]]  # for each quarter turn of the group: a code below PLACE_CODES for each part


@cached_if_small
def arrangement(group: tuple[tuple[Symmetry, float, float, float], ...]) -> Arrangement:
    """Return the arrangement of parts that are each given by their symmetry and their position."""
    middles = [placed((symmetry.middle,), *position)[0] for symmetry, *position in group]
    x, y = (sum(values) / len(middles) for values in zip(*middles, strict=True))
    codes = [
        _in_each_turn(u - x, v - y, degrees, symmetry.period)
        for (u, v), (symmetry, _x, _y, degrees) in zip(middles, group, strict=True)
    ]
    return Arrangement((x, y), list(zip(*codes, strict=True)))


@lru_cache(maxsize=4096)
def _in_each_turn(x: float, y: float, degrees: float, period: int) -> list[int]:
    """Return the code for where a part lies and how it is turned, as the whole is turned by each quarter."""
    return [
        ((alike(u) + _FIELD // 2) * _FIELD + alike(v) + _FIELD // 2) * _FIELD
        + round((degrees + turn) * 100) % (100 * period)
        for turn, u, v in ((0, x, y), (90, -y, x), (180, -x, -y), (270, y, -x))
    ]


class Joint(NamedTuple):
    """The part that a group makes, in its own frame."""

    outline: Points
    inside: list[Position]  # of the group's parts
    position: Position  # of the frame, where the group lay
    is_convex: bool

    @staticmethod
    def of(outline: Points, positions: Sequence[Position]) -> "Joint":
        """Return the joint of parts at some positions that have this outline together."""
        degrees = _tilt(outline)
        left, top, _, _ = bounds(placed(outline, 0, 0, -degrees))
        origins = placed(tuple([position[:2] for position in positions]), -left, -top, -degrees)
        inside = [(x, y, (own - degrees) % 360) for (x, y), (_, _, own) in zip(origins, positions, strict=True)]
        position = *placed(((left, top),), 0, 0, degrees)[0], degrees
        return Joint(placed(outline, -left, -top, -degrees), inside, position, is_convex(outline))


def straight_joint(takes: Sequence[PlacedPart]) -> Joint:
    """Return the joint of parts that have no curved edge."""
    return _straight_joint([(part.outline, x, y, degrees) for part, x, y, degrees in takes])


@cached_if_small
def _straight_joint(group: tuple[tuple[Points, float, float, float], ...]) -> Joint:
    outline = joint_outline(tuple([placed(*member) for member in group]))
    return Joint.of(outline, [member[1:] for member in group])


def snapped_angle(degrees: float) -> float:
    """Return an angle from 0 to 360, and exactly a multiple of 45 if it is nearly one."""
    nearest = round(degrees / 45) * 45
    return (nearest if abs(degrees - nearest) < 2e-3 else degrees) % 360


def _tilt(outline: Points) -> float:
    """Return the angle of a rectangle that stands on a corner, or else 0. It is sewn and measured on an edge."""
    if len(outline) != 4 or abs(math.dist(*outline[::2]) - math.dist(*outline[1::2])) > TOLERANCE:
        return 0
    is_rectangle = (
        math.dist(*(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in (outline[::2], outline[1::2]))) < TOLERANCE
    )
    degrees = snapped_angle(edge_angle(*outline[:2])) % 90
    return degrees if is_rectangle and 0.1 < degrees < 89.9 else 0
