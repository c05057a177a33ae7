"""The pictures of how a corner is mitered. They are not to scale."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Style, label, line
from quiltgen.model.colors import WHITE, Fabric, mix
from quiltgen.model.shapes import Point, bounds, rectangle
from quiltgen.model.translation import _
from quiltgen.sewing.public import MiterSteps, Part
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.typesetting.flow import MUTED, TINT, Panel, deferred

_BAND, _TAIL, _SHOWN = 8.0, 4.0, 17.0  # the borders' width, their length beyond the corner, and how much of the top
_SIDE = _TAIL + _BAND + _SHOWN
_STRIP, _STRIP_LENGTH, _STAGGER = 4.6, 60.0, 4.0
_WIDEST_TOP, _THIN_BAND = 46.0, 5.5  # in the picture of all four borders
_TOP = Style(TINT, MUTED, 0.15)
_WIDEST_SHOWN = 3  # times the narrowest strip


def strips_joined(context: BookletContext, strips: Sequence[Part], with_labels: bool) -> Panel:
    """Draw neighboring strips sewn together with their middles matched, the outermost at the top."""
    widths = [min(strip.width, strip.height) for strip in reversed(strips)]
    tops = list(accumulate((_STRIP * min(width / min(widths), _WIDEST_SHOWN) for width in widths), initial=1.5))
    height, middle = tops[-1] - tops[0], _STRIP_LENGTH / 2
    stagger = min(_STAGGER, _STRIP_LENGTH / 4 / len(strips))

    def draw() -> Iterator[Item]:
        for index, strip in enumerate(reversed(strips)):
            assert strip.fabric
            top, width = tops[index], tops[index + 1] - tops[index]
            points = rectangle(index * stagger, top, _STRIP_LENGTH - 2 * index * stagger, width)
            yield from marks.fabric_patches(context, [(strip.fabric, points)])
            if with_labels:
                place = rectangle(_STRIP_LENGTH / 2 - 14, top, 12, width)
                yield marks.piece_label(context.label(strip), place, context.painter.fill(strip.fabric))
        for y, away in ((1.5, -1.5), (1.5 + height, 1.5)):
            yield Path([((middle, y), (middle - 1, y + away), (middle + 1, y + away))], Style(BLACK))
        yield label((middle, height + 4.8), _("Middle"), 2.4, MUTED)
        seams = ((_STRIP_LENGTH / 2 + 5 + 3 * (at % 2), tops[at]) for at in range(1, len(strips)))
        yield from marks.pressing_arrows(((at, (0, -1)) for at in seams), True, 3.4)

    return deferred(_STRIP_LENGTH, height + 6.2, draw)


def marked_borders(context: BookletContext, border: MiterSteps, with_labels: bool) -> Panel:
    """Draw the top with its four borders around it, still square at their ends, and all the dots."""
    left, top, right, bottom = bounds(border.inner.outline)
    scale = _WIDEST_TOP / max(right - left, bottom - top)
    width, height = (right - left) * scale, (bottom - top) * scale
    overhang = _THIN_BAND + 1.5
    x, y = overhang + 1, overhang + _THIN_BAND + 1
    widths = [context.quilt.size.borders[index] for index in border.indexes]

    def side(strips: list[Part], length: float, is_labeled: bool = with_labels) -> list[Item]:
        """Draw a border as it lies above the top, with its inner edge at the origin."""
        items: list[Item] = []
        reaches = [_THIN_BAND * reach / sum(widths) for reach in accumulate(widths, initial=0.0)]
        for strip, (near, far) in zip(strips, pairwise(reaches), strict=True):
            assert strip.fabric
            points = rectangle(-far - 1.5, -far, length + 2 * far + 3, far - near)
            items += marks.fabric_patches(context, [(strip.fabric, points)])
            if is_labeled and far - near > marks.LABEL:
                items.append(marks.piece_label(context.label(strip), points, context.painter.fill(strip.fabric)))
        return [*items, _dot((0.5, -0.6)), _dot((length - 0.5, -0.6))]

    def draw() -> Iterator[Item]:
        yield from marks.part_patches(context, border.inner, scale, (x - left * scale, y - top * scale), in_quilt=True)
        yield from map(_dot, rectangle(x + 0.5, y + 0.5, width - 1, height - 1))
        sides, ends = side(border.strips[0], height), side(border.strips[1], width)
        yield from (Group(sides, x - 1.5, y + height, angle=-90), Group(sides, x + width + 1.5, y, angle=90))
        yield Group(ends, x, y - overhang - 1)
        yield Group(side(border.strips[1], width, False), x + width, y + height + overhang + 1, angle=180)

    return deferred(width + 2 * x, height + 2 * y, draw)


def sewn_to_the_dot(context: BookletContext, stripes: Sequence[tuple[Fabric, float]]) -> Panel:
    """Draw a corner whose two borders are sewn on up to the dot, with their ends crossing loose."""
    corner = _TAIL + _BAND

    def draw() -> Iterator[Item]:
        yield Path([rectangle(corner, corner, _SHOWN, _SHOWN)], _TOP)
        bands = list(_bands(stripes))
        for is_upright in (True, False):
            for fabric, near, far in bands:
                strip = rectangle(_BAND - far, corner - far, _SIDE - _BAND + far, far - near)  # an inner one is shorter
                yield from marks.fabric_patches(
                    context, [(fabric, tuple((y, x) for x, y in strip) if is_upright else strip)]
                )
        yield _dot((corner, corner))
        yield label((corner + _SHOWN / 2, corner + _SHOWN / 2), _("Quilt top"), 2.4, MUTED)

    return deferred(_SIDE, _SIDE, draw)


def folded(context: BookletContext, stripes: Sequence[tuple[Fabric, float]]) -> Panel:
    """Draw the top folded on its diagonal, wrong side out, with the line that carries the fold across the borders."""
    dot, edge = (_TAIL + _BAND, _BAND), (_TAIL, 0)

    def draw() -> Iterator[Item]:
        yield Path([(dot, (_SIDE + 4, _BAND), (_SIDE + 4, _BAND + _SHOWN + 4))], _TOP)
        for fabric, near, far in _bands(stripes):
            back = mix(context.painter.fill(fabric), WHITE, 0.6)
            yield Path(
                [rectangle(_BAND - far, _BAND - far, _SIDE + 4 - _BAND + far, far - near)], Style(back, BLACK, 0.15)
            )
        yield line((dot, edge), marks.STITCHES._replace(width=0.4))
        yield _dot(dot)
        yield label((dot[0] + 8.5, _BAND + 12), _("Fold"), 2.4, MUTED, angle=45)
        yield label((_TAIL + _BAND - 3, _BAND + 2.6), "45°", 2.4)

    return deferred(_SIDE + 4, _BAND + _SHOWN + 4, draw)


def finished_corner(context: BookletContext, stripes: Sequence[tuple[Fabric, float]]) -> Panel:
    """Draw the corner from the front, once it is mitered."""
    side = _BAND + _SHOWN

    def draw() -> Iterator[Item]:
        yield Path([rectangle(_BAND, _BAND, _SHOWN, _SHOWN)], _TOP)
        for fabric, near, far in _bands(stripes):
            inner, outer = _BAND - near, _BAND - far
            level = (outer, outer), (side, outer), (side, inner), (inner, inner)
            yield from marks.fabric_patches(context, [(fabric, level), (fabric, tuple((y, x) for x, y in level))])
        yield line(((0, 0), (_BAND, _BAND)), Style(None, WHITE, 0.25))

    return deferred(side, side, draw)


def _bands(stripes: Sequence[tuple[Fabric, float]]) -> Iterator[tuple[Fabric, float, float]]:
    """Yield each border's fabric, and how far its two edges lie from the top's on the page."""
    widths = [width for _fabric, width in stripes]
    edges = [_BAND * reach / sum(widths) for reach in accumulate(widths, initial=0.0)]
    return ((fabric, edges[index], edges[index + 1]) for index, (fabric, _width) in enumerate(stripes))


def _dot(at: Point) -> Disc:
    return Disc(at, 0.7, Style(BLACK, WHITE, 0.25))
