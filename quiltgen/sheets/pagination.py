"""Blocks to pages: the fewest pages, filled as evenly as their content allows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from quiltgen.drawing.fonts import shortened
from quiltgen.drawing.model import Drawing, Group, Text
from quiltgen.sheets.flow import MUTED, Block, stack
from quiltgen.sheets.paper import Stationery

FOOTER = 7.0
_MOST_STRETCH = 2.2
_GAP_GIVE = 0.3
# Costs are in square millimeters of unused height, so that one large hole is worse than several small ones.
_PAGE_COST, _PARTING_COST, _MID_CHAPTER_COST = 200.0**2, 400.0**2, 35.0**2


def room(page: Stationery) -> float:
    """The height that blocks may fill."""
    return page.inner_height - FOOTER


def paginate(blocks: Sequence[Block], page: Stationery) -> list[Drawing]:
    # For each block: the least cost of all that comes before it, and where the last of those pages begins.
    best = [(0.0, 0), *[(float("inf"), 0)] * len(blocks)]
    for start, first in enumerate(blocks):
        parted = start > 0 and blocks[start - 1].keep
        opening = best[start][0] + _PAGE_COST + _PARTING_COST * parted + _MID_CHAPTER_COST * (not first.bookmark)
        for end, cost in _endings(blocks, start, room(page)):
            best[end] = min(best[end], (opening + cost, start))
    pages, end = [], len(blocks)
    while end:
        start = best[end][1]
        pages.append(_page([*_header(blocks, start), *blocks[start:end]], page))
        end = start
    return pages[::-1]


def _header(blocks: Sequence[Block], start: int) -> list[Block]:
    header = blocks[start].header
    return [header] if header and start else []


def _endings(blocks: Sequence[Block], start: int, most: float) -> Iterator[tuple[int, float]]:
    """Where a page that opens with a block could end, and at what cost."""
    height, give = sum(header.height for header in _header(blocks, start)), 0.0
    for index in range(start, len(blocks)):
        block = blocks[index]
        gap = block.gap if height else 0
        height, give = height + gap + block.height, give + gap * _GAP_GIVE + block.height * block.give
        if index > start and height - give > most + 0.01:
            return
        yield index + 1, (most - height) ** 2 * (4 if height > most else 1)


def _page(blocks: list[Block], page: Stationery) -> Drawing:
    """Spare room goes into the gaps, within reason; missing room comes out of gaps and figures."""
    gaps = sum(block.gap for block in blocks[1:])
    spare = room(page) - gaps - sum(block.height for block in blocks)
    if spare >= 0:
        stretch = min(_MOST_STRETCH, 1 + spare / gaps) if gaps else 1
        fitted = [block.spaced(block.gap * stretch) for block in blocks]
    else:
        give = gaps * _GAP_GIVE + sum(block.height * block.give for block in blocks)
        share = min(1, -spare / give) if give else 0
        fitted = [_squeezed(block, share) for block in blocks]
    bookmark = next((block.bookmark for block in blocks if block.bookmark), "")
    return Drawing(page.width, page.height, [Group(stack(fitted).items, page.margin, page.margin)], bookmark)


def _squeezed(block: Block, share: float) -> Block:
    scale = 1 - block.give * share
    items = [Group(block.items, block.width * (1 - scale) / 2, scale=scale)]
    return replace(block, height=block.height * scale, items=items, gap=block.gap * (1 - _GAP_GIVE * share))


def with_footers(pages: Sequence[Drawing], page: Stationery, title: str, numbers: Iterable[int]) -> list[Drawing]:
    y = page.height - page.margin - 0.9
    name = Text(page.margin, y, shortened(title, 2.7, page.inner_width - 20), 2.7, MUTED)
    return [
        drawing._replace(
            items=[*drawing.items, name, Text(page.width - page.margin, y, f"Page {number}", 2.7, MUTED, anchor="end")]
        )
        for drawing, number in zip(pages, numbers, strict=False)
    ]
