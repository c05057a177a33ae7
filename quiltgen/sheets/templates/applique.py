"""Appliqué at true size: the templates, and a placement drawing for each block."""

import math
from collections.abc import Iterable, Iterator

from quiltgen.drawing.layers import CUT_LAYER, OUTLINE_LAYER, SEW_LAYER
from quiltgen.drawing.model import BLACK, Group, Item, Path, Ring, Style, Text, box, label
from quiltgen.model.colors import WHITE
from quiltgen.model.options import TemplateStyle
from quiltgen.model.shapes import Box, Point, Points, bounds, moved, rectangle
from quiltgen.model.translation import _
from quiltgen.sewing.public import AppliqueLayout, AppliqueTemplate, Part, Plan, block_name
from quiltgen.sheets.templates.captioned_shape import CaptionedShape, Figure
from quiltgen.sheets.templates.lettering import LabeledPatch
from quiltgen.sheets.templates.pen import Pen
from quiltgen.typesetting.flow import MUTED
from quiltgen.typesetting.lines import FOLD

UNDERLAP = Style(None, BLACK, 0.3, (0.3, 0.8))
_SHAPE_LINE = 0.4  # heavy enough to show through fabric
_LARGEST_NUMBER = 5.0
_LARGEST_WHOLE_BLOCK = 165.0  # a larger block would not fit a page
_MARGIN = 12.0  # above and left of a placement drawing, so that no join of two sheets hides a center line


def applique_figure(template: AppliqueTemplate, style: TemplateStyle, pen: Pen) -> Figure:
    """Draw a template: the line to cut on, any line to turn or to sew on, and dots where another shape takes over."""
    piece = template.as_printed
    is_whole = style is TemplateStyle.SEAM or template.is_fused
    left, top = bounds(piece.cut if is_whole else piece.finished)[:2]
    piece = piece.placed(-left, -top)
    edge = piece.cut if is_whole else piece.finished
    lines: list[Item] = [Group([Path([edge], pen.cut, smooth=True)], layer=CUT_LAYER)]
    if is_whole and template.allowance > pen.cut.width + pen.sew.width:
        turned = _uncovered(piece.finished, piece.covered) if piece.covered else [piece.finished]
        lines.append(Group([Path(turned, pen.sew, closed=not piece.covered, smooth=True)], layer=SEW_LAYER))
    if piece.covered:
        # Where the template ends at that line, the dots lie just inside it.
        covered = (
            piece.covered if is_whole else [_inward(line, piece.finished, 5 * pen.cut.width) for line in piece.covered]
        )
        lines.append(Group([Path(covered, _dotted(pen), closed=False, smooth=True)], layer=OUTLINE_LAYER))
    notes = (_("reversed"),) if template.is_fused else ()
    return Figure(edge, lines, [LabeledPatch(piece.finished, template.label, notes, grain=0)], pen)


def drawing_number(plan: Plan, part: Part) -> int | None:
    """Return the number of a part's placement drawing, or None if it is the only one."""
    return plan.placement_numbers[part] if max(plan.placement_numbers.values()) > 1 else None


def placement_drawings(plans: Iterable[Plan], pen: Pen) -> list[CaptionedShape]:
    """Return the placement drawings of some sizes of one quilt, each once."""
    parts = {
        number: (plan, part) for plan in plans for part, number in plan.placement_numbers.items() if part in plan.roles
    }
    return [_placement_drawing(*parts[number], pen)._replace(anchor=number) for number in sorted(parts)]


def _placement_drawing(plan: Plan, part: Part, pen: Pen) -> CaptionedShape:
    """Draw a block as it will finish, from the front: its seams, its center lines, and its numbered shapes."""
    overlay, layout = part.overlay, plan.applique.layout(part)
    width, height = overlay.width, overlay.height
    shape_line = Style(WHITE, BLACK, max(_SHAPE_LINE, pen.cut.width))
    lines: list[Item] = [
        Path([leaf.outline for leaf in overlay.background(part).leaves()], pen.outline, smooth=True),
        *(Path([each.drawn], shape_line, smooth=True) for each in layout.shapes if each.piece),
        Path(list(underlaps(layout)), _dotted(pen), closed=False, smooth=True),
        Path(center_lines(width, height, _MARGIN), FOLD._replace(width=pen.mark.width), closed=False),
        Path([rectangle(0, 0, width, height)], Style(None, MUTED, pen.mark.width)),
    ]
    facts = [
        _("This is for placement only: do not cut fabric from it."),
        _("The block finishes {size}, and is seen from the front.").format(
            size=plan.quilt.size.system.about(width, height)
        ),
        _("Each shape has its template's letter.")
        if layout.is_centered_plate
        else _("Shapes are numbered from the bottom layer up, each above its template's letter."),
        _("Dotted lines show the edges that lie hidden, and the cross marks the center lines."),
    ]
    window = numbered = -_MARGIN, -_MARGIN, width + 1, height + 1
    left, top, right, bottom = bounds(((width / 2, height / 2), *(p for each in layout.shapes for p in each.drawn)))
    if layout.is_centered_plate and max(width, height) > _LARGEST_WHOLE_BLOCK:
        window = width / 2 - _MARGIN, top - 2, right + 2, height / 2 + _MARGIN
        numbered = width / 2 - 1, top, right, height / 2 + 1
        facts.append(_("This is the top right quarter, and the other three are like it."))
    else:
        if max(width, height) > _LARGEST_WHOLE_BLOCK:  # bare background would only add sheets to glue
            window = numbered = (
                max(left, 0) - _MARGIN,
                max(top, 0) - _MARGIN,
                min(right + 3, width + 1),
                min(bottom + 3, height + 1),
            )
        lines.append(Text(window[0] + _MARGIN, window[1] + _MARGIN * 2 / 3, _("Top"), max(3, pen.letters), MUTED))
    lines += _numbers(plan, layout, numbered, pen)
    left, top, right, bottom = window
    drawing = Group(lines, -left, -top, clip=window, layer=OUTLINE_LAYER)
    number = drawing_number(plan, part)
    name = _("Placement drawing {number}").format(number=number) if number else _("Placement drawing")
    heading = _("for {block}").format(block=block_name(overlay.name))
    sketch = [moved(each.drawn, -left, -top) for each in layout.shapes if window is numbered]
    figure = Figure(rectangle(0, 0, right - left, bottom - top), [drawing], [], pen, sketch)
    return CaptionedShape(name, figure, heading, tuple(facts), "", "", 1, sheet_name=name)


def _numbers(plan: Plan, layout: AppliqueLayout, within: Box, pen: Pen) -> Iterator[Item]:
    """Yield the number and the letter of each shape within a box, on a white ground that breaks any center line."""
    left, top, right, bottom = within
    for number, (each, ((x, y), room)) in enumerate(zip(layout.shapes, number_places(layout), strict=True), 1):
        if each.template and left < x < right and top < y < bottom:
            size = max(pen.letters, min(_LARGEST_NUMBER, 0.4 * room))
            letter = plan.templates[each.template].label
            if layout.is_centered_plate:  # its blades are sewn into a ring, and not laid in an order
                yield from (
                    box(x - 0.4 * size, y - size / 2, 0.8 * size, size, Style(WHITE)),
                    label((x, y), letter, size, bold=True),
                )
                continue
            half = 0.3 * size * len(str(number))
            yield box(x - half, y - size, 2 * half, 1.9 * size, Style(WHITE))
            yield label((x, y - size / 2), str(number), size, bold=True)
            yield label((x, y + size / 2), letter, size * 0.8)


def center_lines(width: float, height: float, lead: float = 0) -> list[Ring]:
    return [((width / 2, -lead), (width / 2, height)), ((-lead, height / 2), (width, height / 2))]


def underlaps(layout: AppliqueLayout) -> Iterator[Ring]:
    """Yield the raw edges that lie hidden under later shapes. Those in the seams between blades are left out."""
    import shapely

    drawn = [shapely.Polygon(each.drawn) for each in layout.shapes]
    tree, joined = shapely.STRtree(drawn), {index: fan.blades for fan in layout.fans for index in fan.blades}
    for group in dict.fromkeys(joined.get(index, (index,)) for index in range(len(drawn))):
        pieces = [piece for index in group if (piece := layout.shapes[index].piece)]
        if any(piece.is_overlapped for piece in pieces):
            lines = (piece.cut if piece.covered or piece.is_blade else piece.finished for piece in pieces)
            edge = shapely.union_all([shapely.Polygon(line) for line in lines]).boundary
            later = [drawn[other] for other in tree.query(edge) if other > max(group)]
            hidden = shapely.line_merge(edge.intersection(shapely.union_all(later).buffer(-0.2)))
            yield from (list(line.coords) for line in shapely.get_parts(hidden) if line.length > 1)


def number_places(layout: AppliqueLayout) -> list[tuple[Point, float]]:
    """Return for each shape the roomiest point of what shows of it, and the width that is free there."""
    import shapely
    from shapely.ops import polylabel

    drawn = [shapely.Polygon(each.drawn).simplify(0.2) for each in layout.shapes]
    tree, places = shapely.STRtree(drawn), []
    for index, polygon in enumerate(drawn):
        shown = polygon.difference(shapely.union_all([drawn[other] for other in tree.query(polygon) if other > index]))
        largest = max(shapely.get_parts(polygon if shown.is_empty else shown), key=shapely.area)
        point = polylabel(largest, math.sqrt(largest.area) / 50)
        if largest.contains(center := largest.centroid):
            point = center if largest.boundary.distance(center) > 0.8 * largest.boundary.distance(point) else point
        places.append(((point.x, point.y), 2 * largest.boundary.distance(point)))
    return places


def _dotted(pen: Pen) -> Style:
    width = max(UNDERLAP.width, pen.sew.width)
    return UNDERLAP._replace(width=width, dash=tuple(dash * width / UNDERLAP.width for dash in UNDERLAP.dash))


def _uncovered(outline: Points, covered: Iterable[Points]) -> list[Ring]:
    """Return the stretches of an outline that are not among the covered ones."""
    import shapely

    rest = shapely.LinearRing(outline).difference(shapely.MultiLineString(list(covered)).buffer(0.02))
    return [list(line.coords) for line in shapely.get_parts(shapely.line_merge(rest)) if line.length > 1]


def _inward(line: Points, outline: Points, distance: float) -> Ring:
    """Return a stretch of an outline moved toward the inside."""
    import shapely

    both_sides = shapely.get_parts([shapely.LineString(line).offset_curve(sign * distance) for sign in (1, -1)])
    return list(max(both_sides, key=lambda side: side.intersection(shapely.Polygon(outline)).length).coords)
