"""The pages of rules for With a Little Help From My Friends."""

import math

from quiltgen.drawing.model import Item
from quiltgen.games.quiz.rules import Course
from quiltgen.games.quiz.tracks import Track
from quiltgen.model.colors import WHITE
from quiltgen.model.congruence import Form
from quiltgen.model.words import capitalized
from quiltgen.sheets.board import BoardArt, badge, cased_line
from quiltgen.sheets.kit.crib import crib_card
from quiltgen.sheets.kit.rule_text import opening, paragraphs, section
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.sheets.rulebook.quiz import quiz_rulebook
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, stack


def quiz_rules(art: BoardArt, column: Column) -> list[Panel]:
    tracks = art.playable.tracks
    book = quiz_rulebook(tracks)
    side = column.narrowed(column.width * 0.5)
    words = column.narrowed(column.width - side.width - 6)
    turns = book["examples"].table
    assert turns
    *tasks, last_task = section(book["tasks"], column)
    return [
        *opening(book, column),
        beside([stack(paragraphs(book["setup"].paragraphs, words)), _track_figure(art, tracks[2], side)], gap=4),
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


def _track_figure(art: BoardArt, track: Track, column: Column) -> Panel:
    def overlay(scale: float) -> list[Item]:
        radius = min(2.1 / scale, art.quilt.size.cell * 0.4)
        items = [*art.background_symbols(), *art.painter.patches(track.patches, 0.2 / scale)]
        items += cased_line([patch.middle for patch in track.patches], 0.25 / scale)
        for number, patch in enumerate(track.patches, 1):
            nearest = min(math.dist(patch.middle, other.middle) for other in track.patches if other is not patch)
            fill = art.painter.fill(patch.fabric) if patch.shape.form is Form.CIRCLE else WHITE  # it covers the circle
            items += badge(patch.middle, str(number), min(radius, patch.shape.room * 0.52, nearest * 0.46), fill)
        return items

    center = Course(len(track.patches)).setback
    caption = f"{capitalized(track.color)}'s track. From {center} to {center + 1} is one move, however far."
    return column.captioned(art.painter.pale.figure(column.width, column.width, overlay), caption)
