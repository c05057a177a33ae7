"""What each shortcut yields from the pieces that it takes. Each check returns the lines of stitching."""

import cmath
import math
from collections.abc import Callable, Sequence

from quiltgen.papercheck.faults import PlanError, require
from quiltgen.papercheck.outlines import TOLERANCE, is_near
from quiltgen.papercheck.parts import Part, Work
from quiltgen.papercheck.regions import Patch
from quiltgen.papercheck.triangles import right_triangle

_WRONG_FABRICS = "the unit has other fabrics than the pieces give"
_WRONG_COUNT = "the pieces give another number of units"


def half_square(work: Work) -> int:
    """Two squares face to face. Each seam beside the diagonal gives a unit."""
    unit, count = _product(work)
    require(count <= 2, _WRONG_COUNT)
    _check_halves(work, unit)
    _check_yield(work, _side([unit], 1), _side(work.takes, 2) - work.ruler.for_a_diagonal)
    return count


def half_square_eight(work: Work) -> int:
    """Two large squares, sewn beside both diagonals. Each quarter is then a pair for two units."""
    unit, count = _product(work)
    require(count == 8, _WRONG_COUNT)
    _check_halves(work, unit)
    _check_yield(work, _side([unit], 1), _side(work.takes, 2) / 2 - work.ruler.for_a_diagonal)
    return 4


def hourglass(work: Work) -> int:
    """Two half-square units face to face, seam on seam. A seam on each side of the other diagonal gives a unit."""
    unit, count = _product(work)
    require(count <= 2, _WRONG_COUNT)
    _check_yield(work, _side([unit], 1), _side(work.takes, 2) - work.ruler.for_a_diagonal)
    (first, second), upper = map(_halves, work.takes)
    quarters = _quarters(unit)
    turns = [quarters[turn:] + quarters[:turn] for turn in range(4)]
    # The upper unit may lie either way round. What opens from one side of the cut mirrors the other.
    rings = ([first, second, *way] for way in (upper, upper[::-1]))
    require(any((ring in turns) + (ring[::-1] in turns) >= count for ring in rings), _WRONG_FABRICS)
    return count


def geese(work: Work) -> int:
    """A large square is quartered into four geese, and four small ones are halved into their sky."""
    unit, count = _product(work)
    require(count == 4, _WRONG_COUNT)
    large, small = _side(work.takes[:1], 1), _side(work.takes[1:], 4)
    height, width = sorted(unit.size)
    finished = height - 2 * work.ruler.seam
    skies = [patch for patch in unit.patches() if _corner_leg(unit, patch)]
    bodies = [patch for patch in unit.patches() if not _corner_leg(unit, patch)]
    is_goose = len(skies) == 2 and len(bodies) == 1 and right_triangle(bodies[0][1])
    require(is_goose and abs(width - height - finished) < 2 * TOLERANCE, "the unit is no flying goose")
    sky_fabrics = {fabric for fabric, _ in skies} | {square.plain_fabric for square in work.takes[1:]}
    require(bodies[0][0] == work.takes[0].plain_fabric and len(sky_fabrics) == 1, _WRONG_FABRICS)
    _check_yield(work, width, large - 2 * work.ruler.for_a_diagonal)
    _check_yield(work, height, small - work.ruler.for_a_diagonal)
    return 2 + 2 * 2  # beside the diagonal of the first two small squares, and then of one on each half


def stitch_and_flip(work: Work) -> int:
    """A square sewn on its diagonal across a corner leaves the rectangle as large as it was."""
    (unit, count), ruler = _product(work), work.ruler
    require(count == 1, _WRONG_COUNT)
    require(len(work.takes) > 1 and work.takes[0].outline.is_rectangle, "it takes a rectangle and then squares")
    base, *squares = work.takes
    sides = zip(sorted(base.size), sorted(unit.size), strict=True)
    require(all(abs(cut - wanted) <= ruler.slack for cut, wanted in sides), "the rectangle is not the unit's size")
    rest = list(unit.patches())
    for square in squares:
        leg = _side([square], 1) - 2 * ruler.seam
        corners = [(patch, _corner_leg(unit, patch)) for patch in rest if patch[0] == square.plain_fabric]
        fitting = [patch for patch, own_leg in corners if own_leg and abs(own_leg - leg) <= ruler.slack]
        require(fitting, "a square gives none of the unit's corners")
        rest.remove(fitting[0])
    require([fabric for fabric, _ in rest] == [base.plain_fabric], _WRONG_FABRICS)
    return len(squares)


# By the name that a step has in the plan.
SHORTCUTS: dict[str, Callable[[Work], int]] = {
    "half-square": half_square,
    "half-square-eight": half_square_eight,
    "hourglass": hourglass,
    "geese": geese,
    "stitch-and-flip": stitch_and_flip,
}


def _product(work: Work) -> tuple[Part, int]:
    require(len(work.makes) == 1 and work.makes[0][0].outline.is_rectangle, "a shortcut makes one kind of rectangle")
    return work.makes[0]


def _side(squares: Sequence[Part], count: int) -> float:
    """From raw edge to raw edge, of so many equal squares."""
    sides = [side for square in squares for side in square.size]
    are_equal = len(squares) == count and max(sides) - min(sides) < TOLERANCE
    require(are_equal and all(square.outline.is_rectangle for square in squares), "equal squares are missing")
    return sides[0]


def _check_yield(work: Work, wanted: float, given: float) -> None:
    """Both sizes are from raw edge to raw edge."""
    require(given >= wanted - work.ruler.slack, "the unit comes out too small")
    require(work.is_trimmed or given <= wanted + work.ruler.slack, "the unit comes out too large, and is not trimmed")


def _check_halves(work: Work, unit: Part) -> None:
    """The unit is a half-square unit in the fabrics of the two squares."""
    fabrics = [square.plain_fabric for square in work.takes]
    require(_halves(unit) in (fabrics, fabrics[::-1]), _WRONG_FABRICS)


def _halves(unit: Part) -> list[str]:
    """The fabrics of a half-square unit. Two triangles can make a square in no other way."""
    patches = unit.own_patches or tuple(unit.patches())
    require([len(polygon) for _, polygon in patches] == [3, 3], "a part is no half-square unit")
    return [fabric for fabric, _ in patches]


def _quarters(unit: Part) -> list[str]:
    """The fabrics of an hourglass, clockwise."""
    center = unit.outline.top_left + complex(unit.outline.width, unit.outline.height) / 2
    fabrics = {}
    for fabric, polygon in unit.own_patches or unit.patches():
        triangle = right_triangle(polygon)
        if not triangle or not is_near(triangle.tip, center):
            raise PlanError("the unit is no hourglass")
        fabrics[round(cmath.phase(sum(triangle.ends) - 2 * center) / (math.pi / 2)) % 4] = fabric
    return [fabrics[side] for side in sorted(fabrics)]


def _corner_leg(unit: Part, patch: Patch) -> float | None:
    """The length of its legs, if the patch is a triangle across a corner of the unit."""
    triangle = right_triangle(patch[1])
    return triangle.leg if triangle and any(is_near(triangle.tip, at) for at in unit.outline.corners) else None
