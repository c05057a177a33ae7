"""A name in any script prints in a font of this computer, or else as its color's key or number."""

from io import BytesIO

import pdfplumber
import pymupdf_fonts
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image
from support.boards import CLASSIC, quilt_of

import quiltgen
from quiltgen.drawing import fonts, shaping, system_fonts
from quiltgen.drawing.model import Drawing, Text
from quiltgen.drawing.render import render

INDIGO = "藍染 木綿"
PATTERN = f"""
name = "星 Star"
cell = "5cm"
grid = '''
B   .   G
B/. G/B .
'''
[colors]
"{INDIGO}" = {{ key = "B", main = "navy" }}
"生成" = {{ key = ".", main = "ivory" }}
"green 緑" = {{ key = "G", main = "green", fabric = "Kona 緑" }}
"""


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """The only place where fonts are installed; so far it holds a damaged one."""

    def forget():
        for cached in (system_fonts._font_files, fonts._borrowed, fonts.runs, fonts.text_width):
            cached.cache_clear()

    monkeypatch.setattr(system_fonts, "font_folders", lambda: [tmp_path])
    (tmp_path / "a.ttf").write_bytes(b"not a font")
    forget()
    yield tmp_path
    forget()


def install(folder, letters, embedding=0):
    """A font with PostScript outlines, in which each letter is a black square of 0.8 em."""
    pen, builder = T2CharStringPen(1000, None), FontBuilder(1000, isTTF=False)
    pen.moveTo((100, 0))
    for corner in ((900, 0), (900, 800), (100, 800)):
        pen.lineTo(corner)
    pen.closePath()
    names = [".notdef", "square"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
    builder.setupCFF("Squares", {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=embedding)
    builder.save(folder / "squares.otf")


def words(document):
    return " ".join(" ".join(p.get_textpage().get_text_bounded() for p in pypdfium2.PdfDocument(document.data)).split())


def test_borrowed_letters_have_their_own_shape_and_width(font_folder):
    install(font_folder, INDIGO)
    (font_folder / "t.png").write_bytes(
        render([Drawing(40, 20, [Text(30, 15, "藍染", 10, anchor="end")])], "png", "", 400)
    )
    ink = Image.open(font_folder / "t.png").convert("L").point(lambda gray: 255 if gray < 128 else 0)
    assert ink.getbbox() == pytest.approx((110, 70, 290, 150), abs=1)


@pytest.mark.parametrize("make", ["booklet", "templates"])
def test_an_installed_font_prints_the_names(make, font_folder):
    install(font_folder, PATTERN)
    document = getattr(quiltgen, make)(quilt_of(PATTERN))
    assert document.warnings == ()
    assert all(name in words(document) for name in (INDIGO, "星 Star", "生成"))


@pytest.mark.parametrize("make", ["booklet", "templates"])
def test_without_a_font_a_color_goes_by_its_key_or_number(make, font_folder):
    install(font_folder, PATTERN, embedding=2)  # its license forbids embedding
    document = getattr(quiltgen, make)(quilt_of(PATTERN))
    assert all(name in words(document).lower() for name in ("color b", "color 2", "green g", "star"))
    (warning,) = document.warnings
    assert f'"{INDIGO}" prints as "color B"' in warning


def test_the_site_advises_no_font_since_it_can_read_none(font_folder, monkeypatch):
    for module in ("document", "legible"):
        monkeypatch.setattr(f"quiltgen.api.{module}.IS_IN_A_BROWSER", True)
    (warning,) = quiltgen.templates(quilt_of(PATTERN.replace("星", "כוכב"))).warnings
    assert warning.endswith("Write the names in Latin, Greek or Cyrillic letters.")
    assert "install" not in warning.lower()


def test_a_player_without_a_font_goes_by_her_key(font_folder):
    board = quilt_of(CLASSIC.replace('"red"', '"赤"').replace("\nred ", '\n"赤" '))
    document = quiltgen.play_kit(board)
    assert "color r" in words(document).lower()
    assert ['"赤" prints as "color R"' in warning for warning in document.warnings] == [True]
    assert "赤" in quiltgen.tokens(board, format="svg").data.decode()


@pytest.fixture
def fira(font_folder):
    """FiraGO, which has Hebrew, Arabic and Devanagari."""
    (font_folder / "fira.ttf").write_bytes(pymupdf_fonts.myfont("figo"))


def printed(text):
    """The letters on the page, from left to right."""
    (page,) = pdfplumber.open(BytesIO(render([Drawing(200, 20, [Text(5, 15, text, 8)])], "pdf", ""))).pages
    return sorted(page.chars, key=lambda char: char["x0"])


def test_a_hebrew_name_runs_from_the_right_and_the_figures_after_it_from_the_left(fira):
    red, blue = "\u05d0\u05d3\u05dd", "\u05db\u05d7\u05dc"
    letters = "".join(char["text"] for char in printed(f"light {red} 12 {blue} 2 × 4 (A)"))
    assert letters == f"light {blue[::-1]} 12 {red[::-1]} 2 × 4 (A)"


def test_arabic_letters_join(fira):
    beh = "\N{ARABIC LETTER BEH}"
    (alone,), (last, middle, first) = printed(beh), printed(beh * 3)
    assert len({char["fontname"] for char in (alone, last, middle, first)}) == 4
    assert first["width"] < alone["width"] / 2


def test_a_devanagari_vowel_moves_before_its_consonant(fira):
    ka, i = "\N{DEVANAGARI LETTER KA}", "\N{DEVANAGARI VOWEL SIGN I}"
    vowel, consonant = printed(ka + i)
    assert (vowel["text"], consonant["text"]) == (i, ka)


def test_without_the_extra_the_warning_names_it(fira, monkeypatch):
    monkeypatch.setattr(shaping, "is_installed", lambda: False)
    document = quiltgen.templates(quilt_of(PATTERN.replace(INDIGO, "\u05db\u05d7\u05dc")))
    assert "color b" in words(document).lower()
    assert ".[scripts]" in document.warnings[0]
