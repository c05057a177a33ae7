"""The lessons for shortcuts that sew first and cut afterward: a step for each action, and a card for each unit."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from operator import add
from typing import NamedTuple

from quiltgen.drawing.model import Group
from quiltgen.model.shapes import bounds
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.public import MADE_IN_TWOS, Batch, Lesson, Part, PartKind, Per, PlacedPart, Shortcut, Technique
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.cards import LARGEST_ZOOM, STEP_GAP, TITLE, StepCard, card_rows, step_with_cards
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.actions import action_figure, fitting_scale
from quiltgen.sheets.booklet.figures.sewn import sewn_figure
from quiltgen.typesetting.column import unbroken
from quiltgen.typesetting.flow import Panel, beside, growing, kept_together, scaled, stack

_ACTION, _UNIT = 24.0, 20.0  # the sides of their pictures, in millimeters on the page
_PRESSED_ON_THE_WAY = Technique.STITCH_AND_FLIP, Technique.DISAPPEARING_NINE_PATCH  # their actions say how to press
_WORDS, _BETWEEN = 3.2, 4.0
_MOST_IN_A_ROW, _NARROWEST, _CAPTION = 4, 32.0, 36.0


class _Pictured(NamedTuple):
    """A numbered step's picture and words."""

    figure: Panel
    words: str
    is_step: bool = True
    caption: str = ""


def shortcut_lesson(context: BookletContext, lesson: Lesson, numbers: Iterator[int]) -> list[Panel]:
    """Return the numbered steps for one shortcut. Their pictures show the first unit that is made in a whole batch."""
    example = max(lesson.batches, key=lambda batch: batch.step.makes[0].count)
    step, own = example.step, context.of_batch(example)
    assert isinstance(step, Shortcut)
    by_part: defaultdict[Part, list[Batch]] = defaultdict(list)
    for batch in lesson.batches:
        by_part[batch.step.product].append(batch)
    lead = _lead(own, step, lesson, len(by_part))
    opening, pictured = [context.column.text(lead).kept()] if lead else [], _pictured_actions(own, step)
    cards = [_card(context, batches, step.makes[0].count) for batches in by_part.values()]
    pressing = "" if step.technique in _PRESSED_ON_THE_WAY else wording.pressing(own, [step])
    if lesson.kind is PartKind.LARGE_HALF_SQUARE:
        pressing = wording.paragraph(pressing, _("Do not trim these HSTs."))
    if len(cards) == 1:
        result = _result(own, step, lesson, cards[0], pressing)
        return [*opening, *kept_together(_in_rows(context, [*pictured, result], numbers))]
    rows = [row.kept() for row in _in_rows(context, pictured, numbers)]
    if last := wording.paragraph(pressing, wording.trimming(own, step)):
        return [*opening, *rows, *step_with_cards(context, next(numbers), last, cards)]
    return [*opening, *rows, *card_rows(context, cards)]


def _pictured_actions(context: BookletContext, step: Shortcut) -> list[_Pictured]:
    """Draw all of a shortcut's actions to one scale."""
    actions = list(step.actions([wording.piece(context, take.part) for take in step.takes]))
    boxes = [bounds(tuple(point for layer in action.layers for point in layer.points)) for action in actions]
    scale = min(fitting_scale(right - left, bottom - top, _ACTION) for left, top, right, bottom in boxes)
    return [_Pictured(action_figure(context, action, scale), action.words) for action in actions]


def _result(context: BookletContext, step: Shortcut, lesson: Lesson, card: StepCard, pressing: str) -> _Pictured:
    """Turn a lesson's only card into its last picture, which is a step if there is anything to press or trim."""
    title, figure, (taking, *remarks) = card
    has_odd_one = len({batch.step.makes[0].count for batch in lesson.batches}) > 1
    ruler = wording.ruler_advice(context, step)
    words = wording.paragraph(pressing, *remarks, ruler, taking if has_odd_one else "")
    return _Pictured(figure, words, bool(pressing or ruler), title)


def _lead(context: BookletContext, example: Shortcut, lesson: Lesson, kinds: int) -> str:
    """Say which unit the pictures show, if the lesson makes several."""
    if lesson.unlisted:
        is_in_twos = example.technique in MADE_IN_TWOS
        return _("Always make two, and keep the second: a later row may need it.") if is_in_twos else ""
    if kinds == 1:
        return ""
    words = ngettext(
        "These steps show {unit}. Make the other unit in the same way, from the pieces named under its picture.",
        "These steps show {unit}. Make the others in the same way, from the pieces named under their pictures.",
        kinds - 1,
    )
    return words.format(unit=context.label(example.product))


def _in_rows(context: BookletContext, steps: Sequence[_Pictured], numbers: Iterator[int]) -> list[Panel]:
    """Set numbered steps side by side, each under its picture. One with more words gets more of the width."""
    in_a_row, rows = math.ceil(len(steps) / math.ceil(len(steps) / _MOST_IN_A_ROW)), []
    for row in (steps[first : first + in_a_row] for first in range(0, len(steps), in_a_row)):
        least = [max(step.figure.width, _CAPTION if step.caption else _NARROWEST) for step in row]
        spare = (context.column.width + _BETWEEN) * len(row) / in_a_row - _BETWEEN * len(row) - sum(least)
        words = sum(len(step.words) for step in row)
        placed = [
            (step, own + spare * len(step.words) / words, next(numbers) if step.is_step else 0)
            for step, own in zip(row, least, strict=True)
        ]
        widest = min(width / step.figure.width for step, width, _number in placed)
        rows.append(growing(partial(_row, context, placed), min(LARGEST_ZOOM, widest)))
    return rows


def _row(context: BookletContext, steps: Sequence[tuple[_Pictured, float, int]], zoom: float) -> Panel:
    """Set steps side by side, each given with its width and its number."""
    figures, words = [], []
    for step, width, number in steps:
        column, figure = context.column.narrowed(width), scaled(step.figure, zoom)
        caption = [column.text(step.caption, size=TITLE, bold=True, anchor="middle").spaced(0.5)] * bool(step.caption)
        figures.append(stack([figure, *caption], centered=True))
        if step.is_step:
            words += column.steps([step.words], number, _WORDS)
        else:
            words.append(column.text(step.words, size=_WORDS, anchor="middle"))
    tallest = max(figure.height for figure in figures)
    level = (Panel(each.width, tallest, [Group(each.items, 0, (tallest - each.height) / 2)]) for each in figures)
    return beside((stack(pair, centered=True) for pair in zip(level, words, strict=True)), _BETWEEN, STEP_GAP)


def _card(context: BookletContext, batches: Sequence[Batch], usual: int) -> StepCard:
    """Show one unit with the pieces that it is made from. A second batch makes an odd one, when `usual` is two."""
    total = batches[0]
    for batch in batches[1:]:
        counts, spares = (
            tuple(map(add, *pair)) for pair in ((total.counts, batch.counts), (total.spares, batch.spares))
        )
        total = total._replace(counts=counts, spares=spares)
    step, own = total.step, context.of_batch(batches[0])
    assert isinstance(step, Shortcut)
    part = step.product
    is_standing = step.technique is Technique.FOUR_GEESE and part.height > part.width
    frame = PlacedPart(part, 0, 0, 90 if is_standing else 0)
    has_arrows = step.technique not in _PRESSED_ON_THE_WAY
    figure = sewn_figure(own, step, frame, fitting_scale(part.width, part.height, _UNIT), with_arrows=has_arrows)
    notes = [
        _yield(own, step, max(total.counts) == step.makes[0].count and total.per is Per.QUILT),
        *wording.remarks(context, total),
    ]
    if any(batch.step.makes[0].count < usual for batch in batches):
        notes[0] = wording.paragraph(notes[0], _("For the odd one, sew on one side of the line only."))
    return StepCard(wording.title(context, total), figure, notes)


def _yield(context: BookletContext, step: Shortcut, is_once: bool) -> str:
    """Say what one time of a shortcut takes and gives: "Use (1) B2 and (4) C3 to make 4 units at a time."."""
    counts = Counter(context.label(take.part) for take in step.takes)
    pieces = all_of(unbroken(f"({count}) {label}") for label, count in counts.items())
    words = ngettext("Use {pieces} for each.", "Use {pieces} to make {count} units at a time.", step.makes[0].count)
    if is_once:
        words = _("Use {pieces}.")
    return words.format(pieces=pieces, count=step.makes[0].count)
