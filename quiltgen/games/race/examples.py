"""Moves on a given board that illustrate the printed rules."""

from itertools import pairwise
from random import Random

from quiltgen.games.race.board import Board, Seat, indexes
from quiltgen.games.race.bots import careful
from quiltgen.games.race.rules import Race
from quiltgen.model.spots import Spot


def hop_chain(seat: Seat) -> list[Spot]:
    """The spots of a chain of up to three hops that turns, and ends as far from home as any can."""
    bits = seat.bits
    steps = {i: n for n, ring in enumerate(bits.rings(seat.home, seat.allowed)) for i in indexes(ring)}
    chains: list[tuple[int, ...]] = [(index,) for index in indexes(seat.home)]
    for chain in chains:
        if len(chain) < 4:
            hopped = sum({1 << (start + end) // 2 for start, end in pairwise(chain)})
            landings = indexes(seat.landings[chain[-1]][seat.neighbors[chain[-1]] & ~hopped])
            chains += [(*chain, landing) for landing in landings if steps[landing] >= steps[chain[-1]]]

    def merit(chain: tuple[int, ...]) -> tuple[int, ...]:
        directions = {end - start for start, end in pairwise(chain)}
        return len(directions) > 1, sum(steps[index] for index in chain[1:]), len(directions)

    return [bits.spot(index) for index in max(chains, key=merit)]


def opening(board: Board, count: int) -> list[list[Spot]]:
    """The routes of the careful bot's first moves from the bottom left corner."""
    race = Race(board, [seat.color for seat in board.usual_pair])
    position, routes = race.start(), []
    for _ in range(count):
        if move := careful(race, position, Random(0)):
            routes.append([board.bits.spot(index) for index in race.routes(position, move[0])[move[1]]])
            position = race.after(position, move)._replace(turn=0)
    return routes
