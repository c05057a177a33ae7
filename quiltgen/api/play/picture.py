"""A game's board as the page draws it, and its rules. Lengths are in spots, from the top left corner of A1."""

from collections.abc import Iterable
from itertools import combinations

from quiltgen.api.play.screen_rules import quiz_rules, race_rules
from quiltgen.api.playing import quiz_tracks, race_board
from quiltgen.api.records import quilt_from_text
from quiltgen.games.quiz.rules import Course
from quiltgen.games.race.board import Board
from quiltgen.model.colors import Fabric, takes_dark_text
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.options import Game, choose
from quiltgen.model.patches import Patch
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Point
from quiltgen.model.spots import Spot
from quiltgen.model.words import listing
from quiltgen.sheets.rulebook.quiz import quiz_rulebook
from quiltgen.sheets.rulebook.race import race_rulebook

_LABEL_MARGIN = 0.7
_NUMBER_WIDTH = 0.74  # of the disc around a track's number, smaller on a board under _USUAL_WIDTH
_PAWN_ROOM = 1.2  # in widths of a number: a pawn is wider than the number that it covers
_USUAL_WIDTH = 14
_SPREADING_ROUNDS = 40


def board_picture(request: JsonObject) -> Json:
    quilt, game = quilt_from_text(request.text("board")), choose(Game, request.text("game"), "game")
    shades = {color: quilt.pattern.shade(Fabric(color)) for color in quilt.pattern.colors}
    return {
        "name": quilt.pattern.name,
        "colors": {color: {"shade": shade, "is_light": takes_dark_text(shade)} for color, shade in shades.items()},
        **(_race_picture(quilt) if game is Game.RACE else _quiz_picture(quilt)),
    }


def _race_picture(quilt: Quilt) -> Json:
    """The race does not use the border, and a small screen needs the room."""
    board = race_board(quilt)
    side, label_at = board.bits.side, -0.55 * _LABEL_MARGIN
    labels = [
        *({"text": Spot(0, index).name[:-1], "at": [index + 0.5, label_at]} for index in range(side)),
        *({"text": str(index + 1), "at": [label_at, index + 0.5]} for index in range(side)),
    ]
    return {
        "frame": [-_LABEL_MARGIN, -_LABEL_MARGIN, side + _LABEL_MARGIN + 0.1, side + _LABEL_MARGIN + 0.1],
        "cloth": _cloth(quilt, (patch for patch in quilt.patches() if patch.spot)),
        "labels": labels,
        "rows": [[_spot(quilt, Spot(row, column)) for column in range(side)] for row in range(side)],
        "goals": _goals(board),
        "rules": race_rules(race_rulebook(board)),
    }


def _spot(quilt: Quilt, spot: Spot) -> Json:
    colors = dict.fromkeys(patch.fabric.color for patch in quilt.board.patches(spot))
    return {"name": spot.name, "label": listing(colors), "at": [spot.column + 0.5, spot.row + 0.5]}


def _goals(board: Board) -> dict[str, list[int]]:
    """By color: left, top, width and height."""
    goals = {}
    for seat in board.seats:
        first, last = min(seat.goal_field.spots), max(seat.goal_field.spots)
        goals[seat.color] = [first.column, first.row, last.column - first.column + 1, last.row - first.row + 1]
    return goals


def _quiz_picture(quilt: Quilt) -> Json:
    tracks = quiz_tracks(quilt)
    left, top = _in_spots(quilt, (0, 0))
    right, bottom = _in_spots(quilt, (quilt.size.width, quilt.size.height))
    number_width = _NUMBER_WIDTH * min(1, (right - left) / _USUAL_WIDTH)
    middles = [_in_spots(quilt, patch.middle) for track in tracks for patch in track.patches]
    stops = iter(_spread(middles, number_width * _PAWN_ROOM))
    return {
        "frame": [left, top, right - left, bottom - top],
        "cloth": _cloth(quilt, quilt.patches()),
        "number_width": number_width,
        "tracks": {
            track.color: {"cloth": _cloth(quilt, track.patches), "stops": [next(stops) for _ in track.patches]}
            for track in tracks
        },
        "rules": quiz_rules(quiz_rulebook(tracks), Course(len(tracks[0].patches))),
    }


def _spread(points: list[Point], gap: float) -> list[Point]:
    """Numbers that a phone can show are wider than the center's triangles, so they move apart until none overlap."""
    places = [complex(*point) for point in points]
    near = [(a, b) for a, b in combinations(range(len(places)), 2) if 0 < abs(places[a] - places[b]) < 2 * gap]
    for _ in range(_SPREADING_ROUNDS):
        pushes = [0j] * len(places)
        for a, b in near:
            between = places[a] - places[b]
            push = between / abs(between) * max(0, gap - abs(between)) / 2
            pushes[a] += push
            pushes[b] -= push
        places = [place + push for place, push in zip(places, pushes, strict=True)]
    return [(round(place.real, 3), round(place.imag, 3)) for place in places]


def _cloth(quilt: Quilt, patches: Iterable[Patch]) -> list[Json]:
    """One SVG path for each shade, with the appliqué on top."""
    outlines: dict[tuple[str, str], list[str]] = {}
    for patch in patches:
        corners = (_in_spots(quilt, point) for point in patch.points)
        outline = "M" + "L".join(f"{x:g} {y:g}" for x, y in corners) + "Z"
        outlines.setdefault((patch.kind, quilt.pattern.shade(patch.fabric)), []).append(outline)
    return [{"shade": shade, "path": "".join(paths)} for (_, shade), paths in outlines.items()]


def _in_spots(quilt: Quilt, point: Point) -> Point:
    (left, top), cell = quilt.board.corner(Spot(0, 0)), quilt.board.cell
    return round((point[0] - left) / cell, 3), round((point[1] - top) / cell, 3)
