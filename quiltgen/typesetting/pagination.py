"""Breaks panels into the fewest pages, filled as evenly as their content allows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from quiltgen.drawing.fonts import shortened, text_width
from quiltgen.drawing.model import Drawing, Group, Item, Style, Text, line
from quiltgen.model.translation import _
from quiltgen.typesetting.flow import FAINT, MUTED, Panel, stack
from quiltgen.typesetting.paper import Stationery

FOOTER = 9.0
_FOOTER_TEXT = 2.6
_MOST_STRETCH = 2.2  # a gap that grows by more no longer shows what belongs together
_KEPT_STRETCH = 0.4  # a gap below a heading, or between other panels that belong together, grows this much as fast
_LEAST_STRETCH = 1.25  # figures grow only as far as leaves this much air between the panels
_GROWTH_STEPS = 1, 0.7, 0.45, 0.2  # few, since the words beside a figure are set again for each
_USUAL_GROWTH = 0.25  # of the height of a panel whose figure may grow, as a guess for choosing the breaks
_FOOT_ROOM = 5.0  # of the spare room, so much is left above the footer before any gap grows
_GAP_GIVE = 0.1  # the share by which a gap may shrink without being noticed
# Costs are in square millimeters of unused height, so that one large hole is worse than several small ones.
_PAGE_COST, _PARTING_COST, _MID_CHAPTER_COST = 200.0**2, 400.0**2, 55.0**2
_LATE_START_COST = 90.0**2  # for a chapter that opens in a page's last third, and goes on overleaf
_CRAMMED_COST = 300.0**2  # for such a chapter on a page with no room to spare; a page more is better
_STRADDLING_COST = 170.0**2  # for a self-contained one that opens below another, and goes on overleaf
_DISORDER_COST = 140.0**2
_HALF_EMPTY_COST = 150.0**2  # less than a page costs, so that no page is added just to avoid one
_SQUEEZE_COST = 2.0  # times that of as much unused height


def room(page: Stationery) -> float:
    """Return the height that panels may fill."""
    return page.inner_height - FOOTER


def paginate(panels: Sequence[Panel], page: Stationery) -> list[Drawing]:
    """Return the panels on pages, in their order."""
    return [drawn_page(own, page) for own in by_page(panels, page)]


def by_page(panels: Sequence[Panel], page: Stationery) -> list[list[Panel]]:
    """Return the panels of each page."""
    best, pages, end = _breaks(panels, page), [], len(panels)
    while end:
        start = best[end][1]
        pages.append([*_header(panels, start), *panels[start:end]])
        end = start
    return pages[::-1]


def best_filling(usual: Sequence[Panel], others: Iterable[Sequence[Panel]], page: Stationery) -> Sequence[Panel]:
    """Return the usual order of some panels, unless another saves a page or a large hole."""
    costs = [(_breaks(usual, page)[-1][0], usual)]
    costs += [(_breaks(other, page)[-1][0] + _DISORDER_COST, other) for other in others]
    return min(costs, key=lambda each: each[0])[1]


def _breaks(panels: Sequence[Panel], page: Stationery) -> list[tuple[float, int]]:
    """Return, for each panel, the least cost of all that comes before it, and where the last of those pages begins."""
    best = [(0.0, 0), *[(float("inf"), 0)] * len(panels)]
    for start, first in enumerate(panels):
        parted = start > 0 and panels[start - 1].keep
        opening = best[start][0] + _PAGE_COST + _PARTING_COST * parted + _MID_CHAPTER_COST * (not first.bookmark)
        for end, cost in _endings(panels, start, room(page)):
            best[end] = min(best[end], (opening + cost, start))
    return best


def _header(panels: Sequence[Panel], start: int) -> list[Panel]:
    """Return the header to repeat above the panel that opens a page, if it has one."""
    header = panels[start].header
    return [header] if header and start else []


def _endings(panels: Sequence[Panel], start: int, most: float) -> Iterator[tuple[int, float]]:
    """Yield each place where a page that opens with a panel could end, with the cost of ending there."""
    height, give = sum(header.height for header in _header(panels, start)), 0.0
    growth = 0.0
    unfinished, is_late = 0.0, False  # the cost of ending the page before its last chapter ends
    for index in range(start, len(panels)):
        panel = panels[index]
        gap = panel.gap if height else 0
        if panel.bookmark and index > start:
            is_late = height > most * 2 / 3
            unfinished = _STRADDLING_COST if panel.self_contained else _LATE_START_COST * is_late
        height, give = height + gap + panel.height, give + gap * _GAP_GIVE + panel.height * panel.give
        if index > start and height - give > most + 0.01:
            return
        growth += panel.height * _USUAL_GROWTH if panel.enlarged else 0
        hole = max((most - height) / 2, most - height - growth)
        cost = (height - most) ** 2 * _SQUEEZE_COST if height > most else hole**2
        if index + 1 < len(panels) and not panels[index + 1].bookmark:
            cost += _CRAMMED_COST if is_late and height > most - _FOOT_ROOM else unfinished
        yield index + 1, cost + _HALF_EMPTY_COST * (hole > most / 2)


def drawn_page(panels: list[Panel], page: Stationery) -> Drawing:
    """Draw one page. Spare room goes into figures and then gaps, within reason; missing room comes out of both."""
    gaps = sum(panel.gap for panel in panels[1:])
    panels = _enlarged(panels, room(page) - gaps * _LEAST_STRETCH - _FOOT_ROOM)
    spare = room(page) - gaps - sum(panel.height for panel in panels)
    if spare >= 0:
        loose = [0, *(panel.gap * (_KEPT_STRETCH if above.keep else 1) for above, panel in pairwise(panels))]
        stretch = min(_MOST_STRETCH - 1, max(0, spare - _FOOT_ROOM) / sum(loose)) if gaps else 0
        fitted = [panel.spaced(panel.gap + each * stretch) for panel, each in zip(panels, loose, strict=True)]
    else:
        give = gaps * _GAP_GIVE + sum(panel.height * panel.give for panel in panels)
        share = min(1, -spare / give) if give else 0
        fitted = [_squeezed(panel, share, page.inner_width) for panel in panels]
    bookmark = next((panel.bookmark for panel in panels if panel.bookmark), "")
    return Drawing(page.width, page.height, [Group(stack(fitted).items, page.margin, page.margin)], bookmark)


def _enlarged(panels: list[Panel], height: float) -> list[Panel]:
    """Return the panels with their figures as large as they may grow, and as fit a height without the gaps."""
    for share in _GROWTH_STEPS if sum(panel.height for panel in panels) < height else ():
        grown = [
            replace(each.enlarged(share), gap=each.gap, bookmark=each.bookmark) if each.enlarged else each
            for each in panels
        ]
        if sum(panel.height for panel in grown) <= height:
            return grown
    return panels


def _squeezed(panel: Panel, share: float, width: float) -> Panel:
    """Return the panel and its gap shrunk by this share of what they may give, toward the middle of a width."""
    scale = 1 - panel.give * share
    items = [Group(panel.items, width * (1 - scale) / 2, scale=scale)]
    return replace(panel, height=panel.height * scale, items=items, gap=panel.gap * (1 - _GAP_GIVE * share))


def with_footers(
    pages: Sequence[Drawing], page: Stationery, title: str, numbers: Iterable[int], copyright: str = ""
) -> list[Drawing]:
    """Return the pages, each with the title and its number at the foot, and any copyright line below those."""
    return [
        with_footer(drawing, page, title, _("Page {number}").format(number=number), copyright)
        for drawing, number in zip(pages, numbers, strict=False)
    ]


def with_footer(drawing: Drawing, page: Stationery, left: str, right: str, copyright: str = "") -> Drawing:
    """Return one page with a footer. A long `left` is cut short, but a long copyright line is set smaller."""
    x, end, bottom = page.margin, page.margin + page.inner_width, page.margin + page.inner_height
    y = bottom - (3.7 if copyright else 0.9)
    free = page.inner_width - text_width(right, _FOOTER_TEXT) - 6
    items: list[Item] = [
        line(((x, y - 3.2), (end, y - 3.2)), Style(None, FAINT, 0.15)),
        Text(x, y, shortened(left, _FOOTER_TEXT, free), _FOOTER_TEXT, MUTED),
        Text(end, y, right, _FOOTER_TEXT, MUTED, anchor="end"),
    ]
    if copyright:
        size = min(_FOOTER_TEXT - 0.2, page.inner_width / text_width(copyright, 1))
        items.append(Text(x, bottom - 0.6, copyright, size, MUTED))
    return drawing._replace(items=[*drawing.items, *items])
