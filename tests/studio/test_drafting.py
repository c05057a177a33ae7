"""Drafting a block with lines, arcs and appliqué, through the page's jobs. The saved block is what is measured."""

import io
import json
import math
from collections import Counter
from random import Random

import pytest
from PIL import Image
from support.studio import Designer
from support.sweeps import sample

from quiltgen.model.outlines import Arc

QUILT = """
block = "8in"
across = 2
down = 2
layout = "cream"
binding = "navy"
[colors]
cream = { main = "ivory" }
red = { main = "red" }
navy = { main = "navy" }
"""
SQUARE = (2 * 25.4) ** 2  # one square of the grid, in the quilt


@pytest.fixture
def paper(tmp_path):
    return Designer(tmp_path, QUILT).take("block", drafted=True)


def draw(paper, kind, *points, **more):
    return paper.edit("draw", kind=kind, points=points, **more)


def in_quilt(paper):
    """Takes the drawing into the quilt, and returns the quilt with that block in every place."""
    drawing = paper.text
    paper.view = {"pattern": QUILT}
    paper.edit("own-block", drawing=drawing)
    return paper.edit("place", spots=["A1"], reach="all", block=paper.view["blocks"][0]["id"]).quilt


def areas(quilt):
    """The fabric of each patch of a block, and its area in squares of the grid."""
    return sorted((p.fabric.name, round(p.polygon.area / SQUARE, 2)) for p in quilt.own_patches(quilt.places[0]))


def test_an_arc_between_two_dots_is_a_true_quarter_circle_in_the_quilt(paper):
    draw(paper, "quarter", (3, 0), (0, 3)).edit("patches", patches=["A1/0"], fabric="red")
    quilt = in_quilt(paper)
    assert Counter(area for _, area in areas(quilt)) == {7.07: 1, 8.93: 1}
    assert {name for name, _ in areas(quilt)} == {"red", "cream"}
    assert paper.text.count("A3 3 0 0") == 2
    assert "being drafted" not in paper.text


@pytest.mark.parametrize(
    ("more", "corner"), [({}, 7.07), ({"other_way": True}, 1.93), ({"via": [(1, 1)]}, 1.93), ({"via": [(2, 2)]}, 7.07)]
)
def test_an_arc_bends_as_she_drags_or_asks(paper, more, corner):
    assert ("cream", corner) in areas(in_quilt(draw(paper, "quarter", (3, 0), (0, 3), **more)))


def test_the_same_arc_again_makes_a_petal(paper):
    for _ in range(2):
        draw(paper, "quarter", (0, 0), (4, 4))
    assert [area for _, area in areas(in_quilt(paper))] == [3.43, 3.43, 9.13]


def test_a_line_across_circles_leaves_arcs_of_their_radii(paper):
    draw(draw(paper, "circle", (0, 0), (2, 0)), "circle", (0, 0), (3, 0))
    quilt = in_quilt(draw(paper, "line", (0, 0), (4, 4)))
    arcs = [e for patch in quilt.own_patches(quilt.places[0]) for e in patch.outline.edges if isinstance(e, Arc)]
    assert Counter((round(math.dist(a.center, a.start), 3), round(a.degrees, 4)) for a in arcs) == {
        (101.6, 45): 4,
        (152.4, 45): 4,
    }


def test_an_arc_through_a_third_dot(paper):
    assert ("cream", 6.28) in areas(in_quilt(draw(paper, "through", (0, 4), (4, 4), (2, 2))))


def test_loose_lines_wait_until_they_close_a_patch_and_outlast_painting_and_a_restart(paper, tmp_path):
    draw(paper, "line", (0, 2), (2, 2)).edit("patches", patches=["A1/0"], fabric="red")
    paper.edit("color", old="red", name="ruby", main="#900020").edit("rename", name="Corner").edit("squares", count=8)
    again = Designer(tmp_path, paper.text)
    assert (again.view["sketch"]["patches"], again.view["sketch"]["loose"]) == (1, "M0.0000 4.0000 L4 4")
    assert draw(again, "line", (4, 4), (4, 0)).view["sketch"]["loose"] == ""
    assert areas(in_quilt(again)) == [("ruby", 4), ("ruby", 12)]
    assert again.view["blocks"][0]["name"] == "Corner"


def test_a_circle_inside_a_patch_is_loose_until_two_lines_join_it_to_the_edge(paper):
    sketch = draw(paper, "circle", (2, 2), (3, 2)).view["sketch"]
    assert (sketch["patches"], bool(sketch["loose"])) == (1, True)
    draw(draw(paper, "line", (2, 0), (2, 1)), "line", (2, 3), (2, 4))
    assert [area for _, area in areas(in_quilt(paper))] == [3.14, 6.43, 6.43]


def test_symmetry_draws_and_erases_all_four_and_a_joined_patch_keeps_its_larger_fabric(paper):
    draw(paper, "line", (2, 0), (0, 2), symmetry="turn")
    assert paper.view["sketch"]["patches"] == 5
    corner = next(
        at for at, patch in enumerate(paper.quilt.patches_at(paper.quilt.places[0])) if len(patch.points) == 3
    )
    paper.edit("patches", patches=[f"A1/{corner}"], fabric="red", symmetry="turn").edit("erase", points=[(1.05, 1)])
    assert areas(in_quilt(paper)) == [("cream", 10), ("red", 2), ("red", 2), ("red", 2)]


def test_a_block_of_the_library_is_drafted_on_and_keeps_its_look(tmp_path):
    star = Designer(tmp_path, QUILT.replace('"cream"', '"ohio-star(red,navy,cream)"', 1))
    before = areas(star.quilt)
    star.take("block", block=star.view["blocks"][0]["name"]).edit("draft", side="8")
    assert star.view["sketch"]["width"] == 6
    draw(star, "line", (0, 1), (2, 1)).edit("erase", points=[(1, 1)])
    assert areas(in_quilt(star)) == before


def test_applique_is_placed_moved_repeated_and_painted(paper):
    paper.edit("add-shape", shape="circle", fabric="red").edit("shape", index=0, change="move", points=[(-0.95, -1.05)])
    paper.edit("shape", index=0, change="around").edit("patches", patches=["A1/1"], fabric="navy")
    draw(paper, "line", (0, 0), (4, 4)).edit("shape", index=0, change="front")
    quilt = in_quilt(paper)
    shapes = [
        (s.fabric.name, *(round((n - 6.35) / 50.8, 2) for n in s.polygon.centroid.coords[0]))
        for s in quilt.places[0].applique()
    ]
    assert shapes == [("red", 3, 1), ("red", 3, 3), ("red", 1, 3), ("navy", 1, 1)]
    assert "circle = [1, 1, 0.8]" in paper.text
    paper.edit("patches", patches=["B2/2"], fabric="cream")
    assert [shape.fabric.name for shape in paper.quilt.block_applique].count("cream") == 1


def test_she_sees_real_measures_and_each_traced_piece_and_shape_is_counted(paper):
    sketch = draw(paper, "quarter", (3, 0), (0, 3)).edit("add-shape", shape="circle", fabric="navy").view["sketch"]
    assert (sketch["measures"], sketch["shape_sizes"]) == ("8″ × 8″, in squares of 2″", ["about 3¼″ × 3¼″"])
    in_quilt(paper.edit("patches", patches=["A1/0"], fabric="red"))
    assert paper.edit("count", axis="row", count=7).ask("fabric")["pieces"] == 14 * 3


def test_every_shape_stays_on_the_block_however_it_is_changed(paper):
    for name in json.loads(paper.studio.dispatch("start").data)["shapes"]["paths"]:
        paper.edit("add-shape", shape=name, fabric="red").edit("shape", index=0, change="move", points=[(9, -9)])
        for change in ("right", "flip", "remove"):
            paper.edit("shape", index=0, change=change)
    assert paper.view["sketch"]["shapes"] == []


def test_a_picture_to_trace_is_kept_in_the_folder(paper, tmp_path):
    Image.new("RGB", (30, 30), "teal").save(jpeg := io.BytesIO(), "JPEG")
    name = json.loads(paper.studio.dispatch("photos/add", jpeg.getvalue()).data)["photo"]
    again = Designer(tmp_path, draw(paper.edit("trace", photo=name), "line", (0, 0), (4, 4)).text)
    assert again.studio.dispatch("photo", query={"name": again.view["sketch"]["photo"]}).data == jpeg.getvalue()


@pytest.mark.parametrize(
    ("edit", "values", "words"),
    [
        ("draw", {"kind": "line", "points": [(0, 0), (4, 0)]}, "adds no line"),
        ("draw", {"kind": "half", "points": [(1, 1), (1, 1)]}, "different points"),
        ("draw", {"kind": "line", "points": [(1, 1), "x"]}, "Draw it again"),
        ("erase", {"points": [(2, 2)]}, "no line there"),
        ("squares", {"count": "99"}, "1 to 24"),
        ("shape", {"index": 0, "change": "larger"}, "is gone"),
    ],
)
def test_a_stroke_that_does_nothing_says_why(paper, edit, values, words):
    assert words in paper.ask("edit", edit=edit, **values)["error"]


@pytest.mark.parametrize("seed", sample(range(3), 1))
def test_any_run_of_strokes_leaves_patches_that_fill_the_block(paper, seed):
    chance = Random(seed)
    for _ in range(9):
        sketch, kind = paper.view["sketch"], chance.choice(["line", "line", "quarter", "half", "circle", "erase"])
        if kind == "erase":
            view = paper.ask("edit", edit="erase", points=[chance.choice(sketch["middles"] or [(2, 2)])])
        else:
            view = paper.ask("edit", edit="draw", kind=kind, points=chance.sample(sketch["grid"] + sketch["points"], 2))
        assert not view.get("error", "").startswith("line "), "a parser's message"
        paper.view = paper.view if "error" in view else view
    patches = paper.quilt.own_patches(paper.quilt.places[0])
    assert len(patches) > 2
    assert sum(patch.polygon.area for patch in patches) == pytest.approx(203.2**2, rel=1e-4)
