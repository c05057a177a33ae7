"""Color grids to workbooks with square, painted cells."""

from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from quiltgen.formats.color_grid import ColorGrid, Entry, LegendEntry
from quiltgen.formats.xlsx_reader import COLORS_SHEET, HELP_SHEET, LEGEND_HEADINGS
from quiltgen.model.colors import brightness
from quiltgen.model.spots import Spot, letters

# Rows are measured in points and columns in characters; both come to 40 pixels.
_CELL_HEIGHT, _CELL_WIDTH = 30, 5.7
_NO_DATE = datetime(2000, 1, 1)
_CENTERED = Alignment(horizontal="center", vertical="center")
_THIN = Side(style="thin", color="FF808080")
_OUTLINE = Border(left=_THIN, right=_THIN, top=_THIN, bottom=_THIN)


def write_workbook(grid: ColorGrid, how_to: Sequence[str]) -> bytes:
    workbook = Workbook()
    board = workbook.worksheets[0]
    board.title = grid.sheets[0].name
    for spot, entry in grid.sheets[0].entries.items():
        _put(board, spot, entry)
        board.row_dimensions[spot.row + 1].height = _CELL_HEIGHT
        board.column_dimensions[letters(spot.column)].width = _CELL_WIDTH
    _write_legend(workbook.create_sheet(COLORS_SHEET), grid.legend)
    help_sheet = workbook.create_sheet(HELP_SHEET)
    help_sheet.column_dimensions["A"].width = 66
    for row, text in enumerate(how_to):
        _put(help_sheet, Spot(row, 0), Entry(text), bold=row == 0)
        help_sheet.cell(row + 1, 1).alignment = Alignment(wrap_text=True, vertical="top")
        help_sheet.row_dimensions[row + 1].height = 16 * (len(text) // 62 + 1) + 8
    for sheet in workbook.worksheets:
        sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    return _stable_bytes(workbook)


def _put(sheet: Worksheet, spot: Spot, entry: Entry, bold: bool = False) -> None:
    cell = sheet.cell(spot.row + 1, spot.column + 1, entry.text or None)
    if entry.text:
        cell.data_type = "s"  # never a formula, whatever it begins with
        cell.quotePrefix = not entry.text[0].isalpha()
        dark = entry.fill is not None and brightness(entry.fill) < 0.5
        cell.font = Font(
            name="Calibri", size=11, bold=bold or bool(entry.fill), color="FFFFFFFF" if dark else "FF000000"
        )
    if entry.fill:
        cell.fill = PatternFill("solid", fgColor="FF" + entry.fill[1:].upper())
        cell.alignment, cell.border = _CENTERED, _OUTLINE


def _write_legend(sheet: Worksheet, legend: Sequence[LegendEntry]) -> None:
    for column, (heading, width) in enumerate(zip(LEGEND_HEADINGS, (18, 9, 9, 24, 24, 20), strict=True)):
        _put(sheet, Spot(0, column), Entry(heading), bold=True)
        sheet.column_dimensions[letters(column)].width = width
    for row, (color, uses) in enumerate(legend, 1):
        entries = [Entry(color.name), Entry(fill=color.main), Entry(fill=color.light)]
        entries += map(Entry, (color.main_fabric, color.light_fabric, ", ".join(uses)))
        for column, entry in enumerate(entries):
            _put(sheet, Spot(row, column), entry)
        sheet.row_dimensions[row + 1].height = 22


def _stable_bytes(workbook: Workbook) -> bytes:
    """Workbook.save would stamp the time on the document and on each part of the archive."""
    workbook.properties.creator = "quiltgen"
    workbook.properties.created = workbook.properties.modified = _NO_DATE
    stamped, stable = BytesIO(), BytesIO()
    ExcelWriter(workbook, ZipFile(stamped, "w")).save()
    with ZipFile(stamped) as source, ZipFile(stable, "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
    return stable.getvalue()
