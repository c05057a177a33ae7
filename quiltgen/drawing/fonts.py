"""The typeface. PDF's built-in fonts lack ⅛, ″ and Cyrillic, so Noto Sans is embedded.

A letter that it lacks comes from a font on this computer.
"""

import re
import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, groupby
from typing import TYPE_CHECKING

from quiltgen.drawing import shaping

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

_Glyphs = list[tuple["TTFont", str]]  # each is a letter, with the font that shows it

_UNKNOWN_LETTER = "?"
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_one_at_a_time = threading.Lock()  # the studio serves from several threads, and an open font is read in place


@cache
def font(bold: bool) -> "TTFont":
    return _registered("NotoSans-Bold" if bold else "NotoSans", font_file(bold))


def font_file(bold: bool) -> bytes:
    """Return the typeface's TrueType file. The library unpacks each when it is first asked for, and keeps it."""
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont("notosbo" if bold else "notos"))


@cache
def _registered(name: str, data: bytes) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    loaded = TTFont(name, BytesIO(data))
    pdfmetrics.registerFont(loaded)
    return loaded


def _glyphs(word: str, bold: bool) -> _Glyphs | None:
    """Return the glyphs of a letter, or of a word that needs shaping, or None if no font can show it."""
    if shaping.needs_shaping(word):
        if not shaping.is_installed():
            return None
    elif ord(word) in font(bold).face.charToGlyph:
        return [(font(bold), word)]
    with _one_at_a_time:
        return _borrowed(word)


@cache
def _borrowed(word: str) -> _Glyphs | None:
    from quiltgen.drawing.system_fonts import borrowed_glyphs

    glyphs = borrowed_glyphs(word)
    return [(_registered(name, data), char) for char, name, data in glyphs] if glyphs else None


def _words(text: str) -> Iterable[str]:
    return shaping.words_in_page_order(_VARIATION_SELECTORS.sub("", text))


def _is_plain(text: str, bold: bool) -> bool:
    """Whether the typeface prints a text as it is, which is quicker to tell than to look up each of its glyphs."""
    return text.isascii() or _common_letters(bold).issuperset(text)


@cache
def _common_letters(bold: bool) -> frozenset[str]:
    """Return the typeface's Latin letters, punctuation and fractions."""
    codes = chain(range(0x250), range(0x2010, 0x2190))
    return frozenset(chr(code) for code in codes if code in font(bold).face.charToGlyph)


@lru_cache(maxsize=8192)
def runs(text: str, bold: bool) -> tuple[tuple["TTFont", str], ...]:
    """Return the text in stretches from left to right, each with the font that shows it."""
    if _is_plain(text, bold):
        return ((font(bold), text),)
    glyphs = [glyph for word in _words(text) for glyph in _glyphs(word, bold) or [(font(bold), _UNKNOWN_LETTER)]]
    return tuple((face, "".join(char for _, char in run)) for face, run in groupby(glyphs, lambda pair: pair[0]))


@lru_cache(maxsize=8192)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return float(sum(face.stringWidth(run, size) for face, run in runs(text, bold)))


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    """Return the text with an ellipsis in place of whatever does not fit."""
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1]
    return text.rstrip() + "…"


def missing_glyphs(texts: Iterable[str]) -> list[str]:
    """Return the letters in the texts that cannot be printed."""
    words = {word for text in texts if not _is_plain(text, False) for word in _words(text)}
    return sorted({letter for word in words if _glyphs(word, False) is None for letter in word})
