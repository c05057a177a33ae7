"""What the piecing chapters tell a quilter to do with her hands, and the words in which they say it."""

import math
import re

import pytest
from support.booklets import LENGTH, millimeters, printed, shipped
from support.pdfs import page_texts
from support.shipped_booklets import SHIPPED

INCH = 25.4
COLORS = '[colors]\nred = { key = "R", main = "#a8322d" }\nblue = { key = "B", main = "#24386b" }\n'


def sampler_block(title):
    return re.search(rf"Block \d+: {title} (.*?)(?:Block \d+:|Assemble the quilt top)", shipped("sampler").text)[1]


@pytest.mark.parametrize("name", SHIPPED)
def test_parts_have_the_names_of_the_craft_and_sentences_fit_their_numbers(name):
    text = shipped(name).text
    assert not re.search(r"\b(Unit|Segment) \d+\b|goose unit|see its unit|\w…|\ba [A-Z]\d", text)
    assert not re.search(r"(?<![\w.])1 (strips|sets|lengths|seams|pieces|extras|are)\b", text)


def test_one_part_is_it_and_several_are_each():
    for _, card in shipped("sampler").cards:
        if count := re.search(r": make (\d+)", card.text):
            assert not re.search("[Ee]ach (measures|to)" if count[1] == "1" else "It measures|Trim it to", card.text)


def test_a_block_is_told_in_rows_that_are_named_for_their_place():
    star, house = sampler_block("Sawtooth Star"), sampler_block("House")
    assert all(words in star for words in ("Flying geese unit: make 4", "Outer row: make 2", "Middle row: make 1"))
    assert all(f"{row} row: make 1" in house for row in ("Top", "Middle", "Bottom"))


@pytest.mark.parametrize("name", ["blockhouse", "block-row-1", "segment"])
def test_a_blocks_name_changes_nothing_else(name):
    def words(name):
        blocks = f'[blocks.{name}]\ngrid = """\nR/B B\nB R/B\n"""\n[blocks.other]\ngrid = """\nR%B B\nR R/B\n"""\n'
        text = printed(f'block = "9in"\nlayout = "{name} other\\nother {name}"\n{blocks}{COLORS}').text
        return text[text.index("Make the") :].replace(name.replace("-", " ").capitalize(), "NAME")

    assert "Make the blocks: NAME" in words("cottage")
    assert words(name) == words("cottage")


@pytest.mark.parametrize("name", ["classic", "maple-leaves"])
def test_hand_piecers_match_dots_and_measure_between_pencil_lines(name):
    booklet = shipped(name, "hand")
    steps = booklet.between("Make the ", "Finishing")
    assert not re.search(r"raw edge|rotary|creases|Trim (it|each) to", steps)
    assert "Match the dots" in steps
    sizes = re.findall(r"(?<!long strip )measures? (?:about )?[\d⅛¼⅜½⅝¾⅞].{0,70}", steps)
    assert sizes
    assert all("between the pencil lines" in size or "from dot to dot" in size for size in sizes)


def test_only_a_triangle_on_a_symmetric_edge_is_centered():
    assert "match the creases" in sampler_block("Economy")
    assert "creases" not in sampler_block("House")
    assert "First mark a dot" in sampler_block("Fifty-Four Forty or Fight")
    assert "creases" not in sampler_block("Fifty-Four Forty or Fight")
    assert re.search(r"Match the square corners.*3rd piece.*Center each triangle", sampler_block("Card Trick"))


def test_each_seam_of_the_roof_is_a_step_of_its_own():
    steps = sampler_block("House").split("Press toward the new piece.")[:3]
    assert [len(re.findall(r"its tip extends|mark the template's dots", step)) for step in steps] == [1, 1, 1]


def test_an_oversize_triangle_overhangs_the_roof_by_what_centers_it_on_the_seam():
    found = re.findall(rf"its tip extends ({LENGTH}″) past the (square|wide) corner", sampler_block("House"))
    # The sky is half of a 4″ square, on a seam of 3√2″. A raw corner lies beyond the seam's end.
    beyond_the_seam = (4 - 3) * math.sqrt(2) / 2
    corners = {"square": 0.25, "wide": 0.25 * math.tan(math.pi / 8)}
    assert [kind for _, kind in found] == ["square", "wide"]
    for figure, kind in found:
        assert millimeters(figure)[0] / INCH == pytest.approx(beyond_the_seam - corners[kind], abs=1 / 16)


def test_a_unit_without_points_is_trimmed_by_its_seams():
    assert "45° line on the long seam" in sampler_block("Card Trick")
    assert "beyond the points" not in sampler_block("Card Trick")


def test_corner_triangles_are_explained_before_the_rows_that_take_them():
    assert "Center each corner triangle" in shipped("maple-leaves").between("Assemble the quilt top", "Row 1")


def test_an_hourglass_is_trimmed_from_its_center_and_its_untrimmed_halves_have_no_size():
    booklet = shipped("ohio-star", "machine")
    assert "measures" not in booklet.card("Triangle pair 1").text
    assert "Trim each to 4″ × 4″, with the center point 2″ from each edge" in booklet.card("Hourglass 1").text


def test_logs_have_a_size_to_check_after_each_round():
    sides = re.findall(rf"After the \w+ piece, it is ({LENGTH})″ square", shipped("log-cabin").text)
    assert sides == ["5½", "7½"]
    assert "everything is turned as shown" in shipped("log-cabin").text
    assert "everything is turned as shown" not in shipped("irish-chain").text


def test_a_four_patch_is_turned_around_and_not_pressed_in_two_ways():
    booklet = printed("grid = '''\n" + "R B R B R B\nB R B R B R\n" * 3 + "'''\ncell = '3in'\n" + COLORS)
    assert "Four-patch: make 9" in booklet.text
    assert "mark the seams that you sewed last" in booklet.text


def test_a_shortcut_names_the_pieces_of_each_unit():
    booklet = shipped("table-runner")
    shown, small, large = re.search(
        r"steps show (Flying geese unit \d).*?four small (\w+) .*?large (\w+) ", booklet.text
    ).groups()
    assert f"(1) {large} and (4) {small}" in booklet.card(shown).text


def test_a_fabrics_name_is_never_read_as_a_field():
    text = "method = 'quick'\ncell = '3in'\ngrid = 'A/B A/B'\n[colors]\n"
    text += "'{0} dots' = { key = 'A', main = '#a8322d' }\n'{dark}' = { key = 'B', main = '#ffffff' }"
    assert re.search(r"\(\{dark\}\) square.*\(\{0\} dots\) square", printed(text).text)


def test_seams_that_cannot_nest_are_owned_up_to():
    assert "Not every seam nests" in shipped("log-cabin").text
    assert "Not every seam nests" not in shipped("irish-chain").text


def test_borders_are_joined_and_cut_only_when_the_center_is_done():
    booklet = shipped("irish-chain")
    assert "end to end" not in booklet.between("Make the blocks", "Add the borders")
    words = booklet.between("Add the borders", "Finishing")
    assert words.index("through the middle") < words.index("end to end") < words.index("it should be")


def test_sashing_is_marked_where_the_seams_of_the_rows_fall():
    words = shipped("baby-hearts").between("Mark both edges", "from one end")
    marks = [millimeters(figure)[0] / INCH for figure in re.findall(f"{LENGTH}″", words)]
    assert marks == pytest.approx([0.25 + 7 * block + past for block in range(5) for past in (1, 7)])


def test_the_square_ruler_is_for_units_and_not_for_the_whole_top():
    tools = shipped("maple-leaves").between("You also need", "an iron")
    assert "a square ruler of at least 3½″ for trimming, a large square ruler and a 24″ ruler" in tools


def test_borders_that_are_cut_beforehand_are_measured_for_first():
    borders = shipped("irish-chain").between("Add the border", "Finishing")
    assert borders.index("both ways: it should be 68″ × 83″") < borders.index("cut the borders in this order")
    assert "strips to 40″ long, and then one of them to 39″" in borders
    assert "2 lengths of 71½″ for the top and bottom" in borders and "2 lengths of 83½″ for the sides" in borders


def test_each_page_of_a_cutting_list_opens_with_its_size():
    pages = page_texts(shipped("fat-quarter-stars").data)
    lists = [number for number, text in enumerate(pages) if re.search(r"Cutting for the \w+ size", text)]
    assert len(lists) > 1
    for text in pages[lists[0] + 1 : lists[-1] + 1]:
        assert re.search(r"(Baby|Throw|Twin) size", text[:70])


def test_a_table_of_strip_sets_says_which_set_gives_how_many_segments():
    assert "19 from each full-length set; 5 from the 10½″ set" in shipped("fat-quarter-stars").text


def test_a_samplers_block_names_its_templates():
    assert "Use templates M, N and P on page" in sampler_block("Fifty-Four Forty or Fight")


def test_geese_of_different_blocks_and_their_block_have_names_of_their_own():
    names = re.findall(r"(Flying [gG]eese(?: unit \d)?): make", shipped("table-runner").text)
    assert len(names) == len({name.lower() for name in names}) == 4


def test_a_star_that_is_found_in_a_grid_has_its_usual_name():
    assert all(words in shipped("ohio-star").text for words in ("Ohio Star 1: make 4", "Ohio Star 2: make 1"))


def test_a_fabric_on_point_is_listed_by_what_is_really_cut_from_it():
    text = shipped("maple-leaves").text
    assert "Plain blocks and setting triangles" in text
    assert "(F) for the corner triangles" in text and "(G) for the side triangles" in text


def test_a_border_that_waits_for_the_measuring_is_not_called_already_cut():
    text = shipped("ohio-star").text
    assert "strips (C) for the border, adjusting that length to fit" in text
    assert "already cut" not in text


def test_four_triangles_in_four_fabrics_are_not_called_an_hourglass():
    assert "QST" in sampler_block("Card Trick") and "ourglass" not in sampler_block("Card Trick")
    assert "Hourglass" in sampler_block("Ohio Star")


def test_a_square_in_a_square_is_sewn_by_opposite_sides():
    assert "Sew triangles to two opposite sides of the square" in shipped("morris").text


def test_a_backing_is_not_measured_in_eighths():
    assert "to about 59″ × 71½″" in shipped("maple-leaves").text  # the top is 50⅝″ × 63⅜″


def test_templates_that_are_larger_than_a_page_are_cited_with_their_sheets():
    patches = (
        '{ color = "blue", path = "M0 0 L4 0 L4 4 L3 4 A3 3 0 0 0 0 1 Z" }, '
        '{ color = "red", path = "M0 1 A3 3 0 0 1 3 4 L0 4 Z" }'
    )
    block = f"[blocks.arc]\ndraft = [4, 4]\npatches = [{patches}]\n"
    text = printed(f'block = "10in"\nacross = 6\ndown = 6\nlayout = "arc"\n{block}{COLORS}').text
    assert re.search(r"The templates are on pages? [\d and]+ and the unnumbered sheets at the end", text)
    assert "sheet 1 of" in text and "; or the finished size" not in text
