"""Her photos, in a folder among her designs. Each is named after its bytes, so it never changes once it is there."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from quiltgen.api.studio.folder import Folder, FolderError, short_hash
from quiltgen.formats.pattern.photo import average_shade, changed_photos, small_jpeg, with_photos
from quiltgen.formats.pattern.photo import read_photo as named_photo
from quiltgen.formats.pattern.reader import read_pattern
from quiltgen.formats.pictures import PICTURE_ENDINGS, is_picture
from quiltgen.formats.saving.whole_file import write_whole
from quiltgen.formats.text import decode, read_bytes
from quiltgen.model import limits
from quiltgen.model.credits import Photo
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json
from quiltgen.model.pattern import Pattern
from quiltgen.model.quilt import Quilt

PHOTOS = "photos"
_OWN_NAME = re.compile(rf"{PHOTOS}/[0-9a-f]{{16}}\.jpg")
_NAMES_A_PHOTO = re.compile("photo|image", re.IGNORECASE)  # which spares reading most files
_JPEG_START = b"\xff\xd8\xff"
_MISSING = "A photo of this design is not in your folder, so it is left out. Add it again under Fabrics."


def is_photo_name(name: str) -> bool:
    """Whether the studio could have given a photo this name."""
    return bool(_OWN_NAME.fullmatch(name))


def add_photo(folder: Folder, data: bytes) -> Json:
    """Keep a JPEG, which the page has cropped, and return its name in the folder and its average shade."""
    limits.check_file_size(len(data))
    if not data.startswith(_JPEG_START):
        raise InputError("the photo did not arrive as a JPEG. Choose it again.")
    shade = average_shade(Photo("", data))
    name = f"{PHOTOS}/{short_hash(data)}.jpg"
    with folder.changing():
        if (folder.path / PHOTOS).is_symlink():
            raise FolderError(f"{folder.path / PHOTOS} is a link to another folder. Remove the link.")
        (folder.path / PHOTOS).mkdir(exist_ok=True)
        write_whole(Path(folder.path, name), data)
    return {"photo": name, "main": shade}


def read_photo(folder: Folder, name: str) -> bytes | None:
    """Return one of her photos, or None if the folder has none of this name."""
    path = folder.path / name
    if not is_photo_name(name) or path.parent.is_symlink() or path.is_symlink() or not path.is_file():
        return None
    return read_bytes(path)


def pattern_in(folder: Path, text: str, name: str) -> Pattern:
    """Return the pattern of a file in the folder. Its photos are read only if a color takes its shade from one."""
    try:
        return read_pattern(text, name)
    except InputError:
        with suppress(InputError):
            return read_pattern(text, name, folder=folder)
        raise


def other_photo_names(folder: Folder, files: Iterable[bytes]) -> list[str]:
    """Return the photos that these pattern files name, and that she put into the folder herself."""
    names: list[str] = []
    for data in files:
        with suppress(InputError):  # a file with a fault is kept as it is, but its photos are not known
            if _NAMES_A_PHOTO.search(text := decode(data)):
                names += (photo.name for photo in pattern_in(folder.path, text, "Quilt").photos)
    return [name for name in dict.fromkeys(names) if name.lower().endswith(PICTURE_ENDINGS) and not is_photo_name(name)]


def read_other_photo(folder: Folder, name: str) -> bytes | None:
    """Return a photo that she put into the folder herself, or None if it is gone or is no picture."""
    with suppress(InputError):
        return named_photo(name, folder.path).data
    return None


def restore_other_photo(folder: Folder, name: str, data: bytes) -> bool:
    """Put such a photo back, unless its name is taken or leads through a link. Return whether the folder has it."""
    with suppress(InputError, OSError):
        path = Path(os.path.realpath(folder.path), named_photo(name, None).name)
        if is_picture(data) and not os.path.lexists(path) and os.path.realpath(path) == str(path):
            write_whole(path, data)
    return read_other_photo(folder, name) == data


def shown_photo(folder: Folder, name: str) -> tuple[bytes, str]:
    """Return a photo for the page, and its media type. One that a file of her own names is made small first."""
    data = read_photo(folder, name) or small_jpeg(named_photo(name, folder.path))
    return data, "image/jpeg"


def with_own_photos(quilt: Quilt, folder: Path) -> tuple[Quilt, list[str]]:
    """Return a quilt with its photos from the folder, and a warning if any is missing."""
    if not quilt.pattern.photos:
        return quilt, []
    pattern, errors = with_photos(quilt.pattern, folder)
    return Quilt(pattern, quilt.size), [_MISSING] if errors else []


def with_photos_kept(quilt: Quilt, folder: Folder) -> Quilt:
    """Return a quilt from another folder with copies of its photos in this one, where its design will be saved."""

    def kept(photo: Photo) -> Photo:
        with suppress(FolderError):
            if photo.data is not None:
                return Photo(add_photo(folder, small_jpeg(photo))["photo"])
        return photo

    pattern = quilt.pattern
    if not pattern.photos or not with_photos(changed_photos(pattern, lambda photo: Photo(photo.name)), folder.path)[1]:
        return quilt
    return Quilt(changed_photos(pattern, kept), quilt.size)
