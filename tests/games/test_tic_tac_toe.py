"""Tic-tac-toe has its published counts of games, and its records and boards are judged correctly."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from support import ROOT
from support.boards import quilt_of, repainted

import quiltgen
from quiltgen.gameplay.two_player.rules import Result
from quiltgen.games.tic_tac_toe.definition import GAME
from quiltgen.games.tic_tac_toe.rules import Position


@cache
def games_from(position: Position) -> Counter[int | None]:
    """Count the complete games from a position by the side that wins, or None for a draw."""
    rules = GAME.rules
    if moves := rules.moves(position):
        return sum((games_from(rules.after(position, move)) for move in moves), Counter())
    winners = {Result.WIN: position.side, Result.LOSS: 1 - position.side, Result.DRAW: None}
    return Counter([winners[rules.ending(position).result]])


def test_there_are_exactly_255168_complete_games() -> None:
    games = games_from(GAME.rules.start)
    assert games.total() == 255_168
    assert games == {0: 131_184, 1: 77_904, None: 46_080}


@pytest.mark.parametrize(
    ("moves", "winner"),
    [
        ("b2 b3 a1 c1 c3", "red"),
        ("a1 b2 a2 a3 b1 c1", "gold"),
        ("b2 a3 a2 c2 b3 b1 c1 a1 c3", None),
        ("a3 b3 c3 a2 b2 c2 b1 a1 c1", "red"),
    ],
)
def test_a_finished_record_names_its_winner(moves: str, winner: str | None) -> None:
    answer = quiltgen.replay(None, {"game": "tic-tac-toe", "moves": moves.split()})
    assert answer == {"turn": None, "winner": winner, "legal": []}


@pytest.mark.parametrize(("move", "reason"), [("b2", "b2 is taken"), ("d4", "no square d4")])
def test_an_illegal_move_is_told_its_rule(move: str, reason: str) -> None:
    answer = quiltgen.replay(None, {"game": "tic-tac-toe", "moves": ["b2", move]})
    assert answer["at"] == 2
    assert reason in answer["error"]


def test_a_square_that_breaks_the_nine_patch_is_named(tmp_path: Path) -> None:
    board = tmp_path / "board.toml"
    board.write_text(
        """
        games = ["tic-tac-toe"]
        grid = '''
        B B B
        . B .
        B . B
        '''
        [colors]
        blue = { key = "B", main = "navy" }
        cream = { key = ".", main = "ivory" }
        """,
        encoding="utf-8",
    )
    findings = quiltgen.verify(quiltgen.load(board)).to_json()["findings"]
    assert [(finding["code"], finding["cells"]) for finding in findings] == [("square-color", ["B1"])]


def test_the_classic_board_does_not_pass_for_a_nine_patch() -> None:
    assert not quiltgen.verify(quiltgen.load("classic"), "tic-tac-toe").ok


def test_a_scrap_may_stand_among_the_squares_and_a_wrong_one_gets_its_fix():
    board = (ROOT / "patterns" / "tic-tac-toe.toml").read_text(encoding="utf-8")
    assert quiltgen.verify(quilt_of(repainted(board, C3="Y"))).ok
    finding = quiltgen.verify(quilt_of(repainted(board, C3="."))).to_json()["findings"][0]
    assert (finding["code"], finding["fix"], finding["fix_color"]) == ("square-color", ["C3"], "blue-light")
