"""A numbered step and its cards. A card shows one batch: its name and count, its picture, and its size to check."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import Group, Item, Path, Style, box
from quiltgen.model.translation import _
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.typesetting.flow import MUTED, Panel, beside, growing, scaled, stack

PADDING = 2.0
TITLE, NOTE = 3.1, 2.8  # sizes of type
STEP_GAP = 4.0
_BETWEEN = 2.5
_NARROWEST, _WIDEST_TITLE = 34.0, 56.0
_NARROWEST_WORDS = 54.0  # about six words to a line
_WIDTH_PER_LETTER = 0.35  # that growing cards leave to a step, whose words then take about six lines
_ROOMY, _MOST_STRETCH = 1.08, 1.5
LARGEST_ZOOM = 1.3  # of a picture with labels, where its page has room left; they are then as large as the text


class StepCard(NamedTuple):
    """What a card shows."""

    title: str
    figure: Panel
    notes: Sequence[str]


def leading_to(before: Panel, after: Panel) -> Panel:
    """Put an equals sign between two pictures. It is no arrow, since those are for pressing."""
    bars: list[Item] = [Path([((0, y), (2.4, y)) for y in (0.2, 1.2)], Style(None, MUTED, 0.3), closed=False)]
    return beside([before, Panel(2.4, 1.4, bars), after], 1.6, align=0.5)


def instruction(context: BookletContext, number: int, text: str, tips: Sequence[str] = (), width: float = 0) -> Panel:
    """Return a step's number and words, with any tips below them."""
    column = context.column.narrowed(width or context.column.width)
    return stack([*column.steps([text], number), *(column.tip(tip, _("Tip:")).spaced(2) for tip in tips)], STEP_GAP)


def step_with_figure(context: BookletContext, number: int, text: str, figure: Panel) -> Panel:
    """Return a numbered step with its picture at the right."""
    width = context.column.width - 6

    def typeset(zoom: float) -> Panel:
        words = instruction(context, number, text, width=width - zoom * figure.width)
        return beside([words, scaled(figure, zoom)], 6, gap=STEP_GAP)

    return growing(typeset, min(LARGEST_ZOOM, (width - _NARROWEST_WORDS) / figure.width))


def step_with_cards(
    context: BookletContext, number: int, text: str, cards: Sequence[StepCard], tips: Sequence[str] = ()
) -> list[Panel]:
    """Return a numbered step with its cards: beside the words if they leave room, and otherwise below them."""
    widths = [_width(context, card) * _ROOMY for card in cards[:4]]
    room = context.column.width - _BETWEEN * len(widths) - 3

    def typeset(zoom: float) -> Panel:
        row = _row(context, [(card, zoom * own) for card, own in zip(cards, widths, strict=True)], zoom)
        return beside(
            [instruction(context, number, text, tips, room - zoom * sum(widths)), row], 3 + _BETWEEN, STEP_GAP
        )

    if len(cards) < 4 and room - sum(widths) >= _NARROWEST_WORDS:
        for_words = max(_NARROWEST_WORDS, min(len(text) * _WIDTH_PER_LETTER, room / 2))
        return [growing(typeset, min(LARGEST_ZOOM, (room - for_words) / sum(widths)))]
    rows = card_rows(context, cards)
    if len(rows) > 1:  # the last row does not stand alone on a page
        rows[-2] = rows[-2].kept()
    return [instruction(context, number, text, tips).kept(), *rows]


def _width(context: BookletContext, card: StepCard, widest_title: float = _WIDEST_TITLE) -> float:
    """Return the least width at which a card holds its picture and words."""
    title = min(text_width(card.title, TITLE, True) + 0.1, widest_title)
    notes = min(sum(map(len, card.notes)) * 0.42, 80)  # a long note would be too tall in a narrow card
    return min(context.column.width, max(card.figure.width, title, notes, _NARROWEST) + 2 * PADDING)


def card_rows(context: BookletContext, cards: Iterable[StepCard]) -> list[Panel]:
    """Return framed cards, as many to a row as fit."""
    width, every = context.column.width, list(cards)
    rows = _in_rows(context, every, _WIDEST_TITLE)
    if len(rows) > 1 and len(rows[-1]) == 1:  # titles take two lines, where a card is then not left over
        rows = min(rows, _in_rows(context, every, _NARROWEST), key=len)
    if [len(row) for row in rows] == [3, 1] and _fit_in_a_row(context, [rows[0][2], *rows[1]]):
        rows = [rows[0][:2], [rows[0][2], *rows[1]]]
    panels, stretch = [], _MOST_STRETCH
    for row in rows:
        filling = (width - _BETWEEN * (len(row) - 1)) / sum(own for _card, own in row)
        # A short last row lines up with the one above it.
        is_short = row is rows[-1] and filling > _MOST_STRETCH and (len(row) < len(rows[0]) or len(row) == 1)
        stretch = min(stretch, filling) if is_short else filling
        stretched = [(card, own * stretch) for card, own in row]
        widest = min((own - 2 * PADDING) / card.figure.width for card, own in stretched)
        panels.append(growing(partial(_row, context, stretched), min(LARGEST_ZOOM, widest) if len(rows) < 3 else 1))
    return panels


def _fit_in_a_row(context: BookletContext, row: Sequence[tuple[StepCard, float]]) -> bool:
    return sum(own + _BETWEEN for _card, own in row) - _BETWEEN <= context.column.width + 0.01


def _in_rows(
    context: BookletContext, cards: Sequence[StepCard], widest_title: float
) -> list[list[tuple[StepCard, float]]]:
    """Divide cards into rows, each card with its least width."""
    rows: list[list[tuple[StepCard, float]]] = []
    for card in cards:
        needed = _width(context, card, widest_title)
        if not rows or not _fit_in_a_row(context, [*rows[-1], (card, needed)]):
            rows.append([])
        rows[-1].append((card, needed))
    return rows


def _row(context: BookletContext, row: list[tuple[StepCard, float]], zoom: float) -> Panel:
    """Draw framed cards of given widths side by side, all equally tall."""
    parts = []
    for card, width in row:
        column = context.column.narrowed(width - 2 * PADDING)
        notes = stack([Panel(0, 0, []), *(column.text(note, size=NOTE).spaced(0) for note in card.notes)])
        parts.append((column.text(card.title, size=TITLE, bold=True), scaled(card.figure, zoom), notes, width))
    height = (
        max(title.height + figure.height + notes.height for title, figure, notes, _width in parts) + 2 * PADDING + 1
    )
    items: list[Item] = []
    x = 0.0
    for title, figure, notes, width in parts:
        top, bottom = PADDING - 0.8 + title.height, height - PADDING + 0.6 - notes.height
        items += [
            box(x, 0, width, height, Style(None, context.column.rule_color, 0.2)),
            Group(title.items, x + PADDING, PADDING - 0.8),
            Group(figure.items, x + (width - figure.width) / 2, (top + bottom - figure.height) / 2),
            Group(notes.items, x + PADDING, bottom),
        ]
        x += width + _BETWEEN
    return Panel(x - _BETWEEN, height, items, gap=_BETWEEN)
