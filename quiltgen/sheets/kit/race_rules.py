"""The rules of From Color to Color, with diagrams of this very board."""

from itertools import pairwise

from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Point, Style, arrow, label
from quiltgen.games.color_to_color import examples, paths
from quiltgen.games.color_to_color.board import Board, Seat
from quiltgen.games.color_to_color.rules import FAMILY_TRUCE_ROUNDS
from quiltgen.model.colors import WHITE
from quiltgen.model.options import Game
from quiltgen.model.shapes import moved, rectangle
from quiltgen.model.spots import Spot, letters
from quiltgen.model.words import capitalized, listing
from quiltgen.sheets.board import BoardArt, badge, outline
from quiltgen.sheets.column import Column
from quiltgen.sheets.flow import MUTED, Block, beside, gallery, stack
from quiltgen.sheets.kit.credit import CREDIT
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.sheets.picture import Painter, ink_on
from quiltgen.sheets.symbols import symbol

_CROSS = ((-0.24, -0.24), (0.24, 0.24)), ((0.24, -0.24), (-0.24, 0.24))


def race_rules(art: BoardArt, board: Board, column: Column) -> list[Block]:
    figure_width = column.width * 0.37
    side, words = column.narrowed(figure_width), column.narrowed(column.width - figure_width - 6)
    return [
        column.title(Game.COLOR_TO_COLOR.full_name, "A race of steps and hops, best for two or four players"),
        beside([stack(_setting_up(board, words)), _start_figure(art, board, side)], gap=4),
        *symbol_key(art, column),
        column.heading("Your move"),
        beside([stack(_moving(words)), _chain_figure(art, board, side)]),
        column.heading("Winning, and being evicted"),
        *_ending(column),
        column.heading("Who is barred from what"),
        *_barred(art, board, column),
        column.heading("Leave home in time"),
        _tip(art, board, words, side),
        column.heading("Family rules, for beginners*"),
        column.text(
            f"If you like, agree on two changes. Nobody can be evicted in the first {FAMILY_TRUCE_ROUNDS} rounds. And"
            " no move may end in the goal of a third player (anyone but you and the one you face), where it could"
            " block for ever."
        ),
        column.note(CREDIT).spaced(4),
    ]


def _setting_up(board: Board, column: Column) -> list[Block]:
    facing = [f"{capitalized(board.colors[i])} faces {capitalized(board.colors[(i + 4) % 8])}" for i in (6, 0, 1, 3)]
    return [
        column.text(
            "Be the first to bring all your tokens from your home to your goal, the field across the board. "
            "Every square cell is one spot, however it is pieced.",
            "The aim.",
        ),
        column.text(
            f"Each corner holds a field of nine spots, and each side one of eight. {listing(facing)}. "
            "Choose a field as your home, and put a token of its color on each of its spots.",
            "Setting up.",
        ),
        column.text(
            "Two players face each other. Three take corners. Four take all the corners or all the sides. You may mix "
            "corners and sides, though the terms are unequal; more than four is crowded, and one alone is a puzzle.* "
            "Choose who starts, and take turns clockwise.*",
            "Seats.",
        ),
    ]


def _moving(column: Column) -> list[Block]:
    return [
        column.text("Move one token. It either steps or hops, never both in one move.*"),
        column.text("Go to a free spot next to yours, in any of the eight directions.", "Step."),
        column.text(
            "Go in a straight line over one token next to yours, anyone's, to the free spot right behind it. "
            "From there you may hop again, in any direction, and stop after any hop. Nothing is captured.",
            "Hop.",
        ),
        column.text(
            "You may neither land on nor hop over a spot that is barred to you, even if a token stands on it. "
            "Stepping diagonally between two barred spots is fine.* The diagrams cross them out.",
            "Barred spots.",
        ),
        column.text(
            "Tokens may go backward, leave the goal or return home, but a move cannot end where it began. "
            "Only a player with no move passes.*"
        ),
    ]


def _ending(column: Column) -> list[Block]:
    return [
        column.text("The first player to fill their goal wins.", "Winning."),
        column.text(
            "If the player you face still has a token at home, you may end a step or a hop on that very spot. That"
            " player has lost. Your move ends there, all their tokens leave the board, and the others play on; the last"
            " player left wins.* Anyone else's token in your goal only blocks its spot.*",
            "Eviction.",
        ),
    ]


def _barred(art: BoardArt, board: Board, column: Column) -> list[Block]:
    small = column.narrowed((column.width - 3 * 5) / 4)
    figures = [_barred_figure(art, board.seats[index], small) for index in (6, 2, 0, 4, 5, 1, 3, 7)]
    text = column.text(
        "The four center spots are barred to everyone. A corner player is also barred from every spot that shows its"
        " goal's color, except in the goal itself. A side player is barred instead* from the color of the corner on its"
        " right hand, that corner included. Light and dark tones are the same color, and a pieced spot shows all its"
        " colors.* Below, crosses mark the barred spots, H the home and G the goal."
    )
    return [text.kept(), *(row.kept() for row in gallery(figures, column.width, between=5, gap=3))]


def _cells_figure(
    painter: Painter, rows: range, columns: range, width: float, overlay: list[Item], named: bool
) -> Block:
    quilt, edge = painter.quilt, 5.0 if named else 0.0
    cell = (width - edge) / len(columns)
    scale = cell / quilt.size.cell
    left, top = quilt.corner(Spot(rows.start, columns.start))
    lines = min(0.2, cell / 40) / scale
    picture = [*painter.cells(rows, columns, lines / 2, lines), *overlay]
    items: list[Item] = [Group(picture, edge - left * scale, edge - top * scale, scale)]
    if named:
        size = min(2.6, cell * 0.6)
        items += [label((edge + (n + 0.5) * cell, 2.5), letters(c), size, MUTED) for n, c in enumerate(columns)]
        items += [label((2.2, edge + (n + 0.5) * cell), str(r + 1), size, MUTED) for n, r in enumerate(rows)]
    return Block(width, edge + cell * len(rows), items)


def _token(art: BoardArt, color: str, center: Point) -> list[Item]:
    radius = art.quilt.size.cell * 0.36
    fill = art.token_fill(color)
    items: list[Item] = [
        Disc(center, radius, Style(WHITE, BLACK, radius / 9)),
        Disc(center, radius * 0.76, Style(fill)),
    ]
    return items + ([symbol(art.symbols[color], center, radius * 0.55, ink_on(fill))] if art.symbols else [])


def _route(art: BoardArt, spots: list[Spot]) -> list[Item]:
    cell, items = art.quilt.size.cell, []
    for (x1, y1), (x2, y2) in pairwise(map(art.quilt.center, spots)):
        start, end = ((x1 + (x2 - x1) * 0.1, y1 + (y2 - y1) * 0.1), (x2 - (x2 - x1) * 0.08, y2 - (y2 - y1) * 0.08))
        scale = cell / 9  # arrows are made for paper, and these will be scaled down
        ends = moved((start, end), 0, 0, 1 / scale)
        items.append(Group([arrow(ends[0], ends[1], BLACK, 0.55)], scale=scale))
    return list(items)


def _crosses(art: BoardArt, spots: list[Spot]) -> list[Item]:
    quilt = art.quilt
    squares = [rectangle(*quilt.corner(spot), quilt.size.cell, quilt.size.cell) for spot in spots]
    strokes = [moved(stroke, *quilt.center(spot), quilt.size.cell) for spot in spots for stroke in _CROSS]
    return [Path(squares, Style("#3a3a3a")), Path(strokes, Style(None, WHITE, quilt.size.cell / 10), closed=False)]


def _start_figure(art: BoardArt, board: Board, column: Column) -> Block:
    everything, pair = range(board.lattice.side), board.usual_pair
    overlay = [outline(art.quilt, s.field.spots, Style(None, BLACK, art.quilt.size.cell / 14)) for s in board.seats]
    overlay += [item for s in pair for spot in s.field.spots for item in _token(art, s.color, art.quilt.center(spot))]
    figure = _cells_figure(art.painter, everything, everything, column.width, overlay, named=True)
    return column.captioned(figure, f"{listing(capitalized(seat.color) for seat in pair)}, ready to start")


def _home_corner(art: BoardArt, board: Board, width: float, overlay: list[Item], used: list[Spot]) -> Block:
    """As much of the bottom left corner as the example needs, with the barred spots crossed out."""
    side, seat = board.lattice.side, board.usual_pair[0]
    reach = max(5, *(max(side - spot.row, spot.column + 1) for spot in used))
    rows, columns = range(side - reach, side), range(reach)
    barred = [spot for spot in board.lattice.spots(seat.barred) if spot.row in rows and spot.column in columns]
    return _cells_figure(art.painter.pale, rows, columns, width, [*_crosses(art, barred), *overlay], named=True)


def _chain_figure(art: BoardArt, board: Board, column: Column) -> Block:
    mover, other = board.usual_pair
    chain = examples.hop_chain(mover)
    overlay = _token(art, mover.color, art.quilt.center(chain[0]))
    for number, (start, end) in enumerate(pairwise(chain)):
        hopped = Spot((start.row + end.row) // 2, (start.column + end.column) // 2)
        owned_by_other = number % 2 and other.allowed >> board.lattice.index(hopped) & 1
        overlay += _token(art, (other if owned_by_other else board.seats[0]).color, art.quilt.center(hopped))
    figure = _home_corner(art, board, column.width, [*overlay, *_route(art, chain)], chain)
    via = " – ".join(spot.name for spot in chain)
    return column.captioned(figure, f"One move of {capitalized(mover.color)}: {via}")


def _barred_figure(art: BoardArt, seat: Seat, column: Column) -> Block:
    quilt, everything = art.quilt, range(seat.lattice.side)
    overlay = _crosses(art, list(seat.lattice.spots(seat.barred)))
    for field, letter in ((seat.field, "H"), (seat.goal_field, "G")):
        (x1, y1), (x2, y2) = quilt.center(field.spots[0]), quilt.center(field.spots[-1])
        overlay.append(outline(quilt, field.spots, Style(None, BLACK, quilt.size.cell / 8)))
        overlay += badge(((x1 + x2) / 2, (y1 + y2) / 2), letter, quilt.size.cell * 0.75)
    figure = _cells_figure(art.painter.pale, everything, everything, column.width, overlay, named=False)
    caption = column.text(f"{capitalized(seat.color)}: not on {seat.barred_color}", size=3, bold=True, anchor="middle")
    return stack([figure, caption.spaced(0.8)])


def _tip(art: BoardArt, board: Board, words: Column, side: Column) -> Block:
    mover, raider = board.usual_pair
    name, routes = capitalized(mover.color), examples.opening(board, 3)
    text = [
        words.text(
            f"{capitalized(raider.color)} needs only {paths.walk(raider)} steps to reach {name}'s home, and fewer with "
            f"hops. {name} has {len(mover.field.spots)} tokens to bring out. It is easy to lose by racing ahead "
            "with one token and leaving the others behind."
        ),
        words.text(
            "So use each of your first moves to take one token out of your home. Start with those at the back, which"
            " can hop out only while the others are still there. Before every move, look for a chain of hops that would"
            " end on one of your tokens at home."
        ),
        words.text(f"A good start for {name}: {listing(f'{r[0].name} to {r[-1].name}' for r in routes)}."),
    ]
    overlay = [item for spot in mover.field.spots for item in _token(art, mover.color, art.quilt.center(spot))]
    figure = _home_corner(art, board, side.width * 0.78, [*overlay, *_route(art, routes[0])], routes[0])
    return beside([stack(text), side.captioned(figure, "The first of these moves")])
