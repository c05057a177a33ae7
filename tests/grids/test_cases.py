"""Spreadsheets as quilters plan in them. expected.json is for cells of 2″, and gives areas in such cells."""

import json
from collections import Counter

import pytest
from shapely import Polygon
from support import CASES

import quiltgen
from quiltgen.model.cells import kind_of

EXPECTED = json.loads((CASES / "grids" / "expected.json").read_text(encoding="utf-8"))
INCH = 25.4


@pytest.mark.parametrize("name", EXPECTED)
def test_a_planned_grid(name, run, tmp_path):
    expected = EXPECTED[name]
    result = run("export", CASES / "grids" / name, "--cell", "2in", "-o", "out.json")
    assert result.code == 0
    assert ("Warning" in result.err) == expected.get("warns", False)
    exported = json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))
    patches = [patch for patch in exported["patches"] if patch["kind"] == "patch"]
    areas = Counter()
    for patch in patches:
        areas[patch["fabric"]] += Polygon(patch["polygon"]).area / (2 * INCH) ** 2
    found = {
        "center": [round((exported[side] - 2 * exported["seam"]) / INCH, 3) for side in ("width", "height")],
        "areas": sorted(round(area, 3) for area in areas.values()),
        "patches": len(patches),
    }
    assert {key: found[key] for key in expected.keys() & found} == {
        key: expected[key] for key in expected.keys() & found
    }
    assert set(expected.get("shades", ())) <= set(exported["colors"].values())
    assert set(expected.get("names", ())) <= {fabric.lower() for fabric in areas}


def test_three_spellings_of_a_pinwheel_give_the_same_triangles():
    def lighter_halves(name):
        pattern = quiltgen.load(CASES / "grids" / name).pattern
        return [(kind_of(pattern[s]).sign, [f.color == "white" for f in pattern[s].fabrics]) for s in pattern.spots()]

    typed = lighter_halves("triangle-slash.csv")
    assert typed[1:3] == [("/", [True, False]), ("\\", [False, True])]
    assert lighter_halves("triangle-glyphs.xlsx") == lighter_halves("triangle-gradient.xlsx") == typed
