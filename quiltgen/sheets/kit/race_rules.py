"""The pages of rules for From Color to Color."""

from quiltgen.drawing.model import Item, Style, box, label
from quiltgen.games.race.board import Board
from quiltgen.games.race.rules import FAMILY_TRUCE_ROUNDS
from quiltgen.sheets.board import BoardArt, in_pairs
from quiltgen.sheets.kit.race_figures import barred_figure, chain_figure, opening_figures, start_figure
from quiltgen.sheets.kit.rule_text import opening, paragraphs, section
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.sheets.rulebook.race import race_rulebook
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import FAINT, MUTED, Panel, beside, centered, gallery, stack

_TALLY_GAMES = 3


def race_rules(art: BoardArt, board: Board, column: Column) -> list[Panel]:
    book = race_rulebook(board)
    side = column.narrowed(column.width * 0.39)
    words, small = column.narrowed(column.width - side.width - 6), column.narrowed((column.width - 3 * 3) / 4)
    barred = gallery((barred_figure(art, board, seat, small) for seat in in_pairs(board)), column.width, 3, gap=6)
    start = opening_figures(art, board, column.narrowed(min(48, (column.width - 2 * 10) / 3)))
    *setup, other_seats = book["setup"].paragraphs
    *winning, eviction = section(book["end"], column)
    return [
        *opening(book, column),
        beside([stack(paragraphs(setup, words)), start_figure(art, board, side)], gap=4),
        *paragraphs([other_seats], column),
        *symbol_key(art, column),
        column.heading(book["move"].heading),
        beside([stack(paragraphs(book["move"].paragraphs, words)), chain_figure(art, board, side)]),
        *(panel.kept() for panel in section(book["barred"], column)),
        column.note("Find your color below. Crosses mark your barred spots, H your home and G your goal.").kept(),
        *(row.kept() for row in barred[:-1]),
        barred[-1],
        *(panel.kept() for panel in winning),
        eviction,
        *(panel.kept() for panel in section(book["tactics"], column)),
        *([centered(beside(start, between=10), column.width)] if start else []),
        *(panel.kept() for panel in section(book["family"], column)),
        _round_tally(column),
        column.note(book.credit).spaced(4),
    ]


def _round_tally(column: Column) -> Panel:
    width, height = column.width / FAMILY_TRUCE_ROUNDS, 6.5
    row: list[Item] = []
    for index in range(FAMILY_TRUCE_ROUNDS):
        row.append(box(index * width + 0.2, 0, width - 1.2, height, Style(None, FAINT, 0.3)))
        row.append(label(((index + 0.5) * width - 0.4, height / 2), str(index + 1), 3.2, MUTED))
    how = "Take a row for each game, and cross off a box after each round. A full row ends the truce."
    rows = [Panel(column.width, height, row, gap=1.5)] * _TALLY_GAMES
    return stack([column.text(how, "Count the rounds."), *rows], gap=2)
