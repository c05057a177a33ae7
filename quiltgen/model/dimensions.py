"""A quilt's measures in millimeters."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from quiltgen.model.lengths import Length, System, round_nearest


@dataclass(frozen=True)
class Dimensions:
    """The binding shows one seam allowance wide."""

    system: System
    seam: Length
    widths: tuple[float, ...]  # of each column's places; on point, the side of a block
    heights: tuple[float, ...]
    borders: tuple[float, ...] = ()  # as they show, from the inside out
    sashing: float = 0
    around: bool = False
    on_point: bool = False
    notes: tuple[str, ...] = ()

    @property
    def cell(self) -> float:
        """The width of the first place."""
        return self.widths[0]

    @property
    def columns(self) -> int:
        return len(self.widths)

    @property
    def rows(self) -> int:
        return len(self.heights)

    @property
    def margin(self) -> float:
        """From the quilt's edge to its center."""
        return sum(self.borders) + self.seam.mm

    @cached_property
    def width(self) -> float:
        return self._side(self.widths)

    @cached_property
    def height(self) -> float:
        return self._side(self.heights)

    @cached_property
    def column_spans(self) -> tuple[tuple[float, float], ...]:
        """The left and right edge of each column."""
        return self._spans(self.widths)

    @cached_property
    def row_spans(self) -> tuple[tuple[float, float], ...]:
        return self._spans(self.heights)

    @property
    def label(self) -> str:
        return self.system.about(self.width, self.height)

    @property
    def tag(self) -> str:
        """The width, for the name of a file. On point it is never a round one, and is rounded further."""
        step = self.system.pick(0.1, 0.1) if self.on_point else self.system.pick(0.01, 0.001)
        return Length(round_nearest(self.width, step), self.system).typed

    def _spans(self, lengths: tuple[float, ...]) -> tuple[tuple[float, float], ...]:
        reaches = [length * math.sqrt(2) for length in lengths] if self.on_point else lengths
        first = self.margin + (self.sashing if self.around else 0)
        starts = accumulate((reach + self.sashing for reach in reaches), initial=first)
        return tuple((start, start + reach) for start, reach in zip(starts, reaches, strict=False))

    def _side(self, lengths: tuple[float, ...]) -> float:
        spans = self._spans(lengths)
        return round(spans[0][0] + spans[-1][1], 6)
