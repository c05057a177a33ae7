"""The picture of one border, drawn apart from what it goes around."""

from collections.abc import Iterator, Sequence

from quiltgen.drawing.model import Group, Item, Style, box, label
from quiltgen.model.shapes import Point, bounds, rectangle
from quiltgen.model.translation import pgettext
from quiltgen.sewing.public import BorderSteps, PlacedJoin, PlacedPart
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.booklet.figures.exploded import turned_presses
from quiltgen.typesetting.flow import MUTED, TINT, Panel, deferred

_BAND, _GAP = 4.6, 1.4
_WIDEST, _TALLEST, _SMALLEST = 40.0, 30.0, 13.0  # of what the border goes around
_WIDEST_ENLARGED = 63.0  # which leaves the steps beside it room
_MOST_PATCHES = 3000  # more would be specks in so small a picture


def border_picture(context: BookletContext, border: BorderSteps, with_labels: bool, zoom: float) -> Panel:
    """Draw a border's four strips around the top so far. They are wide enough for labels, and not to scale."""
    left, inner, right = border.sides.parts
    x1, y1, x2, y2 = bounds(inner.outline)
    scale = min(min(zoom * _WIDEST, _WIDEST_ENLARGED) / (x2 - x1), zoom * _TALLEST / (y2 - y1))
    width, height = max((x2 - x1) * scale, _SMALLEST), max((y2 - y1) * scale, _SMALLEST)
    near = _BAND + _GAP
    far_x, far_y = near + width + _GAP, near + height + _GAP

    def piece(take: PlacedPart, x: float, y: float, across: float, down: float) -> Iterator[Item]:
        assert take.part.fabric
        points = rectangle(x, y, across, down)
        yield from marks.fabric_patches(context, [(take.part.fabric, points)])
        if with_labels:
            yield marks.piece_label(context.label(take.part), points, context.painter.fill(take.part.fabric))

    def top_and_bottom() -> Iterator[Item]:
        for band, y in zip(border.with_cornerstones, (0, far_y), strict=False):
            for inside, x, across in zip(band.parts, (0, near, far_x), (_BAND, width, _BAND), strict=True):
                yield from piece(inside, x, y, across, _BAND)
            level = -1.6 if y == 0 else y + _BAND + 1.6
            yield from _arrows(band, [(near - _GAP / 2, level), (far_x - _GAP / 2, level)])
        for strip, y in () if border.with_cornerstones else zip(border.ends.parts[::2], (0, far_y), strict=True):
            yield from piece(strip, 0, y, far_x + _BAND, _BAND)

    def draw() -> Iterator[Item]:
        is_to_scale = min(x2 - x1, y2 - y1) * scale >= _SMALLEST
        if is_to_scale and inner.part.patch_count <= _MOST_PATCHES * zoom:
            yield from marks.part_patches(context, inner, scale, (near - x1 * scale, near - y1 * scale), in_quilt=True)
        else:
            yield box(near, near, width, height, Style(TINT, MUTED))
            yield label((near + width / 2, near + height / 2), pgettext("of a quilt", "Center"), marks.LABEL, MUTED)
        yield from piece(left, 0, near, _BAND, height)
        yield from piece(right, far_x, near, _BAND, height)
        yield from top_and_bottom()
        yield from _arrows(border.sides, [(x - _GAP / 2, near + height * 0.16) for x in (near, far_x)])
        yield from _arrows(border.ends, [(near + width * 0.2, y - _GAP / 2) for y in (near, far_y)])

    margin = 2.6 if border.with_cornerstones else 0
    return deferred(far_x + _BAND, far_y + _BAND + 2 * margin, lambda: [Group(list(draw()), 0, margin)])


def _arrows(join: PlacedJoin, places: Sequence[Point]) -> list[Item]:
    """Draw a join's pressing arrows. `places` are for its seams from left to right, or from top to bottom."""
    presses = sorted(turned_presses(join.step.presses, join.product), key=lambda press: sum(bounds(press.seam)[:2]))
    return marks.pressing_arrows(zip(places, (press.toward for press in presses), strict=True), True, 3.4)
