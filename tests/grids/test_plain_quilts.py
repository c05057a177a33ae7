"""Stages 2 and 3: where a plain quilt lies, and which fabrics it means."""

import openpyxl
import pytest
from planned import GOLD, GRAY, NAVY, RED, names, notes, opened, paint, painted, paints, shades, solid, warnings

from quiltgen import InputError
from quiltgen.model.cells import kind_of
from quiltgen.model.colors import brightness
from quiltgen.model.errors import without_commands
from quiltgen.model.quilt import Quilt

CODES = "1,2,1\n2,1,2\n1,2,1\n"
CHECKS = [["red", "ivory", "red"], ["ivory", "red", "ivory"], ["red", "ivory", "red"]]

KEYS = {
    "below": CODES + "\n1,red\n2,ivory",
    "above, with a title": "Key\n1,red\n2,ivory\n,,\n" + CODES,
    "touching": "1,2,1,1,red\n2,1,2,2,ivory\n1,2,1",
    "touching below": CODES + "1,red\n2,ivory",
    "name first": CODES + "\nred,1\nivory,2",
    "across": CODES + "\n1,2\nred,ivory",
    "in one row": CODES + "\n1,red,2,ivory",
    "with signs": CODES + "\n1,=,red\n2,=,ivory",
    "one cell each": CODES + "\n1 = red\n2: ivory",
    "all in one cell": CODES + '\n"Key: 1 = red, 2 = ivory"',
    "with dashes": CODES + "\n1 - red\n2 – ivory",
    "with a space": CODES + "\n1 red\n2 ivory",
    "with counts": CODES + "\nCode,Fabric,Yards\n1,red,2\n2,ivory,1",
    "with unused codes": CODES + "\n1,red\n2,ivory\n3,navy\n4,gold\n5,teal",
    "by spaces": "1 2 1\n2 1 2\n1 2 1\n\n1 = red\n2 = ivory",
}


@pytest.mark.parametrize("way", KEYS)
def test_a_key_wherever_it_stands(way):
    pattern = opened(KEYS[way])
    assert (names(pattern), warnings(pattern)) == (CHECKS, "")
    assert "as a key" in notes(pattern)


def test_a_key_gives_a_name_and_a_shade():
    pattern = opened(CODES + "\n1,Kona Tomato,#c8102e\n2,Night Sky,navy")
    assert (names(pattern)[0][:2], shades(pattern)[0][:2]) == (["Kona Tomato", "Night Sky"], [RED, "#000080"])


def test_a_key_may_tell_capitals_from_small_letters():
    assert names(opened("A,a\na,A\n\nA,red\na,pink"))[0] == ["red", "pink"]


def test_a_painted_key_on_another_sheet():
    sheet = openpyxl.Workbook().active
    for row in ("ABA", "BAB", "ABA"):
        sheet.append(list(row))
    key = paint(sheet.parent.create_sheet("Colors"), ".r .n")
    key["A1"], key["A2"], key["C1"] = "A", "B", "Tomato Batik"
    sheet.parent.active = 1
    pattern = opened(sheet)
    assert (paints(pattern), names(pattern)[0][:2], warnings(pattern)) == ("rnr nrn rnr", ["Tomato Batik", "B"], "")


def test_a_legend_names_the_fills():
    sheet = painted("rnr.r nrn.n rnr")
    sheet["F1"], sheet["F2"] = "Kona Tomato", "Night Sky"
    assert names(opened(sheet))[1] == ["Night Sky", "Kona Tomato", "Night Sky"]


def test_every_cell_is_accounted_for():
    pattern = opened("Baby quilt\n,A,B,C\n1,x,o,x,,x,red\n2,o,x,o,,o,navy\n\nBuy more thread")
    assert "Read B3 to D4" in notes(pattern)
    assert "A1 as a title, B2:D2 and A3:A4 as headings, F3:G4 as a key and A6 as notes" in notes(pattern)


@pytest.mark.parametrize("text", ["1,2,3\n2,3,1\n3,1,2", "A,B,C\nB,C,A\nC,A,B", "1,2,3,4\n5,6,7,8\n9,10,11,12"])
def test_a_row_of_the_quilt_that_counts_is_no_heading(text):
    assert names(opened(text)) == [row.split(",") for row in text.split()]


def test_a_range_settles_a_doubt():
    text = "red,white,blue\nwhite,red,white\nsewn,cut,bought"
    doubt = opened(text).source.doubts[0]
    assert "--range A1:C3" in doubt
    assert "--range" not in without_commands(doubt)
    for spelling in ("A1:C2", "a1 to c2", "$C$2:$A$1"):
        pattern = opened(text, range=spelling)
        assert (pattern.rows, warnings(pattern)) == (2, "")


def test_a_range_takes_in_an_empty_background():
    assert names(opened(",,\n,red,\n", range="A1:C3")) == [["cream"] * 3, ["cream", "red", "cream"], ["cream"] * 3]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"range": "B"}, "not a range of cells"),
        ({"range": "H9:K12"}, "nothing is typed or painted in H9:K12"),
        ({"range": "A1:ZZ9"}, "200 × 200"),
        ({"colors": 1}, "Use 2 to 256"),
        ({"across": 10}, "only a picture"),
    ],
)
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        opened(CODES, **options)


def test_a_stray_cell_far_away_is_left_out_with_a_warning():
    pattern = opened(paint(painted("rnr nrn rnr"), "y", top=500, left=300))
    assert (paints(pattern), "KN500" in warnings(pattern)) == ("rnr nrn rnr", True)


def test_a_motif_on_an_empty_ground_stays_whole():
    assert paints(opened(painted("r...r ..... ..n.. ..... r...r"))) == "r...r ..... ..n.. ..... r...r"


@pytest.mark.parametrize("rows", ["rrr www rrr", "wwww wrnw wwww", "www rnr nrn", "ww ww"])
def test_white_is_a_fabric_too(rows):
    assert paints(opened(painted(rows))) == rows


def test_paint_beats_whatever_is_written_in_it():
    sheet = painted("rnr nrn rnr")
    sheet["A1"], sheet["B2"], sheet["C2"], sheet["C3"] = "B", 17, "start here", "*"
    pattern = opened(sheet)
    assert (paints(pattern), len(pattern.fabrics)) == ("rnr nrn rnr", 2)


@pytest.mark.parametrize(
    ("name", "fill"), [("plum", "#5b2a4e"), ("Gold", "#c9a227"), ("red", "#ff0000"), ("Snow", GRAY)]
)
def test_a_colors_name_on_a_fitting_fill_names_that_shade(name, fill):
    sheet = painted("nn nn")
    sheet["A1"], sheet["A1"].fill = name, solid(fill)
    pattern = opened(sheet)
    assert (names(pattern)[0][0], shades(pattern)[0][0]) == (name, fill)


def test_a_colors_name_on_another_color_is_an_error():
    sheet = painted("rn nr")
    sheet["B1"] = "yellow"
    with pytest.raises(InputError, match='cell B1: it says "yellow" but is painted navy'):
        opened(sheet)


def test_two_names_on_one_fill_are_two_fabrics():
    sheet = painted("rrn rrn")
    for row in (1, 2):
        sheet.cell(row, 1, "Dots"), sheet.cell(row, 2, "Stripes"), sheet.cell(row, 3, "Night")
    assert names(opened(sheet))[0] == ["Dots", "Stripes", "Night"]


@pytest.mark.parametrize(
    "text", ["x,o\no,x", "*,#\n#,*", "🟥,🟦\n🟦,🟥", "Batik 1,Batik 2\nBatik 1,Batik 1", "R,X\nX,R"]
)
def test_any_code_is_a_fabric_of_that_name(text):
    pattern = opened(text)
    assert names(pattern) == [row.split(",") for row in text.split("\n")]
    assert len({*shades(pattern)[0]}) == 2
    assert "stand-in" in warnings(pattern)


def test_our_letters_are_read_with_a_warning():
    pattern = opened("R,B,.\nb,r,Y")
    assert names(pattern) == [["red", "blue", "cream"], ["blue", "red", "yellow"]]
    assert "R as red" in warnings(pattern)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("red,red\nred,rde", "red"),
        ("Kona Snow,Kona Snow\nKona Snow,Kona Sonw", "Kona Snow"),
        ("red,bleu\nred,red", "blue"),
    ],
)
def test_a_lone_near_miss_is_a_typo(text, meant):
    with pytest.raises(InputError, match=f'Did you mean "{meant}"'):
        opened(text)


def test_what_is_written_differently_is_another_fabric():
    different = "red,dark red,light red,pale red,teal,dark teal,aqua,cyan,Batik #aa2200,Batik #0022aa"
    assert len(opened(different).fabrics) == 10
    assert len(opened("Light Grey,light gray,LIGHTGRAY,Kona Snow,kona  snow,KonaSnow").fabrics) == 2


def test_invented_names_fit_their_shades():
    pale = ["#cfe2f3", "#bdd7ee", "#9dc3e6"]
    assert not any("de" in name or "dark" in name for name in names(opened(",".join(pale)))[0])
    pattern = opened(",".join(f"#00{level:02x}00" for level in range(200, 100, -10)))
    greens = sorted(pattern.palette, key=lambda color: -brightness(color.main))
    assert [color.name for color in greens] == [f"green {number}" for number in range(1, 11)]


def test_every_sign_of_a_pattern_file_pieces_a_cell():
    signs = "/\\%^_<>@"
    pattern = opened(",".join(f"red{sign}navy" for sign in signs) + ",kona_snow,light_blue,Dots #112233 / red")
    assert "".join(kind_of(cell).sign for cell in pattern.grid[0]) == signs + "/"
    assert names(pattern)[0][-3:] == ["kona_snow", "blue-light", "Dots"]


def test_pieced_cells_take_the_key():
    assert [fabric.name for fabric in opened("A/B,B\nB,B\\A\n\nA,red\nB,navy").grid[0][0].fabrics] == ["red", "navy"]


def widths_of(sheet, *widths):
    for letter, width in zip("ABCDE", widths, strict=False):
        sheet.column_dimensions[letter].width = width
    return opened(sheet).center.column_shares


def test_only_clearly_narrower_columns_keep_their_proportion():
    assert widths_of(painted("rnr nrn"), 12, 4, 12) == (1, 0.333, 1)
    assert widths_of(painted("rnr nrn"), 12, 10.5, 11) == (1,)


def test_widths_that_fit_their_text_are_no_proportion():
    sheet = openpyxl.Workbook().active
    for _ in range(3):
        sheet.append(["red", "cornflowerblue", "navy", "white"])
    assert widths_of(sheet, 4, 15, 5.3, 6) == (1,)
    titled = painted("rnr nrn", top=3)
    titled["A1"] = "A quilt for little Anna"
    assert widths_of(titled, 22, 4, 4) == (1,)


def test_typed_sashing_keeps_its_proportion():
    sheet = openpyxl.Workbook().active
    for _ in range(3):
        sheet.append(["navy", "red", "navy"])
    assert widths_of(sheet, 12, 3, 12) == (1, 0.25, 1)


def test_merged_cells_are_one_patch_whether_typed_or_painted():
    sheet = openpyxl.Workbook().active
    for row in (["red", None, "navy"], [None, None, "gold"], ["navy", "gold", "navy"]):
        sheet.append(row)
    sheet.merge_cells("A1:B2")
    assert sum(patch.kind == "patch" for patch in Quilt.of(opened(sheet)).patches()) == 6


def test_colors_reduces_a_sheet_to_fabrics_that_it_has():
    rows = [
        [
            f"#{200 + row:02x}{column:02x}20" if column < 10 else f"#10{row:02x}{150 + column:02x}"
            for column in range(20)
        ]
        for row in range(20)
    ]
    text = "\n".join(map(",".join, rows))
    with pytest.raises(InputError, match=r"400 colors.*--colors"):
        opened(text)
    pattern = opened(text, colors=2)
    left, right = shades(pattern)[0][0], shades(pattern)[0][-1]
    assert shades(pattern) == [[left] * 10 + [right] * 10] * 20
    assert {left, right} <= {shade for row in rows for shade in row}


def test_colors_keeps_the_most_used_of_those_alike():
    assert shades(opened(f"{RED},{RED},#c81030,{NAVY},{GOLD}", colors=3)) == [[RED, RED, RED, NAVY, GOLD]]
