"""A quilt's design, before it has a size."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from quiltgen.model import limits
from quiltgen.model.blocks import Grid, Placement, Rows
from quiltgen.model.borders import Border
from quiltgen.model.cells import PLAIN, is_cell
from quiltgen.model.colors import NEUTRAL_KEY, Color, Fabric, Supply, brightness
from quiltgen.model.credits import Credits, Photo
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import Length, Size
from quiltgen.model.options import AppliqueMethod, Game, Language, Method
from quiltgen.model.printed_names import pattern_words
from quiltgen.model.sashing import Sashing
from quiltgen.model.settings.setting import Setting
from quiltgen.model.settings.straight import Straight
from quiltgen.model.spots import Spot
from quiltgen.model.words import folded, quoted


class NamedSize(NamedTuple):
    """A size that a pattern is offered in. Without `counts`, the name is that of a standard size."""

    name: str
    counts: tuple[int, int] | None = None  # of the places across and down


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
    """A quilt's design. Its measures come from `size`, from `cell`, or from `widths` and `heights`.

    With `size` or `cell`, the center's shares give the proportions, and `cell` is a place with a share of 1.
    """

    name: str
    center: Grid
    palette: tuple[Color, ...]
    binding: Fabric
    borders: tuple[Border, ...] = ()  # from the inside out
    games: tuple[Game, ...] = ()
    size: Size | None = None
    cell: Size | None = None
    seam: Length | None = None
    description: str = ""
    widths: tuple[Length, ...] = ()  # of the columns; they repeat
    heights: tuple[Length, ...] = ()
    sashing: Sashing | None = None
    setting: Setting = field(default=Straight())
    method: Method = Method.MACHINE
    spare_blocks: tuple[Placement, ...] = ()  # defined but not placed, and kept for later
    credits: Credits = field(default=Credits())
    keep_seams: bool = False
    sizes: tuple[NamedSize, ...] = ()
    backing: Supply = field(default=Supply())  # only its `have`, `width` and `one_way` are used
    applique_method: AppliqueMethod = AppliqueMethod.TURNED
    language: Language = Language.ENGLISH  # of what is printed
    size_name: str = field(default="", compare=False)  # of the named size that it was brought to
    source: Source = field(default=Source(), compare=False)

    def __post_init__(self) -> None:
        limits.check_patch_count(self.center.patch_count + (self.between.patch_count if self.between else 0))
        limits.check_grid_size(self.rows, self.columns)
        check_palette(self.palette)
        if refusal := self.setting.refusal(self.center, self.sashing):
            raise InputError(refusal)
        if (color := self.colors.get(self.binding.color)) and color.supply.item:
            raise InputError(
                f"the binding is {color.name}, whose patches are whole items. Give the binding another color."
            )
        if sum(border.width is None for border in self.borders) > 1:
            raise InputError("two borders have no width, and only one can take the rest. Give the others a width.")

    @property
    def title(self) -> str:
        """The name as it is printed."""
        return pattern_words(self.name)

    @property
    def never_merges_patches(self) -> bool:
        """Whether neighboring patches of one fabric stay separate, as the spaces of a game board must."""
        return self.keep_seams or bool(self.games)

    @property
    def is_plain_grid(self) -> bool:
        """Whether the center is only its layout's blocks, edge to edge, with one in each row of each column."""
        return self.setting.is_grid and not self.sashing and not self.center.merged

    @property
    def rows(self) -> int:
        return self.center.down

    @property
    def columns(self) -> int:
        return self.center.across

    @property
    def grid(self) -> Rows:
        return self.center.places

    def __getitem__(self, spot: Spot) -> Placement:
        return self.grid[spot.row][spot.column]

    def spots(self) -> Iterator[Spot]:
        return (Spot(row, column) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def placed(self) -> Grid:
        """The center with just the places that the setting fills from it."""
        return self.setting.placed_grid(self.center)

    @cached_property
    def between(self) -> Grid | None:
        """The places that lie between those of the layout, as they do on point."""
        return self.setting.inner_grid(self.center)

    @cached_property
    def cell_counts(self) -> Counter[Placement]:
        """How often each block is placed in the center."""
        return self.placed.counts + self.between.counts if self.between else self.placed.counts

    @cached_property
    def has_blocks(self) -> bool:
        """Whether the center holds more than the cells that a grid can spell."""
        return not all(map(is_cell, self.cell_counts))

    @property
    def surround_entries(self) -> tuple[Placement, ...]:
        """What the layouts and the corners of the sashing and the borders hold."""
        sashing = self.sashing
        in_sashing = (*sashing.layout, *filter(None, [sashing.cornerstone])) if sashing else ()
        return *in_sashing, *(entry for border in self.borders for entry in (*border.layout, *border.corner_blocks))

    @property
    def has_pieced_surround(self) -> bool:
        """Whether the sashing or a border is pieced, or has blocks in its corners."""
        has_layout = any(border.is_pieced for border in self.borders) or bool(self.sashing and self.sashing.is_pieced)
        return has_layout or any(entry.block != PLAIN for entry in self.surround_entries)

    @cached_property
    def colors(self) -> dict[str, Color]:
        return {color.name: color for color in self.palette}

    @cached_property
    def grid_fabrics(self) -> frozenset[Fabric]:
        return frozenset(fabric for placement in self.cell_counts for fabric in placement.shown)

    @cached_property
    def used_fabrics(self) -> set[Fabric]:
        used = {self.binding, *self.setting.shown(self.center), *(self.between.shown if self.between else ())}
        for border in self.borders:
            used |= border.shown
        return used.union(self.setting.shown_in_sashing(self.center, self.sashing) if self.sashing else ())

    @cached_property
    def fabrics(self) -> tuple[Fabric, ...]:
        """Every fabric in use, in the palette's order."""
        every = (Fabric(color.name, light) for color in self.palette for light in (False, True))
        return tuple(fabric for fabric in every if fabric in self.used_fabrics)

    @property
    def neutral(self) -> str | None:
        return next((color.name for color in self.palette if color.key == NEUTRAL_KEY), None)

    @property
    def game_border(self) -> Border | None:
        """The border that games use: the outermost with cornerstones and circles, or else with most of the two."""
        outermost_first = self.borders[::-1]
        return max(outermost_first, key=lambda b: (bool(b.cornerstones), bool(b.circles)), default=None)

    @property
    def photos(self) -> list[Photo]:
        """The cover's photo and those of the fabrics, which are files beside the pattern's."""
        fabrics = [color.image.photo for color in self.palette if color.image]
        return [self.credits.photo, *fabrics] if self.credits.photo else fabrics

    def shade(self, fabric: Fabric) -> str:
        return self.colors[fabric.color].shade(fabric.light)

    def print_shades(self, fabric: Fabric) -> tuple[str, ...]:
        """Return the shade of each of a scrappy fabric's prints, or the one shade of any other fabric."""
        return self.colors[fabric.color].print_shades(fabric.light)

    def supply(self, fabric: Fabric) -> Supply:
        return self.colors[fabric.color].supply

    def real_name(self, fabric: Fabric) -> str:
        """Return what the shop calls the fabric, or "" if the pattern does not say."""
        color = self.colors[fabric.color]
        return color.light_fabric if fabric.light else color.main_fabric

    def own_name(self, spot: Spot) -> str:
        """Return a spot's name in the user's spreadsheet, where the grid may not begin at A1."""
        return self.source.own_spot(spot).name

    def with_cells(self, changes: Mapping[Spot, Placement]) -> "Pattern":
        grid = [list(row) for row in self.grid]
        for spot, cell in changes.items():
            grid[spot.row][spot.column] = cell
        return replace(self, center=self.center.with_entries(tuple(map(tuple, grid))))

    def recolored(self, colors: Mapping[str, str], palette: tuple[Color, ...]) -> "Pattern":
        """Return the pattern with another palette, in which `colors` gives the new name for an old one."""
        return replace(self.with_fabrics(lambda fabric: fabric.recolored(colors)), palette=palette)

    def with_fabrics(self, new: Callable[[Fabric], Fabric]) -> "Pattern":
        """Return the pattern with `new(fabric)` in place of each fabric, wherever it is used."""
        return replace(
            self,
            center=self.center.with_fabrics(new),
            binding=new(self.binding),
            borders=tuple(border.with_fabrics(new) for border in self.borders),
            sashing=self.sashing and self.sashing.with_fabrics(new),
            setting=self.setting.with_fabrics(new),
            spare_blocks=tuple(block.with_fabrics(new) for block in self.spare_blocks),
        )


def check_palette(palette: tuple[Color, ...]) -> None:
    limits.check_color_count(len(palette))
    taken: set[str] = set()
    for color in palette:
        for name in (color.name, Fabric(color.name, True).name):
            if folded(name) in taken:
                raise InputError(f"two fabrics would be called {quoted(name)}. Rename one color.")
            taken.add(folded(name))


def darkest_fabric(center: Grid, palette: Iterable[Color]) -> Fabric:
    """Return the binding for a quilt that names none. Items such as shirts cannot be cut into strips."""
    colors = {color.name: color for color in palette}
    by_the_yard = [fabric for fabric in sorted(center.shown) if not colors[fabric.color].supply.item]
    others = [Fabric(color.name) for color in colors.values() if not color.supply.item]
    if not by_the_yard and not others:
        raise InputError("every color is an item, which leaves none for the binding. Add one under [colors].")
    return min(by_the_yard or others, key=lambda fabric: brightness(colors[fabric.color].shade(fabric.light)))
