"""Templates and foundations at true size, each with its caption. Lines lie on the layers that cutters use."""

from dataclasses import dataclass

from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Style, arrow, label, line
from quiltgen.model.colors import Fabric
from quiltgen.model.errors import InputError
from quiltgen.model.options import TemplateStyle
from quiltgen.model.shapes import Form, Points, bounds, middle
from quiltgen.model.words import capitalized, listing
from quiltgen.sewing.foundations import Section, sections
from quiltgen.sewing.plan import Plan
from quiltgen.sewing.templates import Template
from quiltgen.sheets.cut_list import finished_size
from quiltgen.typesetting.column import Column, unbroken
from quiltgen.typesetting.flow import MUTED, Panel, stack

CUTTING_LINE = Style(None, BLACK, 0.25)
SEWING_LINE = Style(None, BLACK, 0.2, (1.5, 1))
DOT = Style(BLACK)
MOST_COUNTS_IN_CAPTION = 24


@dataclass(frozen=True)
class Card:
    name: str
    figure: Panel
    lines: tuple[str, ...]  # the last one says how many to cut
    measure: str = ""  # for a rectangle, which needs no paper to be cut

    def caption(self, column: Column) -> Panel:
        first, *rest = self.lines
        texts = [column.text(first, self.name, size=3.1), *(column.text(text, size=2.8) for text in rest)]
        return stack(text.spaced(0.3) for text in texts)


def cards(plan: Plan, style: TemplateStyle) -> list[Card]:
    if style is not TemplateStyle.FOUNDATION:
        return [_template_card(plan, template, style) for template in plan.templates.values()]
    if not plan.batches:
        raise InputError(
            "this quilt has only plain squares, which need no foundations. Use the style seam or finished."
        )
    return _foundation_cards(plan)


def counts_text(plan: Plan, counts: dict[Fabric, int]) -> str:
    return ", ".join(unbroken(f"{count} {fabric.label} ({plan.letters[fabric]})") for fabric, count in counts.items())


def _figure(cut: Points, sewing: list[Item], marks: list[Item]) -> Panel:
    left, top, right, bottom = bounds(cut)
    layers = [Group([Path([cut], CUTTING_LINE)], layer="cut"), Group(sewing, layer="sew"), *marks]
    return Panel(right - left, bottom - top, [Group(layers, -left, -top)])


def _template_card(plan: Plan, template: Template, style: TemplateStyle) -> Card:
    system, shape, outline = plan.quilt.size.system, template.shape, template.shape.outline
    with_seam, allowance = style is TemplateStyle.SEAM, plan.quilt.size.seam
    (x, y), room = middle(outline), shape.room
    size, reach = (min(9, room * 0.42), min(20, room * 0.36 if shape.form is not Form.RECTANGLE else shape.width * 0.3))
    marks: list[Item] = [
        label((x, y - size * 0.3), template.label, size, bold=True),
        arrow((x - reach, y + size * 0.55), (x + reach, y + size * 0.55), width=0.2, both_ways=True),
    ]
    if shape.form is not Form.CIRCLE:
        marks += [Disc(corner, 0.55, DOT) for corner in outline]
    figure = _figure(template.cut if with_seam else outline, [Path([outline], SEWING_LINE)] * with_seam, marks)
    edge = (
        f"{system.show(template.allowance)} to turn under"
        if shape.form is Form.CIRCLE
        else f"a {allowance} seam allowance"
    )
    counts = counts_text(plan, template.counts)
    if len(template.counts) > MOST_COUNTS_IN_CAPTION:
        counts = f"{sum(template.counts.values())} in all; the list above has each fabric"
    lines = (
        f"{capitalized(shape.name)}, for {listing(role.value for role in template.roles)}",
        f"Finished: {finished_size(shape, system)}.",
        f"Includes {edge}." if with_seam else f"No allowance included: add {edge} all around.",
        f"Cut {counts}.",
    )
    cut_size = system.show(shape.width + 2 * template.allowance, shape.height + 2 * template.allowance)
    measure = f"With the allowance, cut it {cut_size}." if shape.form is Form.RECTANGLE else ""
    return Card(template.label, figure, lines, measure)


def _foundation_cards(plan: Plan) -> list[Card]:
    size, found = plan.quilt.size, []
    for number, batch in enumerate(plan.batches, 1):
        parts = sections(plan.quilt, batch)
        for index, section in enumerate(parts, 1):
            part = f", part {index} of {len(parts)}" if len(parts) > 1 else ""
            order = ", ".join(
                unbroken(f"{n} {f.label} ({plan.letters[f]})") for n, (_, f) in enumerate(section.patches, 1)
            )
            lines = (
                f"{capitalized(batch.cell.kind.unit.name)}{part}",
                f"Finished: {size.system.show(size.cell, size.cell)}. Mirrored. Includes a {size.seam} seam allowance.",
                f"Order: {order}.",
                f"Make {batch.count}, each on its own copy.",
            )
            found.append(Card(f"F{number}", _foundation_figure(section, size.cell), lines))
    return found


def _foundation_figure(section: Section, cell: float) -> Panel:
    edges = {
        frozenset(pair) for points, _ in section.patches for pair in zip(points, points[1:] + points[:1], strict=True)
    }
    seams = sorted(sorted(edge) for edge in edges if sum(edge <= set(points) for points, _ in section.patches) > 1)
    sewing: list[Item] = [Path([section.outline], SEWING_LINE), *(line(seam, SEWING_LINE) for seam in seams)]
    size = min(8, cell * 0.13)
    marks: list[Item] = [
        label(middle(points), str(n), size, MUTED, True) for n, (points, _) in enumerate(section.patches, 1)
    ]
    marks += [Disc(corner, 0.55, DOT) for corner in sorted({corner for edge in edges for corner in edge})]
    (x, y), drop = middle(section.patches[0][0]), size * 0.62
    marks.append(arrow((x - size * 0.8, y + drop), (x + size * 0.8, y + drop), width=0.15, both_ways=True))
    return _figure(section.cut, sewing, marks)
