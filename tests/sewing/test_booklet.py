import csv
import re
from collections import Counter
from io import StringIO

import pytest
from support.boards import bed_quilt, plain_quilt, quilt_of
from support.pdfs import pages, text_of

import quiltgen

CHAPTERS = [
    *("Skill level", "Materials", "Before you begin", "Cutting", "Units", "Rows", "Border", "Appliqué"),
    *("The three layers", "Quilting", "Binding", "Coloring page", "Templates", "Who is barred", "Crib card"),
]


def counts_on_templates(text):
    """By template letter and fabric letter."""
    captions = re.findall(r"\b([A-Z]) (?:Square|Rectangle|Circle|\w+-square triangle), for .*? Cut (.*?\))\.", text)
    return {(label, letter): int(n) for label, cut in captions for n, letter in re.findall(r"(\d+) \D+?\((\w+)\)", cut)}


def counts_in_cutting_chapter(text):
    counts = Counter()
    chapter = text[text.index(" Red ", text.index("In all")) - 1 : text.index("Units Half")]
    for names, rows in re.findall(
        r"((?:\b[A-Z]{1,2} (?!From|Or |Classic)(?:Light )?[A-Za-z][a-z]{2,} )+)(?:From each|\d)(.*?)of the full",
        chapter,
    ):
        for letter in re.findall(r"\b[A-Z]{1,2}\b", names):
            for count, label in re.findall(r"(\d+) of ([A-Z])\b", rows):
                counts[label, letter] += int(count)
    return counts


@pytest.mark.parametrize("size", ["46cm", "18in"])
def test_counts_agree_on_templates_cut_list_and_booklet(size, run, tmp_path):
    plan, quilt = run("cutlist", "--size", size, "--json").json, quiltgen.load(size=size)
    letters = {fabric["fabric"]: fabric["letter"] for fabric in plan["fabrics"]}
    wanted = {(t["label"], letters[fabric]): n for t in plan["templates"] for fabric, n in t["counts"].items()}
    assert sum(wanted.values()) == 196

    run("cutlist", "--size", size, "-o", "cuts.csv")
    listed = Counter()
    for row in csv.DictReader(StringIO((tmp_path / "cuts.csv").read_text(encoding="utf-8-sig"))):
        for count, label in re.findall(r"(\d+) of ([A-Z])\b", row["Notes"]):
            listed[label, row["Letter"]] += int(count)
    booklet = text_of(quiltgen.booklet(quilt).data)
    assert listed == wanted
    assert counts_on_templates(text_of(quiltgen.templates(quilt).data)) == wanted
    assert counts_on_templates(booklet) == wanted
    assert counts_in_cutting_chapter(booklet) == wanted


@pytest.mark.parametrize(
    ("method", "present", "absent"),
    [("machine", "Trim each unit to 4.75", "dot to dot"), ("hand", "dot to dot", "rotary")],
)
def test_every_chapter_is_there_in_order(classic, method, present, absent):
    text = text_of(quiltgen.booklet(classic, method=method).data)
    places = [text.index(f" {chapter} ") for chapter in CHAPTERS]
    assert places == sorted(places)
    assert present in text
    assert absent not in text
    assert "The whole must measure 40.5 × 40.5 cm" in text
    assert "The top must measure 46 × 46 cm" in text


def test_a_bed_quilts_blocks_are_found_and_shown_once():
    data = quiltgen.booklet(quilt_of(bed_quilt())).data
    assert re.findall(r"Block (\d+): make (\d+)", text_of(data)) == [("1", "50"), ("2", "49")]
    assert "joined from 3 lengths" in text_of(data)
    assert len(pages(data)) <= 7


def test_inches_are_fractions_and_never_converted(run):
    table = run("cutlist", "--size", "18in").out
    assert all(figure in table for figure in ("1¾″ × 1¾″", "⅛ yd", "fat eighth"))
    assert not re.search(r"\d\.\d| cm", table)


def test_a_patch_narrower_than_the_seam_is_a_warning():
    narrow, wide = (quiltgen.booklet(quilt_of(plain_quilt("R^B"), cell=cell)) for cell in ("1.5cm", "2.25cm"))
    assert "narrower than the seam allowance" in narrow.warnings[0]
    assert "narrower than the seam allowance" in text_of(narrow.data)
    assert not wide.warnings
