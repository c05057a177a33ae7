"""The backing and the batting: off the bolt, extra wide, one-way, and from a piece that she owns."""

import pytest
from test_amounts import INCH, YARD, listed, pattern
from test_printed_lists import CASES, printed

import quiltgen


def backed(block, across, down, supply="", **options):
    return listed(
        pattern(block, across, down, more=f"[backing]\n{supply}" if supply else "").replace("format = 2", ""), **options
    )


def test_a_baby_quilt_is_backed_with_one_length():
    data = backed("4in", 8, 10)
    assert (data["backing"]["panels"], data["backing"]["buy"]) == (1, pytest.approx(1.375 * YARD))
    assert any("extends 3¾″ beyond each side of the quilt, not the usual 4″" in note for note in data["notes"])


@pytest.mark.parametrize(
    ("options", "panels", "yards", "margin"),
    [
        ({}, 2, 3.25, 4),
        ({"backing_width": "108in"}, 1, 1.625, 4),
        ({"backing_margin": "6in"}, 2, 3.625, 6),
        ({"backing_width": "56in"}, 1, 1.625, 2.75),
    ],
)
def test_backing_for_50_inches_square(options, panels, yards, margin):
    back = backed("5in", 10, 10, **options)["backing"]
    assert (back["panels"], back["buy"] / YARD, back["margin"] / INCH) == pytest.approx((panels, yards, margin))


def test_backing_allows_for_its_wider_seam_and_says_where_straightening_comes_from():
    assert backed("71.5in", 1, 1, backing_margin="4in")["backing"]["panels"] == 3
    data = backed("20.5in", 2, 2, backing_width="108in")
    assert data["backing"]["buy"] == pytest.approx(1.375 * YARD) == data["backing"]["panel_length"]
    assert "The backing includes extra on all sides" in printed(pattern("20.5in", 2, 2))


def test_one_width_with_a_small_margin_is_offered_too():
    text = (CASES / "disappearing-nine-patch.toml").read_text(encoding="utf-8")
    back = listed(text, fabric_width="42in")["backing"]
    assert (back["panels"], back["at_home"]["panels"], back["at_home"]["buy"] / YARD) == pytest.approx((2, 1, 1.25))
    assert back["at_home"]["margin"] >= INCH
    assert "Or a one-piece backing 1¼ yd 42″ × 42″, with only 1¼″ extra on each side" in printed(
        text, fabric_width="42in"
    )
    assert "Or a one-piece backing 1¼ yd (42″ wide)" in printed(text)


def test_a_smaller_backing_with_a_seam_is_left_to_the_cut_list_which_gives_its_lengths():
    assert any("cut 2 lengths of 64½″, for 2″ of overage" in note for note in backed("10in", 6, 6)["notes"])
    assert "one-piece backing" not in printed(pattern("10in", 6, 6))


@pytest.mark.parametrize(("block", "is_told"), [("38in", True), ("18in", False), ("50in", False)])
def test_a_margin_that_is_small_for_a_longarm_is_told(block, is_told):
    assert any("longarm" in note for note in backed(block, 1, 1)["notes"]) is is_told


def test_a_margin_that_is_given_gets_no_smaller_offer():
    assert backed("6.5in", 6, 6, backing_margin="4in")["backing"]["at_home"] is None


@pytest.mark.parametrize(("side", "sold", "usable"), [("90in", 108, 104), ("100.5in", 118, 114)])
def test_wide_backing_is_named_as_sold_and_counted_as_it_measures(side, sold, usable):
    data = backed(side, 1, 1)
    (wide,) = data["backing"]["wider"]
    assert (wide["panels"], wide["sold_width"] / INCH, wide["fabric_width"] / INCH) == pytest.approx((1, sold, usable))
    assert any(f"sold as {sold}″ wide would need no seam" in note for note in data["notes"])


@pytest.mark.parametrize(("side", "is_told"), [("99in", True), ("90in", False)])
def test_a_sold_width_that_is_given_as_usable_is_questioned_where_it_matters(side, is_told):
    assert (
        any("often measures only 104″" in note for note in backed(side, 1, 1, backing_width="108in")["notes"])
        is is_told
    )


def test_a_one_way_backing_runs_down_the_quilt_even_where_that_takes_more():
    free, upright = (backed("10in", 5, 7, supply)["backing"] for supply in ("", "one_way = true"))
    assert (free["direction"], free["panel_length"] / INCH) == ("across", pytest.approx(58.5))
    assert (upright["direction"], upright["panel_length"] / INCH) == ("down", pytest.approx(78.5))
    assert upright["buy"] >= 2 * upright["panel_length"] > free["buy"]


@pytest.mark.parametrize(
    ("supply", "own", "panels", "short"),
    [
        ("have = '3.25yd'", 2, 2, 0),
        ("have = '2yd'", 1, 2, 58.5),
        ("have = '66 x 96in'", 1, 1, 0),
        ("have = '2yd'\nwidth = '60in'", 1, 1, 0),
        ("have = '1yd'", 0, 2, 117),
    ],
)
def test_backing_that_she_owns(supply, own, panels, short):
    data = backed("5in", 10, 10, supply)
    back = data["backing"]
    assert (back["own_panels"], back["panels"], back["short"] / INCH) == pytest.approx((own, panels, short))
    assert back["short"] <= back["buy"] + 1e-3 < back["short"] + YARD / 8
    assert any("too small to help" in warning for warning in data["warnings"]) is (own == 0)


@pytest.mark.parametrize(
    ("block", "package"),
    [
        ("30 x 40in", "crib"),
        ("25 x 25in", "craft"),
        ("50 x 50in", "throw"),
        ("60 x 72in", "twin"),
        ("90 x 100in", "king"),
    ],
)
def test_the_packaged_batting_that_fits_is_named(block, package):
    assert backed(block, 1, 1)["batting_package"]["name"] == package


def test_a_quilt_larger_than_any_package_has_none():
    assert quiltgen.cutting_plan(quiltgen.load("ohio-star", size="120in")).to_json()["batting_package"] is None
