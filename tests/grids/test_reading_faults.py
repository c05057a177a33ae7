"""Sheets that were once misread without a word, and others of the same kinds."""

import datetime
from collections import Counter
from io import BytesIO

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Drawing
from openpyxl.drawing.spreadsheet_drawing import AbsoluteAnchor, AnchorMarker, TwoCellAnchor
from openpyxl.drawing.xdr import XDRPoint2D, XDRPositiveSize2D
from PIL import Image
from planned import (
    GOLD,
    NAVY,
    RED,
    as_csv,
    names,
    needs_libreoffice,
    ods,
    opened,
    paint,
    painted,
    paints,
    shades,
    solid,
    through_libreoffice,
    warnings,
)
from support import CASES

import quiltgen
from quiltgen import InputError

READING = CASES / "reading"
NAMED = [["Snow", "Tomato", "Snow"], ["Tomato", "Pickle", "Tomato"], ["Snow", "Pickle", "Snow"]]
SOLIDS = {"Snow": (245, 243, 230), "Tomato": (200, 30, 25), "Pickle": (180, 175, 40)}
IN_SOLIDS = [["#" + bytes(SOLIDS[name]).hex() for name in row] for row in NAMED]


def shade_counts(pattern):
    return Counter(shade for row in shades(pattern) for shade in row)


def with_key_sheet(key, quilt=NAMED):
    sheet = openpyxl.Workbook().active
    for rows, target in ((quilt, sheet), (key, sheet.parent.create_sheet("Solids"))):
        for row in rows:
            target.append(row)
    return sheet


@pytest.mark.parametrize("word", ["TRANSPARENT", "transparent", "#00000000", '"rgba(0, 0, 0, 0)"'])
def test_transparent_is_the_neutral(word):
    pattern = opened((READING / "transparent.csv").read_text(encoding="utf-8").replace("TRANSPARENT", word))
    assert sum(row.count(pattern.neutral) for row in names(pattern)) == 7
    assert (len(pattern.grid_fabrics), warnings(pattern)) == (4, "")


def test_a_transparent_margin_stays_part_of_the_quilt():
    clear = ",".join(["transparent"] * 4)
    pattern = opened(f"{clear}\ntransparent,red,navy,transparent\ntransparent,navy,red,transparent\n{clear}")
    assert (pattern.columns, pattern.rows) == (4, 4)


def test_a_long_key_is_not_the_quilt():
    pattern = quiltgen.load(READING / "long-key.xlsx").pattern
    assert (shade_counts(pattern), warnings(pattern)) == ({"#664747": 12, "#663d56": 8, "#cf4a3e": 5}, "")


@pytest.mark.parametrize("others", [60, 900])
@pytest.mark.parametrize("open_sheet", [0, 1])
def test_a_makers_whole_range_is_a_key(others, open_sheet):
    unused = [["Maker", f"Shade {n}", f"#{n * 4099:06x}", "cotton", "in stock"] for n in range(others)]
    used = [["Maker", name, "#" + bytes(rgb).hex(), "cotton", "in stock"] for name, rgb in SOLIDS.items()]
    sheet = with_key_sheet(unused + used)
    sheet.parent.active = open_sheet
    assert shades(opened(sheet)) == IN_SOLIDS


@pytest.mark.parametrize("length", [150, 300])
def test_a_list_of_other_fabrics_is_not_the_quilt(length):
    solids = [[f"Solid {n}", f"#{n * 4099:06x}"] for n in range(length)]
    pattern = opened(with_key_sheet(solids, [["red", "navy", "red"], ["navy", "red", "navy"]]))
    assert (names(pattern), warnings(pattern)) == ([["red", "navy", "red"], ["navy", "red", "navy"]], "")


def test_a_long_list_of_swatches_is_not_the_quilt():
    sheet = painted("rnr nyn ryr")
    key = sheet.parent.create_sheet("Swatches")
    for row, shade in enumerate([RED, NAVY, GOLD, *(f"#{n * 70001:06x}" for n in range(1, 120))], 1):
        key.cell(row, 1).fill = solid(shade)
        key.cell(row, 2, f"Solid {row}")
    assert paints(opened(sheet)) == "rnr nyn ryr"


def test_a_key_in_rgb_with_catalog_numbers_and_pictures():
    pattern = quiltgen.load(READING / "key-in-rgb.xlsx").pattern
    assert {fabric.name: pattern.shade(fabric) for fabric in pattern.grid_fabrics} == {
        name: "#" + bytes(rgb).hex() for name, rgb in SOLIDS.items()
    }


@pytest.mark.parametrize("form", ["rgb({}, {}, {})", "{},{},{}", "{} {} {}", "R:{} G:{} B:{}", "[{}; {}; {}]"])
def test_rgb_in_one_cell(form):
    assert shades(opened(with_key_sheet([[name, form.format(*rgb)] for name, rgb in SOLIDS.items()]))) == IN_SOLIDS


def test_rgb_in_three_columns_is_read_under_its_headings_and_else_warned_of():
    rows = [[name, *rgb] for name, rgb in SOLIDS.items()]
    assert shades(opened(with_key_sheet([["Name", "R", "G", "B"], *rows]))) == IN_SOLIDS
    assert "numbers in B1:D1 were not read" in warnings(opened(with_key_sheet(rows)))


def test_rgb_typed_in_the_quilt():
    assert (
        paints(opened(as_csv([["rgb(200,16,46)", "rgb(31, 58, 104)"], ["rgb(31,58,104)", "RGB(200,16,46)"]])))
        == "rn nr"
    )


def test_halves_that_became_dates_are_refused():
    with pytest.raises(InputError, match=r"cell A1 holds a date.*'1/2"):
        quiltgen.load(READING / "halves-as-dates.xlsx")


@pytest.mark.parametrize("shown", ["2-Jan", "01. Feb", "Jan-02", "1/2/2026", "01.02.26", "2026-01-02", "½"])
def test_dates_in_a_text_file_are_refused(shown):
    with pytest.raises(InputError, match="cell B2 holds a date"):
        opened(f"1,2,1,,1,white\n2,{shown},2,,2,navy\n1,2,1")


def test_a_date_in_a_title_or_on_paint_is_only_a_remark():
    sheet = painted("rnr nyn ryr", top=3)
    sheet["A1"] = datetime.date(2026, 1, 1)
    for day in range(9):
        sheet.cell(3 + day // 3, 1 + day % 3, datetime.date(2026, 1, 1 + day))
    assert paints(opened(sheet)) == "rnr nyn ryr"


def test_a_rule_that_only_stops_later_ones_leaves_its_cells_unpainted():
    pattern = quiltgen.load(READING / "stop-if-true.xlsx").pattern
    assert shade_counts(pattern) == {"#ff0000": 4, "#0000ff": 8, pattern.colors[pattern.neutral].main: 4}


@needs_libreoffice
def test_dates_and_stopping_rules_as_libreoffice_saves_them(tmp_path):
    saved = through_libreoffice([READING / "halves-as-dates.xlsx", READING / "stop-if-true.xlsx"], "ods", tmp_path)
    with pytest.raises(InputError, match="cell A1 holds a date"):
        quiltgen.load(saved["halves-as-dates"])
    pattern = quiltgen.load(saved["stop-if-true"]).pattern
    assert shade_counts(pattern)["#ff0000"] == 4 or "cannot be worked out" in warnings(pattern)


def test_a_shape_on_the_page_is_warned_of():
    assert "shape or picture lies over A1" in warnings(quiltgen.load(READING / "shape-on-page.ods").pattern)


@pytest.mark.parametrize(("left", "is_over"), [("2cm", True), ("20cm", False)])
def test_a_shape_on_the_page_counts_only_over_the_quilt(left, is_over):
    row = '<t:table-row><t:table-cell t:style-name="r"/><t:table-cell t:style-name="n"/></t:table-row>'
    shape = f'<t:shapes><t:ellipse x="{left}" y="0.1cm" width="1cm" height="0.2cm"/></t:shapes>'
    assert ("lies over B1" in warnings(opened(ods(shape + row * 3)))) == is_over


@pytest.mark.parametrize(
    ("anchor", "is_over"),
    [
        ("A1", True),
        ("H1", False),
        (TwoCellAnchor(_from=AnchorMarker(col=0, row=0), to=AnchorMarker(col=3, row=3)), True),
        (TwoCellAnchor(_from=AnchorMarker(col=0, row=0), to=AnchorMarker(col=2, row=9)), False),
        (AbsoluteAnchor(XDRPoint2D(1_400_000, 400_000), XDRPositiveSize2D(200_000, 100_000)), True),
    ],
)
def test_a_picture_counts_wherever_it_is_anchored(anchor, is_over):
    sheet = paint(openpyxl.Workbook().active, "rnr nyn ryr", top=3, left=3)
    Image.new("RGB", (200, 80)).save(picture := BytesIO(), "PNG")
    sheet.add_image(Drawing(picture), anchor)
    assert ("lies over C3" in warnings(opened(sheet))) == is_over
