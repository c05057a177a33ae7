"""The places that an edit can reach, and putting blocks into them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from quiltgen.model.blocks import Grid, Placement, Rows
from quiltgen.model.cells import PLAIN, is_cell
from quiltgen.model.errors import InputError
from quiltgen.model.patches import Patch, applique_of, patches_of
from quiltgen.model.pattern import Pattern
from quiltgen.model.spots import Spot, parse_spot

SAMPLE_SIDE = 120.0  # at which a block is drawn when no place gives it a size


class Site(NamedTuple):
    """A place of the center. On point, B2+ is the place between B2 and C3."""

    spot: Spot
    between: bool = False

    @property
    def name(self) -> str:
        return f"{self.spot.name}+" if self.between else self.spot.name


def find_site(pattern: Pattern, name: str) -> Site:
    site = Site(parse_spot(name.removesuffix("+")), name.endswith("+"))
    grid = pattern.between if site.between else pattern.placed
    if not grid or site.spot.row >= grid.down or site.spot.column >= grid.across:
        raise InputError(f"{site.name} is not on the grid. Choose a cell that is.")
    return site


def grid_of(pattern: Pattern, site: Site) -> Grid:
    return pattern.between if site.between and pattern.between else pattern.placed


def placement_at(pattern: Pattern, site: Site) -> Placement:
    return grid_of(pattern, site).at(site.spot)


def filled_sites(pattern: Pattern) -> dict[Site, Placement]:
    """Return the block at each site, in the order of `Quilt.places`."""
    sites = {Site(first): entry for first, _, entry in pattern.placed.filled()}
    if pattern.between:
        sites |= {Site(first, True): entry for first, _, entry in pattern.between.filled()}
    return sites


def named_spots(pattern: Pattern) -> list[tuple[str, Spot]]:
    """Return the name and the spot of each of the `filled_sites`."""
    grids = (grid for grid in (pattern.placed, pattern.between) if grid)
    spots = (tuple([first for first, _, _ in grid.filled()]) for grid in grids)
    return [named for between, each in enumerate(spots) for named in _named(each, bool(between))]


@lru_cache(maxsize=4)  # a stroke changes no name
def _named(spots: tuple[Spot, ...], between: bool) -> list[tuple[str, Spot]]:
    return [(Site(spot, between).name, spot) for spot in spots]


def sample_patches(placement: Placement) -> tuple[Patch, ...]:
    """Return a block's patches and then its appliqué, at a sample size. Their order is the same in any size or turn."""
    return *patches_of(placement, SAMPLE_SIDE, SAMPLE_SIDE, 1), *applique_of(placement, SAMPLE_SIDE, SAMPLE_SIDE)


def with_places(pattern: Pattern, changes: Mapping[Site, Placement]) -> Pattern:
    merged = _with_free_names(pattern, _one_name_each(pattern, changes))
    if not pattern.setting.takes_blocks and any(entry.block != PLAIN for entry in merged.values()):
        raise InputError(
            "in this setting, each patch is one piece of fabric. Paint it, or choose another setting first."
        )
    placed = _changed(pattern.placed, {site.spot: new for site, new in merged.items() if not site.between})
    center = pattern.center
    if placed is not pattern.placed:
        center = placed if pattern.placed is center else center.with_entries(placed.entries)
    setting = pattern.setting
    if pattern.between and (inner := {site.spot: new for site, new in merged.items() if site.between}):
        setting = setting.with_inner_entries(_changed(pattern.between, inner).entries)
    return replace(pattern, center=center, setting=setting)


def period(things: Sequence[object]) -> int:
    """Return the length of the shortest repeat that fills at most about half of the things, or else their number."""
    lengths = range(1, (len(things) + 1) // 2 + 1)
    return next((length for length in lengths if things[length:] == things[:-length]), len(things))


def spelled_short(rows: Rows) -> Rows:
    """Return a layout of blocks as its smallest repeat. A grid of cells stays whole, as format 1 needs it."""
    if all(is_cell(entry) for row in rows for entry in set(row)):
        return rows
    across = period(tuple(zip(*rows, strict=True)))
    return tuple(row[:across] for row in rows[: period(rows)])


def _changed(grid: Grid, changes: Mapping[Spot, Placement]) -> Grid:
    if all(grid.at(spot) == new for spot, new in changes.items()):
        return grid
    rows = [list(row) for row in grid.places]
    for spot, new in changes.items():
        rows[spot.row][spot.column] = new
    return grid.with_entries(spelled_short(tuple(map(tuple, rows))))


def _with_free_names(pattern: Pattern, changes: dict[Site, Placement]) -> dict[Site, Placement]:
    """Number each new block that has the name of one that stays in the quilt, so that the latter keeps its name."""
    new = [entry for entry in dict.fromkeys(changes.values()) if not is_cell(entry) and not entry.is_colorway]
    if not new:
        return changes
    staying = {entry for site, entry in filled_sites(pattern).items() if site not in changes}
    old = {entry.upright for entry in (*staying, *pattern.spare_blocks) if not is_cell(entry)}
    taken, names = {entry.defined_name for entry in old}, {}
    for block in dict.fromkeys(entry.upright for entry in new):
        if block not in old and block.defined_name in taken:
            names[block] = next(name for n in count(2) if (name := f"{block.defined_name}-{n}") not in taken)
            taken.add(names[block])
    return {site: entry._replace(name=names.get(entry.upright, entry.name)) for site, entry in changes.items()}


def _one_name_each(pattern: Pattern, changes: Mapping[Site, Placement]) -> dict[Site, Placement]:
    """Replace each new block that looks like one in the quilt by that one, so that they are sewn together."""
    known: dict[object, Placement] = {}

    def same(entry: Placement) -> Placement:
        if is_cell(entry):
            return entry
        look = tuple((patch.fabric, patch.points) for patch in sample_patches(entry.upright))
        return known.setdefault(look, entry)._replace(turns=entry.turns, flipped=entry.flipped)

    for entry in pattern.cell_counts:
        same(entry)
    unified = {entry: same(entry) for entry in dict.fromkeys(changes.values())}
    return {site: unified[entry] for site, entry in changes.items()}
