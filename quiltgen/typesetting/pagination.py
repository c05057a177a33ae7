"""Panels to pages: the fewest pages, filled as evenly as their content allows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from quiltgen.drawing.fonts import shortened
from quiltgen.drawing.model import Drawing, Group, Text
from quiltgen.typesetting.flow import MUTED, Panel, stack
from quiltgen.typesetting.paper import Stationery

FOOTER = 9.0
_MOST_STRETCH = 2.2
_GAP_GIVE = 0.1
# Costs are in square millimeters of unused height, so that one large hole is worse than several small ones.
_PAGE_COST, _PARTING_COST, _MID_CHAPTER_COST = 200.0**2, 400.0**2, 35.0**2
_DISORDER_COST = 40.0**2
_SQUEEZE_COST = 2.0  # times that of as much unused height


def room(page: Stationery) -> float:
    """The height that panels may fill."""
    return page.inner_height - FOOTER


def paginate(panels: Sequence[Panel], page: Stationery) -> list[Drawing]:
    best, pages, end = _breaks(panels, page), [], len(panels)
    while end:
        start = best[end][1]
        pages.append(_page([*_header(panels, start), *panels[start:end]], page))
        end = start
    return pages[::-1]


def best_filling(usual: Sequence[Panel], others: Iterable[Sequence[Panel]], page: Stationery) -> Sequence[Panel]:
    """The usual order of some panels, unless another saves a page or a large hole."""
    costs = [(_breaks(usual, page)[-1][0], usual)]
    costs += [(_breaks(other, page)[-1][0] + _DISORDER_COST, other) for other in others]
    return min(costs, key=lambda each: each[0])[1]


def _breaks(panels: Sequence[Panel], page: Stationery) -> list[tuple[float, int]]:
    """For each panel: the least cost of all that comes before it, and where the last of those pages begins."""
    best = [(0.0, 0), *[(float("inf"), 0)] * len(panels)]
    for start, first in enumerate(panels):
        parted = start > 0 and panels[start - 1].keep
        opening = best[start][0] + _PAGE_COST + _PARTING_COST * parted + _MID_CHAPTER_COST * (not first.bookmark)
        for end, cost in _endings(panels, start, room(page)):
            best[end] = min(best[end], (opening + cost, start))
    return best


def _header(panels: Sequence[Panel], start: int) -> list[Panel]:
    header = panels[start].header
    return [header] if header and start else []


def _endings(panels: Sequence[Panel], start: int, most: float) -> Iterator[tuple[int, float]]:
    """Where a page that opens with a panel could end, and at what cost."""
    height, give = sum(header.height for header in _header(panels, start)), 0.0
    for index in range(start, len(panels)):
        panel = panels[index]
        gap = panel.gap if height else 0
        height, give = height + gap + panel.height, give + gap * _GAP_GIVE + panel.height * panel.give
        if index > start and height - give > most + 0.01:
            return
        yield index + 1, (most - height) ** 2 * (_SQUEEZE_COST if height > most else 1)


def _page(panels: list[Panel], page: Stationery) -> Drawing:
    """Spare room goes into the gaps, within reason; missing room comes out of gaps and figures."""
    gaps = sum(panel.gap for panel in panels[1:])
    spare = room(page) - gaps - sum(panel.height for panel in panels)
    if spare >= 0:
        stretch = min(_MOST_STRETCH, 1 + spare / gaps) if gaps else 1
        fitted = [panel.spaced(panel.gap * stretch) for panel in panels]
    else:
        give = gaps * _GAP_GIVE + sum(panel.height * panel.give for panel in panels)
        share = min(1, -spare / give) if give else 0
        fitted = [_squeezed(panel, share) for panel in panels]
    bookmark = next((panel.bookmark for panel in panels if panel.bookmark), "")
    return Drawing(page.width, page.height, [Group(stack(fitted).items, page.margin, page.margin)], bookmark)


def _squeezed(panel: Panel, share: float) -> Panel:
    scale = 1 - panel.give * share
    items = [Group(panel.items, panel.width * (1 - scale) / 2, scale=scale)]
    return replace(panel, height=panel.height * scale, items=items, gap=panel.gap * (1 - _GAP_GIVE * share))


def with_footers(pages: Sequence[Drawing], page: Stationery, title: str, numbers: Iterable[int]) -> list[Drawing]:
    right, y = page.margin + page.inner_width, page.margin + page.inner_height - 0.9
    name = Text(page.margin, y, shortened(title, 2.7, page.inner_width - 20), 2.7, MUTED)
    return [
        drawing._replace(items=[*drawing.items, name, Text(right, y, f"Page {number}", 2.7, MUTED, anchor="end")])
        for drawing, number in zip(pages, numbers, strict=False)
    ]
