"""Reading files as people save them."""

import codecs
import locale
import re
import sys
from pathlib import Path

from quiltgen.model import limits
from quiltgen.model.errors import InputError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, most: int | None = None) -> bytes:
    """With `most`, reads at most one byte more than that, and leaves it to the caller to refuse a larger file."""
    try:
        if path.is_dir():
            raise InputError("this is a folder. Name a file in it.")
        with path.open("rb") as file:
            data = file.read((most or limits.MAX_FILE_BYTES) + 1)
    except FileNotFoundError:
        raise InputError("there is no such file. Check its name and its folder.") from None
    except OSError as error:
        raise InputError(f"it cannot be read ({error.strerror}). Check its name, or use a copy.") from None
    if most is None:
        limits.check_file_size(len(data))
    return data


def decode(data: bytes) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or a Windows code page."""
    try:
        text = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        text = _from_code_page(data.removeprefix(codecs.BOM_UTF8))
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise InputError("this is not a text file. Save it again as plain text in UTF-8.")
    if not text.strip():
        raise InputError("the file is empty. Check that it was saved.")
    return _without_fence(_with_plain_line_ends(text))


def _from_code_page(data: bytes) -> str:
    """This computer's own code page on Windows, and the Western one elsewhere.

    Where only a part of a UTF-8 file was pasted in from such a file, the rest stays UTF-8.
    """
    code_page = locale.getencoding() if sys.platform == "win32" else "cp1252"
    as_utf8 = data.decode(errors="surrogateescape")
    stray_bytes = len(data) - len(as_utf8.encode(errors="ignore"))
    whole_letters = len(as_utf8) - len(as_utf8.encode("ascii", errors="ignore")) - stray_bytes
    if whole_letters < stray_bytes:
        return data.decode(code_page, errors="replace")
    return as_utf8.translate({0xDC00 + byte: bytes([byte]).decode(code_page, "replace") for byte in range(128, 256)})


def _without_fence(text: str) -> str:
    """Text copied from a forum or a chat may stand between lines of backticks. Its lines keep their numbers."""
    opening, trimmed = re.match(r"(\s*+)```\w*+[ \t]*+(?=\n)", text), text.rstrip()
    if not opening or not trimmed.endswith("\n```"):
        return text
    return opening[1] + trimmed[opening.end() : -len("```")]


def _with_plain_line_ends(text: str) -> str:
    """A file that was converted twice ends its lines in several carriage returns and a line feed."""
    return re.sub(r"(?<!\r)\r++\n", "\n", text.replace("\r\n", "\n")).replace("\r", "\n")


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each Latin letter.
    start = data[:400]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if start[offset::2].count(0) > len(start) / 4:
            return encoding
    return "utf-8"
