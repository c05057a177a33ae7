"""CSV and TSV: color grids in, and any table out."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from quiltgen.formats.color_grid import ColorGrid, Entry, Sheet, check_entry_count
from quiltgen.model.errors import InputError
from quiltgen.model.spots import Spot
from quiltgen.model.words import tidy

_SEPARATORS = ",;\t|"
_FORMULA_SIGNS = ("=", "+", "-", "@")


def read_csv(text: str) -> ColorGrid:
    declared = re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE)
    if declared:
        text = text[declared.end() :]
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator(text)
    entries, blank_lines = {}, set()
    for row, values in enumerate(_rows(text, separator)):
        if len(values) < 2 and not "".join(values).strip():
            blank_lines.add(row)
        for column, value in enumerate(values):
            if value and (content := _unquoted(value)):
                entries[Spot(row, column)] = Entry(content)
        check_entry_count(len(entries))
    return ColorGrid((Sheet("", entries, frozenset(blank_lines)),))


def _separator(text: str) -> str | None:
    """The commonest one; None where the cells are set apart by spaces alone."""
    best = max(_SEPARATORS, key=text.count)
    lines = [line for line in text.split("\n") if line.strip()]
    spaced = sum(best not in line and len(line.split()) > 2 for line in lines)
    return None if spaced > len(lines) / 2 else best


def _rows(text: str, separator: str | None) -> Iterable[list[str]]:
    if separator is None:
        return (line.split() for line in text.split("\n"))
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: list[list[str]] = []
    try:
        for values in reader:
            if any(value.count("\n") > 1 and separator in value for value in values) and text.count('"') % 2:
                raise csv.Error
            rows.append(values)
    except csv.Error:
        raise InputError(f"row {len(rows) + 1}: a quote is opened and never closed. Remove it.") from None
    return rows


def _unquoted(value: str) -> str:
    text = tidy(value)
    if wrapped := re.fullmatch(r"""="(.*)"|'(.*)'|[“„‘](.*)[”“’]""", text):
        return "".join(wrapped.groups("")).strip()
    return text.removeprefix("'")


def write_csv(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    """An apostrophe keeps a spreadsheet from running a name as a formula; the mark tells Excel it is UTF-8."""
    buffer = StringIO()
    guarded = ([f"'{text}" if text.startswith((*_FORMULA_SIGNS, "'")) else text for text in row] for row in rows)
    csv.writer(buffer, delimiter=separator).writerows(guarded)
    text = buffer.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
