"""One turn of From Color to Color. The game so far is its record."""

from random import Random

from quiltgen.api.play.boards import quilt_of
from quiltgen.api.playing import ROUND_LIMIT, race_board
from quiltgen.games.race import records
from quiltgen.games.race.board import indexes
from quiltgen.games.race.bots import BOTS
from quiltgen.games.race.rules import Position, Race
from quiltgen.games.record import Record
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.words import capitalized, one_of


def race_turn(request: JsonObject) -> Json:
    """Plays the request's `move`, or lets its `bot` move; with neither, only says where the game stands."""
    record = Record.of(request.values.get("record"))
    race, position = records.set_up(race_board(quilt_of(request)), record)
    moves = record.texts("moves")
    for text in moves:
        position = race.play(position, records.parse_move(race.bits, text))
    typed, bot = request.optional_text("move"), request.optional_text("bot")
    news, route = "", []
    if typed or bot:
        name, before = capitalized(race.players[race.due(position)]), position
        if bot:
            move = BOTS[one_of(bot, BOTS, "bot")](race, position, Random())
        else:
            move = records.parse_move(race.bits, typed or "")
        position = race.play(before, move)
        moves = [*moves, records.move_text(race.bits, move)]
        route = _names(race, race.routes(before, move[0])[move[1]]) if move else []
        news = f"{name} moves {' – '.join(route)}." if move else f"{name} has no move, and passes."
        news += "".join(f" {capitalized(race.players[out])} is evicted." for out in position.out[len(before.out) :])
    return {
        **records.outcome(race, position),
        "record": {**record.values, "moves": moves},
        "tokens": {
            color: _names(race, tuple(indexes(mask))) for color, mask in zip(race.players, position.tokens, strict=True)
        },
        "routes": _routes(race, position),
        "last_route": route,
        "round": position.rounds + 1,
        "past_limit": position.rounds >= ROUND_LIMIT,
        "news": news,
    }


def _names(race: Race, places: tuple[int, ...]) -> list[str]:
    return [race.bits.spot(index).name for index in places]


def _routes(race: Race, position: Position) -> dict[str, list[list[str]]]:
    """For each token of the player to move, the way to each spot that it can reach."""
    starts = () if position.turn is None else indexes(position.tokens[position.turn])
    return {
        race.bits.spot(start).name: [_names(race, route) for route in race.routes(position, start).values()]
        for start in starts
    }
