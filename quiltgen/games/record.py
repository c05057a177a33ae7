"""The parts that the records of both games share."""

from collections.abc import Iterable, Mapping
from typing import Self

from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json as Json
from quiltgen.model.json_object import JsonObject
from quiltgen.model.options import Game, choose
from quiltgen.model.words import one_of

TURNS_KEY = {Game.RACE: "moves", Game.QUIZ: "turns"}
_KEYS = ("game", "players", "position", "moves", "turns", "birthdays", "play_on", "family")


class Record(JsonObject):
    """One game's record."""

    @classmethod
    def of(cls, values: object, keys: Iterable[str] = _KEYS) -> Self:
        return super().of(values, keys)

    @property
    def game(self) -> Game:
        game = choose(Game, self.text("game"), "game")
        for other in Game:
            if other is not game and self.values.get(TURNS_KEY[other]):
                raise InputError(
                    f'a record of {game.value} has "{TURNS_KEY[game]}", not "{TURNS_KEY[other]}". Rename the key.'
                )
        return game

    @property
    def board(self) -> str | None:
        """The text of a pattern file. Any other value under this key is another program's own note."""
        text = self.values.get("board")
        return text if isinstance(text, str) and "\n" in text and "=" in text else None

    def by_player(self, key: str, players: Iterable[str]) -> dict[str, object]:
        value = self.values.get(key)
        if not isinstance(value, Mapping | None):
            raise InputError(f'"{key}" must be an object with one entry for each player.')
        return {one_of(str(name), players, "player"): entry for name, entry in (value or {}).items()}


def seat_players(names: Iterable[str], colors: Iterable[str]) -> tuple[str, ...]:
    known = list(colors)
    players = tuple(one_of(name, known, "player") for name in names)
    if not players:
        raise InputError("there are no players. List their colors.")
    if len(set(players)) < len(players):
        raise InputError("a color is listed twice among the players. List each once.")
    return players


def broken_rule(error: Exception, at: int) -> Json:
    return {"error": str(error), "at": at}
