import pytest

import quiltgen

RED_ON_THE_ROAD = ["A5", "A6", "A7", "A8", "B5", "B6", "B7", "B8"]
RAID = {"red": [*RED_ON_THE_ROAD, "I3"]}
RED_SHUFFLES = [move for _ in range(8) for move in ("A5-A4", "J1-I1", "A4-A5", "I1-J1")]
GOAL_BUT_ONE = ["J1", "K1", "L1", "J2", "K2", "L2", "K3", "L3", "I3"]


@pytest.fixture
def replay(classic):
    def answer(players, moves, **more):
        return quiltgen.replay(classic, {"game": "color-to-color", "players": players.split(), "moves": moves, **more})

    return answer


@pytest.mark.parametrize(
    ("moves", "position", "rule"),
    [
        (["J1-I1"], {}, "It is Red's turn, and Red has no token on J1"),
        (["A10-A10"], {}, "cannot end where it began"),
        (["B10-B9"], {}, "may not use a spot that shows blue outside its goal"),
        (["A10-B10"], {}, "B10 is taken"),
        (["A10-A8"], {}, "no chain of hops"),
        (["B11-E8"], {}, "steps and hops do not mix"),
        (["A10-A99"], {}, "not on the board"),
        (["pass"], {}, "only a player with no move may pass"),
        (["E6-F6"], {"red": [*RED_ON_THE_ROAD, "E6"]}, "in the center"),
        (["B8-B10"], RAID | {"blue": ["B9", *GOAL_BUT_ONE[:8]]}, "barred to Red"),
        (["I3-J3", "J1-I1"], RAID, "game is over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(replay, moves, position, rule):
    answer = replay("red blue", moves, position=position)
    assert rule in answer["error"]
    assert answer["at"] == len(moves)


def test_after_an_eviction_the_others_play_on(replay):
    answer = replay("red green blue", ["I3-J3", "C3-D3"], position=RAID)
    assert (answer["out"], answer["winner"], answer["turn"]) == (["blue"], None, "red")


def test_a_third_players_token_only_blocks(replay):
    green = ["J3", "A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3"]
    assert "I3-J3" not in replay("red green", [], position=RAID | {"green": green})["legal"]


def test_the_family_rules_allow_no_eviction_in_the_first_15_rounds(replay):
    early = replay("red blue", [*RED_SHUFFLES[:28], "I3-J3"], position=RAID, family=True)
    assert "first 15 rounds" in early["error"]
    assert replay("red blue", [*RED_SHUFFLES[:30], "I3-J3"], position=RAID, family=True)["winner"] == "red"


def test_the_family_rules_keep_a_third_players_goal_clear(replay):
    position = {"red": [*RED_ON_THE_ROAD, "I10"]}
    assert "error" not in replay("red green", ["I10-J10"], position=position)
    assert "third player's goal" in replay("red green", ["I10-J10"], position=position, family=True)["error"]


def test_playing_on_for_places(replay):
    over = replay("red green gray", ["I3-J3"], position={"red": GOAL_BUT_ONE})
    assert (over["winner"], over["turn"]) == ("red", None)
    going = replay("red green gray", ["I3-J3", "C3-D3", "E11-E10"], position={"red": GOAL_BUT_ONE}, play_on=True)
    assert (going["winner"], going["turn"], going["places"]) == ("red", "green", ["red"])


def test_a_record_may_be_typed_loosely(replay):
    assert replay("Red BLUE", [" b11 – d9 "]) == replay("red blue", ["B11-D9"])
