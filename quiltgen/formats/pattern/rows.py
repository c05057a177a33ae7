"""The rows of a `grid` or a `layout`."""

import re
from collections import Counter
from collections.abc import Callable, Container

from quiltgen.formats.pattern.source import TomlTable
from quiltgen.formats.pattern.values import Palette
from quiltgen.model import limits
from quiltgen.model.blocks import Placement, Rows
from quiltgen.model.cells import KINDS
from quiltgen.model.colors import Fabric
from quiltgen.model.errors import InputError, placed
from quiltgen.model.spots import Spot
from quiltgen.model.words import counted, folded, listing, quoted, tidy

COMMENT = "#"  # as a word by itself, since a color may be called #12
_SIGN = re.compile("([" + re.escape("".join(KINDS)) + "])")
_SPACED_COLORS = re.compile(r"(?<!\S)[^\s()]++\([^()]{0,2000}+\)")
_ENTRY = re.compile(r"([^:]+)(:flip)?(?::(0|90|180|270)°?)?", re.IGNORECASE)


class LocatedError(InputError):
    """An error from inside a block's definition. It names its line, so the layouts that use the block add none."""


def read_grid(table: TomlTable, palette: Palette, names: Container[str], staggered: bool = False) -> Rows:
    """Read the rows of cells. `names` are those of the blocks and fabrics, for telling a user who typed one."""
    keys = {color.key.lower(): Fabric(color.name, light=True) for color in palette if color.key}
    keys |= {color.key: Fabric(color.name) for color in palette if color.key}
    return _rows(table, "grid", "cell", _words, lambda word: _cell(word, keys, names), staggered)


def read_layout(
    table: TomlTable, key: str, named: Callable[[str], Placement], names: Container[str], staggered: bool = False
) -> Rows:
    """Read rows of entries. `named` gives the block or fabric for a word; `names` are those that the file defines."""
    return _rows(
        table, key, "place", lambda line: _entry_words(line, names), lambda word: _entry(word, named), staggered
    )


def read_entry(text: str, named: Callable[[str], Placement], names: Container[str]) -> Placement:
    """Read one entry that stands by itself, so that its name may keep its spaces."""
    return _entry("-".join(_entry_words(text, names)), named)


def _entry_words(line: str, names: Container[str]) -> list[str]:
    """Split a line into entries. Spaces between the parentheses of star(red, cream) do not end one."""
    return _words(
        _SPACED_COLORS.sub(
            lambda found: found[0] if folded(found[0].split()[0].partition(":")[0]) in names else _unspaced(found[0]),
            tidy(line),
        )
    )


def _unspaced(colorway: str) -> str:
    return re.sub(r" ?([(,)]) ?", r"\1", colorway).replace(" ", "-")


def _rows(
    table: TomlTable,
    key: str,
    noun: str,
    split: Callable[[str], list[str]],
    read: Callable[[str], Placement],
    staggered: bool,
) -> Rows:
    """Read rows of one length. If they are `staggered`, every second one may be longer by one."""
    with table.at(key):
        rows = [words for line in _text(table, key).split("\n") if (words := split(line))]
        if not rows and _text(table, key).strip():
            raise InputError(
                f"each row of the {key} begins with {COMMENT}, which makes it a comment. Delete that sign."
            )
        if not rows:
            raise InputError(f"the {key} is empty. Write one row of the quilt on each line.")
        limits.check_grid_size(len(rows), max(map(len, rows)))
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    is_staggered = staggered and all(len(words) == len(rows[0]) + row % 2 for row, words in enumerate(rows))
    entries: dict[str, Placement] = {}
    for row, words in enumerate(rows):
        for word in dict.fromkeys(words):
            try:
                entries[word] = entries.get(word) or read(word)
            except LocatedError:
                raise
            except InputError as error:
                place = f"line {_line_of_row(table, key, words, split)}, {noun} {Spot(row, words.index(word)).name}"
                raise InputError(placed(place, error.message)) from None
        if len(words) != usual and not is_staggered:
            raise InputError(
                f"line {_line_of_row(table, key, words, split)}: row {row + 1} of the {key} has "
                f"{counted(len(words), noun)}, and the others have {usual}. Make all rows the same length."
            )
    return tuple(tuple(map(entries.__getitem__, words)) for words in rows)


def _text(table: TomlTable, key: str) -> str:
    """Return the rows as one text. The file may also give them as a list of lines, or of lists of entries."""
    rows = table.values[key]
    if not isinstance(rows, list):
        return table.text(key)
    listed = [row if isinstance(row, list) else [row] for row in rows]
    if not all(isinstance(word, str) for row in listed for word in row):
        raise InputError(f"the {key} must be text. Put its rows between ''' quotes, one on each line.")
    return "\n".join(map(" ".join, listed))


def _words(line: str) -> list[str]:
    words = tidy(line).split()
    return words[: words.index(COMMENT)] if COMMENT in words else words


def _line_of_row(table: TomlTable, key: str, words: list[str], split: Callable[[str], list[str]]) -> int:
    start, lines = table.line_of(key), table.file.text.split("\n")
    return 1 + next((i for i in range(start, len(lines)) if split(lines[i]) == words), start)


def _cell(word: str, keys: dict[str, Fabric], names: Container[str]) -> Placement:
    parts = _SIGN.split(word)
    if len(parts) > 3 or "" in parts:
        raise InputError(f"{quoted(word)} is not a cell. Write one key, or two with a sign between, like R/y.")
    for key in parts[::2]:
        if key not in keys and folded(key.partition(":")[0]) in names:
            raise InputError(f"{quoted(key)} is a name, and a grid holds keys. Write layout in place of grid.")
        if key not in keys:
            known = listing([known for known in keys if known == known.upper()][:30])
            raise InputError(
                f"no color has the key {quoted(key)}. The keys under [colors] are: {known or 'none'}. "
                f"Two keys may be joined by one of {' '.join(KINDS).strip()}"
            )
    return KINDS[parts[1] if len(parts) > 1 else ""].of(*(keys[key] for key in parts[::2]))


def _entry(word: str, named: Callable[[str], Placement]) -> Placement:
    try:
        return _placed(word, named)
    except InputError as error:
        if isinstance(error, LocatedError) or len(word) < 2 or not word.endswith(","):
            raise
        return _placed(word[:-1], named)  # people put commas between the entries, but a name may end in one too


def _placed(word: str, named: Callable[[str], Placement]) -> Placement:
    match = _ENTRY.fullmatch(word)
    if not match:
        name = word.partition(":")[0][:40] or "star"
        raise InputError(
            f"{quoted(word)} is no way to place a block. Turn it with {name}:90, :180 or :270, "
            f"and flip it with {name}:flip or {name}:flip:90."
        )
    placement = named(match[1])
    return (placement.mirrored() if match[2] else placement).turned(int(match[3] or 0) // 90)
