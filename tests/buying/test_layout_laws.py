"""What holds for every layout, read from the JSON of the cut list and of the steps."""

import re
from collections import Counter

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st
from support.boards import quilt_of
from support.strategies import METHODS, PALETTE, PRECUTS, nested_texts
from support.sweeps import examples

import quiltgen

SLACK = 1e-3
INCH = 25.4
# The larger of the sizes in which each is sold, across and along the fabric.
PRECUT_SIZES = {
    "fat-quarter": (550, 500),
    "fat-eighth": (550, 250),
    "charm": (5 * INCH, 5 * INCH),
    "layer-cake": (10 * INCH, 10 * INCH),
    "jelly-roll": (42 * INCH, 2.5 * INCH),
}
SUPPLY = st.builds(
    "{} {} {}".format,
    st.sampled_from(["", "", "one_way = true,"]),
    st.sampled_from(["", "", 'width = "54in",', 'width = "90cm",']),
    st.just("")
    | st.sampled_from(PRECUTS).map('precut = "{}",'.format)
    | st.builds('have = "{} x {}cm",'.format, st.integers(10, 250), st.integers(20, 150)),
)
OPTIONS = st.fixed_dictionaries(
    {
        "method": METHODS,
        "borders": st.sampled_from(["crosswise", "lengthwise"]),
        "spare": st.sampled_from([None, "10%"]),
        "fabric_width": st.sampled_from([None, "42in", "140cm"]),
    }
)


def planned(text, options):
    try:
        return quiltgen.cutting_plan(quilt_of(text), **options)
    except quiltgen.InputError as error:
        assert "limit" in str(error) or "under half a millimeter" in str(error)
        reject()


def supplied(text, key, supply):
    return re.sub(rf'key = "{re.escape(key)}",', lambda match: f"{match[0]} {supply}", text, count=1)


@st.composite
def plans(draw):
    text = draw(nested_texts())
    for key in "RBG.":
        text = supplied(text, key, draw(SUPPLY))
    return planned(text, draw(OPTIONS))


def size(width, height, may_turn):
    sides = round(width, 2), round(height, 2)
    return tuple(sorted(sides)) if may_turn else sides


def is_cut_from_edge_to_edge(boxes):
    """Then no two overlap either."""
    waiting = [boxes]
    while waiting:
        if len(group := waiting.pop()) > 1:
            parts = next((parts for axis in (1, 0) if len(parts := bands(group, axis)) > 1), None)
            if not parts:
                return False
            waiting += parts
    return True


def bands(boxes, axis):
    found, reach = [], -1
    for box in sorted(boxes, key=lambda box: box[axis]):
        if box[axis] >= reach - SLACK:
            found.append([])
        found[-1].append(box)
        reach = max(reach, box[axis] + box[axis + 2])
    return found


def lies_within(boxes, width, length):
    return all(min(x, y) >= -SLACK and x + w <= width + SLACK and y + h <= length + SLACK for x, y, w, h in boxes)


def all_boxes(fabric):
    return fabric["layout"] + [box for each in fabric["precut_layouts"] for box in each["layout"] * each["count"]]


def test_the_measure_of_cuts_refuses_a_pinwheel_and_an_overlap():
    assert not is_cut_from_edge_to_edge([[0, 0, 2, 1], [2, 0, 1, 2], [1, 2, 2, 1], [0, 1, 1, 2]])
    assert not is_cut_from_edge_to_edge([[0, 0, 2, 2], [1, 1, 2, 2]])


def assert_pieces_lie_apart_inside_what_is_bought(data):
    for fabric in data["fabrics"]:
        assert lies_within(fabric["layout"], fabric["width"], fabric["length"])
        assert is_cut_from_edge_to_edge(fabric["layout"])
        owned = fabric["have"]["used"] if fabric["have"] else 0
        assert fabric["buy"] >= (fabric["length"] - owned) * (1 + data["spare"]) - SLACK
        for each in fabric["precut_layouts"]:
            assert lies_within(each["layout"], *PRECUT_SIZES[fabric["precut"]["name"]])
            assert lies_within(each["layout"], each["width"], each["length"])
            assert is_cut_from_edge_to_edge(each["layout"])
        if fabric["precut"]:
            assert fabric["precut"]["count"] >= sum(each["count"] for each in fabric["precut_layouts"]) > 0


def assert_layouts_hold_the_listed_pieces_on_grain_and_the_right_way_up(data):
    for fabric in data["fabrics"]:
        cuts = [cut for cut in data["rotary"] if cut["fabric"] == fabric["fabric"]]
        listed, may_turn = Counter(), not fabric["one_way"]
        for cut in cuts:
            sides = (cut["height"], cut["width"]) if cut["lengthwise"] else (cut["width"], cut["height"])
            listed[size(*sides, may_turn)] += cut["count"]
        assert Counter(size(w, h, may_turn) for _, _, w, h in all_boxes(fabric)) == listed
        as_they_lie = Counter(size(w, h, False) for _, _, w, h in all_boxes(fabric))
        for cut in (cut for cut in cuts if cut["lengthwise"]):
            assert as_they_lie[size(cut["height"], cut["width"], False)] >= cut["count"]


def assert_a_scrap_holds_the_pieces_that_the_bolt_would_give(plan):
    for needed in plan.shopping.yardages:
        if scrap := needed.sources.scrap:
            assert scrap.layout.pieces == needed.wanted
            assert lies_within(scrap.layout.rectangles(needed.cuts), *scrap.size)


@examples(6, 60)
@given(nested_texts(), OPTIONS, st.integers(10, 250), st.integers(20, 150), st.booleans())
def test_what_have_calls_enough_is_enough(text, options, one_side, other_side, one_way):
    supply = f'have = "{one_side} x {other_side}cm", one_way = {str(one_way).lower()},'
    for key in "RBG.":
        text = supplied(text, key, supply)
    for fabric in (fabric for fabric in planned(text, options).to_json()["fabrics"] if fabric["have"]):
        used = fabric["have"]["used"]
        from_hers = [box for box in fabric["layout"] if box[1] < used - SLACK]
        sides = one_side * 10, other_side * 10
        assert lies_within(from_hers, *sides) or lies_within(from_hers, *sides[::-1])
        assert (fabric["short"] == 0) == (from_hers == fabric["layout"]) == (fabric["buy"] == 0)
        assert fabric["buy"] >= fabric["short"] >= fabric["length"] - used - SLACK


@examples(6, 60)
@given(nested_texts(), OPTIONS, st.integers(10, 120))
def test_a_piece_that_is_longer_by_what_was_short_is_enough(text, options, centimeters):
    def red(millimeters):
        plan = planned(supplied(text, "R", f'have = "{millimeters:.3f}mm",'), options)
        return next((fabric for fabric in plan.to_json()["fabrics"] if fabric["fabric"] == "red"), None)

    if (first := red(centimeters * 10)) and first["short"]:
        assert red(centimeters * 10 + first["short"] + 0.01)["short"] == 0


@examples(6, 60)
@given(nested_texts(), OPTIONS)
def test_rectangles_of_a_one_way_print_are_cut_as_they_stand_in_the_quilt(text, options):
    plan = planned(supplied(text, "B", "one_way = true,"), options)
    steps = plan.steps_json()
    turns = {steps["top"]: {0}}
    for step in reversed(steps["steps"]):
        for take in step["takes"] if step["do"] in ("join", "set-in") else []:
            around = turns.get(step["makes"][0]["part"], set())
            turns.setdefault(take["part"], set()).update(round(turn + take["at"][2]) % 360 for turn in around)
    cut_steps = [step for step in steps["steps"] if step["do"] == "cut"]
    for step, cut in zip(cut_steps, (step.cut for step in plan.steps if step.do == "cut"), strict=True):
        part = step["makes"][0]["part"]
        if cut.upright:
            leans = any("leans with them" in warning for warning in plan.warnings)
            assert turns.get(part, set()) <= ({0, 45} if leans else {0})
            assert size(*steps["parts"][part]["size"], False) == size(cut.length, cut.height, False)
        elif cut.fabric.name == "blue":
            assert any("cannot stand upright" in warning for warning in plan.warnings)


@pytest.mark.parametrize(("key", "leaning"), [("B", 1), ("G", 1), (".", 0)])
def test_a_one_way_print_in_sashing_on_point_is_said_to_lean(key, leaning):
    text = f"""format = 3
        block = "8in"
        layout = "red red"
        sashing = {{ width = "2in", color = "blue", cornerstones = "green", around = true }}
        on_point = {{ triangles = "red" }}
        borders = [{{ width = "2in", color = "cream" }}]
        {PALETTE}"""
    warnings = planned(supplied(text, key, "one_way = true,"), {}).warnings
    assert sum("in the blocks and the sashing, or let the print lean" in each for each in warnings) == leaning


def assert_backing_and_binding_go_around_the_top(data, top):
    back, seams = data["backing"], 2 * top.seam.mm
    assert min(back["width"] - top.width, back["height"] - top.height) >= 100 - SLACK
    sides = [back["width"], back["height"]]
    sides.remove(back["panel_length"])
    assert back["panels"] * (back["fabric_width"] - seams) + seams >= sides[0] - SLACK
    assert back["buy"] >= back["panels"] * back["panel_length"] * (1 + data["spare"]) - SLACK
    assert data["batting"] == {"width": back["width"], "height": back["height"]}
    (binding,) = [cut for cut in data["rotary"] if cut["use"] == "binding"]
    joined = binding["count"] * binding["width"] - (binding["count"] - 1) * binding["height"]
    assert joined >= 2 * (top.width + top.height) + 240


@examples(20, 240)
@given(plans())
def test_every_law_of_layouts_holds_for_any_plan(plan):
    data = plan.to_json()
    assert_pieces_lie_apart_inside_what_is_bought(data)
    assert_layouts_hold_the_listed_pieces_on_grain_and_the_right_way_up(data)
    assert_a_scrap_holds_the_pieces_that_the_bolt_would_give(plan)
    assert_backing_and_binding_go_around_the_top(data, plan.quilt.size)
