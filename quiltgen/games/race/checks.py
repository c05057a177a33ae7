"""Whether a layout supports the race, and if not, how to mend it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple

from quiltgen.gameplay.findings import Figures, Finding, Level, Report, has_errors, named, no_lattice, small_spots
from quiltgen.gameplay.sight import look_alikes
from quiltgen.games.quiz.tracks import read_tracks
from quiltgen.games.race import paths
from quiltgen.games.race.board import Board, Seat, indexes, read_board
from quiltgen.games.race.fields import LARGEST_GRID, SMALLEST_GRID
from quiltgen.games.race.proof import solo_moves
from quiltgen.games.race.records import write_record
from quiltgen.games.race.rules import Race
from quiltgen.model.cells import PLAIN
from quiltgen.model.colors import Fabric
from quiltgen.model.json_object import Json
from quiltgen.model.options import Game
from quiltgen.model.pattern import Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.spots import Spot
from quiltgen.model.words import capitalized, counted, listing

GAME = Game.RACE
_BOTTLENECK = 2
_ODD_SPOT = "The field at the {field} must be all {color}, but {odd} shows {others}. Make it {color}."
_ODD_SPOTS = "The field at the {field} must be all {color}, but {odd} show {others}. Make them {color}."
# A fix opens as few spots as it can; among those it spares tracks first, then other pieced cells.
_SPOT_COST, _TRACK_COST, _PIECED_COST = 10**8, 10**4, 1


class Passage(NamedTuple):
    """One player's way from home to goal: its fewest steps, and the spots of its narrowest gap."""

    walk: int | None
    narrows: tuple[Spot, ...]


@dataclass(frozen=True)
class RaceReport(Report[Board]):
    passages: dict[str, Passage] = field(default_factory=dict)

    @property
    def figures(self) -> Figures | None:
        ways = self.passages.items()
        rows = [(capitalized(c), "walled off" if p.walk is None else p.walk, len(p.narrows)) for c, p in ways]
        return Figures("From home to goal", ("Player", "Fewest steps", "Narrowest gap"), rows) if rows else None

    def to_json(self) -> Json:
        players = {color: {"walk": p.walk, "narrowest": len(p.narrows)} for color, p in self.passages.items()}
        return {"ok": self.ok, "players": players}


def check_race(quilt: Quilt) -> RaceReport:
    if not quilt.lattice:
        return RaceReport((no_lattice(GAME),))
    pattern, board = quilt.pattern, read_board(quilt.lattice)
    if board is None:
        message = (
            f"The grid is {pattern.columns} × {pattern.rows}. The eight fields need a square grid "
            f"with an even side from {SMALLEST_GRID} to {LARGEST_GRID}, such as 12 × 12."
        )
        return RaceReport((Finding(Level.ERROR, "grid-size", GAME, message),))
    # A color that two fields share names no one player.
    seats = [seat for seat in board.seats if board.colors.count(seat.color) == 1]
    passages = {s.color: Passage(paths.walk(s), board.bits.spots(paths.narrows(s))) for s in seats}
    findings = (
        *_field_errors(pattern, board),
        *(_walled_off(quilt, board, s) for s in seats if passages[s.color].walk is None),
        *_unfair(seats, passages),
        *(finding for seat in seats for finding in _passage_warnings(pattern, seat, passages[seat.color])),
        *small_spots(quilt, GAME, quilt.size.cell),
        *look_alikes(pattern, GAME, _told_apart(pattern, board)),
    )
    proofs = () if has_errors(findings) else tuple(_prove(board, seat) for seat in seats)
    return RaceReport(findings, board, proofs, passages)


def _prove(board: Board, seat: Seat) -> Json:
    race, moves = Race(board, [seat.color]), solo_moves(seat)
    position = race.start()
    for move in moves:
        position = race.play(position, move)
    if not position.places:
        raise AssertionError(f"the solo game of {seat.color} does not end in its goal")
    return write_record(race, moves)


def _field_errors(pattern: Pattern, board: Board) -> Iterator[Finding]:
    for seat in board.seats:
        if odd := tuple(spot for spot in seat.field.spots if pattern[spot].colors != {seat.color}):
            others = listing(sorted({color for spot in odd for color in pattern[spot].colors} - {seat.color}))
            sentence = _ODD_SPOTS if odd[1:] else _ODD_SPOT
            message = sentence.format(field=seat.field.label, color=seat.color, odd=named(pattern, odd), others=others)
            yield Finding(Level.ERROR, "field-color", GAME, message, seat.color, odd)
    for color in dict.fromkeys(board.colors):
        sharing = [seat.field for seat in board.seats if seat.color == color]
        if len(sharing) > 1:
            places = listing(f"the {shared.label}" for shared in sharing)
            message = f"The fields at {places} share the color {color}. Give each of the eight its own."
            cells = tuple(spot for shared in sharing for spot in shared.spots)
            yield Finding(Level.ERROR, "field-duplicate", GAME, message, color, cells)
    center = board.bits.spots(board.bits.center)
    if len({color for spot in center for color in pattern[spot].colors}) < 2:
        message = f"The center, {named(pattern, center)}, is all of one color. Give it two or more, so that it shows."
        yield Finding(Level.ERROR, "center-color", GAME, message, None, center)


def _walled_off(quilt: Quilt, board: Board, seat: Seat) -> Finding:
    pattern, bits, track_spots = quilt.pattern, board.bits, read_tracks(quilt).spots
    paintable = seat.barred & ~bits.center & ~sum(other.home for other in board.seats)
    costs = {
        index: _SPOT_COST + _TRACK_COST * (spot in track_spots) + _PIECED_COST * (pattern[spot].block != PLAIN)
        for index, spot in zip(indexes(paintable), bits.spots(paintable), strict=True)
    }
    fix, fix_color = bits.spots(paths.breach(seat, costs)), _harmless_color(pattern, board)
    wall = paths.wall(seat)
    patches = bits.spots(wall & ~bits.center)
    goal = f"{capitalized(seat.goal_field.color)}'s {'corner' if seat.field.is_corner else 'side'}"
    run = f"the {seat.barred_color} patches {pattern.own_name(patches[0])} to {pattern.own_name(patches[-1])}"
    obstacles = [run, "the center"] if wall & bits.center else [run]
    message = (
        f"{capitalized(seat.color)} cannot reach {goal}: {listing(obstacles)} wall it in. "
        f"Recoloring {listing(map(pattern.own_name, fix))} in {fix_color} opens a way."
    )
    return Finding(Level.ERROR, "walled-off", GAME, message, seat.color, bits.spots(wall), fix, fix_color)


def _harmless_color(pattern: Pattern, board: Board) -> str:
    """Return the best color to open a way with: one that is barred to nobody, and if possible the neutral."""
    barring = {seat.barred_color for seat in board.seats}
    in_grid = {fabric.color for fabric in pattern.grid_fabrics}
    ranked = sorted(
        pattern.colors, key=lambda c: (c in barring, c != pattern.neutral, c not in in_grid, c in board.colors)
    )
    return ranked[0]


def _unfair(seats: list[Seat], passages: dict[str, Passage]) -> Iterator[Finding]:
    for is_corner, kind in ((True, "corner"), (False, "side")):
        by_walk: dict[int, list[str]] = {}
        for seat in seats:
            if seat.field.is_corner == is_corner and (steps := passages[seat.color].walk) is not None:
                by_walk.setdefault(steps, []).append(capitalized(seat.color))
        if len(by_walk) > 1:
            walks = "; ".join(f"{steps} steps for {listing(by_walk[steps])}" for steps in sorted(by_walk))
            message = (
                f"The {kind} players have unequal ways: {walks}. "
                "Clear the longest way, or repeat one quarter of the design all around."
            )
            yield Finding(Level.WARNING, "unfair", GAME, message)


def _passage_warnings(pattern: Pattern, seat: Seat, passage: Passage) -> Iterator[Finding]:
    if passage.walk is None:
        return
    name, tokens = capitalized(seat.color), len(seat.field.spots)
    if len(passage.narrows) <= _BOTTLENECK:
        message = (
            f"All of {name}'s tokens must squeeze through {named(pattern, passage.narrows)}, where "
            f"{counted(len(passage.narrows), 'token')} can hold them up. Recolor a {seat.barred_color} patch nearby."
        )
        yield Finding(Level.WARNING, "bottleneck", GAME, message, seat.color, passage.narrows)
    if passage.walk < tokens:
        message = (
            f"{name} can enter {capitalized(seat.goal_field.color)}'s home in {passage.walk} steps, before its "
            f"{tokens} tokens can leave. Use a larger grid, or play by the family rules."
        )
        yield Finding(Level.WARNING, "raid", GAME, message, seat.color)


def _told_apart(pattern: Pattern, board: Board) -> Iterator[tuple[Fabric, Fabric]]:
    """Yield the pairs that players must tell apart: any two tokens, and a barring color with any other color."""
    yield from combinations(map(Fabric, board.colors), 2)
    barring = {seat.barred_color for seat in board.seats}
    shown = sorted(pattern.grid_fabrics)
    yield from ((one, other) for one, other in product(shown, shown) if one.color in barring - {other.color})
