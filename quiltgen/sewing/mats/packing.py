"""Polygons laid close together on sheets of one size, largest first, each as near the top left as it goes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from quiltgen.model.shapes import Point, Points, area, bounds, moved

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry as Geometry

_SLACK = 1e-3  # lets a piece in that is exactly as large as the room
_MISSES_BEFORE_SKIPPING = 4


class _Habit(Enum):
    """How a sheet is filled. Each is tried, and the fullest sheet is kept."""

    LYING = auto()
    STANDING = auto()
    IN_PAIRS = auto()  # every second piece goes as near the one before as it can, as two triangles make a square


class Kind(NamedTuple):
    """So many pieces that are alike."""

    ways: tuple[Points, ...]  # its outline each way that it may lie, with its top and its left at zero
    wanted: int


class Laid(NamedTuple):
    kind: int
    way: int
    x: float
    y: float


class Sheet(NamedTuple):
    pieces: tuple[Laid, ...]
    times: int


def at_origin(points: Points) -> Points:
    left, top, _, _ = bounds(points)
    return moved(points, -left, -top)


def fits(way: Points, width: float, height: float) -> bool:
    _, _, right, bottom = bounds(way)
    return right <= width + _SLACK / 2 and bottom <= height + _SLACK / 2


def pack(kinds: Sequence[Kind], width: float, height: float, gap: float) -> list[Sheet]:
    """Each kind must fit at least one way. A sheet is repeated for as long as there are pieces for it."""
    left = Counter({index: kinds[index].wanted for index in sorted(range(len(kinds)), key=lambda i: -_area(kinds[i]))})
    habits = [habit for habit in _Habit if habit is not _Habit.IN_PAIRS or any(map(_leaves_room, kinds))]
    sheets = []
    while left := +left:
        tries = (_filled(kinds, left, width, height, gap, habit) for habit in habits)
        pieces = max(tries, key=lambda laid: (round(sum(_area(kinds[p.kind]) for p in laid)), -_depth(kinds, laid)))
        used = Counter(piece.kind for piece in pieces)
        times = min(left[kind] // count for kind, count in used.items())
        left.subtract({kind: count * times for kind, count in used.items()})
        sheets.append(Sheet(pieces, times))
    return sheets


def _area(kind: Kind) -> float:
    return abs(area(kind.ways[0]))


def _leaves_room(kind: Kind) -> bool:
    """Whether a second piece, turned, could share the rectangle around the first."""
    _, _, right, bottom = bounds(kind.ways[0])
    return len(kind.ways) > 1 and _area(kind) < 0.7 * right * bottom


def _depth(kinds: Sequence[Kind], pieces: Sequence[Laid]) -> int:
    return round(max(piece.y + bounds(kinds[piece.kind].ways[piece.way])[3] for piece in pieces))


def _filled(
    kinds: Sequence[Kind], left: Counter[int], width: float, height: float, gap: float, habit: _Habit
) -> tuple[Laid, ...]:
    """One sheet."""
    import shapely

    laid: list[Laid] = []
    room, waiting, misses = width * height, list(left), 0

    def barred(piece: Laid, way: Points) -> "Geometry":
        around = _no_room(kinds[piece.kind].ways[piece.way], way, gap)
        return shapely.transform(around, lambda points: points + (piece.x, piece.y))  # noqa: RUF005

    while waiting:
        index = waiting.pop(0)
        kind, before = kinds[index], len(laid)
        if _area(kind) > room + _SLACK * (width + height):
            continue
        # For each way, the places that are left for the piece's top left corner.
        free = {
            number: _all_room(way, width, height).difference(shapely.union_all([barred(p, way) for p in laid]))
            for number, way in enumerate(kind.ways)
            if fits(way, width, height)
        }
        while len(laid) - before < left[index] and (free := {n: at for n, at in free.items() if not at.is_empty}):
            wants_partner = habit is _Habit.IN_PAIRS and (len(laid) - before) % 2 and _leaves_room(kind)
            piece = _beside(laid[-1], free) if wants_partner else _top_left(index, kind, free, habit)
            laid.append(piece)
            free = {n: region.difference(barred(piece, kind.ways[n])) for n, region in free.items()}
            room -= _area(kind)
        # Among hundreds of shapes, those next in size would seldom fit where several have not.
        misses = 0 if len(laid) > before else misses + 1
        del waiting[: len(waiting) // 2 if misses > _MISSES_BEFORE_SKIPPING else 0]
    return tuple(laid)


def _all_room(way: Points, width: float, height: float) -> "Geometry":
    from shapely import box

    _, _, right, bottom = bounds(way)
    return box(0, 0, width - right + _SLACK, height - bottom + _SLACK)


@lru_cache(maxsize=8192)
def _no_room(fixed: Points, moving: Points, gap: float) -> "Geometry":
    """Where the origin of the moving outline may not lie. Notches are not used."""
    import numpy as np
    from shapely import LineString

    differences = (np.array(fixed)[:, None] - np.array(moving)[None]).reshape(-1, 2)
    return LineString(differences).convex_hull.buffer(gap, join_style="mitre")


def _top_left(index: int, kind: Kind, free: Mapping[int, "Geometry"], habit: _Habit) -> Laid:
    places = {way: _first_place(region) for way, region in free.items()}
    way = min(places, key=lambda way: _lateness(kind.ways[way], places[way], habit is _Habit.STANDING))
    return Laid(index, way, *places[way])


def _beside(partner: Laid, free: Mapping[int, "Geometry"]) -> Laid:
    from shapely import Point as Spot
    from shapely.ops import nearest_points

    corner = Spot(partner.x, partner.y)
    way = min(free, key=lambda way: round(free[way].distance(corner), 2))
    place = nearest_points(free[way], corner)[0]
    return Laid(partner.kind, way, place.x, place.y)


def _first_place(region: "Geometry") -> Point:
    import numpy as np
    from shapely import get_coordinates

    points = get_coordinates(region)
    x, y = points[np.lexsort((points[:, 0], points[:, 1].round(1)))[0]]
    return float(x), float(y)


def _lateness(way: Points, place: Point, upended: bool) -> tuple[float, ...]:
    """Least for the way that keeps to the top left. Of two alike, the one with more of its weight there."""
    _, _, right, bottom = bounds(way)
    weight = round(sum(x + y for x, y in way) / len(way), 1)
    if upended:
        return round(place[1]), round(place[0] + right), -round(bottom), weight
    return round(place[1] + bottom), round(place[0] + right), weight
