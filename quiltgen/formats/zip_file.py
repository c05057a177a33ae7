"""Telling a ZIP archive, and writing one with the same bytes each time."""

from collections.abc import Mapping
from io import BytesIO

_FIXED_TIME = (2000, 1, 1, 0, 0, 0)
_UNIX, _READABLE_FILE = 3, 0o100644


def is_zip(data: bytes) -> bool:
    """Whether the bytes begin like a ZIP archive, as those of a workbook do."""
    return data.startswith(b"PK\x03\x04")


def write_zip(files: Mapping[str, bytes]) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name, _FIXED_TIME)
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return buffer.getvalue()
