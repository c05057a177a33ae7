"""A color grid becomes a pattern: laid over a base, around a pinwheel, or as plain squares."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from quiltgen.design.grouping import Grouper, Grouping
from quiltgen.design.locating import Area, Kind, classify, is_mark, locate
from quiltgen.design.swatches import read_swatches
from quiltgen.design.vocabulary import Vocabulary
from quiltgen.formats.color_grid import BINDING, BORDER, NEUTRAL, ColorGrid, Sheet
from quiltgen.formats.shipped import DEFAULT, shipped_pattern
from quiltgen.games.race.fields import field_spots, holds_fields
from quiltgen.model.blocks import Grid, Placement
from quiltgen.model.cells import PLAIN, plain
from quiltgen.model.colors import NEUTRAL_KEY, Color, Fabric
from quiltgen.model.errors import InputError, located
from quiltgen.model.lengths import Length, Size, System
from quiltgen.model.options import Game
from quiltgen.model.pattern import Border, Pattern, Source, darkest_fabric
from quiltgen.model.spots import Spot, center_spots
from quiltgen.model.words import listing, one_of, quoted

_LARGEST_TOPPER = 20  # beyond this many cells across, a board outgrows the usual 46 cm


def pattern_from_grid(
    grid: ColorGrid, name: str, base: Pattern | None = None, sheet_name: str | None = None
) -> Pattern:
    classic = shipped_pattern(DEFAULT)
    keys = {color.name: color.key for color in (*classic.palette, *(base or classic).palette)}
    legend = [replace(entry.color, key=keys.get(entry.color.name, "")) for entry in grid.legend]
    palette = [*legend, *(base or classic).palette, *classic.palette]
    sheet, other_boards = _choose_sheet(grid, sheet_name, palette)
    vocabulary = Vocabulary(palette, _texts(sheet))
    kinds = classify(sheet, vocabulary)
    with located(f"sheet {quoted(sheet.name)}" if sheet.name else ""):
        if not set(kinds.values()) & {Kind.COLOR, Kind.MARK}:
            first = min(sheet.entries, default=None)
            seen = f" Cell {first.name} says {quoted(sheet.entries[first].text)}." if first else ""
            raise InputError(f"no colors were found.{seen} Type a color such as red in each cell, or paint the cells.")
        return _Overlay(grid, sheet, locate(sheet, kinds), vocabulary, base, other_boards).pattern(name)


def _texts(sheet: Sheet) -> set[str]:
    return {entry.text for entry in sheet.entries.values()}


def _choose_sheet(grid: ColorGrid, wanted: str | None, palette: list[Color]) -> tuple[Sheet, list[str]]:
    """The one asked for, else one with a marked center, else the most colorful; and the other boards."""
    if not grid.sheets:
        raise InputError("no sheet holds a grid. Paint one on a sheet of its own.")
    if wanted is not None:
        name = one_of(wanted, (sheet.name for sheet in grid.sheets), "sheet")
        return next(sheet for sheet in grid.sheets if sheet.name == name), []
    boards = [sheet for sheet in grid.sheets if sum(map(is_mark, sheet.entries.values())) >= 4]
    if boards or len(grid.sheets) == 1:
        return (boards or grid.sheets)[0], [sheet.name for sheet in boards[1:]]
    colors = {s.name: list(classify(s, Vocabulary(palette, _texts(s))).values()).count(Kind.COLOR) for s in grid.sheets}
    rivals = [sheet for sheet in grid.sheets if colors[sheet.name] >= max(colors.values()) / 2]
    return rivals[0], [sheet.name for sheet in rivals[1:] if colors[sheet.name]]


class _Overlay:
    def __init__(
        self, grid: ColorGrid, sheet: Sheet, area: Area, vocabulary: Vocabulary, base: Pattern | None, others: list[str]
    ) -> None:
        self.sheet, self.area, self.vocabulary, self.other_sheets = sheet, area, vocabulary, others
        self.rows, self.columns = len(area.rows), len(area.columns)
        self.base = base or shipped_pattern(DEFAULT)
        fits = (self.rows, self.columns) == (self.base.rows, self.base.columns)
        if base and not fits:
            raise InputError(
                f"the grid from {area.label} is {self.columns} × {self.rows}, and the base {base.name} is "
                f"{base.columns} × {base.rows}. Make them the same size, or leave out the base."
            )
        self.recolors = fits and (area.marked or base is not None)
        self.settled = [entry.color.name for entry in grid.legend]
        self.uses = {
            use.removeprefix("light "): Fabric(entry.color.name, use.startswith("light "))
            for entry in grid.legend
            for use in entry.uses
        }
        neutrals = (color.name for color in vocabulary.colors.values() if color.key == NEUTRAL_KEY)
        self.neutral = self.uses[NEUTRAL].color if NEUTRAL in self.uses else next(neutrals, "cream")
        self.swatches = read_swatches(sheet, area, vocabulary, vocabulary.of_fabric(Fabric(self.neutral)))
        self.grouping = self._group()
        self.fabrics = {spot: self.grouping.fabrics[swatch] for spot, swatch in self.swatches.items()}

    def pattern(self, name: str) -> Pattern:
        base, following = self.base, self._corner_colors()
        borders = tuple(border.recolored(following) for border in base.borders)
        if self.recolors:
            what = f"It recolors {base.name}: each cell keeps its piecing and its tones."
            pattern = replace(base, center=self._recolored_grid(following), borders=borders)
        elif self.area.marked:
            what = "It becomes plain squares around a pinwheel, with a border, for From Color to Color."
            grid, borders = self._plain_grid(following), tuple(replace(border, circles=()) for border in borders)
            pattern = replace(base, center=grid, borders=borders, games=(Game.RACE,))
            if max(self.rows, self.columns) > _LARGEST_TOPPER:
                pattern = replace(pattern, size=None, cell=Size(Length(17.5, System.METRIC)))
        else:
            what = "It has no marked center, so it is a plain quilt that claims no game."
            grid = self._plain_grid({})
            pattern = Pattern(name, grid, (), darkest_fabric(grid, self.grouping.colors.values()))
        if BORDER in self.uses:
            *inner, border = pattern.borders or (Border(self.uses[BORDER]),)
            pattern = replace(pattern, borders=(*inner, replace(border, fabric=self.uses[BORDER])))
        pattern = replace(pattern, name=name, description="", binding=self.uses.get(BINDING, pattern.binding))
        return replace(pattern, palette=self._palette(pattern), source=self._source(what))

    def _corner_spots(self) -> list[list[Spot]]:
        """In each corner, the cells that stand for its color."""
        rows, columns = self.rows, self.columns
        corners = []
        for down, across in ((0, 0), (0, 1), (1, 1), (1, 0)):
            block = [
                Spot(abs(down * (rows - 1) - r), abs(across * (columns - 1) - c)) for r in range(3) for c in range(3)
            ]
            spots = [spot for spot in block if spot in self.swatches]
            if self.recolors and spots:
                spots = [spot for spot in spots if _lead(self.base[spot]) == _lead(self.base[spots[0]])]
            corners.append(spots)
        return corners

    def _corner_colors(self) -> dict[str, str]:
        """From each corner color of the base to the color that now fills that corner."""
        base = self.base
        old = (_lead(base.grid[row][column]) for row, column in ((0, 0), (0, -1), (-1, -1), (-1, 0)))
        votes = (Counter(self.fabrics[spot].color for spot in spots) for spots in self._corner_spots())
        following = {color: tally.most_common(1)[0][0] for color, tally in zip(old, votes, strict=True) if tally}
        return following if base.games else {}

    def _group(self) -> Grouping:
        def name_of(spot: Spot) -> str:
            return Spot(self.area.rows[spot.row], self.area.columns[spot.column]).name

        frame = [self.base.binding, *(border.fabric for border in self.base.borders), *self.uses.values()]
        framed = self.recolors or self.area.marked or self.uses
        reserved = [fabric.color for fabric in frame if framed]
        if any(swatch.fabric == Fabric(self.neutral) for swatch in self.swatches.values()):
            reserved.append(self.neutral)
        grouper = Grouper(self.swatches, self.vocabulary, name_of)
        has_fields = holds_fields(self.rows, self.columns)
        fields: Sequence[Sequence[Spot]] = field_spots(self.rows) if has_fields else self._corner_spots()
        if self.area.marked or (self.recolors and self.base.games):
            return grouper.group(fields, reserved, self.settled)
        if has_fields:
            # An unmarked grid may still be a board. On any other quilt each shade is a fabric of its own.
            grouping = grouper.group(fields, reserved, self.settled)
            colors = [{grouping.fabrics[self.swatches[spot]].color for spot in spots} for spots in fields]
            if sum(map(len, colors)) == len(set().union(*colors)) == len(fields):
                return grouping
        return grouper.group((), reserved, self.settled)

    def _recolored_grid(self, following: dict[str, str]) -> Grid:
        changes = {spot: self._recolored(spot, following) for spot in self.base.spots()}
        return self.base.with_cells(changes).center

    def _recolored(self, spot: Spot, following: dict[str, str]) -> Placement:
        old, fabric = self.base[spot], self.fabrics.get(spot)
        if fabric is None:
            return old.recolored(following)
        if old.block == PLAIN and fabric.color == self.neutral:
            return plain(Fabric(self.neutral))
        if old.block == PLAIN and _lead(old) == self.base.neutral:
            return plain(fabric)  # a neutral cell has no tone to keep
        return old.recolored({**following, _lead(old): fabric.color})

    def _plain_grid(self, following: dict[str, str]) -> Grid:
        squares = {fabric: plain(fabric) for fabric in set(self.fabrics.values())}
        cells = {spot: squares[fabric] for spot, fabric in self.fabrics.items()}
        if self.area.marked:
            places = zip(
                center_spots(self.rows, self.columns), center_spots(self.base.rows, self.base.columns), strict=True
            )
            cells |= {spot: self.base[model].recolored(following) for spot, model in places}
        return Grid.of(
            tuple(tuple(cells[Spot(row, column)] for column in range(self.columns)) for row in range(self.rows))
        )

    def _palette(self, pattern: Pattern) -> tuple[Color, ...]:
        colors = self.vocabulary.colors | self.grouping.colors
        wanted = {fabric.color for fabric in pattern.used_fabrics} | set(self.settled)
        wanted |= {self.neutral} if pattern.games else set()
        palette, keys = [], {NEUTRAL_KEY}
        for color in (color for name, color in colors.items() if name in wanted):
            key = NEUTRAL_KEY if color.name == self.neutral else "" if color.key in keys else color.key
            palette.append(replace(color, key=key))
            keys.add(key)
        return tuple(palette)

    def _source(self, what: str) -> Source:
        sheet = f" of sheet {quoted(self.sheet.name)}" if self.sheet.name else ""
        notes = [f"Read {self.area.label}{sheet}, {self.columns} × {self.rows} cells. {what}"]
        if self.grouping.notes:
            notes.append(f"Colors and their shades: {', '.join(self.grouping.notes)}.")
        doubts = [*self.area.doubts, *self.grouping.doubts]
        if self.other_sheets:
            others = listing(map(quoted, self.other_sheets))
            doubts.append(
                f"There is also a grid on {others}. To read that, save the file with it open, or use --sheet."
            )
        return Source(self.area.rows, self.area.columns, tuple(notes), tuple(doubts))


def _lead(cell: Placement) -> str:
    return cell.fabrics[0].color
