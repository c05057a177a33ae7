"""The quick method asks no more seams than a good published pattern would."""

import json
import math
from functools import cache

import pytest
from support import ROOT
from support.paper import library_quilt, sew_on_paper, typed_quilt, written
from support.pressing import Ironing
from support.shared import plan_of
from support.sweeps import sample

import quiltgen

FOLDER = ROOT / "tests" / "cases" / "patterns"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
LIMITS = {name: figures["most_seams"] for name, figures in EXPECTED.items() if "most_seams" in figures}
SNOWBALL = ["R/. . .\\R", ". . .", "R\\. . ./R"]
SAWTOOTH_STAR = [". R\\. ./R .", ".\\R R R R/.", "./R R R R\\.", ". R/. .\\R ."]
TRIPLE_CHAIN = ["RBG.GBR", "BRBGBRB", "GBRBRBG", ".GBRBG.", "GBRBRBG", "BRBGBRB", "RBG.GBR"]
TRIPLE_SPACE = ["BG...GB", "G.....G", ".......", ".......", ".......", "G.....G", "BG...GB"]


def flat(across, down, cell_at, cell="2in"):
    return typed_quilt("\n".join(" ".join(cell_at(r, c) for c in range(across)) for r in range(down)), cell)


def alternating(across, down, *blocks, cell="2in"):
    """The blocks in turn, typed out cell by cell."""
    cells, side = [[row.split() if " " in row else row for row in block] for block in blocks], len(blocks[0])

    def cell_at(row, column):
        return cells[(row // side + column // side) % len(cells)][row % side][column % side]

    return flat(across * side, down * side, cell_at, cell)


def trip_around_the_world(across, down, cell):
    return flat(across, down, lambda r, c: "RrBbG."[(abs(r - down // 2) + abs(c - across // 2)) % 6], cell)


def seams_of(plan):
    data = written(plan)
    sew_on_paper(data, plan.quilt)
    return data["effort"]["seams"]


def quick_seams(quilt):
    return seams_of(quiltgen.cutting_plan(quilt, method="quick"))


@cache
def known_seams(name):
    return seams_of(plan_of(FOLDER / name, "quick"))


def sets_for(segments, finished):
    """From strips of 40 inches."""
    return math.ceil(segments / (39.5 // (finished + 0.5)))


@pytest.mark.parametrize(("name", "most"), LIMITS.items())
def test_known_quilts(name, most):
    assert known_seams(name) <= most


@pytest.mark.parametrize("side", [4, 6, 10])
def test_an_even_checkerboard_is_one_strip_set(side):
    assert quick_seams(flat(side, side, lambda r, c: "RB"[(r + c) % 2])) == 2 * (side - 1)


def test_rail_fences_are_cut_from_strip_sets():
    most = 2 * sets_for(48, 6) + 47
    assert quick_seams(library_quilt("rail-fence", "6in", 6, 8, "one one:90\none:90 one")) <= most
    assert quick_seams(alternating(6, 8, ["RBG"] * 3, ["RRR", "BBB", "GGG"])) <= most


def test_a_flat_irish_chain_is_sewn_in_the_blocks_that_a_quilter_sees():
    assert known_seams("irish-chain-flat.toml") == known_seams("irish-chain.toml")


def test_a_single_irish_chain():
    most = 2 * (sets_for(64, 2) + sets_for(32, 2)) + 2 * 32 + 62
    assert quick_seams(library_quilt("nine-patch", "6in", 7, 9, "one cream\ncream one")) <= most
    assert quick_seams(alternating(7, 9, ["B.B", ".B.", "B.B"], ["..."] * 3)) <= most


def test_a_triple_irish_chain():
    chains = 6 * (3 * sets_for(36, 1.5) + sets_for(18, 1.5)) + 6 * 18
    spaces = (4 + 2) * sets_for(34, 1.5) + 4 * 17
    assert quick_seams(alternating(5, 7, TRIPLE_CHAIN, TRIPLE_SPACE, cell="1.5in")) <= chains + spaces + 34


@pytest.mark.parametrize(
    ("across", "down", "inches"), sample([(11, 11, 3), (11, 13, 5), (31, 37, 2.5), (25, 25, 2), (17, 21, 3)], 2)
)
def test_a_trip_around_the_world(across, down, inches):
    """Patterns sew the six fabrics into tubes, and open each segment at another seam."""
    segments = down * (2 * math.ceil(across // 2 / 6) + 1)
    most = 6 * sets_for(segments, inches) + segments - 1
    assert quick_seams(trip_around_the_world(across, down, f"{inches}in")) <= most


@pytest.mark.parametrize("grid", ["./R R\\.\n" * 12, "R\\. " * 12 + "\n" + "R/. " * 12], ids=["upward", "sideways"])
def test_rows_of_geese(grid):
    assert quick_seams(typed_quilt(grid)) <= 3 * 6 + 11


def test_snowballs_and_nine_patches():
    nine_patches = 2 * (sets_for(26, 2) + sets_for(13, 2)) + 2 * 13
    assert quick_seams(alternating(5, 5, ["R.R", ".R.", "R.R"], SNOWBALL)) <= nine_patches + 4 * 12 + 24


def test_sawtooth_stars():
    most = 12 * (6 + 8) + 11
    assert quick_seams(alternating(3, 4, SAWTOOTH_STAR)) <= most
    assert quick_seams(library_quilt("sawtooth-star", "8in", 3, 4)) <= most


def test_a_log_cabin_typed_in_squares_is_sewn_in_logs():
    cabin = ["......G", ".bbbbBG", ".b..GBG", ".b.RGBG", ".bGGGBG", ".BBBBBG", "GGGGGGG"]
    assert quick_seams(alternating(1, 1, cabin)) == 12


@pytest.mark.parametrize("method", ["machine", "quick"])
@pytest.mark.parametrize("name", sorted(LIMITS.keys() - {"barn-raising.toml"}))
def test_every_seam_of_the_known_quilts_nests(name, method):
    """But for logs, which are all pressed outward."""
    assert Ironing(written(plan_of(FOLDER / name, method))).all_clashes() == 0


def test_pressing_on_paper_sees_arrows_that_all_point_one_way():
    data = written(quiltgen.cutting_plan(typed_quilt("R B\nG R"), method="machine"))
    assert Ironing(data).all_clashes() == 0
    for step in data["steps"]:
        for press in step["press"]:
            press["toward"] = [abs(value) for value in press["toward"]]
    assert Ironing(data).all_clashes() == 1
