"""PDFs read back with PDFium, and their single letters with pdfplumber. Lengths are millimeters from the top left."""

import math
from ctypes import c_float, c_int, c_uint
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import numpy
import pdfplumber
import pypdfium2
from PIL import ImageChops
from pypdfium2 import raw
from shapely import Polygon
from svgelements import CubicBezier

MM = 25.4 / 72


class Outline(NamedTuple):
    points: list
    fill: str | None
    line_width: float | None
    dashes: tuple
    edges: list  # the end of each, after its control points if it is curved

    @property
    def dashed(self):
        return bool(self.dashes)

    @property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def size(self):
        left, top, right, bottom = self.box
        return right - left, bottom - top

    @property
    def polygon(self):
        return Polygon(self.points)

    @property
    def with_curves(self):
        """The polygon, with many points along each curve."""
        found = []
        for points in self.edges:
            curve = CubicBezier(found[-1], *points) if len(points) > 1 else None
            found += map(tuple, curve.npoint([n / 32 for n in range(1, 33)])) if curve else points
        return Polygon(found)


def pages(data):
    return pdfplumber.open(BytesIO(data)).pages


def page_size(page):
    return float(page.width) * MM, float(page.height) * MM


@lru_cache(4)
def _opened(data):
    """PDFium loads the fonts anew for each document that it opens."""
    return pypdfium2.PdfDocument(data)


def in_pdfium(page):
    """The same page in PDFium, which reads it many times as fast."""
    return _opened(page.pdf.stream.getvalue())[page.page_number - 1]


def _objects(page, kind):
    """PDFium's handles, in the order of drawing. They are valid for as long as the page is kept."""
    found = (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))
    return [item for item in found if raw.FPDFPageObj_GetType(item) == kind]


def _matrix(item):
    raw.FPDFPageObj_GetMatrix(item, found := raw.FS_MATRIX())
    return found.a * MM, found.b * MM, found.c * MM, found.d * MM, found.e * MM, found.f * MM


def _style(path, scale):
    fills, strokes, width, channels = c_int(), c_int(), c_float(), [c_uint() for _ in "rgba"]
    raw.FPDFPath_GetDrawMode(path, fills, strokes)
    raw.FPDFPageObj_GetFillColor(path, *channels)
    raw.FPDFPageObj_GetStrokeWidth(path, width)
    if dashes := (c_float * raw.FPDFPageObj_GetDashCount(path))():
        raw.FPDFPageObj_GetDashArray(path, dashes, len(dashes))
    return (
        "#" + bytes(channel.value for channel in channels[:3]).hex() if fills else None,
        round(width.value * scale, 3) if strokes else None,
        tuple(round(length, 1) for length in dashes if strokes),
    )


def outlines(page):
    """Each figure of each path, in the order of drawing. A closed one ends with its first point."""
    page, found, x, y = in_pdfium(page), [], c_float(), c_float()
    height = page.get_height() * MM
    for path in _objects(page, raw.FPDF_PAGEOBJ_PATH):
        a, b, c, d, e, f = _matrix(path)
        style, curve = _style(path, math.hypot(a, b)), []
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            kind = raw.FPDFPathSegment_GetType(segment)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            curve.append((a * x.value + c * y.value + e, height - (b * x.value + d * y.value + f)))
            if kind == raw.FPDF_SEGMENT_MOVETO:
                found.append(Outline([], *style, []))
            if kind != raw.FPDF_SEGMENT_BEZIERTO or len(curve) == 3:
                found[-1].points.append(curve[-1])
                found[-1].edges.append(curve)
                curve = []
    return found


class Run(NamedTuple):
    """Text that was drawn in one go."""

    text: str
    size: float
    is_bold: bool
    left: float


def runs(data, index):
    page, found = _opened(data)[index], []
    words = page.get_textpage()
    for item in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT], textpage=words):
        a, b, _, _, left, _ = _matrix(item.raw)
        is_bold = "Bold" in item.get_font().get_base_name()
        found.append(Run(item.extract().strip(), round(item.get_font_size() * math.hypot(a, b), 1), is_bold, left))
    return found


@lru_cache(100)
def page_texts(data):
    """In the order in which it was drawn, which keeps columns and captions whole."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in _opened(data)]


def text_of(data):
    return " ".join(page_texts(data))


def rendered(data, index, pixels_per_mm):
    return _opened(data)[index].render(scale=pixels_per_mm * MM).to_pil().convert("RGB")


def _ink(data, index):
    """The box around all that is printed on a page, and the page's width and height."""
    bitmap = _opened(data)[index].render(scale=4 * MM, prefer_bgrx=True)
    is_inked = bitmap.to_numpy().view("<u4")[..., 0] & 0xFFFFFF != 0xFFFFFF
    columns, rows = (numpy.flatnonzero(is_inked.any(axis)) for axis in (0, 1))
    return [pixel / 4 for pixel in (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1, bitmap.width, bitmap.height)]


def ink_extent(data, index):
    """Left, top, right and bottom of all that is printed on a page."""
    return tuple(_ink(data, index)[:4])


def blank_edge(data, index):
    """How near any ink comes to the edge of the paper."""
    left, top, right, bottom, width, height = _ink(data, index)
    return min(left, top, width - right, height - bottom)


def share_unlike(image, other):
    """The share of pixels that differ by more than smoothed edges explain."""
    red, green, blue = ImageChops.difference(image, other).split()
    histogram = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(histogram[110:]) / sum(histogram)
