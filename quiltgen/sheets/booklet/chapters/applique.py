"""The lesson for an appliquéd block: any blades, the background, the layers, the stitching and the trimming."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby

from quiltgen.model.colors import Fabric
from quiltgen.model.options import AppliqueMethod
from quiltgen.model.translation import _, all_of, any_of
from quiltgen.sewing.public import Applique, AppliqueTemplate, Batch, Fan, Lesson, Part, Trim
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import StepCard, instruction, leading_to, step_with_cards, step_with_figure
from quiltgen.sheets.booklet.chapters.applique_shapes import stitching
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import applique as figures
from quiltgen.sheets.swatches import called
from quiltgen.sheets.templates.applique import drawing_number
from quiltgen.typesetting.flow import Panel

_SMALL_BLOCK, _NUMBERED_BLOCK, _BLADE, _GROUPS_APART = 30.0, 52.0, 24.0, 1.6  # millimeters on the page
_MOST_LINES_IN_A_KEY = 8


def applique_lesson(context: BookletContext, lesson: Lesson, numbers: Iterator[int]) -> Iterator[Panel]:
    """Yield the numbered steps for blocks whose shapes are laid alike."""
    own, step = context.of_batch(lesson.batches[0]), lesson.batches[0].step
    assert isinstance(step, Applique)
    part, is_large = step.product, step.trim is Trim.TO_SIZE
    layout, longest = own.plan.applique.layout(part), max(part.width, part.height)
    for fan, copies in _distinct_fans(own, part):
        yield from _fan_steps(own, part, fan, copies, numbers)
    number, marked = next(numbers), figures.marked_background(own, part, _SMALL_BLOCK / longest, is_large)
    yield context.references.citing(
        [own.plan.placement_numbers[part]],
        lambda pages: step_with_figure(context, number, _marking(context, lesson, pages), marked),
    )
    is_fusible = context.quilt.pattern.applique_method is AppliqueMethod.FUSIBLE
    is_fused = is_fusible and any(each.piece and not each.piece.is_blade for each in layout.shapes)
    side = _NUMBERED_BLOCK * (1 if len(lesson.batches) == 1 else 0.85)
    cards = [_card(context, batch, side / longest, is_large) for batch in lesson.batches]
    yield from step_with_cards(context, next(numbers), _laying(own, part, is_fused), cards)
    sewing = stitching(context, is_fused)
    if is_fused and layout.fans:
        sewing = wording.paragraph(sewing, _("Stitch the blades down along their folded edges in the same way."))
    if not is_large:
        checking = _("Press the block from the back. It measures {size}.").format(size=wording.size(own, step))
        yield instruction(context, next(numbers), wording.paragraph(sewing, checking))
        return
    yield instruction(context, next(numbers), sewing)
    yield step_with_figure(
        context, next(numbers), _trimming(own, step), figures.trimmed_block(own, part, _SMALL_BLOCK / longest)
    )


def _marking(context: BookletContext, lesson: Lesson, pages: str) -> str:
    """Say how the background is creased, and how the placement drawing is traced onto it."""
    own, part = context.of_batch(lesson.batches[0]), lesson.batches[0].step.product
    grounds = [(context.of_batch(batch), batch.step.takes[0].part) for batch in lesson.batches]
    if all(ground.fabric for _each, ground in grounds):
        labels = any_of(dict.fromkeys(each.label(ground) for each, ground in grounds))
        folding = _("Fold the background, {pieces}, in half both ways, and crease it.").format(pieces=labels)
    else:
        folding = _("Fold the pieced background in half both ways, and crease it.")
    if own.plan.applique.layout(part).is_centered_plate:
        return folding
    if number := drawing_number(own.plan, part):
        laying = _("Lay it right side up on placement drawing {number}, with its creases on the center lines.")
    else:
        laying = _("Lay it right side up on the placement drawing, with its creases on the center lines.")
    tracing = _("Against a window or a light box, trace the shapes with a washable pen, just inside their lines.")
    where = _("The drawing is on {pages}; if it takes several sheets, glue them together first.")
    return wording.paragraph(folding, laying.format(number=number), tracing, where.format(pages=pages))


def _laying(context: BookletContext, part: Part, is_fused: bool) -> str:
    """Say how the shapes are put in place."""
    layout = context.plan.applique.layout(part)
    pieces = [each.piece for each in layout.shapes if each.piece]
    if layout.is_centered_plate:
        words = [_("Center the ring on the background, right side up, with a seam on each crease.")]
        if is_fused:
            words.append(_("Peel the paper off the center circle, and lay it over the ring's raw inner edge."))
        elif len(pieces) > len(layout.fans[0].blades):
            words.append(_("Lay the center circle over the ring's raw inner edge."))
    elif len(pieces) == 1:
        words = [
            _("Peel the paper off the shape, and lay it on its outline.")
            if is_fused
            else _("Lay the shape on its outline.")
        ]
    elif is_fused:
        words = [_("Peel off the paper, and lay the shapes on their outlines in numerical order, right side up.")]
    else:
        words = [_("Lay the shapes on their outlines in numerical order, right side up.")]
    if layout.fans and not layout.is_centered_plate:
        words.append(_("Blades that are sewn together go down as one piece."))
    if any(piece.is_overlapped for piece in pieces) and not layout.is_centered_plate:
        words.append(_("Each covers the raw edges of those below it."))
    if any(piece.reaches_the_edge for piece in pieces):
        words.append(_("Where a shape meets the block's edge, it runs on into the seam allowance."))
    if not is_fused:
        return wording.paragraph(*words, _("Pin or baste everything in place."))
    pinning = _("The blades have no web, so pin them.") if layout.fans else ""
    return wording.paragraph(*words, pinning, _("Check against the drawing, and then fuse as the web's maker says."))


def _trimming(context: BookletContext, step: Applique) -> str:
    pressing = _(
        "Mark the ends of the creases with pins. Remove any basting and marks, and press the block face down on a "
        "towel."
    )
    if context.by_hand:
        words = _("On the back, draw the block's sewing lines centered on the pins: {size}. Trim {seam} outside them.")
    else:
        words = _("Then trim it to {size}, centered on the pins.")
    return wording.paragraph(pressing, words.format(size=wording.size(context, step), seam=context.quilt.size.seam))


def _card(context: BookletContext, batch: Batch, scale: float, is_large: bool) -> StepCard:
    """Draw a block with its numbered shapes, above the piece and the fabric that each number stands for."""
    own, part = context.of_batch(batch), batch.step.product
    layout, by_piece = own.plan.applique.layout(part), dict[tuple[str, Fabric], list[int]]()
    for number, (patch, each) in enumerate(zip(part.overlay.shapes, layout.shapes, strict=True), 1):
        if each.template:
            by_piece.setdefault((own.plan.templates[each.template].label, patch.fabric), []).append(number)
    key = []
    for (letter, fabric), numbers in by_piece.items():
        if layout.is_centered_plate:
            is_blade = numbers[0] - 1 in layout.fans[0].blades
            words = _("Blades {letter} in {fabric}.") if is_blade else _("Circle {letter} in {fabric}.")
        elif len(layout.shapes) == 1:
            words = _("Shape {letter} in {fabric}.")
        else:
            words = _("{numbers}: shape {letter} in {fabric}.")
        key.append(words.format(numbers=_spans(numbers), letter=letter, fabric=called(own.plan, fabric)))
    notes = key if len(key) <= _MOST_LINES_IN_A_KEY else [wording.paragraph(*key)]
    return StepCard(wording.title(context, batch), figures.numbered_block(own, part, scale, is_large), notes)


def _spans(numbers: Sequence[int]) -> str:
    """Return rising numbers like "1 to 20" or "2, 3 and 6"."""
    words: list[str] = []
    for _offset, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _index, number in pairs]
        words += [_("{first} to {last}").format(first=run[0], last=run[-1])] if len(run) > 2 else map(str, run)
    return all_of(words)


def _distinct_fans(context: BookletContext, part: Part) -> list[tuple[Fan, int]]:
    """Return each different fan of a block, with how many it has of it."""
    layout, alike = context.plan.applique.layout(part), dict[object, list[Fan]]()
    for fan in layout.fans:
        key = fan.is_ring, *((layout.shapes[at].template, part.overlay.shapes[at].fabric) for at in fan.blades)
        alike.setdefault(key, []).append(fan)
    return [(fans[0], len(fans)) for fans in alike.values()]


def _fan_steps(context: BookletContext, part: Part, fan: Fan, copies: int, numbers: Iterator[int]) -> Iterator[Panel]:
    """Yield the steps that sew blades into a plate or a fan."""
    layout, groups, seam = context.plan.applique.layout(part), fan.groups, context.quilt.size.seam
    keys = dict.fromkeys(key for index in fan.blades if (key := layout.shapes[index].template))
    templates = [each for each in map(context.plan.templates.get, keys) if isinstance(each, AppliqueTemplate)]
    pointed = [template for template in templates if template.piece.has_folded_point]
    if pointed:
        words = _(
            "Fold each {letters} blade in half lengthwise, right sides together, and sew across its wide end with a "
            "{seam} seam. Snip the corner off the allowance at the fold. Turn the point right side out, center the "
            "seam on the back, and press."
        ).format(letters=any_of(template.label for template in pointed), seam=seam)
        fabric, scale = part.overlay.shapes[fan.blades[0]].fabric, figures.fitting_scale(pointed[0], _BLADE)
        yield step_with_figure(
            context, next(numbers), words, reduce(leading_to, figures.folded_blade(context, pointed[0], fabric, scale))
        )
    scale = 1.2 * _SMALL_BLOCK / max(part.width, part.height)
    pieces = [piece for index in fan.blades if (piece := layout.shapes[index].piece)]
    is_finished = fan.is_ring and all(piece.has_folded_point and piece.is_overlapped for piece in pieces)
    turning = (
        "" if is_finished else _("Turn under {seam} along each raw edge that will show, and press.").format(seam=seam)
    )
    sewing = _("Begin each seam at the outer edge with a backstitch, keeping those edges even, and press it open.")
    whole = figures.blades(context, part, groups, scale, _GROUPS_APART)
    if len(groups) == 1:
        joining = _("Sew the blades together along their sides, in the order shown.")
        yield step_with_figure(context, next(numbers), wording.paragraph(joining, sewing, turning), whole)
        return
    joining = _(
        "Sew the blades together along their sides in groups of {size}. Make {count} groups for each block."
    ).format(size=any_of(sorted({len(group) for group in groups})), count=len(groups) * copies)
    kinds = {(part.overlay.shapes[index].fabric, layout.shapes[index].template) for index in fan.blades}
    order = _("The next picture shows the order of the blades in each group.") if len(kinds) > 1 else ""
    group = figures.blades(context, part, groups[:1], 1.5 * scale)
    yield step_with_figure(context, next(numbers), wording.paragraph(joining, order, sewing), group)
    if fan.is_ring:
        joining = _("Sew the groups together into two halves, and the halves into a ring. Press the seams open.")
    else:
        joining = _("Sew the groups together, and press the seams open.")
    flat = _("If it does not lie flat, take in or let out a few seams near the center.")
    yield step_with_figure(context, next(numbers), wording.paragraph(joining, flat, turning), whole)
