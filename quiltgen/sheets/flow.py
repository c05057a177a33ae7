"""Blocks of content, and how they stack up and break into pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from quiltgen.drawing.fonts import shortened
from quiltgen.drawing.model import Drawing, Group, Item, Text
from quiltgen.sheets.paper import Stationery

MUTED = "#5c5c5c"
FAINT = "#c8c8c8"
TINT = "#f0f0f0"
FOOTER = 7.0
_MOST_STRETCH = 2.2


@dataclass(frozen=True)
class Block:
    width: float
    height: float
    items: Sequence[Item]
    gap: float = 0  # above it, unless it opens a page
    keep: bool = False  # on the same page as the next block
    header: "Block | None" = None  # repeated above it if it opens a page
    bookmark: str = ""

    def spaced(self, gap: float) -> "Block":
        return replace(self, gap=gap)

    def kept(self) -> "Block":
        return replace(self, keep=True)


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


def room(page: Stationery) -> float:
    """The height that blocks may fill."""
    return page.inner_height - FOOTER


def paginate(blocks: Sequence[Block], page: Stationery) -> list[Drawing]:
    pages: list[list[Block]] = [[]]
    for run in _runs(blocks, room(page)):
        if pages[-1] and _height([*pages[-1], *run]) > room(page) + 0.01:
            pages.append([run[0].header] if run[0].header else [])
        pages[-1] += run
    return [_page(content, page) for content in pages]


def _runs(blocks: Sequence[Block], most: float) -> list[list[Block]]:
    """Blocks that stay together, as far as a page can hold them."""
    runs: list[list[Block]] = []
    for block in blocks:
        if runs and runs[-1][-1].keep and _height([*runs[-1], block]) <= most:
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.gap + block.height for block in blocks) - blocks[0].gap


def _page(blocks: list[Block], page: Stationery) -> Drawing:
    """Spare room goes into the gaps, within reason."""
    gaps = sum(block.gap for block in blocks[1:])
    stretch = min(_MOST_STRETCH, 1 + (room(page) - _height(blocks)) / gaps) if gaps else 1
    content = stack(block.spaced(block.gap * stretch) for block in blocks)
    bookmark = next((block.bookmark for block in blocks if block.bookmark), "")
    return Drawing(page.width, page.height, [Group(content.items, page.margin, page.margin)], bookmark)


def with_footers(
    pages: Sequence[Drawing], page: Stationery, title: str, numbers: Iterable[int]
) -> list[Drawing]:
    y = page.height - page.margin - 0.9
    name = Text(page.margin, y, shortened(title, 2.7, page.inner_width - 20), 2.7, MUTED)
    return [
        drawing._replace(
            items=[
                *drawing.items,
                name,
                Text(page.width - page.margin, y, f"Page {number}", 2.7, MUTED, anchor="end"),
            ]
        )
        for drawing, number in zip(pages, numbers, strict=False)
    ]
