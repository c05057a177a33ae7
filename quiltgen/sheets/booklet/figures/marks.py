"""What the booklet's pictures are made of: patches, labels, and the arrows for pressing."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from quiltgen.drawing.arcs import fitted
from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Disc, Item, Path, Ring, Style, Text, box, label
from quiltgen.model.colors import WHITE, Fabric
from quiltgen.model.shapes import Point, Points, bounds, distance_to_edge, edge_angle, edges, middle, moved
from quiltgen.sewing.public import Part, PlacedPart
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.picture import applique_line, ink_on
from quiltgen.typesetting.column import ACCENT
from quiltgen.typesetting.flow import MUTED, TINT

LABEL = 2.7
ARROW = 4.0
PRESSING = "#111111"  # the color of pressing arrows, and of nothing else
CUTTING_LINE = Style(None, ACCENT, 0.4)
PENCIL, STITCHES = Style(None, MUTED, 0.15), Style(None, BLACK, 0.25, (0.9, 0.6))
MOST_PATCHES_DRAWN = 12_000  # a larger part is a gray shape, since its patches would be specks
_SMALLEST_LABEL = 1.9
_SMALLEST_OUTLINED = 2.0  # millimeters on the page; the outlines of smaller patches would blacken the picture


def fabric_patches(context: BookletContext, patches: Iterable[tuple[Fabric, Points]], line: float = 0.15) -> list[Item]:
    """Draw patches at their places on the page. A `line` of zero leaves them without outlines."""
    return _shaded(((context.painter.sample_fill(fabric, points), points, ()) for fabric, points in patches), line)


def _shaded(patches: Iterable[tuple[str, Points, Sequence[float]]], line: float) -> list[Item]:
    """Draw patches, each given with its shade, its points, and the bulges of any arcs between those."""
    by_shade: defaultdict[str, list[Ring]] = defaultdict(list)
    bulges: defaultdict[str, list[Sequence[float]]] = defaultdict(list)
    for shade, points, own in patches:
        by_shade[shade].append(points)
        bulges[shade].append(own)
    stroke = BLACK if line else None
    return [Path(rings, Style(shade, stroke, line), bulges=bulges[shade]) for shade, rings in by_shade.items()]


def part_patches(
    context: BookletContext,
    take: PlacedPart,
    scale: float,
    shift: Point = (0, 0),
    whole: Part | None = None,
    in_quilt: bool = False,
) -> list[Item]:
    """Draw a part as it will finish, scaled and then shifted.

    `whole` is all that the picture shows. With `in_quilt`, the part lies in its place, and shows its own prints.
    """
    outline = moved(take.outline, *shift, scale)
    if (whole or take.part).patch_count > MOST_PATCHES_DRAWN:
        return [Path([outline], Style(TINT, MUTED, 0.1))]
    fill = context.print_shades.fill if in_quilt else context.painter.sample_fill

    def drawn(leaf: PlacedPart) -> tuple[str, Points, Sequence[float]]:
        assert leaf.part.fabric
        shade = fill(leaf.part.fabric, points := leaf.outline)
        if not leaf.part.has_curved_edge:
            return shade, moved(points, *shift, scale), ()
        ends, bulges = fitted(leaf.part.outline)
        return shade, moved(leaf.place(ends), *shift, scale), bulges

    patches = map(drawn, take.leaves())
    if not take.part.inside:
        return _shaded(patches, 0.2)
    edge = BLACK if applique_line(0.12 / scale) else None
    shapes = (
        Path([moved(points, *shift, scale)], Style(fill(fabric, points), edge, 0.08))
        for fabric, points in take.shapes()
    )
    patch_side = math.sqrt(take.part.width * take.part.height / take.part.patch_count) * scale
    line = min(0.12, patch_side / 25) if patch_side > _SMALLEST_OUTLINED else 0
    return [*_shaded(patches, line), *shapes, Path([outline], Style(None, BLACK, 0.2))]


def label_middle(points: Points) -> Point:
    """Return the place for a line of text: `middle`, but in a trapezoid halfway between its parallel sides."""
    if len(points) == 4 and any(_are_parallel(points[index:] + points[:index]) for index in (0, 1)):
        return sum(x for x, _y in points) / 4, sum(y for _x, y in points) / 4
    return middle(points)


def _are_parallel(points: Points) -> bool:
    """Whether the first and the third side of four are parallel."""
    return abs(math.sin(math.radians(edge_angle(*points[:2]) - edge_angle(*points[2:])))) < 1e-3


def label_place(points: Points) -> tuple[Point, float]:
    """Return where a label goes in a shape, and the width of the circle that is free there."""
    center = middle(points)
    return center, 2 * min(distance_to_edge(center, edge) for edge in edges(points))


def piece_label(text: str, points: Points, shade: str) -> Item:
    """Draw a label on the piece itself, turned to run along a narrow upright strip."""
    (center, room), (left, top, right, bottom) = label_place(points), bounds(points)
    is_box = len(points) == 4 and abs(min(right - left, bottom - top) - room) < 0.01
    needed = text_width(text, LABEL, True) + 0.7
    upright = is_box and right - left < min(needed, bottom - top - 0.01)
    length = max(right - left, bottom - top) if is_box else room * 1.15
    size = max(_SMALLEST_LABEL, min(LABEL, LABEL * length / needed, room * 0.9))
    return label(center, text, round(size, 1), ink_on(shade), True, -90 if upright else 0)


def fabric_numbers(context: BookletContext, take: PlacedPart, scale: float, shift: Point = (0, 0)) -> list[Item]:
    """Draw each fabric's number on the first of its patches in a part."""
    firsts: dict[Fabric, Points] = {}
    for leaf in take.leaves():
        if leaf.part.fabric and leaf.part.fabric not in firsts:
            firsts[leaf.part.fabric] = moved(leaf.outline, *shift, scale)
    return [piece_label(str(context.plan.numbers[f]), points, context.painter.fill(f)) for f, points in firsts.items()]


def fitted_name(forms: Sequence[str], width: float, size: float = LABEL - 0.2) -> tuple[str, float]:
    """Return the longest form of a name that fits a width, and its size of type. If none fits, the picture must do."""
    for form in forms:
        fitting = math.floor(10 * width / text_width(form, 1)) / 10
        if fitting >= (_SMALLEST_LABEL if form is forms[-1] else size - 0.5):
            return form, min(size, fitting)
    return "", size


def name_tag(forms: Sequence[str], center: Point, width: float, order: str = "") -> list[Item]:
    """Draw a sewn part's name on a white tag, to stand on its patches. Any `order`, such as "1st", stands above it."""
    text, size = fitted_name(forms, width, LABEL - 0.3)
    if not (lines := [each for each in (order, text) if each]):
        return []
    (x, y), length, height = center, max(text_width(each, size) for each in lines) + 1.4, 2.8 * len(lines) + 0.5
    return [
        box(x - length / 2, y - height / 2, length, height, Style(WHITE, MUTED, 0.12)),
        *(label((x, y + 2.8 * (row - (len(lines) - 1) / 2)), each, size) for row, each in enumerate(lines)),
    ]


def number_tag(number: str, center: Point, radius: float) -> list[Item]:
    """Draw a number or a letter on a white disc."""
    return [Disc(center, radius, Style(WHITE, BLACK, 0.2)), label(center, number, 1.15 * radius, bold=True)]


def name_beside(name: str, x: float, y: float) -> Text:
    """Draw a sewn part's name so that it ends at x."""
    return label((x, y), name, LABEL - 0.2)._replace(anchor="end")


def cutting_lines(lines: Sequence[Ring]) -> list[Item]:
    """Draw cutting lines in red on white, so that they show on red fabric too."""
    return [Path(lines, Style(None, WHITE, 0.75), closed=False), Path(lines, CUTTING_LINE, closed=False)]


def pressing_arrows(arrows: Iterable[tuple[Point, Point | None]], on_fabric: bool, length: float = ARROW) -> list[Item]:
    """Draw arrows, each given as its middle and its direction. An arrow on fabric has a white edge."""
    rings = [_arrow(at, toward, length) for at, toward in arrows if toward]
    edge: list[Item] = [Path(rings, Style(WHITE, WHITE, length / 6))] if on_fabric else []
    return [*edge, Path(rings, Style(PRESSING))]


def _arrow(at: Point, toward: Point, length: float) -> Ring:
    """Return the outline of an arrow, beginning with its tip."""
    (x, y), (dx, dy) = at, toward
    half = (0.1, 0.21), (0.1, 0.045), (-0.5, 0.045)
    shape = (0.5, 0.0), *half, *((u, -v) for u, v in reversed(half))
    return [(x + (u * dx - v * dy) * length, y + (u * dy + v * dx) * length) for u, v in shape]
