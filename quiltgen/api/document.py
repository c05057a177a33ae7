"""A finished file, not yet written anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass

from quiltgen.drawing.model import Drawing
from quiltgen.drawing.render import USUAL_PIXELS, render
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import listing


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
    """The quilt's pages as a PDF, SVG, PNG or DXF file."""
    # SVG and DXF hold their text as text, for the program that opens them to find a font.
    unprintable = glyph_warnings(quilt) if format in ("pdf", "png") else []
    return Document(render(pages, format, quilt.title, pixels), summary, (*warnings, *unprintable))


def glyph_warnings(quilt: Quilt) -> list[str]:
    from quiltgen.drawing.fonts import missing_glyphs

    pattern = quilt.pattern
    names = (text for fabric in pattern.fabrics for text in (fabric.color, pattern.real_name(fabric)))
    missing = missing_glyphs([pattern.name, pattern.description, *names])
    if not missing:
        return []
    return [
        f"The font has no letters for {listing(missing[:8])}, so they print as empty boxes. "
        "Use names in Latin, Greek or Cyrillic letters."
    ]
