"""From the pieced top to the bound quilt: how it is basted, quilted and bound."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON, round_down
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import edges, rectangle
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.extras import binding_length
from quiltgen.sewing.parts import Line
from quiltgen.sewing.plan import Plan

_WIDEST_UNQUILTED = 102.0  # millimeters; most battings allow this much
_TOO_WIDE = 1.5 * _WIDEST_UNQUILTED
_GAP_SHARE = 0.6  # of the longest side, which leaves room to sew before and after the gap
_WIDTHS_TO_JOIN_ENDS = 2.5


class Quilting(NamedTuple):
    """Lines in the quilt's own frame."""

    lines: tuple[Line, ...]
    spacing: float | None  # at most, between straight lines over the center; None where there are none
    needs_more: bool  # whether they leave wide areas unquilted


class Binding(NamedTuple):
    strips: Cut
    length: float
    double_fold: bool
    tail: float  # left loose at the start
    gap: float  # left unsewn, to join the ends in
    ends_are_joined: bool  # on a side too short for that, one end is tucked into the other


def basting_distance(quilt: Quilt) -> float:
    return quilt.size.system.pick(10, 4)


def quilting(quilt: Quilt, is_board: bool) -> Quilting:
    """A game board has a line between every two cells, so that each reads as one spot."""
    size, pattern = quilt.size, quilt.pattern
    frames = [
        rectangle(inset, inset, size.width - 2 * inset, size.height - 2 * inset)
        for inset in (size.margin - sum(size.borders[:index]) for index in range(len(size.borders)))
    ]
    lines = [edge for frame in frames for edge in edges(frame)]
    needs_more = max(min(max(size.widths), max(size.heights)), *size.borders, 0) > _TOO_WIDE
    if pattern.sashing or pattern.on_point or pattern.center.merged:
        sides = (edge for place in quilt.places for edge in edges(place.outline))
        once = {tuple(sorted((round(x, 2), round(y, 2)) for x, y in edge)): edge for edge in sides}
        return Quilting((*lines, *once.values()), None, needs_more)
    xs, ys = (_spaced(spans, 0 if is_board else _WIDEST_UNQUILTED) for spans in (size.column_spans, size.row_spans))
    lines += [((x, ys[0]), (x, ys[-1])) for x in xs[1:-1]] + [((xs[0], y), (xs[-1], y)) for y in ys[1:-1]]
    # Close lines one way are enough, however far apart those the other way are.
    gaps = (max(end - start for start, end in pairwise(places)) for places in (xs, ys) if len(places) > 2)
    return Quilting(tuple(lines), min(gaps, default=None), needs_more)


def _spaced(spans: Sequence[tuple[float, float]], most: float) -> list[float]:
    """Both ends, and as few of the seams between as keep them this close."""
    places = [spans[0][0]]
    for start, end in spans[1:]:
        if end - places[-1] > most + EPSILON:
            places.append(start)
    return [*places, spans[-1][1]]


def binding(plan: Plan) -> Binding:
    size = plan.quilt.size
    strips, pick = next(cut for cut in plan.cuts if cut.use is Use.BINDING), size.system.pick
    whole_unit = pick(2, 1)
    gap = min(pick(30, 12), round_down(_GAP_SHARE * max(size.width, size.height), whole_unit))
    tail = max(whole_unit, round_down(gap * 2 / 3, whole_unit))
    can_join = gap >= _WIDTHS_TO_JOIN_ENDS * plan.settings.binding_width
    return Binding(strips, binding_length(plan.quilt), plan.settings.double_fold, tail, gap, can_join)
