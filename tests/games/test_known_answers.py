"""Answers computed by a separate, plain implementation."""

import json

import pytest
from support import CASES

from quiltgen.games.race.board import read_board
from quiltgen.games.race.rules import Race

VERDICTS = json.loads((CASES / "verdicts.json").read_text())


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", cases("perft"), ids=lambda case: "-".join(case["players"]))
def test_perft(case, classic):
    race = Race(read_board(classic.lattice), case["players"])

    def count(position, depth):
        moves = race.legal_moves(position)
        return len(moves) if depth == 1 else sum(count(race.after(position, move), depth - 1) for move in moves)

    assert [count(race.start(), depth) for depth in (1, 2, 3, 4)] == case["sequences"]


@pytest.mark.parametrize("game", ["color-to-color", "friends"])
def test_records(game, run, tmp_path):
    (tmp_path / "games.jsonl").write_text("".join(json.dumps(case["record"]) + "\n" for case in cases(game)))
    result = run("replay", "games.jsonl", "--json")
    for case, line in zip(cases(game), result.out.splitlines(), strict=True):
        answer, expected = json.loads(line), case["expect"]
        if "at" in expected:
            assert answer.pop("error")
        assert answer == {key: sorted(value) if key == "legal" else value for key, value in expected.items()}
    assert result.code == any("at" in case["expect"] for case in cases(game))


def test_odds(run):
    assert run("odds", "--json").json == json.loads((CASES / "odds.json").read_text())


@pytest.mark.parametrize("name", VERDICTS)
def test_verdicts(name, run):
    result = run("verify", CASES / "layouts" / f"{name}.csv", "--game", "color-to-color", "--json")
    players = result.json["games"]["color-to-color"]["players"]
    for finding in result.json["findings"]:
        if finding["code"] == "walled-off":
            players[finding["player"]]["fix_size"] = len(finding["fix"])
    assert {"ok": result.json["ok"], "players": players} == VERDICTS[name]
    assert result.code == (not VERDICTS[name]["ok"])
