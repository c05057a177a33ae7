"""Tokens for the race and pawns for the dice game, each sized for the smallest spot it stands on."""

import math
from dataclasses import replace

from quiltgen.drawing.fonts import shortened
from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Point, Style, Text, box, label, line
from quiltgen.games.quiz.checks import smallest_room
from quiltgen.games.race.board import Board
from quiltgen.model.colors import WHITE
from quiltgen.model.options import TokenStyle
from quiltgen.model.shapes import rectangle
from quiltgen.model.words import capitalized
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.picture import ink_on
from quiltgen.sheets.symbols import symbol
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, TINT, Panel, beside, gallery, stack
from quiltgen.typesetting.scale_check import sheet_head

SPARES = 1
_CUT = Style(None, BLACK, 0.25)
_FOLD = Style(None, MUTED, 0.2, (1.4, 1))
_LARGEST = 30.0
_FOLD_UP_SHARE, _DISC_SHARE = 0.55, 0.625  # of a cell


def token_panels(art: BoardArt, column: Column, style: TokenStyle) -> list[Panel]:
    head = sheet_head(column, "Tokens", "Best on light card. Cut on solid lines, fold on dashed ones.")
    panels = [replace(head, bookmark="Tokens")]
    if art.playable.board:
        panels += _race_tokens(art, art.playable.board, column, style)
    if art.playable.tracks:
        panels += _pawns(art, column)
    return [panels[0], *(replace(panel, header=head) for panel in panels[1:])]


def _race_tokens(art: BoardArt, board: Board, column: Column, style: TokenStyle) -> list[Panel]:
    folding = style is TokenStyle.FOLD
    how = (
        "Cut out a whole strip, fold it along the dashed line, then snip it apart. Each token stands like a tent."
        if folding
        else "Cut out the discs. Glued to thick card, buttons or coins, they are easier to pick up."
    )
    panels = [column.text(f"{how} Make only the colors that you will play.", "From Color to Color.").spaced(3).kept()]
    width = min(art.quilt.size.cell * (_FOLD_UP_SHARE if folding else _DISC_SHARE), _LARGEST)
    half = (column.width - 5) / 2
    room = column.width if folding else half  # a strip folds in one go; discs lie two colors abreast
    sets = []
    for seat in sorted(board.seats, key=lambda seat: not seat.field.is_corner):
        count = len(seat.field.spots)
        token = _fold_up(art, seat.color, width) if folding else _disc(art, seat.color, width)
        between = 0 if folding else 1.5
        rows = math.ceil((count + SPARES) / int((room + between) // (width + between)))
        row_width = math.ceil((count + SPARES) / rows) * (width + between)
        strips = stack(gallery([token] * (count + SPARES), row_width - between, between, gap=1.5))
        name = shortened(capitalized(seat.color), 3, 45, bold=True)
        title = column.narrowed(max(strips.width, half)).text(f"{count} tokens and {SPARES} spare", f"{name}:", size=3)
        sets.append(stack([title, strips.spaced(0.5)]))
    return panels + gallery(sets, column.width, between=5, gap=2)


def _face(art: BoardArt, color: str, center: Point, radius: float, upside_down: bool = False) -> list[Item]:
    """The color's symbol, or else a white eye, so that a token stands out on its own color."""
    if color in art.symbols:
        return [symbol(art.symbols[color], center, radius, ink_on(art.token_fill(color)), upside_down)]
    return [Disc(center, radius * 0.6, Style(WHITE))]


def _tent(art: BoardArt, color: str, width: float, height: float) -> list[Item]:
    """Two faces, head to head, each inside a white rim."""
    rim = width * 0.09
    panels = [rectangle(rim, top + rim, width - 2 * rim, height - 2 * rim) for top in (0, height)]
    return [
        Path(panels, Style(art.token_fill(color))),
        *_face(art, color, (width / 2, height / 2), width * 0.25, upside_down=True),
        *_face(art, color, (width / 2, height * 1.5), width * 0.25),
        line(((0, height), (width, height)), _FOLD),
    ]


def _fold_up(art: BoardArt, color: str, width: float) -> Panel:
    height = width * 1.05
    return Panel(width, 2 * height, [*_tent(art, color, width, height), box(0, 0, width, 2 * height, _CUT)])


def _disc(art: BoardArt, color: str, diameter: float) -> Panel:
    center, radius = (diameter / 2, diameter / 2), diameter / 2
    rings = [Disc(center, radius, _CUT), Disc(center, radius * 0.8, Style(art.token_fill(color)))]
    return Panel(diameter, diameter, [*rings, *_face(art, color, center, radius * 0.45)])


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
            Path([((0, y), (foot, y)) for y in (foot, foot + 2 * height)], _FOLD, closed=False),
            box(0, 0, foot, 2 * (foot + height), _CUT),
        ]
        pawns.append(Panel(foot, 2 * (foot + height), items))
    row = beside(pawns, between=3)
    words = column.narrowed(column.width - row.width - 7)
    how = [
        words.text("With a Little Help From My Friends", bold=True),
        *words.steps(
            [
                "Cut out one pawn for each player.",
                "Fold it back on all three dashed lines.",
                "Glue the gray end under the white one, so that the two make a flat foot.",
            ]
        ),
        _pawn_sketch().spaced(4),
    ]
    return [beside([row, stack(how)], between=7, gap=5)]


def _pawn_sketch() -> Panel:
    side = line(((18, 19), (7, 19), (12.5, 0), (18, 20), (7, 20)), Style(None, BLACK, 0.4))
    return Panel(55, 20, [side, Text(22, 12, "seen from the side", 2.9, MUTED)])
