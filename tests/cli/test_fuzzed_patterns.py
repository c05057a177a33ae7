"""Seeded fuzzing of pattern files with blocks: each gives a quilt that can be saved, or a clear error."""

import copy
import json
import os
import tomllib
from random import Random

import pytest
from support import ROOT
from support.sweeps import how_many

import quiltgen
from quiltgen.formats.pattern.reader import read_pattern
from quiltgen.model.quilt import Quilt

ROUNDS = int(os.environ.get("QUILTGEN_FUZZ_ROUNDS", how_many(50, 400)))
COLORS = """
[colors]
red = { key = "R", main = "red", fabric = "Kona", precut = "fat-quarter", have = "18 x 21in", one_way = true }
cream = { key = ".", main = "ivory", width = "54in" }
navy = { key = "N", main = "#123", light = "#abc", assorted = true }
[blocks.star]
from = "nine-patch"
colors = ["red", "cream"]
[blocks.goose]
draft = [2, 1]
patches = [
  { color = "red", points = [[0, 1], [1, 0], [2, 1]] },
  { color = "cream", points = [[0, 0], [1, 0], [0, 1]] },
  { color = "cream", points = [[1, 0], [2, 0], [2, 1]] },
]
[blocks.bars]
draft = [2, 2]
patches = [{ color = "navy", box = [0, 0, 2, 1] }, { color = "red-light", box = [0, 1, 2, 1] }]
[blocks.cells]
grid = "R R/.\\n. N"
columns = [1, 2]
rows = [2, 1]
[blocks.nested]
layout = "goose:flip:90 cells"
across = 2
down = 2
"""
LAYOUT = 'format = 2\nlayout = "star nested\\nbars:270 cream"\n'
SAMPLES = {
    "sashing": f'{LAYOUT}block = "8 x 12in"\nacross = 3\ndown = 2\nbinding = "navy"\nmethod = "quick"\n{COLORS}'
    '[sashing]\ncolor = "navy"\nwidth = "1.5in"\ncornerstones = "red"\naround = true\n'
    '[[borders]]\ncolor = "red"\nwidth = "1in"\n[[borders]]\ncolor = "navy"\nwidth = "4in"\ncornerstones = "red"',
    "on point": f'{LAYOUT}size = "90cm"\nseam = "1cm"\n{COLORS}[on_point]\ntriangles = "cream"\nbetween = "bars"',
    "measured": f'{LAYOUT}columns = ["8in", "6in"]\nrows = ["9in"]\n{COLORS}',
    "classic": (ROOT / "patterns" / "classic.toml").read_text(encoding="utf-8"),
}
SCRAPS = [*"\"',\n=[]{}#:\\/@.0- ", "'''", "flip", ":45", "star", "nested", "-light", "1e999", "²", "[[borders]]\n"]
ODD_VALUES = [
    *(0, 1, 2, -1, 7, 201, 10**30, 0.5, 1e-9, 1e308, float("inf"), float("nan"), True),
    *("", " ", "0in", "1mm", "3m", "1e9cm", "2 x 3in", "²", "red", "star", "nested", "goose:flip:", "../classic"),
    *([], [[]], [0, 0], [1], ["1in", 2], [[0, 0], [0, 0], [0, 0]], {}, [{}], {"color": "red"}),
]


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value)


def places(value):
    """Each container within the value, once with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def with_wrong_values(text, random):
    document = tomllib.loads(text)
    for _ in range(random.choice([1, 1, 2])):
        (container, key), (other, other_key) = random.choices(list(places(document)), k=2)
        match random.randrange(6):
            case 0:
                del container[key]
            case 1:
                container[key] = copy.deepcopy(other[other_key])
            case 2 if isinstance(container, dict) and isinstance(other, dict):
                container[other_key] = copy.deepcopy(other[other_key])
            case _:
                container[key] = copy.deepcopy(random.choice(ODD_VALUES))
    return "".join(f"{json.dumps(key)} = {as_toml(value)}\n" for key, value in document.items())


def mistyped(text, random):
    start = random.randrange(len(text))
    return text[:start] + random.choice(SCRAPS) + text[start + random.choice([0, 1, 1, 3, 8, 60]) :]


def fault_in(text):
    try:
        quilt = Quilt.of(read_pattern(text, "Test"))
    except quiltgen.InputError as error:
        return None if str(error).endswith((".", "?", "@")) and len(str(error)) < 700 else f"unclear: {error}"
    if quilt.pattern.rows * quilt.pattern.columns > 200:
        return None
    saved = Quilt.of(read_pattern(quiltgen.pattern_file(quilt).data.decode(), "Test"))
    json.dumps(quiltgen.verify(quilt).to_json(), allow_nan=False)
    return None if saved.to_json() == quilt.to_json() else "it is saved as another quilt"


@pytest.mark.parametrize("damage", [with_wrong_values, mistyped])
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_damaged_pattern(sample, damage):
    assert Quilt.of(read_pattern(SAMPLES[sample], "Test")).patches()
    for seed in range(ROUNDS // 4 if sample == "classic" else ROUNDS):
        text = damage(SAMPLES[sample], Random(seed))
        assert fault_in(text) is None, text
