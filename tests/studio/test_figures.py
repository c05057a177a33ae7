"""The figures that follow each stroke. The studio keeps results from one to the next, which must never show."""

import gc
import sys
import weakref
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.boards import quilt_of
from support.sweeps import examples

import quiltgen
from quiltgen.api.sewing import cut_list
from quiltgen.api.studio import edits, figures
from quiltgen.api.studio.requests import quilt_from
from quiltgen.model.json_object import JsonObject

COLORS = """
[colors]
navy = { key = "N", main = "#1f2f58" }
red = { key = "R", main = "#b92c33" }
cream = { key = ".", main = "#f7f1e1" }
"""
STARS = f"""method = "quick"
block = "12in"
across = 3
down = 3
layout = "star"
[blocks.star]
from = "ohio-star"
colors = ["red", "navy", "cream"]
{COLORS}"""
CHAIN = f"""method = "quick"
cell = "3in"
across = 9
down = 9
grid = '''
N . . R/. . .
. N . . . .
. . N . . R
'''
{COLORS}"""
FABRICS = st.sampled_from(["navy", "red", "cream"])
SPOTS = st.builds("{}{}".format, st.sampled_from("ABC"), st.integers(1, 3))
SUPPLIES = [{"precut": "charm"}, {"precut": "jelly-roll"}, {"assorted": True}, {"one_way": True}, {"prints": "2"}]
EDITS = st.one_of(
    st.builds(lambda spot, fabric: {"edit": "patches", "patches": [f"{spot}/0"], "fabric": fabric}, SPOTS, FABRICS),
    st.builds(lambda spot, fabric: {"edit": "paint", "spots": [spot], "fabric": fabric}, SPOTS, FABRICS),
    st.builds(lambda spot: {"edit": "turn", "spots": [spot]}, SPOTS),
    st.builds(lambda count: {"edit": "count", "axis": "row", "count": count}, st.sampled_from([3, 4, 6])),
    st.builds(
        lambda name, supply: {"edit": "color", "old": name, "name": name, "main": "gray", "precut": "", **supply},
        FABRICS,
        st.sampled_from(SUPPLIES),
    ),
)
OPTIONS = st.sampled_from(
    [{}, {}, {"precut": "charm"}, {"fabric_width": "11in"}, {"exact": True}, {"method": "machine"}, {"spare": "10%"}]
)


@cache
def caches():
    found = (each for each in gc.get_objects() if type(each) is type(caches))
    return [
        each
        for each in found
        if each.__module__.startswith(("quiltgen.sewing", "quiltgen.model", "quiltgen.formats.pattern.drafts"))
    ]


def edited(text, values):
    return edits.edit(JsonObject({"pattern": text, **values}))["pattern"]


def shown(text, options):
    answer = figures.figures(JsonObject({"pattern": text, **options}))
    return answer["pieces"], answer["seams"], [(row["fabric"], row["buy"]) for row in answer["rows"]]


def printed_by_a_new_process(text, options):
    for each in caches():
        each.cache_clear()
    plan = quiltgen.cutting_plan(quilt_of(text), **options)
    return plan.pieces_to_cut, plan.effort.seams, [(row.fabric, row.buy) for row in cut_list(plan).shopping]


@examples(3, 15)
@given(st.sampled_from([STARS, CHAIN]), st.lists(st.tuples(EDITS, OPTIONS), min_size=4, max_size=6))
def test_the_figures_are_those_of_the_cut_list_whatever_edits_came_before(text, changes):
    states = [(text := edited(text, edit), options) for edit, options in changes]
    in_the_studio = [shown(*state) for state in states]
    assert in_the_studio == [printed_by_a_new_process(*state) for state in states]


def test_the_figures_after_an_edit_are_those_of_its_result():
    stroke = {"edit": "paint", "spots": ["B2"], "fabric": "navy"}
    ahead = figures.figures(JsonObject({"after": {"pattern": STARS, **stroke}, "exact": True}))
    before, after = (
        figures.figures(JsonObject({"pattern": text, "exact": True})) for text in (STARS, edited(STARS, stroke))
    )
    assert ahead == after != before


@pytest.mark.parametrize(
    ("change", "moves_places"),
    [
        ({"edit": "paint", "spots": ["A1"], "fabric": "red"}, False),
        ({"edit": "count", "axis": "row", "count": 4}, True),
    ],
)
def test_a_page_is_sent_the_places_only_if_they_have_moved(change, moves_places):
    whole, brief = (
        edits.edit(JsonObject({"pattern": CHAIN, **change, "knows_places": knows}))["picture"]
        for knows in (False, True)
    )
    if moves_places:
        assert brief == whole
    else:
        assert brief["places"] is None and brief["place_shapes"] == [place[1] for place in whole["places"]]


def test_the_studio_lets_go_of_earlier_designs():
    text, chance = edited(STARS, {"edit": "rename", "name": "The first"}), Random(1)
    first = weakref.ref(quilt_from(text))
    for number in range(10):
        shown(text, {})
        text = edited(text, {"edit": "patches", "patches": [f"B2/{number}"], "fabric": chance.choice(["navy", "red"])})
        text = edited(text, {"edit": "rename", "name": f"Stroke {number}"})
    gc.collect()
    assert first() is None
    # A live plan has caches of its own, which end with it. Only those of the modules last.
    lasting = [each for each in caches() if getattr(sys.modules[each.__module__], each.__name__, None) is each]
    assert lasting and [each for each in lasting if each.cache_parameters()["maxsize"] is None] == []
