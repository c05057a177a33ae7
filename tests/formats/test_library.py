"""Every file in patterns/ and patterns/blocks/ is found here, so a new one needs no test of its own."""

import re
from collections import defaultdict

import pytest
from shapely import Polygon
from support import ROOT
from support.boards import quilt_of
from support.sweeps import covering, sample

import quiltgen
from quiltgen import InputError
from quiltgen.api.library import block_quilt, blocks, starter_file
from quiltgen.formats.pattern.library import library_block, read_library_block

BLOCKS = {path.stem: path for path in sorted((ROOT / "patterns" / "blocks").glob("*.toml"))}
PATTERNS = {path.stem: path for path in sorted((ROOT / "patterns").glob("*.toml"))}
METHODS = ("machine", "quick", "hand")


def outlines(patches):
    return [(patch.fabric, patch.points) for patch in patches]


def areas(patches):
    totals = defaultdict(float)
    for patch in patches:
        totals[patch["fabric"]] += Polygon(patch["polygon"]).area
    return totals


def uncommented(text, heading):
    example = re.compile(rf"^# {re.escape(heading)}\n(# .*\n)+", re.MULTILINE)
    return example.sub(lambda found: re.sub("(?m)^#", "", found[0]), text)


def test_the_library_is_the_folder():
    assert set(blocks()) == set(BLOCKS)
    assert len(BLOCKS) >= 27


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_tiles_and_shows_every_slot(name):
    entry = read_library_block(BLOCKS[name].read_text(encoding="utf-8"), name, trusted=False)
    assert entry == library_block(name)
    assert entry.description
    assert {fabric.name for fabric in entry.block.shown} == {slot.name for slot in entry.slots}
    quilt = block_quilt(name, across=1, down=1)
    (place,) = quilt.places
    covered = sum(patch.polygon.area for patch in quilt.patches_at(place))
    assert covered == pytest.approx(place.width * place.height, rel=1e-5)  # polygons only follow a curve
    assert quilt.size.notes == ()


@pytest.mark.parametrize(("name", "method"), covering(sample(BLOCKS, 9), METHODS))
def test_a_block_can_be_sewn(name, method):
    quilt = block_quilt(name, across=2, down=2)
    plan = quiltgen.cutting_plan(quilt, method=method).steps_json()
    top = plan["parts"][plan["top"]]
    assert top["size"] == pytest.approx([quilt.size.width, quilt.size.height])
    assert areas(top["patches"]) == pytest.approx(
        areas(patch for patch in quilt.to_json()["patches"] if patch["kind"] == "patch"), rel=1e-4
    )


@pytest.mark.parametrize("name", ["lemoyne-star", "bow-tie", "card-trick", "house", "pineapple", "storm-at-sea"])
def test_of_the_harder_blocks_only_the_eight_pointed_star_has_set_in_seams(name):
    steps = quiltgen.cutting_plan(block_quilt(name, across=1, down=1)).steps_json()["steps"]
    assert any(step["do"] == "set-in" for step in steps) == (name == "lemoyne-star")


@pytest.mark.parametrize(
    ("name", "count"),
    [("rail-fence", 3), ("snowball", 5), ("log-cabin", 13), ("sawtooth-star", 17), ("lemoyne-star", 16)],
)
def test_traditional_patch_counts(name, count):
    assert library_block(name).block.patch_count == count


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Bear’s Paw", "bears-paw"), ("shoofly", "shoo-fly"), ("Fifty-Four Forty or Fight", "fifty-four-forty")],
)
def test_a_block_is_found_as_a_quilter_writes_it(typed, name):
    assert library_block(typed) == library_block(name)


@pytest.mark.parametrize("name", PATTERNS)
def test_a_shipped_pattern_passes_the_checks_of_a_users_file_and_needs_no_note(name):
    quilt = quiltgen.load(PATTERNS[name])
    assert quilt.pattern == quiltgen.load(name).pattern
    assert quilt.size.notes == ()


@pytest.mark.parametrize("name", BLOCKS)
def test_a_starter_opens_as_the_quilt_that_was_asked_for(name):
    quilt = block_quilt(name, across=3, down=2)
    opened = quilt_of(starter_file(quilt).data.decode())
    assert outlines(opened.patches()) == outlines(quilt.patches())
    assert (opened.pattern.columns, opened.pattern.rows, opened.pattern.method) == (3, 2, "quick")


@pytest.mark.parametrize(
    ("options", "heading", "label"),
    [
        ({}, "[nothing]", "32½″ × 40½″"),
        ({}, "[sashing]", "40″ × 49½″"),
        ({}, "[[borders]]", "43½″ × 51½″"),
        ({}, "[on_point]", "about 45¾″ × 57⅛″"),
        ({"cell": "20cm"}, "[[borders]]", "109.5 × 129.5 cm"),
        ({"cell": "6 x 8in", "seam": "1/2in"}, "[nothing]", "25″ × 41″"),
        ({"size": "48.5in"}, "[nothing]", "48½″ × 60½″"),
    ],
)
def test_a_starter_keeps_its_measures_and_its_examples_work(options, heading, label):
    text = starter_file(block_quilt("sawtooth-star", **options)).data.decode()
    assert quilt_of(uncommented(text, heading)).size.label == label


@pytest.mark.parametrize("counts", [{"across": 0}, {"down": -1}, {"across": 201}])
def test_a_starter_refuses_a_count_that_makes_no_quilt(counts):
    with pytest.raises(InputError, match="Give a number from 1 to 200"):
        block_quilt("heart", **counts)
