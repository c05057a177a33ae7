"""Finished and cut sizes as quilters' own tables print them."""

import pytest
from support.boards import plain_quilt, quilt_of

import quiltgen

INCH = 25.4


def plan(grid, exact=True, fabric_width=None, **size):
    quilt = quilt_of(plain_quilt(grid), **size)
    return quiltgen.cutting_plan(quilt, exact=exact, fabric_width=fabric_width).to_json()


def cuts(plan, use, unit):
    return [(round(cut["width"] / unit, 6), cut["count"]) for cut in plan["rotary"] if cut["use"] == use]


@pytest.mark.parametrize(
    ("word", "use", "finished", "exact", "oversize"),
    [
        ("R", "patch", "2in", 2.5, 2.5),
        ("R/B", "halve", "2in", 2 + 7 / 8, 3),
        ("R/B", "halve", "3in", 3 + 7 / 8, 4),
        ("R/B", "halve", "4in", 4 + 7 / 8, 5),
        ("R%B", "quarter", "3in", 4.25, 4.5),
        ("R%B", "quarter", "3.5in", 4.75, 5),
        ("R%B", "quarter", "4.5in", 5.75, 6),
        ("R@B", "patch", "4in", 3 + 3 / 8, 3 + 3 / 8),
        ("R", "patch", "5cm", 6.5, 6.5),
        ("R/B", "halve", "5cm", 7.5, 8),
        ("R%B", "quarter", "10cm", 13.5, 14),
    ],
)
def test_units(word, use, finished, exact, oversize):
    unit = INCH if finished.endswith("in") else 10
    assert [cuts(plan(word, way, cell=finished), use, unit)[0][0] for way in (True, False)] == [exact, oversize]


def test_binding_for_40_by_50_inches_takes_five_strips():
    quilt = quilt_of(plain_quilt("R R R\n" * 4, '[border]\ncolor = "red"\nwidth = "4.75in"'), size="40 x 50 in")
    binding = quiltgen.cutting_plan(quilt, binding_width="2.5in").to_json()["rotary"][-1]
    assert (binding["use"], binding["count"], binding["height"]) == ("binding", 5, 2.5 * INCH)


def test_an_ohio_star_block():
    block = plan(". .%R .\nR%. B R%.\n. .%R .", cell="3.5in")
    assert sorted(cuts(block, "patch", INCH)) == [(4, 1), (4, 4)]
    assert cuts(block, "quarter", INCH) == [(4.75, 2), (4.75, 2)]


@pytest.mark.parametrize(
    ("cell", "side", "buy"),
    [("44.5cm", 560, 600), ("98.5cm", 1100, 2300), ("100cm", 1215, 2500), ("17.5in", 22 * INCH, 27 * INCH)],
)
def test_backing_and_batting(cell, side, buy):
    found = plan("R", cell=cell)
    assert found["batting"] == pytest.approx({"width": side, "height": side})
    assert (found["backing"]["width"], found["backing"]["buy"]) == pytest.approx((side, buy))


def test_small_pieces_go_into_the_offcuts_beside_long_ones():
    quilt = quilt_of(plain_quilt("R . . . . .\n" * 6, '[border]\ncolor = "red"\nbinding = "blue"'), cell="10cm")
    red = quiltgen.cutting_plan(quilt).to_json()["fabrics"][0]
    assert len(red["layout"]) == 10
    assert red["length"] <= 4 * 115
