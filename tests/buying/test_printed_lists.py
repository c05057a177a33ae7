"""The shopping list and the cutting list, read back from the booklet, the terminal and the CSV file."""

import csv
import io
import json
import re
from collections import Counter

import pytest
from support.boards import quilt_of
from support.pdfs import text_of

import quiltgen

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
    assert re.search(r"Red, assorted prints \d fat quarters blocks", stars)
    assert "Owls ¾ yd (54″ wide) plain patches" in stars
    assert re.search(r"Cream \S+ yd more than your ½ yd blocks", stars)
    assert "Navy 1⅛ yd border and binding" in stars
    assert "Backing 3¼ yd 56½″ × 64½″, joined from 2 lengths of 56½″" in stars
    assert "fat quarters (18″ × 21″)" in stars


def test_the_cutting_list_gives_cut_and_finished_sizes(stars):
    assert "Cut Cut size Finished size" in stars
    assert "15 squares 8½″ × 8½″ 8″ × 8″" in stars
    assert "60 squares 2½″ × 2½″ 2″ × 2″" in stars
    assert "60 squares 3″ × 3″ 2″ on the short edges Cut each once diagonally to get 120 triangles in all" in stars
    assert re.search("Join end to end, to be cut later into 4 [A-Z] of 48½″", stars)


def test_each_source_has_its_layout(stars):
    for words in ("From your ½ yd", "fat quarters:", "One-way print.", "From ¾ yd, 54″ wide:"):
        assert words in stars


@pytest.mark.parametrize("borders", ["crosswise", "lengthwise"])
def test_the_diagrams_give_the_pieces_of_the_list(borders):
    plain = re.sub(r", (precut|assorted|one_way|width|have) = [^,}]+", "", STARS)
    text, drawn = printed(plain, borders=borders), Counter()
    strips = re.findall(r"(\d+) (?:strip|length)s? of \S+″(.*?)(?=\d+ (?:strip|length)s? of|Cut size|$)", text)
    for times, words in strips:
        gives = re.search(r"\b\d+ [A-Z](?:(?:, | and )\d+ [A-Z])*\b", words.split("Page")[0])
        for count, letter in re.findall(r"(\d+) ([A-Z])", gives[0] if gives and "for the binding" not in words else ""):
            drawn[letter] += int(times) * int(count)
    listed = Counter()
    for cut in quiltgen.cutting_plan(quilt_of(plain), borders=borders).to_json()["rotary"]:
        listed[cut["label"]] += cut["count"]
    del listed[None]
    assert drawn == listed


@pytest.mark.parametrize(("cell", "seam", "is_named"), [("3.25cm", "0.75cm", True), ("5cm", "1cm", False)])
def test_a_ruler_with_quarter_centimeters_is_named_where_it_is_needed(cell, seam, is_named):
    text = f"cell = '{cell}'\nseam = '{seam}'\ngrid = 'R R R R'\n[colors]\nred = {{ key = 'R', main = 'red' }}"
    assert ("marked in quarter centimeters" in printed(text)) is is_named


def test_the_terminal_and_the_csv_file_count_precuts(run, tmp_path):
    (tmp_path / "stars.toml").write_text(STARS, encoding="utf-8")
    red = next(each for each in run("cutlist", "stars.toml", "--json").json["fabrics"] if each["fabric"] == "red")
    amount = f"{red['precut']['count']} fat quarters"
    assert f"Precuts in all: {amount}" in run("cutlist", "stars.toml").out
    assert run("cutlist", "stars.toml", "-o", "cuts.csv").code == 0
    rows = list(csv.reader(io.StringIO((tmp_path / "cuts.csv").read_text(encoding="utf-8-sig"))))
    assert ["buy", str(red["number"]), "Red, assorted prints", amount] in [row[:4] for row in rows]


def test_a_fabrics_letter_follows_the_templates_and_its_number_counts_from_one(classic):
    data = quiltgen.cutting_plan(classic).to_json()
    assert data["templates"][-1]["label"] == "I"
    assert [(each["letter"], each["number"]) for each in data["fabrics"][:2]] == [("J", 1), ("K", 2)]


def test_the_steps_are_written_as_json(run, tmp_path):
    assert run("booklet", "ohio-star", "-o", "plan.json").code == 0
    plan = json.loads((tmp_path / "plan.json").read_text(encoding="utf-8"))
    assert plan["effort"] == run("cutlist", "ohio-star", "--json").json["effort"]
    assert plan["effort"]["seams"] == sum(step["times"] * step["seams"] for step in plan["steps"])
