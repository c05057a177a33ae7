"""A solo game from home to goal, built for any board on which single steps connect the two.

Tokens are alike. So take a shortest way from a token outside the goal to an empty spot in it, and move
each token on that way up to the next one's place, the foremost first. That fills one more spot of the
goal, and needs no room to pass.
"""

from itertools import pairwise

from quiltgen.games.race.board import Seat
from quiltgen.games.race.rules import Move


def solo_moves(seat: Seat) -> list[Move]:
    tokens = seat.home
    moves: list[Move] = []
    while tokens != seat.goal:
        way = _way_in(seat, tokens)
        standing = [place for place, index in enumerate(way) if tokens >> index & 1]
        for start, end in reversed(list(pairwise([*standing, len(way) - 1]))):
            moves += pairwise(way[start : end + 1])
        tokens ^= 1 << way[0] | 1 << way[-1]
    return moves


def _way_in(seat: Seat, tokens: int) -> list[int]:
    rings: list[int] = []
    for ring in seat.bits.rings(seat.goal & ~tokens, seat.allowed):
        if nearest := ring & tokens & ~seat.goal:
            way = [nearest.bit_length() - 1]
            for closer in reversed(rings):
                way.append((seat.neighbors[way[-1]] & closer).bit_length() - 1)
            return way
        rings.append(ring)
    raise ValueError(f"{seat.color} is walled off")
