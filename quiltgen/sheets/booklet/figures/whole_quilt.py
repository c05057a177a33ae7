"""Pictures of the whole quilt, with the seams that are really sewn."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from quiltgen.drawing.model import Deferred, Group, Item, Path, Style, box
from quiltgen.model.quilt import Quilt
from quiltgen.sewing.public import Plan
from quiltgen.sheets.picture import Painter, applique_line
from quiltgen.typesetting.flow import MUTED, Panel

SMALLEST_OUTLINED = 1.2  # millimeters on the page: outlines would hide smaller patches, and no pencil could color them
_WIDEST_SEAM = 0.12
_SEAM = "#858585"  # shows on light and on dark fabric, and outweighs neither
_PLACES_AT_ONCE = 4000  # so that a very large quilt's patches are never all in memory


def fitting_scale(quilt: Quilt, width: float, height: float) -> float:
    """Return the scale at which the quilt just fits a box."""
    return min(width / quilt.size.width, height / quilt.size.height)


def patch_side(plan: Plan) -> float:
    """Return the side of a square as large as the top's average patch."""
    return math.sqrt(plan.top.width * plan.top.height / plan.top.patch_count)


def quilt_picture(
    plan: Plan, painter: Painter, scale: float, seams: str = _SEAM, overlay: Callable[[], Iterable[Item]] = tuple
) -> Panel:
    """Return the quilt at a scale, drawn only when its page is. `overlay` draws on it, in the quilt's own frame."""
    size = plan.quilt.size

    def draw() -> Iterator[Item]:
        if not painter.blank:
            yield from _fabrics(painter)
        if (side := patch_side(plan) * scale) >= SMALLEST_OUTLINED:
            width = min(_WIDEST_SEAM, side / 40) * (1.6 if painter.blank else 1)
            yield from _outlines(plan, painter, Style(None, MUTED if painter.blank else seams, width / scale))
        yield box(0, 0, size.width, size.height, Style(None, MUTED, 0.2 / scale))
        yield from overlay()

    return Panel(size.width * scale, size.height * scale, [Group(Deferred(draw), scale=scale)])


def top_left_corner(picture: Panel, width: float, height: float) -> Panel:
    """Return no more of a picture than fits a box."""
    width, height = min(width, picture.width), min(height, picture.height)
    return Panel(width, height, [Group(picture.items, clip=(-1, -1, width, height))])


def on_end(picture: Panel) -> Panel:
    """Return a picture turned a quarter turn clockwise."""
    return Panel(picture.height, picture.width, [Group(picture.items, picture.height, 0, angle=90)])


def _fabrics(painter: Painter) -> Iterator[Item]:
    """Yield every patch in its shade, without outlines."""
    painter, places = replace(painter, cell_lines=False), painter.quilt.places
    yield from painter.with_places((), weight=0)
    for first in range(0, len(places), _PLACES_AT_ONCE):
        yield from painter.places(places[first : first + _PLACES_AT_ONCE], 0, 0)


def _outlines(plan: Plan, painter: Painter, style: Style) -> Iterator[Item]:
    """Yield the seams, and then the appliqué, which covers them."""
    yield Path([*plan.finishing.seams, *plan.finishing.quilting.curves], style, closed=False)
    yield from painter.applique(style.width if painter.blank else applique_line(style.width))
