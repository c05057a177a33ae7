"""A block in many colorways is taught once, and following the booklet still gives every block."""

import re
from collections import Counter
from functools import cache

import pytest
from support import ROOT
from support.boards import quilt_of
from support.booklets import Booklet, printed
from support.paper import written
from support.pdfs import pages
from support.pressing import Ironing
from support.sweeps import covering

import quiltgen
from quiltgen.sewing.plan.roles import PartKind
from quiltgen.sewing.units import Unit

TWELVE = (ROOT / "tests" / "cases" / "patterns" / "twelve-colorways.toml").read_text(encoding="utf-8")
COLORS = TWELVE[TWELVE.index("[colors]") :]
NAMES = re.findall(r"\((\w+),cream\)", TWELVE)


@cache
def twelve(method):
    return printed(TWELVE, method=method)


def one_block_in(block, colorways, across=2):
    entries = [f"{block}({fabrics})" for fabrics in colorways]
    rows = "\\n".join(" ".join(entries[first : first + across]) for first in range(0, len(entries), across))
    return f'block = "12in"\nlayout = "{rows}"\n{COLORS}'


@pytest.mark.parametrize("method", ["quick", "machine"])
def test_twelve_colorways_with_sashing_and_three_borders_take_ten_pages(method):
    assert len(pages(twelve(method).data)) <= 10
    assert re.findall(r"row: make (\d) for each block", twelve(method).text) == ["2", "1"]


def test_each_colorway_is_listed_with_its_count_and_its_fabric():
    listed = re.findall(r"Sawtooth Star \d+ Make (\d+) (\w+) \(fabric \d+\)", twelve("quick").text)
    assert listed == [("1", name) for name in NAMES]


def test_the_plan_knows_each_parts_kind_block_and_example():
    plan = quiltgen.cutting_plan(quilt_of(TWELVE))
    for kind in (Unit.GOOSE, PartKind.OUTER_ROW, PartKind.MIDDLE_ROW, PartKind.BLOCK):
        example, *others = (part for part, role in plan.roles.items() if role.kind is kind)
        assert len(others) == 11
        assert len({plan.roles[part].block for part in (example, *others)} - {None}) == 1
        assert Counter(plan.roles[part].colorway_of is None for part in (example, *others)) == {True: 1, False: 11}


@pytest.mark.parametrize(
    ("block", "method"),
    covering(["churn-dash", "sawtooth-star", "pinwheel", "nine-patch", "maple-leaf"], ["quick", "machine", "hand"]),
)
def test_the_counts_for_each_block_add_up_to_the_plans(block, method):
    """The colorways have unequal counts, two have their fabrics exchanged, and some blocks are turned."""
    colorways = ["red,cream", "navy,cream", "red,cream", "cream,red", "teal,gold", "red,cream"]
    text = one_block_in(block, colorways).replace("(navy,cream)", "(navy,cream):90")
    booklet, data = printed(text, method=method), written(quiltgen.cutting_plan(quilt_of(text), method=method))
    made, told = Counter(), Counter()
    for step in data["steps"]:
        made.update({data["parts"][each["part"]]["name"]: step["times"] * each["count"] for each in step["makes"]})
    units = [
        name
        for name in made
        if name and re.match(r"(?!.*segment)(HST|Flying|Stitch|Corner-|Half|Two|Rail|\w+ row)", name)
    ]
    for name in units:
        for count, per in re.findall(rf"{name}: make (\d+)( for each block| in each colorway)?", booklet.text):
            told[name] += int(count) * {"": 1, " for each block": 6, " in each colorway": 4}[per]
    assert units
    # With its fabrics exchanged, a nine-patch's outer row is its middle row, so rows are counted together.
    rows = [name for name in units if name.endswith(" row")]
    assert sum(told[name] for name in rows) == sum(made[name] for name in rows)
    assert all(told[name] == made[name] for name in units if name not in rows)
    assert sorted(map(int, re.findall(r"\d Make (\d+) \w+ \(", booklet.text))) == [1, 1, 1, 3]


def test_all_colorways_are_pressed_as_the_one_picture_shows():
    """Left to itself, each seam would lie toward the darker fabric, which is now the star and now the sky."""
    text = one_block_in("sawtooth-star", ["red,cream", "cream,navy", "gold,plum", "teal,cream"])
    data = written(quiltgen.cutting_plan(quilt_of(text)))
    for name in ("Outer row", "Middle row"):
        steps = [step for step in data["steps"] if data["parts"][step["makes"][0]["part"]]["name"] == name]
        assert len(steps) == 4
        assert all(step["press"] == steps[0]["press"] and not step["pressed_in_reverse"] for step in steps)
    assert Ironing(data).all_clashes() == 0


def test_two_colorways_are_both_pictured():
    booklet = Booklet(quiltgen.booklet(quilt_of(one_block_in("pinwheel", ["red,cream", "navy,cream"]))).data)
    assert "colorways" not in booklet.text
    assert [name for name, _ in booklet.cards if name.startswith("HST")] == ["HST 1", "HST 2"]
    assert booklet.text.count("Sew the triangles together") == 1
