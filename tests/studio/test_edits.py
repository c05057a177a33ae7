"""The page's edits, without a browser."""

import json
import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CASES
from support.boards import CLASSIC, RED_WALL, plain_quilt, quilt_of, repainted
from support.release import geometry
from support.sweeps import examples, how_many, sample

import quiltgen
from quiltgen.api.loading import shipped
from quiltgen.api.sewing import cut_list
from quiltgen.api.studio import downloads, edits, figures, opening
from quiltgen.api.studio.edits.colors import suggest_color
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.setting_view import offered_settings, offered_styles
from quiltgen.model.errors import InputError, QuiltgenError
from quiltgen.model.json_object import JsonObject
from quiltgen.model.spots import parse_spot

COMMAND_LINE = re.compile(r"--[a-z]|`quiltgen|\w = ")
SETTINGS, STYLES = ([each["name"] for each in offered()] for offered in (offered_settings, offered_styles))


def ask(job, pattern, **values):
    return json.loads(json.dumps(job(JsonObject({"pattern": pattern, **values}))))


def edited(pattern, edit, **values):
    return ask(edits.edit, pattern, edit=edit, **values)


def shipped_text(name):
    return ask(opening.open_shipped, "", name=name)["pattern"]


@pytest.mark.parametrize(
    ("symmetry", "changed"),
    [
        ("none", {"D1": "R/b"}),
        ("mirror", {"D1": "R/b", "I1": "b\\R", "D12": "R\\b", "I12": "b/R"}),
        ("turn", {"D1": "R/b", "L4": "y\\G", "I12": "r/B", "A9": "Y\\g"}),
    ],
)
def test_painting_with_symmetry(symmetry, changed):
    view = edited(CLASSIC, "paint", spots=["D1"], fabric="red", second="blue-light", kind="/", symmetry=symmetry)
    assert quilt_of(view["pattern"]).pattern.grid == quilt_of(repainted(**changed)).pattern.grid


def test_painting_keeps_the_piecing_unless_told_otherwise():
    pattern = quilt_of(edited(CLASSIC, "paint", spots=["F10"], fabric="pink")["pattern"]).pattern
    assert pattern[parse_spot("F10")] == quilt_of(repainted(F10="P^p")).pattern[parse_spot("F10")]


@pytest.mark.parametrize("spot", ["B2", "A1", "B11", "K2", "K11"])
def test_cream_on_a_field_and_then_the_offered_fix_give_the_board_back(spot):
    view = edited(CLASSIC, "paint", spots=[spot], fabric="cream")
    offer = next(finding["offer"] for finding in view["findings"] if finding["offer"])
    mended = edited(view["pattern"], "paint", **offer["values"])
    pattern = quilt_of(mended["pattern"]).pattern
    assert (pattern.neutral, pattern.fabrics) == ("cream", quilt_of(CLASSIC).pattern.fabrics)
    assert all(mended["games"].values())


@pytest.mark.parametrize("fabric", ["cream", "red", "gold"])
def test_a_stroke_adds_no_fabric_that_she_did_not_choose(fabric):
    text = shipped_text("ohio-star")
    view = edited(text, "paint", spots=["B1", "B2", "E4"], fabric=fabric)
    assert quilt_of(view["pattern"]).pattern.fabrics == quilt_of(text).pattern.fabrics


def test_each_new_color_is_another_with_a_light_shade_of_its_own():
    text, lights = CLASSIC, set()
    for _ in range(4):
        color = ask(suggest_color, text)
        text = edited(text, "color", **color)["pattern"]
        lights.add(color["light"])
    assert len(lights) == 4


def test_the_circles_and_the_description_go_with_the_games_and_the_circles_come_back():
    view = edited(CLASSIC, "games", games=[])
    quilt = quilt_of(view["pattern"])
    assert (quilt.circles, quilt.pattern.description, quilt.size.width) == ((), "", 460)
    assert edited(view["pattern"], "games", games=["friends"])["games"] == {"friends": True}


def test_claiming_a_game_or_renaming_keeps_the_size():
    view = edited(plain_quilt("R B"), "games", games=["friends"])
    view = edited(view["pattern"], "rename", name=" Zoë's  quilt ")
    assert (view["games"], view["name"], view["size"]["label"]) == ({"friends": False}, "Zoë's quilt", "11.5 × 6.5 cm")


def test_a_color_in_use_is_only_removed_with_another_in_its_place():
    with pytest.raises(InputError, match="still in the quilt"):
        edited(CLASSIC, "remove-color", name="pink")
    pattern = quilt_of(edited(CLASSIC, "remove-color", name="pink", instead="gray")["pattern"]).pattern
    assert ("pink" in pattern.colors, pattern[parse_spot("A5")].fabrics[0].name) == (False, "gray")


@pytest.mark.parametrize(
    ("edit", "values", "grid"),
    [
        ("insert", {"axis": "row", "index": 1}, "R B G\n. . .\nY P L"),
        ("remove", {"axis": "column", "index": 0}, "B G\nP L"),
        ("count", {"axis": "row", "count": 3}, "R B G\nY P L\nR B G"),
        ("repeat", {"across": 2, "down": 1}, "R B R\nR B R"),
    ],
)
def test_rows_and_columns_come_and_go_and_the_squares_keep_their_size(edit, values, grid):
    quilt = quilt_of(edited('size = "31.5cm"\n' + plain_quilt("R B G\nY P L"), edit, **values)["pattern"])
    assert (quilt.pattern.grid, quilt.size.cell) == (quilt_of(plain_quilt(grid)).pattern.grid, 100)


def test_a_redrawn_block_takes_every_place_of_the_old_one_as_that_lay():
    before = ask(opening.open_shipped, "", name="maple-leaves")
    block = before["blocks"][0]["name"]
    drawing = ask(opening.open_block, before["pattern"], block=block)
    drawing = edited(drawing["pattern"], "color", name="mint", main="#b7e0c8")
    drawing = edited(drawing["pattern"], "patches", patches=["A1/0"], fabric="mint")
    after = edited(before["pattern"], "own-block", block=block, drawing=drawing["pattern"])
    old, new = (quilt_of(view["pattern"]) for view in (before, after))
    changed = [
        (a.points, b.points, b.fabric.name) for a, b in zip(old.patches(), new.patches(), strict=True) if a[0] != b[0]
    ]
    assert len(changed) == sum(place.placement.label == block for place in old.places) > 1
    assert all(was == now and fabric == "mint" for was, now, fabric in changed)


def test_a_workbook_that_leaves_something_out_says_so_in_the_pages_words():
    _, document = downloads.download(JsonObject({"pattern": shipped_text("sampler"), "file": "pattern.xlsx"}))
    for message in map(for_page, document.warnings):
        assert not COMMAND_LINE.search(message)
    read_back = opening.open_file(document.data, "mine.xlsx", JsonObject({}))["pattern"]
    assert document.warnings or read_back == shipped_text("sampler")


def test_no_message_names_a_flag_or_a_command():
    with pytest.raises(QuiltgenError) as refusal:
        downloads.download(JsonObject({"pattern": repainted(**RED_WALL, L12="Y"), "file": "kit.pdf"}))
    messages = [for_page(refusal.value.message)]
    assert "cannot reach" in messages[0]
    for path in [*(CASES / "grids").glob("*.csv"), *(CASES / "grids").glob("*.xlsx")]:
        try:
            messages += opening.open_file(path.read_bytes(), path.name, JsonObject({}))["notes"]
        except InputError as error:
            messages.append(for_page(error.message))
    messages += [option["help"] for group in downloads.offered_options().values() for option in group]
    assert [message for message in messages if re.search(r"--[a-z]|`quiltgen", message)] == []


@pytest.mark.parametrize("name", sample(shipped(), 5))
def test_the_figures_on_the_screen_are_those_of_the_printed_plan(name):
    options = {"precut": "fat-quarter"} if len(name) % 2 else {"spare": "10%"}
    plan, shown = (
        quiltgen.cutting_plan(quiltgen.load(name), sizes="none", **options),
        ask(figures.figures, shipped_text(name), **options),
    )
    assert (shown["pieces"], shown["seams"]) == (plan.pieces_to_cut, plan.effort.seams)
    assert [(row["fabric"], row["buy"]) for row in shown["rows"]] == [
        (r.fabric, r.buy) for r in cut_list(plan).shopping
    ]
    assert shown["warnings"] == list(map(for_page, plan.warnings))


def any_edit(chance, view):
    pick = chance.choice
    name, shape, *_ = pick(view["picture"]["places"])
    fabric = pick([each["name"] for each in view["fabrics"] if each["offered"]])
    stroke = {"spots": [name], "symmetry": pick(["none", "mirror", "turn"])}
    patch = f"{name}/{chance.randrange(len(view['picture']['shapes'][shape]['patches']))}"
    block, axis = pick(list(view["suggested"])), pick(["row", "column"])
    reach = pick(["one", "alike", "alternate", "row"])
    return pick(
        [
            ("patches", {**stroke, "patches": [patch], "fabric": fabric, "reach": pick(["one", "alike", "touching"])}),
            ("paint", {**stroke, "fabric": fabric}),
            ("place", {**stroke, "block": block, "fabrics": view["suggested"][block], "reach": reach}),
            (pick(["turn", "flip"]), {**stroke, "reach": reach}),
            (pick(["insert", "remove"]), {"axis": axis, "index": chance.randrange(3)}),
            ("count", {"axis": axis, "count": chance.randint(1, 5)}),
            *[("setting", {"kind": pick(SETTINGS), "keeps_sashing": True})] * 3,
            ("setting", {"kind": "sashing"}),
            ("sashing", {"style": pick(STYLES)}),
            ("border", {"index": 0, "style": pick(STYLES)}),
            ("patches", {"parts": [pick(list(view["frame"]))], "fabric": fabric}),
            ("place", {"parts": [pick(list(view["frame"]))], "block": block, "fabrics": view["suggested"][block]}),
            ("sashing", {"stones": True, "around": pick([True, False])}),
            ("add-border", {}),
            ("border", {"index": 0, pick(["stones", "mitered", "gone"]): True}),
            ("units", {"system": pick(["metric", "inches"])}),
            ("lengths", {"axis": axis, "lengths": "12; 6"}),
            ("join", {"places": "A1:B2"}),
            ("resize", {pick(["size", "height"]): pick(["70", "150"])}),
            ("remove-color", {"name": pick(view["colors"])["name"], "instead": fabric}),
            ("games", {"games": pick([[], ["friends"]])}),
        ]
    )


@pytest.mark.parametrize("seed", how_many([1, 2], range(6)))
def test_any_run_of_edits_gives_a_design_that_opens_as_it_was_shown(seed):
    chance = Random(seed)
    view, taken = ask(opening.open_shipped, "", name=chance.choice(["friends", "table-runner", "maple-leaves"])), 0
    for _ in range(25):
        name, values = any_edit(chance, view)
        try:
            view = edited(view["pattern"], name, **values)
        except InputError as error:
            assert not re.search(r"line \d|\w = ", error.message), (name, values)
            continue
        taken += 1
        again = ask(opening.show, view["pattern"])
        assert (again["pattern"], again["picture"]) == (view["pattern"], view["picture"]), (name, values)
    assert taken >= 12


SCRAPPY = """
author = "Ann"
copyright = "© Ann"
notes = "For Bo."
photo = "top.jpg"
keep_seams = true
sizes = ["baby", "throw"]
block = "8in"
across = 3
down = 3
binding = "cream"
layout = "pinwheel(red,cream) pinwheel(shirt,cream)"
[colors]
red = { prints = 3, shades = ["#b5232f", "#d04060"] }
shirt = { main = "navy", item = "T-shirt", interfacing = true }
cream = { main = "ivory" }
[backing]
width = "108in"
"""


@pytest.mark.parametrize(
    ("edit", "values"),
    [
        ("rename", {"name": "Other"}),
        ("color", {"old": "red", "name": "ruby", "main": "#b5232f"}),
        ("color", {"old": "shirt", "name": "shirt", "main": "black", "precut": "", "have": ""}),
        ("patches", {"patches": ["A1/0"], "fabric": "cream"}),
        ("place", {"spots": ["A1"], "block": "own:pinwheel(shirt,cream)"}),
        ("turn", {"spots": ["B2"]}),
        ("count", {"axis": "row", "count": 5}),
        ("units", {"system": "metric"}),
        ("resize", {"width": "30"}),
        ("setting", {"kind": "on-point"}),
        ("setting", {"kind": "sashing"}),
        ("add-border", {}),
        ("precut", {"precut": ""}),
    ],
)
def test_an_edit_keeps_what_the_page_has_no_control_for(edit, values):
    def kept(text):
        pattern = quilt_of(text).pattern
        colors = [(color.supply, color.shades) for color in pattern.palette]
        return pattern.credits, pattern.keep_seams, pattern.sizes, pattern.backing, colors

    text = edited(SCRAPPY, edit, **values)["pattern"]
    assert kept(text) == kept(SCRAPPY)
    assert "pinwheel(shirt,cream)" in text


def test_the_page_is_told_the_prints_that_an_export_shows():
    view = edited(SCRAPPY, "rename", name="Other")
    shades, picture = {fabric["name"]: fabric["prints"] for fabric in view["fabrics"]}, view["picture"]
    on_page = [
        shades[fabric][number]
        for place, numbers in zip(picture["places"], picture["place_prints"], strict=True)
        for (fabric, _), number in zip(picture["shapes"][place[1]]["patches"], numbers, strict=True)
        if fabric == "red"
    ]
    assert on_page == [patch["shade"] for patch in quilt_of(SCRAPPY).to_json()["patches"] if patch["fabric"] == "red"]


def test_a_new_shade_for_a_scrappy_color_shows():
    color = quilt_of(edited(SCRAPPY, "color", old="red", name="red", main="#206030")["pattern"]).pattern.colors["red"]
    assert (color.print_count, color.shades) == (3, ("#206030", "#d04060"))


def test_a_board_in_inches_takes_the_width_that_she_types():
    text = edited(CLASSIC, "units", system="inches")["pattern"]
    assert quilt_of(text).size.label == "18″ × 18″"
    assert edited(text, "resize", width="19")["size"]["label"] == "19″ × 19″"


def test_she_is_told_once_when_the_width_that_she_types_has_to_move():
    view = edited(shipped_text("sampler"), "resize", width="60")
    assert view["notes"][0].startswith(f"The size moves from 60″ to {view['size']['label']}")
    assert edited(view["pattern"], "rename", name="Mine")["notes"] == []


OWN_BLOCK = """
block = "8in"
across = 3
layout = "mine"
[blocks.mine]
grid = "R C"
[colors]
red = { key = "R", main = "red" }
cream = { key = "C", main = "ivory" }
navy = { main = "navy" }
"""


def test_painting_one_copy_of_her_block_leaves_the_others_their_name():
    text = edited(OWN_BLOCK, "patches", patches=["A1/0"], fabric="navy")["pattern"]
    assert [place.placement.label for place in quilt_of(text).places] == ["mine-2", "mine", "mine"]


def test_a_color_that_is_renamed_while_she_draws_comes_into_the_quilt():
    drawing = ask(opening.open_block, OWN_BLOCK, block="mine")["pattern"]
    drawing = edited(drawing, "color", old="red", name="ruby", main="#900020")["pattern"]
    quilt = quilt_of(edited(OWN_BLOCK, "own-block", block="mine", drawing=drawing)["pattern"])
    assert {patch.fabric.name for place in quilt.places for patch in quilt.patches_at(place)} == {"ruby", "cream"}


def grown(text, count):
    for axis in ("row", "column"):
        text = edited(text, "count", axis=axis, count=count)["pattern"]
    return quilt_of(text).pattern


def grid_of(rows):
    return plain_quilt("\n".join(" ".join(row) for row in rows.split()))


@pytest.mark.parametrize(
    "rows",
    ["..... ..... ..R.. ..... .....", "..... ..... .RRR. ..... .....", "... .R. ...", "R. ..", "RR... R.... ....."],
)
def test_growing_a_quilt_copies_nothing_that_does_not_repeat(rows):
    pattern = grown(grid_of(rows), 9)
    assert sum(pattern[spot].fabrics[0].name == "red" for spot in pattern.spots()) == rows.count("R")


@pytest.mark.parametrize(
    ("rows", "larger"),
    [
        ("R.R .R. R.R", "R.R.R .R.R. R.R.R .R.R. R.R.R"),
        ("R.R. .G.R R.R. .R.R", "R.R.R .G.R. R.R.R .R.R. R.R.R"),
        ("RB BR", "RBRBR BRBRB RBRBR BRBRB RBRBR"),
    ],
)
def test_what_repeats_goes_on_repeating(rows, larger):
    assert grown(grid_of(rows), 5).grid == quilt_of(grid_of(larger)).pattern.grid


def test_growing_a_quilt_of_stars_adds_stars_and_not_the_one_that_she_has_painted():
    text = edited(OWN_BLOCK, "count", axis="row", count=3)["pattern"]
    pattern = grown(edited(text, "patches", patches=["B2/0"], fabric="navy")["pattern"], 6)
    assert {entry.label: count for entry, count in pattern.cell_counts.items()} == {"mine": 35, "mine-2": 1}


def on_point_with_a_red_square_between():
    text = edited(grid_of(".... .B.. .... ...."), "setting", kind="on-point")["pattern"]
    return edited(text, "paint", spots=["B2+"], fabric="red")["pattern"]


def sites_in(view, fabric):
    picture = view["picture"]
    return [name for name, shape, *_ in picture["places"] if picture["shapes"][shape]["patches"][0][0] == fabric]


@pytest.mark.parametrize(
    ("edit", "values", "site"),
    [
        ("insert", {"axis": "row", "index": 0}, "B3"),
        ("insert", {"axis": "column", "index": 1}, "C2"),
        ("insert", {"axis": "row", "index": 3}, "B2"),
        ("remove", {"axis": "column", "index": 0}, "A2"),
        ("count", {"axis": "row", "count": 9}, "B2"),
    ],
)
def test_on_point_the_places_between_move_with_their_rows(edit, values, site):
    view = edited(on_point_with_a_red_square_between(), edit, **values)
    assert (sites_in(view, "blue"), sites_in(view, "red")) == ([site], [f"{site}+"])


def test_a_setting_comes_back_in_the_colors_that_the_design_has_now():
    before = on_point_with_a_red_square_between()
    text = edited(before, "setting", kind="straight")["pattern"]
    text = edited(text, "color", old="red", name="ruby", main="#900020")["pattern"]
    assert sites_in(edited(text, "setting", kind="on-point", earlier=[before]), "ruby") == ["B2+"]


def opposites(chance, view):
    """An edit, and those that take it back."""
    pick, size = chance.choice, view["size"]
    axis, count = pick([("row", size["down"]), ("column", size["across"])])
    line = {"axis": axis, "index": chance.randrange(count)}
    stroke = {"spots": [pick(view["picture"]["places"])[0]]}
    color = pick(view["colors"])
    setting, earlier = view["setting"], {"earlier": [view["pattern"]]}
    back = ("setting", {"kind": setting["choice"], "keeps_sashing": True, **earlier})
    styled = [("border", {"index": at}, border) for at, border in enumerate(setting["borders"])]
    styled += [("sashing", {}, setting["sashing"])] if setting["sashing"] else []
    return [
        [("insert", line), ("remove", line)],
        [("count", {"axis": axis, "count": count + chance.randint(1, 4)}), ("count", {"axis": axis, "count": count})],
        *([("setting", {"kind": kind, "keeps_sashing": True}), back] for kind in chance.sample(SETTINGS, 3)),
        *(
            [[("setting", {"kind": setting["choice"]}), ("setting", {"kind": "sashing", **earlier})]]
            if setting["sashing"]
            else []
        ),
        *(
            [(edit, {**which, "style": pick(STYLES)}), (edit, {**which, "style": strip["style"], **earlier})]
            for edit, which, strip in styled
        ),
        [("turn", {"parts": [pick(list(view["frame"]))]})] * 4,
        [("add-border", {}), ("border", {"index": len(view["setting"]["borders"]), "gone": True})],
        [("turn", stroke)] * 4,
        [("flip", stroke)] * 2,
        [("color", {**color, "old": color["name"], "name": "other"}), ("color", {**color, "old": "other"})],
    ]


def look_of(text):
    return geometry(quilt_of(text))["patches"]


@examples(5, 25)
@given(st.sampled_from(["friends", "table-runner", "maple-leaves", "baby-hearts"]), st.integers(0, 10**6))
def test_an_edit_followed_by_its_opposite_gives_the_quilt_back(name, seed):
    chance, view = Random(seed), ask(opening.open_shipped, "", name=name)
    for _ in range(chance.randrange(8)):
        edit, values = any_edit(chance, view)
        with suppress(InputError):
            view = edited(view["pattern"], edit, **values)
    for (first, values), *rest in chance.sample(opposites(chance, view), 4):
        try:
            text = edited(view["pattern"], first, **values)["pattern"]
        except InputError:
            continue  # a refused edit changes nothing, but its opposite must never be refused
        for edit, more in rest:
            text = edited(text, edit, **more)["pattern"]
        assert look_of(text) == look_of(view["pattern"]), (first, values)
