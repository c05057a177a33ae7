"""The two-player games as the Play tab is told them."""

import pytest
from support.play import TWO_PLAYER_GAMES, Game, board_picture, call, new_game
from support.sweeps import is_full

import quiltgen
from quiltgen.api.play import opening
from quiltgen.model.errors import RuleError


@pytest.mark.parametrize("name", TWO_PLAYER_GAMES)
def test_a_person_who_follows_the_hints_plays_to_the_end_and_the_record_agrees(name, monkeypatch):
    if not is_full():
        monkeypatch.setattr("quiltgen.gameplay.screen.two_player._HINTING_BOT", "easy")
    game = new_game(name, "person", "easy")
    spots = {spot["name"] for row in board_picture(game)["rows"] for spot in row}
    while game.view["turn"]:
        if game.view["waits_for"] == "bot":
            game.do("bot")
            continue
        game.do("hint")
        move = game.hint["move"]
        assert move in game.view["choices"]
        assert set(move["taps"]) <= spots
        assert all(game.view["prompts"][" ".join(move["taps"][:count])] for count in range(len(move["taps"])))
        game.do("move", move=move["text"])
    winner = quiltgen.replay(None, call(opening.saved_record, match=game.match)["record"])["winner"]
    assert game.view["headline"] == (f"{winner.capitalize()} wins!" if winner else "The game is drawn")
    assert game.view["log"][-1]["text"] == game.notices != ""


@pytest.mark.parametrize("name", TWO_PLAYER_GAMES)
@pytest.mark.parametrize("bot", ["easy", "medium", "hard"])
def test_taking_back_includes_the_bots_reply(name, bot):
    game = new_game(name, "person", bot)
    start = game.view["tokens"]
    with pytest.raises(RuleError, match="turn"):
        game.do("bot")
    game.do("move", move=game.view["choices"][0]["text"])
    after = game.do("bot")["tokens"]
    assert (game.do("back")["tokens"], game.do("forward")["tokens"]) == (start, after)


def test_a_third_repetition_is_announced_and_then_draws():
    placing = [
        "a1",
        "a4",
        "a7",
        "b2",
        "b4",
        "b6",
        "c3",
        "c4",
        "c5",
        "d1",
        "d3",
        "d2",
        "d6",
        "d5",
        "e4",
        "d7",
        "f2",
        "f4",
    ]
    shuffle = ["e4-e5", "f4-g4", "e5-e4", "g4-f4"]
    assert "A third time draws" in Game("morris", "", board=None, moves=placing + shuffle).notices
    view = Game("morris", "", board=None, moves=placing + shuffle * 2).view
    assert (view["headline"], view["leading"], view["is_over"]) == ("The game is drawn", None, True)


@pytest.mark.parametrize(
    ("name", "moves", "taps", "reason"),
    [
        ("checkers", [], ["1"], "only 9, 10, 11 or 12"),
        ("checkers", ["11-15", "22-18"], ["9"], "only 15"),
        ("checkers", ["11-15", "22-18"], ["15", "19"], "15x22"),
        ("morris", ["d2"], ["d2"], "d2"),
        ("morris", ["a1", "b2", "a4", "b4"], ["a7", "a1"], "a1"),
    ],
)
def test_a_spot_that_cannot_be_chosen_says_why(name, moves, taps, reason):
    game = Game(name, "", board=None, moves=moves)
    game.do("hint", taps=taps)
    assert reason in game.hint["text"]


def test_a_person_has_her_checkers_nearest():
    seatings = [("person", "easy"), ("easy", "person"), ("person", "person"), ("easy", "easy")]
    assert [new_game("checkers", *who).view["is_turned"] for who in seatings] == [True, False, False, False]


def test_a_record_of_only_a_game_and_its_moves_opens_on_the_shipped_board(classic):
    pattern = quiltgen.pattern_file(classic).data.decode()
    answer = call(opening.open_record, record={"game": "checkers", "moves": ["11-15", "22-18"]}, pattern=pattern)
    assert (answer["view"]["turns_played"], "“Checkers”" in answer["notes"][0]) == (2, True)
