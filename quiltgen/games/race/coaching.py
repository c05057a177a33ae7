"""What a good neighbor would point out to a beginner: a raid on its way, a token that is stuck, a good move."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from quiltgen.games.race.board import indexes
from quiltgen.games.race.bots import careful
from quiltgen.games.race.rules import Move, Position, Race
from quiltgen.model.words import counted, listing

Route = tuple[int, ...]

_REMINDED_ROUNDS = 3


class Danger(NamedTuple):
    text: str
    route: Route  # of the move that evicts; empty while that is two moves away
    spot: int  # where the token in danger stands


class Hint(NamedTuple):
    text: str
    route: Route


def raid(race: Race, position: Position, player: int) -> Route:
    """The route by which the facing player could evict this one on their next turn, if all others stood still."""
    attacking = _attackers_turn(race, position, player)
    if attacking is None:
        return ()
    attacker = race.due(attacking)
    victims = race.victims(attacking, attacker)
    for start, ends in race.targets(attacking, attacker) if victims else ():
        if ends & victims:
            return race.routes(attacking, start)[next(indexes(ends & victims))]
    return ()


def risky_moves(race: Race, position: Position) -> dict[Move, Route]:
    """The moves after which the mover can be evicted, each with the raid that it allows."""
    player = race.due(position)
    raids = {move: raid(race, race.after(position, move), player) for move in race.legal_moves(position)}
    return {move: route for move, route in raids.items() if route}


def risk_text(race: Race, player: int, route: Route) -> str:
    attacker, start, end = _attacker(race, player), race.spot_name(route[0]), race.spot_name(route[-1])
    return f"After this move, {attacker} can go from {start} onto your token on {end}, and you would lose."


def danger(race: Race, position: Position) -> Danger | None:
    """A warning for the player to move, from two moves before an eviction is possible."""
    player = race.due(position)
    if route := raid(race, position, player):
        attacker, start, end = _attacker(race, player), race.spot_name(route[0]), race.spot_name(route[-1])
        is_lost = len(risky_moves(race, position)) == len(race.legal_moves(position))
        advice = "No move prevents it now, but you can take moves back." if is_lost else "Move it, or block the way."
        threat = f"{attacker} can evict you next turn, from {start} onto your token on {end}, and you would lose."
        return Danger(f"{threat} {advice}", route, route[-1])
    for mover, route in _raids_after_one_move(race, position, player):
        attacker, spot = _attacker(race, player), race.spot_name(route[-1])
        if mover == race.facing[player]:
            threat = f"{attacker} is two moves from landing on your token on {spot}, and you would lose."
        else:
            helper = race.name(mover)
            threat = f"One move of {helper} could let {attacker} land on your token on {spot}, and you would lose."
        return Danger(f"{threat} Bring your tokens out of your home.", (), route[-1])
    return None


def reminder(race: Race, position: Position) -> str:
    """The rule that a beginner must know before it is too late, told in the first rounds."""
    player = race.due(position)
    if position.rounds >= _REMINDED_ROUNDS or _attackers_turn(race, position, player) is None:
        return ""
    attacker = _attacker(race, player)
    if race.family:
        return f"Empty your home: after the truce, you lose if {attacker} lands on a token there."
    return f"Empty your home soon: you lose if {attacker} lands on a token there."


def _raids_after_one_move(race: Race, position: Position, player: int) -> Iterator[tuple[int, Route]]:
    """Each raid that one move would prepare, with who makes that move: the attacker, or anyone who plays earlier."""
    attacking = _attackers_turn(race, position, player)
    if attacking is None:
        return
    turns = [attacking]
    while (position := race.after(position, None)) != attacking:
        turns.append(position)
    for turn in turns:
        for move in race.legal_moves(turn):
            if route := raid(race, race.after(turn, move), player):
                yield race.due(turn), route


def why_stuck(race: Race, position: Position, start: int) -> str:
    """For a token of the player to move that has no move."""
    player, bits = race.due(position), race.bits
    seat, occupied = race.seats[player], sum(position.tokens)
    neighbors = bits.around(1 << start) & ~(1 << start)
    obstacles = (
        (neighbors & seat.allowed & occupied, "It can neither step onto nor hop over what stands on {spots}."),
        (neighbors & seat.barred, "You are barred from {spots}."),
        (neighbors & seat.allowed & ~occupied, "The family rules keep you off {spots}, in a third player's goal."),
    )
    causes = [cause.format(spots=listing(map(race.spot_name, indexes(spots)))) for spots, cause in obstacles if spots]
    return " ".join([f"The token on {race.spot_name(start)} cannot move.", *causes])


def hint(race: Race, position: Position) -> Hint:
    """The careful bot's move, and what it is good for."""
    move = careful(race, position, Random(0))
    if move is None:
        return Hint("None of your tokens can move, so you pass.", ())
    start, end = move
    route = race.routes(position, start)[end]
    return Hint(f"Try {race.spot_name(start)} to {race.spot_name(end)}. {_merit(race, position, start, end)}", route)


def _merit(race: Race, position: Position, start: int, end: int) -> str:
    player = race.due(position)
    seat, after = race.seats[player], race.after(position, (start, end))
    if len(after.out) > len(position.out):
        return f"That evicts {race.name(after.out[-1])}."
    if player in after.places:
        return "That fills your goal."
    if raid(race, position, player) and not raid(race, after, player):
        return "That stops the raid on your home."
    if seat.home >> start & 1 and not seat.home >> end & 1:
        return "That brings a token out of your home."
    if seat.goal >> end & 1:
        return "That makes room in your goal." if seat.goal >> start & 1 else "That brings a token into your goal."
    steps_to_go = {
        i: steps for steps, ring in enumerate(race.bits.rings(seat.goal, seat.allowed)) for i in indexes(ring)
    }
    gain = steps_to_go.get(start, 0) - steps_to_go.get(end, 0)
    return f"That is {counted(gain, 'step')} nearer your goal." if gain > 0 else "That prepares your next move."


def _attacker(race: Race, player: int) -> str:
    attacker = race.facing[player]
    assert attacker is not None
    return race.name(attacker)


def _attackers_turn(race: Race, position: Position, player: int) -> Position | None:
    """The position on the facing player's next turn, if nobody moves until then. Passing keeps count of the rounds."""
    attacker = race.facing[player]
    if attacker is None or position.turn is None or attacker in position.out + position.places:
        return None
    if not position.tokens[player] & race.seats[player].home:
        return None
    while position.turn != attacker:
        position = race.after(position, None)
    return position
