"""Pieced and mitered borders and pieced sashing, as they are cut, sewn and told."""

import json
import re
from collections import Counter

import pytest
from support import pdfs
from support.adding_up import add_up
from support.boards import quilt_of
from support.borders import GEESE, bordered, bordered_text
from support.shipped_booklets import booklet_text

import quiltgen
from quiltgen.papercheck.check import check_plan
from quiltgen.papercheck.faults import PlanError
from quiltgen.sewing.foundations.blocks import pieced_blocks

INCH, YARD = 25.4, 914.4
MITERED = 'color = "{}"\nwidth = "{}in"\nmitered = true\n'
KEYS = 'layout = "red blue green"\nwidth = "6in"\nunit = "2in"\nspacer = "green"\n'


def steps_of(quilt, **options):
    return quiltgen.cutting_plan(quilt, **options).steps_json()


def made_by(plan, do):
    """The printed sizes in inches of all that some steps make, with the fabric of each first patch, and the counts."""
    found = Counter()
    for step in (step for step in plan["steps"] if step["do"] == do):
        for made in step["makes"]:
            part = plan["parts"][made["part"]]
            size = sorted(round(side / INCH, 4) for side in part["size"])
            found[part["patches"][0]["fabric"], *size] += step["times"] * made["count"]
    return found


def text_of(quilt, **options):
    return pdfs.text_of(quiltgen.booklet(quilt, **options).data)


def medallion():
    return booklet_text("medallion")


def test_a_side_of_46_and_units_of_5_take_ten_units_and_spacers_cut_at_2_and_a_half():
    """The figures are from patchworktimes.com."""
    quilt = bordered('layout = "red blue"\nwidth = "5in"\nspacer = "green"', block="46in")
    plan = steps_of(quilt)
    assert made_by(plan, "subcut") >= Counter({("green", 2.5, 46.5): 2, ("green", 2.5, 50.5): 2})
    sides = [step for step in plan["steps"] if plan["parts"][step["makes"][0]["part"]]["name"] == "Pieced border"]
    assert [(step["times"], len(step["takes"])) for step in sides] == [(4, 10)]
    add_up(plan, INCH / 8)


def test_geese_of_2_by_4_take_a_top_from_24_and_a_half_to_32_and_a_half():
    """The figures are from sewmeblog.blogspot.com."""
    plan = steps_of(bordered(GEESE + 'cornerstones = "blue"', block="24in"), method="quick", exact=True)
    assert plan["parts"][plan["top"]]["size"] == pytest.approx([32.5 * INCH] * 2)
    assert made_by(plan, "geese").total() == 48
    assert made_by(plan, "cut") >= Counter({("red", 5.25, 5.25): 12, ("cream", 2.875, 2.875): 48})


def test_a_mitered_border_is_cut_to_the_side_and_twice_its_width_and_4_to_spare():
    """The rule is from arbeedesigns.com, and the length to spare is ours."""
    plan = steps_of(bordered(MITERED.format("red", 3), block="20in x 24in"))
    assert made_by(plan, "cut") >= Counter({("red", 3.5, 30.5): 2, ("red", 3.5, 34.5): 2})
    last = plan["steps"][-1]
    assert (last["do"], last["seams"], last["mitered"]) == ("set-in", 8, True)
    is_slanted = [all(abs(a - b) > 1 for a, b in zip(*press["seam"], strict=True)) for press in last["press"]]
    assert [press["toward"] is None for press in last["press"]] == is_slanted
    assert sum(is_slanted) == 4


def test_neighboring_mitered_borders_are_joined_first_and_mitered_once():
    plan = steps_of(bordered(f"{MITERED.format('red', 1)}[[borders]]\n{MITERED.format('blue', 4)}", block="20in"))
    assert made_by(plan, "cut") >= Counter({("red", 1.5, 26.5): 4, ("blue", 4.5, 34.5): 4})
    assert plan["effort"]["seams"] == 4 + 8


def test_the_paper_check_finds_a_strip_that_is_too_short_for_its_miters():
    quilt = bordered(MITERED.format("red", 3), block="20in")
    plan = json.loads(json.dumps(steps_of(quilt)))
    (strip,) = (part for part in plan["parts"].values() if part["size"] == pytest.approx([30.5 * INCH, 3.5 * INCH]))
    strip["size"][0] = 26.5 * INCH
    strip["patches"][0]["polygon"] = [[min(x, 26 * INCH), y] for x, y in strip["patches"][0]["polygon"]]
    patches = [(patch.fabric.name, patch.points) for patch in quilt.patches() if patch.kind == "patch"]
    with pytest.raises(PlanError, match="does not fit"):
        check_plan(plan, patches, INCH / 4, INCH / 8)


@pytest.mark.parametrize(
    "border",
    [KEYS, 'layout = "four-patch(red,cream)"\nwidth = "4in"\n', 'layout = "red cream"\nwidth = "2in"\n'],
    ids=["piano keys", "checkerboard", "one row of squares"],
)
def test_keys_and_checkerboards_come_from_strip_sets(border):
    quilt = bordered(border + 'cornerstones = "cream"', block="36in")
    quick, machine = (steps_of(quilt, method=method) for method in ("quick", "machine"))
    assert quick["effort"]["pieces"] < machine["effort"]["pieces"] / 3
    assert quick["effort"]["seams"] < machine["effort"]["seams"] * 0.6


def test_no_other_piece_is_cut_from_a_spacer_s_strip():
    quilt = bordered('layout = "green blue"\nwidth = "1in"\nunit = "5in"\nspacer = "green"', block="23in")
    plan = steps_of(quilt)
    assert made_by(plan, "cut")["green", 1.5, 40] == 4
    assert made_by(plan, "subcut") == {("green", 1.5, 23.5): 2, ("green", 1.5, 25.5): 2}


def test_a_plain_border_beside_a_pieced_one_is_cut_with_some_to_spare():
    plan = steps_of(bordered(f'color = "blue"\nwidth = "2in"\n[[borders]]\n{GEESE}'))
    assert made_by(plan, "cut") >= Counter({("blue", 2.5, 13): 2, ("blue", 2.5, 17): 2})
    assert made_by(plan, "subcut") >= Counter({("blue", 2.5, 12.5): 2, ("blue", 2.5, 16.5): 2})


def test_no_two_units_of_the_medallion_share_a_name():
    names = Counter(re.findall(r"(Flying geese unit|HST|Outer row|Middle row) ?(\d*): make", medallion()))
    assert len(names) > 8
    assert set(names.values()) == {1}


def test_each_border_of_the_medallion_is_a_chapter_with_the_craft_s_names():
    text = medallion()
    headings = "Border 1: Sawtooth", "Border 2", "Border 3: Flying geese", "Border 4: Navy star", "Border 5: Piano keys"
    places = [text.index("Make the center block")]
    for heading in (*headings, "Borders 6 and 7: Mitered"):
        places.append(text.index(heading, places[-1]))
    geese = text[places[3] : places[4]]
    order = "four at a time", "Piece the four borders", "has 12 units", "should be 24½″ × 24½″", "32½″ × 32½″"
    assert [geese.index(words) for words in order] == sorted(geese.index(words) for words in order)
    assert not re.search(r"\b(Unit|Section) \d", text[places[1] :])


def test_the_booklet_says_how_to_fit_a_spacer_and_to_sew_a_miter():
    text = medallion()
    for words in (
        "Only when you add the border, cut (2) 2½″ × WOF strips (J)",
        "they take at least 5″ of it",
        "for the top and bottom spacers (border 5)",
        "it must measure 36½″ × 36½″",
        "halve the difference, and add ½″",
        "each seam stops ¼″ from the edge",
        "press the miter open",
        "a dot 29″ to each side",
    ):
        assert words in text


def test_a_booklet_in_several_sizes_has_each_size_s_spacers():
    border = 'layout = "red blue"\nwidth = "5in"\nspacer = "green"\n[[borders]]\n' + MITERED.format("red", 1)
    text = text_of(bordered(border, across=3, top="sizes = { small = [2, 2], large = [4, 5] }"))
    assert re.search(r"Small 24½″ × 24½″ 1″ × 24½″ \(\w+\) 1″ × 25½″ \(\w+\) 25½″ × 25½″ 35½″ × 35½″", text)
    assert re.search(r"Large 48½″ × 60½″ 1½″ × 60½″ \(\w+\) None 50½″ × 60½″ 60½″ × 70½″", text)


def test_pieced_sashing_is_strip_pieced_in_a_chapter_of_its_own():
    sashing = '[sashing]\nlayout = "rail-fence(red,cream,red)"\nwidth = "3in"\ncornerstones = "nine-patch(blue,cream)"'
    quilt = bordered(f'color = "red"\nwidth = "2in"\n{sashing}', block="9in", across=3, top='method = "quick"')
    assert made_by(steps_of(quilt), "subcut")["red", 3.5, 9.5] == 12
    text = text_of(quilt)
    assert "Each segment is one sashing strip." in text
    assert [block.title for block in pieced_blocks(quilt)] == ["Sashing strip", "Nine Patch"]
    assert text.index("Make the sashing") < text.index("Assemble the quilt top") < text.index("Sashing row")


def test_each_block_in_a_border_takes_one_print():
    text = bordered_text('layout = "pinwheel(red,cream)"\nwidth = "4in"').replace('key = "R",', "prints = 4,")
    quilt = quilt_of(text)
    prints = [patch["print"] for patch in quilt.to_json()["patches"] if "print" in patch]
    assert all(len(set(prints[at : at + 4])) == 1 for at in range(0, len(prints), 4))
    assert Counter(prints) == dict.fromkeys((1, 2, 3, 4), 16)
    assert steps_of(quilt, method="quick")


def test_the_units_and_corners_of_a_border_get_foundations():
    quilt = bordered(GEESE + 'cornerstones = "pinwheel(red,cream)"')
    assert {block.title: block.copies for block in pieced_blocks(quilt)} == {"Goose": 24, "Pinwheel": 4}


def test_templates_give_a_mitered_side_by_measure_and_not_on_sheets_to_glue():
    text = pdfs.text_of(quiltgen.templates(bordered(MITERED.format("red", 3), block="20in")).data)
    assert "Cut size: 3½″ × 30½″, mitered once it is sewn on. Cut 4 red" in text
    assert "glue together" not in text


def test_a_border_of_applique_blocks_is_named_after_them():
    text = text_of(bordered('layout = "tulip(red,blue,green,cream)"\nwidth = "6in"'))
    assert "The border: Tulip" in text
    assert "Tulip: make 12" in text


def test_a_plain_border_with_strip_pieced_corners_is_told():
    quilt = bordered('color = "red"\nwidth = "4in"\ncornerstones = "four-patch(blue,cream)"', top='method = "quick"')
    assert "sew one Four Patch to each end" in text_of(quilt)


@pytest.mark.parametrize(
    ("block", "borders", "yards"),
    [
        # runsewfun.blogspot.com, "Instructions for Piper's Quilt": a checkered border between two plain ones.
        # Those take the 23½″ that it cuts too, for which it asks ⅔ yd. We add an inch, and round up to ¾.
        (
            "24in x 36in",
            'color = "blue"\nwidth = "1in"\n[[borders]]\nlayout = "pair pair:180"\nwidth = "4in"\nunit = "2in"\n'
            'cornerstones = "four-patch(green,red)"\n[[borders]]\ncolor = "blue"\nwidth = "3in"\n'
            "[blocks.pair]\nlayout = '''\ngreen\nred\n'''",
            {"green": 1 / 2},
        ),
        # bloominworkshop.wordpress.com, "Medallion Quilt-Along, Border 9": 112 geese, four at a time.
        (
            "63in",
            'layout = "goose(red,blue):90"\nwidth = "4.5in"\nunit = "2.25in"\ncornerstones = "green"',
            {"red": 1.25, "blue": 4 / 3},
        ),
    ],
    ids=["checkerboard", "geese"],
)
def test_no_fabric_takes_more_than_a_published_pattern_asks(block, borders, yards):
    quilt = bordered(borders, block=block, top='binding = "cream"')
    needs = {each.fabric.name: each.buy for each in quiltgen.cutting_plan(quilt, method="quick").shopping.yardages}
    assert {name: needs[name] / YARD <= asked + 1e-6 for name, asked in yards.items()} == dict.fromkeys(yards, True)


def test_opposite_borders_of_the_medallion_are_pressed_alike():
    plan = steps_of(quiltgen.load("medallion"))
    is_top = [min(plan["parts"][step["makes"][0]["part"]]["size"]) > 16.4 * INCH for step in plan["steps"]]
    joins = [step for step, top in zip(plan["steps"], is_top, strict=True) if top and step["do"] == "join"]
    pairs = [[press["toward"] for press in step["press"]] for step in joins if len(step["press"]) == 2]
    assert len(pairs) >= 10
    assert all(one == pytest.approx([-value for value in other]) for one, other in pairs)


def test_joins_in_a_mitered_border_lie_six_inches_from_the_miters():
    plan = steps_of(quiltgen.load("medallion"))
    joins = {step["makes"][0]["part"]: step for step in plan["steps"] if step["do"] == "join"}
    distances = []
    for step in (step for step in plan["steps"] if step["do"] == "subcut" and step["takes"][0]["part"] in joins):
        width, length = sorted(plan["parts"][step["makes"][0]["part"]]["size"])
        if length > 72 * INCH:  # the outer border, whose miter ends its own width and 2″ from each end
            seams = [take["at"][0] + plan["seam"] for take in joins[step["takes"][0]["part"]]["takes"][1:]]
            cuts = [index * length for index in range(step["makes"][0]["count"] + 1)]
            distances += [abs(seam - cut) - width - 2 * INCH for seam in seams for cut in cuts]
    assert min(distances) >= 6 * INCH
