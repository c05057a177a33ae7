"""The cutting chapter: for each size and each fabric, the strips and their subcuts, with a diagram beside each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import Disc, Group, Item, Style, line
from quiltgen.model.colors import WHITE, Fabric, mix
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.model.words import capitalized
from quiltgen.sewing.public import BlockDesign, Cut, Nesting, PieceBatch, Run, Strip, Use
from quiltgen.sheets.booklet.cards import LARGEST_ZOOM
from quiltgen.sheets.booklet.chapters.materials import named_swatches
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.cutting_diagrams import TIMES_WIDTH, CuttingDiagram, legible_side
from quiltgen.sheets.booklet.figures.ruler_guides import ruler_guides
from quiltgen.sheets.booklet.figures.slanted_cuts import slanted_cuts
from quiltgen.sheets.cut_list.blocks import block_sentences
from quiltgen.sheets.cut_list.conventions import about_block_strips, conventions, papers_to_cut
from quiltgen.sheets.cut_list.sections import FabricSection, sections
from quiltgen.sheets.cut_list.sentences import Sentence
from quiltgen.sheets.cut_list.shapes import ways_to_cut
from quiltgen.sheets.cut_list.strips import Instruction
from quiltgen.sheets.picture import ink_on
from quiltgen.sheets.swatches import fabric_name, swatch
from quiltgen.typesetting.column import Column, unbroken
from quiltgen.typesetting.flow import MUTED, TINT, Panel, beside, gallery, growing, kept_together, stack

_LETTER = re.compile(r" \([A-Z]+\)| \d+[;.]$")
_TEXT, _NAMES = 3.2, 3.6
_INDENT, _BETWEEN, _WIDEST_NAME = 4.0, 4.0, 30.0
_DIAGRAM_SHARE = 0.35  # of the column, for a strip of the fabric's whole width
_PRECUT_WIDTH, _LARGEST_SCALE = 36.0, 0.13  # a precut is drawn larger than a strip, since it holds more sizes
_TALLEST_DIAGRAM, _TALLEST_NEST = 62.0, 70.0
# Strips of small pieces are enlarged and broken off a little beyond them, or drawn across the page below their words.
_LEAST_ENLARGED, _BEYOND_THE_PIECES, _TALLEST_BELOW = 1.1, 4.0, 26.0
_ABOVE_A_DIAGRAM, _ROOMY = 2.0, 1.3  # one below its words is drawn so much larger than its letters need
_ZOOM_BELOW = 1.5  # of a small diagram, which moves below its words where the page has room for that
_TRACED_WIDTH, _TRACED_HEIGHT = 55.0, 22.0
_NESTED_SIZE = 110.0, 45.0
_MOST_FULLY_DRAWN = 24  # where more fabrics are each cut their own way, strips of one kind of piece get no diagram
_KEPT_WHOLE = 0.45  # of a page: a fabric's list that takes no more is not parted
_MOST_NAME_ROWS_KEPT = 5  # a longer list of fabrics that are cut alike may run over pages


def cutting(context: BookletContext) -> list[Panel]:
    """Return the chapter. A booklet in several sizes has one whole list for each."""
    column, plans = context.column, [each.plan for each in context.each_size.values()]
    papers = papers_to_cut({name: each.plan for name, each in context.each_size.items()})
    labeling = _("Label each pile with its letter and its fabric's number.")
    traced = _traced_letters(context, (cut for plan in plans for cut in plan.cuts))
    opening = [*papers, *conventions(plans)]

    def introduction(pages: str) -> Panel:
        where = ngettext("The template is on {pages}.", "The templates are on {pages}.", len(traced))
        return column.text(" ".join([*opening, *[where.format(pages=pages)] * bool(traced), labeling]), size=_TEXT)

    panels = [column.heading(_("Cutting")), context.references.citing(traced, introduction).kept()]
    panels += [_way_to_cut(column, *each) for each in ways_to_cut(plans).items()]
    panels += [column.tip(text, _("For the blocks:")) for text in about_block_strips(plans)]
    for index, (name, sized) in enumerate(context.each_size.items()):
        lists = sections(sized.plan)
        is_brief = len(lists) > _MOST_FULLY_DRAWN
        own = [panel for each in lists for panel in _section(sized, each, name, is_brief)]
        if name:
            title = _("Cutting for the {size} size, {measures}").format(size=name, measures=sized.quilt.size.label)
            continued = column.subheading(_("{size} size, continued").format(size=name))
            own = [replace(panel, header=panel.header or continued) for panel in own]
            own.insert(0, replace(column.subheading(title).spaced(7), bookmark=title, self_contained=bool(index)))
        panels += own
    return [*panels, *ruler_guides(context)]


def _traced_letters(context: BookletContext, cuts: Iterable[Cut]) -> list[str]:
    """Return the letters of the templates that some cuts are made with."""
    traced = (cut for cut in cuts if cut.use is Use.TRACE and not context.over_papers)
    return sorted({tracing.label for cut in traced for tracing in cut.traced})


def _way_to_cut(column: Column, words: str, cut: Cut) -> Panel:
    """Return how some shapes are cut. Nested ones have no picture here, since each strip's diagram shows them."""
    if cut.nesting is Nesting.IN_ROWS:
        return column.text(words, size=_TEXT)
    picture = slanted_cuts(cut)
    return beside([column.narrowed(column.width - picture.width - _BETWEEN).text(words, size=_TEXT), picture], _BETWEEN)


def block_cuts(context: BookletContext, design: BlockDesign) -> list[Panel]:
    """Return a compact cutting list for one block of a sampler: once, or for each size if they differ."""
    lists: dict[tuple[tuple[Fabric, tuple[str, ...]], ...], list[str]] = {}
    for name, sized in context.each_size.items():
        told = block_sentences(sized.plan, design)
        lists.setdefault(tuple((fabric, tuple(map(str, each))) for fabric, each in told.items()), []).append(name)
    panels = []
    for rows, names in ((rows, names) for rows, names in lists.items() if rows):
        if len(lists) > 1:
            panels.append(context.column.text(", ".join(names), size=_TEXT, bold=True).spaced(2))
        plan, words = context.each_size[names[0]].plan, context.column.narrowed(context.column.width - 7.5)
        names_width = max(text_width(_name(fabric), _TEXT, bold=True) for fabric, _sentences in rows) + 0.1
        name_column = words.narrowed(min(names_width, _WIDEST_NAME))
        words = words.narrowed(words.width - name_column.width - 2)
        for fabric, sentences in rows:
            lines = stack(words.text(_with_letters_bound(text), size=_TEXT).spaced(0) for text in sentences)
            fabric_name = name_column.text(_name(fabric), size=_TEXT, bold=True)
            panels.append(beside([swatch(plan, fabric, 4.2), fabric_name, lines], 2, gap=1.4))
    return kept_together([*panels, *_templates_to_use(context, design), *_traced_pieces(context, design)])


def _templates_to_use(context: BookletContext, design: BlockDesign) -> list[Panel]:
    """Say which templates one block of a sampler is cut with, and where they are."""
    cuts = [cut for cut in context.plan.cuts if cut.block is design]
    if not (letters := _traced_letters(context, cuts)):
        return []
    words = ngettext(
        "Use template {letters} on {pages}, as described under Cutting.",
        "Use templates {letters} on {pages}, as described under Cutting.",
        len(letters),
    )
    if not any(cut.nesting for cut in cuts):
        words = ngettext("Use template {letters} on {pages}.", "Use templates {letters} on {pages}.", len(letters))

    def typeset(pages: str) -> Panel:
        return context.column.text(words.format(letters=all_of(letters), pages=pages), size=_TEXT)

    return [context.references.citing(letters, typeset).spaced(2.5)]


def _name(fabric: Fabric) -> str:
    return _("{fabric}:").format(fabric=capitalized(fabric.label))


def _with_letters_bound(text: str) -> str:
    """Return the text so that no line begins with a pile's letter, or holds only a border's number."""
    return _LETTER.sub(lambda found: unbroken(found[0]), text)


def _section(context: BookletContext, section: FabricSection, size_name: str, is_brief: bool) -> list[Panel]:
    """Return the list of one fabric, or of several that are cut alike."""
    column, fabrics = context.column, section.fabrics
    if fabrics:
        first, *names = named_swatches(context, fabrics, _NAMES, bold=True)
        whose = fabric_name(context.plan, fabrics[0]) if len(fabrics) == 1 else _("The same fabrics")
    else:
        whose = _("Interfacing")
        first, names = column.text(whose, size=_NAMES, bold=True), []
    head = [_under_a_rule(column, first), *names]
    if section.advice:
        head.append(_indented(column.narrowed(column.width - _INDENT).text(" ".join(section.advice), size=_TEXT), 1))
    wording = _("{fabric}, continued ({size} size)") if size_name else _("{fabric}, continued")
    continued = column.note(wording.format(fabric=whose, size=size_name))
    body = [replace(_instruction(context, section, each, is_brief), header=continued) for each in section.instructions]
    panels = [*head[:-_MOST_NAME_ROWS_KEPT], *(panel.kept() for panel in head[-_MOST_NAME_ROWS_KEPT:]), *body]
    is_short = sum(panel.height + panel.gap for panel in panels) <= _KEPT_WHOLE * context.page_height
    return kept_together(panels) if is_short else panels


def _under_a_rule(column: Column, panel: Panel) -> Panel:
    rule = line(((0, 0), (column.width, 0)), Style(None, column.rule_color, 0.2))
    return Panel(column.width, panel.height + 1.6, [rule, Group(panel.items, 0, 1.6)], gap=2.4)


def _indented(panel: Panel, gap: float) -> Panel:
    return Panel(panel.width + _INDENT, panel.height, [Group(panel.items, _INDENT)], gap)


def _instruction(context: BookletContext, section: FabricSection, instruction: Instruction, is_brief: bool) -> Panel:
    """Return an instruction's words, with its diagram beside them so that no page break parts the two."""
    column = context.column
    if instruction.is_caption:
        return column.text(str(instruction.sentences[0]), size=_TEXT, color=MUTED, bold=True).spaced(1.6).kept()
    nestings = {section.needed.cuts[piece.cut].nesting for piece in instruction.pieces}
    if not instruction.runs or (is_brief and len(instruction.pieces) == 1 and Nesting.IN_ROWS not in nestings):
        return stack(_paragraphs(column, instruction.sentences), gap=1.2)
    room, wide_room = _DIAGRAM_SHARE * column.width, column.width - _INDENT - TIMES_WIDTH
    scale, larger = (_scale(context, section, instruction, each) for each in (room, wide_room))
    diagram = CuttingDiagram(section.needed.cuts, _tint(context, section), instruction.width, scale, room)
    words = stack(_paragraphs(column.narrowed(column.width - room - TIMES_WIDTH - _BETWEEN), instruction.sentences))
    at_the_side = beside([words, stack([Panel(0, 0.6, []), diagram.of(instruction.runs)])], _BETWEEN, 1.2)
    if Nesting.IN_ROWS in nestings:  # the diagram is the instruction, and must be large enough to copy
        tallest = max(strip.height for strip, _times in instruction.runs)
        larger = min(wide_room / max(instruction.width, section.needed.stock.width), _TALLEST_NEST / tallest)
        large = replace(diagram, scale=larger, room=wide_room)
        pictures = gallery([large.of([run]) for run in instruction.runs], column.width - _INDENT, gap=1.5)
        return stack([*_paragraphs(column, instruction.sentences), *(_indented(p, 1.5) for p in pictures)], gap=2)
    wide = replace(diagram, scale=larger, room=wide_room).of(instruction.runs)
    above = stack(_paragraphs(column, instruction.sentences))

    def below(drawn: CuttingDiagram, zoom: float) -> Panel:
        picture = replace(drawn, scale=zoom * drawn.scale, room=wide_room).of(instruction.runs)
        return stack([above, _indented(picture, _ABOVE_A_DIAGRAM)], gap=1.4)

    is_clearer = larger >= _LEAST_ENLARGED * scale and wide.height <= _TALLEST_BELOW * larger / scale
    if not is_clearer and above.height + _ABOVE_A_DIAGRAM + wide.height + _TEXT >= at_the_side.height:
        if diagram.of(instruction.runs).height * _ZOOM_BELOW > _TALLEST_BELOW:
            return at_the_side
        return growing(lambda zoom: below(diagram, zoom) if zoom == _ZOOM_BELOW else at_the_side, _ZOOM_BELOW)
    roomy = replace(diagram, scale=_scale(context, section, instruction, wide_room, _ROOMY), room=wide_room)
    chosen = roomy if roomy.of(instruction.runs).height <= _TALLEST_BELOW else replace(roomy, scale=larger)
    return growing(partial(below, chosen), min(LARGEST_ZOOM, wide_room / (chosen.scale * instruction.width)))


def _scale(
    context: BookletContext, section: FabricSection, instruction: Instruction, room: float, ease: float = 1
) -> float:
    """Return the scale of a diagram: the usual one, or as much larger as its letters need and the room allows."""
    needed, runs = section.needed, instruction.runs
    batches = [batch for run in runs for batch, _x, _y in run.strip.placed_batches()]
    legible = ease * max(legible_side(needed.cuts[batch.piece.cut]) / min(batch.way[:2]) for batch in batches)
    if not runs[0].strip.batches and instruction.width < needed.stock.width:
        usual = min(_PRECUT_WIDTH / instruction.width, _LARGEST_SCALE)
        largest = min(room / instruction.width, _TALLEST_DIAGRAM / runs[0].strip.height)
        return max(usual, min(legible, largest)) if any(batch.piece.is_in_line for batch in batches) else usual
    widest = max(instruction.width, needed.stock.width, context.plan.settings.fabric_width)
    usual = _DIAGRAM_SHARE * context.column.width / widest
    enlarged = min(legible, (room - _BEYOND_THE_PIECES) / max(strip.used_width for strip, _times in runs))
    scale = enlarged if enlarged >= _LEAST_ENLARGED * usual else usual
    return min(scale, _TALLEST_DIAGRAM / max(strip.height for strip, _times in runs))


def _tint(context: BookletContext, section: FabricSection) -> str:
    return _pale(context.quilt.pattern.shade(section.fabrics[0]) if len(section.fabrics) == 1 else TINT)


def _paragraphs(column: Column, sentences: Sequence[Sentence]) -> Iterator[Panel]:
    """Yield a bullet for each cut, with a dash below it for each of several subcuts. A remark has no bullet."""
    for sentence in sentences:
        for number, part in enumerate(sentence.lines):
            indent, middle = _INDENT * (sentence.depth + 1 + bool(number)), _TEXT * 0.76
            text = column.narrowed(column.width - indent).text(_with_letters_bound(part), size=_TEXT)
            style = Style(WHITE, column.accent, 0.25) if sentence.depth else Style(column.accent)
            marks: list[Item] = [] if sentence.is_remark else [Disc((indent - 2.2, middle), 0.55, style)]
            if number:
                marks = [line(((indent - 3, middle), (indent - 1.4, middle)), Style(None, column.accent, 0.3))]
            yield Panel(column.width, text.height, [*marks, Group(text.items, indent)], gap=0.2)


def _traced_pieces(context: BookletContext, design: BlockDesign) -> list[Panel]:
    """Return a picture of how the template lies on each kind of a block's pieces that are traced."""
    laid, scales = {}, []
    for needed in context.plan.shopping.yardages:
        for piece, (cut, *_others) in needed.piles.items():
            if cut.block is design and len(cut.traced) > 1 and cut.parts == 1:
                way = min(piece.ways, key=lambda way: way.turned)
                width, height = _NESTED_SIZE if cut.nesting else (_TRACED_WIDTH, _TRACED_HEIGHT)
                height = height if cut.nesting is Nesting.IN_ROWS else _TRACED_HEIGHT
                scales.append(min(width / way.width, height / way.height))
                laid[cut.traced] = needed.cuts, PieceBatch(piece, way, 1)
    pictures = []
    for cuts, batch in laid.values():  # all to one scale
        diagram = CuttingDiagram(cuts, _pale(TINT), batch.way.width, min(scales), _NESTED_SIZE[0])
        picture = diagram.of([Run(Strip(batch.way.height, (batch,)), 1)])
        pictures.append(replace(picture, width=picture.width - TIMES_WIDTH))
    rows = gallery(pictures, context.column.width - 7.5, between=4)
    return [Panel(row.width + 7.5, row.height, [Group(row.items, 7.5)], gap=2.5) for row in rows]


def _pale(shade: str) -> str:
    """Return a shade that is light enough for black letters, and never as white as what is left over."""
    return mix(mix(shade, WHITE, 0.78 if ink_on(shade) == WHITE else 0.62), "#000000", 0.06)
