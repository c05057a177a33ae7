"""Whether two sets of patches show the same fabrics in the same places, however each is divided."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product, zip_longest

from quiltgen.papercheck.outlines import TOLERANCE, Polygon, edges_of

Patch = tuple[str, Polygon]  # with its fabric
_Spot = tuple[str, int, int]

_LEAST_BEND = 0.1  # a corner of about three degrees; less is rounding
_MOST_CORNERS = 4  # a polygon with more may stand for a curve
_AROUND = tuple(product((0, -1, 1), repeat=2))


def first_difference(one: Iterable[Patch], other: Iterable[Patch]) -> tuple[str, complex] | None:
    """Return a fabric that two sets of patches do not have alike, and a point where that shows; or None.

    A fabric's region is fixed by its corners. Where patches of it lie side by side, the corners that they turn
    toward each other cancel out. So the regions are the same if all corners of the one cancel those of the other.
    """
    bends: defaultdict[_Spot, complex] = defaultdict(complex)
    for sign, (fabric, polygon) in _without_twins(one, other):
        # Squared, a direction is the same from either end of its line.
        lines = [((end - start) / abs(end - start)) ** 2 for start, end in edges_of(polygon)]
        for index, corner in enumerate(polygon):
            bends[_spot(bends, fabric, corner)] += sign * (lines[index] - lines[index - 1])
    left_over = (spot for spot, bend in bends.items() if abs(bend) > _LEAST_BEND)
    return next(((fabric, complex(x, y) * TOLERANCE) for fabric, x, y in left_over), None)


def _without_twins(one: Iterable[Patch], other: Iterable[Patch]) -> list[tuple[int, Patch]]:
    """Return the patches that are in only one of the sets: with 1 if it is the first, and with -1 if the second.

    The sets are read side by side, so that few patches wait for their twin at a time.
    """
    waiting: dict[_Spot, tuple[int, Patch]] = {}
    single = []
    for pair in zip_longest(one, other):
        for sign, patch in zip((1, -1), pair, strict=True):
            if patch is None:
                continue
            fabric, polygon = patch
            total = sum(polygon)
            key = fabric, int(total.real + 0.37), int(total.imag + 0.37)  # round figures stay clear of the steps
            known = waiting.pop(key, None)
            if known is None:
                waiting[key] = sign, patch
            elif known[0] == sign or not _is_same(polygon, known[1][1]):
                single += [known, (sign, patch)]
    return _without_like_curves([*single, *waiting.values()])


def _without_like_curves(patches: list[tuple[int, Patch]]) -> list[tuple[int, Patch]]:
    """Take out the pairs of patches that follow the same curves through different points."""
    curved = [each for each in patches if len(each[1][1]) > _MOST_CORNERS]
    if not curved:
        return patches
    import shapely

    # As closed lines, since GEOS 3.11.1 gives a wrong Hausdorff distance for a LinearRing.
    rings = [shapely.LineString([(p.real, p.imag) for p in (*polygon, polygon[0])]) for _, (_, polygon) in curved]
    paired: set[int] = set()
    for one, other in (
        shapely.STRtree(rings).query(shapely.points([r.coords[0] for r in rings]), "dwithin", TOLERANCE).T
    ):
        (sign, (fabric, _)), (other_sign, (other_fabric, _)) = curved[one], curved[other]
        is_like = sign != other_sign and fabric == other_fabric and paired.isdisjoint((one, other))
        if is_like and rings[one].hausdorff_distance(rings[other]) < TOLERANCE:
            paired |= {one, other}
    left = [each for index, each in enumerate(curved) if index not in paired]
    return [*(each for each in patches if len(each[1][1]) <= _MOST_CORNERS), *left]


def _is_same(polygon: Polygon, other: Polygon) -> bool:
    """Whether two polygons have the same points in the same order, wherever each starts."""
    if len(polygon) == len(other):
        for first, point in enumerate(other):
            if abs(point - polygon[0]) < TOLERANCE:
                return max(map(abs, map(complex.__sub__, polygon, other[first:] + other[:first]))) < TOLERANCE
    return False


def _spot(known: dict[_Spot, complex], fabric: str, point: complex) -> _Spot:
    """Return the key for a fabric at a point. Points that differ only by rounding share one."""
    x, y = round(point.real / TOLERANCE), round(point.imag / TOLERANCE)
    for dx, dy in _AROUND:
        if (spot := (fabric, x + dx, y + dy)) in known:
            return spot
    return fabric, x, y
