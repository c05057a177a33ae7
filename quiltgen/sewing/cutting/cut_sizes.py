"""The figures that are printed for cutting, trimming and checking. Printing never rounds them again."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property, lru_cache

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Form, Shape, alike
from quiltgen.model.lengths import EPSILON, System, round_down, round_nearest, round_up
from quiltgen.model.options import Method
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Points, bounds, placed
from quiltgen.sewing.bands import Band
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.curves.pieces import CurvedCut
from quiltgen.sewing.parts import Part, Usage
from quiltgen.sewing.settings import Settings
from quiltgen.sewing.templates import with_allowance

# How many seam allowances a square adds to the finished size of the triangles that are cut from it.
TO_HALVE, TO_QUARTER = 2 + math.sqrt(2), 2 + 2 * math.sqrt(2)
SQUARE_ADDITIONS = {Form.HALF_SQUARE: TO_HALVE, Form.QUARTER_SQUARE: TO_QUARTER}

Size = tuple[float, float]  # a width and a height
# What is rounded as one: all sides of one finished length, given by `alike`, or all triangles of one shape.
Measurement = int | Shape


class Precision(IntEnum):
    """How closely a printed figure follows the true size, from the easiest to measure to the most exact."""

    MARK = 0  # the nearest eighth of an inch or quarter centimeter, or the side of a precut
    FINE_MARK = 1  # the nearest sixteenth of an inch or millimeter
    TRUE = 2  # not rounded; a triangle is cut large, and its unit is trimmed


@dataclass(frozen=True)
class CutSizes:
    """The sizes at which one quilt is cut. `precisions` are chosen in true_sizes.py, so that the sizes add up."""

    quilt: Quilt
    settings: Settings
    precisions: Mapping[Measurement, Precision] = field(default_factory=dict, compare=False)
    sampler_block: BlockDesign | None = None  # the block of a sampler that the blanks are for
    band: Band | None = None  # the border or the sashing that the sewn blanks are for
    blanks: dict[object, Part] = field(default_factory=dict, compare=False)  # so that like blanks are one part
    curved: Mapping[Shape, CurvedCut] = field(default_factory=dict, compare=False)  # known once the parts are

    @cached_property
    def system(self) -> System:
        return self.quilt.size.system

    @cached_property
    def seam(self) -> float:
        return self.quilt.size.seam.mm

    def for_part(self, part: Part) -> "CutSizes":
        """Return the sizes for making a part, so that neither a sampler's blocks nor the borders share blanks."""
        is_same = part.sampler_block is self.sampler_block and part.band == self.band
        return self if is_same else replace(self, sampler_block=part.sampler_block, band=part.band)

    def printed_size(self, part: Part) -> Size:
        """Return a part's width and height from raw edge to raw edge, as the pattern prints them."""
        if part.raw:
            return part.raw
        if part.fabric and part.has_curved_edge:
            left, top, right, bottom = bounds(self.cutting_line(part))
            return round(right - left, 3), round(bottom - top, 3)
        if not part.is_rectangle:
            return _size_with_allowance((part.model or part).outline, self.seam)
        if part.inside and self.settings.method is Method.HAND:  # it is measured between the pencil lines
            width, height = (self.system.nearest_fine_mark(side) + 2 * self.seam for side in (part.width, part.height))
            return width, height
        return self.printed_rectangle(part.width, part.height, part.fabric)

    def cutting_line(self, piece: Part) -> Points:
        """Return the line on which a piece is cut around its template, in the piece's own frame."""
        if piece.shape and piece.shape.curve:
            return placed(self.template_line(piece.shape), *piece.template_at)
        return with_allowance(piece.outline, self.seam)

    def template_line(self, shape: Shape) -> Points:
        """Return the cutting line of a shape's template."""
        if shape.curve:
            return (self.curved.get(shape) or CurvedCut(shape.curve, self.seam)).line
        return with_allowance(shape.outline, self.seam)

    def printed_rectangle(self, width: float, height: float, fabric: Fabric | None = None) -> Size:
        """Return the printed size of a rectangle that finishes so large. A single piece is given with its fabric."""
        return self.with_seams(width, fabric), self.with_seams(height, fabric)

    def with_seams(self, finished: float, fabric: Fabric | None = None) -> float:
        """Return the printed figure for a finished length with both of its seam allowances."""
        precision = self.precisions.get(alike(finished), Precision.FINE_MARK)
        return _rounded(self.system, finished + 2 * self.seam, precision, self.precut_side(fabric))

    def square_for_unit(self, finished: float, allowances: float, *fabrics: Fabric) -> float:
        """Return the side of the squares from which a shortcut makes a unit with this finished side."""
        if self.settings.exact:
            return self.system.nearest_mark(self.with_seams(finished) + (allowances - 2) * self.seam)
        return self._large_square(finished, allowances, fabrics)

    def square_for_triangle(self, triangle: Part) -> float:
        """Return the side of the square that is halved or quartered to give a triangle."""
        assert triangle.shape and triangle.fabric
        finished, allowances = triangle.shape.width, SQUARE_ADDITIONS[triangle.shape.form]
        true, precision = finished + allowances * self.seam, self.precisions.get(triangle.shape, Precision.MARK)
        if not self.settings.exact or precision is Precision.TRUE:
            return self._large_square(finished, allowances, (triangle.fabric,))
        if triangle.usage is Usage.SETTING:  # published tables round the addition, and then round up
            return self.next_mark(max(true, finished + round_nearest(allowances * self.seam, self.system.step)))
        return self.system.nearest_mark(true) if precision is Precision.MARK else self.system.nearest_fine_mark(true)

    def is_cut_large(self, piece: Part) -> bool:
        """Whether a piece is a triangle or a curved piece that is cut large, so that its unit must be trimmed."""
        if piece.shape and piece.shape in self.curved:
            return bool(self.curved[piece.shape].large_edges)
        if not piece.shape or piece.shape.form not in SQUARE_ADDITIONS or self.is_traced(piece):
            return False
        is_true = self.precisions.get(piece.shape) is Precision.TRUE
        return not self.settings.exact or piece.usage is Usage.SETTING or is_true

    def is_traced(self, piece: Part) -> bool:
        """Whether a piece that is no rectangle is cut around its template, and so is of its true size."""
        if not piece.shape or not piece.fabric or piece.shape.form is Form.RECTANGLE:
            return False
        return piece.shape.form not in SQUARE_ADDITIONS or self.settings.method is Method.HAND or self.is_item(piece)

    def is_item(self, piece: Part) -> bool:
        """Whether a piece is one whole item, such as a shirt or a panel."""
        return piece.fabric in self._items

    def can_measure(self, length: float, fabric: Fabric | None = None) -> bool:
        """Whether a length is on a mark or a fine mark of the ruler, or is the side of the fabric's precut."""
        return _shows_exactly(self.system, length) or abs(length - self.precut_side(fabric)) < 1e-4

    def length_to_cut(self, printed: float, fabric: Fabric) -> float:
        """Return a printed length itself if it can be measured, and otherwise the next larger one, to trim from."""
        if self.can_measure(printed, fabric):
            return printed
        larger, side = self.next_mark(printed), self.precut_side(fabric)
        return side if printed < side < larger else larger

    def next_mark(self, length: float) -> float:
        """Round a length up to a mark of the ruler."""
        return round_up(length - 1e-4, self.system.step)

    def precut_side(self, fabric: Fabric | None) -> float:
        """Return the measure to which a fabric's precut is ready cut, or 0 if it has none."""
        return self._precut_sides.get(fabric, 0)

    def longest_piece(self, fabric: Fabric, height: float) -> float:
        """Return the length beyond which a piece of this height must be joined from parts."""
        return max(self.settings.width_of(fabric), self.settings.longest_strip(fabric, height))

    def is_within_fabric(self, side: float, *fabrics: Fabric) -> bool:
        """Whether a square comes in one piece from the width of each of the fabrics."""
        return all(side <= self.settings.width_of(fabric) + EPSILON for fabric in fabrics)

    @cached_property
    def upright_fabrics(self) -> frozenset[Fabric]:
        """The one-way prints and the items, whose pieces must not be turned."""
        return frozenset(self._items).union(f for f, stock in self.settings.stocks.items() if stock.one_way)

    @cached_property
    def has_precuts_or_scraps(self) -> bool:
        """Whether any fabric comes in pieces that may be too small for a shortcut."""
        return any(stock.precut or stock.at_hand for stock in self.settings.stocks.values())

    @cached_property
    def _precut_sides(self) -> dict[Fabric | None, float]:
        precuts = {fabric: stock.precut for fabric, stock in self.settings.stocks.items()}
        return {fabric: precut.ready_side for fabric, precut in precuts.items() if precut and precut.ready_side}

    @cached_property
    def _items(self) -> set[Fabric]:
        return {fabric for fabric in self.settings.stocks if self.quilt.pattern.supply(fabric).item}

    def _large_square(self, finished: float, allowances: float, fabrics: tuple[Fabric, ...]) -> float:
        """Return the side of a square that leaves at least a step to trim, or less if that lets a precut give it."""
        step, true = self.system.step, finished + allowances * self.seam
        # The addition is rounded to every second mark, as quilters' tables do.
        side = self.next_mark(finished + round_up(allowances * self.seam + step, 2 * step))
        for ready in filter(None, map(self.precut_side, fabrics)):
            is_measurable = all(self.can_measure(ready, fabric) for fabric in fabrics)
            whole = ready if is_measurable else round_down(ready, self.system.fine_step)
            if max(true, self.with_seams(finished) + (allowances - 2) * self.seam) <= whole < side:
                side = whole
        return side


_shows_exactly = lru_cache(maxsize=1024)(System.shows_exactly)


@lru_cache(maxsize=4096)
def _rounded(system: System, true: float, precision: Precision, precut_side: float) -> float:
    """Round a cut length. A precut's own side is taken where it is nearer, or where the mark would not fit."""
    if precision is Precision.TRUE and not system.shows_exactly(true):
        return round(true, 6)
    is_rough = precision is Precision.MARK and not system.shows_exactly(true)
    length = system.nearest_mark(true) if is_rough else system.nearest_fine_mark(true)
    would_not_fit = precision is Precision.MARK and length > precut_side
    reach = system.step / 2 if would_not_fit else abs(length - true)
    return precut_side if precut_side and abs(precut_side - true) <= reach + EPSILON else length


@lru_cache(maxsize=256)  # a scrap quilt has the same few shapes in many fabrics
def _size_with_allowance(outline: Points, seam: float) -> Size:
    left, top, right, bottom = bounds(with_allowance(outline, seam))
    return right - left, bottom - top
