"""Small files that stand for a great deal. Each is read, or refused with its true cause, in little memory."""

import tracemalloc

import pytest
from planned import ods, opened, painted, paints, saved, with_part

from quiltgen import InputError

SHEET = "xl/worksheets/sheet1.xml"
BOOK = saved(painted("rn nr").parent)
GRID = "#c8102e,#1f3a68\n#1f3a68,#c8102e\n"
ROWS = (
    '<t:table-row><t:table-cell t:style-name="r"/><t:table-cell t:style-name="n"/></t:table-row>'
    '<t:table-row><t:table-cell t:style-name="n"/><t:table-cell t:style-name="r"/></t:table-row>'
)
MEGABYTE = 2**20


def after_cells(xml):
    return with_part(BOOK, SHEET, b"</sheetData>", b"</sheetData>" + xml.encode())


def with_rows(xml):
    return with_part(BOOK, SHEET, b"</sheetData>", xml.encode() + b"</sheetData>")


def repeated(cell):
    return ods(f'{ROWS}<t:table-row t:number-rows-repeated="1048574">{cell}</t:table-row>')


READ = {
    "hyperlink": lambda: after_cells('<hyperlinks><hyperlink ref="N1:Z1048576" location="A1"/></hyperlinks>'),
    "heights": lambda: with_rows("".join(f'<row r="{r}" ht="20" customHeight="1"/>' for r in range(3, 1048577))),
    "banner": lambda: after_cells('<mergeCells><mergeCell ref="A9:XFD9"/></mergeCells>'),
    "rule": lambda: after_cells(
        '<conditionalFormatting sqref="A1:XFD1048576"><cfRule type="colorScale"><colorScale><cfvo type="min"/>'
        '<cfvo type="max"/><color rgb="FF000000"/><color rgb="FF0000FF"/></colorScale></cfRule></conditionalFormatting>'
    ),
    "last cell": lambda: with_rows('<row r="1048576"><c r="XFD1048576" t="str"><v>end</v></c></row>'),
    "carriage returns": lambda: GRID.replace("\n", "\r" * 200_000, 1),
    "blank lines within": lambda: GRID.replace("\n", "\n" * (5 * MEGABYTE - 99), 1),
    "blank lines before": lambda: "\n" * (5 * MEGABYTE - 99) + GRID,
    "blank lines after": lambda: GRID + "\n" * (5 * MEGABYTE - 99),
    "lines of spaces": lambda: " \n" * (2 * MEGABYTE) + GRID,
    "spaces": lambda: GRID.replace(",", " " * (2 * MEGABYTE) + ","),
    "empty rows": lambda: GRID + ",,,\n" * MEGABYTE,
    "empty repeats": lambda: repeated('<t:table-cell t:number-columns-repeated="16384"/>'),
}
REFUSED = {
    "merge": (
        lambda: after_cells('<mergeCells><mergeCell x="1" ref="A1:XFD1048576"/></mergeCells>'),
        "merged into one",
    ),
    "many merges": (
        lambda: after_cells("<mergeCells>" + '<mergeCell ref="A1:GR200"/>' * 9999 + "</mergeCells>"),
        "too many filled cells",
    ),
    "stored cells": (lambda: with_rows("<row>" + "<c/>" * 1_000_000 + "</row>"), "far more cells"),
    "long cell": (lambda: GRID + "x" * 200_000, "row 3: a cell holds more than"),
    "long name": (lambda: "red,red\nred," + "x" * 20_000, "cell B2: the name .* is too long"),
    "open quote": (lambda: GRID + '"red,red\n' + GRID * 9000, "row 3: a quote is opened"),
    "many lines": (lambda: "red\n" * MEGABYTE, "more than 50000 lines"),
    "many cells": (lambda: "a," * (2 * MEGABYTE), "too many filled cells"),
    "repeated text": (
        lambda: repeated('<t:table-cell t:number-columns-repeated="16384"><t:p>red</t:p></t:table-cell>'),
        "too many filled cells",
    ),
    "span": (
        lambda: ods(ROWS.replace('"r"', '"r" t:number-rows-spanned="1048576" t:number-columns-spanned="999"', 1)),
        "merged into one",
    ),
    "entities": (lambda: with_part(BOOK, SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "Save it"),
}


@pytest.fixture
def measured():
    def open_within_memory(source):
        tracemalloc.start()
        try:
            return opened(source)
        finally:
            _, peak = tracemalloc.get_traced_memory()
            tracemalloc.stop()
            assert peak < 150 * MEGABYTE

    return open_within_memory


@pytest.mark.parametrize("case", READ)
def test_read(case, measured):
    assert paints(measured(READ[case]())) == "rn nr"


@pytest.mark.parametrize("case", REFUSED)
def test_refused(case, measured):
    make, cause = REFUSED[case]
    with pytest.raises(InputError, match=cause):
        measured(make())
