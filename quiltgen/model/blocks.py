"""The tree that every quilt is: a block is a draft of polygons, or a grid of placed blocks."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate, chain, cycle, islice
from typing import NamedTuple, TypeVar

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Noun
from quiltgen.model.outlines import Outline
from quiltgen.model.purposes import Role
from quiltgen.model.shapes import Points
from quiltgen.model.spots import Spot

Thing = TypeVar("Thing")


class DraftPatch(NamedTuple):
    fabric: Fabric
    points: Points  # on the draft's squared paper, clockwise
    grain: float | None = None  # degrees clockwise from the paper's rows
    role: Role | None = None  # where it is more than a patch of its block
    curve: Outline | None = None  # its exact edges, if any is curved; `points` then only follow them roughly
    called: Noun | None = None  # in a tiling

    @staticmethod
    def of(fabric: Fabric, outline: Outline, grain: float | None = None) -> "DraftPatch":
        """Return the patch with an outline on the draft's paper, whether that is curved or not."""
        if outline.is_curved:
            return DraftPatch(fabric, outline.paper_points, grain, curve=outline)
        return DraftPatch(fabric, outline.points, grain)


class Symmetry(NamedTuple):
    """The turns and flips that leave a cell looking the same, by which each look is given one spelling."""

    ways: tuple[int, ...]  # the quarter turns at which its seams lie differently
    swaps: bool = False  # its two fabrics change places each time that the seams lie as before
    mirror_turns: int = 0  # its mirror image is the cell after this many quarter turns


@dataclass(frozen=True)
class Draft:
    """A block that is drawn as polygons on squared paper."""

    name: str
    paper: tuple[float, float]
    patches: tuple[DraftPatch, ...]
    slots: tuple[Fabric, ...]  # the fabrics that it is drawn in; a placement gives one for each
    library_name: str = ""
    symmetry: Symmetry | None = None
    on_marks: bool = False  # its seams move to the nearest marks of the ruler
    applique: tuple[DraftPatch, ...] = ()  # the shapes that lie on its patches, bottom layer first

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.name, self.patches))

    @property
    def patch_count(self) -> int:
        return len(self.patches)

    @property
    def has_applique(self) -> bool:
        return bool(self.applique)

    @cached_property
    def has_curves(self) -> bool:
        """Whether any of its pieced patches is curved."""
        return any(patch.curve for patch in self.patches)

    @cached_property
    def shown(self) -> frozenset[Fabric]:
        return frozenset(patch.fabric for patch in (*self.patches, *self.applique))


class Merge(NamedTuple):
    """A range of places that is filled by the one entry at its top left."""

    first: Spot
    last: Spot

    @property
    def name(self) -> str:
        return f"{self.first.name}:{self.last.name}"

    def spots(self) -> Iterator[Spot]:
        columns = range(self.first.column, self.last.column + 1)
        return (Spot(row, column) for row in range(self.first.row, self.last.row + 1) for column in columns)


@dataclass(frozen=True)
class Grid:
    """A block, or a quilt's center, that is made of other blocks in rows and columns."""

    name: str
    entries: "Rows"  # repeated from the top left to fill the places
    across: int
    down: int
    slots: tuple[Fabric, ...]
    column_shares: tuple[float, ...] = (1,)  # these repeat too
    row_shares: tuple[float, ...] = (1,)
    merged: tuple[Merge, ...] = ()
    library_name: str = ""
    empty: frozenset[Spot] = frozenset()  # the places that a setting has no room for

    @staticmethod
    def of(entries: "Rows", name: str = "", across: int = 0, down: int = 0) -> "Grid":
        """Return a grid whose slots are the fabrics of its entries, in order of first appearance."""
        slots = first_seen(fabric for row in entries for entry in dict.fromkeys(row) for fabric in entry.fabrics)
        return Grid(name, entries, across or len(entries[0]), down or len(entries), slots)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.name, self.across, self.down, self.entries))

    @cached_property
    def places(self) -> "Rows":
        return repeated([repeated(row, self.across) for row in self.entries], self.down)

    @cached_property
    def covered(self) -> frozenset[Spot]:
        return self.empty.union(spot for merge in self.merged for spot in merge.spots() if spot != merge.first)

    @cached_property
    def counts(self) -> Counter["Placement"]:
        """How often each entry is placed, found without laying the places out."""
        counts: Counter[Placement] = Counter()
        for row, entries in enumerate(self.entries[: self.down]):
            rows = len(range(row, self.down, len(self.entries)))
            if rows == 1 and len(entries) == self.across:
                counts.update(entries)
                continue
            for column, entry in enumerate(entries[: self.across]):
                counts[entry] += rows * len(range(column, self.across, len(entries)))
        counts.subtract(self.at(spot) for spot in self.covered)
        return +counts

    @cached_property
    def patch_count(self) -> int:
        return sum(entry.block.patch_count * count for entry, count in self.counts.items())

    @cached_property
    def has_applique(self) -> bool:
        return any(entry.block.has_applique for entry in self.counts)

    @cached_property
    def has_curves(self) -> bool:
        return any(entry.block.has_curves for entry in self.counts)

    @cached_property
    def shown(self) -> frozenset[Fabric]:
        return frozenset(fabric for entry in self.counts for fabric in entry.shown)

    def at(self, spot: Spot) -> "Placement":
        row = self.entries[spot.row % len(self.entries)]
        return row[spot.column % len(row)]

    def filled(self) -> Iterator[tuple[Spot, Spot, "Placement"]]:
        """Return each placement with the first and the last place that it fills, row by row."""
        spots, lasts, covered = _spots(self.across, self.down), dict(self.merged), self.covered
        every = zip(spots, spots, chain.from_iterable(self.places), strict=True)
        if not lasts and not covered:
            return every
        return ((spot, lasts.get(spot, spot), entry) for spot, _, entry in every if spot not in covered)

    def lines(self, width: float, height: float) -> tuple[list[float], list[float]]:
        """Return where the edges of the columns and of the rows lie, when the grid has this size."""
        xs = [0, *accumulate(repeated(self.column_shares, self.across))]
        ys = [0, *accumulate(repeated(self.row_shares, self.down))]
        return [x * width / xs[-1] for x in xs], [y * height / ys[-1] for y in ys]

    def with_entries(self, entries: "Rows") -> "Grid":
        """Return a grid of the same shape that is filled from other entries. It is no longer the library's."""
        return replace(self, entries=entries, slots=Grid.of(entries).slots, library_name="")

    def with_fabrics(self, new: Callable[[Fabric], Fabric]) -> "Grid":
        """Return the grid with `new(fabric)` in place of each fabric."""
        return self.with_entries(rows_with_fabrics(self.entries, new))


@lru_cache(maxsize=16)
def _spots(across: int, down: int) -> list[Spot]:
    return [Spot(row, column) for row in range(down) for column in range(across)]


Block = Draft | Grid


class Placement(NamedTuple):
    """A block in its fabrics, with left and right exchanged if it is flipped, and then turned clockwise."""

    block: Block
    fabrics: tuple[Fabric, ...]
    turns: int = 0
    flipped: bool = False
    name: str = ""  # what a pattern calls a block of the library in these fabrics
    is_colorway: bool = False  # it recolors the block of that name in place, as star(red,cream) does
    half_of: Block | None = None  # the whole block, where this is what the quilt's edge leaves of it

    @staticmethod
    def as_drawn(block: Block) -> "Placement":
        return Placement(block, block.slots)

    @property
    def label(self) -> str:
        return self.name or self.block.name

    @property
    def title(self) -> str:
        """The label, in the library's spelling if it names a library block: "Bear's Paw-2" for bears-paw-2."""
        stem = without_number(self.label)
        wanted, own = ("".join(filter(str.isalnum, name.casefold())) for name in (stem, self.block.name))
        is_called_so = self.block.library_name and wanted and own.startswith(wanted)
        return self.block.name + self.label.removeprefix(stem) if is_called_so else self.label

    @property
    def defined_name(self) -> str:
        """The name under which a pattern file defines the block, if no other has it."""
        return self.name or self.block.library_name or self.block.name

    @property
    def full_name(self) -> str:
        """The label, with the fabrics where the block is recolored in place, so that it tells colorways apart."""
        return f"{self.label}({','.join(fabric.name for fabric in self.fabrics)})" if self.is_colorway else self.label

    @property
    def fabric_for(self) -> dict[Fabric, Fabric]:
        return dict(zip(self.block.slots, self.fabrics, strict=True))

    @property
    def shown(self) -> frozenset[Fabric]:
        return frozenset(new for slot, new in self.fabric_for.items() if slot in self.block.shown)

    @property
    def colors(self) -> frozenset[str]:
        return frozenset(fabric.color for fabric in self.fabrics)

    @property
    def upright(self) -> "Placement":
        return self._replace(turns=0, flipped=False)

    def turned(self, turns: int = 1) -> "Placement":
        total = (self.turns + turns) % 4
        if not isinstance(self.block, Draft) or not (symmetry := self.block.symmetry):
            return self._replace(turns=total)
        period = len(symmetry.ways)
        way = next(way for way in symmetry.ways if (total - way) % period == 0)
        swapped = symmetry.swaps and (total - way) // period % 2 == 1
        return self._replace(turns=way, fabrics=self.fabrics[::-1] if swapped else self.fabrics)

    def mirrored(self) -> "Placement":
        """Return the mirror image of the block as it now lies, with left and right exchanged."""
        if isinstance(self.block, Draft) and self.block.symmetry:
            return self.upright.turned(self.block.symmetry.mirror_turns - self.turns)
        return self._replace(turns=-self.turns % 4, flipped=not self.flipped)

    def with_fabrics(self, new: Callable[[Fabric], Fabric]) -> "Placement":
        """Return the placement with `new(fabric)` in place of each fabric."""
        return self._replace(fabrics=tuple(map(new, self.fabrics)))

    def recolored(self, colors: Mapping[str, str]) -> "Placement":
        """Return the placement with other colors, by name. Each fabric keeps its tone."""
        return self.with_fabrics(lambda fabric: fabric.recolored(colors))


Rows = tuple[tuple[Placement, ...], ...]


def without_number(name: str) -> str:
    """Return a block's name without the number that the writer adds where several share one, as in "star-2"."""
    return re.sub(r"-\d+$", "", name)


def rows_with_fabrics(rows: Rows, new: Callable[[Fabric], Fabric]) -> Rows:
    changed = {entry: entry.with_fabrics(new) for entry in {entry for row in rows for entry in row}}
    return tuple(tuple(changed[entry] for entry in row) for row in rows)


def row_of(entries: Sequence[Placement]) -> Placement:
    """Return a block without a name that holds the entries side by side, as a border or a sashing strip does."""
    return Placement.as_drawn(Grid.of((tuple(entries),)))


def entries_of_row(row: Placement) -> tuple[Placement, ...]:
    """Return the entries of a block from `row_of`, in the fabrics that it has now."""
    assert isinstance(row.block, Grid)
    return rows_with_fabrics(row.block.entries, row.fabric_for.__getitem__)[0]


def repeated(things: Sequence[Thing], count: int) -> tuple[Thing, ...]:
    return tuple(islice(cycle(things), count))


def first_seen(things: Iterable[Thing]) -> tuple[Thing, ...]:
    return tuple(dict.fromkeys(things))
