"""The booklet's cover, "Before you begin", the coloring page and the templates at the back."""

import re

import pytest
from PIL import Image
from shapely import LineString, Point, Polygon, union_all
from support.boards import plain_quilt, quilt_of
from support.pdfs import MM, outlines, page_texts, pages, rendered, text_of
from support.shipped_booklets import SHIPPED, between, booklet_pdf, booklet_text

import quiltgen
from quiltgen.typesetting.accent import accent_from

CHAPTERS = "Skill level", "Materials", "Before you begin", "Appliqué", "Finishing", "Coloring page", "Templates"
BOARD = 'method = "quick"\ncell = "2in"\n' + plain_quilt("R R B\nR R B\nB R B")
CREDITS = 'format = 3\nauthor = "A. Quilter"\ncopyright = "© 2026 A. Quilter. For personal use."\ncell = "3in"\n'


def luminance(color):
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in color]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("method", ["machine", "hand", "quick"])
def test_the_chapters_come_in_order(method):
    text, place = booklet_text("classic", method), 0
    for chapter in CHAPTERS:
        place = text.index(f" {chapter} ", place)
    assert "From Color to Color" in text[place:]


def test_the_cover_gives_the_sizes_and_counts_nothing():
    cover = page_texts(booklet_pdf("maple-leaves"))[0]
    assert "Finished size about 50⅝″ × 63⅜″ Finished block 9″ × 9″ set 3 × 4, on point" in cover
    assert not re.search(r"\d+ (pieces|seams)", cover)


def test_the_cover_gives_the_blocks_that_were_found_in_a_grid():
    assert "Finished block 10½″ × 10½″ 9 blocks" in page_texts(booklet_pdf("ohio-star"))[0]


def test_a_metric_boards_cover_gives_its_grid_and_its_seam():
    cover = page_texts(booklet_pdf("classic"))[0]
    assert "12 × 12 grid of 3.25 cm squares" in cover
    assert "metric, with 0.75 cm seams" in cover
    assert "metric" not in page_texts(booklet_pdf("ohio-star"))[0]


def test_a_template_has_one_cut_size_and_says_where_that_is_rounded():
    assert (
        "about 2.1 × 2.1 cm. Cut size: 3.5 × 3.5 cm, rounded to the ruler's marks, so the template differs"
        in booklet_text("morris")
    )


def test_a_template_that_strip_sets_replace_says_how_to_use_it():
    assert booklet_text("classic").count("sew one C to one D in place of each segment") == 2


def test_a_template_says_that_it_differs_from_its_cut_size_by_over_a_hair():
    assert "3.2 × 3.2 cm. Cut size: 4.75 × 4.75 cm, rounded to the ruler's marks" in booklet_text("friends")


def test_a_boards_templates_are_optional_but_for_the_circle():
    assert "You need only template I. The others are optional" in booklet_text("classic")
    assert "These templates are optional" in booklet_text("checkers")
    assert "optional" not in booklet_text("classic", "hand").partition("Coloring page")[2].partition("The aim")[0]


def test_the_cover_of_several_sizes_gives_each():
    cover = page_texts(booklet_pdf("irish-chain", None, "baby,throw,queen"))[0]
    for name in ("baby", "throw", "queen"):
        assert f"{name.title()} {quiltgen.load('irish-chain', size=name).size.label}" in cover
    assert cover.count("pictured") == 1


@pytest.mark.parametrize("name", SHIPPED)
def test_the_program_is_named_once(name):
    assert re.findall(r"quiltgen|--\w+", booklet_text(name)) == ["quiltgen"]


@pytest.mark.parametrize(
    ("name", "level"), [("irish-chain", "Beginner"), ("baby-hearts", "Confident beginner"), ("classic", "Experienced")]
)
def test_the_skill_level_follows_the_techniques(name, level):
    assert f"Skill level {level} " in booklet_text(name)


@pytest.mark.parametrize(("repeats", "page"), [(2, 0), (130, 1)])
def test_the_byline_the_copyright_and_short_or_long_notes(repeats, page):
    notes = " ".join(["Sewn for <b>June</b>."] * repeats)
    texts = page_texts(quiltgen.booklet(quilt_of(f'{CREDITS}notes = "{notes}"\n' + plain_quilt("R B\nB R"))).data)
    assert "A quilt pattern by A. Quilter" in texts[0]
    assert all("© 2026 A. Quilter. For personal use." in text for text in texts)
    assert [index for index, text in enumerate(texts) if notes in text] == [page]


@pytest.mark.parametrize("size", [(400, 300), (200, 500)])
def test_the_photo_is_upright_and_undistorted_and_the_drawing_stays(tmp_path, size):
    photo = Image.new("RGB", size, "#00ff00")
    photo.paste("#ff00ff", (0, size[1] // 2, *size))
    photo.save(tmp_path / "cover.png")
    (tmp_path / "q.toml").write_text(f'{CREDITS}photo = "cover.png"\n' + plain_quilt("R B\nB R"), encoding="utf-8")
    quilt = quiltgen.load(tmp_path / "q.toml")
    data = quiltgen.booklet(quilt).data
    (image,) = pages(data)[0].images
    assert image["width"] / image["height"] == pytest.approx(size[0] / size[1], rel=0.01)
    assert max(image["width"], image["height"]) * MM > 150
    x, shown = (image["x0"] + image["x1"]) / 2 * MM, rendered(data, 0, 1)
    assert shown.getpixel((x, image["top"] * MM + 5)) == pytest.approx((0, 255, 0), abs=8)
    assert shown.getpixel((x, image["bottom"] * MM - 5)) == pytest.approx((255, 0, 255), abs=8)
    assert set(quilt.to_json()["colors"].values()) <= {shape.fill for shape in outlines(pages(data)[0])}


@pytest.mark.parametrize("page", [0, -1], ids=["cover", "coloring page"])
@pytest.mark.parametrize("keep_seams", [False, True])
def test_the_pictures_show_just_the_seams_that_are_sewn(page, keep_seams):
    quilt = quilt_of(f"format = 3\nkeep_seams = {str(keep_seams).lower()}\n{BOARD}")
    steps = quiltgen.cutting_plan(quilt).steps_json()
    patches = [Polygon(patch["polygon"]) for patch in steps["parts"][steps["top"]]["patches"]]
    assert (len(patches) == 9) == keep_seams
    shapes = [shape for shape in outlines(pages(quiltgen.booklet(quilt).data)[page]) if not shape.fill]
    frame = max((shape for shape in shapes if len(shape.points) > 2), key=lambda shape: shape.polygon.area)
    (left, top), scale = frame.box[:2], quilt.size.width / frame.size[0]
    lines = (s for s in shapes if len(s.points) == 2 and frame.polygon.contains(Point(s.points[0])))
    drawn = union_all([LineString([((x - left) * scale, (y - top) * scale) for x, y in s.points]) for s in lines])
    sewn = union_all([patch.exterior for patch in patches])
    assert drawn.within(sewn.buffer(0.2))
    assert sewn.within(drawn.buffer(0.2))


@pytest.mark.parametrize("name", SHIPPED)
def test_just_the_abbreviations_that_are_used_are_explained(name):
    text = booklet_text(name)
    opening = between(text, "Before you begin", "Test your seam")
    listed = set(re.findall(r"\b[A-Z]{3}\b", opening.partition("Abbreviations")[2]))
    elsewhere = text.replace(opening, "").split("The rules begin on page")[-1]
    assert listed == set(re.findall(r"\b(WOF|LOF|HST|QST|RST)s?\b", elsewhere))


def test_a_patch_narrower_than_the_seam_brings_a_caution():
    narrow, wide = (quiltgen.booklet(quilt_of(plain_quilt("R^B"), cell=cell)) for cell in ("1.5cm", "2.25cm"))
    assert "narrower than the seam allowance" in narrow.warnings[0]
    assert "narrower than the seam allowance" in text_of(narrow.data)
    assert "narrower" not in text_of(wide.data)


@pytest.mark.parametrize("shade", ["#fff2a0", "#ffd1dc", "#7fc4c0", "#ffff00", "#ffffff", "#24386b"])
def test_the_headings_can_be_read_whatever_the_fabric(shade):
    text = f'cell = "3in"\ngrid = "A B"\n[colors]\na = {{ key = "A", main = "{shade}" }}\n'
    page = pages(quiltgen.booklet(quilt_of(text + 'b = { key = "B", main = "#fffdf8" }')).data)[1]
    color = page.search("Materials")[0]["chars"][0]["non_stroking_color"]
    assert 1.05 / (luminance(color) + 0.05) >= 4.5


def test_the_accent_is_the_main_color_and_not_the_background():
    assert accent_from({"#f7f1e1": 70, "#24386b": 25, "#a8322d": 5}) == "#24386b"


def test_only_the_templates_that_the_steps_use_are_printed():
    def printed(name, method):
        return len(re.findall("Finished size:", booklet_text(name, method)))

    assert printed("ohio-star", "machine") == printed("ohio-star", "quick") == 0
    assert printed("ohio-star", "hand") == len(quiltgen.cutting_plan(quiltgen.load("ohio-star")).templates)
    assert printed("classic", "machine") == len(quiltgen.cutting_plan(quiltgen.load("classic")).templates) - 1, (
        "no border"
    )
    cuts = quiltgen.cutting_plan(quiltgen.load("sampler")).to_json()["rotary"]
    traced = {cut["template"] for cut in cuts if cut["use"] == "trace"}
    assert traced
    assert all(re.search(rf" {letter} [A-Z][^:]*Finished size:", booklet_text("sampler")) for letter in traced)


def test_templates_for_several_sizes_leave_the_counts_to_the_cutting_lists():
    templates = booklet_text("baby-hearts", "hand", "baby,throw").partition("Each template is")[2]
    assert "for your size says how many" in templates
    assert not re.search(r"Cut \d+ \w+ \(fabric", templates)
    assert "(Baby)" in templates and "(Throw)" in templates


def test_a_templates_words_agree_with_its_outline_and_share_its_page():
    (opening,) = (text for text in page_texts(booklet_pdf("classic")) if "Each template includes" in text)
    assert "differs: it is for appliqué" in opening and "0.4 cm" in opening
    assert opening.count("Finished size") > opening.count("rotary cut it")
    assert "the finished size plus 0.75 cm seams; or cut one 6.25 cm square once diagonally" in booklet_text("classic")
