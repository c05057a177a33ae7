import json
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from shapely import Polygon
from support import ROOT

import quiltgen

NAMES = ["classic", "color-to-color", "friends", "ohio-star"]


def test_json(classic):
    data = json.loads(quiltgen.export(classic, "json").data)
    assert [data[key] for key in ("width", "height", "cell", "seam")] == [460, 460, 32.5, 7.5]
    kinds = [patch["kind"] for patch in data["patches"]]
    assert [kinds.count(kind) for kind in ("patch", "binding", "applique")] == [192, 4, 4]
    rail = {p["fabric"]: Polygon(p["polygon"]).bounds for p in data["patches"] if p["cell"] == "F10"}
    assert rail == {"yellow": (197.5, 327.5, 230, 350), "yellow-light": (197.5, 350, 230, 360)}


@pytest.mark.parametrize("name", NAMES)
def test_svg_has_each_fabrics_true_area(name):
    quilt = quiltgen.load(name)
    root = ElementTree.fromstring(quiltgen.export(quilt).data)
    assert root.get("width") == f"{quilt.size.width:g}mm"
    unit = quilt.size.width / float(root.get("viewBox").split()[2])
    for fabric in quilt.pattern.fabrics:
        paths = (path.get("d") for path in root.iter() if path.get("fill") == quilt.pattern.shade(fabric))
        rings = (re.findall(r"([\d.]+) ([\d.]+)", ring) for path in paths for ring in path.split("M")[1:])
        area = sum(Polygon([(float(x), float(y)) for x, y in ring]).area for ring in rings) * unit**2
        assert area == pytest.approx(sum(p.polygon.area for p in quilt.patches() if p.fabric == fabric), rel=1e-4)


@pytest.mark.parametrize("name", NAMES)
def test_png_shows_each_patch_in_its_shade(name):
    quilt = quiltgen.load(name)
    image = Image.open(BytesIO(quiltgen.export(quilt, "png").data))
    assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(quilt.size.width, abs=0.3)
    for patch in quilt.patches():
        pixel = image.getpixel(tuple(int(place * image.width / quilt.size.width) for place in patch.middle))
        assert "#" + bytes(pixel[:3]).hex() == quilt.pattern.shade(patch.fabric)


def test_list_names_every_shipped_pattern(run):
    shipped = {path.stem for path in (ROOT / "patterns").glob("*.toml")}
    assert set(NAMES) <= shipped <= set(re.findall(r"^ *([a-z-]+) ", run("list").out, re.MULTILINE))
