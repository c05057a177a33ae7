"""Sentences that several kinds of step share: how many to make, the size to check, pressing and trimming."""

import math
from collections.abc import Sequence

from quiltgen.model.shapes import middle
from quiltgen.model.translation import N_, _, ngettext
from quiltgen.sewing.public import (
    TOLERANCE,
    Batch,
    Join,
    Measured,
    Part,
    PartKind,
    Per,
    PlacedPart,
    Sewing,
    Step,
    Trim,
    Unit,
    size_to_check,
    unit_kind,
)
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.typesetting.column import unbroken

# By what is measured: the phrase for a size by machine, and the one by hand.
_MEASURES = {
    Measured.ACROSS: (N_("{size} wide"), N_("{size} wide between the pencil lines")),
    Measured.HEIGHT: (N_("{size} from its longest edge to the opposite point"),) * 2,
    Measured.LONGEST_SIDE: (N_("{size} along its longest side, from dot to dot"),) * 2,
}
_OVER_PAPERS = {
    Measured.ACROSS: N_("{size} wide without seam allowances"),
    Measured.LONGEST_SIDE: N_("{size} along its longest side"),
}
_HOW_MANY = {
    Per.QUILT: N_("make {count}"),
    Per.BLOCK: N_("make {count} for each block"),
    Per.COLORWAY: N_("make {count} in each colorway"),
}


def counts(context: BookletContext, figures: Sequence[int]) -> str:
    """Return one count for all sizes, or one for each size that needs any: "12 (Baby), 20 (Throw)"."""
    if len(set(figures)) == 1:
        return str(figures[0])
    sizes = zip(context.each_size, figures, strict=True)
    return ", ".join(unbroken(_("{figure} ({size})").format(figure=n, size=name)) for name, n in sizes if n)


def title(context: BookletContext, batch: Batch, counts_one: bool = False) -> str:
    """Return the heading of a batch's picture, such as "Top row: make 2". One row is counted only if `counts_one`."""
    part, own = batch.step.product, context.of_batch(batch)
    name = own.label(part, batch.starred)
    if part in own.work.made_in_place:
        return _("For example")
    if batch.per is not Per.QUILT and any(part in chapter.blocks for chapter in own.plan.chapters):
        return name  # the colorways follow, each with its count
    if not counts_one and part in own.work.lines and batch.counts == (1,) and part not in own.work.starred_parts:
        return name
    amount = _("make {count} more") if batch.is_more else _(_HOW_MANY[batch.per])
    amount = amount.format(count=counts(context, batch.counts))
    return _("{name}: {amount}").format(name=name, amount=unbroken(amount) if len(amount) < 12 else amount)


def size(context: BookletContext, step: Step) -> str:
    """Return the size to check, without a verb: "4½″ × 8½″", or "12″ wide between the pencil lines"."""
    what, lengths = size_to_check(context.plan, step)[:2]
    figures = context.about(*lengths) if context.by_hand or what is Measured.HEIGHT else context.show_cut(*lengths)
    if context.over_papers and what in _OVER_PAPERS:
        return _(_OVER_PAPERS[what]).format(size=figures)
    return _(_MEASURES[what][context.by_hand]).format(size=figures) if what in _MEASURES else sewn(context, figures)


def sewn(context: BookletContext, figures: str) -> str:
    """Return the size of something sewn. By hand it is measured between the pencil lines, and says so."""
    if context.over_papers:
        return _("{size} without seam allowances").format(size=figures)
    return _("{size} between the pencil lines").format(size=figures) if context.by_hand else figures


def remarks(context: BookletContext, batch: Batch) -> list[str]:
    """Return the size to check, and whatever else is to be said of this batch alone."""
    step, own, most = batch.step, context.of_batch(batch), max(batch.counts)
    said = [_("The star (*) marks those pressed the other way. Keep them apart.")] if batch.starred else []
    if own.work.seam_stops.get(step.product) and not context.by_hand:
        said.append(_("Stop and backstitch at the dots, {seam} from the edge.").format(seam=context.quilt.size.seam))
    said += filter(None, [_size_check(own, step, most)])
    if any(batch.spares):
        extra = ngettext("You will have {count} extra.", "You will have {count} extras.", max(batch.spares))
        said.append(extra.format(count=counts(context, batch.spares)))
    return said


def _size_check(context: BookletContext, step: Step, count: int) -> str:
    """Say what a part measures, or what to trim it to. One that is trimmed only later has no size worth checking."""
    part, measure = step.product, size_to_check(context.plan, step)
    if not isinstance(step, Sewing) or step.trim is not Trim.TO_SIZE:
        is_rough = measure.at_least or context.work.roles[part].kind is PartKind.LARGE_HALF_SQUARE
        words = "" if is_rough else ngettext("It measures {size}.", "Each measures {size}.", count)
    elif unit_kind(part) is Unit.HOURGLASS or (not unit_kind(part) and _is_split_at_its_middle(part)):
        words = ngettext(
            "Trim it to {size}, with the center point {half} from each edge.",
            "Trim each to {size}, with the center point {half} from each edge.",
            count,
        )
    else:
        words = ngettext("Trim it to {size}.", "Trim each to {size}.", count)
    return words.format(size=size(context, step), half=context.about(measure.lengths[0] / 2))


def are_whipstitched(steps: Sequence[Step]) -> bool:
    return all(isinstance(step, Join) and step.is_whipstitched for step in steps)


def pressing(context: BookletContext, steps: Sequence[Sewing]) -> str:
    """Say to press as the picture shows."""
    if are_whipstitched(steps):
        return ""
    seams = max(len(step.presses) for step in steps)
    if context.by_hand:
        return ngettext(
            "Finger-press in the direction of the arrow.", "Finger-press in the direction of the arrows.", seams
        )
    return ngettext("Press in the direction of the arrow.", "Press in the direction of the arrows.", seams)


def tips(context: BookletContext, steps: Sequence[Join]) -> list[str]:
    """Return all advice on nesting that some joins call for."""
    return [*turning_tips(context, steps), *clash_tips(steps)]


def turning_tips(context: BookletContext, steps: Sequence[Join]) -> list[str]:
    """Return a tip if some part looks the same when turned but nests only one way round."""
    if not any(take.part in context.work.turns.shown_with_arrows for step in steps for take in step.takes):
        return []
    return [
        _(
            "Small arrows on a block or a unit mark the seams that you sewed last in it. Turn it so that those seams "
            "and their allowances lie as shown, and it will nest with its neighbors."
        )
    ]


def mixing_prints(context: BookletContext, rows: Sequence[Join]) -> str:
    """Say to scatter the prints, if rows take scrappy blocks or single pieces of a scrappy fabric."""
    pattern = context.quilt.pattern
    fabrics = {take.part.fabric for step in rows for take in step.takes if take.part.fabric}
    if all(len(pattern.print_shades(fabric)) == 1 for fabric in fabrics):
        has_scrappy_blocks = pattern.has_blocks and any(color.print_count > 1 for color in pattern.palette)
        return _("First lay out all the blocks, and spread their prints evenly.") if rows and has_scrappy_blocks else ""
    return _("Mix the prints as you like, with no two alike side by side. The pictures show just one way.")


def clash_tips(steps: Sequence[Join]) -> list[str]:
    """Return a tip if some seams that meet cannot be made to nest."""
    tip = _("Not every seam nests here. Where two seam allowances lie the same way, re-press one of them.")
    return [tip] if any(step.clashes for step in steps) else []


def trimming(context: BookletContext, step: Sewing) -> str:
    """Say how to trim what a step makes, where its size stands beside the picture; nothing if it is not trimmed."""
    if step.trim is Trim.EDGES:
        return _("Straighten the edges marked in red, {seam} beyond the points.").format(seam=context.quilt.size.seam)
    return paragraph(_("Trim on the red lines."), ruler_advice(context, step)) if step.trim is Trim.TO_SIZE else ""


def ruler_advice(context: BookletContext, step: Sewing) -> str:
    """Say what the ruler goes by when a part is trimmed to size; nothing if it is not."""
    kind = unit_kind(step.product)
    if step.trim is not Trim.TO_SIZE:
        return ""
    if kind is Unit.HALF_SQUARE:
        return _("Keep the ruler's 45° line on the seam.")
    if kind is Unit.HOURGLASS:
        return _("Keep the ruler's 45° line on a seam.")
    if not kind and _is_split_at_its_middle(step.product):
        return _("Keep the ruler's 45° line on the long seam.")
    if kind is Unit.SQUARE_IN_SQUARE:
        return _("Keep the same seam allowance beyond all four points.")
    return _("Leave {seam} beyond the points.").format(seam=context.quilt.size.seam)


def _is_split_at_its_middle(part: Part) -> bool:
    """Whether a part is a square whose seams all run from its middle to its corners, so that it has no points."""
    places = *part.outline, middle(part.outline)
    points = (point for leaf in PlacedPart(part).leaves() for point in leaf.outline)
    is_square = abs(part.width - part.height) < TOLERANCE
    return is_square and all(any(math.dist(point, at) < 4 * TOLERANCE for at in places) for point in points)


def piece(context: BookletContext, part: Part) -> str:
    """Name a cut piece with its fabric, like "B2 (cream)", and a sewn part by its name alone."""
    label = context.label(part)
    return _("{label} ({fabric})").format(label=label, fabric=part.fabric.label) if part.fabric else label


def paragraph(*sentences: str) -> str:
    """Join whole sentences, leaving out the empty ones."""
    return " ".join(filter(None, sentences))
