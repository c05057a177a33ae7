"""The blocks that a file defines, and the grids that place them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from quiltgen.formats.pattern import values
from quiltgen.formats.pattern.drafts import read_draft
from quiltgen.formats.pattern.line_numbers import plain_key
from quiltgen.formats.pattern.rows import COMMENT, LocatedError, read_entry, read_grid, read_layout
from quiltgen.formats.pattern.source import TomlTable
from quiltgen.model import limits
from quiltgen.model.blocks import Block, Grid, Merge, Placement, Rows, first_seen, repeated
from quiltgen.model.cells import is_cell, plain
from quiltgen.model.errors import InputError, placed
from quiltgen.model.spots import Spot, parse_spot
from quiltgen.model.words import clean_name, closest, counted, folded, listing, quoted, way_out

GRID_KEYS = ("grid", "layout", "across", "down", "columns", "rows", "merged")
BLOCK_KEYS = ("from", "colors", "draft", "patches", "applique", *GRID_KEYS)
_GOES_WITH = {"from": ("colors",), "draft": ("patches", "applique"), "grid": GRID_KEYS[2:], "layout": GRID_KEYS[2:]}
_MOST_BLOCKS = 5000
_MOST_DRAFTED = 10_000  # patches in all the drafts of a file, each of which is checked
_FINEST_SHARE = 1e-4


def word_for(name: str) -> str:
    """Return a name as a layout spells it: with hyphens for spaces, since those separate the entries."""
    return name.replace(" ", "-")


class BlockReader:
    """Reads each block of a file when a layout first names it."""

    def __init__(self, top: TomlTable, palette: values.Palette, library: Callable[[str], Block], trusted: bool) -> None:
        """`trusted` skips the check of drafts, for the files that come with quiltgen and that its tests check."""
        self.palette, self.library, self.trusted = palette, library, trusted
        self.tables = top.table("blocks")
        if len(self.tables.values) > _MOST_BLOCKS:
            raise InputError(f"there are over {_MOST_BLOCKS} blocks, which is the limit. Repeat some of them.")
        _check_drafted_count(self.tables)
        exact = values.fabrics_by_name(palette)
        self.fabrics = {word_for(name): fabric for name, fabric in exact.items()} | exact
        self.names: dict[str, str] = {}
        for name in self.tables.values:
            self._register(name)
        self.words = {*self.names, *self.fabrics}
        self.read: dict[str, Placement] = {}
        self.depths: dict[str, int] = {}
        self.placed: set[str] = set()  # the blocks that some layout holds in their own fabrics
        self.open: list[str] = []  # the blocks being read, each inside the one before

    def named(self, word: str) -> Placement:
        """Return what an entry of a layout stands for, before it is turned: a fabric, a block, or a recolored block."""
        key = folded(word)
        if key in self.fabrics:
            return plain(self.fabrics[key])
        if key in self.names:
            self.placed.add(key)
            return self._defined(key)
        if word.endswith(")") and (openings := [at for at, sign in enumerate(word) if sign == "(" and at]):
            at = next((at for at in openings[::-1] if folded(word[:at]) in self.names), openings[0])
            return self._colorway(word[:at], word[at + 1 : -1])
        if word.count("(") != word.count(")"):
            raise InputError(f"the parentheses in {quoted(word)} do not pair up. Write it like star(red,cream).")
        raise self._unknown(word)

    def _unknown(self, word: str) -> InputError:
        return InputError(
            f"there is no block or color {quoted(word)} under [blocks] or [colors]. {self._way_out(word)}"
        )

    def _colorway(self, name: str, colors: str) -> Placement:
        """Return a block of the file, or else of the library, with the listed fabrics in its slots."""
        original = self._defined(folded(name)) if folded(name) in self.names else self._library_block(name)
        fabrics = tuple(
            self.fabrics.get(folded(word)) or values.find_fabric(word.replace("light-", "light ", 1), self.palette)
            for word in colors.split(",")
            if word
        )
        slots = original.block.slots if original.block.library_name else first_seen(original.fabrics)
        if len(fabrics) != len(slots):
            raise InputError(
                f"{name} takes {counted(len(slots), 'color')}, and here it has {len(fabrics)}. "
                f"Between the parentheses, give one for each of its slots: {listing(slot.name for slot in slots)}."
            )
        if not original.block.library_name:
            fabrics = original.with_fabrics(dict(zip(slots, fabrics, strict=True)).__getitem__).fabrics
        if fabrics == original.fabrics:
            return self.named(name)
        return original._replace(fabrics=fabrics, is_colorway=not is_cell(original))

    def _library_block(self, name: str) -> Placement:
        if folded(name) in self.fabrics:
            raise InputError(f"{quoted(name)} is a color, and only a block takes colors. Write the color by itself.")
        try:
            block = self.library(name)
        except InputError:
            raise self._unknown(name) from None
        return Placement(block, (), name=block.library_name)

    def _defined(self, key: str) -> Placement:
        if key in self.open:
            ring = " holds ".join(self.names[name] for name in (*self.open[self.open.index(key) :], key))
            raise InputError(f"a block cannot hold itself, and here {ring}. Put another block or a color there.")
        if len(self.open) + self.depths.get(key, 1) > limits.MAX_DEPTH:
            raise InputError(f"blocks are nested over {limits.MAX_DEPTH} deep here. Write some of them as one block.")
        if key not in self.read:
            self._read(key)
        for outer in self.open[-1:]:
            self.depths[outer] = max(self.depths.get(outer, 1), self.depths.get(key, 1) + 1)
        return self.read[key]

    def spare(self) -> tuple[Placement, ...]:
        """Return the blocks that the file defines, and that no layout has placed in their own fabrics."""
        unplaced = [key for key in self.names if key not in self.placed]
        return tuple(self._defined(key)._replace(name=self.names[key]) for key in unplaced)

    def grid(self, table: TomlTable, name: str = "", staggered: bool = False) -> Grid:
        """Read a table's `grid` or `layout`, with its `across`, `down` and `merged`. Its places are of one size."""
        if "grid" in table.values and "layout" in table.values:
            with table.at("layout"):
                raise InputError("grid and layout are both given. Keep one.")
        if "grid" in table.values:
            entries = read_grid(table, self.palette, self.words, staggered)
        else:
            entries = read_layout(table, "layout", self.named, self.words, staggered)
        grid = Grid.of(entries, name, values.whole_number(table, "across"), values.whole_number(table, "down"))
        with table.at(next(key for key in ("across", "down", "layout", "grid") if key in table.values)):
            limits.check_patch_count(grid.patch_count)
        if len(set(map(len, entries))) > 1:
            grid = grid.with_entries(tuple(repeated(row, grid.across + 1) for row in entries))
        if "merged" not in table.values:
            return grid
        with table.at("merged"):
            return replace(grid, merged=_merged(table.texts("merged"), grid))

    def layout(self, table: TomlTable, key: str) -> Rows:
        return read_layout(table, key, self.named, self.words)

    def entry(self, text: str) -> Placement:
        """Return the fabric or the block that a key names, as for a cornerstone."""
        try:
            return plain(values.find_fabric(text, self.palette))
        except InputError:
            if not text.strip(f"{COMMENT} "):
                raise
        return read_entry(text, self.named, self.words)

    def block(self, name: str, table: TomlTable) -> Placement:
        kinds = [kind for kind in _GOES_WITH if kind in table.values]
        if len(kinds) != 1:
            found = f"This one has {listing(kinds)}: keep one." if kinds else 'Add one, like from = "nine-patch".'
            raise InputError(f"line {table.start + 1}: a block has one of from, grid, layout and draft. {found}")
        for key in (key for key in BLOCK_KEYS if key in table.values and key not in (*kinds, *_GOES_WITH[kinds[0]])):
            with table.at(key):
                raise InputError(f"{key} does not go with {kinds[0]}. Take it out.")
        if kinds == ["from"]:
            return self._from_library(name, table)
        if kinds == ["draft"]:
            return Placement.as_drawn(read_draft(name, table, self.palette, self.trusted))
        grid = replace(
            self.grid(table, name), column_shares=_shares(table, "columns"), row_shares=_shares(table, "rows")
        )
        first = grid.entries[0][0]
        return first if grid.across == grid.down == 1 and is_cell(first) else Placement.as_drawn(_known(grid))

    def _way_out(self, word: str) -> str:
        known = [*self.names.values(), *(fabric.name for fabric in self.fabrics.values() if not fabric.light)]
        if any(color.key == word.upper() for color in self.palette):
            return "That is a color's key, and keys belong in a grid. Write grid in place of layout, or use names."
        with suppress(InputError):
            if (name := self.library(word).library_name) not in self.names:
                return f'To take it from the library, add [blocks.{word}] with from = "{name}" and its colors.'
        words = dict.fromkeys(map(word_for, known))
        return way_out(word, words) if closest(word, words) else f"{way_out(word, words)} Or add it there."

    def _register(self, name: str) -> None:
        try:
            key = folded(word_for(clean_name(name)))
            if ":" in key:
                raise InputError(f"the block {quoted(name)} has a colon in its name, which is for turns. Rename it.")
            if key == COMMENT:
                raise InputError(f"a block cannot be called {COMMENT}, which begins a comment. Rename it.")
            if not isinstance(self.tables.values[name], dict):
                raise InputError(
                    f"{quoted(name)} belongs to no block. Begin each block with a line like [blocks.star]."
                )
            if key in self.fabrics:
                raise InputError(f"{quoted(name)} is both a block and a color. Rename one of them.")
            if key in self.names:
                raise InputError(f"two blocks are called {quoted(name)}. Rename one of them.")
        except InputError:
            with self.tables.at(name):
                raise
        self.names[key] = name

    def _read(self, key: str) -> None:
        name = self.names[key]
        self.open.append(key)
        try:
            self.read[key] = self.block(clean_name(name), self.tables.table(name).with_keys(*BLOCK_KEYS))
        except LocatedError:
            raise
        except InputError as error:
            raise LocatedError(placed(f"block {quoted(name)}", error.message)) from None
        self.open.pop()

    def _from_library(self, name: str, table: TomlTable) -> Placement:
        with table.at("from"):
            block = self.library(table.text("from"))
        with table.at("colors" if "colors" in table.values else "from"):
            fabrics = tuple(values.find_fabric(color, self.palette) for color in table.texts("colors"))
            if len(fabrics) != len(block.slots):
                raise InputError(
                    f"{block.library_name} takes {counted(len(block.slots), 'color')}, and here it has {len(fabrics)}. "
                    f"Give colors = [...] with one for each of its slots: {listing(slot.name for slot in block.slots)}."
                )
        return Placement(block, fabrics, name=name)


@lru_cache(maxsize=256)
def _known(grid: Grid) -> Grid:
    """Return an equal grid that was read before, as in the studio after each stroke. Caches find that one at once."""
    return grid


def _check_drafted_count(tables: TomlTable) -> None:
    blocks = (block for block in tables.values.values() if isinstance(block, dict))
    lists = (value for block in blocks for key, value in block.items() if plain_key(key) in _GOES_WITH["draft"])
    if (count := sum(len(patches) for patches in lists if isinstance(patches, list))) > _MOST_DRAFTED:
        raise InputError(
            f"the drafts have {count:,} patches together, and the limit is {_MOST_DRAFTED:,}. "
            "Draft a part that repeats once, and place it with a layout."
        )


def _shares(table: TomlTable, key: str) -> tuple[float, ...]:
    if key not in table.values:
        return (1,)
    with table.at(key):
        shares = values.numbers(table.values[key], key, "[1, 2, 1]")
        if min(shares) <= _FINEST_SHARE * max(1, *shares):
            raise InputError(f"one of the {key} has next to no share. Give numbers above zero, like [1, 2, 1].")
    return shares


def _merged(ranges: list[str], grid: Grid) -> tuple[Merge, ...]:
    merges, taken = [], set[Spot]()
    for text in ranges:
        start, _, end = text.partition(":")
        merge = Merge(parse_spot(start), parse_spot(end or start))
        first, last = merge
        if not (first.row <= last.row < grid.down and first.column <= last.column < grid.across):
            raise InputError(
                f"{quoted(text)} is no range of this grid. Give its top left and bottom right, like B2:C3."
            )
        if not taken.isdisjoint(merge.spots()):
            raise InputError(f"{quoted(text)} overlaps another merged range. Keep one.")
        taken.update(merge.spots())
        merges.append(merge)
    return tuple(merge for merge in merges if merge.first != merge.last)
