"""A finished file, not yet written anywhere."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from quiltgen.api.language import language_of
from quiltgen.drawing.model import Drawing, texts_in
from quiltgen.drawing.render import DRAWN_IN_OUR_FONTS, USUAL_PIXELS, render
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import listing

IS_IN_A_BROWSER = sys.platform == "emscripten"  # where no font of the device can be read


@dataclass(frozen=True)
class Document:
    data: bytes
    summary: str
    warnings: tuple[str, ...] = ()


def rendered(
    quilt: Quilt,
    pages: Sequence[Drawing],
    format: str,
    summary: str,
    warnings: Sequence[str] = (),
    pixels: int = USUAL_PIXELS,
) -> Document:
    """Return the quilt's pages as a PDF, SVG, PNG or DXF file."""
    unprintable = _glyph_warnings(pages) if format in DRAWN_IN_OUR_FONTS else []
    with language_of(quilt):  # some figures are worded only as they are drawn
        data = render(pages, format, quilt.title, pixels)
    return Document(data, summary, (*warnings, *unprintable))


def json_document(data: dict[str, object], summary: str, warnings: Sequence[str] = ()) -> Document:
    return Document((json.dumps(data) + "\n").encode(), summary, tuple(warnings))


def _glyph_warnings(pages: Sequence[Drawing]) -> list[str]:
    from quiltgen.drawing.fonts import missing_glyphs

    missing = missing_glyphs({text for page in pages for text in texts_in(page.items)})
    if not missing:
        return []
    return [font_warning(listing(missing[:8]), "question marks stand in their place")]


def font_warning(letters: str, outcome: str) -> str:
    """Return the warning for letters that cannot be printed, with a way out that the user has."""
    if IS_IN_A_BROWSER:
        return f"This site cannot print {letters}, so {outcome}. Write the names in Latin, Greek or Cyrillic letters."
    return (
        f"No font on this computer can print {letters}, so {outcome}. "
        "Install a font that has them, such as one of the free Noto fonts, or rename."
    )
