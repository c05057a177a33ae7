"""How each style is used, and the key to its lines."""

from collections.abc import Iterable

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Disc, Item, Style, Text, arrow, box, line
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.options import TemplateStyle
from quiltgen.model.translation import N_, _, all_of, ngettext
from quiltgen.sewing.public import AppliqueTemplate, CurvedTemplate, Template
from quiltgen.sheets.templates.applique import UNDERLAP
from quiltgen.sheets.templates.pen import ALLOWANCE_SHADE
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, Panel, beside, gallery, stack
from quiltgen.typesetting.lines import CUT, SEW
from quiltgen.typesetting.scale_check import scale_bars

_SAMPLE, _WORDS = 6.5, 2.7

_ADVICE = {
    TemplateStyle.SEAM: N_(
        "Each template includes {seam} seam allowances. Glue it to cardstock or trace it onto "
        "template plastic. Lay it face up on the right side of the fabric, or face down on the wrong side."
    ),
    TemplateStyle.FINISHED: N_(
        "Each template is the finished size, with no allowance. Lay it face down on the wrong side of the fabric and "
        "draw around it: that is the line to sew on. Cut {seam} outside that line."
    ),
    TemplateStyle.FOUNDATION: N_(
        "The papers are mirrored, and include {seam} seam allowances. Lay the fabric on the unprinted side, and sew "
        "on the printed one in the order given."
    ),
}
_FUSED = N_("An appliqué shape is reversed, with no allowance: trace it as it is onto the paper side of fusible web.")
_TURNED = (
    N_("Lay an appliqué shape face up on the right side, and cut {allowance} outside it to turn under."),
    N_("An appliqué shape's inner line is its finished edge, with {allowance} beyond to turn under."),
)


def advice(style: TemplateStyle, size: Dimensions, templates: Iterable[Template] = ()) -> str:
    """Return how a style of template is used, and how the appliqué shapes among `templates` differ from that."""
    templates = list(templates)
    shapes = [each for each in templates if isinstance(each, AppliqueTemplate) and not each.piece.is_blade]
    has_patches = not shapes or len(shapes) < len(templates)
    sentences = [_(_ADVICE[style]).format(seam=size.seam)] if has_patches else []
    if style is not TemplateStyle.FOUNDATION and any(isinstance(each, CurvedTemplate) for each in templates):
        sentences.append(
            _("A black triangle is a notch: mark it and the dots on the fabric, to match a curve to its partner.")
        )
    if shapes:
        differing = ngettext(
            "Template {letters} differs: it is for appliqué.",
            "Templates {letters} differ: they are for appliqué.",
            len(shapes),
        )
        sentences += [differing.format(letters=all_of(each.label for each in shapes))] if has_patches else []
        words = _FUSED if shapes[0].is_fused else _TURNED[style is TemplateStyle.SEAM]
        sentences.append(_(words).format(allowance=size.system.about(shapes[0].allowance)))
        if not shapes[0].is_fused and any(each.shape.mirrored != each.shape for each in shapes):
            sentences.append(_("The shapes are not reversed."))
    return " ".join(sentences)


def page_head(column: Column, style: TemplateStyle, details: str = "", templates: Iterable[Template] = ()) -> Panel:
    """Return the name, the scale bars and the key, for each page that has shapes at true size."""
    return stack(
        [head_without_key(column, style, details), _key(style, column.width, list(templates)), Panel(0, 1, [])]
    )


def head_without_key(column: Column, style: TemplateStyle, details: str = "") -> Panel:
    """Return the name and the scale bars."""
    name = _("Foundations") if style is TemplateStyle.FOUNDATION else _("Templates")
    bars = scale_bars()
    words = column.narrowed(column.width - bars.width - 4)
    check = _("Print at actual size, and measure the bars.")
    title = words.text(name, size=6.2, color=column.accent, bold=True)
    return beside(
        [stack([title, words.text(f"{details} {check}", size=_WORDS, color=MUTED).spaced(0)]), bars], 4, align=0.5
    )


def _key(style: TemplateStyle, width: float, templates: list[Template]) -> Panel:
    """Return a sample of each kind of line, with its meaning."""
    across = (0, 2), (_SAMPLE, 2)
    cut, sew, grain = line(across, CUT), line(across, SEW), arrow(*across, width=0.2, both_ways=True)
    dot = Disc((_SAMPLE - 1, 2), 0.55, Style(BLACK))
    entries: list[tuple[Item, str]] = [(cut, _("cutting line")), (sew, _("sewing line")), (dot, _("match point"))]
    if style is TemplateStyle.FINISHED:
        entries[:2] = [(cut, _("cutting line, for the template"))]
    if style is TemplateStyle.FOUNDATION:
        entries[2:] = [(box(0, 0.6, _SAMPLE, 2.8, Style(ALLOWANCE_SHADE)), _("allowance: leave its edge unsewn"))]
    shapes = [each for each in templates if isinstance(each, AppliqueTemplate)]
    if style is TemplateStyle.SEAM and any(each.allowance and not each.piece.is_blade for each in shapes):
        entries[1] = sew, _("sewing line, or finished edge")
    if shapes and len(shapes) == len(templates):
        entries = entries[: 1 if all(each.is_fused for each in shapes) else -1]
    if any(each.piece.covered for each in shapes):
        entries.append((line(across, UNDERLAP), _("underlap")))
    samples = (
        Panel(_SAMPLE + 1.5 + text_width(words, _WORDS), 4, [mark, Text(_SAMPLE + 1.5, 3, words, _WORDS, MUTED)])
        for mark, words in (*entries, (grain, _("straight grain")))
    )
    return stack(gallery(samples, width, 4.5, gap=0), gap=1.5)
