"""The typeface. PDF's built-in fonts lack ⅛, ″ and Cyrillic, so Noto Sans is embedded.

A letter that it lacks comes from a font on this computer.
"""

import re
import threading
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from quiltgen.drawing import right_to_left

_UNKNOWN_LETTER = "?"
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# From Devanagari to Sinhala, Tibetan and Myanmar, Khmer and Mongolian: their letters join and change places.
_SHAPED_SCRIPTS = (range(0x0900, 0x0E00), range(0x0F00, 0x10A0), range(0x1780, 0x18B0))
_one_at_a_time = threading.Lock()  # the studio serves from several threads, and an open font is read in place


@cache
def font(bold: bool) -> TTFont:
    name, source = ("NotoSans-Bold", "notosbo") if bold else ("NotoSans", "notos")
    return _registered(name, pymupdf_fonts.myfont(source))


def _registered(name: str, data: bytes) -> TTFont:
    loaded = TTFont(name, BytesIO(data))
    pdfmetrics.registerFont(loaded)
    return loaded


def _font_for(char: str, bold: bool) -> TTFont | None:
    """None for a letter that no font has, or that would come out wrong when set by itself."""
    if not right_to_left.is_handled(char) or any(ord(char) in script for script in _SHAPED_SCRIPTS):
        return None
    if ord(char) in font(bold).face.charToGlyph:
        return font(bold)
    with _one_at_a_time:
        return _borrowed(char)


@cache
def _borrowed(char: str) -> TTFont | None:
    from quiltgen.drawing.system_fonts import one_letter_font

    name = f"Letter{ord(char):04X}"
    data = one_letter_font(char, name)
    return _registered(name, data) if data else None


def _visible(text: str) -> str:
    return _VARIATION_SELECTORS.sub("", right_to_left.as_seen(text))


@lru_cache(maxsize=8192)
def runs(text: str, bold: bool) -> tuple[tuple[TTFont, str], ...]:
    """The text in stretches, each with the font that shows it."""
    if text.isascii():
        return ((font(bold), text),)
    letters = [(f, char) if (f := _font_for(char, bold)) else (font(bold), _UNKNOWN_LETTER) for char in _visible(text)]
    return tuple((face, "".join(char for _, char in run)) for face, run in groupby(letters, lambda pair: pair[0]))


@lru_cache(maxsize=8192)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return float(sum(face.stringWidth(run, size) for face, run in runs(text, bold)))


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    """The text, with an ellipsis in place of whatever does not fit."""
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1]
    return text.rstrip() + "…"


def missing_glyphs(texts: Iterable[str]) -> list[str]:
    """The letters that cannot be printed, in one of the shapes that they take."""
    shapes = {char for text in texts if not text.isascii() for char in _visible(text)}
    return sorted({letter for shape in shapes if _font_for(shape, False) is None for letter in _plain(shape)})


def _plain(shape: str) -> str:
    return unicodedata.normalize("NFKC", shape) if unicodedata.bidirectional(shape) == "AL" else shape
