"""A finished file, not yet written anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from quiltgen.model.quilt import Quilt
from quiltgen.model.words import listing

if TYPE_CHECKING:
    from quiltgen.drawing.model import Drawing


@dataclass(frozen=True)
class Document:
    data: bytes
    summary: str
    warnings: tuple[str, ...] = ()


def pdf_document(quilt: Quilt, pages: Sequence["Drawing"], summary: str, warnings: Sequence[str]) -> Document:
    from quiltgen.drawing.pdf import to_pdf

    return Document(to_pdf(pages, quilt.title), summary, (*warnings, *glyph_warnings(quilt)))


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
