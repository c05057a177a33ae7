"""The chapters from the first unit to the quilt's center."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from quiltgen.model.purposes import Role
from quiltgen.model.translation import N_, _, all_of
from quiltgen.sewing.public import (
    Band,
    BlockDesign,
    Chapter,
    CurvedJoin,
    Kind,
    Lesson,
    Part,
    PartKind,
    Shortcut,
    Unit,
    block_name,
)
from quiltgen.sheets.booklet.cards import LARGEST_ZOOM
from quiltgen.sheets.booklet.chapters.applique import applique_lesson
from quiltgen.sheets.booklet.chapters.colorways import about_colorways, block_picture, colorways_step
from quiltgen.sheets.booklet.chapters.curves import curved_lesson
from quiltgen.sheets.booklet.chapters.cutting import block_cuts
from quiltgen.sheets.booklet.chapters.joins import join_lesson
from quiltgen.sheets.booklet.chapters.long_strips import long_strip_steps
from quiltgen.sheets.booklet.chapters.rows import assembly_for_all_sizes, assembly_steps
from quiltgen.sheets.booklet.chapters.shortcuts import shortcut_lesson
from quiltgen.sheets.booklet.chapters.slanted_seams import slanted_seam_step
from quiltgen.sheets.booklet.chapters.strip_sets import strip_set_lesson
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.typesetting.flow import Panel, beside, growing, scaled, stack

_SAMPLER_BLOCK = 32.0  # the side of its picture, in millimeters on the page
_SUBHEADINGS: dict[Kind, str] = {
    Unit.HALF_SQUARE: N_("Half-square triangles (HSTs)"),
    Unit.HOURGLASS: N_("Hourglasses"),
    PartKind.QUARTER_SQUARE: N_("Quarter-square triangles (QSTs)"),
    Unit.GOOSE: N_("Flying geese"),
    Unit.CORNERED: N_("Corner-triangle units"),
    Unit.SQUARE_IN_SQUARE: N_("Square-in-a-square units"),
    Unit.SNOWBALL: N_("Snowballs"),
    PartKind.TRIANGLE_PAIR: N_("Triangle pairs"),
    PartKind.TWO_PATCH: N_("Two-patches"),
    PartKind.FOUR_PATCH: N_("Four-patches"),
    PartKind.NINE_PATCH: N_("Nine-patches"),
    PartKind.RAIL: N_("Rail units"),
    PartKind.STRIP_SET: N_("Strip sets"),
    PartKind.BACKGROUND: N_("Backgrounds"),
    PartKind.PIANO_KEYS: N_("Piano keys"),
    PartKind.SASHING_STRIP: N_("Sashing strips"),
}


def piecing(context: BookletContext) -> Iterator[Panel]:
    """Yield the chapters on units, on each block, and on the rows."""
    strips_first = any(each.work.top_steps.needs_long_strips_first for each in context.each_size.values())
    if strips_first:
        yield from _long_strips_chapter(context)
    chapters = [chapter for chapter in context.plan.chapters if not chapter.band]
    blocks = [chapter for chapter in chapters if chapter.blocks]
    for chapter in chapters:
        heading = context.column.heading(_chapter_title(context, chapter, blocks))
        yield replace(heading, self_contained=chapter.design in context.plan.sampler_blocks)
        is_first_of_its_design = next((other for other in blocks if other.design is chapter.design), None) is chapter
        if chapter.design in context.plan.sampler_blocks and chapter.design and is_first_of_its_design:
            yield from _sampler_block(context, chapter.design, chapter.blocks[0])
        yield from _lessons(context, chapter, count(1))
    if sashing := list(band_lessons(context, Band(Role.SASHING), count(1))):
        is_pieced = context.quilt.pattern.sashing and context.quilt.pattern.sashing.is_pieced
        yield from (
            context.column.heading(_("Make the sashing") if is_pieced else _("Make the cornerstones")),
            *sashing,
        )
    yield from _assembly_chapters(context, with_long_strips=not strips_first)


def band_lessons(context: BookletContext, band: Band, numbers: Iterator[int]) -> Iterator[Panel]:
    """Yield the steps for the units and the blocks of the sashing, or of one border."""
    for chapter in (chapter for chapter in context.plan.chapters if chapter.band == band):
        if chapter.blocks:
            name = block_name(chapter.design.title if chapter.design else "", chapter.design)
            yield context.column.subheading(_("{name} blocks").format(name=name) if name else _("Blocks"))
        yield from _lessons(context, chapter, numbers)


def _long_strips_chapter(context: BookletContext) -> Iterator[Panel]:
    for name, each in context.each_size.items():
        if steps := long_strip_steps(each, count(1)):
            yield from (_heading(context, _("Join the long strips"), name), *steps)


def _assembly_chapters(context: BookletContext, with_long_strips: bool) -> Iterator[Panel]:
    """Yield one chapter for all sizes if their steps are the same, and otherwise one for each size."""
    title = _("Assemble the quilt top")
    if len(context.each_size) > 1 and (steps := assembly_for_all_sizes(context, count(1))):
        yield from (*(_long_strips_chapter(context) if with_long_strips else ()), context.column.heading(title), *steps)
        return
    if context.sizes and (seam := slanted_seam_step(context, context.work.top_steps.rows, count(1))):
        yield from (context.column.heading(_("How to join the pieces")), *seam)
    for name, each in context.each_size.items():
        numbers = count(1)
        strips = long_strip_steps(each, numbers) if with_long_strips else []
        seam = [] if context.sizes else slanted_seam_step(each, each.work.top_steps.rows, numbers)
        if steps := [*strips, *seam, *assembly_steps(each, numbers)]:
            yield from (_heading(context, title, name), *steps)


def _sampler_block(context: BookletContext, design: BlockDesign, block: Part) -> list[Panel]:
    """Open a sampler block's chapter with what to cut for it, beside its picture."""
    figure = block_picture(context, block, _SAMPLER_BLOCK)
    words = context.column.narrowed(context.column.width - LARGEST_ZOOM * figure.width - 6)
    cuts = block_cuts(replace(context, column=words), design)
    if sum(panel.height + panel.gap for panel in cuts) > context.page_height / 2:
        return block_cuts(context, design)
    listed = stack(cuts)

    def typeset(zoom: float) -> Panel:
        return beside([listed, scaled(figure, zoom)], context.column.width - listed.width - zoom * figure.width, 2)

    return [growing(typeset, LARGEST_ZOOM).kept()]


def _heading(context: BookletContext, words: str, size_name: str) -> Panel:
    """Return a chapter's heading, followed by the name of its size if it has one."""
    if not size_name:
        return context.column.heading(words)
    heading = context.column.heading(_("{chapter}: {size}").format(chapter=words, size=size_name))
    return replace(heading, self_contained=True)


def _chapter_title(context: BookletContext, chapter: Chapter, blocks: list[Chapter]) -> str:
    if not chapter.blocks:
        return _("Make the units")
    name = block_name(chapter.design.title if chapter.design else "", chapter.design)
    if len(context.quilt.places) == 1 and name and context.quilt.frames and not context.sizes:
        return _("Make the center block: {name}").format(name=name)
    if len(blocks) == 1:
        return _("Make the blocks: {name}").format(name=name) if name else _("Make the blocks")
    if context.plan.sampler_blocks and name:
        number = next(number for number, other in enumerate(blocks, 1) if other is chapter)
        return _("Block {number}: {name}").format(number=number, name=name)
    named = (
        each.label(block) for block in chapter.blocks for each in context.each_size.values() if block in each.names
    )
    name = name or all_of(list(dict.fromkeys(named))[:3])
    has_titles = any(
        each.names[b].title for b in chapter.blocks for each in context.each_size.values() if b in each.names
    )
    return (_("Make the blocks: {name}") if has_titles else _("Make {name}")).format(name=name)


def _lessons(context: BookletContext, chapter: Chapter, numbers: Iterator[int]) -> Iterator[Panel]:
    """Yield a chapter's numbered steps. A sampler's short chapters, and one of a single step, need no subheadings."""
    last = ""
    subheadings = [_subheading(lesson, bool(chapter.blocks)) for lesson in chapter.lessons]
    is_short = len(set(subheadings)) == 1 or context.plan.sampler_blocks or chapter.band
    has_subheadings = not chapter.blocks or not is_short
    yield from about_colorways(context, chapter)
    for lesson, subheading in zip(chapter.lessons, subheadings, strict=True):
        if has_subheadings and subheading != last:
            yield context.column.subheading(last := subheading)
        if lesson.unlisted:
            yield context.column.text(_too_many_to_list(lesson)).kept()
        if lesson.kind is PartKind.STRIP_SET:
            yield from strip_set_lesson(context, lesson, numbers)
        elif isinstance(lesson.batches[0].step, Shortcut):
            yield from shortcut_lesson(context, lesson, numbers)
        elif lesson.batches[0].step.product.applique:
            yield from applique_lesson(context, lesson, numbers)
        elif isinstance(lesson.batches[0].step, CurvedJoin):
            yield from curved_lesson(context, lesson, numbers)
        else:
            yield from join_lesson(context, lesson, numbers, chapter.blocks[0] if chapter.blocks else None)
    yield from colorways_step(context, chapter, numbers)


def _subheading(lesson: Lesson, is_in_a_block: bool) -> str:
    """Return the subheading for a lesson: its shortcut, its kind of unit, or a general one."""
    if shortcuts := [batch.step for batch in lesson.batches if isinstance(batch.step, Shortcut)]:
        return _(max(shortcuts, key=lambda step: step.makes[0].count).title)
    if isinstance(lesson.batches[0].step, CurvedJoin):
        return _("Curved piecing")
    if lesson.batches[0].step.product.applique:
        return _("Appliqué")
    if lesson.kind in _SUBHEADINGS:
        return _(_SUBHEADINGS[lesson.kind])
    return _("Put the block together") if is_in_a_block else _("Join the units")


def _too_many_to_list(lesson: Lesson) -> str:
    return _(
        "There are {count} of these, in too many mixes of fabrics to list. Make each when you come to it: where it is "
        "used, its picture has the number of each fabric, and a small arrow for pressing."
    ).format(count=lesson.unlisted)
