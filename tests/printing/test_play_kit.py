import math
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import ImageStat
from support import CASES
from support.boards import CLASSIC, quilt_of
from support.pdfs import outlines, page_texts, pages, rendered, text_of
from support.shared import document

import quiltgen
from quiltgen.games.quiz.rules import QUESTIONS_EACH
from quiltgen.games.race import examples
from quiltgen.games.race.board import read_board

CORNERS, SIDES = ("red", "blue", "green", "yellow"), ("gray", "brown", "lilac", "pink")


@pytest.fixture(scope="module")
def kit():
    return document(quiltgen.play_kit, "classic")


def token_shapes(quilt, **options):
    return [shape for page in pages(quiltgen.tokens(quilt, **options).data) for shape in outlines(page)]


def test_the_scale_bars_are_true(kit):
    def widths(page):
        return {round(shape.size[0], 1) for shape in outlines(page) if shape.size[1] < 4}

    assert {100, 101.6} <= widths(pages(kit)[0])
    assert all({50, 50.8} <= widths(page) for page in pages(kit)[1:9])


@pytest.mark.parametrize(("style", "faces"), [("fold", 2), ("disc", 1)])
def test_each_color_has_its_tokens_a_spare_and_a_pawn(classic, style, faces):
    fills = Counter(shape.fill for shape in token_shapes(classic, token_style=style))
    counts = {name: fills[color.main] for name, color in classic.pattern.colors.items() if fills[color.main]}
    assert counts == dict.fromkeys(CORNERS, 10 * faces + 2) | dict.fromkeys(SIDES, 9 * faces)


@pytest.mark.parametrize("size", ["30cm", "46cm", "100cm"])
def test_tokens_and_pawns_fit_their_smallest_spots(size):
    quilt = quiltgen.load(size=size)
    cut_outs = [s for s in token_shapes(quilt) if s.line_width == 0.25 and not s.fill and len(s.points) > 2]
    *tokens, _, _, _, pawn = (shape.size[0] for shape in cut_outs)
    assert len(tokens) == 76
    assert max(tokens) * math.sqrt(2) <= quilt.size.cell
    triangle = quilt.size.cell * (2 - math.sqrt(2))
    assert pawn * math.sqrt(2) <= min(triangle, 0.8 * quilt.size.borders[0]) + 0.01


def test_tokens_as_svg(run, tmp_path):
    run("tokens", "friends", "-o", "pawns.svg")
    root = ElementTree.parse(tmp_path / "pawns.svg").getroot()
    assert root.get("width") == "210mm"
    assert {"#b5232f", "#1f4e9c", "#1f7a4a", "#e3a600"} <= {element.get("fill") for element in root.iter()}


def test_low_ink_is_pale_and_bw_is_gray():
    def ink(data):
        return 255 - ImageStat.Stat(rendered(data, 2, 1).convert("L")).mean[0]

    color, low, bw = (document(quiltgen.play_kit, "classic", ink=name) for name in (None, "low", "bw"))
    assert ink(low) < 0.55 * ink(color)
    for index in range(len(pages(bw))):
        assert rendered(bw, index, 1).convert("HSV").getextrema()[1] == (0, 0)


def test_symbols_mark_each_color_on_board_and_tokens(classic):
    def signs(data):
        shapes = [shape for page in pages(data) for shape in outlines(page)]
        return Counter(min(len(shape.points), 23) for shape in shapes if shape.fill in ("#1e1e1e", "#ffffff"))

    heart, star = 23, 11  # corners of the closed outlines that stand for red and yellow
    board = signs(quiltgen.play_kit(classic, paper="full", symbols=True).data)
    showing = Counter(color for row in classic.pattern.grid for cell in row for color in cell.colors)
    assert (board[heart], board[star]) == (showing["red"] + 2, showing["yellow"] + 2)
    tokens = signs(quiltgen.tokens(classic, symbols=True).data)
    assert (tokens[heart], tokens[star]) == (22, 22)


def test_rules_with_symbols_say_which_color_each_stands_for(kit):
    key = "Red Blue Green Yellow Gray Brown Lilac Pink"
    assert text_of(document(quiltgen.play_kit, "classic", ink="bw")).count(key) == 2
    assert key not in text_of(kit)


def test_the_kit_has_rules_credit_crib_and_cards(kit):
    text = text_of(kit)
    assert all(part in text for part in ("Red faces Blue", "Gray: not on yellow", "Quick reference", "47 53 59"))
    assert text.count("reconstruction") == 2
    assert text.count("My sketch") >= 4 * QUESTIONS_EACH + 4


def test_the_rules_use_the_layouts_own_color_names():
    text = text_of(quiltgen.play_kit(quilt_of(CLASSIC.replace("yellow", "mustard"))).data)
    assert "Gray: not on mustard" in text
    assert "yellow" not in text.lower()


@pytest.mark.parametrize("layout", ["classic", "ten-by-ten", "sixteen", "diagonal-gap"])
def test_the_printed_hop_chain_avoids_barred_spots(layout):
    board = read_board(quiltgen.load(CASES / "layouts" / f"{layout}.csv").lattice)
    seat = board.usual_pair[0]
    chain, barred = examples.hop_chain(seat), board.bits.spots(seat.barred)
    assert len(chain) >= 3
    for start, end in pairwise(chain):
        assert {abs(a - b) for a, b in zip(start, end, strict=True)} in ({2}, {0, 2})
        assert end not in barred
        assert tuple((a + b) // 2 for a, b in zip(start, end, strict=True)) not in barred


def test_a_quilt_with_no_game_has_only_its_sheets():
    first, *rest = page_texts(quiltgen.play_kit(quiltgen.load("ohio-star")).data)
    assert "Print and join" in first
    assert all(text.startswith("Sheet ") for text in rest)
