"""Laws that hold for the plan of any pattern, by any method, at any size and seam."""

import math
from collections import Counter

import pytest
from hypothesis import given
from shapely import MultiPolygon, Polygon, points
from support.paper import exported_patches, library_quilt, sew_on_paper, written
from support.pressing import Ironing
from support.shared import plan_of
from support.strategies import plans, quilts, quilts_to_sew
from support.sweeps import covering, examples

import quiltgen
from quiltgen.formats.pattern.library import library_names
from quiltgen.sewing.applique.templates import AppliqueTemplate
from quiltgen.sewing.steps import Join


def areas(patches):
    return sorted((fabric, Polygon(polygon).area) for fabric, polygon in patches)


def top_patches(data):
    return [(patch["fabric"], patch["polygon"]) for patch in data["parts"][data["top"]]["patches"]]


def fabric_count(patches, fabric):
    return sum(name == fabric for name, _ in patches)


@pytest.mark.parametrize(
    ("name", "method", "block"), covering(library_names(), ["hand", "machine", "quick"], ["12in", "25cm"])
)
def test_each_library_block_can_be_sewn(name, method, block):
    quilt = library_quilt(name, block, across=2, down=2, layout="one one:90\none:flip one")
    sew_on_paper(written(quiltgen.cutting_plan(quilt, method=method, exact=block == "25cm")), quilt)


def assert_by_hand_and_by_machine_every_patch_stays_a_patch(plan, data):
    sewn, drawn = areas(top_patches(data)), areas(exported_patches(plan.quilt))
    assert [fabric for fabric, _ in sewn] == [fabric for fabric, _ in drawn]
    assert [area for _, area in sewn] == pytest.approx([area for _, area in drawn], rel=0.01)


def assert_assorted_prints_are_never_merged(plan, data):
    sewn, drawn, pattern = top_patches(data), exported_patches(plan.quilt), plan.quilt.pattern
    for fabric in pattern.fabrics:
        kept, wanted = fabric_count(sewn, fabric.name), fabric_count(drawn, fabric.name)
        assert kept == wanted if pattern.supply(fabric).assorted else kept <= wanted


def test_the_spots_of_a_game_board_keep_their_seams(classic):
    data = written(plan_of("classic", "quick"))
    assert len(top_patches(data)) == len(exported_patches(classic))


@examples(10, 60)
@given(quilts_to_sew())
def test_quick_takes_no_more_seams_than_machine(quilt):
    quick, machine = (quiltgen.cutting_plan(quilt, method=method).effort for method in ("quick", "machine"))
    assert quick.seams <= machine.seams


def assert_the_cutting_list_is_what_the_steps_cut(plan, data):
    listed, in_steps = Counter(), Counter()
    for step in (step for step in data["steps"] if step["do"] == "cut"):
        ((part, count),) = ((data["parts"][made["part"]], made["count"]) for made in step["makes"])
        in_steps[part["patches"][0]["fabric"], *sorted(round(side, 2) for side in part["size"])] += (
            count * step["times"]
        )
    for cut in (cut for cut in plan.cuts if cut.use != "binding" and not isinstance(cut.template, AppliqueTemplate)):
        listed[cut.fabric.name, *sorted((round(cut.length, 2), round(cut.height, 2)))] += cut.count / cut.per_strip
    assert listed == in_steps
    assert all(plan.cut_sizes.can_measure(side, cut.fabric) for cut in plan.cuts for side in (cut.length, cut.height))
    assert listed.total() == plan.effort.pieces


def is_cut_large(data, step, ruler_step):
    """Whether the step cuts a square into triangles that are clearly larger than they need to be."""
    source, made = data["parts"][step["takes"][0]["part"]], step["makes"][0]
    triangle = Polygon(data["parts"][made["part"]]["patches"][0]["polygon"])
    is_half_of_a_square = triangle.length == pytest.approx((2 + math.sqrt(2)) * math.sqrt(2 * triangle.area))
    needed = math.sqrt(triangle.area * made["count"]) + data["seam"] * (2 + math.sqrt(2) * made["count"] / 2)
    is_square = len(source["patches"]) == 1 and source["size"][0] == source["size"][1]
    return is_square and is_half_of_a_square and source["size"][0] > needed + 0.9 * ruler_step


def is_rectangle(part):
    polygons = [Polygon(patch["polygon"]) for patch in part["patches"]]
    return sum(polygon.area for polygon in polygons) > 0.999 * MultiPolygon(polygons).envelope.area


def assert_triangles_that_are_cut_large_are_trimmed(plan, data):
    untrimmed = set()
    for step in data["steps"]:
        made = step["makes"][0]
        if step["do"] == "subcut" and made["count"] in (2, 4) and is_cut_large(data, step, plan.quilt.size.system.step):
            untrimmed.add(made["part"])
        is_squared_up = step["trim"] and is_rectangle(data["parts"][made["part"]])
        if not is_squared_up and any(take["part"] in untrimmed for take in step["takes"]):
            untrimmed.add(made["part"])
    assert data["top"] not in untrimmed


def assert_every_seam_is_pressed_once(data):
    for step in data["steps"]:
        if step["do"] in ("join", "set-in"):
            assert len(step["press"]) == step["seams"]


def assert_seams_that_meet_nest_wherever_the_plan_says_so(plan, ironing):
    for step, planned in zip(ironing.steps, plan.steps, strict=True):
        if step["do"] == "join":
            admitted = planned.clashes if isinstance(planned, Join) else 0
            assert ironing.clashes(step) <= admitted
            assert not step["pressed_in_reverse"] or ironing.clashes(step, in_reverse=True) <= admitted


def assert_as_many_are_pressed_in_reverse_as_later_steps_take(ironing):
    pressed = Counter()
    for step in ironing.steps:
        pressed[step["makes"][0]["part"]] += step["pressed_in_reverse"]
    wanted = ironing.wanted_in_reverse()
    assert {part: wanted[part] for part in +pressed} == +pressed
    assert not {take["part"] for s in ironing.steps for take in map(s["takes"].__getitem__, s["reversed_takes"])} - set(
        +pressed
    )


@examples(36, 480)
@given(plans())
def test_any_plan_sews_up_into_the_quilt_and_keeps_every_law(plan):
    data, method = written(plan), plan.settings.method
    sew_on_paper(data, plan.quilt)
    assert_the_cutting_list_is_what_the_steps_cut(plan, data)
    assert_every_seam_is_pressed_once(data)
    assert_seams_that_meet_nest_wherever_the_plan_says_so(plan, ironing := Ironing(data))
    assert_as_many_are_pressed_in_reverse_as_later_steps_take(ironing)
    if method == "quick":
        assert_assorted_prints_are_never_merged(plan, data)
    else:
        assert_by_hand_and_by_machine_every_patch_stays_a_patch(plan, data)
    if method != "hand" and not plan.settings.exact:
        assert_triangles_that_are_cut_large_are_trimmed(plan, data)


@given(quilts())
def test_templates_less_their_allowance_give_back_each_fabrics_area(quilt):
    totals, drawn = Counter(), Counter()
    for template in quiltgen.cutting_plan(quilt).to_json()["templates"]:
        finished, cut = Polygon(template["finished"]), Polygon(template["cut"])
        is_circle = len(template["finished"]) > 4
        allowance = quilt.size.system.pick(0.4, 3 / 16) if is_circle else quilt.size.seam.mm
        assert cut.contains(finished)
        assert cut.exterior.distance(finished) == pytest.approx(allowance, abs=0.02)
        assert max(map(finished.distance, points(template["cut"]))) < 1.7 * allowance
        for fabric, count in template["counts"].items():
            totals[fabric] += count * cut.buffer(-allowance, join_style="mitre").area
    for patch in (patch for patch in quilt.patches() if patch.kind != "binding"):
        drawn[patch.fabric.name] += patch.polygon.area
    assert totals == pytest.approx(drawn, rel=2e-3)
