"""Layouts that a quilter would follow: plain strips, her own piece cut across, and precuts as they come."""

import re

import pytest
from support.boards import quilt_of
from support.pdfs import page_texts
from support.shared import plan_of
from support.shipped_booklets import booklet_text
from test_amounts import INCH, border, fabric, listed, pattern
from test_printed_lists import printed

import quiltgen

HARBOR = """
format = 2
block = "8in"
across = 5
down = 6
method = "quick"
binding = "teal"
layout = "star gold\\ngold star"

[colors]
white = { main = "white" }
teal = { main = "teal", have = "1 yard" }
gold = { main = "gold", precut = "fat-quarter" }

[blocks.star]
from = "sawtooth-star"
colors = ["teal", "white"]

[sashing]
color = "white"
width = "2in"

[[borders]]
color = "gold"
width = "2in"

[[borders]]
color = "teal"
width = "4in"
"""


def with_teal(supply):
    return HARBOR.replace('have = "1 yard"', supply)


def boxes_in_inches(data, name):
    return [[round(side / INCH, 3) for side in box] for box in fabric(data, name)["layout"]]


@pytest.fixture(scope="module")
def harbor():
    return printed(HARBOR)


@pytest.mark.parametrize("more", ["", ", one_way = true"])
def test_a_length_at_hand_is_as_wide_as_the_bolt_and_is_straightened(more):
    have = fabric(listed(with_teal(f'have = "1 yard"{more}')), "teal")["have"]
    assert have["width"] == pytest.approx(40 * INCH)
    assert 30 * INCH < have["used"] <= 35 * INCH + 1e-3


def test_a_length_at_hand_is_shown_in_plain_strips(harbor):
    assert re.search(r"From your 1 yd: Cut \(\d+\) \S+ × WOF strip", harbor)


@pytest.mark.parametrize(("have", "side"), [("45 x 110cm", "110 cm"), ("60 x 20in", "20″"), ("44 x 30in", "44″")])
def test_a_piece_of_two_measures_says_which_way_its_strips_run(have, side):
    text = printed(with_teal(f'have = "{have}"'))
    assert re.search(rf"with the strips along its {side} side: Cut \(\d+\)", text)


@pytest.mark.parametrize("block", ["3in", "4in", "6.5in"])
def test_to_have_what_the_list_says_to_buy_is_enough(block):
    buy = fabric(listed(pattern(block, 9, 14)), "red")["buy"]
    assert fabric(listed(pattern(block, 9, 14, red=f'have = "{buy}mm"')), "red")["short"] == 0


def test_a_piece_that_lacks_only_its_straightening_is_told_so():
    for have, is_told in (("22.5in", True), ("22in", False), ("23.5in", False)):
        notes = " ".join(listed(pattern("4in", 8, 5, red=f'have = "{have}"'))["notes"])
        assert ("would just do" in notes) is is_told


@pytest.mark.parametrize("have", ["1/2yd", "3/4yd", "1yd", "1.25yd", "1.5yd", "2yd"])
def test_a_border_or_the_binding_comes_from_one_piece_or_a_note_says_otherwise(have):
    data = listed(with_teal(f'have = "{have}"'))
    used, notes = fabric(data, "teal")["have"]["used"] / INCH, " ".join(data["notes"])
    for width, name in ((2.25, "the binding"), (4.5, "the outer border")):
        sources = {y < used - 1e-3 for _, y, w, h in boxes_in_inches(data, "teal") if h == width and w > 30}
        assert len(sources) == (2 if name in notes else 1)
    assert have != "1yd" or "do not all come from one piece" not in notes


def test_a_binding_that_must_be_mixed_has_a_note():
    text = pattern("6in", 10, 12).replace("gold = {", 'gold = { have = "3/8yd",')
    assert any("gold strips for the binding do not all come" in note for note in listed(text)["notes"])


def test_squares_of_one_size_are_one_pile():
    text = booklet_text("maple-leaves")
    assert re.search(r"Cranberry (?:(?!Gold).)*?\(6\) 3½″ squares \([A-Z]\)", text[text.index("Subcut the pieces") :])


def test_a_length_beside_precuts_says_what_it_is_for(harbor):
    assert re.search(r"fat quarters and ½ yd for the inner border", harbor)


def test_logs_are_cut_from_strips_of_their_own_width():
    data = plan_of("log-cabin").to_json()
    logs = [box for each in data["fabrics"] for box in boxes_in_inches(data, each["fabric"]) if 1.5 in box[2:]]
    assert {height for *_, height in logs} == {1.5}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("side", [9, 13])
def test_a_fabrics_name_and_a_sources_caption_stay_with_what_follows(paper, side):
    keys = [["RrBbG."[(abs(row - 10) + abs(place - side // 2)) % 6] for place in range(side)] for row in range(21)]
    colors = zip("RBG.", ("red", "blue", "green", "beige"), strict=True)
    lines = "\n".join(f"{name} = {{ key = '{key}', main = '{name}' }}" for key, name in colors)
    grid = "\n".join(map(" ".join, keys))
    quilt = quilt_of(f"cell = '3in'\ngrid = '''\n{grid}\n'''\n[colors]\n{lines}")
    pages = [" ".join(text.split()) for text in page_texts(quiltgen.booklet(quilt, method="quick", paper=paper).data)]
    assert any("from each of these" in page for page in pages)
    for page in pages:
        assert not page.startswith(("Cut the following", "Cut ("))


@pytest.mark.parametrize("method", ["quick", "machine", "hand"])
@pytest.mark.parametrize(
    ("precut", "block", "count"),
    [("charm", "11.2cm", 12), ("layer-cake", "23.9cm", 12), ("jelly-roll", "4.85cm", 1)],
)
def test_a_metric_piece_of_a_precuts_size_comes_from_it(method, precut, block, count):
    red = fabric(listed("seam = '0.75cm'\n" + pattern(block, 3, 4), precut=precut, method=method), "red")
    assert (red["precut"], red["buy"]) == ({"name": precut, "count": count}, 0)


def test_a_charm_is_used_as_it_comes_but_not_for_a_larger_piece():
    text = printed("seam = '0.75cm'\n" + pattern("11.2cm", 3, 4), precut="charm")
    assert "Use (12) charm squares (A), uncut." in text
    assert fabric(listed("seam = '0.75cm'\n" + pattern("11.4cm", 3, 4), precut="charm"), "red")["precut"] is None


def test_joined_strips_have_an_inch_to_spare_for_each_border():
    (strips,) = [cut for cut in listed(pattern("6in", 2, 8, more=border("2in")))["rotary"] if cut["lengths"]]
    joined = strips["count"] * strips["width"] - (strips["count"] - 1) * INCH / 2
    assert joined >= sum(strips["lengths"]) + len(strips["lengths"]) * INCH
