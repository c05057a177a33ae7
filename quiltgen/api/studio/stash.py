"""Her stash: the fabrics that all her designs share. It is a CSV file among them, which `new --palette` reads too."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from quiltgen.api.studio.edits.values import fabrics_in
from quiltgen.api.studio.folder import Folder, FolderError
from quiltgen.api.studio.photos import PHOTOS, is_photo_name
from quiltgen.api.studio.view import image_view
from quiltgen.formats.csv_file import write_csv
from quiltgen.formats.saving.whole_file import write_whole
from quiltgen.formats.text import decode, read_bytes
from quiltgen.formats.zip_file import is_zip
from quiltgen.grids.fabric_list import read_fabric_list
from quiltgen.grids.shown.delimited import read_delimited
from quiltgen.model import limits
from quiltgen.model.colors import Color, FabricImage
from quiltgen.model.credits import Photo
from quiltgen.model.errors import InputError, located
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.lengths import parse_length
from quiltgen.model.words import counted, folded, listing, quoted

STASH = "stash.csv"
_HEADINGS = ("Name", "Hex", "Photo", "Photo width")
_MOST_NAMED = 5  # in a message


def list_stash(folder: Folder, _request: JsonObject) -> Json:
    return _answer(_read(folder))


def add_to_stash(folder: Folder, request: JsonObject) -> Json:
    """Add fabrics. None may take the name of another that is there already."""
    with folder.changing():
        fabrics, _, clashes = _merged(_read(folder), fabrics_in(request))
        if clashes:
            raise InputError(f"your stash has another fabric called {quoted(clashes[0])}. Give this one another name.")
        return _answer(_written(folder, fabrics))


def remove_from_stash(folder: Folder, request: JsonObject) -> Json:
    """Take fabrics out. Their photos stay, since designs may use them."""
    names = set(request.texts("names"))
    with folder.changing():
        return _answer(_written(folder, [fabric for fabric in _read(folder) if fabric.name not in names]))


def load_into_stash(folder: Folder, data: bytes) -> Json:
    """Add the fabrics of a list of solids, or of another stash. Those that she has already stay as they are."""
    limits.check_file_size(len(data))
    new = _parsed(data)
    with folder.changing():
        fabrics, added, clashes = _merged(_read(folder), new)
        summary = f"Added {counted(added, 'fabric')}." if added else "You have all of these already."
        if clashes:
            more = ["others"] if len(clashes) > _MOST_NAMED else []
            summary += f" Your own shade stays for {listing([*clashes[:_MOST_NAMED], *more])}."
        return _answer(_written(folder, fabrics)) | {"summary": summary}


def stash_file(folder: Folder) -> bytes | None:
    """Return the bytes of her stash, or None if she has none."""
    path = folder.path / STASH
    if path.is_symlink():
        raise FolderError(f"{path} is a link to another file. Remove the link.")
    with located(STASH):
        return read_bytes(path) if path.exists() else None


def _merged(old: Sequence[Color], new: Iterable[Color]) -> tuple[list[Color], int, list[str]]:
    """Return both lists as one, how many fabrics that adds, and the names that stand for two different fabrics."""
    by_name, clashes = {folded(fabric.name): fabric for fabric in old}, []
    for fabric in new:
        kept = by_name.setdefault(folded(fabric.name), fabric)
        if kept.main != fabric.main or (fabric.image and kept.image != fabric.image):
            clashes.append(kept.name)
    if len(by_name) > limits.MAX_STASH:
        raise InputError(f"the stash has room for {limits.MAX_STASH:,} fabrics. Remove some first.")
    return list(by_name.values()), len(by_name) - len(old), clashes


def _read(folder: Folder) -> list[Color]:
    data = stash_file(folder)
    with located(STASH):
        return _parsed(data) if data else []


def _parsed(data: bytes) -> list[Color]:
    """Return the fabrics of a list, each with the photo and the width that stand in its row, in whichever columns."""
    fabrics = read_fabric_list(data)
    if is_zip(data) or f"{PHOTOS}/" not in (text := decode(data)):
        return list(fabrics)
    rows = defaultdict(list)
    for spot, entry in read_delimited(text).entries.items():
        rows[spot.row].append(entry.text.strip())
    row_of = {folded(cell): row for row in rows.values() if any(map(is_photo_name, row)) for cell in row}
    return [replace(fabric, image=_image_in(row_of.get(folded(fabric.name), []), fabric.name)) for fabric in fabrics]


def _image_in(row: list[str], name: str) -> FabricImage | None:
    for cell in row:
        with suppress(InputError):  # a row that she has spoiled is still a solid
            if folded(cell) != folded(name):
                return FabricImage(Photo(next(filter(is_photo_name, row))), parse_length(cell))
    return None


def _written(folder: Folder, fabrics: list[Color]) -> list[Color]:
    rows = (
        (each.name, each.main, *((each.image.photo.name, each.image.width.typed) if each.image else ("", "")))
        for each in fabrics
    )
    data = write_csv([_HEADINGS, *rows])
    if not fabrics:
        (folder.path / STASH).unlink(missing_ok=True)
        return []
    read_back = {fabric.name for fabric in _parsed(data)}
    if lost := next((fabric.name for fabric in fabrics if fabric.name not in read_back), None):
        raise InputError(f"a spreadsheet would misread the name {quoted(lost)}. Begin it with a letter.")
    write_whole(folder.path / STASH, data)
    return fabrics


def _answer(fabrics: Iterable[Color]) -> Json:
    return {"fabrics": [{"name": each.name, "main": each.main, **image_view(each)} for each in fabrics]}
