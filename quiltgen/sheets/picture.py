"""The quilt drawn from its patches, whole or in part, in the quilt's own coordinates."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from quiltgen.drawing.model import BLACK, Box, Group, Item, Path, Ring, Style
from quiltgen.model.colors import WHITE, Fabric, brightness, mix, takes_dark_text
from quiltgen.model.options import Ink
from quiltgen.model.quilt import Patch, Quilt
from quiltgen.model.shapes import moved
from quiltgen.typesetting.flow import Panel

SEAM_LINE, CELL_LINE = 0.15, 0.55


def ink_on(shade: str) -> str:
    """Black or white, whichever shows."""
    return BLACK if takes_dark_text(shade) else WHITE


@dataclass(frozen=True)
class Painter:
    quilt: Quilt
    ink: Ink = Ink.COLOR
    blank: bool = False  # outlines only, for coloring in

    def fill(self, fabric: Fabric) -> str:
        pattern = self.quilt.pattern
        if self.blank:
            return WHITE
        if self.ink is Ink.COLOR:
            return pattern.shade(fabric)
        if self.ink is Ink.LOW:
            return mix(pattern.shade(fabric), WHITE, 0.9 if self.is_ground(fabric) else 0.55)
        return WHITE if self.is_ground(fabric) else "#ebebeb" if fabric.light else "#c4c4c4"

    @property
    def pale(self) -> "Painter":
        """For a picture that lies behind arrows or numbers."""
        return Painter(self.quilt, Ink.BW if self.ink is Ink.BW else Ink.LOW)

    def is_ground(self, fabric: Fabric) -> bool:
        """Whether the fabric is the neutral, or only frames the grid: those mean nothing in a game."""
        pattern = self.quilt.pattern
        frame = (pattern.binding, pattern.border.fabric if pattern.border else None)
        return fabric.color == pattern.neutral or (fabric in frame and fabric not in pattern.grid_fabrics)

    def span(self, window: Box) -> tuple[range, range]:
        """The rows and columns that show in a window."""
        size = self.quilt.size
        left, top, right, bottom = (round((edge - size.margin) / size.cell, 6) for edge in window)
        return (
            range(max(0, math.floor(top)), min(size.rows, math.ceil(bottom))),
            range(max(0, math.floor(left)), min(size.columns, math.ceil(right))),
        )

    def cells(self, rows: range, columns: range, seam_line: float, cell_line: float) -> list[Item]:
        quilt, size = self.quilt, self.quilt.size
        if not rows or not columns:
            return []
        xs = [size.margin + column * size.cell for column in range(columns.start, columns.stop + 1)]
        ys = [size.margin + row * size.cell for row in range(rows.start, rows.stop + 1)]
        pieces = {cell: quilt.pieces(cell) for cell in quilt.pattern.cell_counts}
        plain: defaultdict[Fabric, list[Ring]] = defaultdict(list)
        pieced: defaultdict[Fabric, list[Ring]] = defaultdict(list)
        for row, y in zip(rows, ys, strict=False):
            for cell, x in zip(quilt.pattern.grid[row][columns.start : columns.stop], xs, strict=False):
                if cell.kind.sign or not self.blank:
                    rings = pieced if cell.kind.sign else plain
                    for piece in pieces[cell]:
                        rings[cell.fabrics[piece.slot]].append(moved(piece.points, x, y))
        edges = [((x, ys[0]), (x, ys[-1])) for x in xs] + [((xs[0], y), (xs[-1], y)) for y in ys]
        return [
            *(Path(rings, Style(self.fill(fabric))) for fabric, rings in plain.items()),
            *(Path(rings, Style(self.fill(fabric), BLACK, seam_line)) for fabric, rings in pieced.items()),
            Path(edges, Style(None, BLACK, cell_line), closed=False),
        ]

    def patches(self, patches: Iterable[Patch], line_width: float) -> list[Item]:
        return [Path([patch.points], Style(self.fill(patch.fabric), BLACK, line_width)) for patch in patches]

    def picture(self, window: Box | None = None, weight: float = 1) -> list[Item]:
        """`weight` thickens the lines of a picture that will be shown small."""
        quilt = self.quilt
        # The binding has no outline of its own, so that no ink lies beyond the quilt's true edge.
        binding = Path([patch.points for patch in quilt.binding], Style(self.fill(quilt.pattern.binding)))
        pale_edge = brightness(self.fill(quilt.pattern.binding)) > 0.8
        inset, width, height = SEAM_LINE * weight / 2, quilt.size.width, quilt.size.height
        edge = ((inset, inset), (width - inset, inset), (width - inset, height - inset), (inset, height - inset))
        return [
            binding,
            *[Path([edge], Style(None, BLACK, 2 * inset))] * pale_edge,
            *self.patches((*quilt.border_strips, *quilt.cornerstones, *quilt.circles), SEAM_LINE * weight),
            *self.cells(*self.span(window or (0, 0, width, height)), SEAM_LINE * weight, CELL_LINE * weight),
        ]

    def figure(self, width: float, height: float, overlay: Callable[[float], Sequence[Item]] | None = None) -> Panel:
        """The whole quilt fitted into a box. `overlay` is given the scale, and draws in the quilt's coordinates."""
        size = self.quilt.size
        scale = min(width / size.width, height / size.height)
        weight = min(0.4, size.cell * scale / 30) / scale
        items = [*self.picture(weight=weight), *(overlay(scale) if overlay else ())]
        return Panel(size.width * scale, size.height * scale, [Group(items, scale=scale)], gap=3)
