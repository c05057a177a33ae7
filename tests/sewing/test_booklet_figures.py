"""The small letters and numbers in the booklet's pictures are easy to read, and stand by what they name."""

from collections import Counter
from itertools import combinations

import pytest
from shapely import MultiPoint, Point
from support import tilings
from support.boards import quilt_of
from support.pdfs import MM, outlines, page_texts, pages
from support.shared import document
from support.shipped_booklets import booklet_pdf

import quiltgen

BRAIDS = {"upright": tilings.herringbone(2, 8, 8), "at 45 degrees": tilings.herringbone(2, 8, 9, diagonal=True)}


def page_with(data, words):
    return next(page for page, text in zip(pages(data), page_texts(data), strict=True) if words in text)


def letters_in(page, polygon):
    """Each character that stands in a polygon, with its size of type and its font."""
    placed = (
        (char, Point((char["x0"] + char["x1"]) / 2 * MM, (char["top"] + char["bottom"]) / 2 * MM))
        for char in page.chars
    )
    return [(char["text"], char["size"] * MM, char["fontname"]) for char, at in placed if polygon.contains(at)]


def is_disc(shape):
    return len(shape.edges) > 4 and all(len(edge) == 3 for edge in shape.edges[1:5])


@pytest.mark.parametrize(
    ("make", "name", "size"),
    [
        (quiltgen.booklet, "morris", None),
        (quiltgen.templates, "morris", "28cm"),
        (quiltgen.templates, "classic", "12in"),
    ],
)
def test_a_small_template_has_a_large_letter_and_a_level_grain_arrow(make, name, size):
    data, found = document(make, name, size), []
    for page in (
        page for page, text in zip(pages(data), page_texts(data), strict=True) if text.startswith("Templates")
    ):
        shapes = outlines(page)
        cut = (each for each in shapes if not each.fill and not each.dashed and min(each.size) > 15)
        for template in (each.with_curves for each in cut):
            ((letter, type_size, _font),) = letters_in(page, template)
            (shaft,) = (each for each in shapes if len(each.points) == 2 and template.contains(MultiPoint(each.points)))
            assert type_size > 3.99, letter
            assert shaft.size[1] == pytest.approx(0, abs=0.01), letter
            found.append(letter)
    assert set("ABCDEF") <= set(found)


def test_a_j_on_a_thin_strip_does_not_look_like_a_cut():
    page = page_with(booklet_pdf("table-runner"), "strips (J)")
    strips = [each for each in outlines(page) if each.fill and each.line_width and each.size[0] > 10 * each.size[1] > 0]
    lettered = [(strip, each) for strip in strips for each in letters_in(page, strip.polygon) if each[0] == "J"]
    assert lettered
    for strip, (_letter, size, font) in lettered:
        assert "Bold" in font
        assert 2.6 < size < 0.75 * strip.size[1]


def close_up(name):
    """The pieces of the picture that numbers a zigzag seam's edges, and its numbers."""
    data = booklet_pdf(name) if name == "flower-garden" else quiltgen.booklet(quilt_of(BRAIDS[name])).data
    page = page_with(data, "numbers the short seams")
    shapes = outlines(page)
    dots = [each.polygon.centroid for each in shapes if is_disc(each) and each.size[0] == pytest.approx(1.5, abs=0.01)]
    patches = (each.polygon for each in shapes if each.fill and not is_disc(each))
    pieces = [patch for patch in patches if any(patch.exterior.distance(dot) < 0.01 for dot in dots)]
    return pieces, "".join(text for text, *_rest in letters_in(page, MultiPoint(dots).envelope))


def test_the_close_up_of_a_seam_begins_at_the_quilts_edge_with_the_half_hexagon():
    pieces, numbers = close_up("flower-garden")
    half, *whole = sorted(pieces, key=lambda piece: piece.area)
    assert [piece.area / half.area for piece in whole] == pytest.approx([2] * 5, abs=0.01)
    assert half.bounds[0] == pytest.approx(min(piece.bounds[0] for piece in whole), abs=0.01)
    assert numbers == "12345"


@pytest.mark.parametrize("name", BRAIDS)
def test_the_close_up_of_braids_shows_the_pieces_along_their_seam(name):
    pieces, numbers = close_up(name)
    assert (len(pieces), numbers) == (6, "12345")


def test_no_discs_crowd_the_picture_of_the_tracks():
    page = page_with(booklet_pdf("classic"), "The tracks.")
    discs = [each.with_curves for each in outlines(page) if is_disc(each) and each.fill == "#ffffff"]
    assert min(one.distance(other) for one, other in combinations(discs, 2)) > 1
    inside = letters_in(page, MultiPoint([disc.centroid for disc in discs]).envelope.buffer(2))
    assert Counter(text for text, *_rest in inside) == Counter("12345678910" * 4)
    assert min(size for text, size, _font in inside if text in "456") > 2.5
