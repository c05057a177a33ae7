"""A printed booklet, read as a quilter reads it: its cards, with their words, labels and arrows."""

import math
import re
import unicodedata
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from shapely import Point

import quiltgen
from support.boards import quilt_of
from support.pdfs import MM, in_pdfium, outlines, pages, text_of
from support.shipped_booklets import booklet_pdf

LENGTH = r"(?:\d+(?:\.\d+)?[⅛¼⅜½⅝¾⅞]?|[⅛¼⅜½⅝¾⅞])"
SIZE = rf"{LENGTH}″? × {LENGTH}(?:″| cm)"


def millimeters(text):
    """The lengths in "2½″ × 4″" or "3 × 4.5 cm"."""

    def number(figure):
        return sum(
            float(part) if part[0].isdecimal() else unicodedata.numeric(part)
            for part in re.findall(r"[\d.]+|\S", figure)
        )

    return [number(figure) * (25.4 if "″" in text else 10) for figure in re.findall(LENGTH, text)]


class Arrow(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float


class Label(NamedTuple):
    """A piece's label, like B3, and the color of the patch that it stands on."""

    text: str
    x: float
    y: float
    shade: str | None


class Page:
    def __init__(self, page):
        self.plumbed, self.words, self.height = page, in_pdfium(page).get_textpage(), float(page.height)

    @cached_property
    def shapes(self):
        return outlines(self.plumbed)

    def text_in(self, area):
        left, top, right, bottom = (side / MM for side in area)
        return " ".join(self.words.get_text_bounded(left, self.height - bottom, right, self.height - top).split())

    def search(self, expression):
        """Yield each match with its box."""
        for found in re.finditer(expression, self.words.get_text_range()):
            lefts, bottoms, rights, tops = zip(*map(self.words.get_charbox, range(*found.span())), strict=True)
            sides = min(lefts), self.height - max(tops), max(rights), self.height - min(bottoms)
            yield found[0], [side * MM for side in sides]


class Region:
    """A part of a page."""

    def __init__(self, page, area):
        self.page, self.area = page, area

    def _holds(self, x, y):
        left, top, right, bottom = self.area
        return left < x < right and top < y < bottom

    @cached_property
    def shapes(self):
        return [shape for shape in self.page.shapes if self._holds(*shape.points[0])]

    @cached_property
    def text(self):
        return self.page.text_in(self.area)

    @cached_property
    def arrows(self):
        """From the left, and from the top."""
        found = []
        for shape in (shape for shape in self.shapes if shape.fill == "#111111"):
            x, y = shape.polygon.envelope.centroid.coords[0]
            corners = list(dict.fromkeys(shape.points))
            # The shaft's far end is the shortest edge, and the tip is the corner farthest from it.
            ends = min(pairwise(corners), key=lambda edge: math.dist(*edge))
            tail = [sum(values) / 2 for values in zip(*ends, strict=True)]
            tip = max(corners, key=lambda corner: math.dist(corner, tail))
            length = math.dist(tip, tail)
            found.append(Arrow(x, y, round((tip[0] - tail[0]) / length, 2), round((tip[1] - tail[1]) / length, 2)))
        return sorted(found, key=lambda arrow: (round(arrow.x), round(arrow.y)))

    @cached_property
    def labels(self):
        found = []
        for text, (left, top, right, bottom) in self.page.search(r"(?<!\S)[A-Z]{1,2}\d+(?!\S)"):
            if self._holds(x := (left + right) / 2, y := (top + bottom) / 2):
                near = (s for s in self.shapes if s.fill and len(s.points) > 2 and s.box[0] < x < s.box[2])
                below = [shape.fill for shape in near if shape.polygon.contains(Point(x, y))]
                found.append(Label(text, x, y, below[-1] if below else None))
        return found


class Booklet:
    def __init__(self, data):
        self.data, self.text = data, text_of(data)

    @cached_property
    def _pages(self):
        return list(map(Page, pages(self.data)))

    @cached_property
    def cards(self):
        """Each framed picture with the name in its title, in the order of the pages."""
        found = []
        for page in self._pages:
            frames = (
                s
                for s in page.shapes
                if not s.fill and s.line_width == 0.2 and len(set(s.points)) == 4 and s.size[0] > 30
            )
            for region in (Region(page, frame.box) for frame in frames if frame.size[1] > 12):
                if title := re.match(r"(.+?): make \d+|(Strip set(?: \d+\b)?)", region.text):
                    found.append((title[1] or title[2], region))
        return found

    def card(self, name):
        return next(region for title, region in self.cards if title == name)

    def row(self, number):
        """The band of the page that is level with a row's name in the layout diagram, with the arrows below it."""
        for page in self._pages:
            for _, name in page.search(rf"Row {number}\b"):
                x, y = name[2], (name[1] + name[3]) / 2
                level = [b for b in (shape.box for shape in page.shapes) if b[0] > x and b[1] < y < b[3]]
                top, right, bottom = min(b[1] for b in level), max(b[2] for b in level), max(b[3] for b in level)
                return Region(page, (x, top - 0.1, right + 0.1, bottom + 3.2))
        raise AssertionError(f"no row {number}")

    def between(self, first, last):
        start = self.text.index(first)
        return self.text[start : self.text.index(last, start)]


@cache
def shipped(name, method=None, sizes=None):
    return Booklet(booklet_pdf(name, method, sizes))


def printed(text, **options):
    """The booklet for a pattern file's text."""
    return Booklet(quiltgen.booklet(quilt_of(text), force=True, **options).data)
