"""A quilt's design, before it has a size."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from quiltgen.model import limits
from quiltgen.model.cells import Cell, recolored
from quiltgen.model.colors import NEUTRAL_KEY, Color, Fabric, brightness
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import Length, Size
from quiltgen.model.options import Game
from quiltgen.model.spots import Spot, letters
from quiltgen.model.words import folded, quoted

SIDES = ("top", "right", "bottom", "left")
CORNERS = ("top left", "top right", "bottom right", "bottom left")

Grid = tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True)
class Circle:
    side: str
    index: int  # the column or row that it lies beside
    fabric: Fabric

    @property
    def on_top_or_bottom(self) -> bool:
        return self.side in ("top", "bottom")

    @property
    def at(self) -> str:
        return letters(self.index) if self.on_top_or_bottom else str(self.index + 1)


@dataclass(frozen=True)
class Border:
    fabric: Fabric
    width: Length | None = None
    cornerstones: tuple[Fabric, ...] = ()  # clockwise from the top left
    circles: tuple[Circle, ...] = ()

    def recolored(self, colors: dict[str, str]) -> "Border":
        """The same border with its cornerstones and circles in other colors."""
        return replace(
            self,
            cornerstones=tuple(recolored(fabric, colors) for fabric in self.cornerstones),
            circles=tuple(replace(c, fabric=recolored(c.fabric, colors)) for c in self.circles),
        )


@dataclass(frozen=True)
class Source:
    """How a pattern was read from a color grid."""

    rows: tuple[int, ...] = ()  # where each row of the grid lies in the user's sheet
    columns: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()

    def own_spot(self, spot: Spot) -> Spot:
        return Spot(self.rows[spot.row], self.columns[spot.column]) if self.rows else spot


@dataclass(frozen=True)
class Pattern:
    name: str
    grid: Grid
    palette: tuple[Color, ...]
    binding: Fabric
    border: Border | None = None
    games: tuple[Game, ...] = ()
    size: Size | None = None
    cell: Length | None = None
    seam: Length | None = None
    description: str = ""
    source: Source = field(default=Source(), compare=False)

    def __post_init__(self) -> None:
        limits.check_grid_size(self.rows, self.columns)
        check_palette(self.palette)

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    def __getitem__(self, spot: Spot) -> Cell:
        return self.grid[spot.row][spot.column]

    def spots(self) -> Iterator[Spot]:
        return (Spot(row, column) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def colors(self) -> dict[str, Color]:
        return {color.name: color for color in self.palette}

    @cached_property
    def cell_counts(self) -> Counter[Cell]:
        return Counter(cell for row in self.grid for cell in row)

    @cached_property
    def grid_fabrics(self) -> frozenset[Fabric]:
        return frozenset(fabric for cell in self.cell_counts for fabric in cell.fabrics)

    @cached_property
    def used_fabrics(self) -> set[Fabric]:
        used = {self.binding, *self.grid_fabrics}
        if border := self.border:
            used |= {border.fabric, *border.cornerstones, *(circle.fabric for circle in border.circles)}
        return used

    @cached_property
    def fabrics(self) -> tuple[Fabric, ...]:
        """Every fabric in use, in the palette's order."""
        every = (Fabric(color.name, light) for color in self.palette for light in (False, True))
        return tuple(fabric for fabric in every if fabric in self.used_fabrics)

    @property
    def neutral(self) -> str | None:
        return next((color.name for color in self.palette if color.key == NEUTRAL_KEY), None)

    def shade(self, fabric: Fabric) -> str:
        return self.colors[fabric.color].shade(fabric.light)

    def real_name(self, fabric: Fabric) -> str:
        """What the shop calls the fabric, if the pattern says."""
        color = self.colors[fabric.color]
        return color.light_fabric if fabric.light else color.main_fabric

    def own_name(self, spot: Spot) -> str:
        """A spot's name in the file that the user wrote."""
        return self.source.own_spot(spot).name

    def with_cells(self, changes: dict[Spot, Cell]) -> "Pattern":
        grid = [list(row) for row in self.grid]
        for spot, cell in changes.items():
            grid[spot.row][spot.column] = cell
        return replace(self, grid=tuple(map(tuple, grid)))


def check_palette(palette: tuple[Color, ...]) -> None:
    limits.check_color_count(len(palette))
    taken: set[str] = set()
    for color in palette:
        for name in (color.name, Fabric(color.name, True).name):
            if folded(name) in taken:
                raise InputError(f"two fabrics would be called {quoted(name)}. Rename one color.")
            taken.add(folded(name))


def darkest_fabric(grid: Grid, palette: Iterable[Color]) -> Fabric:
    """The binding of a quilt that names none."""
    colors = {color.name: color for color in palette}
    used = sorted({fabric for row in grid for cell in set(row) for fabric in cell.fabrics})
    return min(used, key=lambda fabric: brightness(colors[fabric.color].shade(fabric.light)))
