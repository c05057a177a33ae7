"""From a shipped name or a file to a quilt at a size."""

import re
from pathlib import Path

from quiltgen.formats.shipped import DEFAULT, shipped_names, shipped_pattern
from quiltgen.formats.text import decode, read_bytes
from quiltgen.formats.toml_reader import read_pattern
from quiltgen.model import limits
from quiltgen.model.errors import InputError, located
from quiltgen.model.lengths import Length, parse_length, parse_size
from quiltgen.model.pattern import Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.sizing import resized
from quiltgen.model.words import quoted, tidy, way_out

_TEXT_GRIDS = (".csv", ".tsv", ".tab")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers", ".gsheet")


def load(
    pattern: str | Path = DEFAULT,
    *,
    size: str | None = None,
    cell: str | None = None,
    seam: str | None = None,
    base: str | Path | None = None,
    sheet: str | None = None,
) -> Quilt:
    """A shipped pattern, a pattern file or a color grid, at its own size or the one given."""
    design = sized(_load_pattern(pattern, None if base is None else _load_pattern(base), sheet), size, cell, seam)
    with located(str(pattern)):
        return Quilt.of(design)


def sized(pattern: Pattern, size: str | None, cell: str | None, seam: str | None) -> Pattern:
    with located("size"):
        wished = None if size is None else parse_size(size)
    with located("cell"):
        place = None if cell is None else parse_size(cell)
    return resized(pattern, wished, place, length(seam, "seam"))


def length(text: str | None, what: str) -> Length | None:
    with located(what):
        return None if text is None else parse_length(text)


def shipped() -> dict[str, Quilt]:
    return {name: load(name) for name in shipped_names()}


def _load_pattern(source: str | Path, base: Pattern | None = None, sheet: str | None = None) -> Pattern:
    name, path = str(source).lower(), Path(source)
    is_shipped = isinstance(source, str) and name in shipped_names()
    if not is_shipped and re.fullmatch(r"[\w -]{0,100}", str(source)) and not (source and path.exists()):
        raise InputError(f"there is no shipped pattern or file {quoted(source)}. {way_out(name, shipped_names())}")
    with located(str(source)):
        if not is_shipped:
            return read(read_bytes(path), path.name, base, sheet)
        _refuse_grid_options(base, sheet)
        return shipped_pattern(name)


def read(data: bytes, file_name: str, base: Pattern | None = None, sheet: str | None = None) -> Pattern:
    """Goes by what the file holds, since editors and mail programs change endings."""
    limits.check_file_size(len(data))
    suffix = Path(file_name).suffix.lower()
    name = tidy(Path(file_name).stem)[: limits.MAX_NAME_LENGTH].strip() or "Quilt"
    if suffix in _OTHER_SPREADSHEETS:
        raise InputError(f"{suffix} files cannot be read. Save it as .xlsx or .csv.")
    if data.startswith(b"PK\x03\x04") or suffix in (".xlsx", ".xlsm"):
        from quiltgen.formats.xlsx_reader import read_workbook

        grid = read_workbook(data)
    else:
        text = decode(data)
        if suffix == ".toml" or (suffix not in _TEXT_GRIDS and re.search(r"(?im)^[ \t]*(grid|layout)[ \t]*=", text)):
            _refuse_grid_options(base, sheet)
            return read_pattern(text, name)
        from quiltgen.formats.csv_file import read_csv

        if sheet is not None:
            raise InputError("only a workbook has sheets. Leave out the sheet.")
        grid = read_csv(text)
    from quiltgen.design.from_grid import pattern_from_grid

    return pattern_from_grid(grid, name, base, sheet)


def _refuse_grid_options(base: Pattern | None, sheet: str | None) -> None:
    if base or sheet is not None:
        raise InputError(
            "a base and a sheet are for color grids (CSV, TSV, XLSX), and this is a whole pattern. Leave them out."
        )
