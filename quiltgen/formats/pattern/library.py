"""The library of blocks: one file each under patterns/blocks, with slots in place of colors."""

import re
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from quiltgen.formats.folders import names_in, patterns_folder
from quiltgen.formats.pattern import values
from quiltgen.formats.pattern.block_reader import BLOCK_KEYS, BlockReader
from quiltgen.formats.pattern.colors import read_palette
from quiltgen.formats.pattern.source import parse_toml
from quiltgen.model.blocks import Block, Draft, Grid
from quiltgen.model.cells import is_cell
from quiltgen.model.colors import Color, Fabric
from quiltgen.model.errors import Advice, InputError, located
from quiltgen.model.lengths import Size
from quiltgen.model.words import closest, folded, listing, quoted


class LibraryBlock(NamedTuple):
    title: str
    description: str
    block: Block
    slots: tuple[Color, ...]  # the motif first and the background last, each in a sample shade
    size: Size | None  # one at which every patch lies on the marks of an inch ruler

    @property
    def piece_count(self) -> int:
        """How many patches and appliqué shapes it has."""
        return self.block.patch_count + len(self.block.applique if isinstance(self.block, Draft) else ())


def library_names() -> list[str]:
    return names_in(patterns_folder() / "blocks")


def library_block(name: str) -> LibraryBlock:
    """Return the block with this file name or title. Only letters and digits count, so "Bear's Paw" finds it."""
    if found := _by_letters().get(_letters(name)):
        return _shipped(found)
    titled = (entry for entry in map(_shipped, library_names()) if _letters(entry.title) == _letters(name))
    if entry := next(titled, None):
        return entry
    cause = f"there is no library block {quoted(name)}."
    if match := closest(name, library_names()):
        raise InputError(f'{cause} Did you mean "{match}"?')
    if alike := [quoted(known) for known in library_names() if folded(name) in known.split("-")]:
        raise InputError(f"{cause} Did you mean {listing(alike, 'or')}?")
    raise InputError(Advice(cause, "`quiltgen list --blocks` shows them all.", "list", "Choose another, or draft it."))


def find_block(name: str) -> Block:
    return library_block(name).block


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", folded(name))


@cache
def _by_letters() -> dict[str, str]:
    return {_letters(name): name for name in library_names()}


@cache
def _shipped(name: str) -> LibraryBlock:
    with located(f"the library's {name}.toml"):
        text = (patterns_folder() / "blocks" / f"{name}.toml").read_text(encoding="utf-8")
        return read_library_block(text, name, trusted=True)


def read_library_block(text: str, name: str, trusted: bool = False) -> LibraryBlock:
    top = parse_toml(text).with_keys("name", "description", "block", "slots", "blocks", *BLOCK_KEYS[2:])
    slots = read_palette(top.table("slots"))
    title = top.text("name", name)
    placement = BlockReader(top, slots, find_block, trusted).block(title, top)
    block = Grid.of(((placement,),), title) if is_cell(placement) else placement.block
    block = replace(block, slots=tuple(Fabric(slot.name) for slot in slots), library_name=name)
    return LibraryBlock(title, top.text("description", ""), block, slots, values.size(top, "block"))
