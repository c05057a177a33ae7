"""Stage 1: a sheet is read as a person sees it."""

import openpyxl
import pytest
from openpyxl.formatting.rule import CellIsRule, ColorScaleRule, FormulaRule, Rule
from openpyxl.styles import Border, Color, Font, GradientFill, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from planned import (
    GOLD,
    NAVY,
    RED,
    needs_libreoffice,
    notes,
    ods,
    opened,
    paint,
    painted,
    paints,
    rewritten,
    saved,
    shades,
    solid,
    through_libreoffice,
    warnings,
    with_part,
)
from support import CASES
from support.sweeps import sample

import quiltgen
from quiltgen import InputError
from quiltgen.grids.shown.tints import tinted


def typed(*rows):
    sheet = openpyxl.Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


@pytest.mark.parametrize(
    ("shade", "tones"),
    [
        ("#5b9bd5", "#ddebf7 #bdd7ee #9bc2e6 #2f75b5 #1f4e78"),
        ("#ed7d31", "#fce4d6 #f8cbad #f4b084 #c65911 #833c0c"),
        ("#4f81bd", "#dce6f1 #b8cce4 #95b3d7 #366092 #244062"),
    ],
)
def test_tints_are_those_of_excels_palette(shade, tones):
    tints = (0.79998168889431442, 0.59999389629810485, 0.39997558519241921, -0.249977111117893, -0.499984740745262)
    assert [tinted(shade, tint) for tint in tints] == tones.split()


@pytest.mark.parametrize(
    ("fill", "shade"),
    [
        (PatternFill("mediumGray", fgColor="FFFF0000", bgColor=Color(indexed=65)), "#ff8080"),
        (PatternFill("lightUp", fgColor=Color(auto=True), bgColor=Color(theme=0)), "#bfbfbf"),
        (PatternFill("darkGrid", fgColor="FF0000FF", bgColor="FF000000"), "#000080"),
        (PatternFill("solid", fgColor=Color(theme=4, tint=0.59999389629810485)), "#b8cce4"),
        (PatternFill("solid", fgColor=Color(indexed=17)), "#008000"),
    ],
)
def test_a_fill_has_the_shade_that_it_shows(fill, shade):
    sheet = painted("rn nr")
    sheet["A1"].fill = fill
    assert shades(opened(sheet))[0][0] == shade


def test_fills_of_whole_rows_and_columns_lie_under_those_of_cells():
    sheet = painted("r.r ... r.r")
    sheet.column_dimensions["B"].fill = solid(NAVY)
    sheet.row_dimensions[2].fill = solid(GOLD)
    assert paints(opened(sheet)) == "rnr yyy rnr"


def test_painted_columns_alone_need_a_range():
    sheet = typed()
    for column, shade in zip("ABC", (RED, NAVY, RED), strict=True):
        sheet.column_dimensions[column].fill = solid(shade)
    with pytest.raises(InputError, match=r"where the quilt ends.*--range"):
        opened(sheet)
    assert paints(opened(sheet, range="A1:C2")) == "rnr rnr"


@pytest.mark.parametrize(("shade", "warns"), [("#ffffff", False), (NAVY, True)])
def test_a_fill_of_the_whole_sheet_is_a_backdrop(shade, warns):
    sheet = painted("rrr r.r rrr", top=3, left=2)
    sheet.column_dimensions["A"].fill = solid(shade)
    pattern = opened(with_part(saved(sheet.parent), "xl/worksheets/sheet1.xml", b'max="1"', b'max="16384"'))
    assert shades(pattern)[1] == [RED, shade, RED]
    assert ("backdrop" in warnings(pattern)) == warns


def ruled():
    sheet = typed([1, 2, 5], [5, "Kona Rose", 1], [2, "x", "ROSE red"])
    sheet["E9"] = "x"
    contains = Rule("containsText", text="rose", operator="containsText", dxf=DifferentialStyle(fill=solid(GOLD)))
    contains.formula = ['NOT(ISERROR(SEARCH("rose",A1)))']
    sheet.conditional_formatting.add("A1:C3", contains)
    sheet.conditional_formatting.add("A1:C3", CellIsRule("equal", ["$E$9"], fill=solid("#00b050")))
    sheet.conditional_formatting.add("A1:C3", CellIsRule("between", ["1", "2"], fill=solid(RED)))
    sheet.conditional_formatting.add("A1:C3", CellIsRule("greaterThan", ["1"], fill=solid(NAVY)))
    return sheet


def test_rules_by_value_and_by_text_paint_in_their_order():
    assert paints(opened(ruled())) == "rrn nyr rgy"


def scaled():
    sheet = typed([0, 1, 2], [2, 1, 0])
    scale = ColorScaleRule(start_type="min", start_color="FF000000", end_type="max", end_color="FF0000FF")
    sheet.conditional_formatting.add("A1:C2", scale)
    return sheet


def test_a_color_scale():
    assert shades(opened(scaled()))[0] == ["#000000", "#000080", "#0000ff"]


def by_formula(sheet):
    sheet.conditional_formatting.add("A1:B2", FormulaRule(["MOD(ROW(),2)=0"], fill=solid(GOLD)))


def with_diagonal(sheet):
    sheet["B2"].border = Border(diagonalDown=True, diagonal=Side("thin"))


def with_gradient(sheet):
    sheet["B2"].fill = GradientFill(stop=("FFFFFF", "0000FF"))


def with_hidden_column(sheet):
    sheet.column_dimensions["B"].hidden = True


def with_picture(sheet):
    from openpyxl.chart import BarChart

    sheet.add_chart(BarChart(), "B2")


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (by_formula, "conditional formatting in A1:B2"),
        (with_diagonal, "diagonal line runs through B2"),
        (with_gradient, "The fill of B2 runs from one color"),
        (with_hidden_column, "left out: column B"),
        (with_picture, "lies over B2"),
        (lambda sheet: sheet.cell(2, 4, "=A1"), "formulas in D2"),
    ],
)
def test_what_shows_and_cannot_be_read_is_a_warning(change, warning):
    sheet = painted("rnr nrn rnr")
    change(sheet)
    assert warning in warnings(opened(sheet))


def test_what_cannot_be_read_far_from_the_quilt_is_no_warning():
    sheet = painted("rnr nrn rnr")
    sheet["H9"], sheet.row_dimensions[7].hidden = "=COUNTA(A1:C3)", True
    assert not warnings(opened(sheet))


def test_squares_in_a_fonts_color_are_paint():
    sheet = typed(["■", "■"], ["■", "■"])
    for cell, shade in zip(("A1", "B1", "A2", "B2"), (RED, NAVY, NAVY, RED), strict=True):
        sheet[cell].font = Font(color="FF" + shade[1:])
    assert paints(opened(sheet)) == "rn nr"


def test_strict_ooxml():
    def strict(_, xml):
        for old, new in (
            (b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"),
            (b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"),
            (b"schemas.openxmlformats.org/drawingml/2006", b"purl.oclc.org/ooxml/drawingml"),
        ):
            xml = xml.replace(old, new)
        return xml

    assert paints(opened(rewritten(saved(painted("rn yr").parent), strict))) == "rn yr"


def test_an_empty_fill_element():
    data = with_part(saved(painted("rn nr").parent), "xl/styles.xml", b"</fills>", b"<fill/></fills>")
    assert paints(opened(data)) == "rn nr"


def test_the_headers_and_bands_of_numbers_are_not_quilt():
    sheet = typed(["Table 1"])
    for row in range(2, 9):
        for column in range(1, 7):
            shade = "#bdc0bf" if row == 2 else "#dbdbdb" if column == 1 else "#f4f4f4" if row % 2 else "#ffffff"
            sheet.cell(row, column).fill = solid(shade)
    pattern = opened(paint(sheet, "rnr nrn", top=3, left=2))
    assert (paints(pattern), warnings(pattern)) == ("rnr nrn", "")
    assert "A2:F2 and A3:A8 as headings" in notes(pattern)


def test_opendocument_with_repeats_and_styles_by_column():
    rows = """<t:table-column t:default-cell-style-name="n"/><t:table-column t:number-columns-repeated="1023"/>
    <t:table-row t:number-rows-repeated="2"><t:table-cell/>
    <t:table-cell t:style-name="r" t:number-columns-repeated="2"/>
    <t:table-cell t:number-columns-repeated="1021"/></t:table-row>"""
    assert paints(opened(ods(rows))) == "nrr nrr"


@needs_libreoffice
@pytest.mark.parametrize("ending", ["ods", "xlsx"])
def test_libreoffice_saves_the_same_quilts(ending, tmp_path):
    # It has no gradient fills, and it stores the results of formulas.
    books = sorted((CASES / "grids").glob("*.xlsx"))
    files = sample((file for file in books if file.stem not in ("triangle-gradient", "formulas-uncached")), 4)
    for name, sheet in (("ruled", ruled()), ("scaled", scaled())):
        files.append(tmp_path / f"{name}.xlsx")
        sheet.parent.save(files[-1])
    for name in ("classic", "ohio-star"):
        files.append(tmp_path / f"{name}.xlsx")
        files[-1].write_bytes(quiltgen.pattern_file(quiltgen.load(name), "xlsx").data)
    resaved = through_libreoffice(files, ending, tmp_path)
    for file in files:
        before, after = (quiltgen.load(path, cell="2in") for path in (file, resaved[file.stem]))
        assert after.to_json() == before.to_json(), file.name
        assert len(after.pattern.source.doubts) == len(before.pattern.source.doubts), file.name


@pytest.mark.parametrize(("name", "way_out"), [("a.xls", ".xlsx"), ("a.numbers", ".xlsx"), ("a.heic", "PNG or JPEG")])
def test_another_format_is_named_with_how_to_save_it(name, way_out, run, tmp_path):
    (tmp_path / name).write_bytes(b"\xd0\xcf\x11\xe0")
    result = run("verify", name)
    assert (result.code, way_out in result.err) == (2, True)
