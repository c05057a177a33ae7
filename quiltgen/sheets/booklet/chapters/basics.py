"""What to know before the first seam: how to sew, the abbreviations, and the key to the pictures."""

import re
from collections.abc import Iterable, Iterator

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Item, Path, Style, box, line, texts_in
from quiltgen.model.translation import _, pgettext
from quiltgen.sewing.public import CurvedJoin, FabricCut, Mark, Sewing, Shortcut
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.booklet.figures.marks import PENCIL, STITCHES
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, kept_together, stack

_SIDEBAR, _PADDING = 62.0, 3.0
_SMALL_TEXT = 3.0
_SAMPLE = 7.0  # the width of a mark in the key
_WIDE_SEAM = 12.0  # millimeters; a seam test with wider seams than this needs wider strips


def basics(context: BookletContext, rest: Iterable[Panel]) -> list[Panel]:
    """Return "Before you begin". `rest` is the rest of the booklet, whose abbreviations it explains."""
    column = context.column
    notes = stack(column.narrowed(column.width - _SIDEBAR - 6).bullets(_notes(context)))
    inner = column.narrowed(_SIDEBAR - 2 * _PADDING)
    entries = [*_abbreviations(inner, [notes, *rest]), *_key(context, inner)]
    sidebar = column.narrowed(_SIDEBAR).framed(entries, Style(None, column.rule_color, 0.3), _PADDING)
    opening = [column.heading(_("Before you begin")), beside([notes, sidebar], 6, gap=2), _seam_test(context)]
    cautions = (*context.quilt.size.notes, *_narrow_patches(context), *context.plan.curve_cautions)
    return [*kept_together(opening), *(column.tip(caution, _("Take care.")) for caution in cautions)]


def _notes(context: BookletContext) -> Iterator[str]:
    """Yield the rules that hold throughout the booklet."""
    plan, seam = context.plan, context.quilt.size.seam
    yield _("Read all of the instructions before you cut.")
    if context.over_papers:
        yield _(
            "In English paper piecing, each patch is basted over a paper, and the patches are whipstitched together "
            "by hand. The papers give the sizes, so cut them with care."
        )
    elif context.by_hand:
        yield _(
            "The pencil line is the sewing line, and its corners are the dots. Pin two patches through their dots, "
            "right sides together. Sew a small running stitch from dot to dot, with a backstitch at each end, and "
            "leave the seam allowances free."
        )
        yield _(
            "Seam allowances are {seam} and need not be exact: sizes to check are between the pencil lines."
        ).format(seam=seam)
    else:
        yield _(
            "Sew right sides together with a {seam} seam allowance. Cutting sizes include it, and the size given "
            "after a step is from raw edge to raw edge."
        ).format(seam=seam)
        if plan.has_triangles and plan.settings.exact:
            yield _("Triangles are cut with nothing to spare, so sew them with a scant seam.")
    if _has_pressing(context) and context.work.top_steps.zigzag_rows:  # set-in seams do not nest
        yield _("Press as each step directs before you sew the next.")
    elif _has_pressing(context):
        yield _("Press as the arrows show before you sew the next step. Most seams will then nest where they meet.")
    piece = min(
        (step.product for step in plan.steps if isinstance(step, FabricCut)), key=lambda p: plan.label(p).rjust(6)
    )
    assert piece.fabric
    yield _(
        "Pieces have letters and fabrics have numbers: {label} is piece {letter}, cut from fabric {number}."
    ).format(label=plan.label(piece), letter=plan.letter(piece), number=plan.numbers[piece.fabric])
    if context.sizes:
        yield _("Choose your size first, and circle its numbers throughout.")


def _has_pressing(context: BookletContext) -> bool:
    """Whether any seam is pressed. Whipstitched ones lie open by themselves."""
    return not wording.are_whipstitched([step for step in context.plan.steps if isinstance(step, Sewing)])


def _abbreviations(column: Column, panels: Iterable[Panel]) -> list[Panel]:
    """Return a list of those abbreviations that are printed in some panels."""
    meanings = {
        pgettext("abbreviation", "FE"): _("fat eighth"),
        pgettext("abbreviation", "FQ"): _("fat quarter"),
        pgettext("abbreviation", "HST"): _("half-square triangle"),
        pgettext("abbreviation", "LOF"): _("length of fabric, along the selvage"),
        pgettext("abbreviation", "QST"): _("quarter-square triangle"),
        pgettext("abbreviation", "RST"): _("right sides together"),
        pgettext("abbreviation", "WOF"): _("width of fabric, from selvage to selvage"),
    }
    printed = "\n".join({text for panel in panels for text in texts_in(panel.items)})
    # A plural ending may follow, but no capital or digit, as in a piece's label.
    used = [short for short in sorted(meanings) if re.search(rf"\b{re.escape(short)}(?![A-Z\d])", printed)]
    if not used:
        return []
    width = max(_SAMPLE, *(text_width(short, _SMALL_TEXT, bold=True) + 0.1 for short in used))
    shorts = (column.narrowed(width).text(short, size=_SMALL_TEXT, bold=True) for short in used)
    return _entries(column, _("Abbreviations"), zip(shorts, map(meanings.__getitem__, used), strict=True))


def _key(context: BookletContext, column: Column) -> list[Panel]:
    """Return the key to those marks that this booklet's pictures use."""
    steps, stroke = context.plan.steps, ((0, 2.2), (_SAMPLE, 2.2))
    has_shortcuts = any(isinstance(step, Shortcut) for step in steps)
    has_curves = any(isinstance(step, CurvedJoin) for step in steps)
    entries: list[tuple[bool, list[Item], str]] = [
        (_has_pressing(context), marks.pressing_arrows([((_SAMPLE / 2, 2.2), (1, 0))], False), _("press this way")),
        (True, [line(stroke, STITCHES)], _("seam line")),
        (True, [line(stroke, marks.CUTTING_LINE)], _("cut or trim")),
        (has_shortcuts, [line(stroke, PENCIL)], _("drawn line")),
        (has_curves, [Path([Mark((_SAMPLE / 2, 1.2), (0, -1)).triangle(-2, 0)], Style(BLACK))], _("notch to match")),
        (
            True,
            [box(0, 0.6, _SAMPLE, 3.2, Style("#ececec", BLACK, 0.15))],
            _("wrong side of fabric (paler)"),
        ),
    ]
    used = ((Panel(_SAMPLE, 4, items), meaning) for is_used, items, meaning in entries if is_used)
    return _entries(column, _("In the diagrams"), used)


def _entries(column: Column, title: str, entries: Iterable[tuple[Panel, str]]) -> list[Panel]:
    """Return a small title, and below it each sign beside its meaning."""
    rows = (
        beside([sign, column.narrowed(column.width - sign.width - 2).text(meaning, size=_SMALL_TEXT)], 2, gap=0.3)
        for sign, meaning in entries
    )
    return [column.text(title, size=3.2, color=column.accent, bold=True).spaced(2), *rows]


def _seam_test(context: BookletContext) -> Panel:
    """Return a tip on testing the seam allowance with scraps."""
    size = context.quilt.size
    if context.over_papers:
        test = _(
            "Measure the bars on a printed page of papers. Print all pages in the same way, and cut every paper on "
            "the middle of its line: a hair on each one adds up."
        )
        return context.column.tip(test, _("Test your printer."))
    if context.by_hand:
        test = _(
            "Trace one template three times, cut out the patches, sew them in a row and press. The middle one should "
            "match the template. If it is larger, sew just inside your pencil line; if smaller, just outside."
        )
    else:
        strip = size.system.pick(4, 1.5) * (2 if size.seam.mm > _WIDE_SEAM else 1)
        test = _(
            "Sew three {scrap} scraps together along their long edges, and press. The middle one should measure "
            "{width} wide. If it does not, adjust your seam and try again."
        ).format(scrap=context.show(strip, 2 * strip), width=context.show(strip - 2 * size.seam.mm))
    return context.column.tip(test, _("Test your seam."))


def _narrow_patches(context: BookletContext) -> Iterator[str]:
    """Yield a caution if any patch finishes narrower than the seam allowance."""
    seam = context.quilt.size.seam
    if context.plan.narrow_patches:
        yield _(
            "Some patches finish narrower than the seam allowance of {seam}. Trim the allowances behind them as you "
            "go, or sew them on a paper foundation."
        ).format(seam=seam)
