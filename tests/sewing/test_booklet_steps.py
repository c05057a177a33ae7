"""The printed steps, followed as a quilter would: counts, sizes, fabrics and arrows."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from shapely import Polygon
from support.boards import plain_quilt, quilt_of
from support.booklets import LENGTH, SIZE, Booklet, millimeters
from support.pdfs import pages, text_of
from support.strategies import plans

import quiltgen

COLORS = """
[colors]
red = { main = "#a8322d" }
blue = { main = "#24386b" }
cream = { main = "#f7f1e1" }
"""
LEMOYNE = f"""format = 2
block = "12in"
layout = "star"
[blocks.star]
from = "lemoyne-star"
colors = ["red", "blue", "cream"]
{COLORS}"""
WINDMILL = f"""format = 2
block = "8in"
layout = "mill mill"
[blocks.mill]
draft = [4, 4]
patches = [
  {{ color = "red", box = [0, 0, 3, 1] }}, {{ color = "blue", box = [3, 0, 1, 3] }},
  {{ color = "red", box = [1, 3, 3, 1] }}, {{ color = "blue", box = [0, 1, 1, 3] }},
  {{ color = "cream", box = [1, 1, 2, 2] }},
]
{COLORS}"""


@cache
def printed(name, method=None, size=None):
    return Booklet(quiltgen.booklet(quiltgen.load(name, size=size), method=method).data)


def assert_every_part_is_counted(plan, text):
    steps, made = plan.steps_json(), Counter()
    for step in steps["steps"]:
        for each in step["makes"]:
            made[steps["parts"][each["part"]]["name"] or ""] += step["times"] * each["count"]
    for name, count in made.items():
        if name and not name.startswith(("Long ", "Top so far", "Cornerstone strip", "Quilt ")):
            told = re.findall(rf"(?<![\w-]){re.escape(name)}\*?: (?:make|cut) (\d+)", text)
            assert sum(map(int, told)) == count, name


@pytest.mark.parametrize(
    ("name", "method"), [("sampler", "quick"), ("classic", "machine"), ("ohio-star", "hand"), ("maple-leaves", "quick")]
)
def test_every_count_is_the_plans(name, method):
    plan = quiltgen.cutting_plan(quiltgen.load(name), method=method)
    assert_every_part_is_counted(plan, printed(name, method).text)


@settings(max_examples=12)
@given(plans())
def test_any_quilt_has_a_booklet_with_every_step(plan):
    text = text_of(quiltgen.booklet(plan.quilt, method=plan.settings.method, force=True).data)
    assert_every_part_is_counted(quiltgen.cutting_plan(plan.quilt, method=plan.settings.method), text)


def test_the_irish_chain_has_as_many_blocks_as_its_rows_take():
    booklet = printed("irish-chain")
    taken = Counter()
    for row, count in re.findall(r"(Row \d): make (\d+)", booklet.text):
        for block in re.findall(r"Chain|Space", booklet.row(row).text.split("Quilt center")[0])[:9]:
            taken[block] += int(count)
    assert taken == {"Chain": 50, "Space": 49}
    assert dict(re.findall(r"(Chain|Space) block: make (\d+)", booklet.text)) == {"Chain": "50", "Space": "49"}


def test_the_arrows_of_neighboring_rows_point_opposite_ways():
    rows = [printed("classic").row(f"Row {number}").arrows[:11] for number in range(1, 12)]
    assert all(len(row) == 11 for row in rows)
    for upper, lower in pairwise(rows):
        assert [one.dx * other.dx for one, other in zip(upper, lower, strict=True)] == [-1] * 11


def test_logs_are_numbered_and_pressed_outward():
    (card,) = (card for name, card in printed("log-cabin", "machine").cards.items() if "block" in name)
    (center,) = (label for label in card.labels if label.shade == quiltgen.load("log-cabin").to_json()["colors"]["red"])
    assert len(card.arrows) == 12
    assert all((arrow.x - center.x) * arrow.dx + (arrow.y - center.y) * arrow.dy > 0 for arrow in card.arrows)
    assert sorted(map(int, re.findall(r"(\d+)(?:st|nd|rd|th): ", printed("log-cabin", "machine").text))) == [
        *range(1, 13)
    ]


def test_a_half_square_units_arrow_crosses_its_seam():
    for name, card in printed("classic").cards.items():
        if name.startswith("Half-square"):
            (one, other), (arrow,) = card.labels, card.arrows
            assert (other.x - one.x) * arrow.dy == pytest.approx((other.y - one.y) * arrow.dx, abs=0.3)
            assert abs(arrow.dx) == abs(arrow.dy)


@pytest.mark.parametrize(("name", "method"), [("classic", "machine"), ("sampler", "quick")])
def test_each_label_stands_on_its_own_fabric(name, method):
    shades = list(quiltgen.load(name).to_json()["colors"].values())
    cards = [card for card in printed(name, method).cards.values() if not re.search("[Uu]se |single", card.text)]
    labels = [label for card in cards for label in card.labels]
    assert len(labels) > 30
    assert [label.shade for label in labels] == [shades[int(re.sub(r"\D", "", label.text)) - 1] for label in labels]


def test_a_rows_picture_has_the_fabrics_of_the_quilt_in_their_places():
    quilt = quiltgen.load("classic").to_json()
    row = [(Polygon(patch["polygon"]), patch["fabric"]) for patch in quilt["patches"] if patch["cell"]]
    level = min(shape.bounds[1] for shape, _ in row) + 4.5 * quilt["cell"]
    squares = [
        (s.bounds[0], f) for s, f in row if s.bounds[1] < level < s.bounds[3] and s.area > 0.99 * quilt["cell"] ** 2
    ]
    labels = sorted(printed("classic").row("Row 5").labels, key=lambda label: label.x)
    assert [label.shade for label in labels] == [quilt["colors"][fabric] for _, fabric in sorted(squares)]


@pytest.mark.parametrize(("name", "method", "kinds"), [("classic", "machine", 4), ("irish-chain", "quick", 4)])
def test_strip_sets_are_long_enough_for_their_segments(name, method, kinds):
    cards = [card for title, card in printed(name, method).cards.items() if title.startswith("Segment")]
    assert len(cards) == kinds
    for card in cards:
        width = millimeters(re.search(rf"Each segment measures ({SIZE})", card.text)[1])[0]
        sets = re.findall(rf"make (\d+), ({LENGTH}(?:″| cm)) long\. Cut (\d+)", card.text)
        assert all(int(each) * width < millimeters(length)[0] < (int(each) + 1) * width for _, length, each in sets)
        assert sum(int(times) * int(each) for times, _, each in sets) == int(re.search(r": cut (\d+)", card.text)[1])


@pytest.mark.parametrize(("name", "size"), [("irish-chain", None), ("classic", "46cm"), ("log-cabin", None)])
def test_borders_fit_the_sides_that_they_are_sewn_to(name, size):
    quilt, booklet = quiltgen.load(name, size=size), printed(name, None, size)
    seams = 2 * quilt.size.seam.mm
    width, height = millimeters(re.search(rf"center should measure ({SIZE})", booklet.text)[1])
    strips = [millimeters(found) for found in re.findall(rf"strips? \w+ \(({SIZE})\)", booklet.text)]
    checks = [millimeters(found) for found in re.findall(rf"The top now measures ({SIZE})", booklet.text)]
    assert len(strips) == len(checks) == 2 * len(quilt.frames)
    for index, frame in enumerate(quilt.frames):
        (band, side), (_, end) = strips[2 * index : 2 * index + 2]
        growth = 2 * (band - seams)
        assert (side, end) == pytest.approx((height, width if frame.cornerstones else width + growth))
        assert checks[2 * index] == pytest.approx([width + growth, height])
        width, height = width + growth, height + growth
    assert checks[-1] == pytest.approx([width, height])
    assert checks[-1] == pytest.approx([quilt.size.width, quilt.size.height])


def test_a_trimmed_unit_is_drawn_with_its_allowance_beyond_the_points():
    card = next(card for name, card in printed("classic").cards.items() if name.startswith("Square-in-a-square"))
    (seam_line,) = (shape.polygon for shape in card.shapes if shape.dashed)
    cuts = [shape for shape in card.shapes if shape.line_width == 0.4 and min(shape.size) < 0.01]
    assert len(cuts) == 4
    assert all(seam_line.distance(Polygon([*cut.points, cut.points[0]]).envelope) > 1 for cut in cuts)
    diamonds = [
        s.polygon for s in card.shapes if s.fill and s.polygon.area == pytest.approx(seam_line.area / 2, rel=0.01)
    ]
    assert any(seam_line.exterior.distance(diamond) < 0.01 for diamond in diamonds)


def test_set_in_and_partial_seams_are_told_and_earlier_seams_stop_at_the_dot():
    star, mill = (text_of(quiltgen.booklet(quilt_of(text)).data) for text in (LEMOYNE, WINDMILL))
    assert "Set in the parts" in star
    assert "Stop and backstitch at the dots" in star
    assert "Skill level Experienced" in star
    assert "partial seam" in mill
    assert "Set in" not in mill


def test_parts_that_are_pressed_the_other_way_get_their_own_picture():
    booklet = Booklet(quiltgen.booklet(quilt_of(plain_quilt("\n".join(["R B G Y P"] * 4)), cell="3in")).data)
    plain, starred = booklet.row("Row 1").arrows[:4], booklet.row("Row 1*").arrows[:4]
    assert [one.dx * other.dx for one, other in zip(plain, starred, strict=True)] == [-1] * 4
    assert re.findall(r"Row 1\*?", booklet.between("Quilt top", "The three layers")) == ["Row 1", "Row 1*"] * 2


def test_a_scrap_quilts_rows_give_the_fabrics_of_units_too_many_to_list():
    chance, keys = Random(1), ["".join(pair) for pair in product("ABCDE", "FGHIJKLM")]
    grid = [[chance.sample(keys, 2) for _ in range(24)] for _ in range(20)]
    rows = "\n".join(" ".join("/".join(cell) for cell in row) for row in grid)
    colors = "\n".join(f'print-{key} = {{ key = "{key}", main = "#{chance.randrange(2**24):06x}" }}' for key in keys)
    quilt = quilt_of(f"cell = '2in'\ngrid = '''\n{rows}\n'''\n[colors]\n{colors}")
    booklet = Booklet(quiltgen.booklet(quilt).data)
    numbers = {name.removeprefix("print-").upper(): str(n) for n, name in enumerate(quilt.to_json()["colors"], 1)}
    row = booklet.between("Row 3: make 1", "Row 4: make 1").split("″.")[1]
    shown = re.findall(r"\d+", re.sub(r"\d+–\d+|Test · .*?continued", "", row))
    assert [set(shown[index : index + 2]) for index in range(0, 48, 2)] == [
        {numbers[a], numbers[b]} for a, b in grid[2]
    ]
    assert "There are 480 of these" in booklet.text
    assert len(pages(booklet.data)) < 45


def test_blocks_that_look_the_same_turned_show_how_their_seams_lie():
    blocks = '[blocks.fly]\nfrom = "shoo-fly"\ncolors = ["red", "cream"]'
    text = f'format = 2\nblock = "9in"\nlayout = "fly fly fly fly\\nfly fly fly fly"\n{blocks}\n{COLORS}'
    row = Booklet(quiltgen.booklet(quilt_of(text)).data).row("Row 1")
    bottom = min(shape.box[3] for shape in row.shapes if shape.size[1] > 15)
    on_blocks = [arrow for arrow in row.arrows if arrow.y < bottom]
    assert "turned" in row.text
    assert [abs(arrow.dx) for arrow in on_blocks] in ([0, 0, 1, 1] * 2, [1, 1, 0, 0] * 2)


def test_strips_are_joined_before_the_unit_that_is_cut_from_them():
    text = text_of(quiltgen.booklet(quilt_of(plain_quilt("R/B G"), cell="44in")).data)
    assert text.index(" Long strips ") < text.index("Half-square unit 1: make 1")
