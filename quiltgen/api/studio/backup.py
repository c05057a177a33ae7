"""One file with all her designs, photos and games. Restoring it adds what is missing, and replaces nothing.

It is a ZIP of pattern files, photos and the stash. Its index has the designs' ids and choices, and what the browser
had kept.
"""

import json
import os
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from io import BytesIO
from itertools import chain, count
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from quiltgen.api.document import Document
from quiltgen.api.studio import photos
from quiltgen.api.studio.folder import DELETED, Folder, file_stem, short_hash
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.requests import choices_in, quilt_from
from quiltgen.api.studio.stash import STASH, load_into_stash, stash_file
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.formats.pictures import PICTURE_ENDINGS
from quiltgen.formats.text import decode
from quiltgen.model import limits
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.words import counted

MAX_BACKUP_BYTES = 300 * 1024 * 1024

_INDEX, _FORMAT = "quiltgen-backup.json", 1
_MOST_DESIGNS = 2000
_MOST_INDEX_BYTES = 100 * 1024 * 1024
_LATEST_TIME = 2**32
_FROM_BACKUP = " (from backup)"
_NO_BACKUP = "this is no backup from the studio, or it is damaged. Choose a file whose name ends in .quiltgen."
_TOO_LARGE = f"a backup holds at most 300 MB and {_MOST_DESIGNS:,} designs. Copy the pattern files themselves instead."
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, LookupError, ValueError)


class _Design(NamedTuple):
    id: str
    name: str  # of its file, without the ending
    data: bytes
    is_deleted: bool
    changed: int | None  # in seconds since 1970
    choices: Json


class _Backup(NamedTuple):
    designs: list[_Design]
    photos: list[bytes]
    other_photos: dict[str, bytes]  # by the name that a file of her own gives them
    stash: bytes | None
    kept: object  # by the browser


def make_backup(folder: Folder, request: JsonObject) -> tuple[str, Document]:
    """Return the backup's name, and the file. The page sends the designs that are `unsaved`, and what it has `kept`."""
    designs = [*_saved_designs(folder), *map(_unsaved_design, request.items("unsaved"))]
    files = _photos_and_stash(folder, designs)
    listing = []
    for design in designs:
        place = f"{DELETED}/" if design.is_deleted else ""
        names = (f"{place}{design.name}{'' if number == 1 else f'-{number}'}.toml" for number in count(1))
        file = next(name for name in names if name not in files)
        files[file] = design.data
        listing.append({"id": design.id, "file": file, "changed": design.changed, "choices": design.choices})
    files[_INDEX] = json.dumps({"format": _FORMAT, "designs": listing, "kept": request.values.get("kept")}).encode()
    size = sum(map(len, files.values()))
    if len(designs) > _MOST_DESIGNS or size > MAX_BACKUP_BYTES or len(files[_INDEX]) > _MOST_INDEX_BYTES:
        raise InputError(_TOO_LARGE)
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    summary = counted(sum(not design.is_deleted for design in designs), "design")
    # Safari would unpack a file that ends in .zip, and throw it away.
    return f"backup-{date.today()}.quiltgen", Document(buffer.getvalue(), summary)


def _saved_designs(folder: Folder) -> Iterator[_Design]:
    choices = folder.choices_by_id()
    for entry in reversed(folder.entries()):
        data, changed = folder.bytes_of(entry.path), int(entry.path.stat().st_mtime)
        yield _Design(entry.id, entry.path.stem, data, entry.is_deleted, changed, choices.get(entry.id, {}))


def _unsaved_design(values: object) -> _Design:
    note = JsonObject.of(values)
    stem, text = file_stem(note.text("name")), note.text("pattern")
    return _Design(note.text("id"), stem, text.encode(), False, None, choices_in(note))


def _photos_and_stash(folder: Folder, designs: Sequence[_Design]) -> dict[str, bytes]:
    """Return the files that go into a backup beside the designs, by their names in it."""
    own = (f"{photos.PHOTOS}/{path.name}" for path in (folder.path / photos.PHOTOS).glob("*"))
    others = photos.other_photo_names(folder, (design.data for design in designs))
    files = {name: data for name in own if (data := photos.read_photo(folder, name))}
    files |= {name: data for name in others if (data := photos.read_other_photo(folder, name))}
    if stash := stash_file(folder):
        files[STASH] = stash
    return files


def restore_backup(folder: Folder, data: bytes) -> Json:
    """Add what the folder lacks. Return counts, the id that each design now has, and what the browser had kept."""
    backup = _read(data)
    outcomes: Counter[str] = Counter()
    ids = {}
    with folder.changing():
        for photo in backup.photos:
            photos.add_photo(folder, photo)
        left_out = [
            name for name, data in backup.other_photos.items() if not photos.restore_other_photo(folder, name, data)
        ]
        for design in backup.designs:
            ids[design.id], outcome = _restore(folder, design)
            outcomes[outcome] += not design.is_deleted
        about_stash = _restore_stash(folder, backup.stash) if backup.stash else ""
    counts = {outcome: outcomes[outcome] for outcome in ("added", "beside", "present")}
    return {**counts, "ids": ids, "stash": about_stash, "photos_left_out": left_out, "kept": backup.kept}


def _restore_stash(folder: Folder, stash: bytes) -> str:
    """Return what became of the backup's stash. A fault in it, or in hers, must not cost her the games."""
    try:
        return f"The stash: {load_into_stash(folder, stash)['summary']}"
    except InputError as error:
        return f"The stash is not restored: {for_page(error.message)}"


def _read(data: bytes) -> _Backup:
    """Read the whole backup first, so that a damaged one changes nothing."""
    if len(data) > MAX_BACKUP_BYTES:
        raise InputError(_TOO_LARGE)
    try:
        archive = ZipFile(BytesIO(data))
        index = JsonObject.of(json.loads(_member(archive, _INDEX, _MOST_INDEX_BYTES)))
        is_newer = index.number("format") > _FORMAT
        listing = [] if is_newer else [JsonObject.of(each) for each in index.items("designs")]
        photo_names = [name for name in archive.namelist() if name.lower().endswith(PICTURE_ENDINGS)]
        size = sum(archive.getinfo(name).file_size for name in (*photo_names, *(each.text("file") for each in listing)))
        is_too_large = len(listing) > _MOST_DESIGNS or size > MAX_BACKUP_BYTES
        designs = [] if is_too_large else [_design(archive, each) for each in listing]
        pictures = (
            {} if is_too_large else {name: _member(archive, name, limits.MAX_PICTURE_BYTES) for name in photo_names}
        )
        stash = _member(archive, STASH) if STASH in archive.namelist() else None
    except (*_DAMAGE, InputError):
        raise InputError(_NO_BACKUP) from None
    if is_newer:
        raise InputError("a newer quiltgen made this backup. Update this one, and restore it then.")
    if is_too_large:
        raise InputError(_TOO_LARGE)
    own = [data for name, data in pictures.items() if photos.is_photo_name(name)]
    others = {name: data for name, data in pictures.items() if not photos.is_photo_name(name)}
    return _Backup(designs, own, others, stash, index.values.get("kept"))


def _member(archive: ZipFile, name: str, most_bytes: int = limits.MAX_FILE_BYTES) -> bytes:
    with archive.open(name) as member:
        data = member.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise ValueError("the studio writes no file of this size")
    return data


def _design(archive: ZipFile, listed: JsonObject) -> _Design:
    file = PurePosixPath(listed.text("file"))
    changed = None if listed.values.get("changed") is None else min(max(listed.number("changed"), 0), _LATEST_TIME)
    data, is_deleted = _member(archive, str(file)), file.parent.name == DELETED
    return _Design(listed.text("id"), file.stem, data, is_deleted, changed, choices_in(listed))


def _restore(folder: Folder, design: _Design) -> tuple[str, str]:
    """Return the design's id, and "added", "present", or "beside" if it now stands beside another version of itself."""
    by_id = {entry.id: entry for entry in folder.entries()}
    other_ids = (short_hash(f"{design.id!r} {attempt} ".encode() + design.data) for attempt in count())
    for id in chain([design.id], other_ids):
        data, outcome = (design.data, "added") if id == design.id else (_renamed(design.data), "beside")
        entry = by_id.get(id)
        if entry is None:
            entry = folder.create(id, design.name, data, design.choices)
            if design.changed:
                os.utime(entry.path, (design.changed, design.changed))
            if design.is_deleted:
                folder.delete(entry)
            return id, outcome
        if folder.version(entry) == short_hash(data):
            if design.is_deleted or not entry.is_deleted:
                return id, "present"
            folder.restore(entry)
            return id, "added"
    raise AssertionError("there is always another id")


def _renamed(data: bytes) -> bytes:
    """Return a pattern file under a name that tells it from the other version, or as it is if it has a fault."""
    with suppress(InputError):
        pattern = quilt_from(decode(data)).pattern
        name = pattern.name[: limits.MAX_NAME_LENGTH - len(_FROM_BACKUP)].strip() + _FROM_BACKUP
        return write_pattern(replace(pattern, name=name)).encode()
    return data
