"""From a shipped name or a file to a quilt at a size."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from quiltgen.formats import pictures
from quiltgen.formats.pattern.library import library_names
from quiltgen.formats.pattern.photo import with_photos
from quiltgen.formats.pattern.reader import read_pattern
from quiltgen.formats.shipped import DEFAULT, shipped_names, shipped_pattern
from quiltgen.formats.text import decode, read_bytes
from quiltgen.formats.zip_file import is_zip
from quiltgen.model import limits
from quiltgen.model.errors import Advice, InputError, located
from quiltgen.model.lengths import Size, optional_length, parse_size
from quiltgen.model.limits import MAX_PICTURE_BYTES
from quiltgen.model.named_sizes import in_named_size
from quiltgen.model.pattern import NamedSize, Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.sizing import resized
from quiltgen.model.standard_sizes import find_size
from quiltgen.model.words import folded, listing, quoted, tidy, way_out
from quiltgen.options.group import spelled_out
from quiltgen.options.quilt import GridOptions, QuiltOptions

_TEXT_GRIDS = (".csv", ".tsv", ".tab")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_SAVED_ANEW_AS = {
    **dict.fromkeys((".xls", ".xlsb", ".fods", ".numbers", ".gsheet"), ".xlsx, .ods or .csv"),
    **dict.fromkeys((".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff"), "PNG or JPEG"),
    ".svgz": "plain SVG",
}
_NO_OPTIONS = GridOptions()


@spelled_out
def load(pattern: str | Path = DEFAULT, *, options: QuiltOptions) -> Quilt:
    """A shipped pattern, a pattern file, a spreadsheet, a picture or an SVG block, at its own size or the one given."""
    base = None if options.base is None else _load_pattern(options.base, None, _NO_OPTIONS)
    design = sized(_load_pattern(pattern, base, options), options.size, options.cell, options.seam)
    with located(str(pattern)):
        return Quilt.of(design)


def sized(pattern: Pattern, size: str | None, cell: str | None, seam: str | None) -> Pattern:
    """Return the pattern with the measures that are given as options. `size` is a length, or a name such as queen."""
    with located("size"):
        wished = None if size is None else _length_or_name(size, pattern)
    with located("cell"):
        place = None if cell is None else parse_size(cell)
    allowance = optional_length(seam, "seam")
    if isinstance(wished, NamedSize):
        return in_named_size(resized(pattern, None, place, allowance), wished)
    return resized(pattern, wished, place, allowance)


def _length_or_name(text: str, pattern: Pattern) -> Size | NamedSize:
    is_own = any(folded(size.name) == folded(tidy(text)) for size in pattern.sizes)
    if is_own or not any(map(str.isnumeric, text)):
        return find_size(text, pattern.sizes, "Or give a length, like 46cm, 18in or 60x75in.")
    return parse_size(text)


def at_each_size(quilt: Quilt, sizes: str | Iterable[str] | None = None) -> dict[str, Quilt]:
    """Return the quilt in each of several named sizes, by name and in the order given.

    `sizes` holds names, as a list or with commas between them, or "none". Without it, they are those that the pattern
    lists, unless the quilt was loaded in one named size.
    """
    pattern = quilt.pattern
    names = [name for name in (sizes.split(",") if isinstance(sizes, str) else sizes or ()) if name.strip()]
    if [folded(tidy(name)) for name in names] == ["none"]:
        return {}
    with located("sizes"):
        chosen = dict.fromkeys(find_size(name, pattern.sizes) for name in names)
        limits.check_size_count(len(chosen))
    try:
        wanted = chosen or (() if pattern.size_name else pattern.sizes)
        return {size.name: _in_size(pattern, size) for size in wanted}
    except InputError as error:
        if chosen:
            raise
        own_size = "For its own size alone, add --sizes none, or take sizes out of the file."
        raise InputError(
            Advice(error.message, own_size, "--sizes", 'For its own size alone, give "none" as the sizes.')
        ) from None


def _in_size(pattern: Pattern, size: NamedSize) -> Quilt:
    design = in_named_size(pattern, size)
    with located(f"in the size {size.name}"):
        return Quilt.of(design)


def shipped() -> dict[str, Quilt]:
    return {name: load(name) for name in shipped_names()}


def _load_pattern(source: str | Path, base: Pattern | None, options: GridOptions) -> Pattern:
    name, path = str(source).lower(), Path(source)
    is_shipped = isinstance(source, str) and name in shipped_names()
    if not is_shipped and re.fullmatch(r"[\w -]{0,100}", str(source)) and not (source and path.exists()):
        raise InputError(f"there is no shipped pattern or file {quoted(source)}. {_in_place_of(str(source))}")
    with located(str(source)):
        if not is_shipped:
            if not os.path.lexists(path) and (meant := _with_hidden_ending(path)):
                raise InputError(f"there is no such file. Did you mean {quoted(meant.name)}?")
            pattern = read(read_bytes(path, MAX_PICTURE_BYTES), path.name, base, options, path.parent)
            return _with_photos(pattern, path.parent)
        _refuse_grid_options(base, options)
        return shipped_pattern(name)


def _with_photos(pattern: Pattern, folder: Path) -> Pattern:
    """Return the pattern with the photos that a workbook names. A workbook travels alone, so a lost one is no error."""
    if all(photo.data is not None for photo in pattern.photos):
        return pattern
    pattern, errors = with_photos(pattern, folder)
    doubts = (*pattern.source.doubts, *(f"The quilt goes without {error}" for error in errors))
    return replace(pattern, source=replace(pattern.source, doubts=doubts))


def _in_place_of(name: str) -> str:
    if meant := _with_hidden_ending(Path(name)):
        return f"Did you mean {quoted(meant.name)}?"
    if (block := folded(name).replace(" ", "-")) in library_names():
        return f"It is a block, and `quiltgen new mine.toml --block {block}` starts a quilt from it."
    return way_out(name.lower(), shipped_names())


def _with_hidden_ending(path: Path) -> Path | None:
    """File managers hide endings, and some text editors add .txt to a name."""
    candidates = (
        f"{path}{ending}" for ending in (".toml", *_WORKBOOKS, *_TEXT_GRIDS, *pictures.PICTURE_ENDINGS, ".txt")
    )
    return next(map(Path, filter(os.path.isfile, candidates)), None)


def read(
    data: bytes,
    file_name: str,
    base: Pattern | None = None,
    options: GridOptions = _NO_OPTIONS,
    folder: Path | None = None,
) -> Pattern:
    """Read a file of any kind, going by what it holds, since editors and mail programs change endings.

    `folder` is where the file lies, and so where a photo that it names is looked for.
    """
    suffix = Path(file_name).suffix.lower()
    name = name_from(file_name)
    is_picture = pictures.is_picture(data) or (suffix in pictures.PICTURE_ENDINGS and not is_zip(data))
    if not is_picture and suffix in _SAVED_ANEW_AS:
        raise InputError(f"{suffix} files cannot be read. Save it as {_SAVED_ANEW_AS[suffix]}.")
    if not is_picture:
        limits.check_file_size(len(data))
    elif len(data) > MAX_PICTURE_BYTES:
        raise InputError("the picture is over the limit of 30 MB. Save a smaller copy.")
    if not is_picture and (suffix == ".svg" or pictures.is_svg(data)):
        from quiltgen.design.drawn import pattern_from_svg

        _refuse_grid_options(base, replace(options, across=None), "a drawn block")
        return pattern_from_svg(data, name, options.across)
    is_workbook = is_zip(data) or suffix in _WORKBOOKS
    if not (is_picture or is_workbook or suffix in _TEXT_GRIDS):
        text = decode(data)
        if suffix == ".toml" or re.search(r"(?im)^[ \t]*(grid|layout)[ \t]*=", text):
            _refuse_grid_options(base, options)
            return read_pattern(text, name, folder=folder)
    from quiltgen.grids import reading

    if is_picture:
        return reading.pattern_from_picture(data, name, base, options)
    if is_workbook:
        return reading.pattern_from_workbook(data, name, base, options)
    return reading.pattern_from_text(data, name, base, options)


def name_from(file_name: str) -> str:
    """Return the name of a design that has none but its file's."""
    return tidy(Path(file_name).stem)[: limits.MAX_NAME_LENGTH].strip() or "Quilt"


def _refuse_grid_options(base: Pattern | None, options: GridOptions, what: str = "a whole pattern") -> None:
    given = [option.label for option in GridOptions.declared() if getattr(options, option.name) is not None]
    if given or base:
        raise InputError(
            f"this is {what}, and only a spreadsheet or a picture takes {listing(given or ['base'])}. Leave that out."
        )
