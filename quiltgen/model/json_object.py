"""A JSON object from outside, such as a game record or a request of the studio's page."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from quiltgen.model.errors import InputError, located
from quiltgen.model.words import closest, quoted

Json = dict[str, Any]


@dataclass(frozen=True)
class JsonObject:
    """Its getters refuse a value of the wrong type, and say what to write instead."""

    values: Mapping[str, object]

    @classmethod
    def of(cls, values: object, keys: Iterable[str] = ()) -> Self:
        """Other programs may add keys of their own, but a misspelling of one of `keys` would change the answer."""
        if not isinstance(values, Mapping):
            raise InputError(f"{quoted(values)} should be an object in curly braces.")
        plain = {str(key).strip().lower(): value for key, value in values.items()}
        for key in plain:
            if key not in keys and (match := closest(key, keys, cutoff=0.8)):
                raise InputError(f'unknown key {quoted(key)}. Did you mean "{match}"?')
        return cls(plain)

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
