"""The plan suits the way each fabric comes: as precuts, in several prints, as a one-way print, or as whole items."""

import math
from collections import Counter
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT
from support.boards import quilt_of
from support.paper import INCH, sew_on_paper, written
from support.shared import plan_of
from support.strategies import PALETTE, plans
from support.sweeps import examples

import quiltgen

CASES = ROOT / "tests" / "cases" / "sizes"
ALL_METHODS = pytest.mark.parametrize("method", ["quick", "machine", "hand"])


def case_text(name):
    return (CASES / f"{name}.toml").read_text(encoding="utf-8")


def planned(text, method="quick", **options):
    return quiltgen.cutting_plan(quilt_of(text), method=method, **options)


def with_red(supply, body):
    """A pattern in the usual palette, whose red comes in a certain way."""
    return f"format = 3\nbinding = 'green'\n{body}\n" + PALETTE.replace('key = "R",', f'key = "R", {supply},')


def grid(cells, cell="2in", across=4, down=4):
    return f"cell = '{cell}'\nacross = {across}\ndown = {down}\ngrid = '''\n{cells}\n'''"


def bought(plan, fabric):
    return next(entry for entry in plan.to_json()["fabrics"] if entry["fabric"] == fabric)


def cuts_of(plan, fabric):
    return [cut for cut in plan.to_json()["rotary"] if cut["fabric"] == fabric and cut["use"] != "binding"]


def steps_that(data, do):
    return [step for step in data["steps"] if step["do"] == do]


def made_by(data, step):
    return data["parts"][step["makes"][0]["part"]]


def pieces_in_top(data):
    """Yield each cut piece of the top, with the angle by which it lies turned from the way it was cut."""
    joins = {step["makes"][0]["part"]: step for step in data["steps"] if step["do"] in ("join", "set-in")}
    waiting = [(data["top"], 0)]
    while waiting:
        name, degrees = waiting.pop()
        if name in joins:
            waiting += [(take["part"], degrees + take["at"][2]) for take in joins[name]["takes"]]
        else:
            yield data["parts"][name], round(degrees) % 360


def turns_of(data, fabric):
    pieces = pieces_in_top(data)
    return {degrees for part, degrees in pieces if any(patch["fabric"] == fabric for patch in part["patches"])}


@ALL_METHODS
def test_a_design_of_strips_takes_jelly_roll_strips_and_no_yardage(method):
    roll = bought(planned(case_text("jelly-roll"), method), "roll")
    assert (roll["precut"]["count"], roll["buy"]) == (11, 0)


@pytest.mark.parametrize("method", ["quick", "machine"])
@pytest.mark.parametrize("cells", ["R/. .\\R", "./R R\\.", "R R . R", "R^. R"], ids=["HSTs", "geese", "runs", "rails"])
def test_units_of_two_inches_come_from_a_jelly_roll(cells, method):
    assert bought(planned(with_red("precut = 'jelly-roll'", grid(cells)), method), "red")["buy"] == 0


@pytest.mark.parametrize(
    ("precut", "cell", "cells"),
    [("charm", "4in", "R/."), ("charm", "3.75in", "R%."), ("charm", "2in", "./R R\\."), ("layer-cake", "5in", "R/. R")],
)
def test_shortcuts_keep_within_precut_squares(precut, cell, cells):
    assert bought(planned(with_red(f"precut = '{precut}'", grid(cells, cell))), "red")["buy"] == 0


@ALL_METHODS
def test_a_size_that_only_just_misses_its_precut_is_told_the_one_that_fits(method):
    missed, fitting = (
        planned(with_red("precut = 'charm'", grid("R .", cell)), method) for cell in ("11.25cm", "11.2cm")
    )
    assert bought(missed, "red")["buy"] > bought(fitting, "red")["buy"] == 0
    assert any("At a finished size of 11.2 cm" in note for note in missed.to_json()["notes"])


def test_a_border_takes_no_extra_strip_where_another_order_of_cutting_avoids_the_joins():
    plan = planned(with_red("one_way = false", grid(".", "6in", 7, 7) + "\n[[borders]]\ncolor = 'red'\nwidth = '4in'"))
    assert [(cut["count"], cut["long_strips"]) for cut in cuts_of(plan, "red")] == [(5, 1)]
    assert min(distances_from_joins(written(plan))) >= 6 * INCH


@pytest.mark.parametrize("name", ["log-cabin", "irish-chain", "sampler", "jelly-roll-rails"])
def test_borders_are_joined_from_whole_strips_with_some_to_spare(name):
    plan = plan_of(name)
    for cut in (cut for cut in plan.to_json()["rotary"] if cut["lengths"]):
        joined = cut["count"] * cut["width"] - (cut["count"] - cut["long_strips"]) * INCH / 2
        assert cut["width"] >= 40 * INCH
        assert joined >= sum(cut["lengths"]) + 4 * INCH / 2
    assert min(distances_from_joins(written(plan))) >= 6 * INCH


def test_a_lone_hst_is_sewn_from_two_triangles():
    assert {cut["use"] for cut in cuts_of(planned(with_red("one_way = false", grid("R/.", "3in", 1, 1))), "red")} == {
        "halve"
    }


def strip_set_widths(data):
    sources = (data["parts"][step["takes"][0]["part"]] for step in steps_that(data, "subcut"))
    return [part["size"][1] for part in sources if len({patch["fabric"] for patch in part["patches"]}) > 1]


def test_wide_checks_are_still_cut_from_strip_sets_that_a_ruler_spans():
    widths = strip_set_widths(written(planned(case_text("wide-strip-sets"))))
    assert 0 < max(widths) <= 24 * INCH


def distances_from_joins(data):
    """Yield how far each cut across a long strip lies from the nearest join, cutting piece after piece from one end."""
    joins = {step["makes"][0]["part"]: step for step in steps_that(data, "join")}
    for step in steps_that(data, "subcut"):
        source = step["takes"][0]["part"]
        made = [data["parts"][each["part"]] for each in step["makes"] for _ in range(each["count"])]
        if source in joins and all(len(part["patches"]) == 1 for part in made) and not step["by_template"]:
            seams = [take["at"][0] + data["seam"] for take in joins[source]["takes"][1:]]
            for end in (0, *accumulate(max(part["size"]) for part in made)):
                yield min(abs(seam - end) for seam in seams)


@pytest.mark.parametrize("name", ["nested-medallion", "strip-rows", "sashing-of-24mm", "seam-of-7mm"])
def test_joins_lie_well_clear_of_the_ends_of_long_pieces(name):
    assert min(distances_from_joins(written(planned(case_text(name))))) >= 6 * INCH


@given(st.integers(30, 110), st.integers(30, 110), st.integers(1, 12), st.sampled_from(["40in", "42in", "54in"]))
def test_joins_lie_clear_in_borders_and_sashing_of_any_length(width, height, rows, fabric_width):
    body = f"columns = ['{width}in']\nrows = ['{height / rows:.0f}in']\ndown = {rows}\nlayout = 'cream'"
    bands = "[sashing]\ncolor = 'red'\nwidth = '2in'\n[[borders]]\ncolor = 'red'\nwidth = '2in'"
    data = written(planned(with_red("one_way = false", f"{body}\n{bands}"), fabric_width=fabric_width))
    assert min(distances_from_joins(data), default=math.inf) >= 6 * INCH


@examples(10, 60)
@given(plans(st.just("quick")))
def test_no_strip_set_is_wider_than_a_ruler(plan):
    assert max(strip_set_widths(written(plan)), default=0) <= 24 * INCH + 1e-6


@pytest.mark.parametrize(("panel", "is_lengthwise"), [("19.5in", True), ("4in", False)])
def test_long_patches_are_cut_along_the_selvage_where_that_takes_no_more_fabric(panel, is_lengthwise):
    body = f"columns = ['70in']\nrows = ['{panel}', '1.75in']\ndown = 3\nlayout = '''\nred\ncream\n'''"
    wide = with_red("one_way = false", body)
    assert [cut["lengthwise"] for cut in cuts_of(planned(wide), "red")] == [is_lengthwise]


def test_by_machine_many_long_stripes_are_cut_along_the_selvage():
    plan = planned(
        with_red("one_way = false", "columns = ['53in']\nrows = ['4in']\ndown = 22\nlayout = 'red'"), "machine"
    )
    assert [(cut["lengthwise"], cut["count"]) for cut in cuts_of(plan, "red")] == [(True, 22)]


def test_the_cut_list_names_each_piece_of_unequal_long_strips_once(run, tmp_path):
    body = "columns = ['53in']\nrows = ['4in']\ndown = 22\nlayout = 'cream'"
    bands = "[sashing]\ncolor = 'red'\nwidth = '2in'\n[[borders]]\ncolor = 'red'\nwidth = '2in'"
    (tmp_path / "stripes.toml").write_text(with_red("one_way = false", f"{body}\n{bands}"), encoding="utf-8")
    listed = " ".join(run("cutlist", "stripes.toml").out.split())
    assert all(pieces in listed for pieces in ("(21) 2½″ × 53½″", "(2) 2½″ × 57½″", "(2) 2½″ × 130½″"))


QUARTERS = "layout = '''\nq q:90\nq:270 q:180\n'''"
QUARTER = "[blocks.q]\ncolumns = [4.5, 2]\nrows = [4.5, 2]\nlayout = '''\nred cream\ncream blue\n'''"
TYPED_OUT = "layout = '''\nred cream cream red\ncream blue blue cream\ncream blue blue cream\nred cream cream red\n'''"
SIDES = "['4.5in', '2in', '2in', '4.5in']"


@pytest.mark.parametrize(
    "text",
    [
        case_text("disappearing-nine-patch"),
        with_red("precut = 'charm'", f"block = '6.5in'\nacross = 6\ndown = 6\n{QUARTERS}\n{QUARTER}"),
        with_red(
            "one_way = false", f"block = '13in'\nacross = 3\ndown = 3\nlayout = 'b'\n[blocks.b]\n{QUARTERS}\n{QUARTER}"
        ),
        with_red("one_way = false", f"columns = {SIDES}\nrows = {SIDES}\nacross = 12\ndown = 12\n{TYPED_OUT}"),
    ],
    ids=["assorted", "quarters", "whole blocks", "typed out"],
)
def test_a_disappearing_nine_patch_is_sewn_whole_and_cut_in_four(text):
    plan = planned(text)
    assert plan.effort.pieces == 81
    assert plan.effort.seams == 9 * 8 + (35 if "13in" not in text else 9 * 3 + 8)
    assert [step["times"] for step in steps_that(written(plan), "disappearing-nine-patch")] == [9]


def test_quarters_that_no_nine_patch_gives_are_pieced():
    text = with_red("one_way = false", f"block = '7.5in'\n{QUARTERS}\n{QUARTER.replace('4.5, 2', '5, 2.5')}")
    assert not steps_that(written(planned(text)), "disappearing-nine-patch")


@ALL_METHODS
def test_a_one_way_print_is_halved_once_on_each_diagonal(method):
    plan = planned(case_text("one-way-halves"), method)
    assert sorted((cut["diagonal"], cut["count"]) for cut in cuts_of(plan, "red")) == [("falling", 1), ("rising", 1)]
    assert turns_of(written(plan), "red") == {0}
    assert not plan.warnings


def test_the_diagonal_is_the_one_that_the_triangles_have():
    for cells, diagonal in (("R/.", "rising"), ("R\\.", "falling")):
        (cut,) = cuts_of(planned(with_red("one_way = true", grid(cells, across=3, down=1))), "red")
        assert (cut["diagonal"], cut["count"]) == (diagonal, 3)


@ALL_METHODS
@pytest.mark.parametrize("block", ["sawtooth-star", "ohio-star", "pinwheel", "flying-geese"])
def test_a_one_way_print_stands_upright_in_every_triangle(block, method):
    slots = "red,blue,cream" if block == "ohio-star" else "red,cream"
    layout = f"layout = '{block}({slots}) {block}({slots}):90'"
    plan = planned(with_red("one_way = true", f"block = '12in'\nacross = 3\ndown = 2\n{layout}"), method)
    assert turns_of(written(plan), "red") == {0}
    assert not plan.warnings


@ALL_METHODS
def test_items_are_never_merged_joined_strip_pieced_or_turned(method):
    body = (
        "columns = ['12in', '12in', '45in']\nrows = ['14in']\ndown = 4\nlayout = '''\nred red red\nred cream red\n'''"
    )
    plan = planned(with_red("item = 'T-shirt'", body), method)
    cuts = {
        (round(cut["width"] / INCH, 3), cut["count"], cut["parts"], cut["per_strip"]) for cut in cuts_of(plan, "red")
    }
    assert cuts == {(12.5, 6, 1, 1), (45.5, 4, 1, 1)}
    assert turns_of(written(plan), "red") == {0}


def test_each_triangle_of_an_item_is_cut_from_an_item_of_its_own():
    plan = planned(with_red("item = 'necktie'", grid("R/. ./R", "4in")))
    assert sum(cut["count"] for cut in cuts_of(plan, "red")) == 16


@pytest.mark.parametrize(("keep_seams", "is_kept"), [("true", True), ("false", False)])
def test_keep_seams_keeps_every_space_of_a_board(keep_seams, is_kept):
    text = case_text("home-made-board").replace("format=2", f"format=3\nkeep_seams={keep_seams}")
    data = written(planned(text))
    assert (len(data["parts"][data["top"]]["patches"]) == 19 * 19) == is_kept


def stars(prints, assorted, down=5):
    supply = f"prints={prints}, assorted={str(assorted).lower()}"
    return case_text("fat-quarter-stars").replace("assorted=true", supply).replace("down = 5", f"down = {down}")


def list_for_one_print(plan):
    cuts = cuts_of(plan, "red")
    assert all(
        cut["count"] == cut["count_for_one_print"] * plan.quilt.pattern.colors["red"].supply.prints for cut in cuts
    )
    return sorted((round(cut["width"] / INCH, 3), cut["count_for_one_print"]) for cut in cuts)


@pytest.mark.parametrize("assorted", [False, True])
@pytest.mark.parametrize(("method", "each"), [("quick", [(4, 8), (6.5, 2)]), ("machine", [(4, 8), (6.5, 2)])])
def test_each_of_ten_prints_gives_two_whole_stars(method, each, assorted):
    assert list_for_one_print(planned(stars(10, assorted), method)) == each


def test_every_print_is_cut_like_the_one_with_the_most_blocks():
    plan = planned(stars(8, assorted=False))
    assert list_for_one_print(plan) == [(4, 12), (6.5, 3)]
    assert sum(step["times"] for step in steps_that(written(plan), "geese")) == 20


SCRAPPY_BLOCKS = st.sampled_from(
    ["pinwheel", "nine-patch", "sawtooth-star", "friendship-star", "hourglass", "four-patch"]
)


def blocks_of(block, supply, across, down, method):
    return planned(
        with_red(supply, f"block = '9in'\nacross = {across}\ndown = {down}\nlayout = '{block}(red,cream)'"), method
    )


@given(SCRAPPY_BLOCKS, st.integers(2, 7), st.integers(1, 5))
def test_with_equal_shares_each_print_has_whole_batches_and_strip_sets(block, prints, each):
    data = written(blocks_of(block, f"prints = {prints}", prints, each, "quick"))
    in_one_block = [
        step for step in data["steps"] if max(made_by(data, step)["size"]) < 10 * INCH or step["do"] == "cut"
    ]
    with_red_in = [s for s in in_one_block if any(patch["fabric"] == "red" for patch in made_by(data, s)["patches"])]
    assert {step["times"] % prints for step in with_red_in} == {0}


@given(SCRAPPY_BLOCKS, st.integers(2, 7), st.integers(1, 5), st.integers(1, 4), st.sampled_from(["quick", "machine"]))
def test_one_prints_list_is_enough_for_the_print_with_the_most_blocks(block, prints, across, down, method):
    """It is compared with the list for just that many blocks, in one fabric."""
    plan = blocks_of(block, f"prints = {prints}", across, down, method)
    sew_on_paper(written(plan), plan.quilt)
    red = plan.quilt.pattern.fabrics[0]
    most = max(Counter(plan.quilt.prints.of_block(place, red) for place in plan.quilt.places).values())
    lists = [plan, blocks_of(block, "one_way = false", most, 1, method)]
    scrappy, plain = (
        sum(c["width"] * c["height"] * c["count_for_one_print"] for c in cuts_of(p, "red")) for p in lists
    )
    # By the quick method, a larger quilt may be worth another shortcut.
    assert scrappy == pytest.approx(plain, rel=0.35 if method == "quick" else 1e-6)


def test_neighbors_in_different_prints_are_neither_merged_nor_strip_pieced():
    plan = planned(with_red("prints = 4", grid("R R .", across=6, down=6)))
    assert [(cut["count"], cut["per_strip"], cut["width"]) for cut in cuts_of(plan, "red")] == [(24, 1, 2.5 * INCH)]


def test_a_top_of_one_patch_leaves_the_other_prints_over(run, tmp_path):
    (tmp_path / "one.toml").write_text(with_red("prints = 3", grid("R", "16in", 1, 1)), encoding="utf-8")
    assert "you will have (2) A left over" in run("cutlist", "one.toml").out


@ALL_METHODS
@pytest.mark.parametrize("setting", ["tiling = 'hexagons'", "offset = 'columns'\nends = 'red'"])
def test_a_one_way_print_stands_upright_in_a_quilt_that_is_sewn_in_columns(setting, method):
    body = f"block = '4in'\nacross = 4\ndown = 3\nlayout = 'red blue'\n{setting}"
    plan = planned(with_red("one_way = true", body), method)
    sew_on_paper(data := written(plan), plan.quilt)
    assert turns_of(data, "red") == {0}


SASHING_ON_POINT = """
block = "6in"
across = 2
down = 2
layout = "green"
sashing = { width = "2in", layout = "blue hourglass(blue,cream)", cornerstones = "red" }
on_point = { triangles = "blue" }
"""


def test_a_sashing_strip_and_a_cornerstone_that_share_a_corner_each_have_their_prints():
    plan = planned(with_red("prints = 3", SASHING_ON_POINT))
    sew_on_paper(written(plan), plan.quilt)
    patches = plan.quilt.to_json()["patches"]
    stones = Counter(patch["print"] for patch in patches if patch["fabric"] == "red")
    assert len(stones) == 3
    assert max(stones.values()) - min(stones.values()) <= 1
