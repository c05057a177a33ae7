"""Lessons for parts that are joined piece by piece: units and blocks."""

from collections.abc import Sequence
from itertools import groupby

from quiltgen.sewing.steps import Step, Trim
from quiltgen.sewing.units import unit_kind
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import PADDING, Card, card_rows, leading_to
from quiltgen.sheets.booklet.catalog import Batch, batches
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.booklet.exploded import Exploded, is_in_order
from quiltgen.sheets.booklet.rows import is_long_row, row_panels
from quiltgen.sheets.booklet.sewn import sewn_figure
from quiltgen.typesetting.flow import Panel

_UNIT, _BLOCK = 15.0, 27.0  # the least that each is drawn, on its longer side
_LARGEST_RESULT = 32.0
_MOST_NAMED = 8


def unit_lesson(desk: Desk, heading: str, steps: Sequence[Step], lead: Sequence[str] = ()) -> list[Panel]:
    return _lesson(desk, heading, steps, lead, 0, None)


def block_lesson(desk: Desk, heading: str, steps: Sequence[Step]) -> list[Panel]:
    """The last step makes the block, and those before it make its parts, which are drawn to its scale."""
    block = steps[-1].product
    return _lesson(desk, heading, steps, (), _BLOCK / max(block.width, block.height), steps[-1])


def _lesson(
    desk: Desk, heading: str, steps: Sequence[Step], lead: Sequence[str], least: float, block: Step | None
) -> list[Panel]:
    words = [panel.kept() for panel in desk.instructions([*lead, *instructions(desk, steps)])]
    pictures = []
    for is_long, run in groupby((b for step in steps for b in batches(step)), lambda b: is_long_row(desk, b.step)):
        if is_long:
            pictures += row_panels(desk, list(run))
        else:
            pictures += card_rows(desk, (join_card(desk, b, least, block and block.product) for b in run))
    if block and len(pictures) == 2:
        pictures[0] = pictures[0].kept()
    return [*([desk.column.subheading(heading)] if heading else []), *words, *pictures]


def instructions(desk: Desk, steps: Sequence[Step]) -> list[str]:
    """One for each run of steps that are sewn alike and do not need each other."""
    runs: list[list[Step]] = []
    made = set()
    for step in steps:
        is_alike = runs and _way(step) == _way(runs[-1][0])
        if not is_alike or any(take.part in made for take in step.takes):
            runs.append([])
            made = set()
        runs[-1].append(step)
        made.add(step.product)
    said = [" ".join([wording.joining(desk, run), *wording.trimming(desk, run)]) for run in runs]
    if len(runs) == 1:
        return said
    if len({_way(step) for step in steps}) == 1 and (len(runs) > 2 or max(map(len, runs)) > _MOST_NAMED):
        together = " ".join([wording.joining(desk, steps), *wording.trimming(desk, steps)])
        return [f"Work through the pictures in order, and finish each before the next. {together}"]
    told: dict[str, int] = {}
    for number, text in enumerate(said, 1):
        if told.setdefault(text, number) != number:
            said[number - 1] = f"Sew and press as in step {told[text]}."
    return [f"{_names(desk, run)}: {text}" for run, text in zip(runs, said, strict=True)]


def _way(step: Step) -> object:
    return step.product.seaming, step.outward


def _names(desk: Desk, run: Sequence[Step]) -> str:
    if len(run) == 1:
        return desk.plan.names[run[0].product]
    if len(run) <= _MOST_NAMED:
        return wording.names(desk, run)
    return f"{wording.names(desk, run[:1])} to {wording.names(desk, run[-1:])}"


def join_card(desk: Desk, batch: Batch, least: float = 0, block: object = None) -> Card:
    step, room = batch.step, desk.column.width - 2 * PADDING
    frame = desk.catalog.upright(step.product)
    apart = Exploded(desk, step, frame)
    shows_result = step.product is block or step.trim is not Trim.NONE or is_in_order(step) or unit_kind(step.product)
    wanted = max(apart.readable_scale(), least or _UNIT / apart.longest)
    result_scale = min(wanted, max(least, _UNIT / apart.longest), _LARGEST_RESULT / apart.longest)
    result = sewn_figure(desk, step, frame, result_scale) if shows_result else None
    fitting = apart.fitting_scale(room - (result.width + 6 if result else 0), desk.page_height * 0.6)
    figure = apart.figure(min(wanted, fitting))
    return Card(wording.title(desk, batch), leading_to(figure, result) if result else figure, wording.remarks(desk, batch))
