"""Tokens for the race and pawns for the dice game, each sized for the smallest spot it stands on."""

import math
from dataclasses import replace

from quiltgen.drawing.fonts import shortened, text_width
from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Style, Text, box, label, line
from quiltgen.games.quiz.checks import smallest_room
from quiltgen.games.race.board import Board
from quiltgen.model.options import Game, TokenStyle
from quiltgen.model.words import capitalized
from quiltgen.sheets.board import BoardArt, in_pairs
from quiltgen.sheets.kit.token_face import Face
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, TINT, Panel, beside, gallery, stack
from quiltgen.typesetting.lines import CUT, FOLD, line_key
from quiltgen.typesetting.scale_check import sheet_head

SPARES = 1
_LARGEST = 30.0
_FOLD_UP_SHARE, _DISC_SHARE = 0.55, 0.635  # of a cell, which leaves room for fingers between neighbors
_TALLNESS = 1.5
_SMALLEST_NAME = 2.0


def token_panels(art: BoardArt, column: Column, style: TokenStyle) -> list[Panel]:
    lines = [(CUT, "cut")]
    if style is TokenStyle.FOLD or art.playable.tracks:
        lines.append((FOLD, "fold"))
    head = stack([sheet_head(column, "Tokens", "Best on light card."), line_key(lines)])
    panels = [replace(head, bookmark="Tokens")]
    if art.playable.board:
        panels += _race_tokens(art, art.playable.board, column, style)
    if art.playable.tracks:
        panels += _pawns(art, column)
    return [panels[0], *(replace(panel, header=head) for panel in panels[1:])]


def _race_tokens(art: BoardArt, board: Board, column: Column, style: TokenStyle) -> list[Panel]:
    folding = style is TokenStyle.FOLD
    how = (
        "Cut out a whole strip, fold it lengthwise with the print outside, then snip it apart between the tokens. "
        "Each stands like a tent, and is picked up by its ridge."
        if folding
        else "Cut out the discs. Glue them to corks, bottle caps or thick buttons, for small fingers to grip."
    )
    panels = [
        column.text(f"{how} Make only the colors that you will play.", f"{Game.RACE.full_name}.").spaced(3).kept()
    ]
    width = min(art.quilt.size.cell * (_FOLD_UP_SHARE if folding else _DISC_SHARE), _LARGEST)
    half = (column.width - 5) / 2
    room = column.width if folding else half  # a strip folds in one go; discs lie two colors abreast
    between = 0 if folding else 1.5
    sets = []
    for seat in in_pairs(board):
        count = len(seat.field.spots)
        token = _fold_up(art, seat.color, width) if folding else _disc(art, seat.color, width)
        rows = math.ceil((count + SPARES) / int((room + between) // (width + between)))
        row_width = math.ceil((count + SPARES) / rows) * (width + between)
        strips = stack(gallery([token] * (count + SPARES), row_width - between, between, gap=1.5))
        name = shortened(capitalized(seat.color), 3, half - 34, bold=True)
        title = column.narrowed(max(strips.width, half)).text(f"{count} tokens and {SPARES} spare", f"{name}:", size=3)
        sets.append(stack([title, strips.spaced(0.5)]))
    return panels + gallery(sets, column.width, between=5, gap=2)


def _tent(art: BoardArt, color: str, width: float, height: float) -> list[Item]:
    """Two faces, head to head, with the fold between them."""
    inset = width * 0.045  # keeps the lines to cut and fold clear of the dark edge
    across, down = width - 2 * inset, height - 2 * inset
    name, size = capitalized(color), across * 0.19
    is_named = size >= _SMALLEST_NAME and text_width(name, size, bold=True) <= across * 0.8
    face = Face.of(art, color).upright(across, down, foot=size if is_named else 0)
    if is_named:
        face.append(label((across / 2, down - across * 0.22), name, size, bold=True))
    return [
        Group(face, width - inset, height - inset, angle=180),
        Group(face, inset, height + inset),
        line(((0, height), (width, height)), FOLD),
    ]


def _fold_up(art: BoardArt, color: str, width: float) -> Panel:
    height = width * _TALLNESS
    return Panel(width, 2 * height, [*_tent(art, color, width, height), box(0, 0, width, 2 * height, CUT)])


def _disc(art: BoardArt, color: str, diameter: float) -> Panel:
    center, radius = (diameter / 2, diameter / 2), diameter / 2
    return Panel(diameter, diameter, [*Face.of(art, color).round(center, radius), Disc(center, radius, CUT)])


def _pawns(art: BoardArt, column: Column) -> list[Panel]:
    # A square foot, whose diagonal fits the smallest spot.
    foot = min(smallest_room(art.playable.tracks) / math.sqrt(2), _LARGEST * 0.7)
    height = 2 * foot
    pawns = []
    for track in art.playable.tracks:
        items: list[Item] = [
            box(0, 0, foot, foot, Style(TINT)),
            label((foot / 2, foot / 2), "glue", min(2.8, foot / 2.6), MUTED),
            Group(_tent(art, track.color, foot, height), 0, foot),
            Path([((0, y), (foot, y)) for y in (foot, foot + 2 * height)], FOLD, closed=False),
            box(0, 0, foot, 2 * (foot + height), CUT),
        ]
        pawns.append(Panel(foot, 2 * (foot + height), items))
    row = beside(pawns, between=3)
    words = column.narrowed(column.width - row.width - 7)
    how = [
        words.text(Game.QUIZ.full_name, bold=True),
        *words.steps(
            [
                "Cut out one pawn for each player.",
                "Fold it on all three fold lines, with the print outside.",
                "Fold the gray end in first, and put glue on its gray face.",
                "Press the white end onto it. The two make a flat foot, with the gray hidden inside.",
            ]
        ),
        _pawn_sketch().spaced(4),
    ]
    return [beside([row, stack(how)], between=7, gap=5)]


def _pawn_sketch() -> Panel:
    side = line(((18, 18), (7.3, 18), (12.5, 0), (19, 20.2), (7.3, 20.2)), Style(None, BLACK, 0.4))
    gray_end = line(((18, 18.6), (7.4, 18.6)), Style(None, MUTED, 1.2))
    names = [
        Text(22, 8, "seen from the side", 2.9, MUTED),
        Text(22, 20, "gray end inside, white end below", 2.9, MUTED),
    ]
    return Panel(70, 21, [gray_end, side, *names])
