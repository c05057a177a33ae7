"""Photos of her fabrics, and the stash, through the page's jobs."""

import io
import json
from collections import Counter
from itertools import pairwise

import pytest
from PIL import Image
from support.studio import Designer, job_runner

import quiltgen
from quiltgen.api.studio.designs import Designs
from quiltgen.api.studio.dispatch import Studio
from quiltgen.grids.fabric_list import read_fabric_list

RAILS = """
block = "8in"
across = 2
layout = "rail rail:90"
binding = "cream"
[blocks.rail]
layout = "red\\ncream"
[colors]
red = { main = "#c02030" }
cream = { main = "#fffff0" }
"""
SOLIDS = "Name;Hex\r\nTomato;#c8372d\r\nSnow;#ffffff\r\nZoë’s blue, dark;#102060\r\n".encode("cp1252")


def stripes():
    """A JPEG that is black on the left and blue on the right."""
    picture = Image.new("RGB", (80, 80), "black")
    picture.paste("blue", (40, 0, 80, 80))
    picture.save(data := io.BytesIO(), "JPEG")
    return data.getvalue()


@pytest.fixture
def rails(tmp_path):
    return Designer(tmp_path, RAILS)


def send(designer, job, data):
    return json.loads(designer.studio.dispatch(job, data).data)


def with_stripes(designer):
    kept = send(designer, "photos/add", stripes())
    (fabric,) = designer.ask("stash/add", fabrics=[{**kept, "name": "Stripes", "photo_width": "2"}], system="inches")[
        "fabrics"
    ]
    return designer.edit("color", old="red", **fabric)


def changes_of_color(picture, points):
    is_blue = [picture.getpixel(point)[2] > 128 for point in points]
    return sum(one != other for one, other in pairwise(is_blue))


def test_a_photo_shows_at_true_scale_and_turns_with_its_patch(rails):
    picture = Image.open(io.BytesIO(with_stripes(rails).reply("download", file="picture.png").data)).convert("RGB")
    inch = picture.width / 16.5
    along = [round(inch * (0.5 + step / 10)) for step in range(75)]
    assert changes_of_color(picture, [(x, round(2 * inch)) for x in along]) in (7, 8)
    assert changes_of_color(picture, [(round(14 * inch), y) for y in along]) in (7, 8)
    angles = [
        patch[2] for shape in rails.view["picture"]["shapes"] for patch in shape["patches"] if patch[0] == "Stripes"
    ]
    assert angles == [[0], [90]]
    assert next(f["photo"]["width"] for f in rails.view["fabrics"] if f["name"] == "Stripes") == 50.8


def test_the_saved_design_has_its_photo_on_the_command_line_and_on_its_card(rails, tmp_path):
    saved = with_stripes(rails).edit("color", old="Stripes", name="Lines", main="#000080").ask("designs/save")
    assert quiltgen.load(tmp_path / saved["file"]).pattern.colors["Lines"].image.photo.data == stripes()
    assert b"data:image/jpeg" in rails.studio.dispatch("thumbnail", query={"id": saved["id"]}).data


def test_a_design_whose_photo_is_missing_opens_and_downloads_with_a_warning(rails, tmp_path):
    elsewhere = Designer(tmp_path / "other", with_stripes(rails).text)
    assert "not in your folder" in elsewhere.reply("download", file="picture.png").document["warnings"][0]
    assert "does not hold them" in rails.reply("download", file="pattern.toml").document["warnings"][0]


def test_the_photos_of_a_file_on_the_command_line_come_into_the_folder(tmp_path):
    (tmp_path / "stripes.jpg").write_bytes(stripes())
    (tmp_path / "mine.toml").write_text(
        RAILS.replace('"#c02030"', '"#c02030", image = "stripes.jpg", image_width = "2in"')
    )
    studio = Studio(quiltgen.load(tmp_path / "mine.toml"), True, Designs(tmp_path / "designs", []))
    text = json.loads(studio.dispatch("start").data)["design"]["pattern"]
    saved = Designer(tmp_path / "designs", text).ask("designs/save")
    assert quiltgen.load(tmp_path / "designs" / saved["file"]).pattern.colors["red"].image.photo.data


@pytest.mark.parametrize("name", ["../stripes.jpg", "photos/0123456789abcdef.jpg", "stash.csv", ""])
def test_only_a_picture_in_the_folder_is_shown(tmp_path, name):
    (tmp_path / "stripes.jpg").write_bytes(stripes())
    designer = Designer(tmp_path / "designs", RAILS)
    send(designer, "stash/load", SOLIDS)
    assert designer.studio.dispatch("photo", query={"name": name}).status == 400


def test_the_stash_outlasts_a_restart_and_serves_as_a_palette(rails, tmp_path):
    with_stripes(rails)
    assert send(rails, "stash/load", SOLIDS)["summary"] == "Added 3 fabrics."
    again = send(rails, "stash/load", b"tomato, #ff0000\nMoss, #406020")
    assert again["summary"] == "Added 1 fabric. Your own shade stays for Tomato."
    fabrics = Designer(tmp_path, RAILS).ask("stash/list")["fabrics"]
    assert fabrics == again["fabrics"]
    assert [(f["name"], f["photo_width"]) for f in fabrics][::3] == [("Stripes", "2″"), ("Zoë’s blue, dark", "")]
    assert [color.main for color in read_fabric_list((tmp_path / "stash.csv").read_bytes())] == [
        f["main"] for f in fabrics
    ]
    assert rails.ask("stash/remove", names=[f["name"] for f in fabrics])["fabrics"] == []
    assert rails.ask("stash/add", fabrics=fabrics)["fabrics"] == fabrics


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_stash_whose_columns_she_has_moved_keeps_its_photos(tmp_path, encoding):
    rows = f"Photo width;Hex;Photo;Name\n8.5in;#35507a;photos/{'0' * 16}.jpg;Roses\n;#c8372d;;Tomato\n"
    (tmp_path / "stash.csv").write_text(rows, encoding=encoding)
    fabrics = job_runner(tmp_path)("stash/list")["fabrics"]
    assert [(each["name"], each["photo_width"]) for each in fabrics] == [("Roses", "8½″"), ("Tomato", "")]


def test_a_stash_that_cannot_be_read_is_named_and_never_overwritten(rails, tmp_path):
    (tmp_path / "stash.csv").write_text("Name,Hex\nTomato,#c8372d\nSnow,#ffz\n")
    assert send(rails, "stash/load", SOLIDS)["error"].startswith("stash.csv: row 3")
    assert "#ffz" in (tmp_path / "stash.csv").read_text()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"photo_width": ""}, "real width"),
        ({"photo_width": "1mm"}, "from 1 cm"),
        ({"name": "snow"}, "another name"),
        ({"name": "# 5"}, "misread"),
    ],
)
def test_a_fabric_that_cannot_be_kept_is_refused(rails, changes, words):
    before = send(rails, "stash/load", SOLIDS)["fabrics"]
    fabric = {**send(rails, "photos/add", stripes()), "name": "Stripes", "photo_width": "2in", **changes}
    assert words in rails.ask("stash/add", fabrics=[fabric])["error"]
    assert rails.ask("stash/list")["fabrics"] == before


def test_a_quilt_is_matched_to_the_stash(rails):
    rails.edit("match", fabrics=send(rails, "stash/load", SOLIDS)["fabrics"])
    assert Counter(patch.fabric.name for patch in rails.quilt.patches()) == {"Tomato": 2, "Snow": 6}
    assert rails.view["notes"] == ["Your nearest fabrics: Tomato for red; Snow for cream."]
