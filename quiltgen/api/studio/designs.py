"""My designs: listing, opening, saving, copying, renaming and deleting them.

A request names a design by its "id". Programs that know no ids may name its "file" instead.
"""

import re
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path

from quiltgen.api.studio.folder import Entry, Folder, is_own_name, short_hash
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.opening import card, shipped_quilt
from quiltgen.api.studio.photos import pattern_in, with_own_photos
from quiltgen.api.studio.picture import thumbnail
from quiltgen.api.studio.requests import choices_in, quilt_from
from quiltgen.api.studio.view import design_view
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.formats.saving.whole_file import is_read_only
from quiltgen.model.errors import InputError, located
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.limits import MAX_NAME_LENGTH
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import clean_name

_STALE = "This design was changed in another tab or program meanwhile. Both are kept: yours goes on as “{name}”."
_NOT_OURS = "The studio leaves your own file {file} as it is. Your changes go on in “{name}”, under My designs."
_READ_ONLY = "{file} is read-only, so it stays as it is. Your changes go on in “{name}”, under My designs."
_BROUGHT_BACK = "“{name}” had been deleted. With this change it is back under My designs."


class Designs:
    def __init__(self, path: Path, inputs: list[Path]) -> None:
        self.folder = Folder(path, inputs)
        self._written: dict[str, str] = {}  # by id: the version that this studio last wrote

    def listed(self, _request: JsonObject) -> Json:
        entries = self.folder.entries()
        return {
            "folder": str(self.folder.path),
            "designs": [self._card(entry) for entry in entries if not entry.is_deleted],
            "deleted": [self._card(entry) for entry in entries if entry.is_deleted],
        }

    def open(self, request: JsonObject) -> Json:
        """Return where a design is and its version, with its view unless it is deleted or the page has that."""
        entry = self._entry(request)
        answer = self._answer(entry) | {"choices": self.folder.choices(entry.id)}
        if entry.is_deleted or answer["version"] == request.optional_text("version"):
            return answer
        text, version = self.folder.read(entry)
        return {**answer, "version": version, "design": design_view(_quilt(text, entry.path.name, self.folder.path))}

    def save(self, request: JsonObject) -> Json:
        """Save over the version that the page last saw, and over no other: then the design goes on as a copy.

        The page makes up the id of a new design, so that a save whose answer was lost can be sent again.
        """
        text, choices = request.text("pattern"), choices_in(request)
        name = quilt_from(text).pattern.name
        with self.folder.changing():
            entry = self._find(request)
            if entry is None:
                id = request.optional_text("id") or _new_id()
                return self._answer(self.folder.create(id, name, text.encode(), choices))
            if self.folder.version(entry) == short_hash(text.encode()):
                return self._answer(entry)
            if reason := self._why_not_overwritten(entry, request.optional_text("version")):
                return self._copied(entry, text, self._id_for_copy(entry, text), reason)
            if entry.is_deleted:
                return self._overwritten(self.folder.restore(entry), text) | {"notice": _BROUGHT_BACK.format(name=name)}
            return self._overwritten(entry, text)

    def choose(self, request: JsonObject) -> Json:
        """Keep some "choices" with a design. One that has no file yet brings its own along when it is saved."""
        choices = choices_in(request)
        if entry := self._find(request):
            with self.folder.changing():
                self.folder.choose(entry.id, choices)
        return {}

    def copy(self, request: JsonObject) -> Json:
        with self.folder.changing():
            entry = self._entry(request)
            return self._copied(entry, write_pattern(self._read_quilt(entry).pattern), _new_id(), "")

    def rename(self, request: JsonObject) -> Json:
        with self.folder.changing():
            entry = self._entry(request)
            version = self.folder.version(entry)
            text = write_pattern(replace(self._read_quilt(entry).pattern, name=clean_name(request.text("name"))))
            return self.save(JsonObject({"pattern": text, "id": entry.id, "version": version}))

    def delete(self, request: JsonObject) -> Json:
        with self.folder.changing():
            entry = self._entry(request)
            return self._answer(entry if entry.is_deleted else self.folder.delete(entry))

    def restore(self, request: JsonObject) -> Json:
        with self.folder.changing():
            entry = self._entry(request, among_deleted=True)
            return self._answer(self.folder.restore(entry) if entry.is_deleted else entry)

    def thumbnail(self, request: JsonObject) -> tuple[bytes, str]:
        """Return the picture of a design or of a shipped pattern, and its media type."""
        if name := request.optional_text("shipped"):
            return shipped_thumbnail(name)
        return _thumbnail(self.folder.read(self._entry(request, "deleted" in request.values)).text, self.folder.path)

    def _find(self, request: JsonObject, among_deleted: bool = False) -> Entry | None:
        entries = self.folder.entries()
        if id := request.optional_text("id"):
            return next((entry for entry in entries if entry.id == id), None)
        wanted = request.optional_text("file"), among_deleted
        return next((entry for entry in entries if (entry.path.name, entry.is_deleted) == wanted), None)

    def _entry(self, request: JsonObject, among_deleted: bool = False) -> Entry:
        if entry := self._find(request, among_deleted):
            return entry
        raise InputError("that design is no longer in the folder. Choose another under My designs.")

    def _answer(self, entry: Entry) -> Json:
        version = self.folder.version(entry)
        return {"id": entry.id, "file": entry.path.name, "version": version, "is_deleted": entry.is_deleted}

    def _read_quilt(self, entry: Entry) -> Quilt:
        return _quilt(self.folder.read(entry).text, entry.path.name, self.folder.path)

    def _card(self, entry: Entry) -> Json:
        path = entry.path
        try:
            text = self.folder.read(entry).text
            about = {**self._answer(entry), "changed": path.stat().st_mtime}
            try:
                return about | _card(text, path.stem, self.folder.path)
            except InputError as error:  # not cached, since a missing photo may be put there
                return about | {"name": path.stem, "problem": for_page(error.message)}
        except (InputError, OSError) as error:
            return {"id": entry.id, "file": path.name, "name": path.name, "problem": for_page(str(error))}

    def _why_not_overwritten(self, entry: Entry, seen_version: str | None) -> str:
        """Return the notice for a file that must stay as it is, or "" if it may be overwritten."""
        version = self.folder.version(entry)
        if version != seen_version:
            return _STALE
        if self.folder.is_input(entry) or not is_own_name(entry.path):
            return _NOT_OURS
        if is_read_only(entry.path):
            return _READ_ONLY
        return _NOT_OURS if self._written.get(entry.id) != version and self._has_own_comments(entry) else ""

    def _has_own_comments(self, entry: Entry) -> bool:
        """Whether she has written comments in a file, which the studio would not write again."""
        text, rewritten = self.folder.read(entry).text, write_pattern(self._read_quilt(entry).pattern)
        return text != rewritten and not _comments(text) <= _comments(rewritten)

    def _overwritten(self, entry: Entry, text: str) -> Json:
        old_name, name = self._read_quilt(entry).pattern.name, quilt_from(text).pattern.name
        self.folder.overwrite(entry, text)
        self._written[entry.id] = short_hash(text.encode())
        return self._answer(entry if name == old_name else self.folder.rename(entry, name))

    def _id_for_copy(self, original: Entry, text: str) -> str:
        """Return the id under which `text` goes on. A save that is sent twice gets the same one, and one copy."""
        by_id = {entry.id: entry for entry in self.folder.entries()}
        ids = (short_hash(f"{original.id} {attempt} {text}".encode()) for attempt in count())
        return next(id for id in ids if id not in by_id or self._is_copy_of(by_id[id], text))

    def _is_copy_of(self, entry: Entry, text: str) -> bool:
        pattern = replace(quilt_from(text).pattern, name=self._card(entry)["name"])
        return not entry.is_deleted and self.folder.version(entry) == short_hash(write_pattern(pattern).encode())

    def _copied(self, original: Entry, text: str, id: str, notice: str) -> Json:
        entry = self._find(JsonObject({"id": id}))
        if entry is None:
            pattern = quilt_from(text).pattern
            name = self._name_for_copy(pattern.name)
            data = write_pattern(replace(pattern, name=name)).encode()
            entry = self.folder.create(id, name, data, self.folder.choices(original.id))
        quilt = self._read_quilt(entry)
        news = notice.format(name=quilt.pattern.name, file=original.path.name)
        return {**self._answer(entry), "design": design_view(quilt), "notice": news}

    def _name_for_copy(self, name: str) -> str:
        """Return the name itself if no design has it, or else the first free one like "Stars (copy 2)"."""
        taken = {self._card(entry)["name"] for entry in self.folder.entries() if not entry.is_deleted}
        stem = re.sub(r" \(copy( \d+)?\)$", "", name)[: MAX_NAME_LENGTH - len(" (copy 999)")].strip()
        names = (f"{stem} (copy)" if number == 1 else f"{stem} (copy {number})" for number in count(1))
        return name if name not in taken else next(each for each in names if each not in taken)


def _new_id() -> str:
    return secrets.token_hex(8)


def _quilt(text: str, file: str, folder: Path) -> Quilt:
    """Return the quilt in a file's text. One that has no name is called after the file."""
    with located(file):
        with suppress(InputError):
            if re.search(r"(?m)^name = ", text):
                return quilt_from(text)
        return Quilt.of(pattern_in(folder, text, Path(file).stem[:MAX_NAME_LENGTH]))


def _comments(text: str) -> set[str]:
    without_strings = re.sub(r'"(?:[^"\\\n]|\\.)*"', "", text)
    return {comment.strip() for comment in re.findall(r"#.*", without_strings)}


@lru_cache(maxsize=512)
def _card(text: str, stem: str, folder: Path) -> Json:
    return card(Quilt.of(pattern_in(folder, text, stem[:MAX_NAME_LENGTH])))


@lru_cache(maxsize=64)
def shipped_thumbnail(name: str) -> tuple[bytes, str]:
    return thumbnail(shipped_quilt(name))


@lru_cache(maxsize=128)
def _thumbnail(text: str, folder: Path) -> tuple[bytes, str]:
    return thumbnail(with_own_photos(Quilt.of(pattern_in(folder, text, "Quilt")), folder)[0])
