"""Whole patterns against sizes, counts and areas that were worked out apart from quiltgen. Lengths are inches."""

import json

import pytest
from shapely import Polygon
from support import CASES

import quiltgen
from quiltgen.api.loading import read
from quiltgen.model.quilt import Quilt

FOLDER = CASES / "patterns"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.mark.parametrize("saved_first", [False, True])
@pytest.mark.parametrize("name", EXPECTED)
def test_size_patches_and_areas(name, saved_first):
    quilt, expected = quiltgen.load(FOLDER / name), EXPECTED[name]
    if saved_first:
        quilt = Quilt.of(read(quiltgen.pattern_file(quilt).data, name))
    exported = json.loads(quiltgen.export(quilt, "json").data)
    patches = [patch for patch in exported["patches"] if patch["kind"] == "patch"]
    assert [exported["width"] / 25.4, exported["height"] / 25.4] == pytest.approx(expected["size"], abs=0.002)
    assert len(patches) == expected["patches"]
    assert {patch["fabric"] for patch in patches} == set(expected["fabrics"])
    for fabric, area_and_center in expected["fabrics"].items():
        polygons = [Polygon([(x / 25.4, y / 25.4) for x, y in p["polygon"]]) for p in patches if p["fabric"] == fabric]
        area = sum(polygon.area for polygon in polygons)
        center = (sum(each.area * each.centroid.coords[0][axis] for each in polygons) / area for axis in (0, 1))
        assert [area, *center] == pytest.approx(area_and_center, rel=1e-4, abs=0.002)
