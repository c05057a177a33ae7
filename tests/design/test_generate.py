import pytest
from support.sweeps import how_many

import quiltgen
from quiltgen import InputError
from quiltgen.design.palettes import PALETTES
from quiltgen.model.cells import kind_of
from quiltgen.model.spots import Spot

OWN_COLORS = "crimson, navy, gold, seagreen, sienna, orchid, slategray, #ff9ec7"


def is_mirror_symmetric(pattern):
    """In colored against neutral patches. A layout that is cannot form a hooked cross."""

    def ground(cell):
        flags = [fabric.color == pattern.neutral for fabric in cell.fabrics]
        return (kind_of(cell).sign, flags) if len(set(flags)) > 1 else flags[0]

    return all(
        ground(pattern[s].mirrored()) == ground(pattern[Spot(s.row, pattern.columns - 1 - s.column)])
        for s in pattern.spots()
    )


def is_fair(pattern):
    """A quarter turn only exchanges colors."""
    pairs = set()
    for spot in pattern.spots():
        cell, image = pattern[spot].turned(), pattern[spot.turned(pattern.rows)]
        if kind_of(cell) != kind_of(image):
            return False
        pairs |= {(a.color, b.color) for a, b in zip(cell.fabrics, image.fabrics, strict=True)}
    return len(pairs) == len(dict(pairs))


@pytest.mark.parametrize("palette", PALETTES)
def test_generated_boards_verify_are_fair_and_form_no_hooked_cross(palette):
    grids, seeds = set(), range(PALETTES.index(palette), how_many(15, 200), len(PALETTES))
    for seed in seeds:
        quilt = quiltgen.generate(seed=seed, palette=palette)
        verdict = quiltgen.verify(quilt)
        assert (verdict.flawless, len(verdict.proofs)) == (True, 11)
        assert is_fair(quilt.pattern)
        assert is_mirror_symmetric(quilt.pattern)
        assert palette != "color-blind" or not verdict.findings
        grids.add(quilt.pattern.grid)
    assert len(grids) >= 0.95 * len(seeds)


@pytest.mark.parametrize("name", ["classic", "color-to-color", "friends"])
def test_the_shipped_boards_are_fair_and_form_no_hooked_cross(name):
    pattern = quiltgen.load(name).pattern
    assert is_fair(pattern)
    assert is_mirror_symmetric(pattern)


@pytest.mark.parametrize(
    "flags",
    [
        ("--palette", OWN_COLORS),
        ("--grid", "16"),
        ("--grid", "40", "--game", "color-to-color"),
        ("--grid", "8", "--game", "friends", "--palette", "red blue gold teal"),
        ("--palette", "jewel", "-o", "mine.toml"),
    ],
)
def test_the_saved_file_verifies(flags, run):
    assert run("generate", "-o", "mine.toml", *flags).code == 0
    assert run("verify", "mine.toml", "--strict").code == 0


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"grid": 10}, "raided"),
        ({"grid": 13}, "even side"),
        ({"palette": "red, blue"}, "needs 8 colors"),
        ({"palette": OWN_COLORS.replace("orchid", "darkblue")}, "too much alike"),
        ({"palette": "harvst"}, 'Did you mean "harvest"'),
        ({"size": "20cm"}, "hard to pick up"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(options, reason, monkeypatch):
    monkeypatch.setattr("quiltgen.design.generate._ATTEMPTS", how_many(5, 200))
    with pytest.raises(InputError, match=reason):
        quiltgen.generate(**options)
