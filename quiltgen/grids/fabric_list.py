"""A list of fabrics, such as a maker's solids: a name and a hex code in each row of a CSV file or a workbook."""

import re
from collections import Counter, defaultdict

from quiltgen.formats.text import decode
from quiltgen.formats.zip_file import is_zip
from quiltgen.grids.reading import workbook_sheets
from quiltgen.grids.shown.delimited import read_delimited
from quiltgen.grids.shown.sheet import Sheet
from quiltgen.model.colors import Color, hex_shade, light_tone
from quiltgen.model.errors import InputError, located
from quiltgen.model.limits import MAX_STASH
from quiltgen.model.words import clean_name, folded, quoted

_EXAMPLE = "Give each fabric a row with its name and its hex code, like: Tomato, #c8372d"
_Row = dict[int, str]  # the texts of a row's cells, by column


def read_fabric_list(data: bytes) -> tuple[Color, ...]:
    """Return the fabrics of a list. Its columns may come in any order, with or without headings."""
    sheets = workbook_sheets(data) if is_zip(data) else [read_delimited(decode(data))]
    rows = _rows(sheets[0]) if sheets else {}
    codes = _column_of_codes(rows)
    first = next(number for number, row in rows.items() if _is_meant_as_a_code(row.get(codes, "")))
    headings = next((row for number, row in reversed(rows.items()) if number < first), {})
    named = [column for column, text in headings.items() if re.search(r"(?i)\bname\b", text) and column != codes]
    fabrics: dict[str, Color] = {}
    for number, row in rows.items():
        if number >= first and not row[min(row)].startswith("# "):
            with located(f"row {number + 1}"):
                fabric = _fabric(row, codes, named[:1])
                if fabrics.setdefault(folded(fabric.name), fabric).main != fabric.main:
                    raise InputError(f"an earlier row gives {quoted(fabric.name)} another shade. Rename one of them.")
    if len(fabrics) > MAX_STASH:
        raise InputError(f"there are {len(fabrics):,} fabrics, and the limit is {MAX_STASH:,}. Leave some out.")
    return tuple(fabrics.values())


def _rows(sheet: Sheet) -> dict[int, _Row]:
    rows: defaultdict[int, _Row] = defaultdict(dict)
    for spot, entry in sorted(sheet.entries.items()):
        if entry.text:
            rows[spot.row][spot.column] = entry.text
    for row in rows.values():
        if len(row) == 1 and (typed := re.fullmatch(r"(.+?):? (#\w+)", row[min(row)])):  # typed without a comma
            row |= dict(enumerate(typed.groups(), min(row)))
    return rows


def _column_of_codes(rows: dict[int, _Row]) -> int:
    """Return the column whose cells look most like hex codes."""
    weights: Counter[int] = Counter()
    for row in rows.values():
        weights += Counter({column: _likeness_to_a_code(text) for column, text in row.items()})
    if not weights:
        raise InputError(f"no column holds hex codes. {_EXAMPLE}")
    return weights.most_common(1)[0][0]


def _likeness_to_a_code(text: str) -> int:
    """Return a weight by which the column of hex codes outweighs one of article numbers, which have digits alone."""
    return 0 if not hex_shade(text) else 1 if text.isdigit() else 3


def _is_meant_as_a_code(text: str) -> bool:
    return bool(_shade(text) or re.match(r"#\w", text))


def _shade(text: str) -> str | None:
    """Return the shade for a hex code. A spreadsheet takes one of digits alone for a number, and drops its zeros."""
    return hex_shade(text.zfill(6) if text.isdigit() else text)


def _fabric(row: _Row, codes: int, named: list[int]) -> Color:
    """Return a row's fabric. Where no column is headed as the names, all its other cells make up the name."""
    # Without commas, the words of a name are cells of their own, and push the code to the right.
    column = codes if _shade(row.get(codes, "")) else max(row)
    if not (shade := _shade(row[column])):
        raise InputError(f"{quoted(row.get(codes, ''))} is not a hex code. {_EXAMPLE}")
    name = " ".join(row.get(other, "") for other in named or row if other != column)
    if not name.strip():
        raise InputError(f"the fabric {shade} has no name. {_EXAMPLE}")
    return Color(clean_name(name), shade, light_tone(shade))
