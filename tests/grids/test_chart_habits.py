"""Habits of people who chart a quilt: numbers on every side, measures, ruled paper, big swatches."""

import openpyxl
import pytest
from openpyxl.styles import Border, Font, Side
from planned import GRAY, NAVY, RED, names, notes, opened, painted, paints, shades, solid, warnings

from quiltgen.model.colors import brightness

QUILT = "rrnr rnyn nyyy rnyn rrrr"
TYPED = "red,navy,red\nnavy,gold,navy\nred,navy,red\n"


def test_numbers_on_all_four_sides():
    sheet = painted(QUILT, 2, 2)
    for row, column, number in [
        *((row, count + 1, count) for row in (1, 7) for count in range(1, 5)),
        *((count + 1, column, count) for column in (1, 6) for count in range(1, 6)),
    ]:
        sheet.cell(row, column, number).fill = solid(GRAY)
    pattern = opened(sheet)
    assert (paints(pattern), warnings(pattern)) == (QUILT, "")


def test_measures_along_two_sides():
    sheet = painted(QUILT, 2, 2)
    for cell in ["B1", "C1", "D1", "E1", "A2", "A3", "A4", "A5", "A6"]:
        sheet[cell] = '2.5"'
    assert paints(opened(sheet)) == QUILT


@pytest.mark.parametrize("text", [TYPED + "3,3,3\n", TYPED.replace("\n", ",3\n")])
def test_totals_beside_color_names_are_left_out_with_a_warning(text):
    pattern = opened(text)
    assert pattern == opened(TYPED)
    assert "--range A1:C3" in warnings(pattern)


def test_a_title_merged_over_two_rows():
    sheet = painted(QUILT, 3)
    sheet.merge_cells("A1:D2")
    sheet["A1"], sheet["A1"].fill = "Anna", solid(NAVY)
    pattern = opened(sheet)
    assert paints(pattern) == QUILT
    assert "Left out: A1:D2 as a title." in notes(pattern)


def test_a_key_of_merged_swatches():
    sheet = painted("rrnr rnrn nrrr rnrn")
    for row, shade, name in ((1, RED, "Tomato"), (3, NAVY, "Night")):
        sheet.merge_cells(f"F{row}:G{row + 1}")
        sheet[f"F{row}"].fill, sheet[f"H{row}"] = solid(shade), name
    pattern = opened(sheet)
    assert (names(pattern)[0], warnings(pattern)) == (["Tomato", "Tomato", "Night", "Tomato"], "")


@pytest.mark.parametrize(("ruled", "warns"), [("A1:F7", True), ("B2:E6", False), ("A1:Z40", False)])
def test_a_ruled_background_is_a_doubt_and_graph_paper_is_none(ruled, warns):
    sheet, line = painted(QUILT, 2, 2), Side(style="thin")
    for row in sheet[ruled]:
        for cell in row:
            cell.border = Border(line, line, line, line)
    pattern = opened(sheet)
    assert paints(pattern) == QUILT
    assert (f"--range {ruled}." in warnings(pattern)) == bool(warnings(pattern)) == warns


def in_inks(sign):
    sheet = openpyxl.Workbook().active
    for cell, shade in (("A1", RED), ("B1", NAVY), ("A2", NAVY), ("B2", RED)):
        sheet[cell], sheet[cell].font = sign, Font(color="FF" + shade[1:])
    return opened(sheet)


def test_colored_dots_are_paint_and_colored_letters_are_a_warning():
    assert paints(in_inks("●")) == "rn nr"
    assert "A1:B2 in letters of different colors" in warnings(in_inks("X"))


def test_two_shades_that_look_the_same_are_a_warning():
    sheet = painted("rn nr")
    sheet["B2"].fill = solid("#c8112f")
    assert f"{RED} and #c8112f look the same" in warnings(opened(sheet))


def test_six_digits_are_a_shops_number_unless_shades_stand_beside_them():
    assert names(opened("108233,100451\n100451,108233")) == [["108233", "100451"], ["100451", "108233"]]
    assert shades(opened("808080,c8102e\nc8102e,808080"))[0] == ["#808080", RED]


@pytest.mark.parametrize("one", ["1.0", "1.00", '"1,0"', "1E+00"])
def test_a_number_is_one_code_in_any_format(one):
    assert names(opened(f"{one},2,1\n2,1,2\n\n1,red\n2,navy"))[0] == ["red", "navy", "red"]


def test_a_markdown_table():
    rows = ["A,B,C", "---,:---:,---", *TYPED.split()]
    assert opened("".join(f"| {row.replace(',', ' | ')} |\n" for row in rows)) == opened(TYPED)


@pytest.mark.parametrize("first", ["#dde7f2", "#9dc3e6"])
def test_no_pale_shade_is_called_deep(first):
    pattern = opened(f"{first},#cfe2f3\n#cfe2f3,{first}")
    assert min(brightness(color.main) for color in pattern.palette) > 0.6
    assert sorted(names(pattern)[0]) == ["blue", "soft blue"]


def test_a_key_that_touches_takes_no_row_of_the_quilt():
    sheet = painted("grw rwa wag agr grw rwa wag")
    for row in sheet["A1:C7"]:
        for cell in row:
            cell.value = {"00b050": 4, RED[1:]: 1, "ffffff": 5, GRAY[1:]: 7}[cell.fill.fgColor.rgb[2:]]
    for code, name in ((1, "red"), (4, "green"), (5, "white"), (7, "gray")):
        sheet.append([code, name])
    sheet["D1"], sheet["A13"] = "done", "Plan"
    assert paints(opened(sheet)) == "grw rwa wag agr grw rwa wag"


CODED = "A,B,A\nB,C,B\nA,B,A\n\n"


@pytest.mark.parametrize(
    "key",
    [
        "Fabric A,red\nFabric B,navy\nFabric C,gold",
        "Fabric A: red\nFabric B: navy\nFabric C: gold",
        "A,1 fat quarter,red\nB,2 fat eighths,navy\nC,1/2 yd,gold",
    ],
)
def test_a_key_in_the_words_of_a_printed_pattern(key):
    pattern = opened(CODED + key)
    assert (names(pattern), warnings(pattern)) == (names(opened(TYPED)), "")


def test_a_code_for_a_pieced_cell():
    assert opened(CODED + "A,red\nB,navy\nC,red/navy").grid == opened(TYPED.replace("gold", "red/navy")).grid


@pytest.mark.parametrize(
    ("key", "warning"),
    [
        ("A,red\nB,navy\nC,gold\nB,green", '"B" as "navy" and as "green"'),
        ("A,red\nB,navy\nC,red", 'the same of "A" and "C"'),
    ],
)
def test_an_unclear_key_is_a_warning(key, warning):
    assert warning in warnings(opened(CODED + key))


def test_a_first_row_that_counts_stays_if_the_key_has_its_codes():
    pattern = opened("A,B,C,D,E\nB,B,A,B,B\nB,A,A,A,B\n\nA,red\nB,navy\nC,gold\nD,green\nE,white")
    assert names(pattern)[0] == ["red", "navy", "gold", "green", "white"]


def test_a_row_of_one_long_name_is_no_title():
    name = "Bella Solids Off White"
    assert names(opened(f"{name},{name},{name}\n{TYPED}"))[0] == [name] * 3


def test_a_painted_row_that_is_called_a_border_is_no_title():
    sheet = painted(f"gggg {QUILT} gggg")
    sheet["A1"], sheet["A7"] = "Top border", "Bottom border"
    assert paints(opened(sheet)) == f"gggg {QUILT} gggg"
