"""The race as the Play tab is told it."""

from random import Random

import pytest
from support.play import ALMOST_THERE, RACE, RAID, Game
from support.sweeps import covering, sample

import quiltgen
from quiltgen.model.errors import RuleError

ONE_LEFT_HOME = {**RAID, "blue": ["J3", "I5", "A5", "A6", "A7", "A8", "B5", "B6", "B7"]}
SHUFFLES = ["A10-A9", "L3-L4", "A9-A10", "L4-L3"] * 8


def test_taking_back_includes_the_bots_reply_and_playing_again_restores_it():
    game = Game(RACE, "red blue", {"blue": "random"})
    views = [game.view]
    for move in ("B11-D9", "A10-A9", "C12-D12"):
        assert game.do("move", move=move)["waits_for"] == "bot"
        views.append(game.do("bot"))
    assert [game.do("back")["tokens"] for _ in range(3)] == [view["tokens"] for view in views[2::-1]]
    assert not game.view["can_go_back"]
    assert [game.do("forward")["log"] for _ in range(3)] == [view["log"] for view in views[1:]]
    assert not game.view["can_go_forward"]


def test_another_move_replaces_those_that_were_taken_back():
    game = Game(RACE, "red blue", moves=SHUFFLES[:3])
    game.do("back")
    game.do("back")
    game.do("move", move="K2-I4")
    assert (game.match["record"]["moves"], game.view["can_go_forward"]) == (["A10-A9", "K2-I4"], False)


def test_nobody_moves_for_someone_else():
    with pytest.raises(RuleError, match="Red's turn"):
        Game(RACE, "red blue", {"red": "greedy"}).do("move", move="B11-D9")
    with pytest.raises(RuleError, match="Red's turn"):
        Game(RACE, "red blue").do("bot")


def test_bots_alone_wait_when_a_move_is_taken_back():
    game = Game(RACE, "red blue", {"red": "greedy", "blue": "greedy"}, moves=SHUFFLES[:3])
    assert game.do("back")["waits_for"] == "go-ahead"
    assert (game.do("resume")["waits_for"], game.view["turns_played"]) == ("bot", 2)


@pytest.mark.parametrize(("seed", "family"), covering(sample(range(3), 2), [False, True]))
def test_exactly_the_moves_that_allow_an_eviction_carry_a_warning(classic, seed, family):
    """A dawdler against the raider, whose chances are read from the legal moves."""

    def can_be_evicted(move):
        start, end = move.split("-")
        red_spots = {*game.view["tokens"]["red"], end} - {start}
        record = {**game.match["record"], "moves": [*game.match["record"]["moves"], move]}
        return any(reply.split("-")[-1] in red_spots for reply in quiltgen.replay(classic, record)["legal"])

    game, chance, warned = Game(RACE, "red blue", {"blue": "raider"}, family=family, moves=[]), Random(seed), False
    while game.view["turn"] and game.view["turns_played"] < 60:
        offers = {f"{start}-{o['route'][-1]}": o for start, own in game.view["moves"].items() for o in own}
        is_lost = "No move prevents it" in game.notices
        for move in chance.sample(sorted(offers), 4):
            assert can_be_evicted(move) == (is_lost or bool(offers[move]["risk"]))
        warned = is_lost or bool(offers[move]["risk"])
        if game.do("move", move=move)["turn"]:
            game.do("bot")
    assert warned or "Red is evicted" not in game.notices


def test_a_raid_is_announced_two_moves_ahead():
    near = {"red": ["H4", *RAID["red"][1:]]}
    assert "Red is two moves from landing on your token" in Game(RACE, "blue red", position=near).notices
    assert "Red can evict you next turn, from I3" in Game(RACE, "blue red", position=RAID).notices
    assert Game(RACE, "blue red", position=RAID, family=True).notices == ""
    assert Game(RACE, "blue red").notices == ""


def test_a_raid_that_a_third_players_move_could_open_is_announced():
    position = {"red": ["G3", *RAID["red"][1:]], "green": ["G2", "A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3"]}
    game = Game(RACE, "blue green red", position=position)
    assert "One move of Green could let Red land on your token on K1" in game.notices
    game.do("move", move="L3-L4")
    game.do("move", move="G2-H3")
    assert ["G3", "I3", "K1"] in [offer["route"] for offer in game.view["moves"]["G3"] if offer["evicts"]]


def test_the_end_of_the_truce_is_announced_when_eviction_becomes_possible():
    def after(count):
        return Game(RACE, "red blue", position=RAID, family=True, moves=SHUFFLES[:count])

    assert "truce is over" not in after(29).notices
    assert "Red can evict you next turn" in after(29).notices
    assert "truce is over" in after(30).notices
    assert any(offer["evicts"] for offer in after(30).view["moves"]["I3"])
    assert sum("truce is over" in entry["text"] for entry in after(32).view["log"]) == 1


def test_a_winner_is_announced_at_once_when_the_others_play_on():
    game = Game(RACE, "red green gray", position=ALMOST_THERE, play_on=True)
    view = game.do("move", move="I3-J3")
    assert (view["headline"], game.notices) == ("Your turn, Green", "Red wins! The others play on for places.")
    assert view["log"][-1]["text"] == "Red has filled the goal. Red wins!"


def test_every_token_has_a_move_or_a_reason():
    view = Game(RACE, "red blue").view
    assert {*view["moves"], *view["remarks"]} >= set(view["tokens"]["red"])
    assert (
        view["remarks"]["A12"]
        == "The token on A12 cannot move. It can neither step onto nor hop over what stands on A11, B11 and B12."
    )


@pytest.mark.parametrize(
    ("players", "position", "reason"),
    [("red blue", {}, "out of your home"), ("red blue", RAID, "evicts Blue"), ("red", ALMOST_THERE, "fills your goal")],
)
def test_a_hint_is_a_legal_move_with_its_reason(players, position, reason):
    game = Game(RACE, players, position=position)
    game.do("hint")
    start, *_, end = game.hint["route"]
    assert reason in game.hint["text"]
    assert game.do("move", move=f"{start}-{end}")["turns_played"] == 1


def test_the_first_rounds_say_that_a_token_left_at_home_loses():
    assert "you lose if Blue lands" in Game(RACE, "red blue").view["reminder"]
    assert "after the truce" in Game(RACE, "red blue", family=True).view["reminder"]
    assert Game(RACE, "red green").view["reminder"] == ""
    three_rounds = ["C10-C9", "J3-J4", "C9-C10", "J4-J3", "C10-C9", "J3-J4"]
    assert Game(RACE, "red blue", moves=three_rounds).view["reminder"] == ""


def test_a_warning_names_every_token_that_can_be_hit(classic):
    reds_moves = quiltgen.replay(classic, {"game": RACE, "players": ["red", "blue"], "position": RAID})["legal"]
    game = Game(RACE, "blue red", position=RAID)
    can_be_hit = {move.split("-")[1] for move in reds_moves} & set(game.view["tokens"]["blue"])
    assert set(game.view["danger"]["spots"]) == can_be_hit
    assert "from I3 onto your token on K1, J2, J3 or K3" in game.notices


def test_a_token_with_only_red_dots_does_not_ask_for_a_yellow_one():
    view = Game(RACE, "blue red", position=ONE_LEFT_HOME).view
    has_safe_move = {start: not all(offer["risk"] for offer in offers) for start, offers in view["moves"].items()}
    assert set(has_safe_move.values()) == {True, False}
    assert {start: "yellow dot" in view["prompts"][start] for start in has_safe_move} == has_safe_move
