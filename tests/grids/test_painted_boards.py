import zipfile

import openpyxl
import pytest
from openpyxl.styles import Color, PatternFill
from planned import needs_libreoffice, through_libreoffice
from support import CASES
from support.pdfs import text_of

import quiltgen
from quiltgen import InputError

# Each color's two fills as a spreadsheet's own palette offers them: by theme and tint, by index, and as RGB.
FILLS = {
    "blue": (Color(theme=4), Color(theme=4, tint=0.6)),
    "red": (Color(rgb="FFFF0000"), Color(rgb="FFFF9999")),
    "green": (Color(indexed=17), Color(indexed=42)),
    "yellow": (Color(rgb="FFFFFF00"), Color(indexed=43)),
    "gray": (Color(theme=0, tint=-0.5), Color(theme=0, tint=-0.25)),
    "brown": (Color(rgb="FF833C0C"),) * 2,
    "lilac": (Color(rgb="FF7030A0"),) * 2,
    "pink": (Color(rgb="FFFF66CC"),) * 2,
}


def painted(layout, top=1, left=1):
    workbook = openpyxl.Workbook()
    for row, line in enumerate((CASES / "layouts" / f"{layout}.csv").read_text().splitlines(), top):
        for column, word in enumerate(line.split(","), left):
            cell = workbook.active.cell(row, column, "*" if word == "multi" else None)
            if word in FILLS:
                cell.fill = PatternFill("solid", fgColor=FILLS[word][(row + column) % 2])
    return workbook


@pytest.fixture
def load(tmp_path):
    def saved_and_loaded(workbook, **options):
        workbook.save(tmp_path / "painted.xlsx")
        return quiltgen.load(tmp_path / "painted.xlsx", **options)

    return saved_and_loaded


def players(quilt):
    return quiltgen.verify(quilt).to_json()["games"]["color-to-color"]["players"]


def walks(quilt):
    return [player["walk"] for player in players(quilt).values()]


def test_painted_colors_get_readable_names_that_the_kit_uses(load):
    quilt = load(painted("classic"))
    assert quiltgen.verify(quilt).ok
    assert set(players(quilt)) == set(FILLS) - {"lilac"} | {"purple"}
    assert "Purple: not on blue" in text_of(quiltgen.play_kit(quilt).data)


def test_a_light_tone_walls_a_player_in_like_the_dark_one(load):
    assert walks(load(painted("red-walled-in"))) == [10, 9, 10, 9, 10, 9, None, 9]


def test_title_legend_notes_merged_cells_and_other_sheets_change_nothing(load):
    workbook = painted("red-walled-in", top=4, left=3)
    sheet = workbook.active
    sheet["C1"] = "Our board"
    sheet.merge_cells("C1:N1")
    sheet.merge_cells("G4:J5")
    sheet.merge_cells("H9:I10")
    for row, (name, (fill, _)) in enumerate(FILLS.items(), 4):
        sheet.cell(row, 16).fill = PatternFill("solid", fgColor=fill)
        sheet.cell(row, 17, name)
    sheet["C18"] = "Buy more blue"
    workbook.create_sheet("Shopping", 0)["A1"] = "thread"
    quilt = load(workbook)
    assert walks(quilt) == [10, 9, 10, 9, 10, 9, None, 9]
    assert "C4 to N15" in quilt.pattern.source.notes[0]
    assert "patches C12 to F15" in quiltgen.verify(quilt).findings[0].message


def test_text_and_fill_that_disagree_are_named(load):
    workbook = painted("classic")
    workbook.active["B12"] = "blue"
    with pytest.raises(InputError, match='cell B12: it says "blue" but is painted red'):
        load(workbook)


def test_a_shade_between_two_hues_is_a_warning(load):
    workbook = painted("classic")
    workbook.active["D1"].fill = PatternFill("solid", fgColor="FF40D0E0")
    assert any("in D1 was read as" in finding.message for finding in quiltgen.verify(load(workbook)).findings)


def test_the_colors_sheet_settles_names_and_fabrics(load, run):
    run("new", "mine.xlsx")
    workbook = openpyxl.load_workbook("mine.xlsx")
    assert (workbook.sheetnames, workbook["Board"]["F10"].value) == (["Board", "Colors", "How to", "Pattern"], "2")
    workbook["Colors"]["A2"], workbook["Colors"]["D2"] = "tomato", "Kona Tomato"
    assert "tomato" in players(load(workbook))
    assert "Tomato (Kona Tomato)" in run("cutlist", "painted.xlsx").out


def test_a_second_board_is_pointed_out_and_can_be_chosen(load):
    workbook = painted("classic")
    other = workbook.copy_worksheet(workbook.active)
    other.title, other["A1"].fill = "Second try", PatternFill("solid", fgColor=FILLS["red"][0])
    assert "Second try" in load(workbook).pattern.source.doubts[0]
    assert not quiltgen.verify(load(workbook, sheet="second try")).ok


def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (51 * 2**20))
    with pytest.raises(InputError, match="50 MB"):
        quiltgen.load(tmp_path / "big.xlsx")


@needs_libreoffice
def test_workbooks_that_have_been_through_libreoffice(tmp_path, classic):
    (tmp_path / "starter.xlsx").write_bytes(quiltgen.pattern_file(classic, "xlsx").data)
    painted("red-walled-in").save(tmp_path / "painted.xlsx")
    through_libreoffice([tmp_path / "starter.xlsx", tmp_path / "painted.xlsx"], "xlsx", tmp_path)
    assert b"LibreOffice" in zipfile.ZipFile(tmp_path / "saved" / "starter.xlsx").read("docProps/app.xml")
    assert quiltgen.load(tmp_path / "saved" / "starter.xlsx").to_json() == classic.to_json()
    assert walks(quiltgen.load(tmp_path / "saved" / "painted.xlsx")) == [10, 9, 10, 9, 10, 9, None, 9]
