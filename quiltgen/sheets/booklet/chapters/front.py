"""The cover, the designer's notes and the coloring page."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import Group, Item, Jpeg, Style, Text, box, line
from quiltgen.formats.pattern.photo import cover_photo
from quiltgen.model.colors import WHITE, mix
from quiltgen.model.lengths import INCH, System
from quiltgen.model.options import AppliqueMethod, Method
from quiltgen.model.printed_names import pattern_words
from quiltgen.model.translation import _, all_of, ngettext, pgettext
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.whole_quilt import (
    SMALLEST_OUTLINED,
    fitting_scale,
    on_end,
    patch_side,
    quilt_picture,
)
from quiltgen.sheets.picture import Painter
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, Panel, beside, centered, gallery, stack

_TITLE_SIZES = 13.0, 11.0, 8.5  # the largest that keeps the title to one line is used
_AIR = 5.5  # between the cover's title, picture and words
_TALLEST_NOTES = 0.17  # as a share of the cover; longer notes would crowd the picture, and open the next page instead
_NARROW_PICTURE = 0.63  # as a share of the cover's width; the words then stand beside the picture
_INSET = 48.0  # the longer side of the drawing, where a photo has its place
_MOST_FACTS_IN_A_ROW = 5
_SAME_SEAM = 0.2  # millimeters, within which a quarter-inch foot sews a metric seam
_RUNNER = 2  # a quilt so many times as wide as it is high stands on end, to fill the page
_MOST_BLANKS = 20  # lines to name fabrics on; more would crowd the picture, and the list of materials serves instead
_BETWEEN_COPIES = 6.0


class Fact(NamedTuple):
    """One entry in the cover's box of facts, such as the finished size."""

    name: str
    value: str
    remark: str = ""


def cover(context: BookletContext, rules_page: int) -> Panel:
    """Return the whole cover: the title, a picture that takes all spare room, the facts and the designer's words."""
    column = context.column
    title = _title(context)
    height = context.page_height - title.height - _AIR - 1
    photo = cover_photo(context.quilt.pattern)
    painter = replace(context.painter, shows_photos=True)

    def picture(width: float, height: float) -> Panel:
        if not photo:
            return _drawing(context, painter, width, height)
        scale = min(width / photo.width, height / photo.height)
        size = photo.width * scale, photo.height * scale
        return Panel(*size, [Jpeg(photo.jpeg, *size)])

    inset = [_drawing(context, painter, _INSET, _INSET)] if photo else []
    tall = picture(column.width, height)
    if tall.width <= _NARROW_PICTURE * column.width:
        side = column.narrowed(min(column.width - tall.width - 12, 85))
        words = [_facts(context, side, 1), *_paragraphs(context, side, rules_page)]
        words += [centered(drawing, side.width).spaced(6) for drawing in inset]
        if (beside_it := stack(words)).height <= height:
            return stack([title, centered(beside([tall, beside_it], 12, align=0.5), column.width).spaced(_AIR)])
    below = column.narrowed(column.width - sum(drawing.width + 6 for drawing in inset))
    words = [_facts(context, below, _MOST_FACTS_IN_A_ROW), *_paragraphs(context, below, rules_page)]
    foot = beside([*inset, stack(words)], 6, _AIR, 0.5)
    room = height - foot.height - _AIR
    shown = centered(picture(column.width, room), column.width)
    spare = (room - shown.height) / 2
    return stack([title, shown.spaced(_AIR + spare), foot.spaced(_AIR + spare)])


def _title(context: BookletContext) -> Panel:
    """Return the quilt's name and the byline, in white on a band of the accent color."""
    pattern, column = context.quilt.pattern, context.column
    inner = column.narrowed(column.width - 16)
    fitting = (size for size in _TITLE_SIZES if text_width(pattern.title, size, bold=True) <= inner.width)
    name = inner.text(pattern.title, size=next(fitting, _TITLE_SIZES[-1]), color=WHITE, bold=True, anchor="middle")
    words = stack([name, inner.text(_byline(context), size=4.4, color=WHITE, anchor="middle").spaced(0)])
    height = words.height + 7.5
    hairline = box(2, 2, column.width - 4, height - 4, Style(None, mix(column.accent, WHITE, 0.55), 0.25))
    band = box(0, 0, column.width, height, Style(column.accent))
    return Panel(column.width, height, [band, hairline, Group(words.items, 8, 2.6)])


def _byline(context: BookletContext) -> str:
    author = context.quilt.pattern.credits.author
    if context.over_papers:
        byline = _("An English paper piecing pattern by {author}") if author else _("An English paper piecing pattern")
    elif context.plan.settings.method is Method.HAND:
        byline = _("A quilt pattern to piece by hand, by {author}") if author else _("A quilt pattern to piece by hand")
    else:
        byline = _("A quilt pattern by {author}") if author else _("A quilt pattern")
    return byline.format(author=author)


def _drawing(context: BookletContext, painter: Painter, width: float, height: float) -> Panel:
    """Return the quilt's picture fitted into a box. A runner stands on end where that makes it larger."""
    quilt = context.quilt
    level, upright = fitting_scale(quilt, width, height), fitting_scale(quilt, height, width)
    if quilt.size.width > _RUNNER * quilt.size.height and upright > level:
        return on_end(quilt_picture(context.plan, painter, upright))
    return quilt_picture(context.plan, painter, level)


def _facts(context: BookletContext, column: Column, per_row: int) -> Panel:
    """Return the sizes, the blocks and the skill level in a tinted box, with at most `per_row` side by side."""
    sizes, others = (
        list(_sizes(context)),
        [*_blocks(context), Fact(_("Skill level"), context.plan.skill.words, _applique(context))],
    )
    rows = []
    for facts in [sizes + others] if len(sizes + others) <= per_row else [sizes, others]:
        across = math.ceil(len(facts) / math.ceil(len(facts) / per_row))
        rows += [_fact_row(facts[first : first + across], column) for first in range(0, len(facts), across)]
    content = stack(rows)
    ground = box(0, 0, column.width, content.height + 6, Style(column.tint))
    return Panel(column.width, content.height + 6, [ground, Group(content.items, 0, 3)])


def _applique(context: BookletContext) -> str:
    """Name the method of the blocks' appliqué, if they have any."""
    if not context.plan.top.has_applique:
        return ""
    is_fused = context.quilt.pattern.applique_method is AppliqueMethod.FUSIBLE
    return _("with fusible appliqué") if is_fused else _("with turned-edge appliqué")


def _fact_row(facts: list[Fact], column: Column) -> Panel:
    width = column.width / len(facts)
    cell = column.narrowed(width - 3)
    cells = [
        stack(
            [
                cell.text(fact.name, size=3, color=column.accent, bold=True, anchor="middle"),
                cell.text(fact.value, size=3.9 if width > 42 else 3.4, anchor="middle").spaced(0),
                *([cell.note(fact.remark, "middle").spaced(0)] if fact.remark else []),
            ]
        )
        for fact in facts
    ]
    row = beside(cells, 3)
    edges = (index * width for index in range(1, len(facts)))
    dividers = [line(((x, 0.5), (x, row.height - 0.5)), Style(None, column.rule_color, 0.25)) for x in edges]
    return Panel(column.width, row.height, [*dividers, Group(row.items, 1.5)], gap=4)


def _sizes(context: BookletContext) -> Iterator[Fact]:
    """Yield the finished size, or each of them under its name."""
    for name, sized in context.each_size.items():
        is_pictured = name and sized.plan is context.plan
        yield Fact(name or _("Finished size"), sized.quilt.size.label, _("pictured") if is_pictured else "")


def _blocks(context: BookletContext) -> Iterator[Fact]:
    """Yield the finished size of a block, unless the blocks differ in size."""
    size, pattern = context.quilt.size, context.quilt.pattern
    layout = _("set {layout}").format(layout=pattern.setting.describe(size.columns, size.rows))
    layout = layout if not context.sizes and size.columns * size.rows > 1 else ""
    if place := pattern.setting.describe_place(size):
        yield Fact(*place, layout)
        return
    if not pattern.has_blocks and not context.playable.games and (found := _found_blocks(context)):
        yield found
        return
    if len({*size.widths}) > 1 or len({*size.heights}) > 1 or pattern.center.merged:
        return
    if not pattern.has_blocks and pattern.is_plain_grid and not context.sizes:
        grid = _("{across} × {down} grid").format(across=size.columns, down=size.rows)
        if size.widths[0] == size.heights[0]:
            yield Fact(_("Layout"), grid, _("of {side} squares").format(side=context.about(size.cell)))
        else:
            yield Fact(
                _("Layout"), grid, _("of {size} units").format(size=context.about(size.widths[0], size.heights[0]))
            )
        return
    name = _("Finished block") if pattern.has_blocks else _("Finished unit")
    if len(context.quilt.places) == 1 and pattern.has_blocks and pattern.has_pieced_surround and not context.sizes:
        name = _("Center block")
    yield Fact(name, context.about(size.widths[0], size.heights[0]), layout)


def _found_blocks(context: BookletContext) -> Fact | None:
    """Return the size and number of the blocks that were found in a grid of cells, if they are alike and fill it."""
    blocks = {block for chapter in context.plan.chapters if not chapter.band for block in chapter.blocks}
    sides = {tuple(sorted((round(block.width, 2), round(block.height, 2)))) for block in blocks}
    if len(sides) != 1:
        return None
    size, count = context.quilt.size, sum(step.total for step in context.plan.steps if step.product in blocks)
    block = min(blocks, key=lambda block: block.number)
    if not math.isclose(count * block.width * block.height, sum(size.widths) * sum(size.heights), rel_tol=1e-3):
        return None
    how_many = "" if context.sizes else ngettext("{count} block", "{count} blocks", count).format(count=count)
    return Fact(_("Finished block"), context.about(block.width, block.height), how_many)


def _paragraphs(context: BookletContext, column: Column, rules_page: int) -> Iterator[Panel]:
    """Yield the description, the games that the quilt is a board for, and the designer's notes if they are short."""
    pattern = context.quilt.pattern
    if pattern.description:
        yield column.text(pattern_words(pattern.description), size=3.8, anchor="middle").spaced(5)
    if context.playable.games:
        games = all_of(
            pgettext("a game in a list", "“{name}”").format(name=_(game.full_name)) for game in context.playable.games
        )
        board = _("This quilt is a game board for {games}.").format(games=games)
        rules = _("The rules begin on page {number}.").format(number=rules_page)
        for words, gap in ((board, 2.5), (rules, 0)):
            yield column.text(words, size=3.3, color=MUTED, anchor="middle").spaced(gap)
    if context.playable.tracks:
        unstitched = _("The picture leaves out the players' stitched paths.")
        yield column.text(unstitched, size=3.3, color=MUTED, anchor="middle").spaced(0.5)
    if context.quilt.size.system is System.METRIC:
        metric = _("This pattern is metric, with {seam} seams. Do not use a ¼″ seam.")
        if abs(context.quilt.size.seam.mm - INCH / 4) < _SAME_SEAM:
            metric = _("This pattern is metric, with {seam} seams.")
        yield column.text(metric.format(seam=context.quilt.size.seam), size=3.3, bold=True, anchor="middle").spaced(2.5)
    if _notes_fit_the_cover(context):
        yield from (
            column.text(pattern_words(note), size=3.3, anchor="middle").spaced(2.5) for note in pattern.credits.notes
        )


def _notes_fit_the_cover(context: BookletContext) -> bool:
    notes = (context.column.text(pattern_words(note), size=3.3) for note in context.quilt.pattern.credits.notes)
    return sum(note.height + note.gap for note in notes) <= _TALLEST_NOTES * context.page_height


def long_notes(context: BookletContext) -> list[Panel]:
    """Return the designer's notes as a chapter, where they are too long for the cover."""
    if _notes_fit_the_cover(context):
        return []
    notes = context.quilt.pattern.credits.notes
    return [context.column.heading(_("From the designer")), *map(context.column.text, notes)]


def coloring_page(context: BookletContext) -> list[Panel]:
    """Return the quilt in outline, with a line to name each fabric on; or nothing if its patches are too small."""
    column = context.column
    numbers = list(context.plan.numbers.values()) if len(context.plan.numbers) <= _MOST_BLANKS else []
    words = _("Try out your own colors, and note your fabrics below.") if numbers else _("Try out your own colors.")
    head = [column.heading(_("Coloring page")), column.text(words)]
    across = 3 if len(numbers) <= 6 else 4
    width = (column.width + 6) / across - 6
    blanks = gallery((_blank(number, width) for number in numbers), column.width, gap=2)
    height = context.page_height - stack([*head, *blanks]).height - 8
    figure = _drawing(context, Painter(context.quilt, blank=True), column.width, height)
    size = context.quilt.size
    side = patch_side(context.plan) * max(figure.width, figure.height) / max(size.width, size.height)
    if side < SMALLEST_OUTLINED:
        return []
    copies = max(1, int((column.width + _BETWEEN_COPIES) // (figure.width + _BETWEEN_COPIES)))  # of a narrow quilt
    picture = centered(beside([figure] * copies, _BETWEEN_COPIES), column.width).spaced(3)
    return [*head, picture, *blanks]


def _blank(number: int, width: float) -> Panel:
    """Return a fabric's number, a box to color in, and a line to write its name on."""
    name = _("Fabric {number}").format(number=number)
    start = 8.5 + text_width(name, 3)
    items: list[Item] = [box(0, 0.5, 5.5, 5, Style(None, MUTED, 0.2)), Text(7, 4.8, name, 3)]
    return Panel(width, 6, [*items, line(((start, 5.3), (width, 5.3)), Style(None, MUTED, 0.15))])
