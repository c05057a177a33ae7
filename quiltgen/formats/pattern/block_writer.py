"""Writing the layouts and the block definitions of a pattern file."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from quiltgen.formats.pattern.block_reader import word_for
from quiltgen.formats.pattern.rows import COMMENT
from quiltgen.model.blocks import Draft, DraftPatch, Grid, Placement, Rows, first_seen, rows_with_fabrics
from quiltgen.model.cells import PLAIN, is_cell, kind_of
from quiltgen.model.colors import NEUTRAL_KEY, Color, Fabric
from quiltgen.model.outlines import Arc
from quiltgen.model.shapes import bounds, rectangle
from quiltgen.model.spots import letters
from quiltgen.model.words import folded


def toml(value: object) -> str:
    """Return a string, number, switch or list in TOML, which writes these as JSON does."""
    return json.dumps(value, ensure_ascii=False)


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml(name)


def _numbers(numbers: Iterable[float]) -> str:
    return "[" + ", ".join(f"{number + 0:.12g}" for number in numbers) + "]"


class BlockWriter:
    """Writes grids and layouts, and collects the block definitions and the color keys that they need."""

    def __init__(self, palette: Sequence[Color], entries: Iterable[Placement]) -> None:
        """`entries` are all those that will be written, and the spare blocks."""
        placed = first_seen(_with_inner(first_seen(entries)))
        in_grids = {fabric for entry in placed if is_cell(entry) for fabric in entry.fabrics}
        # The blocks that a colorway can name: each of their slots must be told from the others.
        self.originals = {
            (entry.block, entry.label): entry.upright
            for entry in placed[::-1]
            if not entry.is_colorway and (entry.block.library_name or len(set(entry.fabrics)) == len(entry.fabrics))
        }
        self.has_colorways = False
        self.has_curves_or_applique = any(entry.block.has_curves or entry.block.has_applique for entry in placed)
        self.keys = {color.name: color.key for color in palette if color.key}
        for fabric in in_grids:
            if fabric.light and self.keys.get(fabric.color) == NEUTRAL_KEY:
                del self.keys[fabric.color]  # a period has no lower case
        fabrics = [Fabric(color.name, light) for color in palette for light in (False, True)]
        # The reader prefers an exact name to one that is spelled with hyphens.
        self.fabrics = {folded(word_for(f.name)): f for f in fabrics} | {folded(f.name): f for f in fabrics}
        self.taken = {COMMENT, *self.fabrics}
        self.lent: set[str] = set()  # the library's names that colorways use without a definition
        self.names: dict[Placement, str] = {}
        self.definitions: list[str] = []

    def places(self, grid: Grid, entries: Rows | None = None) -> list[str]:
        entries = entries or grid.entries
        lines = [
            f"{key} = {wanted}"
            for key, wanted, written in (("across", grid.across, len(entries[0])), ("down", grid.down, len(entries)))
            if wanted != written
        ]
        if grid.merged:
            lines.append(f"merged = {toml([merge.name for merge in grid.merged])}")
        kinds = set().union(*entries)
        if not all(map(is_cell, kinds)):
            return [*lines, *self.layout("layout", entries)]
        words = {cell: self._cell(cell) for cell in sorted(kinds, key=lambda cell: cell.fabrics)}
        width = max(map(len, words.values()))
        return [
            *lines,
            "grid = '''",
            *(" ".join(words[c].center(width) for c in row).rstrip() for row in entries),
            "'''",
        ]

    def layout(self, key: str, entries: Rows) -> list[str]:
        words = {entry: self.entry(entry) for row in entries for entry in dict.fromkeys(row)}
        width = max(map(len, words.values()))
        return [
            f"{key} = '''",
            *(" ".join(words[entry].ljust(width) for entry in row).rstrip() for row in entries),
            "'''",
        ]

    def define(self, placement: Placement) -> str:
        """Define a block in its fabrics, once, and return its name. A cell is defined as it lies, others upright."""
        block = placement.block
        same = placement._replace(name="" if placement.name == block.name else placement.name, is_colorway=False)
        if same not in self.names:
            self.names[same] = name = self._free_name(placement.defined_name)
            lines = self._definition(placement)
            self.definitions += ["", f"[blocks.{toml_key(name)}]", *lines]
        return word_for(self.names[same])

    def _definition(self, placement: Placement) -> list[str]:
        block, fabric_for = placement.block, placement.fabric_for
        if is_cell(placement):
            return self.places(Grid.of(((placement,),)))
        if block.library_name:
            slots = ", ".join(slot.name for slot in block.slots)
            return [
                f"from = {toml(block.library_name)}",
                f"colors = {toml([f.name for f in placement.fabrics])}  # {slots}",
            ]
        if isinstance(block, Draft):
            lines = [f"draft = {_numbers(block.paper)}"]
            for key, shapes in (("patches", block.patches), ("applique", block.applique)):
                if shapes:
                    lines += [f"{key} = [", *(_patch(shape, fabric_for[shape.fabric]) for shape in shapes), "]"]
            return lines
        entries = rows_with_fabrics(block.entries, fabric_for.__getitem__)
        shares = (("columns", block.column_shares), ("rows", block.row_shares))
        return [*(f"{key} = {_numbers(each)}" for key, each in shares if each != (1,)), *self.places(block, entries)]

    def entry(self, entry: Placement) -> str:
        """Return an entry as a layout spells it, and define its block."""
        if entry.block == PLAIN and (word := self._word(entry.fabrics[0])):
            return word
        if is_cell(entry):
            return self.define(entry)
        flip, turn = ":flip" if entry.flipped else "", f":{90 * entry.turns}" if entry.turns else ""
        return (self._colorway(entry) or self.define(entry.upright)) + flip + turn

    def _word(self, fabric: Fabric) -> str:
        """Return the fabric's name as a layout spells it, or "" if it would be read as something else."""
        word = word_for(fabric.name)
        return word if self.fabrics[folded(word)] == fabric and word != COMMENT and not re.search(":|'''", word) else ""

    def _colorway(self, entry: Placement) -> str:
        """Return an entry like star(red,cream), or "" if the block needs a definition of its own."""
        if not entry.is_colorway:
            return ""
        words, original = [self._word(f) for f in entry.fabrics], self.originals.get((entry.block, entry.label))
        if not all(words) or any(re.search("[(,)]", word) for word in words):
            return ""
        if original:
            name = self.define(original)
        elif (name := entry.block.library_name) == entry.label and (name in self.lent or name not in self.taken):
            self.lent.add(name)
        else:
            return ""
        if folded(spelled := f"{name}({','.join(words)})") in self.taken:
            return ""
        self.has_colorways = True
        return spelled

    def _free_name(self, wished: str) -> str:
        stem = re.sub(":|'{3,}", "-", wished)[:70].strip() or "block"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        name = next(
            name for name in names if folded(word_for(name)) not in self.taken and folded(name) not in self.lent
        )
        self.taken.add(folded(word_for(name)))
        return name

    def _cell(self, cell: Placement) -> str:
        return kind_of(cell).sign.join(self._key(fabric) for fabric in cell.fabrics)

    def _key(self, fabric: Fabric) -> str:
        """Return a fabric's key. A color without one is given a letter of its name, or else any free one."""
        if fabric.color not in self.keys:
            taken = set(self.keys.values())
            spare = next(key for key in map(letters, count()) if key not in taken)
            own = re.findall("[A-Z]", fabric.color.upper())
            self.keys[fabric.color] = next((key for key in own if key not in taken), spare)
        return self.keys[fabric.color].lower() if fabric.light else self.keys[fabric.color]


def _with_inner(entries: Iterable[Placement]) -> Iterator[Placement]:
    """Yield the entries, and those that their definitions hold, in the fabrics in which they are placed."""
    waiting, seen = deque(entries), set[Placement]()
    while waiting:
        yield (entry := waiting.popleft())
        if isinstance(grid := entry.block, Grid) and not grid.library_name and entry.upright not in seen:
            seen.add(entry.upright)
            inner = first_seen(each for row in grid.entries for each in row)
            waiting += (each.with_fabrics(entry.fabric_for.__getitem__) for each in inner)


def _patch(patch: DraftPatch, fabric: Fabric) -> str:
    left, top, right, bottom = bounds(patch.points)
    if patch.curve and (diameter := patch.curve.diameter) and isinstance(arc := patch.curve.edges[0], Arc):
        place = f"circle = {_numbers((*arc.center, diameter / 2))}"
    elif patch.curve:
        place = f"path = {toml(patch.curve.path())}"
    elif patch.points == rectangle(left, top, right - left, bottom - top):
        place = f"box = {_numbers((left, top, right - left, bottom - top))}"
    else:
        place = f"points = [{', '.join(map(_numbers, patch.points))}]"
    grain = "" if patch.grain is None else f", grain = {patch.grain:.12g}"
    return f"  {{ color = {toml(fabric.name)}, {place}{grain} }},"
