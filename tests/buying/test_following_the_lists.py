"""The printed cutting instructions, followed word by word, give just the pieces that the steps use."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

import pytest
from cutting_table import PIECES, check, from_booklet, from_terminal
from hypothesis import given
from hypothesis import strategies as st
from support.boards import quilt_of
from support.shared import document, plan_of
from support.strategies import nested_texts
from support.sweeps import covering, examples, sample
from test_layout_laws import OPTIONS, SUPPLY, planned, supplied

import quiltgen
from quiltgen.api.sewing import cut_list
from quiltgen.formats.shipped import shipped_names

CASES = Path(__file__).parents[1] / "cases" / "buying"


def check_booklet(data, plan):
    printed = from_booklet(data)
    assert list(printed) == list(plan.sizes or [""])
    for name, lists in printed.items():
        check(lists, plan.sizes.get(name, plan))
    return printed


def check_shared_booklet(source, **options):
    return check_booklet(document(quiltgen.booklet, source, **options), plan_of(source, **options))


def as_printed(plan):
    """What `cutlist` prints, without starting it for each of many quilts."""
    told = cut_list(plan).sentences
    lines = (
        line
        for heading, sentences in told
        for line in (str(heading), *("  " * (1 + s.depth) + str(s) for s in sentences))
    )
    return "\n".join(["To cut.", *lines])


@pytest.mark.parametrize("name", shipped_names())
def test_the_booklet_of_a_shipped_pattern(name):
    check_shared_booklet(name)


FLAGS = ["", "--method machine --borders lengthwise", "--method hand --precut fat-quarter"]


@pytest.mark.parametrize(("name", "flags"), covering(sample(shipped_names(), 6), FLAGS))
def test_the_cut_list_of_a_shipped_pattern(name, flags, run):
    options = flags.split()
    keywords = {flag.removeprefix("--"): value for flag, value in zip(options[::2], options[1::2], strict=True)}
    plan = quiltgen.cutting_plan(quiltgen.load(name), sizes="none", **keywords)
    check(from_terminal(run("cutlist", name, "--sizes", "none", *options).out), plan)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("crowded-labels", {"borders": "lengthwise", "fabric_width": "22in", "method": "quick"}),
        ("shirts", {}),
        ("strip-rows", {}),
        ("disappearing-nine-patch", {}),
    ],
)
def test_the_booklet_of_an_awkward_quilt(name, options):
    check_shared_booklet(CASES / f"{name}.toml", **options)


def test_the_csv_file_has_each_sizes_counts_in_its_column(run, tmp_path):
    printed = check_shared_booklet("baby-hearts", sizes="baby,throw,queen")
    run("cutlist", "baby-hearts", "--sizes", "baby,throw,queen", "-o", "cuts.csv")
    rows = list(csv.DictReader(io.StringIO((tmp_path / "cuts.csv").read_text(encoding="utf-8-sig"))))
    for name, lists in printed.items():
        counted = (row for row in rows if row["Step"] == "cut" and row["Size"] and row[name.title()].isdecimal())
        in_table = Counter(f"{row['Fabric'].lower()} ({row[name.title()]}) {row['Size']}" for row in counted)
        in_booklet = Counter(
            f"{fabric} {re.split(' [a-z]{5}', found[0])[0]}"
            for fabric, lines in lists.fabrics.items()
            for _, sentence in lines
            for found in PIECES.finditer(sentence)
        )
        assert in_table == in_booklet


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (r"Cut \(2\) 4″", "Cut (1) 4″"),
        (r"\(20\) 4″ sq", "(19) 4″ sq"),
        (r"\(5\) 2¼″", "(4) 2¼″"),
        (r"\(B\)", "(Z)"),
    ],
)
def test_a_wrong_list_is_found_out(right, wrong):
    plan = plan_of("ohio-star")
    spoiled, changes = re.subn(right, wrong, as_printed(plan), count=1)
    assert changes
    with pytest.raises(AssertionError):
        check(from_terminal(spoiled), plan)


GEESE_FROM_A_LONG_PIECE = """
size = "89cm"
tiling = "hexagons"
across = 5
down = 5
layout = "green"
[[borders]]
color = "green"
width = "8cm"
[[borders]]
layout = "flying-geese(green,cream):270"
width = "10cm"
unit = "17.5cm"
spacer = "green"
[colors]
green = { main = "#1f7a4a" }
cream = { main = "#f6efdf", have = "240 x 107cm" }
"""


def test_templates_are_cut_from_a_piece_at_hand_that_is_longer_than_the_bolt_is_wide():
    plan = quiltgen.cutting_plan(quilt_of(GEESE_FROM_A_LONG_PIECE), method="quick", fabric_width="140cm")
    check(from_terminal(as_printed(plan)), plan)


NARROW_HEARTS = """
block = "30cm"
layout = "two"
blocks.one = { from = "heart", colors = ["cream", "cream"] }
blocks.two.layout = "one one"
[colors]
cream = { main = "#f6efdf", precut = "fat-eighth" }
"""


def test_a_template_that_is_too_long_for_a_precuts_strip_is_not_tried_at_its_end():
    plan = quiltgen.cutting_plan(quilt_of(NARROW_HEARTS), method="machine")
    check(from_terminal(as_printed(plan)), plan)


@st.composite
def texts(draw):
    text = draw(nested_texts())
    for key in "RBG.":
        more = draw(st.sampled_from(["", "", "", "prints = 3,", "interfacing = true,"]))
        text = supplied(text, key, draw(SUPPLY) + more)
    return text


@examples(8, 60)
@given(texts(), OPTIONS)
def test_the_cut_list_of_any_quilt(text, options):
    plan = planned(text, options)
    check(from_terminal(as_printed(plan)), plan)


@examples(2, 4)
@given(texts(), OPTIONS)
def test_the_booklet_of_any_quilt(text, options):
    plan = planned(text, options)
    check_booklet(quiltgen.booklet(plan.quilt, force=True, **options).data, plan)
