"""Tokens can be told from each other, and from the spots that they stand on, in every ink."""

from itertools import combinations

import pytest
from PIL import ImageStat
from support.pdfs import outlines, pages, rendered, share_unlike
from support.shared import document

import quiltgen

PIXELS = 6


def faces(quilt, ink):
    """The lower face of the first token of each strip, as a picture."""
    data, found = quiltgen.tokens(quilt, ink=ink).data, []
    for index, page in enumerate(pages(data)):
        image = rendered(data, index, PIXELS)
        cut_outs = (s.box for s in outlines(page) if s.line_width == 0.25 and not s.fill and len(s.points) > 2)
        for left, top, right, bottom in cut_outs:
            if left < 15 and right - left > 15:
                found.append(image.crop([mm * PIXELS for mm in (left, (top + bottom) / 2, right, bottom)]))
    assert len(found) == 8
    return [face.resize(found[0].size) for face in found]


@pytest.mark.parametrize("ink", ["color", "low", "bw"])
def test_each_token_has_both_dark_and_white_and_is_taller_than_wide(classic, ink):
    for face in faces(classic, ink):
        shades = face.convert("L").histogram()
        assert min(sum(shades[:50]), sum(shades[235:])) > 0.12 * sum(shades)
        assert face.height > 1.3 * face.width


def test_without_color_the_players_differ_by_more_than_their_symbols(classic):
    above_symbol = [
        f.crop((f.width * 0.23, f.height * 0.16, f.width * 0.77, f.height * 0.28)) for f in faces(classic, "bw")
    ]
    for one, other in combinations(above_symbol, 2):
        tones = [ImageStat.Stat(strip.convert("L")).mean[0] for strip in (one, other)]
        assert abs(tones[0] - tones[1]) > 60 or share_unlike(one, other) > 0.08


def test_without_color_the_rule_pictures_have_symbols():
    def hearts(ink):
        rules = pages(document(quiltgen.play_kit, "classic", ink=ink))[10:14]
        return [sum(len(shape.points) > 22 for shape in outlines(page)) for page in rules]

    assert all(bw > color + 9 for bw, color in zip(hearts("bw"), hearts(None), strict=True))


def test_a_broken_line_in_the_kit_always_means_a_fold():
    kit = pages(document(quiltgen.play_kit, "classic"))
    patterns = {shape.dashes for page in kit[7:] for shape in outlines(page) if shape.dashed}
    assert [len(pattern) for pattern in patterns] == [4]
    assert not [s for page in kit[1:7] for s in outlines(page) if s.dashed and s.points[0] == s.points[-1]]
