"""Blocks of content, and how they stack up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from quiltgen.drawing.model import Group, Item

MUTED = "#5c5c5c"
FAINT = "#c8c8c8"
TINT = "#f0f0f0"


@dataclass(frozen=True)
class Block:
    width: float
    height: float
    items: Sequence[Item]
    gap: float = 0  # above it, unless it opens a page
    keep: bool = False  # on the same page as the next block
    header: "Block | None" = None  # repeated above it if it opens a page
    bookmark: str = ""
    give: float = 0  # the share by which a diagram may shrink to fit its page; never set on true-size shapes

    def spaced(self, gap: float) -> "Block":
        return replace(self, gap=gap)

    def kept(self) -> "Block":
        return replace(self, keep=True)

    def yielding(self, share: float) -> "Block":
        return replace(self, give=share)


def stack(blocks: Iterable[Block], gap: float = 0, centered: bool = False) -> Block:
    parts = list(blocks)
    width, y = max(part.width for part in parts), -parts[0].gap
    items = []
    for part in parts:
        items.append(Group(part.items, (width - part.width) / 2 if centered else 0, y + part.gap))
        y += part.gap + part.height
    return Block(width, y, items, gap)


def beside(blocks: Iterable[Block], between: float = 6, gap: float = 3, align: float = 0) -> Block:
    """`align` is 0 to line up the tops, 0.5 the middles and 1 the bottoms."""
    parts = list(blocks)
    height, x = max(part.height for part in parts), 0.0
    items = []
    for part in parts:
        items.append(Group(part.items, x, (height - part.height) * align))
        x += part.width + between
    return Block(x - between, height, items, gap)


def gallery(blocks: Iterable[Block], width: float, between: float = 6, gap: float = 4) -> list[Block]:
    """Rows of as many blocks as fit."""
    rows: list[list[Block]] = []
    used = width
    for block in blocks:
        if not rows or used + between + block.width > width + 0.01:
            rows.append([])
            used = -between
        rows[-1].append(block)
        used += between + block.width
    return [beside(row, between, gap) for row in rows]


def centered(block: Block, width: float) -> Block:
    return replace(block, width=width, items=[Group(block.items, (width - block.width) / 2)])
