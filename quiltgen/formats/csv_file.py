"""Tables as CSV and TSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

_FORMULA_SIGNS = ("=", "+", "-", "@")


def write_csv(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    """An apostrophe keeps a spreadsheet from running a name as a formula; the mark tells Excel it is UTF-8."""
    buffer = StringIO()
    guarded = ([f"'{text}" if text.startswith((*_FORMULA_SIGNS, "'")) else text for text in row] for row in rows)
    csv.writer(buffer, delimiter=separator).writerows(guarded)
    text = buffer.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
