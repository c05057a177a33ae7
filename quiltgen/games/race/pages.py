"""The tokens and rules of From Color to Color on paper."""

from quiltgen.drawing.model import Item, Style, box, label
from quiltgen.gameplay.rulebook import ours
from quiltgen.games.race.board import Board
from quiltgen.games.race.figures import (
    barred_figure,
    chain_figure,
    goal_letter,
    home_letter,
    opening_figures,
    start_figure,
)
from quiltgen.games.race.rulebook import race_rulebook
from quiltgen.games.race.rules import FAMILY_TRUCE_ROUNDS
from quiltgen.model.options import Game, TokenStyle
from quiltgen.model.translation import _
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.kit.game_pages import GamePages
from quiltgen.sheets.kit.rule_text import opening, paragraphs, section
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.sheets.kit.tokens import TokenSet, token_strips
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import FAINT, MUTED, Panel, beside, centered, gallery, stack

_SHARES = {TokenStyle.FOLD: 0.55, TokenStyle.DISC: 0.635}  # of a cell, which leaves room for fingers between neighbors
_LARGEST_TOKEN = 30.0  # a larger one is no easier to hold
_TALLY_GAMES = 3


class RacePages(GamePages[Board]):
    def tokens(self, art: BoardArt, board: Board, column: Column, style: TokenStyle) -> list[Panel]:
        sets = [TokenSet(seat.color, len(seat.field.spots)) for seat in board.in_pairs]
        width = min(art.quilt.size.cell * _SHARES[style], _LARGEST_TOKEN)
        return token_strips(art, column, style, Game.RACE, sets, width)

    def rules(self, art: BoardArt, board: Board, column: Column) -> list[Panel]:
        return _rules(art, board, column)


def _rules(art: BoardArt, board: Board, column: Column) -> list[Panel]:
    book = race_rulebook(board)
    side = column.narrowed(column.width * 0.39)
    words, small = column.narrowed(column.width - side.width - 6), column.narrowed((column.width - 3 * 3) / 4)
    barred = gallery((barred_figure(art, board, seat, small) for seat in board.in_pairs), column.width, 3, gap=6)
    start = opening_figures(art, board, column.narrowed(min(48, (column.width - 2 * 10) / 3)))
    *setup, other_seats = book["setup"].paragraphs
    *winning, eviction = section(book["end"], column)
    key = _("Find your color below. Crosses mark your barred spots, {home} your home and {goal} your goal.")
    return [
        *opening(book, column),
        beside([stack(paragraphs(setup, words)), start_figure(art, board, side)], gap=4),
        *paragraphs([other_seats], column),
        *symbol_key(art, column),
        column.heading(book["move"].heading),
        beside([stack(paragraphs(book["move"].paragraphs, words)), chain_figure(art, board, side)]),
        *(panel.kept() for panel in section(book["barred"], column)),
        column.note(key.format(home=home_letter(), goal=goal_letter())).kept(),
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
    how = ours(_("Take a row for each game, and cross off a box after each round."), _("A full row ends the truce."))
    rows = [Panel(column.width, height, row, gap=1.5)] * _TALLY_GAMES
    return stack([column.text(how, _("Count the rounds.")), *rows], gap=2)


PAGES = RacePages()
