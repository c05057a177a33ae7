"""A plain quilt, saved and typed as people do, gives what the clean file gives."""

import re

import pytest
from planned import ods, opened, painted, rewritten, saved, with_part
from support import CASES

from quiltgen import InputError
from quiltgen.api.loading import read

CLEAN = (CASES / "grids" / "numbers-with-key.csv").read_text()
PIECED = (CASES / "grids" / "triangle-slash.csv").read_text()
WAYS = {
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "tabs in utf-16": lambda text: text.replace(",", "\t").encode("utf-16"),
    "bars": lambda text: text.replace(",", " | ").encode(),
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "quoted": lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text).encode(),
    "kept as text": lambda text: re.sub(r"[^,\n]+", r'="\g<0>"', text).encode(),
    "padded": lambda text: re.sub(r"([,/\\])", "\u00a0\\1 ", text).encode(),
    "upper case": lambda text: text.upper().encode(),
    "sep line": lambda text: f"sep=;\n{text.replace(',', ';')}".encode(),
    "title": lambda text: f"Für Jörg\n{text}".encode("cp1252"),
    "margins": lambda text: ("\n,,\n" + re.sub(r"(?m)^(.+)$", r",,\1,,", text) + ",,,\n\n").encode(),
    "double spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "note below": lambda text: f"{text}Sewn for Anna in May\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("text", [CLEAN, PIECED], ids=["numbers", "pieced"])
@pytest.mark.parametrize("way", WAYS)
def test_text(way, text):
    pattern = read(WAYS[way](text), "mine.csv")
    assert (pattern, pattern.source.doubts) == (opened(text), ())


def test_a_column_of_remarks():
    pattern = opened(PIECED.replace("\n", ",checked\n").replace("checked", "Remarks", 1))
    assert (pattern, pattern.source.doubts) == (opened(PIECED), ())


def test_a_failed_formula_is_no_fabric():
    assert "formulas in B1 have no result" in opened("red,#N/A\nnavy,red").source.doubts[-1]


def test_a_failed_formula_in_opendocument_is_no_fabric():
    cells = "".join(f"<t:table-cell><t:p>{text}</t:p></t:table-cell>" for text in ("red", "#DIV/0!", "navy", "red"))
    assert "formulas in B1 have no result" in opened(ods(f"<t:table-row>{cells}</t:table-row>")).source.doubts[-1]


def test_a_painted_board_that_was_saved_as_csv():
    with pytest.raises(InputError, match="keeps no paint"):
        opened(",,,\n,*,*,\n,*,*,\n,,,\n")


def test_workbooks_as_other_programs_write_them():
    sheet = painted("rn nr")
    sheet["A1"] = sheet["B2"] = "Rich Red"
    clean = saved(sheet.parent)

    def prefixed(name, xml):
        is_sheet = name.endswith(("sheet1.xml", "styles.xml"))
        return re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=") if is_sheet else xml

    def with_strings(old, new):
        return rewritten(clean, lambda _, xml: xml.replace(old, new))

    ways = [
        rewritten(clean, prefixed),
        rewritten(clean, lambda _, xml: re.sub(rb' r="[A-Z]*\d+"', b"", xml)),
        with_strings(
            b"<t>Rich Red</t>", b'<r><t>Rich</t></r><r><t xml:space="preserve"> Red </t></r><rPh><t>x</t></rPh>'
        ),
        with_strings(b"Rich Red", b"Rich_x000D_\nRed"),
        with_part(clean, "xl/_rels/workbook.xml.rels", b"/xl/worksheets", b"worksheets"),
    ]
    assert len({clean, *ways}) == 6
    assert [opened(way) for way in ways] == [opened(clean)] * 5
