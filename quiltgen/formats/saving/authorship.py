"""Telling quiltgen's own output, which can be made again, from files that a person made or changed."""

import json
import re
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO

from quiltgen.formats.catalogs import catalog
from quiltgen.formats.text import decode
from quiltgen.formats.zip_file import is_zip
from quiltgen.model.errors import InputError
from quiltgen.model.options import Language

_SEAL = "proof"
_SVG_START = b'<?xml version="1.0" encoding="utf-8" ?>\n<svg baseProfile="full" '
_PNG_HEADER_LENGTH = 33


def sealed(record: Mapping[str, object]) -> dict[str, object]:
    """Return a proof game with a checksum, which tells it from a game that people played or went on with."""
    rest = {key: value for key, value in record.items() if key != _SEAL}
    return {**rest, _SEAL: f"{zlib.crc32(json.dumps(rest, sort_keys=True).encode()):08x}"}


def is_earlier_output(old: bytes, new: bytes, format: str) -> bool:
    """Whether `old` is a file of the kind of `new`, as quiltgen wrote it. A design never is."""
    if old == new or not old:
        return True
    with suppress(ValueError, RecursionError):
        return format in _RECOGNIZERS and _RECOGNIZERS[format](old, new)
    return False


def is_design(data: bytes, format: str) -> bool:
    """Whether a file holds a pattern or a color grid, whatever its ending."""
    if data.startswith((b"%PDF-", b"\x89PNG")):
        return False
    if is_zip(data):
        return b"xl/workbook" in data or b"opendocument.spreadsheet" in data[:200]
    try:
        text = decode(data)
    except InputError:
        return False
    if format in ("csv", "tsv"):
        return all(_first_cell(text) != catalog(each).pgettext("CSV", "Step") for each in Language)  # as a cut list
    return bool(re.search(r"(?im)^[ \t]*(?:grid|layout)[ \t]*=[ \t]*['\"]{3}", text))


def _is_own_pdf(old: bytes, new: bytes) -> bool:
    """Whether `old` is our PDF. A viewer saves notes after the first end mark, or under a header of its own."""
    return b"ReportLab" in old[:100] and b"/Creator (quiltgen)" in old and old.count(b"%%EOF") == 1


def _is_own_svg(old: bytes, new: bytes) -> bool:
    return old.startswith(_SVG_START) and b'font-family="Noto Sans' in old[:400]


def _is_own_png(old: bytes, new: bytes) -> bool:
    return old[_PNG_HEADER_LENGTH + 4 :].startswith(b"tEXtSoftware\0quiltgen")


def _is_own_dxf(old: bytes, new: bytes) -> bool:
    """Whether `old` is our DXF. ezdxf stamps a file with the time, and ours have one fixed time."""
    return b"0.0 @ 2000-01-01T00:00:00" in old and b"$LASTSAVEDBY\n  1\nezdxf\n" in old


def _is_own_zip(old: bytes, new: bytes) -> bool:
    """Whether `old` is our ZIP. Ours give every file one fixed time, so an added or changed one stands out."""
    from zipfile import BadZipFile, ZipFile

    try:
        old_files, new_files = (ZipFile(BytesIO(data)).infolist() for data in (old, new))
    except (BadZipFile, NotImplementedError):
        return False
    old_marks, new_marks = (
        {(file.date_time, file.filename.rpartition(".")[2]) for file in files} for files in (old_files, new_files)
    )
    own_times, own_endings = {time for time, _ in new_marks}, {"svg", *(ending for _, ending in new_marks)}
    return all(time in own_times and ending in own_endings for time, ending in old_marks)


def _is_own_table(old: bytes, new: bytes) -> bool:
    """Whether `old` has the headings of the new table, and nothing typed in under the closing note."""
    old_lines, new_lines = (data.decode("utf-8-sig").strip().splitlines() or [""] for data in (old, new))
    return old_lines[0] == new_lines[0] and _first_cell(old_lines[-1]) == _first_cell(new_lines[-1])


def _first_cell(text: str) -> str:
    return re.split(r"[,;\t]", text, maxsplit=1)[0].strip('"')


def _is_own_json(old: bytes, new: bytes) -> bool:
    """Whether `old` holds proofs whose checksums still fit, or one answer that begins with the same key as `new`."""
    if _is_own_proof(old, new):
        return True
    first_key = re.match(rb'\{\s*"\w+":', new)
    is_one_answer = first_key is not None and old.startswith(first_key[0]) and isinstance(json.loads(old), dict)
    return is_one_answer and not {"moves", "turns", "players"} & json.loads(old).keys()


def _is_own_proof(old: bytes, new: bytes) -> bool:
    with suppress(ValueError):
        records = map(json.loads, old.splitlines())
        return all(isinstance(record, dict) and record == sealed(record) for record in records)
    return False


_RECOGNIZERS: dict[str, Callable[[bytes, bytes], bool]] = {
    "pdf": _is_own_pdf,
    "svg": _is_own_svg,
    "png": _is_own_png,
    "dxf": _is_own_dxf,
    "zip": _is_own_zip,
    "csv": _is_own_table,
    "json": _is_own_json,
    "jsonl": _is_own_proof,
    "ndjson": _is_own_proof,
    "txt": _is_own_proof,
}
