"""The parts that the records of both games share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from quiltgen.model.errors import InputError, located
from quiltgen.model.words import closest, one_of, quoted

Json = dict[str, Any]

_KEYS = ("game", "players", "position", "moves", "turns", "birthdays", "play_on", "family")


@dataclass(frozen=True)
class Record:
    """One game's record, whose getters refuse values of the wrong type."""

    values: Mapping[str, object]

    @staticmethod
    def of(values: object, keys: Iterable[str] = _KEYS) -> "Record":
        """Other programs may add keys of their own, but a misspelled one would change the answer."""
        if not isinstance(values, Mapping):
            raise InputError(f"{quoted(values)} should be an object in curly braces.")
        plain = {str(key).strip().lower(): value for key, value in values.items()}
        for key in plain:
            if key not in keys and (match := closest(key, keys, cutoff=0.8)):
                raise InputError(f'unknown key {quoted(key)}. Did you mean "{match}"?')
        return Record(plain)

    def text(self, key: str) -> str:
        value = self.values.get(key)
        if not isinstance(value, str):
            raise InputError(f'"{key}" is missing or not a text. Write it in quotes.')
        return value

    def optional_text(self, key: str) -> str | None:
        return None if self.values.get(key) is None else self.text(key)

    def number(self, key: str) -> int:
        with located(f'"{key}"'):
            return whole_number(self.values.get(key))

    def flag(self, key: str) -> bool:
        value = self.values.get(key)
        if not isinstance(value, bool | None):
            raise InputError(f'"{key}" must be true or false, without quotes.')
        return bool(value)

    def items(self, key: str) -> list[object]:
        value = self.values.get(key)
        if not isinstance(value, list | None):
            raise InputError(f'"{key}" must be a list in square brackets.')
        return value or []

    def texts(self, key: str) -> list[str]:
        return text_list(self.items(key), f'"{key}"')

    def by_player(self, key: str, players: Iterable[str]) -> dict[str, object]:
        value = self.values.get(key)
        if not isinstance(value, Mapping | None):
            raise InputError(f'"{key}" must be an object with one entry for each player.')
        return {one_of(str(name), players, "player"): entry for name, entry in (value or {}).items()}


def whole_number(value: object) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise InputError(f"{quoted(value)} must be a whole number, without quotes.")
    return value


def text_list(value: object, what: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise InputError(f"{what} must be a list of texts in quotes.")
    return value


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
