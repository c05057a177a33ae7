"""The diagrams in the rules of From Color to Color, drawn from this very board."""

import math
from itertools import pairwise

from quiltgen.drawing.model import BLACK, Group, Item, Path, Point, Style, arrow, label, line
from quiltgen.games.race import examples
from quiltgen.games.race.board import Board, Seat
from quiltgen.model.colors import WHITE
from quiltgen.model.shapes import moved, rectangle
from quiltgen.model.spots import Spot, letters
from quiltgen.model.words import capitalized, listing
from quiltgen.sheets.board import BoardArt, badge, outline
from quiltgen.sheets.kit.token_face import Face
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, Panel, stack

_NAME_ROOM = 2.8
_MOST_SPOTS_LISTED = 24
_CROSS = ((-0.24, -0.24), (0.24, 0.24)), ((0.24, -0.24), (-0.24, 0.24))


def _cells_figure(
    art: BoardArt, rows: range, columns: range, width: float, overlay: list[Item], edge: float = 5
) -> Panel:
    """`edge` is the room for the names of the rows and columns."""
    quilt, painter = art.quilt, art.painter.pale
    cell = (width - edge) / len(columns)
    scale = cell / quilt.size.cell
    left, top = quilt.board.corner(Spot(rows.start, columns.start))
    lines = min(0.2, cell / 40) / scale
    window = left, top, left + len(columns) * quilt.size.cell, top + len(rows) * quilt.size.cell
    picture = [*painter.places(quilt.places_in(window), lines / 2, lines), *art.background_symbols(window), *overlay]
    items: list[Item] = [Group(picture, edge - left * scale, edge - top * scale, scale)]
    every = math.ceil(_NAME_ROOM / cell)  # small cells have no room for a name each
    size, places = min(2.6, cell * every * 0.72), [edge + (n + 0.5) * cell for n in range(max(len(rows), len(columns)))]
    items += [label((places[n], edge / 2), letters(columns[n]), size, MUTED) for n in range(0, len(columns), every)]
    items += [label((edge * 0.44, places[n]), str(rows[n] + 1), size, MUTED) for n in range(0, len(rows), every)]
    return Panel(width, edge + cell * len(rows), items)


def _token(art: BoardArt, color: str, center: Point) -> list[Item]:
    return Face.of(art, color).miniature(center, art.quilt.size.cell * 0.43)


def _route(art: BoardArt, spots: list[Spot]) -> list[Item]:
    cell, items = art.quilt.size.cell, []
    for (x1, y1), (x2, y2) in pairwise(map(art.quilt.board.center, spots)):
        start, end = ((x1 + (x2 - x1) * 0.1, y1 + (y2 - y1) * 0.1), (x2 - (x2 - x1) * 0.02, y2 - (y2 - y1) * 0.02))
        scale = cell / 9  # arrows are made for paper, and these will be scaled down
        ends = moved((start, end), 0, 0, 1 / scale)
        casing = line(ends, Style(None, WHITE, 1.5))
        items.append(Group([casing, arrow(ends[0], ends[1], BLACK, 0.75)], scale=scale))
    return list(items)


def _crosses(art: BoardArt, spots: list[Spot]) -> list[Item]:
    quilt = art.quilt
    squares = [rectangle(*quilt.board.corner(spot), quilt.size.cell, quilt.size.cell) for spot in spots]
    strokes = [moved(stroke, *quilt.board.center(spot), quilt.size.cell) for spot in spots for stroke in _CROSS]
    return [Path(squares, Style("#3a3a3a")), Path(strokes, Style(None, WHITE, quilt.size.cell / 10), closed=False)]


def start_figure(art: BoardArt, board: Board, column: Column) -> Panel:
    everything, pair = range(board.bits.side), board.usual_pair
    overlay = [outline(art.quilt, s.field.spots, Style(None, BLACK, art.quilt.size.cell / 14)) for s in board.seats]
    overlay += [
        item for s in pair for spot in s.field.spots for item in _token(art, s.color, art.quilt.board.center(spot))
    ]
    figure = _cells_figure(art, everything, everything, column.width, overlay)
    return column.captioned(figure, f"{listing(capitalized(seat.color) for seat in pair)}, ready to start")


def _home_corner(art: BoardArt, board: Board, width: float, overlay: list[Item], used: list[Spot]) -> Panel:
    """As much of the bottom left corner as the example needs, with the barred spots crossed out."""
    side, seat = board.bits.side, board.usual_pair[0]
    reach = max(5, *(max(side - spot.row, spot.column + 1) for spot in used))
    rows, columns = range(side - reach, side), range(reach)
    barred = [spot for spot in board.bits.spots(seat.barred) if spot.row in rows and spot.column in columns]
    return _cells_figure(art, rows, columns, width, [*_crosses(art, barred), *overlay])


def chain_figure(art: BoardArt, board: Board, column: Column) -> Panel:
    mover, other = board.usual_pair
    chain = examples.hop_chain(mover)
    overlay = _token(art, mover.color, art.quilt.board.center(chain[0]))
    for number, (start, end) in enumerate(pairwise(chain)):
        hopped = examples.hopped(start, end)
        owned_by_other = number % 2 and other.allowed >> board.bits.index(hopped) & 1
        overlay += _token(art, (other if owned_by_other else board.seats[0]).color, art.quilt.board.center(hopped))
    figure = _home_corner(art, board, column.width, [*_route(art, chain), *overlay], chain)
    return column.captioned(figure, f"{capitalized(mover.color)}'s move. Crosses mark its barred spots.")


def barred_figure(art: BoardArt, board: Board, seat: Seat, column: Column) -> Panel:
    quilt, everything = art.quilt, range(seat.bits.side)
    overlay = _crosses(art, list(seat.bits.spots(seat.barred)))
    for field, letter in ((seat.field, "H"), (seat.goal_field, "G")):
        (x1, y1), (x2, y2) = quilt.board.center(field.spots[0]), quilt.board.center(field.spots[-1])
        overlay.append(outline(quilt, field.spots, Style(None, BLACK, quilt.size.cell / 8)))
        overlay += badge(((x1 + x2) / 2, (y1 + y2) / 2), letter, quilt.size.cell * 0.75)
    figure = _cells_figure(art, everything, everything, column.width, overlay, edge=3.4)
    caption = column.text(f"{capitalized(seat.color)}: not on {seat.barred_color}", size=3, bold=True, anchor="middle")
    return stack([figure, caption.spaced(0.8), *_barred_list(board, seat, column)])


def _barred_list(board: Board, seat: Seat, column: Column) -> list[Panel]:
    """The spots that a player's color rule bars, by name, unless they are too many to look up."""
    barred = seat.barred & ~board.bits.center
    fields = [other for other in board.seats if other.home & barred == other.home]
    singles = board.bits.spots(barred & ~sum(other.home for other in fields))
    names = [spot.name for spot in sorted(singles, key=lambda spot: (spot.column, spot.row))]
    names += [f"{capitalized(other.color)}'s corner" for other in fields if other.field.is_corner]
    names += [f"{capitalized(other.color)}'s side" for other in fields if not other.field.is_corner]
    if len(names) > _MOST_SPOTS_LISTED:
        return []
    return [column.text(listing([*names, "the center"]), size=2.8, anchor="middle").spaced(0)]


def opening_figures(art: BoardArt, board: Board, column: Column) -> list[Panel]:
    """One for each move of the good start, with the tokens where they stand before it."""
    mover, routes = board.usual_pair[0], examples.opening(board)
    standing, used = list(mover.field.spots), [spot for route in routes for spot in route]
    figures = []
    for number, route in enumerate(routes, 1):
        overlay = [item for spot in standing for item in _token(art, mover.color, art.quilt.board.center(spot))]
        figure = _home_corner(art, board, column.width, [*_route(art, route), *overlay], used)
        figures.append(column.captioned(figure, f"Move {number}: {route[0].name} to {route[-1].name}"))
        standing[standing.index(route[0])] = route[-1]
    return figures
