"""Mending a whole board: every claimed game works afterward, and the rest of her painting stays."""

import pytest
from support.boards import CLASSIC, plain_quilt, quilt_of
from support.studio import job_runner
from support.sweeps import covering, sample

import quiltgen


@pytest.fixture
def ask(tmp_path):
    return job_runner(tmp_path)


def painted(ask, pattern, spots, fabric):
    return ask("edit", pattern=pattern, edit="paint", spots=spots, fabric=fabric)["pattern"]


def changed_spots(before, after):
    one, other = quilt_of(before).pattern, quilt_of(after).pattern
    return {spot.name for spot in one.spots() if one[spot] != other[spot]}


COLUMNS = [[f"{column}{row}" for row in range(1, 13)] for column in "DEG"]
ROWS = [[f"{column}{row}" for column in "ABCDEFGHIJKL"] for row in (4, 6, 9)]


@pytest.mark.parametrize(
    ("wall", "color"), covering(sample(COLUMNS + ROWS, 3), ["red", "blue", "gray"]), ids=lambda each: each[0]
)
def test_any_wall_across_classic_is_mended_for_both_games(ask, wall, color):
    walled = painted(ask, CLASSIC, wall, color)
    assert not quiltgen.verify(quilt_of(walled)).ok
    mended = ask("repair", pattern=walled)["pattern"]
    assert quiltgen.verify(quilt_of(mended)).ok
    assert changed_spots(walled, mended) <= set(wall)


def test_her_own_board_is_mended_from_its_last_step_that_worked_and_keeps_harmless_strokes(ask):
    own = ask("generate", seed=3, palette="harvest")
    track_color, other = own["tracks"][0]["color"], own["tracks"][1]["color"]
    broken = ask("edit", pattern=own["pattern"], edit="paint", spots=["F6"], fabric=other, kind="")["pattern"]
    later = ask("edit", pattern=broken, edit="frame", part="binding", fabric=track_color)["pattern"]
    answer = ask("repair", pattern=later, earlier=[broken, own["pattern"]])
    assert (all(answer["games"].values()), answer["frame"]["binding"]) == (True, track_color)
    assert answer["summary"] == "The board plays again. Changed: F6."


@pytest.mark.parametrize(("name", "spots"), [("checkers", ["C2", "D3"]), ("morris", ["B1", "G1"])])
def test_the_new_boards_are_mended_too(ask, name, spots):
    broken = painted(ask, ask("shipped", name=name)["pattern"], spots, "cream")
    assert ask("show", pattern=broken)["games"] == {name: False}
    assert ask("repair", pattern=broken)["games"] == {name: True}


def test_a_quilt_that_is_no_board_is_told_where_to_start(ask):
    claiming = ask("edit", pattern=plain_quilt("R B"), edit="games", games=["checkers"])["pattern"]
    assert "start from “Checkers”" in ask("repair", pattern=claiming)["error"]
