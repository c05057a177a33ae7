"""What every chapter has at hand: the plan, the column, and small pictures of patches."""

from collections.abc import Iterable
from dataclasses import dataclass

from quiltgen.drawing.model import BLACK, Item, Path, Style, box, label
from quiltgen.games.verdict import Playable
from quiltgen.model.cells import Cell
from quiltgen.model.colors import Fabric
from quiltgen.model.options import Method
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Point, Points, middle, moved
from quiltgen.sewing.plan import Plan
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, stack


@dataclass(frozen=True)
class Desk:
    plan: Plan
    playable: Playable
    column: Column
    page_height: float

    @property
    def quilt(self) -> Quilt:
        return self.plan.quilt

    @property
    def by_hand(self) -> bool:
        return self.plan.settings.method is Method.HAND

    def show(self, *lengths: float) -> str:
        return self.quilt.size.system.show(*lengths)

    def round_figure(self, centimeters: float, inches: float) -> str:
        return self.show(self.quilt.size.system.pick(centimeters, inches))

    def raw_size(self, columns: int, rows: int) -> str:
        """Of joined cells, from raw edge to raw edge."""
        size = self.quilt.size
        return self.show(*(cells * size.cell + 2 * size.seam.mm for cells in (columns, rows)))

    def called(self, fabric: Fabric) -> str:
        return f"{fabric.label} ({self.plan.letters[fabric]})"

    def illustrated(self, title: str, steps: Iterable[str], figure: Panel) -> list[Panel]:
        words = self.column.narrowed(self.column.width - figure.width - 7)
        return [self.column.heading(title), beside([stack(words.steps(steps)), figure], 7)]

    def swatch(self, fabric: Fabric, side: float = 6) -> Panel:
        shade = self.quilt.pattern.shade(fabric)
        letter = label((side * 0.65, side / 2), self.plan.letters[fabric], side * 0.52, ink_on(shade), bold=True)
        return Panel(side * 1.3, side, [box(0, 0, side * 1.3, side, Style(shade, BLACK, 0.15)), letter])

    def patches(self, patches: Iterable[tuple[Points, Fabric, str, float]]) -> list[Item]:
        """Each given as its points on the page, its fabric, its label and the room for that."""
        rings: dict[Fabric, list[Points]] = {}
        labels: dict[Fabric, list[tuple[Point, str, float]]] = {}
        for points, fabric, text, room in patches:
            rings.setdefault(fabric, []).append(points)
            labels.setdefault(fabric, []).append((middle(points), text, min(3.2, room * (0.8 - 0.1 * len(text)))))
        shades = {fabric: self.quilt.pattern.shade(fabric) for fabric in rings}
        items: list[Item] = [Path(rings[fabric], Style(shade, BLACK, 0.15)) for fabric, shade in shades.items()]
        for fabric, shade in shades.items():
            ink = ink_on(shade)
            items += [label(at, text, size, ink, bold=True) for at, text, size in labels[fabric] if text]
        return items

    def cells(self, placed: Iterable[tuple[Cell, float, float]], side: float) -> list[Item]:
        """Cells at their places on the page, with a fabric letter on each patch."""
        scale, letters = side / self.quilt.size.cell, self.plan.letters
        return self.patches(
            (moved(piece.points, x, y, scale), fabric, letters[fabric], piece.shape.room * scale)
            for cell, x, y in placed
            for piece in self.quilt.pieces(cell)
            for fabric in [cell.fabrics[piece.slot]]
        )
