"""From a wished-for size to cells that can be cut with a ruler."""

from dataclasses import dataclass, replace

from quiltgen.model import limits
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import EPSILON, Length, Size, System, round_down, round_nearest, round_up
from quiltgen.model.pattern import Pattern

BOARD_SIZE = Size(Length(460, System.METRIC))
_PLAIN_CELL = 50.0
_SAME_LENGTH = 0.13  # a size that a message rounded for display still counts as that size


@dataclass(frozen=True)
class Dimensions:
    """A quilt's measures in millimeters. The binding shows one seam allowance wide."""

    system: System
    seam: Length
    cell: float
    border: float  # the visible width, or 0
    columns: int
    rows: int
    notes: tuple[str, ...] = ()

    @property
    def margin(self) -> float:
        return self.border + self.seam.mm

    @property
    def width(self) -> float:
        return round(self.columns * self.cell + 2 * self.margin, 6)

    @property
    def height(self) -> float:
        return round(self.rows * self.cell + 2 * self.margin, 6)

    @property
    def label(self) -> str:
        return self.system.show(self.width, self.height)

    @property
    def tag(self) -> str:
        """The width, for the name of a file."""
        return Length(round_nearest(self.width, self.system.pick(0.01, 0.001)), self.system).typed


def resized(pattern: Pattern, size: Size | None, cell: Length | None, seam: Length | None) -> Pattern:
    """The pattern with whichever measures are given in place of its own."""
    if size and cell:
        raise InputError("a size and a cell size are both given, and each decides the other. Keep one.")
    if size or cell:
        pattern = replace(pattern, size=size, cell=cell)
    return replace(pattern, seam=seam) if seam else pattern


def measure(pattern: Pattern) -> Dimensions:
    size = pattern.size or (BOARD_SIZE if pattern.games and not pattern.cell else None)
    given = size.width if size else pattern.cell
    system = given.system if given else System.METRIC
    seam = pattern.seam or Length(system.pick(0.75, 1 / 4), system)
    if not limits.MIN_SEAM <= seam.mm <= limits.MAX_SEAM:
        raise InputError(f"a seam allowance of {seam} cannot be sewn. Use 2 mm to 1″, such as 0.75cm or 1/4in.")
    sizer = _Sizer(pattern, system, seam)
    if size:
        return sizer.for_size(size)
    return sizer.for_cell(pattern.cell) if pattern.cell else sizer.by_default()


class _Sizer:
    def __init__(self, pattern: Pattern, system: System, seam: Length) -> None:
        self.pattern, self.system, self.seam = pattern, system, seam
        self.seams = 2 * seam.mm
        self.smallest_cell = round_up(limits.MIN_CELL + self.seams, system.step) - self.seams
        width = pattern.border and pattern.border.width
        if width and width.mm < seam.mm - EPSILON:
            raise InputError(f"a border of {width} is narrower than the seam allowance. Use {seam} or more.")
        # None where the border takes whatever the cells leave.
        self.fixed_border = width.mm if width else None if pattern.border else 0.0

    def for_cell(self, cell: Length) -> Dimensions:
        if cell.mm < limits.MIN_CELL - EPSILON:
            raise InputError(f"cells of {cell} are under the limit of 1 cm. Use larger cells.")
        dimensions = self._within_limit(self._around(cell.mm))
        if self.system.on_mark(cell.mm + self.seams):
            return dimensions
        nearest = max(self.smallest_cell, self._nearest_cell(cell.mm))
        note = (
            f"Cells of {cell} with {self.seam} seams fall between the marks of a ruler, so they must be "
            f"trimmed to their templates. Cells of {self.system.show(nearest)} would not."
        )
        return replace(dimensions, notes=(note,))

    def by_default(self) -> Dimensions:
        cell = self._nearest_cell(_PLAIN_CELL)
        while _too_large(self._around(cell)) and cell > self.smallest_cell:
            cell -= self.system.step
        return self._within_limit(self._around(cell))

    def for_size(self, size: Size) -> Dimensions:
        width = size.width.mm
        wished = self.system.show(*(length.mm for length in (size.width, size.height) if length))
        if max(width, size.height.mm if size.height else 0) > limits.MAX_SIZE + EPSILON:
            raise InputError(f"a size of {wished} is over the limit of 4 m. Choose a smaller one.")
        dimensions = self._for_width(width)
        if dimensions.cell < limits.MIN_CELL - EPSILON:
            least = round_up(self._around(self.smallest_cell).width, self.system.step)
            raise InputError(
                f"at {wished} the cells would be under the limit of 1 cm. "
                f"Choose a size of {Length(least, self.system).typed} or more."
            )
        if size.height:
            self._check_height(dimensions, size.height.mm - width, wished)
        if abs(dimensions.width - width) > _SAME_LENGTH:
            note = (
                f"The size moves from {wished} to {dimensions.label}, the nearest whose cells can be cut with a ruler."
            )
            dimensions = replace(dimensions, notes=(note,))
        return self._within_limit(dimensions)

    def _for_width(self, width: float) -> Dimensions:
        columns = self.pattern.columns
        if self.fixed_border is not None:
            cell = self._nearest_cell((width - 2 * self.fixed_border - self.seams) / columns)
            overshoots = self._around(cell).width > limits.MAX_SIZE + EPSILON
            return self._around(cell - self.system.step if overshoots else cell)
        largest = min(width / (columns + 2), (width - 2 * self.seams) / columns)
        cell = round_down(largest + self.seams, self.system.step) - self.seams
        return replace(self._around(cell), border=round((width - columns * cell) / 2 - self.seam.mm, 7))

    def _check_height(self, dimensions: Dimensions, extra_height: float, wished: str) -> None:
        extra_rows = dimensions.rows - dimensions.columns
        # Where the size may move anyway, two lengths fit if both lead to the same cell.
        slack = 0 if self.fixed_border is None else abs(extra_rows) * self.system.step / 2
        if abs(extra_rows * dimensions.cell - extra_height) > slack + _SAME_LENGTH:
            raise InputError(
                f"{wished} does not fit a grid {dimensions.columns} cells wide and {dimensions.rows} high. "
                f"The nearest size that does is {dimensions.label}. Give that, or the width alone."
            )

    def _nearest_cell(self, cell: float) -> float:
        return round_nearest(cell + self.seams, self.system.step) - self.seams

    def _around(self, cell: float) -> Dimensions:
        border = max(cell - self.seam.mm, self.seam.mm) if self.fixed_border is None else self.fixed_border
        columns, rows = self.pattern.columns, self.pattern.rows
        return Dimensions(self.system, self.seam, round(cell, 7), round(border, 7), columns, rows)

    def _within_limit(self, dimensions: Dimensions) -> Dimensions:
        if _too_large(dimensions):
            raise InputError(
                f"the quilt would measure {dimensions.label}, over the limit of 4 m. "
                "Choose a smaller size or smaller cells."
            )
        return dimensions


def _too_large(dimensions: Dimensions) -> bool:
    return max(dimensions.width, dimensions.height) > limits.MAX_SIZE + EPSILON
