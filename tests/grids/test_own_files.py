"""The grids that quiltgen writes, and what a person does to them."""

from dataclasses import replace
from io import BytesIO

import openpyxl
import pytest
from planned import opened, solid, warnings
from support import CASES, ROOT
from support.boards import CLASSIC, quilt_of
from support.sweeps import sample

import quiltgen
from quiltgen.api.loading import read
from quiltgen.model.cells import kind_of
from quiltgen.model.spots import parse_spot

SASHED = """
format = 2
name = "Stars for Zoë"
block = "8in"
method = "quick"
across = 3
down = 2
layout = "star cream star:90"
[blocks.star]
grid = "R/. R\\n. R"
[sashing]
color = "red-light"
width = "1in"
[[borders]]
color = "red"
width = "1in"
[[borders]]
color = "cream"
width = "3in"
[colors]
red = { key = "R", main = "#c8102e", fabric = "Kona Tomato", precut = "fat-quarter" }
cream = { key = ".", main = "#ffffff" }
"""
DESIGNS = [
    *sorted((ROOT / "patterns").glob("*.toml")),
    *sorted((CASES / "patterns").glob("*.toml")),
    CASES.parent / "release" / "first" / "format-1.toml",
    CASES.parent / "release" / "first" / "generated.toml",
    *(CASES / "grids" / name for name in ("merged-center.xlsx", "narrow-sashing-columns.xlsx", "kona-names.csv")),
]


def workbook_of(quilt):
    return openpyxl.load_workbook(BytesIO(quiltgen.pattern_file(quilt, "xlsx").data))


def fabrics_at(pattern, *cells):
    return [fabric.name for cell in cells for fabric in pattern[parse_spot(cell)].fabrics]


@pytest.mark.parametrize("file", sample(DESIGNS, 12), ids=lambda file: file.name)
def test_a_workbook_holds_the_whole_design(file):
    quilt = quiltgen.load(file)
    document = quiltgen.pattern_file(quilt, "xlsx")
    pattern = read(document.data, "other name.xlsx")
    assert (document.warnings, pattern.source.doubts) == ((), ())
    assert quiltgen.pattern_file(type(quilt).of(pattern)).data == quiltgen.pattern_file(quilt).data


def test_a_size_given_for_a_workbook_stays_in_it(run):
    assert "Warning" not in run("new", "mine.xlsx", "--from", "friends", "--size", "20in").err
    assert quiltgen.load("mine.xlsx").to_json() == quiltgen.load("friends", size="20in").to_json()


def test_a_csv_file_says_what_it_leaves_out():
    (warning,) = quiltgen.pattern_file(quilt_of(SASHED), "csv").warnings
    for part in ("piecing", "size", "sashing", "borders", "method", "real fabrics"):
        assert part in warning
    assert "the size" in quiltgen.pattern_file(quiltgen.load(size="60cm"), "csv").warnings[0]
    assert not quiltgen.pattern_file(quiltgen.load(CASES / "grids" / "triangle-slash.csv"), "csv").warnings


def test_a_repainted_board_opens_in_the_shades_that_were_painted(classic):
    workbook, colors = workbook_of(classic), classic.pattern.colors
    board = workbook["Board"]
    for cell in ("A9", "B9", "C9", "D9"):
        board[cell].fill = solid(colors["lilac"].main)
    board["B1"].fill, board["C1"].fill = solid(colors["green"].main), solid(colors["green"].light)
    board["C3"].fill = solid(colors["red"].light)
    for has_pattern_sheet in (True, False):
        if not has_pattern_sheet:
            del workbook["Pattern"]
        pattern = opened(board)
        assert fabrics_at(pattern, "A9", "B9", "C9", "D9") == ["lilac"] * 4
        assert fabrics_at(pattern, "B1", "C1", "C3") == ["green", "green-light", "red-light", "red-light"]


def test_a_typed_color_leaves_the_tone_as_it_was(classic):
    board = workbook_of(classic)["Board"]
    for cell, text in (("B9", "lilac"), ("A10", "lilac"), ("C12", "light lilac"), ("B10", "dark lilac")):
        board[cell], board[cell].fill = text, openpyxl.styles.PatternFill()
    assert fabrics_at(opened(board), "B9", "A10", "C12", "B10") == ["lilac-light", "lilac", "lilac-light", "lilac"]


def test_two_colors_in_one_shade_stay_two():
    quilt = quilt_of(CLASSIC.replace('main = "#dd5f9c"', 'main = "#7d5bb0"'))
    assert opened(workbook_of(quilt).active).grid == quilt.pattern.grid


def test_a_color_is_renamed_and_given_another_shade_on_the_colors_sheet():
    workbook = workbook_of(quilt_of(SASHED))
    workbook["Colors"]["A2"], workbook["Colors"]["B2"].fill = "rust", solid("#a9481f")
    pattern = opened(workbook.active)
    assert (pattern.colors["rust"].main, pattern.colors["rust"].supply.precut) == ("#a9481f", "fat-quarter")
    assert {fabric.name for fabric in pattern.fabrics} == {"rust", "rust-light", "cream"}
    assert not warnings(pattern)


def test_blocks_are_copied_repainted_and_typed_over():
    before = quilt_of(SASHED).pattern
    sheet = workbook_of(quilt_of(SASHED)).active
    sheet["B1"], sheet["B1"].fill = sheet["C1"].value, solid("#c8102e")
    sheet["A2"].fill = solid(before.colors["red"].light)
    sheet["B2"] = "red/cream"
    pattern = opened(sheet)
    assert pattern.grid[0] == (before.grid[0][0], before.grid[0][2], before.grid[0][2])
    assert (pattern.grid[1][0].block, fabrics_at(pattern, "A2")) == (before.grid[1][0].block, ["red-light", "cream"])
    assert (kind_of(pattern.grid[1][1]).sign, fabrics_at(pattern, "B2")) == ("/", ["red", "cream"])
    assert replace(pattern, center=before.center) == before


def test_a_row_is_added_to_a_quilt():
    sheet = workbook_of(quilt_of(SASHED)).active
    for column in "ABC":
        sheet[f"{column}3"].fill = solid("#ffffff")
    sheet.row_dimensions[3].height = sheet.row_dimensions[1].height
    pattern = opened(sheet)
    assert (pattern.rows, pattern.name, len(pattern.borders), pattern.cell.typed) == (3, "Stars for Zoë", 2, "8in")
    assert fabrics_at(pattern, "A3", "B3") == ["cream", "cream"]


def test_the_name_and_size_are_changed_on_the_pattern_sheet(classic):
    workbook = workbook_of(classic)
    for (cell,) in workbook["Pattern"].iter_rows():
        cell.value = cell.value and cell.value.replace('"Classic"', '"Ours"').replace("46cm", "50cm")
    pattern = opened(workbook.active)
    assert (pattern.name, pattern.size.typed) == ("Ours", "50cm")
    workbook["Pattern"]["A3"] = "name = Ours"
    with pytest.raises(quiltgen.InputError, match="sheet Pattern: line 3"):
        opened(workbook.active)


@pytest.mark.parametrize("name", ["checkers", "morris"])
def test_repainting_one_cell_of_another_games_board_changes_only_that_cell(name):
    quilt = quiltgen.load(name)
    before, workbook = quilt.pattern, workbook_of(quilt)
    other = next(fabric for fabric in before.grid_fabrics if fabric != before[parse_spot("C2")].fabrics[0])
    workbook.active["C2"].fill, workbook.active["C2"].value = solid(before.shade(other)), None
    after = opened(workbook.active)
    assert [spot.name for spot in before.spots() if before[spot] != after[spot]] == ["C2"]
    assert (after.games, after.borders, warnings(after)) == (before.games, before.borders, "")
