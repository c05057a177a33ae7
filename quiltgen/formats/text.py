"""Reading files as people save them."""

import codecs
import re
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
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or the Western Windows code page."""
    try:
        text = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise InputError("this is not a text file. Save it again as plain text in UTF-8.")
    if not text.strip():
        raise InputError("the file is empty. Check that it was saved.")
    return _with_plain_line_ends(text)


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
