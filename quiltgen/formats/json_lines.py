"""JSON Lines, the format of game records."""

import json
import re
from collections.abc import Iterable

from quiltgen.model.errors import InputError

_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff]++|(?://|#).*+)*+")
MAX_RECORDS = 100_000


def read_json_lines(text: str) -> list[tuple[int, object]]:
    """Each value with its line. A value may run over several lines, and a list stands for its items."""
    decoder, values = json.JSONDecoder(), []
    place, line, counted_to, count = 0, 1, 0, 0
    while (gap := _BETWEEN_VALUES.match(text, place)) and (place := gap.end()) < len(text):
        line, counted_to = line + text.count("\n", counted_to, place), place
        try:
            value, place = decoder.raw_decode(text, place)
        except (ValueError, RecursionError) as error:
            cause = error.msg.lower() if isinstance(error, json.JSONDecodeError) else "too long or too deep"
            raise InputError(
                f"line {line}: this is not valid JSON ({cause}). Check its straight double quotes, commas and brackets."
            ) from None
        items = value if isinstance(value, list) else [value]
        count += len(items) or 1
        if count > MAX_RECORDS:
            raise InputError(f"there are over {MAX_RECORDS:,} records, which is the limit. Split the file.")
        values += [(line, item) for item in items]
    if not values:
        raise InputError("there is no record in it. Write one game on each line.")
    return values


def write_json_lines(values: Iterable[object]) -> bytes:
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values).encode()
