"""A TOML file's tables, with errors that name the line."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from quiltgen.model.errors import InputError, located
from quiltgen.model.words import quoted, tidy, way_out


@dataclass(frozen=True)
class Table:
    values: dict[str, Any]
    lines: list[str]
    start: int = 0  # the index of the line where the table begins

    def line_of(self, key: str) -> int:
        """tomllib keeps no positions, so look for the key from the start of the table."""
        name = rf"""["']?{re.escape(key)}["']?"""
        definition = re.compile(rf"(?:^|[\[{{,.])\s*{name}\s*[=\].]", re.IGNORECASE)
        for index in range(self.start, len(self.lines)):
            line = self.lines[index]
            if not line.lstrip().startswith("#") and definition.search(line):
                return index
        return self.start

    def at(self, key: str) -> AbstractContextManager[None]:
        return located(f"line {self.line_of(key) + 1}")

    def with_keys(self, *known: str) -> "Table":
        """The table with its keys in lower case; any key that is not known is refused."""
        values: dict[str, Any] = {}
        for key, value in self.values.items():
            plain = key.strip().lower().replace("-", "_")
            if plain not in known or plain in values:
                with self.at(key):
                    if plain in values:
                        raise InputError(f"{plain} is given twice. Keep one.")
                    raise InputError(f"unknown key {quoted(key)}. {way_out(key, known)}")
            values[plain] = value
        return Table(values, self.lines, self.start)

    def text(self, key: str, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if isinstance(value, str):
            return value
        if isinstance(value, int | float) and not isinstance(value, bool):
            return str(value)
        if value is None:
            raise InputError(f'{key} is missing. Add {key} = "...".')
        raise InputError(f'{key} must be one text in quotes, like {key} = "...".')

    def texts(self, key: str) -> list[str]:
        value = self.values.get(key, [])
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            raise InputError(f'{key} must be a list of names in quotes, like {key} = ["one", "two"].')
        return [tidy(item) for item in items]

    def table(self, key: str) -> "Table":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            with self.at(key):
                raise InputError(f"{quoted(key)} must be a table of settings. `quiltgen new` writes an example.")
        return Table(value, self.lines, self.line_of(key))

    def tables(self, key: str, first_key: str) -> Iterator["Table"]:
        """The tables of a list, each found by the line that holds its `first_key`."""
        items = self.values.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            with self.at(key):
                raise InputError(f"{key} must be a list of tables, like [{{ {first_key} = ... }}].")
        search_from = self.line_of(key)
        for item in items:
            start = Table(item, self.lines, search_from).line_of(first_key)
            yield Table(item, self.lines, start)
            search_from = min(start + 1, len(self.lines) - 1)


def parse_toml(text: str) -> Table:
    _refuse_escapes_in_grid(text)
    lines = text.split("\n")
    try:
        # Word processors and web pages indent with no-break spaces, which TOML does not know.
        return Table(tomllib.loads(text.replace("\u00a0", " ")), lines)
    except (ValueError, RecursionError) as error:
        found = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", str(error))
        number = int(found[1]) if found and found[1] else len(text.rstrip().split("\n"))
        cause = str(error)[: found.start() if found else 80]
        curly = re.search("[“”‘’„]", lines[number - 1])
        advice = "Replace the curly quotes with straight ones." if curly else "Check its quotes, commas and brackets."
        raise InputError(f"line {number}: this is not valid TOML ({cause}). {advice}") from None


def _refuse_escapes_in_grid(text: str) -> None:
    """Between double quotes, TOML would silently turn the cell R\\r into R and a carriage return."""
    grid = re.search(r'^[ \t]*grid[ \t]*=[ \t]*"""(.*?)"""', text, re.DOTALL | re.MULTILINE | re.IGNORECASE)
    for escape in re.finditer(r"\\(.)", grid[1], re.DOTALL) if grid else ():
        if grid and escape[1] != "\\" and not escape[1].isspace():
            number = text.count("\n", 0, grid.start(1) + escape.start()) + 1
            raise InputError(
                f'line {number}: a backslash changes its meaning between """ quotes. '
                "Put the grid between ''' quotes instead."
            )
