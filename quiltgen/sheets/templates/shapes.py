"""Templates at true size, as seen from the front of the quilt unless they are for fusible web."""

import math
from collections.abc import Iterable

from quiltgen.drawing.layers import CUT_LAYER, SEW_LAYER
from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Style
from quiltgen.model.congruence import Form, Shape
from quiltgen.model.options import TemplateStyle
from quiltgen.model.shapes import Points, area, bounds, edge_angle, edges, moved, placed, rectangle
from quiltgen.sewing.public import AppliqueTemplate, CurvedTemplate, Nesting, Plan, Template
from quiltgen.sheets.templates.applique import applique_figure
from quiltgen.sheets.templates.captioned_shape import CaptionedShape, Figure
from quiltgen.sheets.templates.captions import Captions, amount
from quiltgen.sheets.templates.lettering import LabeledPatch, reading_angle, spread_out
from quiltgen.sheets.templates.pen import Pen


def captioned_templates(
    plan: Plan, style: TemplateStyle, pen: Pen, templates: Iterable[Template] | None = None
) -> list[CaptionedShape]:
    """Return some of a plan's templates, or all of them, each with its caption."""
    captions, grains = Captions(plan), _grains(plan)
    return [
        CaptionedShape(
            template.label,
            applique_figure(template, style, pen)
            if isinstance(template, AppliqueTemplate)
            else _figure(template, style is TemplateStyle.SEAM, pen, grains.get(template.shape, 0)),
            captions.heading(template),
            captions.sizes(template),
            captions.count(template),
            ", ".join(amount(count, fabric.label) for fabric, count in template.counts.items()),
            sum(template.counts.values()),
            template.shape.form is Form.RECTANGLE or template.shape in plan.fitted_strips,
            anchor=template.label,
        )
        for template in (plan.templates.values() if templates is None else templates)
    ]


def _grains(plan: Plan) -> dict[Shape, float]:
    """Return the angle of the grain arrow for each shape that lies on its side in its strip."""
    in_strips = (cut for cut in plan.cuts if cut.nesting is Nesting.ALONG_A_STRIP and not cut.upright)
    return {each.shape: 90 for cut in in_strips for each in cut.traced if round(each.degrees) % 180 == 90}


def _curve_marks(template: CurvedTemplate, with_allowance: bool, pen: Pen) -> list[Item]:
    """Draw the dots, and each notch as a triangle with its tip on the sewing line."""
    base = template.allowance * (1 if with_allowance else -0.5)
    notches = [Path([notch.triangle(0, base)], Style(BLACK)) for notch in template.curved.notches]
    return [*notches, *(Disc(dot, pen.dot, Style(BLACK)) for dot in template.curved.dots)]


def _figure(template: Template, with_allowance: bool, pen: Pen, grain: float) -> Figure:
    """Draw a template: its cutting line, its sewing line, and a dot at each corner where seams meet."""
    edge = template.cut if with_allowance else template.shape.outline
    left, top = bounds(edge)[:2]
    edge, finished = moved(edge, -left, -top), moved(template.shape.outline, -left, -top)
    smooth = template.shape.form is Form.CURVED
    lines: list[Item] = [Group([Path([edge], pen.cut, smooth=smooth)], layer=CUT_LAYER)]
    # A projector's heavy lines would run together across a narrow allowance.
    stands_clear = template.allowance > pen.cut.width + pen.sew.width
    if with_allowance and stands_clear:
        lines.append(Group([Path([finished], pen.sew, smooth=smooth)], layer=SEW_LAYER))
    if isinstance(template, CurvedTemplate):
        lines.append(Group(_curve_marks(template, with_allowance, pen), -left, -top))
    elif stands_clear:
        lines += [Disc(corner, pen.dot, Style(BLACK)) for corner in finished]
    margins = _allowances(finished, template.allowance) if with_allowance and not smooth else []
    return Figure(edge, lines, spread_out(LabeledPatch(finished, template.label, grain=grain), margins, pen), pen)


def _allowances(finished: Points, width: float) -> list[Points]:
    """Return the seam allowance along each edge as a rectangle, the most nearly level one first."""
    top = -width if area(finished) > 0 else 0
    return [
        placed(rectangle(0, top, math.dist(*edge), width), *edge[0], edge_angle(*edge))
        for edge in sorted(edges(finished), key=lambda edge: abs(reading_angle(edge)))
    ]
