"""The typeface. PDF's built-in fonts lack ⅛, ″ and Cyrillic, so Noto Sans is embedded."""

from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont


@cache
def font(bold: bool) -> TTFont:
    name, source = ("NotoSans-Bold", "notosbo") if bold else ("NotoSans", "notos")
    loaded = TTFont(name, BytesIO(pymupdf_fonts.myfont(source)))
    pdfmetrics.registerFont(loaded)
    return loaded


@lru_cache(maxsize=8192)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return float(font(bold).stringWidth(text, size))


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    """The text, with an ellipsis in place of whatever does not fit."""
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1]
    return text.rstrip() + "…"


def missing_glyphs(texts: Iterable[str]) -> list[str]:
    known = font(False).face.charToGlyph
    return sorted({char for text in texts for char in text if ord(char) not in known})
