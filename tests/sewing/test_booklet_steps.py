"""The printed steps, followed as a quilter would: counts, sizes, fabrics and arrows."""

import re
from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from shapely import Polygon, union_all
from support.boards import bed_quilt, plain_quilt, quilt_of
from support.booklets import LENGTH, SIZE, Booklet, millimeters, printed, shipped
from support.pdfs import pages, text_of
from support.shared import plan_of
from support.strategies import plans
from support.sweeps import examples

import quiltgen

COLORS = """
[colors]
red = { main = "#a8322d" }
blue = { key = "B", main = "#24386b" }
cream = { key = "C", main = "#f7f1e1" }
"""
LEMOYNE = f'block = "12in"\nlayout = "lemoyne-star(red,blue,cream)"\n{COLORS}'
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
# These are told in sentences or by the layout diagram, and not by a picture with a count.
WITHOUT_A_CARD = re.compile(
    r"Long strip|Quilt |Border (with|strip set)|Strip set|Joined rows|(Row|Column|Sashing row)( \w+)?$|.*[Ss]egment"
)


def counts_in_the_plan(plan):
    steps, made = plan.steps_json(), Counter()
    for step in steps["steps"]:
        for each in step["makes"]:
            name = steps["parts"][each["part"]]["name"]
            if not (step["do"] == "subcut" and name and name.startswith("Piano keys")):  # those are segments
                made[name] += step["times"] * each["count"]
    return {name: count for name, count in made.items() if name and not WITHOUT_A_CARD.match(name)}


def assert_every_part_is_counted(plan, text):
    data = plan.steps_json()
    segments = {data["parts"][step["makes"][0]["part"]]["name"] for step in data["steps"] if step["do"] == "subcut"}
    for name, count in counts_in_the_plan(plan).items():
        told = re.findall(rf"(?<![\w-])(?<!Large ){re.escape(name)}\*?: make (\d+)", text)
        as_segments = re.findall(r"Each segment is one block; you need (\d+)", text)
        assert sum(map(int, told)) == count or (not told and name in segments and str(count) in as_segments), name


@pytest.mark.parametrize(
    ("name", "method"), [("sampler", None), ("classic", None), ("ohio-star", "hand"), ("table-runner", None)]
)
def test_every_count_is_the_plans(name, method):
    plan = plan_of(name, method)
    assert len(counts_in_the_plan(plan)) > 2
    assert_every_part_is_counted(plan, shipped(name, method).text)


@examples(6, 25)
@given(plans())
def test_any_quilt_has_a_booklet_with_every_step(plan):
    text = text_of(quiltgen.booklet(plan.quilt, method=plan.settings.method, force=True).data)
    plan = quiltgen.cutting_plan(plan.quilt, method=plan.settings.method)
    assert not re.search(r"\{\w*\}|(?<![\w.])1 (strips|sets|seams|pieces|extras)\b", text)
    if "colorways" not in text:  # those are counted in test_colorways.py
        assert_every_part_is_counted(plan, text)


def test_a_block_that_only_holds_another_has_one_name():
    blocks = 'blocks.rails.layout = "red blue"\nblocks.fence.layout = "rails:90"'
    text = text_of(quiltgen.booklet(quilt_of(f'block = "8in"\nlayout = "fence fence"\n{blocks}\n{COLORS}')).data)
    assert "Make the blocks: Fence" in text
    assert "Rails" not in text


def test_each_size_has_its_own_count_in_the_shared_steps():
    text = shipped("irish-chain", None, "baby,throw,queen").text
    assert text.count("Make the blocks") == 2
    for name in ("Chain", "Alternate block"):
        (told,) = re.findall(rf"{name}: make (\d+) \(Baby\), (\d+) \(Throw\), (\d+) \(Queen\)", text)
        places = [quiltgen.load("irish-chain", size=size).places for size in ("baby", "throw", "queen")]
        assert list(map(int, told)) == [
            sum(p.placement.label == name.lower().replace(" ", "-") for p in each) for each in places
        ]


def test_the_arrows_of_neighboring_rows_point_opposite_ways():
    rows = [[arrow for arrow in shipped("classic").row(number).arrows if not arrow.dy] for number in range(1, 13)]
    assert all(len(row) == 11 for row in rows)
    for upper, lower in pairwise(rows):
        assert [one.dx * other.dx for one, other in zip(upper, lower, strict=True)] == [-1] * 11


def test_a_rows_picture_has_the_fabrics_of_the_quilt_in_their_places():
    quilt = quiltgen.load("classic").to_json()
    row = [(Polygon(patch["polygon"]), patch["fabric"]) for patch in quilt["patches"] if patch["cell"]]
    level = min(shape.bounds[1] for shape, _ in row) + 4.5 * quilt["cell"]
    squares = [
        (s.bounds[0], f) for s, f in row if s.bounds[1] < level < s.bounds[3] and s.area > 0.99 * quilt["cell"] ** 2
    ]
    labels = sorted(shipped("classic").row(5).labels, key=lambda label: label.x)
    assert [label.shade for label in labels] == [quilt["colors"][fabric] for _, fabric in sorted(squares)]


def test_the_layout_diagram_shows_each_blocks_own_print():
    shades = '["#aa0000", "#00aa00", "#0000aa", "#aaaa00"]'
    text = 'block = "6in"\nacross = 4\ndown = 3\nlayout = "snowball(scrap,cream)"\n'
    text += f'{COLORS}scrap = {{ main = "#aa0000", prints = 4, shades = {shades} }}'
    quilt, booklet = quilt_of(text), printed(text)
    scrap = next(fabric for fabric in quilt.pattern.fabrics if fabric.color == "scrap")
    wanted = [quilt.pattern.print_shades(scrap)[quilt.prints.of_block(place, scrap)] for place in quilt.places]
    shown = []
    for row in (booklet.row(number) for number in (1, 2, 3)):
        shown += [s.fill for s in sorted(row.shapes, key=lambda s: s.box[0]) if s.fill in wanted and len(s.points) > 7]
    assert shown == wanted


def test_logs_are_numbered_and_pressed_outward():
    booklet = shipped("log-cabin", "machine")
    (card,) = (card for _, card in booklet.cards)
    (center,) = (label for label in card.labels if label.shade == quiltgen.load("log-cabin").to_json()["colors"]["red"])
    assert len(card.arrows) == 12
    assert all((arrow.x - center.x) * arrow.dx + (arrow.y - center.y) * arrow.dy > 0 for arrow in card.arrows)
    assert sorted(map(int, re.findall(r"(\d+)(?:st|nd|rd|th): ", booklet.text))) == [*range(2, 14)]


@pytest.mark.parametrize(("first", "second"), ["CB", "BC"])
def test_a_seam_that_meets_no_other_is_pressed_toward_the_darker_fabric(first, second):
    text = f'cell = "4in"\ngrid = "{first}/{second}"\n[[borders]]\ncolor = "red"\nwidth = "2in"\n{COLORS}'
    ((_, card),) = printed(text).cards
    (arrow,), at = card.arrows, {label.shade: label for label in card.labels}
    dark, light = at["#24386b"], at["#f7f1e1"]
    assert abs(arrow.dx) == abs(arrow.dy)
    assert (dark.x - light.x) * arrow.dx > 0
    assert (dark.y - light.y) * arrow.dy > 0


@pytest.mark.parametrize("name", ["classic", "sampler"])
def test_each_label_stands_on_its_own_fabric(name):
    shades = list(quiltgen.load(name).to_json()["colors"].values())
    labels = [label for _, card in shipped(name).cards if "Use (" not in card.text for label in card.labels]
    assert len(labels) > 30
    assert [label.shade for label in labels] == [shades[int(re.sub(r"\D", "", label.text)) - 1] for label in labels]


@pytest.mark.parametrize("name", ["irish-chain", "classic", "log-cabin"])
def test_borders_fit_the_sides_that_they_are_sewn_to(name):
    quilt, text = quiltgen.load(name), shipped(name).text
    width, height = millimeters(re.search(rf"center should measure ({SIZE})", text)[1])
    lengths = [millimeters(found)[0] for found in re.findall(rf"it should be ({LENGTH}(?:″| cm))(?! ×)", text)]
    checks = [millimeters(found) for found in re.findall(rf"The top now measures ({SIZE})", text)]
    assert len(lengths) == 2 * len(checks) == 2 * len(quilt.frames)
    for index, frame in enumerate(quilt.frames):
        across = width if frame.cornerstones else width + 2 * frame.width
        assert lengths[2 * index : 2 * index + 2] == pytest.approx([height, across])
        width, height = width + 2 * frame.width, height + 2 * frame.width
        assert checks[index] == pytest.approx([width, height])
    assert checks[-1] == pytest.approx([quilt.size.width, quilt.size.height])


def is_cutting_line(shape):
    """Heavier than a seam and lighter than its white edge, in a picture that may be enlarged by 30%."""
    return 0.39 < (shape.line_width or 0) < 0.53


def test_a_trimmed_unit_is_drawn_with_its_allowance_beyond_the_points():
    card = shipped("classic").card("Square in a square 1")
    (seam_line,) = (shape.polygon for shape in card.shapes if shape.dashed)
    cuts = [shape for shape in card.shapes if is_cutting_line(shape) and min(shape.size) < 0.01]
    assert len(cuts) == 4
    assert all(seam_line.distance(Polygon([*cut.points, cut.points[0]]).envelope) > 1 for cut in cuts)
    halves = [s for s in card.shapes if s.fill and s.polygon.area == pytest.approx(seam_line.area / 2, rel=0.01)]
    assert any(seam_line.exterior.distance(diamond.polygon) < 0.01 for diamond in halves)


def test_a_piece_that_is_cut_true_has_nothing_to_trim_off():
    roof = next(card for _, card in shipped("sampler").cards if "3rd" in card.text and "Middle row" in card.text)
    navy = quiltgen.load("sampler").to_json()["colors"]["navy"]
    cuts = [shape for shape in roof.shapes if is_cutting_line(shape) and not shape.fill]
    upper, lower = sorted(shape.box[1] for shape in cuts if shape.size[1] < 0.01)
    left = min(shape.box[0] for shape in cuts)
    _, top, _, bottom = union_all([s.polygon for s in roof.shapes if s.fill == navy and s.box[0] > left]).bounds
    assert (top, bottom) == pytest.approx((upper, lower), abs=0.05)


def test_set_in_and_partial_seams_are_told_and_earlier_seams_stop_at_the_dot():
    star, mill = printed(LEMOYNE).text, printed(WINDMILL).text
    assert "Set in the pieces" in star
    assert "Stop and backstitch at the dots" in star
    assert "partial seam" in mill
    assert "Set in" not in mill


def test_like_rows_are_pressed_opposite_ways_in_turn():
    booklet = Booklet(quiltgen.booklet(quilt_of(plain_quilt("\n".join(["R B G Y P"] * 4)), cell="3in")).data)
    for upper, lower in pairwise(booklet.row(number).arrows for number in range(1, 5)):
        assert [one.dx * other.dx for one, other in zip(upper, lower, strict=True)] == [-1] * 4


def test_a_scrap_quilts_rows_give_the_fabrics_of_units_too_many_to_list():
    chance, keys = Random(1), ["".join(pair) for pair in product("ABCDE", "FGHIJKLM")]
    grid = [[chance.sample(keys, 2) for _ in range(24)] for _ in range(20)]
    rows = "\n".join(" ".join("/".join(cell) for cell in row) for row in grid)
    colors = "\n".join(f'print-{key} = {{ key = "{key}", main = "#{chance.randrange(2**24):06x}" }}' for key in keys)
    quilt = quilt_of(f"cell = '2in'\ngrid = '''\n{rows}\n'''\n[colors]\n{colors}")
    booklet = Booklet(quiltgen.booklet(quilt).data)
    numbers = {name.removeprefix("print-").upper(): str(n) for n, name in enumerate(quilt.to_json()["colors"], 1)}
    row = booklet.between("Row 3. ", "Row 4. ").split("″.")[1]
    shown = re.findall(r"\d+", re.sub(r"\d+–\d+|Test · .*?continued", "", row))
    assert [set(shown[index : index + 2]) for index in range(0, 48, 2)] == [
        {numbers[a], numbers[b]} for a, b in grid[2]
    ]
    assert "There are 480 of these" in booklet.text
    assert len(pages(booklet.data)) < 45


def test_blocks_that_look_the_same_turned_show_how_their_seams_lie():
    booklet = printed(f'block = "9in"\nacross = 4\ndown = 2\nlayout = "shoo-fly(red,cream)"\n{COLORS}')
    row = booklet.row(1)
    bottom = max(shape.box[3] for shape in row.shapes if shape.fill == "#a8322d")
    assert "mark the seams that you sewed last" in booklet.text
    assert [abs(arrow.dx) for arrow in row.arrows if arrow.y < bottom] in ([0, 0, 1, 1] * 2, [1, 1, 0, 0] * 2)


def test_strips_are_joined_before_the_unit_that_is_cut_from_them():
    text = text_of(quiltgen.booklet(quilt_of(plain_quilt("R/B G"), cell="44in")).data)
    assert text.index("Join the long strips") < text.index("HST: make 1")


def test_a_bed_quilts_blocks_are_found_and_shown_once():
    text = printed(bed_quilt()).text
    counts = [sum(map(int, re.findall(rf"Block {number}\*?: make (\d+)", text))) for number in (1, 2, 3)]
    assert counts == [50, 49, 0]
