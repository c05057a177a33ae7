"""Appliqué, turned and fused: its templates, cuts, web, steps and pages, measured in the files that are written."""

import json
import math
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from shapely import Point, Polygon, affinity
from support.boards import quilt_of
from support.booklets import Booklet
from support.cut_files import LAYER_READERS, is_like
from support.paper import INCH, sew_on_paper, written
from support.pdfs import outlines, page_texts, pages
from support.shared import plan_of
from support.strategies import PALETTE

import quiltgen
from quiltgen.papercheck.faults import PlanError

UNDER = 3 / 16 * INCH
YARD = 36 * INCH
COLORS = """
[colors]
red = { main = "#c8353f" RED }
gold = { main = "#e8b83a" }
green = { main = "#4c8548" }
cream = { main = "#f7f1e1" CREAM }
"""
GROUND = '{ color = "cream", box = [0, 0, 6, 6] }'
# A pole that is drawn just up to a flag that flies to the right, and a sun. One square of the draft is an inch.
POLE = '{ color = "green", box = [1, 2, 0.5, 3] }'
FLAG = '{ color = "red", points = [[0.5, 0.5], [4.5, 2], [0.5, 2]] }'
SUN = '{ color = "gold", circle = [4, 4, 1] }'
FLAG_SHAPE = Polygon([(x * INCH, y * INCH) for x, y in ((0.5, 0.5), (4.5, 2), (0.5, 2))])


def text(
    method, shapes=(POLE, FLAG, SUN), patches=GROUND, head='layout = "own"\nacross = 2', red="", cream="", more=""
):
    block = f"[blocks.own]\ndraft = [6, 6]\npatches = [{patches}]\napplique = [{', '.join(shapes)}]"
    colors = COLORS.replace("RED", red).replace("CREAM", cream)
    size = "" if "block =" in head else 'block = "6in"'
    return f'format = 3\n{size}\napplique_method = "{method}"\n{head}\n{block}\n{more}\n{colors}'


@cache
def planned(*args, **options):
    return quiltgen.cutting_plan(quilt_of(text(*args, **options)))


@cache
def booklet(method):
    return Booklet(quiltgen.booklet(quilt_of(text(method))).data)


def templates(plan, fabric):
    return [each for each in plan.to_json()["templates"] if each.get("kind") == "applique" and fabric in each["counts"]]


def sides(points):
    left, top, right, bottom = Polygon(points).bounds
    return sorted((right - left, bottom - top))


def mirrored(polygon):
    return affinity.scale(polygon, -1, 1)


def laid(plan):
    return next(step for step in written(plan)["steps"] if step["do"] == "applique")


def backgrounds(plan):
    return [(cut["width"] / INCH, cut["count"]) for cut in plan.to_json()["rotary"] if cut["fabric"] == "cream"]


@pytest.mark.parametrize("format", ["pdf", "svg", "dxf"])
def test_a_fused_template_is_reversed_and_has_no_allowance(format):
    drawn = LAYER_READERS[format](quiltgen.templates(quilt_of(text("fusible")), format=format).data, "cut")
    assert any(is_like(mirrored(FLAG_SHAPE), shape) for shape in drawn)
    assert not any(is_like(FLAG_SHAPE, shape) for shape in drawn)


def test_only_a_fused_template_is_marked_as_reversed():
    for method, is_reversed in (("fusible", True), ("turned", False)):
        (flag,) = templates(planned(method), "red")
        assert flag["reversed"] is is_reversed
        assert (f"{flag['label']} reversed" in booklet(method).text) is is_reversed


@pytest.mark.parametrize("format", ["pdf", "svg", "dxf"])
def test_a_turned_template_is_as_seen_with_three_sixteenths_to_turn_under(format):
    data = quiltgen.templates(quilt_of(text("turned")), format=format).data
    (line,) = (shape for shape in LAYER_READERS[format](data, "sew") if is_like(FLAG_SHAPE, shape, (0, 90, 270)))
    gaps = [cut.exterior.distance(line.exterior) for cut in LAYER_READERS[format](data, "cut") if cut.contains(line)]
    assert pytest.approx(UNDER, abs=0.05) in gaps


@pytest.mark.parametrize("pole", [POLE, '{ color = "green", box = [1, 1.2, 0.5, 3.8] }'], ids=["abutting", "far under"])
@pytest.mark.parametrize(("method", "turned"), [("fusible", 0), ("turned", UNDER)])
def test_a_shape_runs_three_sixteenths_under_the_next_however_it_is_drawn(method, turned, pole):
    plan = planned(method, (pole, FLAG, SUN))
    expected = INCH - turned, 2 * INCH - UNDER, 1.5 * INCH + turned, 5 * INCH + turned
    assert Polygon(laid(plan)["shapes"][0]["cut"]).bounds == pytest.approx(expected, abs=0.05)
    ((start, *_, end),) = templates(plan, "green")[0]["covered"]
    assert math.dist(start, end) == pytest.approx(INCH / 2, abs=0.1)
    assert not templates(plan, "red")[0]["covered"]


@pytest.mark.parametrize("method", ["fusible", "turned"])
def test_a_shape_at_the_edge_of_its_block_runs_into_the_seam(method):
    plan = planned(method, ('{ color = "green", box = [1, 2, 1, 4] }',))
    assert Polygon(laid(plan)["shapes"][0]["cut"]).bounds[3] == pytest.approx(6.25 * INCH, abs=0.05)


def test_petals_that_overlap_in_turn_share_one_template_and_nothing_is_cut_out_under_a_center():
    petals = (f'{{ color = "red", box = [{x}, {y}, 2, 2] }}' for x, y in ((0.5, 0.5), (2, 1), (3.5, 1.5)))
    shapes = *petals, '{ color = "green", box = [0.5, 3.5, 2, 2] }', '{ color = "gold", box = [1, 4, 1, 1] }'
    plan = planned("turned", shapes)
    (square,) = templates(plan, "red")
    assert square["counts"] == {"red": 6, "green": 2}
    assert Polygon(square["finished"]).area == pytest.approx(4 * INCH**2, rel=1e-4)


@pytest.mark.parametrize("method", ["fusible", "turned"])
def test_slivers_and_edges_that_all_but_coincide_are_planned(method):
    shapes = (
        '{ color = "red", points = [[0, 0.375], [1.125, 1.5], [6, 6]] }',
        '{ color = "gold", points = [[5.25, 0], [6, 3], [0.75, 3]] }',
        '{ color = "gold", circle = [4.5, 0.75, 0.75] }',
        '{ color = "green", box = [0.75, 1.5, 3, 1.125] }',
    )
    triangle = laid(planned(method, shapes, head='layout = "own"\nacross = 2\nblock = "8in"'))["shapes"][1]
    assert Polygon(triangle["cut"]).contains(Point(6 * INCH, 2 * INCH - 0.9 * UNDER))


def test_a_wreath_whose_ends_meet_under_a_bow_keeps_its_middle_open():
    wreath = '{ color = "green", path = "M3.1 1 H5 V5 H1 V1 H2.9 V2 H2 V4 H4 V2 H3.1 Z" }'
    cut = Polygon(laid(planned("fusible", (wreath, '{ color = "red", box = [2.9, 0.5, 0.2, 2] }')))["shapes"][0]["cut"])
    assert not cut.contains(Point(3 * INCH, 3 * INCH))
    assert cut.contains(Point(2.95 * INCH, 1.5 * INCH)) and cut.contains(Point(3.05 * INCH, 1.5 * INCH))


def test_a_hidden_shape_is_not_cut_and_is_warned_of():
    plan = planned("turned", ('{ color = "green", box = [3.8, 3.8, 0.4, 0.4] }', SUN))
    assert not templates(plan, "green") and "shape 1 is hidden" in plan.warnings[0]


def test_only_turned_work_has_its_background_cut_an_inch_larger_and_trimmed():
    assert (backgrounds(planned("turned")), laid(planned("turned"))["trim"]) == ([pytest.approx((7.5, 2))], True)
    assert (backgrounds(planned("fusible")), laid(planned("fusible"))["trim"]) == ([pytest.approx((6.5, 2))], False)
    assert "Then trim it to 6½″ × 6½″" in booklet("turned").text and "It measures 6½″ × 6½″" in booklet("fusible").text


def test_a_background_is_cut_at_its_size_where_it_is_pieced_or_would_outgrow_its_precut():
    halves = '{ color = "cream", box = [0, 0, 3, 6] }, { color = "gold", box = [3, 0, 3, 6] }'
    assert not laid(planned("turned", (FLAG,), halves))["trim"]
    charms = planned("turned", (FLAG,), head='layout = "own"\nblock = "4.5in"', cream=', precut = "charm"')
    assert backgrounds(charms) == [pytest.approx((5, 1))]


def test_web_is_17_inches_wide_and_holds_every_tracing_half_an_inch_from_the_next():
    plan = planned("fusible", (FLAG,), head='layout = "own"\nacross = 6\ndown = 5')
    (notion,), web = plan.to_json()["notions"], plan.shopping.fusible_web
    assert (notion["name"], notion["width"]) == ("fusible-web", pytest.approx(17 * INCH))
    assert sum(cut.count * len(cut.traced) for cut in web.cuts) == 30
    for cut in web.cuts:
        tracings = [Polygon(each.outline) for each in cut.traced]
        assert all(is_like(mirrored(FLAG_SHAPE), tracing) for tracing in tracings)
        assert all(one.distance(other) > INCH / 2 - 0.05 for one, other in combinations(tracings, 2))
        assert min(each.distance(Polygon.from_bounds(0, 0, cut.width, cut.height).exterior) for each in tracings) > 6.3
    assert sum(cut.count * cut.width * cut.height for cut in web.cuts) < notion["width"] * notion["length"]
    assert notion["length"] <= 5 / 8 * YARD + 0.01  # a rectangle for each would take over ⅝ yd
    assert "fusible web" in booklet("fusible").between("Materials", "Before you begin")
    assert planned("turned").to_json()["notions"] == [] and "fusible" not in booklet("turned").text


@pytest.mark.parametrize("method", ["fusible", "turned"])
def test_the_placement_drawing_is_full_size_with_center_lines_and_numbers_from_the_bottom_up(method):
    data = booklet(method).data
    page = pages(data)[next(n for n, words in enumerate(page_texts(data)) if "Placement drawing for" in words)]
    shapes = outlines(page)
    left, top, _, _ = next(each.box for each in shapes if each.size == pytest.approx((6 * INCH, 6 * INCH), abs=0.05))

    def at(x, y):
        return left + x * INCH, top + y * INCH

    flag = affinity.translate(FLAG_SHAPE, left, top)
    assert any(len(each.points) > 2 and each.polygon.hausdorff_distance(flag) < 0.05 for each in shapes)
    ends = [each.points[-1] for each in shapes if each.dashed]
    assert all(any(math.dist(end, wanted) < 0.05 for end in ends) for wanted in (at(3, 6), at(6, 3)))
    assert any(each.dashed and abs(each.box[1] - at(0, 2)[1] + UNDER) < 0.05 for each in shapes)
    digits = {(c["text"], Point(c["x0"] * INCH / 72 + 1, c["top"] * INCH / 72 + 2)) for c in page.chars}
    regions = Polygon.from_bounds(*at(1, 2), *at(1.5, 5)), flag, Point(at(4, 4)).buffer(INCH)
    assert [[d for d, place in digits if d.isdigit() and region.contains(place)] for region in regions] == [
        ["1"],
        ["2"],
        ["3"],
    ]


@cache
def plates():
    return plan_of("dresden-plates")


def test_a_dresden_plate_has_20_blades_of_18_degrees_sewn_in_fives_under_a_circle():
    step = laid(plates())
    *blades, circle = step["shapes"]
    assert step["fans"] == [[list(range(first, first + 5)) for first in (0, 5, 10, 15)]]
    assert len({blade["template"] for blade in blades}) == 1 and all(blade["blade"] for blade in blades)
    (template,), center = templates(plates(), "brights"), Polygon(circle["polygon"])
    (width, height), ys = sides(template["finished"]), sorted(y for _, y in template["finished"])
    narrow_end = [x for x, y in template["finished"] if y > ys[-1] - 0.1]
    assert math.degrees(2 * math.atan((width - max(narrow_end) + min(narrow_end)) / 2 / height)) == pytest.approx(
        18, abs=0.05
    )
    assert Polygon(template["cut"]).exterior.distance(Polygon(template["finished"])) == pytest.approx(
        INCH / 4, abs=0.01
    )
    for blade in blades:
        # The point is folded from the line across the wide end, and the narrow end lies well under the circle.
        tip = max(blade["polygon"], key=lambda point: center.centroid.distance(Point(point)))
        assert Polygon(blade["cut"]).exterior.distance(Point(tip)) == pytest.approx(INCH / 4, abs=0.05)
        assert center.buffer(-INCH / 4).intersects(Polygon(blade["cut"]))


def test_a_large_placement_drawing_leaves_out_bare_background_to_save_sheets():
    data = quiltgen.templates(quiltgen.block_quilt("tulip", across=1, down=1), paper="letter").data
    assert re.findall(r"Placement drawing, sheet (\d of \d)", " ".join(page_texts(data))) == ["1 of 2", "2 of 2"]


def test_a_plate_is_centered_on_creases_and_a_quarter_of_its_drawing_serves():
    texts = page_texts(quiltgen.booklet(quiltgen.block_quilt("dresden-plate", across=1, down=1)).data)
    assert "with a seam on each crease" in " ".join(texts) and "trace the shapes" not in " ".join(texts)
    (drawing,) = (page for page in texts if "top right quarter" in page)
    assert "A A A A A B" in drawing and "numbered" not in drawing and "sheet 1" not in texts[-1]


def test_scrappy_blades_are_shared_evenly_with_no_two_alike_side_by_side():
    prints = [patch["print"] for patch in plates().quilt.to_json()["patches"] if patch["fabric"] == "brights"]
    assert Counter(prints) == dict.fromkeys(range(1, 11), 24)
    assert all(prints[at] != prints[at - at % 20 + (at + 1) % 20] for at in range(240))
    (bought,) = (each for each in plates().to_json()["fabrics"] if each["fabric"] == "brights")
    assert bought["precut"] == {"name": "fat-quarter", "count": 10} and bought["buy"] == 0


def test_backgrounds_and_centers_take_no_more_than_a_published_dresden_plate_quilt_asks():
    """Of 42 blocks from squares of 14½″, 84″ × 98″: 6¼ yd of white and 1 of a dark (freequilt.com).

    Its plates' size is not given, so its prints cannot be compared.
    """
    block = '[blocks.plate]\nfrom = "dresden-plate"\ncolors = ["red", "red", "gold", "cream"]'
    head = 'layout = "plate"\nblock = "14in"\nacross = 6\ndown = 7\nbinding = "green"'
    plan = quiltgen.cutting_plan(quilt_of(text("fusible", head=head, more=block)), fabric_width="44in")
    yards = {each["fabric"]: each["buy"] / YARD for each in plan.to_json()["fabrics"]}
    assert yards["cream"] <= 6.25 and yards["gold"] <= 1


def test_each_print_gives_all_the_shapes_of_the_blocks_that_take_it():
    plan = planned("turned", (FLAG, SUN.replace("gold", "red")), head='layout = "own"\nacross = 3', red=", prints = 2")
    prints = [patch["print"] for patch in plan.quilt.to_json()["patches"] if patch["kind"] == "applique"]
    assert prints[::2] == prints[1::2] and sorted(prints[::2]) in ([1, 1, 2], [1, 2, 2])
    cut = Counter()
    for each in (each for each in plan.to_json()["rotary"] if each["use"] == "applique"):
        cut.update([tracing["template"] for tracing in each["traced"]] * each["count_for_one_print"])
    assert sorted(cut.values()) == [2, 2]


def test_a_one_way_print_is_cut_as_its_shapes_lie_in_the_quilt():
    bar = ('{ color = "red", box = [1, 1, 3, 2] }',)
    plan = planned("turned", bar, head='layout = "own own:90 own:90"', red=", one_way = true")
    cuts = [cut for cut in plan.to_json()["rotary"] if cut["use"] == "applique"]
    boxes = Counter()
    for cut, tracing in ((own, each) for own in cuts for each in own["traced"]):
        left, top, right, bottom = Polygon(tracing["polygon"]).bounds
        boxes["lying" if right - left > bottom - top else "standing"] += cut["count"]
    assert boxes == {"lying": 1, "standing": 2} and all(cut["upright"] for cut in cuts)


@pytest.mark.parametrize("method", ["fusible", "turned"])
def test_mats_hold_every_shape_as_seen_from_the_front(method):
    job = json.loads(quiltgen.templates(quilt_of(text(method)), format="json", mat="12x12in").data)
    flags = [
        Polygon(piece["polygon"])
        for mat in job["mats"]
        if mat["fabric"] == "red"
        for piece in mat["pieces"] * mat["times"]
    ]
    cut = Polygon(laid(planned(method))["shapes"][1]["cut"])
    assert len(flags) == 2 and all(is_like(cut, flag) for flag in flags)


QUILTS = {
    "turned and mirrored": {"head": 'layout = "own:90 own:flip cream"\nmethod = "quick"'},
    "within a block": {
        "head": 'layout = "pair"\nmethod = "quick"\nblock = "12x6in"',
        "more": '[blocks.pair]\nlayout = "own own:180"',
    },
    "on point": {"head": 'layout = "own"\nmethod = "quick"', "more": '[on_point]\ntriangles = "gold"'},
    "halved": {"head": 'layout = "own"\ndown = 2\noffset = "rows"'},
    "in a border": {"head": 'layout = "red"', "more": '[[borders]]\nlayout = "own"\nwidth = "6in"'},
    "by hand, in centimeters": {"head": 'layout = "own"\nmethod = "hand"\nblock = "17cm"'},
    "with a one-way background": {"head": 'layout = "own own:90"', "cream": ", one_way = true"},
}


@pytest.mark.parametrize("name", QUILTS)
def test_appliqued_blocks_are_sewn_wherever_they_lie(name):
    plan = planned("turned", (POLE, FLAG), **QUILTS[name])
    data = written(plan)
    sew_on_paper(data, plan.quilt)
    steps = [step for step in data["steps"] if step["do"] == "applique"]
    in_quilt = [patch for patch in plan.quilt.to_json()["patches"] if patch["kind"] == "applique"]
    assert sum(step["times"] * len(step["shapes"]) for step in steps) == len(in_quilt) > 0
    assert "lay the shapes on their outlines" in Booklet(quiltgen.booklet(plan.quilt).data).text.lower()


def slid_out_from_under(data, step):
    pole = step["shapes"][0]
    pole["cut"] = [[x, y + UNDER] for x, y in pole["cut"]]


def as_the_mirror_image(data, step):
    step["shapes"][1]["cut"] = list(mirrored(Polygon(step["shapes"][1]["cut"])).exterior.coords)


def too_few(data, step):
    data["applique"]["cuts"].pop()


def too_small_a_rectangle(data, step):
    data["applique"]["cuts"][0]["width"] -= 10


def shape_left_out(data, step):
    step["shapes"].pop()


def layers_exchanged(data, step):
    step["shapes"].reverse()


def not_trimmed(data, step):
    step["trim"] = False


@pytest.mark.parametrize(
    ("method", "spoil", "fault"),
    [
        ("fusible", slid_out_from_under, "shows beyond its shape"),
        ("fusible", as_the_mirror_image, "does not cover its shape"),
        ("turned", too_few, "used more often than it is cut"),
        ("turned", too_small_a_rectangle, "does not fit"),
        ("turned", shape_left_out, "the appliqué is not the quilt's"),
        ("fusible", layers_exchanged, "shows beyond its shape"),
        ("turned", not_trimmed, "the background is not the block"),
    ],
)
def test_the_paper_check_finds_a_spoiled_plan(method, spoil, fault):
    data = written(planned(method))
    spoil(data, next(step for step in data["steps"] if step["do"] == "applique"))
    with pytest.raises(PlanError, match=fault):
        sew_on_paper(data, planned(method).quilt)


def test_the_paper_check_finds_a_missing_underlap():
    plan = planned("fusible", ('{ color = "green", box = [1, 2, 2, 3] }', FLAG))
    data = written(plan)
    shape = next(step for step in data["steps"] if step["do"] == "applique")["shapes"][0]
    shape["cut"] = shape["polygon"]
    for tracing in (each for cut in data["applique"]["cuts"] if cut["fabric"] == "green" for each in cut["traced"]):
        tracing["polygon"] = list(
            affinity.scale(Polygon(tracing["polygon"]), *[math.sqrt(3 / (3 + 3 / 16))] * 2).exterior.coords
        )
    with pytest.raises(PlanError, match="no underlap"):
        sew_on_paper(data, plan.quilt)


def test_a_boards_circles_keep_their_cuts_and_can_be_fused():
    classic = quiltgen.load("classic")
    fused = quilt_of('applique_method = "fusible"\n' + quiltgen.pattern_file(classic).data.decode())
    turned, fusible = (quiltgen.cutting_plan(quilt).to_json() for quilt in (classic, fused))
    assert turned["rotary"] == fusible["rotary"] and [each["name"] for each in fusible["notions"]] == ["fusible-web"]
    (circle,) = (each for each in fusible["templates"] if each.get("reversed"))
    assert sides(circle["cut"]) == pytest.approx(sides(classic.circles[0].points), abs=0.05)


@pytest.mark.parametrize("method", ["turned", "fusible"])
def test_a_stem_of_one_millimeter_passes_the_paper_check(method):
    head = f'block = "2cm x 4cm"\napplique_method = "{method}"\nlayout = "tulip(red,blue,green,cream)"'
    quilt = quilt_of(f"{head}\n{PALETTE}")
    sew_on_paper(written(quiltgen.cutting_plan(quilt)), quilt)
