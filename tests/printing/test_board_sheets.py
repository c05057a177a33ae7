from collections import Counter
from itertools import pairwise

import pytest
from PIL import Image, ImageChops
from shapely import MultiPoint
from support.pdfs import outlines, page_size, page_texts, pages, rendered, share_unlike
from support.shared import document
from support.sweeps import covering, how_many

import quiltgen

SIZES = {"46cm": (460, 32.5), "18in": (457.2, 31.75), "30cm": (300, 20), "100cm": (1000, 70)}
FLAP, CREAM, CHARCOAL = "#f0f0f0", "#f6efdf", "#2b2b30"


def board(size, paper):
    return document(quiltgen.play_kit, "classic", size, paper=paper, board_only=True)


def window(page):
    """What shows of a sheet once it is cut out and the next ones cover its flaps."""
    shapes = outlines(page)
    trim = [shape for shape in shapes if shape.line_width == 0.25 and len(shape.points) > 3][-1]
    left, top, right, bottom = trim.polygon.buffer(-0.125, join_style="mitre").bounds
    for flap in (shape for shape in shapes if shape.fill == FLAP):
        if flap.size[0] > flap.size[1]:
            bottom = flap.box[1]
        elif flap.box[0] < left + 1:
            left = flap.box[2]
        else:
            right = flap.box[0]
    return left, top, right, bottom


def lies_sideways(page):
    return not any(char["upright"] for char in page.chars if char["non_stroking_color"] == (1, 1, 1))


@pytest.mark.parametrize("size", SIZES)
def test_the_one_page_board_is_true_size(size):
    (page,), (width, cell) = pages(board(size, "full")), SIZES[size]
    frame = MultiPoint([point for shape in outlines(page) if shape.fill == CHARCOAL for point in shape.points])
    assert page_size(page) == pytest.approx((width, width), abs=0.05)
    assert frame.bounds == pytest.approx((0, 0, width, width), abs=0.05)
    assert [side for s in outlines(page) if s.fill == CREAM for side in s.size] == pytest.approx([cell] * 64, abs=0.05)
    assert not page.images


@pytest.mark.parametrize(("size", "paper"), covering(how_many(["46cm", "18in"], SIZES), ["a4", "letter"]))
def test_the_sheets_trimmed_and_joined_are_the_board(size, paper):
    data, (width, cell) = board(size, paper), SIZES[size]
    sheets, whole = pages(data), rendered(board(size, "full"), 0, 6)
    sideways, x, y, joins = lies_sideways(sheets[0]), 0, 0, set()
    for index, page in enumerate(sheets):
        left, top, right, bottom = window(page)
        across, down = (bottom - top, right - left) if sideways else (right - left, bottom - top)
        pixels = round(across * 2), round(down * 2)
        image = rendered(data, index, 6)
        x_scale, y_scale = (pixel / mm for pixel, mm in zip(image.size, page_size(page), strict=True))
        edges = left * x_scale, top * y_scale, right * x_scale, bottom * y_scale
        cut_out = image.resize(pixels[::-1] if sideways else pixels, box=edges)
        cut_out = cut_out.transpose(Image.Transpose.ROTATE_90) if sideways else cut_out
        place = [min(edge, width) * whole.width / width for edge in (x, y, x + across, y + down)]
        part = whole.resize(pixels, box=place)
        assert share_unlike(cut_out, part) < 0.002 < share_unlike(cut_out, ImageChops.offset(part, 1))
        assert all(
            shape.size == pytest.approx((cell, cell), abs=0.05) for shape in outlines(page) if shape.fill == CREAM
        )
        joins |= {x, y}
        x += across
        if x > width - 1:
            assert x == pytest.approx(width, abs=0.05)
            x, y = 0, y + down
    assert (x, y) == pytest.approx((0, width), abs=0.05)
    seams = [(width - 12 * cell) / 2 + n * cell for n in range(13)]
    assert all(min(abs(join - seam) for seam in seams) < 0.05 for join in joins - {0})


@pytest.mark.parametrize(("paper", "count"), [("a4", 6), ("letter", 6), ("a3", 4), ("a1", 1), ("a0", 1)])
def test_the_fewest_sheets(paper, count):
    assert len(pages(board("46cm", paper))) == count


def test_each_sheet_says_which_comes_next():
    texts = page_texts(board("46cm", "a4"))
    named = [sorted(n for n in range(1, 7) if f"sheet {n} covers this flap" in text) for text in texts]
    assert named == [[2, 4], [3, 5], [6], [5], [6], []]
    assert all(f"Sheet {n} of 6" in text for n, text in enumerate(texts, 1))


def test_cells_larger_than_the_page_are_tiled_too():
    quilt = quiltgen.load("ohio-star", cell="30cm")
    sheets = pages(quiltgen.play_kit(quilt, board_only=True).data)
    areas = [(right - left) * (bottom - top) for left, top, right, bottom in map(window, sheets)]
    assert sum(areas) == pytest.approx(quilt.size.width * quilt.size.height, rel=1e-4)


def test_cell_edges_are_stronger_than_seams_and_tracks_are_numbered():
    (page,) = pages(board("46cm", "full"))
    shapes = outlines(page)
    edges = sorted((s for s in shapes if s.size == pytest.approx((0, 390), abs=0.01)), key=lambda s: s.box)
    assert [b.box[0] - a.box[0] for a, b in pairwise(edges)] == pytest.approx([32.5] * 12, abs=0.05)
    seam = max(shape.line_width for shape in shapes if shape.fill == "#b5232f" and shape.line_width)
    assert min(edge.line_width for edge in edges) > 3 * seam
    numbers = "".join(char["text"] for char in page.chars if "Bold" in char["fontname"])
    assert numbers == "12345678910" * 4


def test_each_mark_on_a_flap_has_its_other_half_on_the_next_sheet():
    halves, x, y = Counter(), 0, 0
    for page in pages(board("46cm", "a4")):
        left, top, right, bottom = window(page)
        for mark in (s for s in outlines(page) if s.fill == "#ffffff" and s.line_width == 0.2):
            middle = mark.polygon.centroid
            halves[round(middle.x - left + x, 1), round(middle.y - top + y, 1)] += 1
        x += right - left
        if x > 459:
            x, y = 0, y + bottom - top
    joins = 7
    assert list(halves.values()) == [2] * 2 * joins
