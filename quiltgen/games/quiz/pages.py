"""The pawns, rules and cards of With a Little Help From My Friends on paper."""

import math

from quiltgen.drawing.model import Disc, Item, Style, label
from quiltgen.gameplay.marks import Track
from quiltgen.games.quiz.cards import question_cards
from quiltgen.games.quiz.crib import crib_card
from quiltgen.games.quiz.pawns import pawn_panels
from quiltgen.games.quiz.rulebook import quiz_rulebook
from quiltgen.games.quiz.rules import Course
from quiltgen.model.colors import WHITE
from quiltgen.model.congruence import Form
from quiltgen.model.options import TokenStyle
from quiltgen.model.shapes import Point
from quiltgen.model.translation import _
from quiltgen.sheets.board import BoardArt, badge, cased_line
from quiltgen.sheets.kit.game_pages import Extra, GamePages
from quiltgen.sheets.kit.rule_text import opening, paragraphs, section
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, stack


class QuizPages(GamePages[tuple[Track, ...]]):
    always_folds = True

    def tokens(self, art: BoardArt, board: tuple[Track, ...], column: Column, style: TokenStyle) -> list[Panel]:
        return pawn_panels(art, board, column)

    def rules(self, art: BoardArt, board: tuple[Track, ...], column: Column) -> list[Panel]:
        return _rules(art, board, column)

    def extras(self, column: Column, page_height: float) -> list[Extra]:
        return [Extra(_("The question cards come last."), question_cards(column, page_height))]


def _rules(art: BoardArt, tracks: tuple[Track, ...], column: Column) -> list[Panel]:
    book = quiz_rulebook(tracks)
    side = column.narrowed(column.width * 0.5)
    words = column.narrowed(column.width - side.width - 6)
    turns = book["examples"].table
    assert turns
    *tasks, last_task = section(book["tasks"], column)
    return [
        *opening(book, column),
        beside([stack(paragraphs(book["setup"].paragraphs, words)), _tracks_figure(art, tracks, side)], gap=4),
        *symbol_key(art, column),
        *section(book["turn"], column),
        *section(book["questions"], column),
        *(task.kept() for task in tasks),
        last_task,
        *section(book["end"], column),
        *(panel.kept() for panel in section(book["examples"], column)),
        *column.table((15, 24, 55, 11), turns.headers, turns.rows),
        crib_card(Course(len(tracks[0].patches)), column),
        column.note(book.credit).spaced(4),
    ]


def _tracks_figure(art: BoardArt, tracks: tuple[Track, ...], column: Column) -> Panel:
    """Return the board drawn pale, with every track in full color and its spots numbered."""
    spots = [(number, patch) for track in tracks for number, patch in enumerate(track.patches, 1)]

    def overlay(scale: float) -> list[Item]:
        radius = min(2.1 / scale, art.quilt.size.cell * 0.4)
        items = [*art.background_symbols(), *art.painter.patches((patch for _number, patch in spots), 0.2 / scale)]
        for track in tracks:
            items += cased_line([patch.middle for patch in track.patches], 0.25 / scale)
        placed = [(number, patch, patch.middle) for number, patch in spots]
        for number, patch, middle in placed:
            nearest = min(math.dist(middle, at) for _number, other, at in placed if other is not patch)
            fill = art.painter.fill(patch.fabric) if patch.shape.form is Form.CIRCLE else WHITE  # it covers the circle
            fitting, clear = min(radius, patch.shape.room * 0.52), nearest * 0.46
            if art.is_sewn and clear < fitting:
                items += _bare_number(middle, number, min(fitting, clear), art.painter.fill(patch.fabric))
            else:
                items += badge(middle, str(number), min(fitting, clear), fill)
        return items

    center = Course(len(tracks[0].patches)).setback
    caption = _("The tracks. From {spot} to {next_spot} is one move, however far.")
    return column.captioned(
        art.painter.pale.figure(column.width, column.width, overlay), caption.format(spot=center, next_spot=center + 1)
    )


def _bare_number(center: Point, number: int, radius: float, shade: str) -> list[Item]:
    """Draw a number straight on its patch, where discs would crowd each other. The track's line stops short of it."""
    return [Disc(center, radius * 0.75, Style(shade)), label(center, str(number), radius * 1.5, ink_on(shade), True)]


PAGES = QuizPages()
