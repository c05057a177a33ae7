"""The folder of her designs: ordinary pattern files, which no stale tab and no outside edit can overwrite."""

import hashlib
import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quiltgen.formats.text import decode, read_bytes
from quiltgen.formats.whole_file import write_whole
from quiltgen.model.errors import InputError, QuiltgenError
from quiltgen.model.words import quoted

DELETED = "Deleted"
_LONGEST_STEM = 120  # bytes
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # names that Windows keeps for itself


class FolderError(QuiltgenError):
    """The folder cannot be read or written."""


class Stored(NamedTuple):
    file: str
    version: str  # of its bytes
    text: str


def file_stem(name: str) -> str:
    stem = "-".join(re.findall(r"\w+", name.lower().replace("'", "").replace("’", "")))
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").strip("-") or "quilt"
    return f"{stem}-quilt" if _DEVICES.fullmatch(stem) else stem


def is_own_name(path: Path) -> bool:
    """Whether the studio could have given a file this name."""
    stem = re.sub(r"-\d+$", "", path.stem)
    return path.suffix == ".toml" and stem == file_stem(stem)


class Folder:
    """A request names a file only to choose among those that are there; new names are made here."""

    def __init__(self, path: Path, inputs: Iterable[Path] = ()) -> None:
        """`inputs` were given on the command line, and are never changed."""
        self.path, self.inputs = path, [each for each in inputs if each.is_file()]
        self.lock = threading.RLock()
        self._renamed: dict[str, str] = {}

    def files(self, deleted: bool = False) -> list[Path]:
        """The newest first. A link may lead out of the folder, and is passed over."""
        place = self.path / DELETED if deleted else self.path
        with self.lock, self._trouble("read"):
            if not place.is_dir() or (deleted and place.is_symlink()):
                return []
            found = [each for each in place.iterdir() if each.suffix.lower() == ".toml" and each.name[0] != "."]
            plain = [each for each in found if each.is_file() and not each.is_symlink()]
            return sorted(plain, key=lambda each: each.stat().st_mtime_ns, reverse=True)

    def find(self, file: str, deleted: bool = False) -> Path | None:
        """Also by a name that the file had before its design was renamed."""
        there = {each.name: each for each in self.files(deleted)}
        return there.get(file) or (None if deleted else there.get(self._renamed.get(file, "")))

    def read(self, path: Path) -> Stored:
        data = read_bytes(path)
        return Stored(path.name, version_of(data), decode(data))

    def holds(self, path: Path, version: str | None) -> bool:
        """Whether a file is still as it was read."""
        with self._trouble("read"):
            return version_of(path.read_bytes()) == version

    def is_input(self, path: Path) -> bool:
        return any(each.exists() and path.samefile(each) for each in self.inputs)

    def create(self, name: str, text: str) -> Stored:
        with self.lock, self._trouble("write"):
            path = self._claim(self.path, file_stem(name))
            try:
                return self.overwrite(path, text)
            except FolderError:
                path.unlink(missing_ok=True)
                raise

    def overwrite(self, path: Path, text: str) -> Stored:
        with self._trouble("write"):
            write_whole(path, text.encode())
        return Stored(path.name, version_of(text.encode()), text)

    def rename(self, path: Path, name: str) -> Path:
        """The file's name follows the design's."""
        if re.fullmatch(rf"{re.escape(file_stem(name))}(-\d+)?", path.stem):
            return path
        new = self._move(path, self.path, file_stem(name))
        self._renamed = {old: new.name if now == path.name else now for old, now in self._renamed.items()}
        self._renamed[path.name] = new.name
        return new

    def delete(self, path: Path) -> Path:
        if self.is_input(path):
            raise InputError(f"the studio was started with {quoted(path.name)}, and never changes that file.")
        if (self.path / DELETED).is_symlink():
            raise FolderError(f"{self.path / DELETED} is a link to another folder. Remove the link.")
        return self._move(path, self.path / DELETED, file_stem(path.stem))

    def restore(self, path: Path) -> Path:
        return self._move(path, self.path, file_stem(path.stem))

    def _move(self, path: Path, place: Path, stem: str) -> Path:
        with self.lock, self._trouble("write"):
            new = self._claim(place, stem)
            try:
                return path.replace(new)
            except OSError:
                new.unlink(missing_ok=True)
                raise

    def _claim(self, place: Path, stem: str) -> Path:
        """A new, empty file. Making it is one step, so that a second studio cannot take the same name."""
        place.mkdir(parents=True, exist_ok=True)
        paths = (place / (f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml") for number in count(1))
        return next(path for path in paths if _is_made(path))

    @contextmanager
    def _trouble(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = "a file stands in its way" if isinstance(error, FileExistsError) else str(error.strerror).lower()
            raise FolderError(f"the studio cannot {verb} the folder {self.path} ({cause}).") from None


def _is_made(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
