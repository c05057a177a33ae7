"""Each listed game goes through every command, and a game written from the manual does too."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT
from support.pdfs import text_of
from support.shared import document
from support.sweeps import covering

import quiltgen
from quiltgen.gameplay.definition import definition
from quiltgen.model.options import Game

PALETTES = ["classic", "harvest", "seaside", "jewel", "color-blind"]
every_game = pytest.mark.parametrize("game", Game, ids=str)


def shipped(game):
    return quiltgen.load(definition(game).shipped_board)


@every_game
def test_its_shipped_board_is_46_cm_and_has_no_warning(game):
    quilt = shipped(game)
    assert (game in quilt.pattern.games, quilt.size.width, quilt.size.height) == (True, 460, 460)
    assert quiltgen.verify(quilt).flawless


@every_game
def test_its_shipped_board_comes_out_exact_in_inches_too(game):
    assert quiltgen.load(definition(game).shipped_board, size="18in").size.width == pytest.approx(457.2)


@every_game
def test_it_takes_no_other_games_shipped_board_for_its_own(game):
    others = (quilt for quilt in map(shipped, Game) if game not in quilt.pattern.games)
    assert [quilt.pattern.name for quilt in others if quiltgen.verify(quilt, game).ok] == []


@every_game
def test_its_proofs_are_won_games(game, run):
    assert run("verify", definition(game).shipped_board, "--game", game, "--proof", "proof.jsonl").code == 0
    result = run("replay", "proof.jsonl")
    assert result.code == 0
    assert result.out.count("has won") == len(Path("proof.jsonl").read_text(encoding="utf-8").splitlines()) > 1


@pytest.mark.parametrize(("game", "palette"), covering(Game, PALETTES), ids=str)
def test_generated_boards_differ_and_pass_when_read_again(game, palette, run):
    for seed in (1, 2, 3):
        assert run("generate", "--game", game, "--seed", seed, "--palette", palette, "-o", f"{seed}.toml").code == 0
    assert len({str(quiltgen.load(f"{seed}.toml").to_json()) for seed in (1, 2, 3)}) > 1
    assert list(run("verify", "1.toml", "--strict", "--json").json["games"]) == [game]
    assert all(quiltgen.verify(quiltgen.load(f"{seed}.toml")).flawless for seed in (1, 2, 3))


@every_game
def test_bots_play_it_to_the_end(game, run):
    result = run("simulate", "--game", game, "--games", 10, "--json").json
    assert (result["game"], sum(result["wins"].values()) + result.get("draws", 0)) == (game, 10)


@every_game
def test_kit_and_booklet_hold_every_word_of_its_rules(game):
    quilt = shipped(game)
    book = definition(game).rulebook(quiltgen.verify(quilt).playable.boards[game])
    for make in (quiltgen.play_kit, quiltgen.booklet):
        text = text_of(document(make, definition(game).shipped_board))
        assert [p.text for section in book.sections for p in section.paragraphs if p.text not in text] == []


def python(code, folder):
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_verify_loads_no_other_game_and_nothing_that_draws():
    loaded = python("import quiltgen, sys; quiltgen.verify(quiltgen.load('morris')); print(*sys.modules)", ROOT)
    assert set(re.findall(r"quiltgen\.games\.(\w+)", loaded)) == {"morris"}
    assert not re.findall(r"quiltgen\.(?:sheets|typesetting|design)|reportlab", loaded)
