"""The patches around the blocks: sashing, setting triangles, borders and binding."""

from itertools import pairwise
from typing import NamedTuple

from quiltgen.model.blocks import Purpose
from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Shape
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.patches import Layer, Patch
from quiltgen.model.pattern import SIDES, Border, Circle, Sashing
from quiltgen.model.shapes import Points, circle, corners

SETTING_TRIANGLES = Purpose(8, "setting triangles")
SASHING = Purpose(9, "sashing")
CORNERSTONES = Purpose(10, "cornerstones")
BORDER = Purpose(11, "border")
CIRCLES = Purpose(12, "appliqué circles")
BINDING = Purpose(13, "binding")

_CIRCLE_SHARE = 0.8
Spans = tuple[tuple[float, float], ...]


class Frame(NamedTuple):
    """One border at its size."""

    border: Border
    width: float
    strips: tuple[Patch, ...]  # top, right, bottom, left
    cornerstones: tuple[Patch, ...]  # clockwise from the top left
    circles: tuple[Patch, ...]


def frame(border: Border, size: Dimensions, index: int) -> Frame:
    band, near = size.borders[index], size.seam.mm + sum(size.borders[index + 1 :])
    right, bottom = size.width - near - band, size.height - near - band
    places = (near, near), (right, near), (right, bottom), (near, bottom)
    stones = zip(border.cornerstones, places, strict=False)
    return Frame(
        border,
        band,
        _strips(size, border.fabric, BORDER, near, band, spanning=not border.cornerstones),
        tuple(Patch.strip(fabric, x, y, band, band, CORNERSTONES) for fabric, (x, y) in stones),
        tuple(_circle(each, size, near + band / 2, _CIRCLE_SHARE * band) for each in border.circles),
    )


def binding(fabric: Fabric, size: Dimensions) -> tuple[Patch, ...]:
    strips = _strips(size, fabric, BINDING, 0, size.seam.mm, spanning=True)
    return tuple(strip._replace(kind=Layer.BINDING) for strip in strips)


def _strips(
    size: Dimensions, fabric: Fabric, purpose: Purpose, inset: float, band: float, spanning: bool
) -> tuple[Patch, ...]:
    inner = inset + band
    start = inset if spanning else inner
    across, down = size.width - 2 * start, size.height - 2 * inner
    return (
        Patch.strip(fabric, start, inset, across, band, purpose),
        Patch.strip(fabric, size.width - inner, inner, band, down, purpose),
        Patch.strip(fabric, start, size.height - inner, across, band, purpose),
        Patch.strip(fabric, inset, inner, band, down, purpose),
    )


def _circle(wanted: Circle, size: Dimensions, inset: float, diameter: float) -> Patch:
    along = sum((size.column_spans if wanted.on_top_or_bottom else size.row_spans)[wanted.index]) / 2
    centers = ((along, inset), (size.width - inset, along), (along, size.height - inset), (inset, along))
    points = circle(centers[SIDES.index(wanted.side)], diameter / 2)
    return Patch(wanted.fabric, points, Shape.round(diameter), CIRCLES, kind=Layer.APPLIQUE)


def sashing(wanted: Sashing, size: Dimensions) -> tuple[Patch, ...]:
    def gaps(spans: Spans) -> list[float]:
        inner = [end for _, end in spans[:-1]]
        return [size.margin, *inner, spans[-1][1]] if wanted.around else inner

    xs, ys, band, fabric = gaps(size.column_spans), gaps(size.row_spans), size.sashing, wanted.fabric
    # Without cornerstones, one long strip runs between two rows.
    lengths = size.column_spans if wanted.cornerstones else ((size.margin, size.width - size.margin),)
    patches = [Patch.strip(fabric, x, top, band, bottom - top, SASHING) for top, bottom in size.row_spans for x in xs]
    patches += [Patch.strip(fabric, left, y, right - left, band, SASHING) for y in ys for left, right in lengths]
    if wanted.cornerstones:
        patches += [Patch.strip(wanted.cornerstones, x, y, band, band, CORNERSTONES) for y in ys for x in xs]
    return tuple(patches)


def setting_triangles(fabric: Fabric, size: Dimensions) -> tuple[Patch, ...]:
    xs, ys = ([(start + end) / 2 for start, end in spans] for spans in (size.column_spans, size.row_spans))
    sides_x = (size.margin, xs[0]), (size.width - size.margin, xs[-1])
    sides_y = (size.margin, ys[0]), (size.height - size.margin, ys[-1])
    triangles: list[Points] = [((x, y), (in_x, y), (x, in_y)) for y, in_y in sides_y for x, in_x in sides_x]
    triangles += [((a, y), (b, y), ((a + b) / 2, in_y)) for y, in_y in sides_y for a, b in pairwise(xs)]
    triangles += [((x, a), (x, b), (in_x, (a + b) / 2)) for x, in_x in sides_x for a, b in pairwise(ys)]
    return tuple(Patch.of(fabric, corners(points), SETTING_TRIANGLES) for points in triangles)
