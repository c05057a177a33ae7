"""Panels of content, and how they stack up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from quiltgen.drawing.model import Deferred, Group, Item

MUTED = "#5c5c5c"
FAINT = "#c8c8c8"
TINT = "#f0f0f0"


@dataclass(frozen=True)
class Panel:
    """A rectangle of content whose top left corner is the origin, with its wishes for the page breaks."""

    width: float
    height: float
    items: Sequence[Item]
    gap: float = 0  # above it, unless it opens a page
    keep: bool = False  # on the same page as the next panel
    header: "Panel | None" = None  # repeated above it if it opens a page
    bookmark: str = ""
    self_contained: bool = False  # it opens a chapter that is read alone, which had better not straddle a page break
    give: float = 0  # the share by which a diagram may shrink to fit its page; never set on true-size shapes
    anchors: tuple[str | int, ...] = ()  # names for what it shows, by which other pages can refer to its page
    enlarged: "Callable[[float], Panel] | None" = None  # sets it with a share of the most that its picture may grow

    def spaced(self, gap: float) -> "Panel":
        """Return the panel with this gap above it."""
        return replace(self, gap=gap)

    def kept(self) -> "Panel":
        """Return the panel marked to stay on the same page as the next one."""
        return replace(self, keep=True)

    def yielding(self, share: float) -> "Panel":
        """Return the panel marked as free to shrink by this share, where that fits it on a page."""
        return replace(self, give=share)


def kept_together(panels: Sequence[Panel]) -> list[Panel]:
    """Return the panels marked so that no page break falls between them, if a page can hold them all."""
    return [*(panel.kept() for panel in panels[:-1]), *panels[-1:]]


def growing(typeset: Callable[[float], Panel], most: float) -> Panel:
    """Return `typeset(1)`, to be set again with a factor of up to `most` for its picture if its page has room left."""
    return replace(typeset(1), enlarged=(lambda share: typeset(1 + share * (most - 1))) if most > 1 else None)


def scaled(panel: Panel, factor: float) -> Panel:
    """Return a picture at another size, with any labels in it."""
    return Panel(panel.width * factor, panel.height * factor, [Group(panel.items, scale=factor)], panel.gap)


def deferred(width: float, height: float, draw: Callable[[], Iterable[Item]]) -> Panel:
    """Return a picture whose size is known now, and which is drawn only when its page is."""
    return Panel(width, height, [Group(Deferred(draw))])


def stack(panels: Iterable[Panel], gap: float = 0, centered: bool = False) -> Panel:
    """Return the panels one below the other, as one panel that no page break divides."""
    parts = list(panels)
    width, y = max(part.width for part in parts), -parts[0].gap
    items = []
    for part in parts:
        items.append(Group(part.items, (width - part.width) / 2 if centered else 0, y + part.gap))
        y += part.gap + part.height
    return Panel(width, y, items, gap)


def beside(panels: Iterable[Panel], between: float = 6, gap: float = 3, align: float = 0) -> Panel:
    """Return the panels side by side. `align` is 0 to line up the tops, 0.5 the middles and 1 the bottoms."""
    parts = list(panels)
    height, x = max(part.height for part in parts), 0.0
    items = []
    for part in parts:
        items.append(Group(part.items, x, (height - part.height) * align))
        x += part.width + between
    return Panel(x - between, height, items, gap, anchors=tuple(name for part in parts for name in part.anchors))


def gallery(panels: Iterable[Panel], width: float, between: float = 6, gap: float = 4) -> list[Panel]:
    """Return the panels in rows of as many as fit."""
    rows: list[list[Panel]] = []
    used = width
    for panel in panels:
        if not rows or used + between + panel.width > width + 0.01:
            rows.append([])
            used = -between
        rows[-1].append(panel)
        used += between + panel.width
    return [beside(row, between, gap) for row in rows]


def centered(panel: Panel, width: float) -> Panel:
    """Return the panel in the middle of a wider one."""
    return replace(panel, width=width, items=[Group(panel.items, (width - panel.width) / 2)])
