"""Cuts from the fabric, and subcuts from a piece or a strip set. Each check returns the seams that it takes."""

from quiltgen.papercheck.faults import require
from quiltgen.papercheck.outlines import TOLERANCE, Polygon
from quiltgen.papercheck.parts import Part, Ruler, Work
from quiltgen.papercheck.triangles import right_triangle

_Stripes = list[tuple[str, float]]  # each one's fabric and finished width
_ALONG_X, _ALONG_Y = _AXES = 0, 1
_BLUNTED = 1.5  # a template's sharp points end so many allowances from the finished ones
_DOES_NOT_FIT = "what is cut does not fit in what it is cut from"


def cut(work: Work) -> int:
    require(not work.takes, "a cut takes no part")
    for piece, _ in work.makes:
        require(piece.plain_fabric and piece.outline.is_rectangle, "a piece to cut is no rectangle of one fabric")
        require(all(map(work.ruler.can_measure, piece.size)), "a size to cut lies between the marks of the ruler")
    return 0


def subcut(work: Work) -> int:
    require(len(work.takes) == 1 and work.takes[0].outline.is_rectangle, "a subcut takes one rectangle")
    (source,), made = work.takes, [part for part, _ in work.makes]
    if not all(part.plain_fabric for part in made):
        require(any(_gives_segments(source, axis, work) for axis in _AXES), "a strip set does not give its segments")
        return 0
    fabrics = {fabric for fabric, _ in source.patches()} | {part.plain_fabric for part in made}
    require(len(fabrics) == 1, "a piece is cut from another fabric than its own")
    if all(part.outline.is_rectangle for part in made):
        require(any(_gives_rectangles(source, axis, work) for axis in _AXES), _DOES_NOT_FIT)
    else:
        require(len(made) == 1, "pieces of several shapes are cut from one rectangle")
        ((piece, count),) = work.makes
        polygon = piece.own_patches[0][1]
        fits = _gives_triangles(source, polygon, count, work.ruler) or _holds_traced(source, polygon, count, work.ruler)
        require(fits, _DOES_NOT_FIT)
    return 0


def _gives_rectangles(strip: Part, axis: int, work: Work) -> bool:
    """Crosscut one after the other, each the way round that takes less of the strip."""
    used = 0.0
    for piece, count in work.makes:
        ways = (piece.size, piece.size[::-1])
        lengths = [length for length, width in ways if width <= strip.size[1 - axis] + work.ruler.slack]
        if not lengths:
            return False
        used += count * work.ruler.nearest_mark(min(lengths))
    return used <= strip.size[axis] + TOLERANCE


def _gives_segments(strip_set: Part, axis: int, work: Work) -> bool:
    stripes, used = _stripes(strip_set, axis), 0.0
    for segment, count in work.makes:
        lengths = [segment.size[own] for own in _AXES if _same_either_way_up(_stripes(segment, own), stripes)]
        if not lengths:
            return False
        used += count * work.ruler.nearest_mark(lengths[0])
    return used <= strip_set.size[axis] + TOLERANCE


def _stripes(part: Part, axis: int) -> _Stripes:
    """Its patches from one side to the other; none unless each is a rectangle that runs its whole length."""
    if not part.outline.is_rectangle:
        return []
    length, found = (part.outline.width, part.outline.height)[axis], []
    for fabric, polygon in part.patches():
        places = [point.real for point in polygon], [point.imag for point in polygon]
        along, across = sorted(places[axis]), sorted(places[1 - axis])
        if len(polygon) != 4 or along[2] - along[1] < length - TOLERANCE or across[1] - across[0] > TOLERANCE:
            return []
        found.append((across[0], fabric, across[-1] - across[0]))
    return [(fabric, width) for _, fabric, width in sorted(found)]


def _same_either_way_up(stripes: _Stripes, other: _Stripes) -> bool:
    return 0 < len(stripes) == len(other) and any(
        all(a[0] == b[0] and abs(a[1] - b[1]) < TOLERANCE for a, b in zip(stripes, way, strict=True))
        for way in (other, other[::-1])
    )


def _gives_triangles(square: Part, polygon: Polygon, count: int, ruler: Ruler) -> bool:
    """Cut once on the diagonal, a square's side is a triangle's leg. Cut twice, it is a triangle's long side."""
    triangle = right_triangle(polygon)
    # One that is pieced, being wider than the fabric, is squared up first.
    is_square = not square.plain_fabric or abs(square.size[0] - square.size[1]) < TOLERANCE
    if not triangle or not is_square or count > 4:
        return False
    finished, diagonals = (triangle.leg, 1) if count <= 2 else (triangle.long_side, 2)
    return finished + 2 * ruler.seam + diagonals * ruler.for_a_diagonal <= min(square.size) + ruler.slack


def _holds_traced(source: Part, polygon: Polygon, count: int, ruler: Ruler) -> bool:
    """On grain: one template at an end, and a second upside down at the other."""
    import shapely
    from shapely.affinity import rotate, translate

    finished = shapely.Polygon([(point.real, point.imag) for point in polygon])
    template = finished.buffer(ruler.seam, join_style="mitre", mitre_limit=_BLUNTED)
    left, top, right, bottom = template.bounds
    spare = source.size[0] - (right - left)
    if count > 2 or min(spare, source.size[1] - (bottom - top)) < -TOLERANCE:
        return False
    seconds = (translate(rotate(template, 180), shift) for shift in (spare, -spare))
    return count == 1 or not all(map(template.buffer(-TOLERANCE).intersects, seconds))
