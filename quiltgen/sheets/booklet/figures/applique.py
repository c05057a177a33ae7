"""The pictures of appliqué: a shape as it is prepared, a blade as it is folded, and a block as it is laid out."""

from collections.abc import Iterable, Iterator, Sequence

from quiltgen.drawing.model import BLACK, Group, Item, Path, Style, label
from quiltgen.model.colors import WHITE, Fabric, mix
from quiltgen.model.congruence import Form
from quiltgen.model.shapes import Points, bounds, box_center, circle, edges, moved, rectangle
from quiltgen.sewing.public import AppliqueTemplate, Part, largest_outline, web_margin
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.picture import ink_on
from quiltgen.sheets.templates.applique import UNDERLAP, center_lines, number_places
from quiltgen.typesetting.flow import MUTED, Panel, deferred
from quiltgen.typesetting.lines import FOLD

_EDGE = 0.15
_FOLD = 0.1  # millimeters by which a turned edge lies outside its line
_WRONG_SIDE = 0.6  # the share of white in its shade
_SMALLEST_NUMBER, _MARGIN = 1.9, 3.0


def _scaled(layers: Sequence[tuple[Sequence[Points], Style, bool]], scale: float) -> Panel:
    """Draw lines at a scale. Each layer has its lines, their style, and whether they are closed."""
    left, top, right, bottom = bounds(
        tuple(point for lines, _style, _closed in layers for line in lines for point in line)
    )
    items: list[Item] = [
        Path([moved(line, -left * scale, -top * scale, scale) for line in lines], style, closed)
        for lines, style, closed in layers
    ]
    return Panel((right - left) * scale, (bottom - top) * scale, items)


def _cloth(context: BookletContext, fabric: Fabric, face_down: bool = False) -> Style:
    return Style(mix(context.painter.fill(fabric), WHITE, _WRONG_SIDE * face_down), BLACK, _EDGE)


def fitting_scale(template: AppliqueTemplate, side: float) -> float:
    """Return the scale at which a template's longer side has this length on the page."""
    left, top, right, bottom = bounds(template.cut)
    return side / max(right - left, bottom - top)


def cut_shape(context: BookletContext, template: AppliqueTemplate, fabric: Fabric, scale: float) -> Panel:
    """Draw a shape as it is cut, right side up, with the line to turn or to sew on."""
    piece, ink = template.piece, ink_on(context.painter.fill(fabric))
    line = [piece.finished] if template.allowance else []
    return _scaled(
        [
            ([piece.cut], _cloth(context, fabric), True),
            (line, marks.STITCHES._replace(stroke=ink), True),
            (piece.covered, Style(None, context.painter.fill(fabric), 0.4), False),
            (piece.covered, UNDERLAP._replace(stroke=ink), False),
        ],
        scale,
    )


def stitched_circle(context: BookletContext, template: AppliqueTemplate, fabric: Fabric, scale: float) -> Panel:
    """Draw a circle's wrong side, with the template's edge, and a running stitch in the middle of its allowance."""
    piece = template.piece
    stitches = _circle_around(piece.finished, template.allowance / 2)
    return _scaled(
        [
            ([piece.cut], _cloth(context, fabric, face_down=True), True),
            ([piece.finished], Style(None, BLACK, 0.1), True),
            ([stitches], marks.STITCHES._replace(stroke=BLACK), True),
        ],
        scale,
    )


def _circle_around(inner: Points, distance: float) -> Points:
    """Return the circle that runs this far outside another. This spares a game board's booklet from loading shapely."""
    left, _top, right, _bottom = bounds(inner)
    return circle(box_center(inner), (right - left) / 2 + distance)


def turned_shape(context: BookletContext, template: AppliqueTemplate, fabric: Fabric, scale: float) -> Panel:
    """Draw a shape with its edges turned under, but for those that stay flat."""
    piece = template.piece
    if template.shape.form is Form.CIRCLE:
        return _scaled([([_circle_around(piece.finished, _FOLD)], _cloth(context, fabric), True)], scale)
    from shapely import MultiLineString, Polygon

    flat = MultiLineString(piece.covered).buffer(template.allowance, cap_style="flat")
    whole = Polygon(piece.finished).buffer(_FOLD).union(flat.intersection(Polygon(piece.cut)))
    outline = largest_outline(whole)
    dots = UNDERLAP._replace(stroke=ink_on(context.painter.fill(fabric)))
    return _scaled([([outline], _cloth(context, fabric), True), (piece.covered, dots, False)], scale)


def traced_web(context: BookletContext, template: AppliqueTemplate, scale: float, on: Fabric | None = None) -> Panel:
    """Draw a piece of web with its tracing, cut out roughly, and perhaps lying on the wrong side of a fabric."""
    from shapely import Polygon

    line, margin = template.as_printed.cut, web_margin(context.quilt.size.system)
    rough = largest_outline(Polygon(line).buffer(margin))
    left, top, right, bottom = bounds(rough)
    around = rectangle(left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)
    cloth = [([around], _cloth(context, on, face_down=True), True)] if on else []
    pencil = marks.CUTTING_LINE if on else marks.PENCIL._replace(stroke=BLACK)
    return _scaled([*cloth, ([rough], Style(WHITE, MUTED, _EDGE), True), ([line], pencil, True)], scale)


def folded_blade(context: BookletContext, template: AppliqueTemplate, fabric: Fabric, scale: float) -> list[Panel]:
    """Draw a blade three times: flat with the line to fold on, folded and stitched, and with its point turned."""
    from shapely import Polygon, box

    wedge, (left, top, right, bottom) = Polygon(template.cut), bounds(template.cut)
    middle, tip = (left + right) / 2, top + template.allowance
    half = largest_outline(wedge.intersection(box(middle, top, right, bottom)))
    reach = bottom - top
    point = Polygon(((middle, tip), (middle + reach, tip + reach), (middle - reach, tip + reach)))
    fold = FOLD._replace(stroke=ink_on(context.painter.fill(fabric)), dash=(1.5, 0.6, 0.3, 0.6))
    return [
        _scaled(
            [([template.cut], _cloth(context, fabric), True), ([((middle, top), (middle, bottom))], fold, False)], scale
        ),
        _scaled(
            [([half], _cloth(context, fabric, True), True), ([((middle, tip), (right, tip))], marks.STITCHES, False)],
            scale,
        ),
        _scaled([([largest_outline(wedge.intersection(point))], _cloth(context, fabric), True)], scale),
    ]


def blades(
    context: BookletContext, part: Part, groups: Iterable[Sequence[int]], scale: float, apart: float = 0
) -> Panel:
    """Draw groups of a block's blades, as far in as they are cut. Each group is moved `apart` from the center."""
    from shapely import Polygon

    layout, groups = context.plan.applique.layout(part), list(groups)
    center = next(fan.center for fan in layout.fans if groups[0][0] in fan.blades)
    layers = []
    for group in groups:
        outward = sum(complex(*Polygon(layout.shapes[index].drawn).centroid.coords[0]) - center for index in group)
        shift = outward / (abs(outward) or 1) * apart / scale
        for index in group:
            drawn, piece = layout.shapes[index][:2]
            kept = Polygon(drawn).intersection(Polygon(piece.cut if piece else drawn))
            outline = largest_outline(kept)
            shade = _shade(context, part, index)
            layers.append(([moved(outline, shift.real, shift.imag)], Style(shade, BLACK, _EDGE), True))
    return _scaled(layers, scale)


def marked_background(context: BookletContext, part: Part, scale: float, is_large: bool) -> Panel:
    """Draw a block's background with its creases, and with any outlines that are traced on it."""
    import shapely

    overlay = part.overlay
    drawn, lines = [shapely.Polygon(patch.points).simplify(0.2) for patch in overlay.shapes], []
    for index, polygon in enumerate([] if context.plan.applique.layout(part).is_centered_plate else drawn):
        above = shapely.union_all([other for other in drawn[index + 1 :] if other.intersects(polygon)])
        shown = shapely.get_parts(polygon.boundary.difference(above))
        lines += [moved(tuple(line.coords), 0, 0, scale) for line in shown if line.length]
    pencil = Path(lines, Style(None, ink_on(context.painter.fill(part.patches[0].fabric)), 0.1), closed=False)
    creases = Path(center_lines(overlay.width * scale, overlay.height * scale), FOLD, closed=False)
    return _on_background(context, part, scale, is_large, [pencil, creases])


def numbered_block(context: BookletContext, part: Part, scale: float, is_large: bool) -> Panel:
    """Draw a block with its shapes in place, each with its number. A lone shape, or a plate, needs none."""
    layout, items = context.plan.applique.layout(part), list(_shapes(context, part, scale))
    for index, (place, room) in enumerate([] if layout.is_centered_plate or len(items) == 1 else number_places(layout)):
        if layout.shapes[index].piece:
            size = min(marks.LABEL, max(_SMALLEST_NUMBER, 0.7 * room * scale))
            ink = ink_on(_shade(context, part, index))
            items.append(label(moved((place,), 0, 0, scale)[0], str(index + 1), size, ink, True))
    return _on_background(context, part, scale, is_large, items)


def trimmed_block(context: BookletContext, part: Part, scale: float) -> Panel:
    """Draw a finished block on its large background, with the lines to trim it on."""
    overlay = part.overlay
    edge = _MARGIN / 3
    sides = edges(rectangle(-edge, -edge, overlay.width * scale + 2 * edge, overlay.height * scale + 2 * edge))
    return _on_background(
        context, part, scale, True, [*_shapes(context, part, scale), *marks.cutting_lines(list(sides))]
    )


def _shapes(context: BookletContext, part: Part, scale: float) -> Iterator[Item]:
    for index, patch in enumerate(part.overlay.shapes):
        yield Path([moved(patch.points, 0, 0, scale)], Style(_shade(context, part, index), BLACK, _EDGE))


def _shade(context: BookletContext, part: Part, index: int) -> str:
    """Return the shade of one of a block's shapes. Assorted prints take turns, so that no two neighbors are alike."""
    fabric = part.overlay.shapes[index].fabric
    color = context.quilt.pattern.colors[fabric.color]
    return context.painter.fill(fabric, index % color.print_count if color.varies_by_patch else 0)


def _on_background(context: BookletContext, part: Part, scale: float, is_large: bool, items: list[Item]) -> Panel:
    """Draw items on a block's background, which is given a margin if it is cut large."""
    overlay = part.overlay
    background, margin = overlay.background(part), _MARGIN * is_large
    width, height = overlay.width * scale + 2 * margin, overlay.height * scale + 2 * margin
    if is_large and (fabric := background.part.fabric):
        ground: list[Item] = [Path([rectangle(-margin, -margin, width, height)], _cloth(context, fabric))]
    else:
        ground = marks.part_patches(context, background, scale)
    return deferred(width, height, lambda: [Group([*ground, *items], margin, margin)])
