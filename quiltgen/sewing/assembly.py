"""The order of sewing: units, then blocks and rows, then the border."""

from collections import Counter
from dataclasses import dataclass

from quiltgen.model.cells import KINDS, Cell
from quiltgen.model.colors import brightness
from quiltgen.model.pattern import Pattern
from quiltgen.model.quilt import Patch, Quilt


@dataclass(frozen=True)
class UnitBatch:
    """Units in the same fabrics, whichever way up they are set."""

    cell: Cell
    count: int


@dataclass(frozen=True)
class BorderStep:
    """Two opposite bands, each first joined from its patches, and the top's raw size once they are on."""

    bands: tuple[tuple[Patch, ...], tuple[Patch, ...]]
    width: float
    height: float


def upright(pattern: Pattern, cell: Cell) -> Cell:
    """Where a turn exchanges the fabrics, the darker comes first: seams are pressed toward it."""
    unit, fabrics = cell.kind.unit, cell.fabrics
    if unit.swaps:
        fabrics = tuple(sorted(fabrics, key=lambda fabric: (brightness(pattern.shade(fabric)), fabric)))
    return Cell.of(unit, 0, fabrics)


def unit_batches(pattern: Pattern) -> tuple[UnitBatch, ...]:
    counts: Counter[Cell] = Counter()
    for cell, count in pattern.cell_counts.items():
        if cell.kind.unit.joins:
            counts[upright(pattern, cell)] += count
    places = {fabric: place for place, fabric in enumerate(pattern.fabrics)}
    cells = sorted(counts, key=lambda cell: (list(KINDS).index(cell.kind.sign), [places[f] for f in cell.fabrics]))
    return tuple(UnitBatch(cell, counts[cell]) for cell in cells)


def center_size(quilt: Quilt) -> tuple[float, float]:
    """Of the joined cells, from raw edge to raw edge."""
    size = quilt.size
    return size.width - 2 * size.border, size.height - 2 * size.border


def border_steps(quilt: Quilt) -> tuple[BorderStep, ...]:
    if not quilt.border_strips:
        return ()
    (top, right, bottom, left), stones = quilt.border_strips, quilt.cornerstones
    bands = ((stones[0], top, stones[1]), (stones[3], bottom, stones[2])) if stones else ((top,), (bottom,))
    return (
        BorderStep(((left,), (right,)), quilt.size.width, center_size(quilt)[1]),
        BorderStep(bands, quilt.size.width, quilt.size.height),
    )
