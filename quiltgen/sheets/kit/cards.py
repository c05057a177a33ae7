"""Question cards that fold so that only their author's sketch shows."""

import math
from dataclasses import replace

from quiltgen.drawing.model import BLACK, Item, Path, Style, Text, box
from quiltgen.games.quiz.bots import QUESTION_CARDS
from quiltgen.games.quiz.rules import QUESTIONS_EACH
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import FAINT, MUTED, Panel, stack

_LEAST_HEIGHT = 32.0


def question_cards(column: Column, room: float) -> list[Panel]:
    how = (
        f"Cut on the solid lines and take {QUESTIONS_EACH} cards each. Write a question and its answer, and draw your"
        " own little sketch. Fold the answer over the question, then fold the sketch to the back, where it still"
        " shows."
    )
    head = replace(stack([column.heading("Question cards"), column.text(how)]), bookmark="Question cards")
    free = room - head.height - 3
    pages = math.ceil(QUESTION_CARDS / (free // _LEAST_HEIGHT))
    card = _card(column.width, free / math.ceil(QUESTION_CARDS / pages) - 0.01)
    padded = replace(head, height=head.height + 3)
    return [padded, *[replace(card, header=padded)] * QUESTION_CARDS]


def _card(width: float, height: float) -> Panel:
    sketch = width * 0.2
    panel = (width - sketch) / 2
    folds = sketch, sketch + panel
    rules = [((x + 3, y), (x + panel - 3, y)) for x in folds for y in range(14, int(height) - 2, 8)]
    items: list[Item] = [
        Path(rules, Style(None, FAINT, 0.2), closed=False),
        Path([((x, 0), (x, height)) for x in folds], Style(None, MUTED, 0.2, (1.4, 1)), closed=False),
        box(3, 7.5, sketch - 6, height - 10.5, Style(None, FAINT, 0.2)),
        box(0, 0, width, height, Style(None, BLACK, 0.25)),
    ]
    titles = zip((0, *folds), ("My sketch", "Question", "Answer"), strict=True)
    return Panel(width, height, [*items, *(Text(x + 3, 5.3, title, 3, MUTED, bold=True) for x, title in titles)])
