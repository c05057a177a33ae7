"""Workbooks to color grids."""

import re
import warnings
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from quiltgen.formats.color_grid import USES, ColorGrid, Entry, LegendEntry, Sheet, check_entry_count
from quiltgen.formats.xlsx_fills import Fills
from quiltgen.model import limits
from quiltgen.model.colors import Color, light_tone, parse_shade
from quiltgen.model.errors import InputError, located
from quiltgen.model.pattern import check_palette
from quiltgen.model.spots import Spot
from quiltgen.model.words import clean_name, one_of, tidy

COLORS_SHEET, HELP_SHEET = "Colors", "How to"
LEGEND_HEADINGS = ("Name", "Main", "Light", "Main fabric", "Light fabric", "Used for")

_MOST_STORED_CELLS = 300_000  # Google Sheets stores 26,000 on an empty sheet
_NOT_A_WORKBOOK = "this is not a workbook that can be read. Save it again as .xlsx, without a password."


def read_workbook(data: bytes) -> ColorGrid:
    try:
        _check_limits(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that openpyxl drops, none of them colors
            workbook = load_workbook(BytesIO(data), data_only=True, keep_links=False)
        fills, active = Fills(workbook), workbook.active
        visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible" or _is_colors(sheet.title)]
        sheets = [_sheet(sheet, fills) for sheet in sorted(visible, key=lambda sheet: sheet is not active)]
    except InputError:
        raise
    except Exception as error:  # a damaged file surfaces as almost any error from zip, XML or openpyxl
        raise InputError(_NOT_A_WORKBOOK) from error
    legends = {sheet.name: _legend(sheet) for sheet in sheets if _is_colors(sheet.name)}
    grids = tuple(sheet for sheet in sheets if not legends.get(sheet.name) and sheet.name != HELP_SHEET)
    return ColorGrid(grids, next(filter(None, legends.values()), ()))


def _is_colors(name: str) -> bool:
    return name.strip().lower() in ("colors", "colours")


def _check_limits(data: bytes) -> None:
    """Before openpyxl sees it, which builds an object for every stored or merged cell."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            raise InputError("the workbook unpacks to over the limit of 50 MB. Copy the grid into a new one.")
        cells = 0
        for name in archive.namelist():
            xml = archive.read(name) if name.endswith(".xml") else b""
            cells += len(re.findall(rb"<(?:\w+:)?c[ >]", xml))
            for merged in re.findall(rb"""mergeCell\s+ref=["']([^"']+)""", xml):
                size = CellRange(merged.decode()).size
                cells += size["rows"] * size["columns"]
    if cells > _MOST_STORED_CELLS:
        raise InputError(
            f"the workbook holds {cells} cells, far over the limit of a {limits.MAX_GRID_SIDE} × {limits.MAX_GRID_SIDE}"
            " grid. Copy the grid into a new one."
        )


def _sheet(sheet: Worksheet, fills: Fills) -> Sheet:
    entries = {}
    # Only the stored cells: iter_rows would create every cell up to the furthest stray one.
    for (row, column), cell in sheet._cells.items():
        entry = Entry("" if cell.value is None else tidy(str(cell.value)), fills.of(cell))
        if entry.text or entry.fill:
            entries[Spot(row - 1, column - 1)] = entry
    for merged in sheet.merged_cells.ranges:
        first, *others = (Spot(row - 1, column - 1) for row, column in merged.cells)
        if first in entries:
            entries |= dict.fromkeys(others, entries[first]._replace(is_copy=True))
    check_entry_count(len(entries))
    return Sheet(sheet.title, entries)


def _legend(sheet: Sheet) -> tuple[LegendEntry, ...]:
    """Nothing, where the sheet lacks the headings and so is somebody's own."""
    places = {entry.text.lower(): spot for spot, entry in sorted(sheet.entries.items(), reverse=True)}
    headings = [places.get(heading.lower()) for heading in LEGEND_HEADINGS]
    if not (headings[0] and headings[1]):
        return ()
    legend: list[LegendEntry] = []
    for row in sorted({spot.row for spot in sheet.entries if spot.row > headings[0].row}):
        spots = [heading and Spot(row, heading.column) for heading in headings]
        name, main, light, main_fabric, light_fabric, uses = (
            sheet.entries.get(s, Entry()) if s else Entry() for s in spots
        )
        if not name.text:
            continue
        with located(f"sheet {sheet.name}, row {row + 1}"):
            shade = _legend_shade(main)
            if shade is None:
                raise InputError(f"{name.text} has no main shade. Paint its cell under Main, or type a hex code there.")
            main_name, light_name = (entry.text and clean_name(entry.text) for entry in (main_fabric, light_fabric))
            color = Color(
                clean_name(name.text), shade, _legend_shade(light) or light_tone(shade), "", main_name, light_name
            )
            used_for = tuple(one_of(use, USES, "use") for use in re.split(r"[,;]| and ", uses.text) if use.strip())
            legend.append(LegendEntry(color, used_for))
            check_palette(tuple(entry.color for entry in legend))
    return tuple(legend)


def _legend_shade(entry: Entry) -> str | None:
    typed = parse_shade(entry.text) if entry.text else None
    if typed and entry.fill not in (None, typed):
        raise InputError(f"a cell says {entry.text} but is painted {entry.fill}. Clear its text or its fill.")
    return typed or entry.fill
