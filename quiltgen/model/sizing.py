"""Working out a quilt's measures from the size that is asked for, so that its patches can be cut with a ruler."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile

from quiltgen.model import limits, size_notes, spacers
from quiltgen.model.blocks import Grid, Placement, first_seen, repeated
from quiltgen.model.cells import is_cell
from quiltgen.model.dimensions import Dimensions, Note
from quiltgen.model.divisions import divisions
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import EPSILON, Length, Size, System, round_down, round_nearest, round_up
from quiltgen.model.pattern import Pattern

BOARD_SIZE = Size(Length(460, System.METRIC))
_USUAL_CELL, _USUAL_BLOCK = 50.0, 300.0
_SAME_LENGTH = 0.13  # a size that a message rounded for display still counts as that size
_FURTHEST_MOVE = 1 / 3  # of a place's side, for the sake of ruler marks
_NEARBY = 0.15  # of a block's side: a size further off than this would make another quilt, and is not suggested
_MOST_NOTES = 3


def resized(pattern: Pattern, size: Size | None, cell: Size | None, seam: Length | None) -> Pattern:
    """Return the pattern with the given measures in place of its own. Uneven places keep their proportions."""
    if size and cell:
        raise InputError("a size and a cell size are both given, and each decides the other. Keep one.")
    if size or cell:
        setting = pattern.setting.with_lengths(partial(_grown_with, pattern, size, cell))
        widths, heights = pattern.widths, pattern.heights
        if size and pattern.cell and pattern.cell.height:
            widths, heights = (pattern.cell.width,), (pattern.cell.height,)
        center = pattern.center
        if widths:
            # Shares that are all 1 stand for the setting's regular shape, which two given lengths are not.
            widest = max(width.mm for width in widths) * (1 if cell else setting.regular_width)
            tallest = max(height.mm for height in heights) if cell and cell.height else widest
            columns, rows = tuple(w.mm / widest for w in widths), tuple(h.mm / tallest for h in heights)
            center = replace(center, column_shares=columns, row_shares=rows)
        pattern = replace(pattern, center=center, setting=setting, size=size, cell=cell, widths=(), heights=())
    return replace(pattern, seam=seam) if seam else pattern


def _grown_with(pattern: Pattern, size: Size | None, cell: Size | None, length: Length) -> Length:
    """Return one of the setting's own lengths, scaled as the places are by a new size, and on a ruler's mark."""
    old, wished = measure(pattern), cell or size
    assert wished
    center, system = old.column_spans[-1][1] - old.column_spans[0][0], wished.width.system
    # A border without a width grows with the places.
    growing = center + 2 * sum(mm for border, mm in zip(pattern.borders, old.borders, strict=True) if not border.width)
    factor = wished.width.mm / old.cell if cell else 1 + (wished.width.mm - old.width) / growing
    return Length(max(system.nearest_mark(length.mm * factor), system.step), system)


def settled(pattern: Pattern) -> Pattern:
    """Return the same design with real lengths for its columns and rows, since a file cannot give the center shares."""
    center = pattern.center
    if set(center.column_shares) == set(center.row_shares) == {1}:
        return pattern
    size = measure(pattern)
    widths = tuple(Length(mm, size.system) for mm in size.widths[: len(center.column_shares)])
    heights = tuple(Length(mm, size.system) for mm in size.heights[: len(center.row_shares)])
    borders = (
        replace(b, width=b.width or Length(mm, size.system))
        for b, mm in zip(pattern.borders, size.borders, strict=True)
    )
    pattern = replace(pattern, center=replace(center, column_shares=(1,), row_shares=(1,)), borders=tuple(borders))
    if len(widths) == len(heights) == 1:
        return replace(pattern, size=None, cell=Size(widths[0], heights[0]))
    return replace(pattern, size=None, cell=None, widths=widths, heights=heights)


def pinned(pattern: Pattern) -> Pattern:
    """Return the same design with fixed lengths for its places and borders, so that adding to it makes it grow."""
    size, pattern = measure(pattern), settled(pattern)
    borders = tuple(
        replace(border, width=border.width or Length(width, size.system))
        for border, width in zip(pattern.borders, size.borders, strict=True)
    )
    cell = None if pattern.widths else pattern.cell or Size(Length(size.heights[0], size.system))
    return replace(pattern, size=None, cell=cell, borders=borders)


def measure(pattern: Pattern) -> Dimensions:
    """Return the pattern's measures: those that it gives, those that its size leads to, or else the usual ones."""
    own = pattern.cell.width if pattern.cell else next(iter(pattern.widths), None)
    size = pattern.size or (BOARD_SIZE if pattern.games and not own else None)
    given = size.width if size else own
    system = given.system if given else System.METRIC
    seam = pattern.seam or _usual_seam(system)
    if not limits.MIN_SEAM <= seam.mm <= limits.MAX_SEAM:
        raise InputError(f"a seam allowance of {seam} cannot be sewn. Use 2 mm to 1″, such as 0.75cm or 1/4in.")
    sizer = _Sizer(pattern, system, seam)
    dimensions = sizer.for_size(size) if size else sizer.as_given() if own else sizer.by_default()
    if refusal := pattern.setting.refusal_of_sizes(dimensions.widths, dimensions.heights):
        raise InputError(f'{refusal} Give one length, like block = "6in".')
    pattern.setting.check(dimensions)
    if misfit := next(spacers.misfits(pattern.borders, dimensions), None):
        raise InputError(spacers.refusal(misfit, len(pattern.borders), system))
    if _too_large(dimensions):
        raise InputError(
            f"the quilt would measure {dimensions.label}, over the limit of {limits.MAX_SIZE_IN_WORDS}. "
            f"Choose a smaller size, or fewer or smaller {sizer.noun}."
        )
    return replace(dimensions, advice=(*dimensions.advice, *_left_out(pattern.placed)))


def with_places(
    pattern: Pattern, size: Dimensions, widths: tuple[float, ...], heights: tuple[float, ...]
) -> Dimensions:
    """Return the pattern's measures with other columns and rows inside the same borders, with spacers to fit."""
    return _dimensions(pattern, size.system, size.seam, widths, heights, size.borders)


def _dimensions(
    pattern: Pattern,
    system: System,
    seam: Length,
    widths: tuple[float, ...],
    heights: tuple[float, ...],
    borders: tuple[float, ...],
) -> Dimensions:
    setting, sashing = pattern.setting, pattern.sashing
    margin = sum(borders) + seam.mm
    across, down = setting.extents(widths, heights, margin, sashing)
    strips = spacers.spacers_for(pattern.borders, borders, (across.side - 2 * margin, down.side - 2 * margin), system)
    across, down = across.widened(sum(each.sides for each in strips)), down.widened(sum(each.ends for each in strips))
    band = sashing.width.mm if sashing else 0
    return Dimensions(system, seam, widths, heights, borders, strips, band, across, down, setting.has_round_sides)


def _left_out(center: Grid) -> Iterator[Note]:
    if (written := len(center.entries[0])) > center.across:
        yield partial(size_notes.columns_left_out, written, center.across)
    if (written := len(center.entries)) > center.down:
        yield partial(size_notes.rows_left_out, written, center.down)


class _Sizer:
    """Finds the lengths of a pattern's places and borders, in one of three ways."""

    def __init__(self, pattern: Pattern, system: System, seam: Length) -> None:
        self.pattern, self.system, self.seam = pattern, system, seam
        self.seams = 2 * seam.mm
        self.noun = "blocks" if pattern.has_blocks else "cells"
        self.column_shares = repeated(pattern.center.column_shares, pattern.columns)
        self.row_shares = repeated(pattern.center.row_shares, pattern.rows)
        bands = [("a border", border.width) for border in pattern.borders]
        for what, width in [*bands, ("sashing", pattern.sashing and pattern.sashing.width)]:
            if width and width.mm < seam.mm - EPSILON:
                raise InputError(f"{what} of {width} is narrower than the seam allowance. Use {seam} or more.")
        self.units = [unit for border in pattern.borders if (unit := border.unit_length)]
        for unit in (unit for unit in self.units if unit.mm < limits.MIN_CELL - EPSILON):
            raise InputError(f"a border's units of {unit} are under the limit of 1 cm. Give it a longer unit.")
        self.has_free_border = any(border.width is None for border in pattern.borders)
        has_one_length = not (pattern.widths or (pattern.cell and pattern.cell.height))
        is_regular = has_one_length and {*self.column_shares, *self.row_shares} == {1}
        self.stretch = pattern.setting.regular_width if is_regular else 1
        # How wide and high the center is for places with a share of 1 that measure 1.
        across, down = pattern.setting.extents([w * self.stretch for w in self.column_shares], self.row_shares, 0, None)
        fixed = pattern.setting.extents([0] * pattern.columns, [0], 0, None)[0].side  # from the setting's own lengths
        self.unit_width, self.unit_height = across.side - fixed, down.side
        self.share_parts = self._parts(self.column_shares, self.row_shares)
        self.narrowest = self._on_marks(limits.MIN_CELL, 1, round_up)
        self.smallest_cell = self._on_marks(limits.MIN_CELL / min(self.share_parts), 1, round_up)

    def as_given(self) -> Dimensions:
        """Return the measures of a pattern that gives the size of its places."""
        pattern = self.pattern
        if pattern.cell:
            width, height = pattern.cell.width.mm, (pattern.cell.height or pattern.cell.width).mm
            widths = tuple(self._share_of(width, share) for share in self.column_shares)
            heights = tuple(self._share_of(height, share) for share in self.row_shares)
        else:
            widths = repeated([width.mm for width in pattern.widths], pattern.columns)
            heights = repeated([height.mm for height in pattern.heights], pattern.rows)
        if (least := min(*widths, *heights)) < limits.MIN_CELL - EPSILON:
            shown = self.system.show(least)
            raise InputError(f"{self.noun} of {shown} are under the limit of 1 cm. Use larger {self.noun}.")
        return replace(self._around(widths, heights), advice=self._notes_on_marks(widths, heights))

    def by_default(self) -> Dimensions:
        """Return the measures of a pattern that gives none: usual places, or the largest that the limit allows."""
        wish = _USUAL_BLOCK if self.pattern.has_blocks else _USUAL_CELL
        while _too_large(dimensions := self._scaled(wish)) and wish > self.smallest_cell:
            wish -= self.system.step
        return dimensions

    def for_size(self, size: Size) -> Dimensions:
        """Return the measures that come nearest to a size for the whole quilt."""
        width = size.width.mm
        sides = [length.mm for length in (size.width, size.height) if length]
        wished = self.system.show(*sides)
        if max(sides) > limits.MAX_SIZE + EPSILON:
            raise InputError(
                f"a size of {wished} is over the limit of {limits.MAX_SIZE_IN_WORDS}. Choose a smaller one."
            )
        dimensions = self._for_width(width)
        if min(*dimensions.widths, *dimensions.heights) < limits.MIN_CELL - EPSILON:
            least = round_up(self._scaled(self.smallest_cell).width, self.system.step)
            raise InputError(
                f"at {wished} the {self.noun} would be under the limit of 1 cm. "
                f"Choose a size of {Length(least, self.system).typed} or more."
            )
        if size.height:
            self._check_height(dimensions, size.height.mm - width, wished)
        advice = self._notes_on_marks(dimensions.widths, dimensions.heights)
        if abs(dimensions.width - width) > _SAME_LENGTH:
            advice = (partial(size_notes.size_moved, sides, dimensions, is_on_marks=not advice), *advice)
        return replace(dimensions, advice=advice)

    def _for_width(self, width: float) -> Dimensions:
        if self.units:
            return self._within_pieced_borders(width)
        places = self.unit_width
        bare = self._around((0,) * self.pattern.columns, (0,), free_border=0)
        room = width - bare.width
        if not self.has_free_border:
            nearest = self._scaled(room / places)
            overshoots = nearest.width > limits.MAX_SIZE + EPSILON
            return self._scaled(room / places, round_down) if overshoots else nearest
        # The free border and the binding together are at least as wide as a place.
        inner = self._scaled(min((room + self.seams) / (places + 2), (room - self.seams) / places), round_down)
        widths = inner.widths if self.stretch == 1 else inner.heights[:1] * inner.columns
        left = width - self._around(widths, inner.heights, free_border=0).width
        return self._around(widths, inner.heights, free_border=round(left / 2, 7))

    def _within_pieced_borders(self, width: float) -> Dimensions:
        """Return the measures nearest to a width, which then grows by whole units, with the narrowest spacers.

        Places at which a border without a spacer fits are preferred, as long as the quilt stays near its size.
        A border without a width takes the rest, if no pieced one lies outside it.
        """
        tried: list[Dimensions] = []
        for marks in range(round(self.smallest_cell / self.system.step), round(limits.MAX_SIZE / self.system.step)):
            tried.append(size := self._scaled(marks * self.system.step))
            if size.width > (1 + _NEARBY) * width:
                break

        def rank(size: Dimensions) -> tuple[bool, bool, float, float]:
            off = round(abs(size.width - width), 3)
            is_unfit = off > _NEARBY * width or any(spacers.misfits(self.pattern.borders, size))
            return _too_large(size), is_unfit, off, sum(map(sum, size.spacers))

        best, borders = min(tried, key=rank), self.pattern.borders
        outside = takewhile(lambda index: not borders[index].is_pieced, reversed(range(len(borders))))
        for free in (index for index in outside if not borders[index].width):
            if (rest := round(best.borders[free] + (width - best.width) / 2, 7)) >= self.seam.mm:
                widths = (*best.borders[:free], rest, *best.borders[free + 1 :])
                return _dimensions(self.pattern, self.system, self.seam, best.widths, best.heights, widths)
        return best

    def _check_height(self, dimensions: Dimensions, extra_height: float, wished: str) -> None:
        extra_rows = self.unit_height - self.unit_width
        # Where the size may move anyway, two lengths fit if both lead to the same places.
        slack = 0 if self.has_free_border else abs(extra_rows) * self.system.step * max(self.share_parts.values()) / 2
        if abs(dimensions.height - dimensions.width - extra_height) > slack + _SAME_LENGTH:
            exact = self.system.show(dimensions.width, dimensions.height)  # since it is to be typed
            raise InputError(
                f"{wished} does not fit a grid {dimensions.columns} {self.noun} wide and {dimensions.rows} high. "
                f"The nearest size that does is {exact}. Give that, or the width alone."
            )

    def _parts(self, widths: tuple[float, ...], heights: tuple[float, ...]) -> dict[float, int]:
        """Return for each length of a place into how many equal parts the blocks in such places divide it."""
        parts = dict.fromkeys((*widths, *heights), 1)
        for length, count, _entry in self._divided(widths, heights):
            parts[length] = math.lcm(parts[length], count)
        return parts

    def _divided(self, widths: tuple[float, ...], heights: tuple[float, ...]) -> Iterator[tuple[float, int, Placement]]:
        """Yield each side of each distinct block: its length, the parts that it is divided into, and the block."""
        pattern = self.pattern
        if not pattern.has_blocks:
            return
        center = pattern.center
        if len(set(widths)) == len(set(heights)) == 1 and not center.covered:  # so no place needs to be laid out
            placed = dict.fromkeys((widths[0], heights[0], entry) for entry in center.counts)
        else:
            placed = dict.fromkeys((widths[at.column], heights[at.row], entry) for at, _, entry in center.filled())
        placed |= {
            (widths[0], heights[0], entry): None for entry in (pattern.between.counts if pattern.between else ())
        }
        for width, height, entry in placed:
            yield from ((length, count, entry) for length, count in zip((width, height), divisions(entry), strict=True))

    def _on_marks(self, length: float, parts: int, rounding: Callable[[float, float], float] = round_nearest) -> float:
        """Return a length near this one whose equal parts, with their seam allowances, lie on ruler marks."""
        return round(parts * (rounding(length / parts + self.seams, self.system.step) - self.seams), 7)

    def _near(self, length: float, parts: int, rounding: Callable[[float, float], float] = round_nearest) -> float:
        """Return the length moved so that its parts lie on marks, or only itself does if that would move it far."""
        marked = self._on_marks(length, parts, rounding)
        return marked if abs(marked - length) <= _FURTHEST_MOVE * length else self._on_marks(length, 1, rounding)

    def _fits(self, length: float, parts: int) -> bool:
        return self.system.on_mark(length / parts + self.seams)

    def _share_of(self, length: float, share: float) -> float:
        if share == 1:
            return length
        return max(self._near(length * share, self.share_parts[share]), self.narrowest)

    def _notes_on_marks(self, widths: tuple[float, ...], heights: tuple[float, ...]) -> tuple[Note, ...]:
        """Return a note for each length of a place at which some patches fall between the marks of a ruler."""
        parts = dict.fromkeys((*widths, *heights) if self.stretch == 1 else heights, 1)
        plain_lengths = () if self.pattern.has_blocks else parts
        at_fault: dict[float, list[str]] = {length: [] for length in plain_lengths if not self._fits(length, 1)}
        for length, count, entry in self._divided(widths, heights):
            parts[length] = math.lcm(parts[length], count)
            if not self._fits(length, count):
                at_fault.setdefault(length, []).extend([] if is_cell(entry) else [entry.block.name])
        return tuple(
            partial(
                size_notes.off_the_marks,
                Length(length, self.system),
                self.seam,
                first_seen(blocks),
                self._nearby_on_marks(length, parts[length]),
            )
            for length, blocks in list(at_fault.items())[:_MOST_NOTES]
        )

    def _nearby_on_marks(self, length: float, parts: int) -> tuple[Length, Length] | None:
        """Return a length near this one, and a seam allowance, with which all its parts lie on marks."""
        seam, better = self.seam, self._on_marks(length, parts)
        if parts > 1 and not self.system.on_mark(self.seams):
            # With such seams, a patch of one part and a patch of two cannot both lie on marks.
            seam, better = _usual_seam(self.system), parts * self.system.nearest_mark(length / parts)
        elif better < limits.MIN_CELL:
            better = self._on_marks(max(length, limits.MIN_CELL), parts, round_up)
        is_near = abs(better - length) <= max(_NEARBY * length, self.system.step)
        return (Length(better, self.system), seam) if is_near else None

    def _scaled(self, cell: float, rounding: Callable[[float, float], float] = round_nearest) -> Dimensions:
        """Return the measures with places of about this length for a share of 1, moved onto marks."""
        lengths = {share: self._near(cell * share, parts, rounding) for share, parts in self.share_parts.items()}
        if cell >= limits.MIN_CELL:
            lengths |= {share: max(length, self.narrowest) for share, length in lengths.items() if share < 1}
        return self._around(
            tuple(map(lengths.__getitem__, self.column_shares)), tuple(map(lengths.__getitem__, self.row_shares))
        )

    def _around(
        self, widths: tuple[float, ...], heights: tuple[float, ...], free_border: float | None = None
    ) -> Dimensions:
        """Return the measures around these places. A border without a width gets `free_border`, or about a place."""
        pattern, seam = self.pattern, self.seam.mm
        if free_border is None:
            free_border = round(max(min(max(widths), max(heights)) - seam, seam), 7)
        borders = tuple(border.width.mm if border.width else free_border for border in pattern.borders)
        widths = tuple(width * self.stretch for width in widths)
        return _dimensions(pattern, self.system, self.seam, widths, heights, borders)


def _usual_seam(system: System) -> Length:
    return Length(system.pick(0.75, 1 / 4), system)


def _too_large(dimensions: Dimensions) -> bool:
    return max(dimensions.width, dimensions.height) > limits.MAX_SIZE + EPSILON
