"""How each style is used, and the key to its lines."""

from collections.abc import Iterable

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Disc, Item, Style, Text, arrow, box, line
from quiltgen.model.congruence import Form
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.options import TemplateStyle
from quiltgen.sewing.templates import Template
from quiltgen.sheets.templates.pen import ALLOWANCE_SHADE
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, Panel, beside, stack
from quiltgen.typesetting.lines import CUT, SEW
from quiltgen.typesetting.scale_check import sheet_head

_SAMPLE, _WORDS = 6.5, 2.7

_ADVICE = {
    TemplateStyle.SEAM: (
        "Each template includes {seam} seam allowances. Glue it to card or trace it onto "
        "template plastic. Lay it face up on the right side of the fabric, or face down on the wrong side."
    ),
    TemplateStyle.FINISHED: (
        "Each template is the finished size, with no allowance. Lay it face down on the wrong side of the fabric and "
        "draw around it: that is the line to sew on. Cut {seam} outside that line."
    ),
    TemplateStyle.FOUNDATION: (
        "The papers are mirrored, and include {seam} seam allowances. Lay the fabric on the unprinted side, and sew "
        "on the printed one in the order given."
    ),
}


def advice(style: TemplateStyle, size: Dimensions, templates: Iterable[Template] = ()) -> str:
    """A circle among the templates has an allowance of its own."""
    words = _ADVICE[style].format(seam=size.seam)
    circle = next((template for template in templates if template.shape.form is Form.CIRCLE), None)
    if circle and circle.allowance != size.seam.mm:
        words += (
            f" A circle is the exception: it takes {size.system.about(circle.allowance)} all around, to turn under."
        )
    return words


def page_head(column: Column, style: TemplateStyle, details: str = "") -> Panel:
    """The name, the scale bars and the key, for each page that has shapes at true size."""
    name = "Foundations" if style is TemplateStyle.FOUNDATION else "Templates"
    details = f"{details} Print at actual size, and measure the bars." if details else ""
    head = sheet_head(column, name, details or "Print at actual size, and measure the bars before you cut.")
    return stack([head, _key(style), Panel(0, 1, [])])


def _key(style: TemplateStyle) -> Panel:
    across = (0, 2), (_SAMPLE, 2)
    cut, sew, grain = line(across, CUT), line(across, SEW), arrow(*across, width=0.2, both_ways=True)
    dot = Disc((_SAMPLE - 1, 2), 0.55, Style(BLACK))
    entries: list[tuple[Item, str]] = [(cut, "cutting line"), (sew, "sewing line"), (dot, "seams meet")]
    if style is TemplateStyle.FINISHED:
        entries[:2] = [(cut, "cutting line, for the template")]
    if style is TemplateStyle.FOUNDATION:
        entries[2:] = [(box(0, 0.6, _SAMPLE, 2.8, Style(ALLOWANCE_SHADE)), "allowance: leave its edge unsewn")]
    samples = (
        Panel(_SAMPLE + 1.5 + text_width(words, _WORDS), 4, [mark, Text(_SAMPLE + 1.5, 3, words, _WORDS, MUTED)])
        for mark, words in (*entries, (grain, "straight grain"))
    )
    return beside(samples, 4.5, gap=2)
