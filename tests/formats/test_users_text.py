"""Names stay text in every format."""

import csv
import json
from io import BytesIO, StringIO
from xml.etree import ElementTree

import ezdxf
import openpyxl
import pytest
from support.boards import CLASSIC, quilt_of
from support.pdfs import text_of
from support.sweeps import sample

import quiltgen
from quiltgen.api.loading import read

NAMES = ["R&D <red>", "=1+1", "Grün", "[bold]Синий[/]", '<img src="x">']


def named(name):
    quoted = json.dumps(name, ensure_ascii=False)
    return CLASSIC.replace('"red"', quoted).replace("red =", f"{quoted} =").replace('"Classic"', quoted)


@pytest.mark.parametrize("name", sample(NAMES, 2))
def test_pdf_svg_and_dxf(name):
    quilt = quilt_of(named(name))
    for make in (quiltgen.play_kit, quiltgen.booklet):
        document = make(quilt)
        assert f"{name}: not on blue" in text_of(document.data)
        assert not document.warnings
    svg = ElementTree.fromstring(quiltgen.templates(quilt, format="svg").data)
    assert f"2 {name} (fabric 1)" in " ".join(svg.itertext())
    dxf = ezdxf.read(StringIO(quiltgen.templates(quilt, format="dxf").data.decode()))
    assert any(f"2 {name} (fabric 1)" in text.plain_text() for text in dxf.modelspace().query("TEXT"))


@pytest.mark.parametrize("name", NAMES)
def test_spreadsheets_hold_no_formula_and_read_back(name):
    quilt = quilt_of(named(name))
    workbook = quiltgen.pattern_file(quilt, "xlsx").data
    cell = openpyxl.load_workbook(BytesIO(workbook))["Colors"]["A2"]
    assert (cell.value, cell.data_type) == (name, "s")
    for ending in ("toml", "csv", "tsv", "xlsx"):
        assert read(quiltgen.pattern_file(quilt, ending).data, f"a.{ending}").grid == quilt.pattern.grid


@pytest.mark.parametrize("name", NAMES)
def test_terminal_and_cut_list(name, run, tmp_path):
    (tmp_path / "mine.toml").write_text(named(name), encoding="utf-8")
    assert name in run("verify", "mine.toml").out
    run("cutlist", "mine.toml", "-o", "cuts.csv")
    rows = list(csv.reader(StringIO((tmp_path / "cuts.csv").read_text(encoding="utf-8-sig"))))
    assert rows[1][2].removeprefix("'") == name
    assert not any(value.startswith(("=", "+", "-", "@")) for row in rows for value in row)


def test_a_letter_that_the_font_lacks_is_a_warning():
    assert '"𓀀" prints as' in quiltgen.play_kit(quilt_of(named("𓀀"))).warnings[0]
