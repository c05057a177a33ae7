"""A quilting suggestion that follows the patchwork: in the ditch of its seams, and on lines that the patches give."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from quiltgen.model.congruence import alike
from quiltgen.model.places import Place
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Points, bounds, box_center, edges, rectangle
from quiltgen.sewing.applique.pieces import largest_outline
from quiltgen.sewing.finishing.seam_lines import curved_seams, joined_lines, straight_edges
from quiltgen.sewing.parts import TOLERANCE, Line, Part, PlacedPart
from quiltgen.sewing.seams import overlap

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry as Geometry

_WIDEST_UNQUILTED = 153.0  # millimeters, or 6″: common cotton and blended battings allow at least this much
_LARGEST_CROSSED = _WIDEST_UNQUILTED * (1 + math.sqrt(2))  # the block whose diagonals leave just that much
_CLOSEST_NEEDED = 102.0  # where seams lie closer than 4″, some of them are skipped


class QuiltingDesign(NamedTuple):
    """The lines to quilt, in the quilt's own frame."""

    ditches: list[Line]  # each lies on a seam
    curves: list[Points]  # every curved seam, which is quilted in the ditch too
    diagonals: list[Line]  # to mark through the corners of the blocks
    echoes: list[Points]  # closed lines to mark inside large patches, parallel to their seams
    echo_spacing: float  # from a seam to its first echo, and from each echo to the next
    around_every_block: bool  # if not, the main lines are seams that run across the whole center
    inside_blocks: bool  # whether shorter seams are quilted too, between the main lines
    row_spacing: float | None  # in a tiling: between the row seams that are quilted, or 0 for every seam
    around_applique: list[Points]

    @property
    def has_marks(self) -> bool:
        """Whether any line must be marked before it is quilted."""
        return bool(self.diagonals or self.echoes)

    @property
    def has_inner_echoes(self) -> bool:
        """Whether a patch has several echoes. Those of one patch follow each other, from the outside in."""
        return any(
            outer[0] < inner[0] and outer[1] < inner[1] and inner[2] < outer[2] and inner[3] < outer[3]
            for outer, inner in pairwise(map(bounds, self.echoes))
        )


def quilting_design(quilt: Quilt, top: Part, seams: Sequence[Line]) -> QuiltingDesign:
    """Choose lines that leave no wide space unquilted. `seams` are those of `top`, from `seam_lines`."""
    size = quilt.size
    frames = [outline for frame in quilt.frames for outline in frame.inner_edges]
    main, spaces = _main_lines(quilt, seams)
    spaces += [place.outline for frame in quilt.frames for place in (*frame.spacers, *frame.sides, *frame.corners)]
    pieces = {piece.outline: piece for piece in _patches_in_wide_parts(PlacedPart(top)) if _is_wide(piece.outline)}
    large, curves = list(pieces), list(curved_seams(PlacedPart(top)))
    if diagonals := [] if curves else _diagonals(quilt, seams):
        spaces, large = (_outside_blocks(outlines, quilt) for outlines in (spaces, large))
    outlined = joined_lines(
        [*main, *_edges_of(frames), *(edge for each in large for edge in straight_edges(pieces[each]))]
    )
    extra = _seams_to_divide(list(filter(_is_wide, spaces)), large, seams, curves)
    ditches = [line for line in joined_lines([*outlined, *extra]) if not _is_under_binding(line, top)]
    spacing = size.system.pick(5, 2)
    echoes = [echo for outline in large for echo in _echoes(outline, spacing)]
    return QuiltingDesign(
        ditches,
        curves,
        diagonals,
        echoes,
        spacing,
        _is_quilted_around_blocks(quilt),
        bool(extra),
        None if quilt.pattern.setting.takes_blocks else _quilted_rows(quilt)[1],
        _around_applique(quilt, top),
    )


def _around_applique(quilt: Quilt, top: Part) -> list[Points]:
    """Return the lines around the borders' circles, and around the shapes of every block."""
    outlines, known = [circle.points for circle in quilt.circles], dict[Part, list[Points]]()
    for take in PlacedPart(top).appliqued():
        if take.part not in known:
            known[take.part] = _around_shapes(take.part)
        outlines += map(take.place, known[take.part])
    return outlines


def _around_shapes(part: Part) -> list[Points]:
    """Return the outline of each group of shapes that touch, and of each uncovered shape within such a group."""
    import shapely

    shapes = [shapely.Polygon(shape.points).buffer(TOLERANCE) for shape in PlacedPart(part).shapes()]
    whole = shapely.union_all(shapes)
    uncovered = (each for at, each in enumerate(shapes) if not any(map(each.intersects, shapes[at + 1 :])))
    groups = *shapely.get_parts(whole), *filter(whole.buffer(-TOLERANCE).contains, uncovered)
    return [largest_outline(group.simplify(TOLERANCE)) for group in groups]


def _edges_of(outlines: Iterable[Points]) -> Iterator[Line]:
    return (edge for outline in outlines for edge in edges(outline))


def _diagonals(quilt: Quilt, seams: Sequence[Line]) -> list[Line]:
    """Return both diagonals of every block, if the blocks are large squares and the top has no slanted seam.

    In such a quilt, as in an Irish Chain or a Log Cabin, the diagonals follow the design and lie on no seam.
    """
    sides = {side for place in quilt.places for side in (place.width, place.height)}
    are_large_squares = len(sides) == 1 and _WIDEST_UNQUILTED < max(sides) <= _LARGEST_CROSSED
    has_items = any(quilt.pattern.supply(fabric).item for fabric in quilt.pattern.fabrics)
    is_slanted = (min(abs(x2 - x1), abs(y2 - y1)) > TOLERANCE for (x1, y1), (x2, y2) in seams)
    if (
        not are_large_squares
        or has_items
        or quilt.block_applique
        or not _is_quilted_around_blocks(quilt)
        or any(is_slanted)
    ):
        return []
    return joined_lines((place.outline[at], place.outline[at + 2]) for place in quilt.places for at in (0, 1))


def _outside_blocks(outlines: Iterable[Points], quilt: Quilt) -> list[Points]:
    """Return the outlines that lie in the sashing or the borders of a straight setting."""

    def is_in_block(x: float, y: float) -> bool:
        size = quilt.size
        return all(any(a <= at <= b for a, b in spans) for at, spans in ((x, size.column_spans), (y, size.row_spans)))

    return [outline for outline in outlines if not is_in_block(*box_center(outline))]


def _is_quilted_around_blocks(quilt: Quilt) -> bool:
    """Whether every block is outlined. In a plain grid, small blocks are not, and cells may have been merged."""
    pattern, size = quilt.pattern, quilt.size
    are_large = 2 * min(*size.widths, *size.heights) > _CLOSEST_NEEDED
    if not pattern.setting.takes_blocks:
        return False
    return not pattern.is_plain_grid or (pattern.has_blocks and are_large)


def _main_lines(quilt: Quilt, seams: Sequence[Line]) -> tuple[list[Line], list[Points]]:
    """Return the seams of the center that are quilted first, and the spaces that they enclose."""
    if not quilt.pattern.setting.takes_blocks:
        return _lines_of_a_tiling(quilt), []
    if _is_quilted_around_blocks(quilt):
        outlines = [place.outline for place in (*quilt.places, *quilt.sashing_places())]
        outlines += [patch.points for patch in quilt.fillers]
        on_seams = _seams_along(joined_lines(_edges_of(place.outline for place in quilt.places)), seams, quilt)
        return on_seams, outlines
    size = quilt.size
    # On a game board each space is outlined, so that it reads as one.
    spacing = 0 if quilt.pattern.never_merges_patches else _CLOSEST_NEEDED
    xs = _thinned(_seams_across(seams, 0, size.column_spans, size.row_spans), spacing)
    ys = _thinned(_seams_across(seams, 1, size.row_spans, size.column_spans), spacing)
    lines: list[Line] = [((x, ys[0]), (x, ys[-1])) for x in xs[1:-1]] + [((xs[0], y), (xs[-1], y)) for y in ys[1:-1]]
    columns, rows = ([(a, b - a) for a, b in pairwise(at) if b - a > _WIDEST_UNQUILTED] for at in (xs, ys))
    return lines, [rectangle(x, y, width, height) for x, width in columns for y, height in rows]


def _quilted_rows(quilt: Quilt) -> tuple[int, float]:
    """Return how many of a tiling's rows lie between two quilted seams, and how far that is; zeros for wide rows."""
    spans = quilt.size.column_spans if quilt.pattern.setting.row_degrees else quilt.size.row_spans
    # Rows with zigzag edges are halved at both ends, so that they are one fewer between the center's edges.
    pitch = (spans[-1][1] - spans[0][0]) / (len(spans) - quilt.pattern.setting.has_zigzag_rows)
    every = 0 if pitch > _CLOSEST_NEEDED - 1 else round(_CLOSEST_NEEDED / pitch)
    return every, every * pitch


def _lines_of_a_tiling(quilt: Quilt) -> list[Line]:
    """Return the seams between rows, or some of them where rows are narrow; and those within rows that are wide."""
    rows = [[each.outline for each in row if isinstance(each, Place)] for row in quilt.rows]
    every, _spacing = _quilted_rows(quilt)
    if not every:
        return list(_edges_of(outline for row in rows for outline in row))
    lines: list[Line] = []
    for before, row in list(pairwise(rows))[::every]:
        corners = {(alike(x), alike(y)) for outline in before for x, y in outline}
        lines += (edge for edge in _edges_of(row) if all((alike(x), alike(y)) in corners for x, y in edge))
    return lines


def _seams_along(lines: Sequence[Line], seams: Sequence[Line], quilt: Quilt) -> list[Line]:
    """Return the stretches of the blocks' edges that are seams. Only in a plain grid can neighbors be merged."""
    if not quilt.pattern.is_plain_grid:
        return list(lines)
    found: list[Line] = []
    for axis in (0, 1):
        level = [seam for seam in seams if abs(seam[0][axis] - seam[1][axis]) < TOLERANCE]
        for start, end in (line for line in lines if abs(line[0][axis] - line[1][axis]) < TOLERANCE):
            found += filter(
                None, (overlap((start, end), seam) for seam in level if abs(seam[0][axis] - start[axis]) < TOLERANCE)
            )
    return found


def _seams_across(
    seams: Sequence[Line], axis: int, spans: Sequence[tuple[float, float]], other_spans: Sequence[tuple[float, float]]
) -> list[float]:
    """Return the center's two edges, and each edge between `spans` that is a seam right across the center.

    `axis` is 0 for the x of upright seams, and 1 for the y of level ones.
    """
    low, high = other_spans[0][0] + TOLERANCE, other_spans[-1][1] - TOLERANCE
    crossing = [
        start[axis]
        for start, end in seams
        if abs(start[axis] - end[axis]) < TOLERANCE
        and min(start[1 - axis], end[1 - axis]) < low
        and max(start[1 - axis], end[1 - axis]) > high
    ]
    inner = [edge for edge, _end in spans[1:] if any(abs(edge - at) < TOLERANCE for at in crossing)]
    return [spans[0][0], *inner, spans[-1][1]]


def _thinned(positions: list[float], spacing: float) -> list[float]:
    """Keep both ends and as few positions as stay within `spacing`, working inward so that the result is symmetric."""

    def up_to_middle(ordered: list[float]) -> list[float]:
        kept, half = ordered[:1], abs(ordered[-1] - ordered[0]) / 2
        for position, following in pairwise(ordered[1:]):
            if abs(position - ordered[0]) <= half + TOLERANCE and abs(following - kept[-1]) > spacing:
                kept.append(position)
        return kept

    first, last = up_to_middle(positions), up_to_middle(positions[::-1])
    between = [position for position in positions if first[-1] < position < last[-1]]
    middle = [between[len(between) // 2]] if between and last[-1] - first[-1] > spacing else []
    return sorted({*first, *middle, *last})


def _patches_in_wide_parts(take: PlacedPart) -> Iterator[PlacedPart]:
    """Yield each patch that could be too wide to leave unquilted. Appliqué has its own echoes."""
    if min(take.part.width, take.part.height) > _WIDEST_UNQUILTED and not take.part.applique:
        if not take.part.inside:
            yield take
        for inner in take.part.inside:
            yield from _patches_in_wide_parts(inner.within(take))


def _is_wide(outline: Points) -> bool:
    """Whether a circle as wide as the widest space that may stay unquilted fits inside the outline."""
    left, top, right, bottom = bounds(outline)
    return min(right - left, bottom - top) > _WIDEST_UNQUILTED and bool(_inset(outline, _WIDEST_UNQUILTED / 2))


def _inset(outline: Points, distance: float) -> list[Points]:
    """Return the outlines that lie this far inside an outline: none where it is too narrow."""
    from shapely import Polygon, get_parts

    parts = get_parts(Polygon(outline).buffer(-distance, join_style="mitre"))
    return [tuple((x, y) for x, y in part.exterior.coords[:-1]) for part in parts if not part.is_empty]


def _echoes(outline: Points, spacing: float) -> Iterator[Points]:
    """Yield the lines that echo a patch's seams, from the outside in, leaving out any too narrow to stitch."""
    distance = spacing
    while _inset(outline, distance + 0.4 * spacing):
        yield from _inset(outline, distance)
        distance += spacing


def _seams_to_divide(
    spaces: Sequence[Points], echoed: Sequence[Points], seams: Sequence[Line], curves: Sequence[Points]
) -> list[Line]:
    """Return the seams that divide each wide space finely enough, the longest and then the most central first.

    Seams that are alike in both are taken all together, which keeps the symmetry of a block.
    """
    if not spaces:
        return []
    import shapely

    reach = _WIDEST_UNQUILTED / 2
    index = shapely.STRtree(shapely.linestrings(seams))
    patches = shapely.STRtree([shapely.Polygon(outline) for outline in echoed])
    arcs = shapely.STRtree([shapely.LineString(curve).simplify(TOLERANCE) for curve in curves])
    chosen: list[Line] = []
    for space in map(shapely.Polygon, spaces):
        echoes, ditches = (tree.geometries[tree.query(space)] for tree in (patches, arcs))
        unquilted = space.buffer(-reach).difference(shapely.union_all(shapely.buffer([*echoes, *ditches], reach)))
        inside = space.buffer(-TOLERANCE)
        alike: defaultdict[tuple[int, int], list[Line]] = defaultdict(list)
        for stretch in shapely.get_parts(shapely.intersection(index.geometries[index.query(inside)], inside)):
            if stretch.length > 4 * TOLERANCE:
                rank = -round(stretch.length / 2), round(stretch.distance(space.centroid) / 2)
                alike[rank].append((stretch.coords[0], stretch.coords[-1]))
        taken: list[Line] = []
        anchors = [space.exterior, *(patch.exterior for patch in echoes), *ditches]
        for _rank, lines in sorted(alike.items()):
            if unquilted.area < 1 and not _has_loose_end(taken, anchors):
                break
            taken += lines
            if not unquilted.is_empty:
                unquilted = unquilted.difference(shapely.MultiLineString(lines).buffer(reach, quad_segs=4))
        chosen += taken
    return chosen


def _has_loose_end(lines: Sequence[Line], anchors: Sequence["Geometry"]) -> bool:
    """Whether a line ends where it meets neither another one nor an anchor, so that the thread must be cut there."""
    import shapely

    if not lines:
        return False
    ends = shapely.points([end for line in lines for end in line])
    index = shapely.STRtree([*map(shapely.LineString, lines), *anchors])
    return min(Counter(index.query(ends, "dwithin", 4 * TOLERANCE)[0].tolist()).values()) < 2


def _is_under_binding(line: Line, top: Part) -> bool:
    """Whether a line runs along an edge of the top, where the binding's own seam holds the layers."""
    return any(
        all(math.isclose(end[side % 2], edge, abs_tol=TOLERANCE) for end in line) for side, edge in enumerate(top.box)
    )
