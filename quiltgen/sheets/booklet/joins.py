"""Lessons for parts that are joined piece by piece: units and blocks."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from quiltgen.sewing.steps import Step, Trim
from quiltgen.sewing.units import unit_kind
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import PADDING, Card, card_rows, leading_to, with_words
from quiltgen.sheets.booklet.catalog import Batch, batches
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.booklet.exploded import Exploded, is_in_order
from quiltgen.sheets.booklet.lining_up import lining_up
from quiltgen.sheets.booklet.rows import is_long_row, row_panels
from quiltgen.sheets.booklet.sewn import sewn_figure
from quiltgen.typesetting.flow import Panel

_UNIT, _BLOCK = 15.0, 28.0  # the least that each is drawn, on its longer side
_LARGEST_RESULT = 32.0


def unit_lesson(desk: Desk, steps: Sequence[Step], lead: Sequence[str] = (), is_block: bool = False) -> list[Panel]:
    """For steps that are all sewn alike."""
    aligning = wording.by_name(desk, steps, partial(lining_up, desk))
    said = [" ".join([wording.joining(desk, steps, aligning), *wording.trimming(desk, steps)])]
    made = {step.product for step in steps}
    if any(take.part in made for step in steps for take in step.takes):
        said[0] += " Work through the pictures in order, and finish each before the next."
    return _pictures(desk, [*lead, *said], steps, is_block)


def blocks_chapter(desk: Desk, steps: Sequence[Step]) -> Iterator[Panel]:
    """Each block comes right after the units for it. Plain joining is told once, for all of them."""
    lessons: list[list[Step]] = [[]]
    for step in steps:
        lessons[-1].append(step)
        if desk.catalog.is_block(step.product) and step is not steps[-1]:
            lessons.append([])
    if len(steps) == 1:
        yield from unit_lesson(desk, steps, is_block=True)
        return
    if plain := [step for step in steps if not is_in_order(step)]:
        has_units = any(len(lesson) > 1 for lesson in lessons)
        order = " Make a block's units first, and press each before you sew it to the next." if has_units else ""
        yield desk.column.text(wording.joining(desk, plain) + order).kept()
    for are_single, run in groupby(lessons, lambda lesson: len(lesson) == 1 and not _particulars(desk, lesson)):
        alike = list(run)
        if are_single and len(alike) > 1:
            yield from _pictures(desk, [], [lesson[0] for lesson in alike], is_block=True)
            continue
        for lesson in alike:
            yield desk.column.subheading(desk.plan.names[lesson[-1].product])
            yield from _pictures(desk, _particulars(desk, lesson), lesson, is_block=True)


def _particulars(desk: Desk, steps: Sequence[Step]) -> list[str]:
    """What is to be said of a block's steps beyond plain joining, each under the names that it is for."""

    def words(step: Step) -> list[str]:
        aligning = lining_up(desk, step)
        joining = [wording.joining(desk, [step], aligning)] if is_in_order(step) else aligning
        return [" ".join([*joining, *wording.trimming(desk, [step])])]

    return wording.by_name(desk, steps, words)


def _pictures(desk: Desk, said: Sequence[str], steps: Sequence[Step], is_block: bool) -> list[Panel]:
    """A block's units are drawn to its scale."""

    def words(width: float) -> list[Panel]:
        return [desk.column.narrowed(width).text(text) for text in said]

    def card(batch: Batch, with_result: bool = True) -> Card:
        is_whole = is_block and (batch.step.product is steps[-1].product or desk.catalog.is_block(batch.step.product))
        block = batch.step.product if is_whole else steps[-1].product
        return _card(desk, batch, _BLOCK / max(block.width, block.height) if is_block else 0, is_whole and with_result)

    every = [batch for step in steps for batch in batches(step)]
    if not any(is_long_row(batch.step) for batch in every):
        panels = with_words(desk, words, [card(batch) for batch in every])
        if is_block and len(steps) > 1:  # the finished block is left out where it would take a line of its own
            panels = min(panels, with_words(desk, words, [card(batch, False) for batch in every]), key=len)
        is_short = is_block and sum(panel.height for panel in panels) < desk.page_height * 0.6
        return [*(panel.kept() for panel in panels[:-1]), panels[-1]] if is_short else panels
    panels = [panel.kept() for panel in words(desk.column.width)]
    for is_long, run in groupby(every, lambda batch: is_long_row(batch.step)):
        alike = list(run)
        panels += row_panels(desk, alike) if is_long else card_rows(desk, map(card, alike))
    return panels


def _card(desk: Desk, batch: Batch, least: float, with_result: bool) -> Card:
    step, room = batch.step, desk.column.width - 2 * PADDING
    frame = desk.catalog.upright(step.product)
    apart = Exploded(desk, step, frame)
    shows_result = with_result or step.trim is not Trim.NONE or is_in_order(step) or unit_kind(step.product)
    shortest = min(step.product.width, step.product.height)
    pleasing = min(_UNIT / min(apart.longest, 1.5 * shortest), 3 * _UNIT / apart.longest)
    wanted = max(apart.readable_scale(), least or pleasing)
    result_scale = min(wanted, max(least, _UNIT / apart.longest), _LARGEST_RESULT / apart.longest)
    result = sewn_figure(desk, step, frame, result_scale) if shows_result else None
    fitting = apart.fitting_scale(room - (result.width + 6 if result else 0), desk.page_height * 0.6)
    figure = apart.figure(min(wanted, fitting))
    return Card(
        wording.title(desk, batch), leading_to(figure, result) if result else figure, wording.remarks(desk, batch)
    )
