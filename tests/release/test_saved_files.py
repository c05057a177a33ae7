"""What a release could save, every later one opens whole. The files in first/ are never edited."""

import json

import pytest
from support.release import FIRST, geometry

import quiltgen
from quiltgen.model.cells import kind_of


def test_pattern_format_1():
    quilt = quiltgen.load(FIRST / "format-1.toml")
    pattern, size = quilt.pattern, quilt.size
    assert (pattern.name, pattern.description, pattern.games) == ("Sampler für Zoë", "One cell of each kind.", ())
    assert (size.width, size.cell, size.borders, size.seam.mm) == (300, 80, (25,), 5)
    assert "".join(kind_of(cell).sign for row in pattern.grid for cell in row) == "/\\%^_<>@"
    assert [fabric.name for fabric in pattern.grid[0][1].fabrics] == ["red", "night blue-light"]
    assert [(pattern.shade(fabric), pattern.real_name(fabric)) for fabric in pattern.fabrics[:3]] == [
        ("#b5232f", "Tomato"),
        ("#e58b86", "Peony"),
        ("#000080", ""),
    ]
    assert [patch.fabric.name for patch in quilt.surround] == [
        *["night blue"] * 4,
        *("red", "cream", "red-light", "cream"),
        *["red-light"] * 4,
        *("red", "cream"),
    ]
    assert [(circle.side, circle.at) for circle in pattern.borders[0].circles] == [("top", "B"), ("left", "3")]


def test_records_of_release_1(run):
    race, quiz = map(json.loads, run("replay", FIRST / "records-1.jsonl", "--json").out.splitlines())
    assert (race["turn"], "A9-A10" in race["legal"], "I3-J3" in race["legal"]) == ("red", True, False)
    assert quiz == {"turn": None, "winner": "red", "position": {"red": 10, "green": 2}, "places": ["red", "green"]}


@pytest.mark.parametrize("name", ["new.toml", "new.csv", "new.xlsx"])
def test_starter_files(name):
    kept = json.loads((FIRST / "answers" / "classic.json").read_text(encoding="utf-8"))
    quilt = quiltgen.load(FIRST / name)
    assert geometry(quilt) == kept["geometry"]
    assert quiltgen.verify(quilt).flawless


def test_proofs_of_both_games(run):
    kept = (FIRST / "answers" / "proofs.jsonl").read_text(encoding="utf-8").splitlines()
    today = run("replay", FIRST / "proofs.jsonl", "--json").out.splitlines()
    for old, new in zip(map(json.loads, kept), map(json.loads, today), strict=True):
        assert old.items() <= new.items()
