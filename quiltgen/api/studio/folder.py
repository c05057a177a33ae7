"""The folder of her designs: ordinary pattern files, each with an id that outlasts its name.

The ids stand in a hidden index beside the files, so that a file is never changed just to identify it, and a copy that
she makes of one is another design. A second hidden file has each design's choices, such as the width of her fabric.
"""

import hashlib
import json
import os
import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from filelock import FileLock

from quiltgen.formats.saving.whole_file import rename, write_whole
from quiltgen.formats.text import decode, read_bytes
from quiltgen.model.errors import InputError, QuiltgenError, located
from quiltgen.model.json_object import Json
from quiltgen.model.words import quoted

Value = TypeVar("Value")

DELETED = "Deleted"
_INDEX, _CHOICES, _LOCK = ".quiltgen-ids.json", ".quiltgen-choices.json", ".quiltgen.lock"
_LONGEST_STEM = 120  # bytes, which leaves room for a number and the ending on any file system
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # names that Windows keeps for itself


class FolderError(QuiltgenError):
    """The folder cannot be read or written."""


class Entry(NamedTuple):
    """A design's file, in the folder or among the deleted ones."""

    id: str
    path: Path
    is_deleted: bool = False


class Contents(NamedTuple):
    text: str
    version: str  # a hash of the file's bytes


def file_stem(name: str) -> str:
    """Return the name of a design's file, without its ending."""
    stem = "-".join(re.findall(r"\w+", name.lower().replace("'", "").replace("’", "")))
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").strip("-") or "quilt"
    return f"{stem}-quilt" if _DEVICES.fullmatch(stem) else stem


def is_own_name(path: Path) -> bool:
    """Whether the studio could have given a file this name."""
    stem = re.sub(r"-\d+$", "", path.stem)
    return path.suffix == ".toml" and stem == file_stem(stem)


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Folder:
    """Lists, reads, writes and moves the files. It makes every new name itself, and takes no path from a request."""

    def __init__(self, path: Path, inputs: Iterable[Path] = ()) -> None:
        """`inputs` were given on the command line, and are never changed."""
        self.path, self._inputs = path, [each for each in inputs if each.is_file()]
        self._thread_lock, self._process_lock = threading.RLock(), FileLock(path / _LOCK)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keep other requests and other studios out. Every change must be made inside this."""
        with self._thread_lock, self._explaining("write"):
            self.path.mkdir(parents=True, exist_ok=True)
            with self._process_lock:
                yield

    def entries(self) -> list[Entry]:
        """Return every design, the newest first, and then the deleted ones."""
        with self._thread_lock, self._explaining("read"):
            index, entries = self._read_index(), []
            paths = [*_pattern_files(self.path), *_pattern_files(self.path / DELETED, follow_link=False)]
            taken = set(index.values())
            for path in paths:
                id = index.get(self._key(path)) or _id_from_name(self._key(path), taken)
                entries.append(Entry(id, path, path.parent != self.path))
            return entries

    def read(self, entry: Entry) -> Contents:
        with located(entry.path.name):
            data = read_bytes(entry.path)
            return Contents(decode(data), short_hash(data))

    def version(self, entry: Entry) -> str:
        """Return the version of a file, even of one that is not text."""
        return short_hash(self.bytes_of(entry.path))

    def bytes_of(self, path: Path) -> bytes:
        with self._explaining("read"):
            return path.read_bytes()

    def is_input(self, entry: Entry) -> bool:
        return any(each.exists() and entry.path.samefile(each) for each in self._inputs)

    def create(self, id: str, name: str, data: bytes, choices: Json) -> Entry:
        entry = Entry(id, _free_path(self.path, file_stem(name)))
        self.choose(id, choices)  # first, so that the design never exists without them
        self._write_index(entry)
        write_whole(entry.path, data)
        return entry

    def overwrite(self, entry: Entry, text: str) -> None:
        write_whole(entry.path, text.encode())

    def rename(self, entry: Entry, name: str) -> Entry:
        """Give the file the name that belongs to the design's name, unless it has that already."""
        if re.fullmatch(rf"{re.escape(file_stem(name))}(-\d+)?", entry.path.stem):
            return entry
        return self._move(entry, self.path, file_stem(name))

    def delete(self, entry: Entry) -> Entry:
        if self.is_input(entry):
            raise InputError(f"the studio was started with {quoted(entry.path.name)}, and never changes that file.")
        if (self.path / DELETED).is_symlink():
            raise FolderError(f"{self.path / DELETED} is a link to another folder. Remove the link.")
        return self._move(entry, self.path / DELETED, file_stem(entry.path.stem))

    def restore(self, entry: Entry) -> Entry:
        return self._move(entry, self.path, file_stem(entry.path.stem))

    def choices_by_id(self) -> dict[str, Json]:
        """Return what each design's file does not hold: her options, and how it was in settings that she left."""
        return self._read_hidden(_CHOICES, dict)

    def choices(self, id: str) -> Json:
        return self.choices_by_id().get(id, {})

    def choose(self, id: str, changes: Json) -> None:
        """Change some of a design's choices, and keep the others."""
        if changes:
            every = self.choices_by_id()
            every[id] = every.get(id, {}) | changes
            write_whole(self.path / _CHOICES, json.dumps(every, indent=0).encode())

    def _move(self, entry: Entry, place: Path, stem: str) -> Entry:
        """Move a file. The index lists both paths meanwhile, so that the id survives if the studio is killed."""
        place.mkdir(exist_ok=True)
        moved = Entry(entry.id, _free_path(place, stem), place != self.path)
        self._write_index(moved)
        rename(entry.path, moved.path)
        self._write_index(moved)
        return moved

    def _key(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def _read_index(self) -> dict[str, str]:
        """Return the ids by path. Without a sound index, every file is known by its name."""
        return self._read_hidden(_INDEX, str)

    def _read_hidden(self, name: str, kind: type[Value]) -> dict[str, Value]:
        """Return the JSON object in a hidden file, or an empty one unless all its values are of this kind."""
        with suppress(OSError, ValueError):
            found = json.loads((self.path / name).read_bytes())
            if isinstance(found, dict) and all(isinstance(value, kind) for value in found.values()):
                return found
        return {}

    def _write_index(self, new: Entry) -> None:
        index = {self._key(entry.path): entry.id for entry in (*self.entries(), new)}
        write_whole(self.path / _INDEX, json.dumps(index, indent=0).encode())

    @contextmanager
    def _explaining(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = "a file stands in its way" if isinstance(error, FileExistsError) else str(error.strerror).lower()
            raise FolderError(f"the studio cannot {verb} the folder {self.path} ({cause}).") from None


def _pattern_files(place: Path, follow_link: bool = True) -> list[Path]:
    """Return the pattern files in a folder, the newest first. Links to files are left out, as they may lead out."""
    if not place.is_dir() or (place.is_symlink() and not follow_link):
        return []
    found = [each for each in place.iterdir() if each.suffix.lower() == ".toml" and each.name[0] != "."]
    plain = [each for each in found if each.is_file() and not each.is_symlink()]
    return sorted(plain, key=lambda each: each.stat().st_mtime_ns, reverse=True)


def _id_from_name(key: str, taken: set[str]) -> str:
    """Return the id of a file that the index does not list yet. It is the same each time, and no other design's."""
    ids = (short_hash(os.fsencode(f"{key} {attempt}")) for attempt in count())
    return next(id for id in ids if id not in taken)


def _free_path(place: Path, stem: str) -> Path:
    paths = (place / (f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
