"""A first pass over TOML text: it finds the lines of the keys, and refuses what would keep tomllib busy for long."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quiltgen.model.errors import InputError

MAX_LINES = 100_000
MAX_TOKENS = 400_000
MAX_BARE_WORD = 400  # tomllib needs over 100 bytes for each digit of a number
MAX_DEPTH = 16  # of brackets, and of the parts of a dotted key; tomllib's time grows with the square of the latter

_TOKEN = re.compile(
    r'''
      \#.*+
    | """(?:[^"\\]++|\\(?s:.)|"(?!""))*+"{0,5}
    | \'\'\'(?:[^']++|'(?!\'\'))*+'{0,5}
    | (?P<word> "(?:[^"\\\n]++|\\.)*+"? | '[^'\n]*+'? | [\w-]++ )
    | (?P<sign> [.,=\[\]{}] )
    ''',
    re.VERBOSE,
)


@dataclass(frozen=True)
class Outline:
    """Where each key stands, since tomllib keeps no positions. Lines are counted from 0."""

    lines_by_key: Mapping[str, Sequence[int]]

    def line_of(self, key: str, start: int) -> int:
        """The first line from `start` on that has the key, or else `start`."""
        lines = self.lines_by_key.get(plain_key(key), ())
        place = bisect_left(lines, start)
        return lines[place] if place < len(lines) else start


def plain_key(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def outline(text: str) -> Outline:
    if text.count("\n") > MAX_LINES:
        raise InputError(f"the file has over {MAX_LINES:,} lines, which is the limit. Remove blank and unused ones.")
    lines_by_key = defaultdict(list)
    line = counted_to = dots = depth = 0
    word = None
    for count, token in enumerate(_TOKEN.finditer(text)):
        new_lines = text.count("\n", counted_to, token.start())
        line, counted_to = line + new_lines, token.start()
        sign = token["sign"]
        if word and not new_lines and sign in ("=", ".", "]"):
            lines_by_key[plain_key(word.strip("\"'"))].append(line)
        word = token["word"]
        if word and len(word) > MAX_BARE_WORD and word[0] not in "\"'":
            raise InputError(f"line {line + 1}: a word or number has over {MAX_BARE_WORD} characters. Shorten it.")
        if new_lines or sign not in (".", None):
            dots = 0
        dots += sign == "."
        depth += (sign in ("[", "{")) - (sign in ("]", "}"))
        _check_limits(line, count, dots, depth)
    return Outline(lines_by_key)


def _check_limits(line: int, tokens: int, dots: int, depth: int) -> None:
    if tokens > MAX_TOKENS:
        raise InputError(f"the file has over {MAX_TOKENS:,} words and signs, which is the limit. Remove unused parts.")
    if dots >= MAX_DEPTH:
        raise InputError(
            f"line {line + 1}: there are {MAX_DEPTH} or more dots outside quotes, and no key has that many. "
            "Put a name or a grid with dots between quotes."
        )
    if depth > MAX_DEPTH:
        raise InputError(f"line {line + 1}: over {MAX_DEPTH} brackets are open at once. Close each one that you open.")
