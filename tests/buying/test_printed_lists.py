"""The shopping list and the cutting list, read back from the booklet, the terminal and the CSV file."""

import csv
import io
import json
import re
from pathlib import Path

import pytest
from shapely import STRtree, box
from support.boards import quilt_of
from support.pdfs import page_texts, pages, text_of
from support.shared import document, plan_of

import quiltgen
from quiltgen.api.sewing import cut_list

CASES = Path(__file__).parents[1] / "cases" / "buying"
ONE_WAY_COLORS = "red = { key = 'R', main = 'red', one_way = true }\ncream = { key = '.', main = 'beige' }"

STARS = """
format = 2
block = "8in"
across = 5
down = 6
binding = "navy"
layout = "star owls\\nowls star"

[colors]
red = { main = "red", precut = "fat-quarter", assorted = true }
owls = { main = "teal", one_way = true, width = "54in" }
cream = { main = "beige", have = "1/2yd" }
navy = { main = "navy" }

[blocks.star]
from = "sawtooth-star"
colors = ["red", "cream"]

[[borders]]
color = "navy"
width = "4in"
"""


def printed(text, **options):
    return " ".join(text_of(quiltgen.booklet(quilt_of(text), **options).data).split())


@pytest.fixture(scope="module")
def stars():
    return printed(STARS)


def test_materials_say_what_to_buy_and_what_for(stars):
    assert re.search(r"Red, assorted \d fat quarters Blocks", stars)
    assert "Owls ¾ yd (54″ wide) Plain blocks" in stars
    assert re.search(r"Cream \S+ yd, besides your ½ yd Blocks", stars)
    assert "Navy 1⅛ yd Border and binding" in stars
    assert "Backing 3¼ yd 2 lengths of 56½″, one horizontal seam, to make 56½″ × 64½″" in stars
    assert "Batting 56½″ × 64½″ A twin size package will do" in stars
    assert "A fat quarter is 18″ × 21″." in stars


def test_the_cutting_list_tells_strips_and_then_subcuts(stars):
    assert re.search(r"Cut \(3\) 8½″ × WOF strips; subcut \(15\) 8½″ squares \([A-Z]\)\.", stars)
    assert re.search(r"Cut each [A-Z] square once diagonally to make \(120\) triangles in all\.", stars)
    assert re.search(r"join the [A-Z] strips end to end later, to make \(4\) 4½″ × 48½″ strips\.", stars)
    for words in ("From your ½ yd:", "fat quarters, cut:", "This is a one-way print", "WOF strips for the binding."):
        assert words in stars


def test_ten_prints_have_one_list_which_gives_two_whole_stars_from_each():
    text = printed((CASES / "fat-quarter-stars.toml").read_text(encoding="utf-8").replace("assorted=true", "prints=10"))
    assert "Red, 10 assorted prints 10 fat quarters" in text
    assert text.count("fat quarter, cut:") == 1
    assert "Each print goes into 2 blocks." in text
    each = text[text.index("From each fat quarter, cut:") : text.index("Navy Cut")]
    assert re.findall(r"subcut \((\d+)\) (\S+) squares", each) == [("2", "6½″"), ("8", "4″")]


def test_what_is_left_over_from_cutting_all_prints_alike_is_told():
    text = text_of(quiltgen.booklet(quiltgen.load("fat-quarter-stars", size="baby")).data)
    assert re.search(r"you will have \(3\) [A-Z] and \(12\) [A-Z] left over in all", text)


def test_fabrics_that_are_cut_alike_are_told_once_and_within_a_few_pages():
    pages = page_texts(quiltgen.booklet(quiltgen.load(CASES.parent / "patterns" / "twelve-colorways.toml")).data)
    assert " ".join(pages).count("Cut the following from each of these 10 fabrics.") == 1
    assert sum("× WOF" in page or "Amounts are for" in page for page in pages) <= 3


def test_shirts_are_counted_and_interfaced_before_they_are_cut():
    data, text = plan_of(CASES / "shirts.toml").to_json(), text_of(document(quiltgen.booklet, CASES / "shirts.toml"))
    shirts = next(each for each in data["fabrics"] if each["fabric"] == "shirts")
    assert (shirts["items"], shirts["buy"], shirts["layout"]) == (12, 0, [])
    (notion,) = data["notions"]
    assert notion == {"name": "interfacing", "width": pytest.approx(508), "length": pytest.approx(4.625 * 914.4)}
    assert "12 × T-shirt" in text
    assert text.index("fuse a piece of interfacing") < text.index("Cut (12) 12½″ squares (A), one from each T-shirt")


def test_a_one_way_square_is_halved_on_each_diagonal():
    text = printed("cell = '4in'\ngrid = '''\nR/. .\\R\nR\\. ./R\n'''\n[colors]\n" + ONE_WAY_COLORS)
    assert re.search(r"subcut \(2\) 5″ squares \(A\)\.", text)
    assert "Cut 1 of the upright A squares from bottom left to top right" in text
    assert "Cut 1 of the upright A squares from top left to bottom right" in text


def test_no_labels_overprint():
    options = {"borders": "lengthwise", "fabric_width": "22in", "method": "quick"}
    data = document(quiltgen.booklet, CASES / "crowded-labels.toml", **options)
    with_diagrams = [index for index, text in enumerate(page_texts(data)) if "strips; subcut" in text]
    assert with_diagrams
    for page in (pages(data)[index] for index in with_diagrams):
        boxes = [box(c["x0"], c["top"], c["x1"], c["bottom"]).buffer(-0.6) for c in page.chars if c["text"].isupper()]
        first, second = STRtree(boxes).query(boxes, "intersects")
        assert (first == second).all()


def test_several_sizes_have_a_column_and_a_cutting_list_each(run):
    text = text_of(quiltgen.booklet(quiltgen.load("baby-hearts"), sizes=["baby", "queen"]).data)
    assert "Fabric Baby Queen Finished size" in text
    assert re.findall(r"Cutting for the (\w+) size", text) == ["Baby", "Queen"]
    assert re.search(r"Fabric +For +Baby +Queen", run("cutlist", "baby-hearts", "--sizes", "baby,queen").out)
    assert "Cutting for the" not in text_of(quiltgen.booklet(quiltgen.load("fat-quarter-stars", size="queen")).data)


def test_the_json_keeps_the_files_own_size_on_top_of_a_whole_list_for_each(run):
    own, queen = (run("cutlist", "baby-hearts", *more, "--json").json for more in ([], ["--size", "queen"]))
    data = run("cutlist", "baby-hearts", "--sizes", "crib,queen", "--json").json
    assert list(data["sizes"]) == ["crib", "queen"]
    for listed, alone in ((data, own), (data["sizes"]["queen"], queen)):
        assert listed.keys() - {"sizes"} == alone.keys()
        assert [each["buy"] for each in listed["fabrics"]] == [each["buy"] for each in alone["fabrics"]]
        assert listed["backing"] == alone["backing"]


def test_each_cut_of_a_samplers_blocks_names_its_block():
    rotary = plan_of("sampler").to_json()["rotary"]
    assert {"Ohio Star", "Churn Dash", None} < {cut["block"] for cut in rotary}


def test_advice_about_sizes_reaches_the_csv_file_and_the_json(run, tmp_path):
    (note, *_) = quiltgen.load("ohio-star", cell="3.3in").size.notes
    run("cutlist", "ohio-star", "--cell", "3.3in", "-o", "cuts.csv")
    rows = csv.reader(io.StringIO((tmp_path / "cuts.csv").read_text(encoding="utf-8-sig")))
    assert note in [row[-1] for row in rows]
    assert note in run("cutlist", "ohio-star", "--cell", "3.3in", "--json").json["notes"]


def test_a_cut_size_between_the_usual_marks_is_printed_as_it_is():
    quilt = quilt_of("cell = '5cm'\nseam = '0.7cm'\nmethod = 'quick'\ngrid = 'R . R .'\n[colors]\n" + ONE_WAY_COLORS)
    text = text_of(quiltgen.booklet(quilt).data)
    assert "(2) 6.4 cm squares" in text
    assert "ruler marked in millimeters" in text


def test_a_strip_for_a_rail_that_is_cut_large_is_trimmed():
    colors = "red = { key = 'R', main = 'red' }\nblue = { key = 'B', main = 'blue' }"
    plan = quiltgen.cutting_plan(quilt_of(f"grid = 'B^R B^R B^R B^R'\n[colors]\n{colors}", cell="3.3in", seam="1cm"))
    told = " ".join(str(sentence) for _, sentences in cut_list(plan).sentences for sentence in sentences)
    trimmed = [cut for cut in plan.cuts if cut.per_strip > 1 and cut.trim_to and cut.trim_to[1] < cut.height]
    widths = re.findall(r"Trim each [A-Z] strip to ([\d.]+)″ wide", told)
    assert trimmed
    assert [float(width) for width in widths] == pytest.approx([cut.trim_to[1] / 25.4 for cut in trimmed], abs=1e-3)


def test_the_booklet_names_no_flag():
    colors = "\n".join(f"c{n} = {{ key = '{key}', main = '#{20 * n:02x}4080' }}" for n, key in enumerate("ABCDEFGHJKL"))
    quilt = quilt_of(f"cell = '3in'\ngrid = 'A B C D E F G H J K L'\n[colors]\n{colors}")
    assert any("--precut" in note for note in quiltgen.cutting_plan(quilt).to_json()["notes"])
    assert "--" not in text_of(quiltgen.booklet(quilt).data)


@pytest.mark.parametrize(("cell", "seam", "is_named"), [("3.25cm", "0.75cm", True), ("5cm", "1cm", False)])
def test_a_ruler_with_quarter_centimeters_is_named_where_it_is_needed(cell, seam, is_named):
    text = f"cell = '{cell}'\nseam = '{seam}'\ngrid = 'R R R R'\n[colors]\nred = {{ key = 'R', main = 'red' }}"
    assert ("marked in quarter centimeters" in printed(text)) is is_named


def test_the_terminal_and_the_csv_file_count_precuts(run, tmp_path):
    (tmp_path / "stars.toml").write_text(STARS, encoding="utf-8")
    red = next(each for each in run("cutlist", "stars.toml", "--json").json["fabrics"] if each["fabric"] == "red")
    amount = f"{red['precut']['count']} fat quarters"
    assert amount in run("cutlist", "stars.toml").out
    assert run("cutlist", "stars.toml", "-o", "cuts.csv").code == 0
    rows = list(csv.reader(io.StringIO((tmp_path / "cuts.csv").read_text(encoding="utf-8-sig"))))
    assert ["buy", str(red["number"]), "Red, assorted", amount] in [row[:4] for row in rows]


def test_a_fabrics_letter_follows_the_templates_and_its_number_counts_from_one(classic):
    data = quiltgen.cutting_plan(classic).to_json()
    assert data["templates"][-1]["label"] == "I"
    assert [(each["letter"], each["number"]) for each in data["fabrics"][:2]] == [("J", 1), ("K", 2)]


def test_the_steps_are_written_as_json(run, tmp_path):
    assert run("booklet", "ohio-star", "-o", "plan.json").code == 0
    plan = json.loads((tmp_path / "plan.json").read_text(encoding="utf-8"))
    assert plan["effort"] == run("cutlist", "ohio-star", "--json").json["effort"]
    assert plan["effort"]["seams"] == sum(step["times"] * step["seams"] for step in plan["steps"])
