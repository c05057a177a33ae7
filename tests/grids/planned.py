"""Sheets as people plan in them, and what was read from one."""

import csv
import os
import shutil
import subprocess
import zipfile
from io import BytesIO, StringIO

import openpyxl
import pytest
from openpyxl.styles import PatternFill

from quiltgen.api.loading import read
from quiltgen.options.quilt import GridOptions

RED, NAVY, GOLD, GREEN, WHITE, GRAY = "#c8102e", "#1f3a68", "#ffc000", "#00b050", "#ffffff", "#d9d9d9"
PAINTS = {"r": RED, "n": NAVY, "y": GOLD, "g": GREEN, "w": WHITE, "a": GRAY}

needs_libreoffice = pytest.mark.skipif(
    not shutil.which("soffice") and not os.environ.get("CI"), reason="LibreOffice is not installed"
)


def solid(shade):
    return PatternFill("solid", fgColor="FF" + shade[1:], bgColor="FF" + shade[1:])


def paint(sheet, rows, top=1, left=1):
    """From words of PAINTS, one for each row. A period stays unpainted."""
    for row, letters in enumerate(rows.split(), top):
        for column, letter in enumerate(letters, left):
            if letter != ".":
                sheet.cell(row, column).fill = solid(PAINTS[letter])
    return sheet


def painted(rows, top=1, left=1):
    return paint(openpyxl.Workbook().active, rows, top, left)


def saved(workbook):
    buffer = BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()


def as_csv(rows, separator=","):
    buffer = StringIO()
    csv.writer(buffer, delimiter=separator).writerows(rows)
    return buffer.getvalue()


def opened(source, **options):
    """The pattern in a text, in an openpyxl sheet, or in the bytes of a workbook or picture."""
    if isinstance(source, str):
        return read(source.encode(), "mine.csv", options=GridOptions(**options))
    return read(source if isinstance(source, bytes) else saved(source.parent), "mine", options=GridOptions(**options))


def shades(pattern):
    return [[pattern.shade(cell.fabrics[0]) for cell in row] for row in pattern.grid]


def paints(pattern):
    """As `paint` takes them."""
    letters = {shade: letter for letter, shade in PAINTS.items()}
    return " ".join("".join(letters.get(shade, ".") for shade in row) for row in shades(pattern))


def names(pattern):
    return [[cell.fabrics[0].name for cell in row] for row in pattern.grid]


def notes(pattern):
    return " ".join(pattern.source.notes)


def warnings(pattern):
    return " ".join(pattern.source.doubts)


def rewritten(data, change):
    """A zip with `change(name, content)` in place of each part."""
    buffer = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return buffer.getvalue()


def with_part(data, part, old, new):
    def change(name, content):
        assert name != part or old in content
        return content.replace(old, new, 1) if name == part else content

    return rewritten(data, change)


def ods(rows, styles="", after=""):
    content = f"""<o:document-content xmlns:o="urn:o" xmlns:t="urn:t" xmlns:s="urn:s" xmlns:f="urn:f">
    <o:automatic-styles>
    <s:style s:name="r"><s:table-cell-properties f:background-color="{RED}"/></s:style>
    <s:style s:name="n"><s:table-cell-properties f:background-color="{NAVY}"/></s:style>{styles}
    </o:automatic-styles>
    <o:body><o:spreadsheet><t:table t:name="Plan">{rows}{after}</t:table></o:spreadsheet></o:body>
    </o:document-content>"""
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", content)
    return buffer.getvalue()


def through_libreoffice(files, ending, folder):
    """Each file as LibreOffice saves it, by its stem. The tests of a process share a profile, which is slow to make."""
    profile = f"-env:UserInstallation={(folder.parent / 'libreoffice').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", ending, "--outdir", folder / "saved", *files]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return {file.stem: folder / "saved" / f"{file.stem}.{ending}" for file in files}
