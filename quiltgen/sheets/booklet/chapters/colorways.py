"""The words and pictures for a block that is taught once and made in many colorways."""

from collections.abc import Iterator
from functools import partial

from quiltgen.model.colors import Fabric
from quiltgen.model.translation import _, all_of
from quiltgen.sewing.public import Chapter, ColorwayCount, Part, PlacedPart
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import NOTE, instruction
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.swatches import called
from quiltgen.typesetting.flow import Panel, deferred, gallery, stack

_IN_A_ROW, _BETWEEN, _PICTURE = 6, 3.0, 21.0


def about_colorways(context: BookletContext, chapter: Chapter) -> list[Panel]:
    """Return what opens a block's chapter: how to read it for other colorways, and how to share out the prints."""
    prints = [context.column.tip(words, _("Prints:")).kept() for words in _sharing_prints(context, chapter)]
    if not chapter.colorways:
        return prints
    words = _(
        "The pictures show one of {count} colorways, in {fabrics}. Sew the others in the same way, from the pieces "
        "with the same letters in their own fabrics. The last step shows them all."
    )
    fabrics = all_of(called(context.plan, fabric) for fabric in _changing_fabrics(chapter))
    return [context.column.text(words.format(count=len(chapter.colorways), fabrics=fabrics)).kept(), *prints]


def _sharing_prints(context: BookletContext, chapter: Chapter) -> Iterator[str]:
    """Say of each scrappy fabric in a chapter whether a block takes one print of it, or mixes them."""
    products = (batch.step.product for lesson in chapter.lessons for batch in lesson.batches)
    pattern = context.quilt.pattern
    scrappy = {fabric for fabric in pattern.fabrics if len(pattern.print_shades(fabric)) > 1}
    used = (
        {patch.fabric for part in products for patch in (*part.patches, *PlacedPart(part).shapes())}
        if scrappy
        else set()
    )
    for fabric in (fabric for fabric in pattern.fabrics if fabric in scrappy & used):
        if pattern.colors[fabric.color].varies_by_patch:
            words = _("Mix the prints of fabric {number}, so that no two alike lie side by side.")
        else:
            words = _("Use one print of fabric {number} in each block, and divide the prints evenly among the blocks.")
        yield words.format(number=context.plan.numbers[fabric])


def colorways_step(context: BookletContext, chapter: Chapter, numbers: Iterator[int]) -> list[Panel]:
    """Return the last step of such a chapter: a small picture of each colorway, with its count and its fabrics."""
    if not chapter.colorways:
        return []
    changing = _changing_fabrics(chapter)
    if by_piece := _is_two_curved_pieces(chapter.colorways[0].block):
        words = _("Make the blocks in every colorway, from the pieces under each picture.")
    elif len(changing) == 1:
        words = _("Make the blocks in every colorway. The fabric under each picture takes the place of {fabrics}.")
    else:
        words = _("Make the blocks in every colorway. The fabrics under each picture replace {fabrics}, in that order.")
    words = words.format(fabrics=all_of(called(context.plan, fabric) for fabric in changing))
    pictures = [_picture(context, colorway, changing, by_piece) for colorway in chapter.colorways]
    rows = gallery(pictures, context.column.width, _BETWEEN, gap=3)
    return [instruction(context, next(numbers), words).kept(), *rows]


def _is_two_curved_pieces(block: Part) -> bool:
    """Whether a block is so simple that its colorways are best told by their pieces."""
    return block.patch_count == 2 and all(take.part.has_curved_edge for take in block.inside)


def _changing_fabrics(chapter: Chapter) -> list[Fabric]:
    """Return those of the example's fabrics that are not the same in every colorway."""
    example = chapter.colorways[0].fabrics
    return [fabric for fabric in example if any(other.fabrics[fabric] != fabric for other in chapter.colorways)]


def block_picture(context: BookletContext, block: Part, side: float) -> Panel:
    """Draw a finished block whose longer side has this length on the page."""
    scale = side / max(block.width, block.height)
    shift = -block.box[0] * scale, -block.box[1] * scale
    draw = partial(marks.part_patches, context, PlacedPart(block), scale, shift)
    return deferred(block.width * scale, block.height * scale, draw)


def _picture(context: BookletContext, colorway: ColorwayCount, changing: list[Fabric], by_piece: bool) -> Panel:
    """Draw one colorway above its name, its count and those of its fabrics that change."""
    block = colorway.block
    own = next(each for each in context.each_size.values() if block in each.names)
    column = context.column.narrowed((context.column.width + _BETWEEN) / _IN_A_ROW - _BETWEEN)
    figure = block_picture(context, block, _PICTURE)
    fabrics = (colorway.fabrics[fabric] for fabric in changing)
    pieces = sorted(wording.piece(own, take.part) for take in block.inside if take.part.fabric) if by_piece else []
    lines = [
        _("Make {count}").format(count=wording.counts(context, colorway.counts)),
        *(pieces or (called(own.plan, fabric) for fabric in fabrics)),
    ]
    name = column.text(own.label(block), size=NOTE, bold=True, anchor="middle").spaced(1)
    below = (column.text(line, size=NOTE, anchor="middle").spaced(0) for line in lines)
    return stack([figure, name, *below], centered=True)
