"""My designs: listing, opening, saving, copying, renaming and deleting them."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path

from quiltgen.api.studio.folder import Folder, Stored, is_own_name, version_of
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.opening import card, shipped_quilt
from quiltgen.api.studio.picture import thumbnail
from quiltgen.api.studio.requests import quilt_from
from quiltgen.api.studio.view import design_view
from quiltgen.formats.toml_reader import read_pattern
from quiltgen.formats.toml_writer import write_pattern
from quiltgen.model.errors import InputError, located
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.limits import MAX_NAME_LENGTH
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import clean_name

_STALE = "This design was changed in another tab or program meanwhile. Both are kept: yours goes on as {name}."
_NOT_OURS = "The studio leaves your own file {file} as it is. Your changes go on in {name}, under My designs."


class Designs:
    def __init__(self, path: Path, inputs: list[Path]) -> None:
        self.folder = Folder(path, inputs)
        self._written: dict[str, str] = {}  # the version that this studio last wrote of each file

    def listed(self, _request: JsonObject) -> Json:
        return {
            "folder": str(self.folder.path),
            "designs": [self._card(path) for path in self.folder.files()],
            "deleted": [self._card(path) for path in self.folder.files(deleted=True)],
        }

    def open(self, request: JsonObject) -> Json:
        """With no design, if the page has this version already."""
        stored = self.folder.read(self._path(request))
        if stored.version == request.optional_text("version"):
            return _answer(stored)
        return {**_answer(stored), "design": design_view(_quilt(stored))}

    def save(self, request: JsonObject) -> Json:
        """Over the version that the page last saw, and over no other: then the design becomes a new file."""
        text, file = request.text("pattern"), request.optional_text("file")
        name = quilt_from(text).pattern.name
        with self.folder.lock:
            path = self.folder.find(file) if file else None
            if path is None:
                return _answer(self.folder.create(name, text))
            if self.folder.holds(path, request.optional_text("version")):
                old = self.folder.read(path)
                if self._is_ours(path, old):
                    self._written[path.name] = self.folder.overwrite(path, text).version
                    is_renamed = _quilt(old).pattern.name != name
                    return _answer(self.folder.read(self.folder.rename(path, name) if is_renamed else path))
                return self._copied(text, _NOT_OURS, path)
            if self.folder.holds(path, version_of(text.encode())):  # saved before, but the answer was lost
                return _answer(self.folder.read(path))
            return self._copied(text, _STALE, path)

    def copy(self, request: JsonObject) -> Json:
        path = self._path(request)
        return self._copied(write_pattern(_quilt(self.folder.read(path)).pattern), "", path)

    def rename(self, request: JsonObject) -> Json:
        with self.folder.lock:
            stored = self.folder.read(self._path(request))
            text = write_pattern(replace(_quilt(stored).pattern, name=clean_name(request.text("name"))))
            return self.save(JsonObject({"pattern": text, "file": stored.file, "version": stored.version}))

    def delete(self, request: JsonObject) -> Json:
        return {"file": self.folder.delete(self._path(request)).name}

    def restore(self, request: JsonObject) -> Json:
        return {"file": self.folder.restore(self._path(request, deleted=True)).name}

    def thumbnail(self, request: JsonObject) -> tuple[bytes, str]:
        if name := request.optional_text("shipped"):
            return shipped_thumbnail(name)
        return _thumbnail(self.folder.read(self._path(request, "deleted" in request.values)).text)

    def _path(self, request: JsonObject, deleted: bool = False) -> Path:
        file = request.text("file")
        if not (path := self.folder.find(file, deleted)):
            raise InputError("that design is no longer in the folder. Choose another under My designs.")
        return path

    def _card(self, path: Path) -> Json:
        try:
            stored = self.folder.read(path)
            return {**_answer(stored), "changed": path.stat().st_mtime, **_card(stored.text, path.stem)}
        except (InputError, OSError) as error:
            return {"file": path.name, "name": path.name, "problem": for_page(str(error))}

    def _is_ours(self, path: Path, stored: Stored) -> bool:
        """A file that she named or wrote notes in is hers, since the studio would not write those again."""
        if self.folder.is_input(path) or not is_own_name(path):
            return False
        if self._written.get(path.name) == stored.version:
            return True
        written = write_pattern(_quilt(stored).pattern)
        return written == stored.text or _comments(stored.text) <= _comments(written)

    def _copied(self, text: str, notice: str, original: Path) -> Json:
        pattern = quilt_from(text).pattern
        stem = re.sub(r" \(copy( \d+)?\)$", "", pattern.name)[: MAX_NAME_LENGTH - len(" (copy 999)")].strip()
        with self.folder.lock:
            taken = {self._card(path)["name"] for path in self.folder.files()}
            names = (f"{stem} (copy)" if number == 1 else f"{stem} (copy {number})" for number in count(1))
            name = pattern.name if pattern.name not in taken else next(name for name in names if name not in taken)
            stored = self.folder.create(name, write_pattern(replace(pattern, name=name)))
        news = notice.format(name=f"“{name}”", file=original.name)
        return {**_answer(stored), "design": design_view(quilt_from(stored.text)), "notice": news}


def _answer(stored: Stored) -> Json:
    return {"file": stored.file, "version": stored.version}


def _quilt(stored: Stored) -> Quilt:
    with located(stored.file):
        if re.search(r"(?m)^name = ", stored.text):
            return quilt_from(stored.text)
        return Quilt.of(read_pattern(stored.text, Path(stored.file).stem[:MAX_NAME_LENGTH]))


def _comments(text: str) -> set[str]:
    without_strings = re.sub(r'"(?:[^"\\\n]|\\.)*"', "", text)
    return {comment.strip() for comment in re.findall(r"#.*", without_strings)}


@lru_cache(maxsize=512)
def _card(text: str, stem: str) -> Json:
    try:
        return card(Quilt.of(read_pattern(text, stem[:MAX_NAME_LENGTH])))
    except InputError as error:
        return {"name": stem, "problem": for_page(error.message)}


@lru_cache(maxsize=64)
def shipped_thumbnail(name: str) -> tuple[bytes, str]:
    return thumbnail(shipped_quilt(name))


@lru_cache(maxsize=128)
def _thumbnail(text: str) -> tuple[bytes, str]:
    return thumbnail(Quilt.of(read_pattern(text, "Quilt")))
