"""How the booklet's pages look: no text overlaps or is cut off, and no page is half empty."""

import re
from collections import Counter
from itertools import groupby, pairwise

import pypdfium2
import pytest
from support.pdfs import outlines, page_texts, pages, rendered
from support.shipped_booklets import SHIPPED, booklet_pdf, booklet_text
from support.text_fit import MARGIN, faults

import quiltgen
from quiltgen.drawing.model import Drawing, Style, Text, box
from quiltgen.drawing.render import render
from quiltgen.model.lengths import System
from quiltgen.typesetting.flow import Panel, growing
from quiltgen.typesetting.pagination import paginate
from quiltgen.typesetting.paper import Stationery

BOOKLETS = [*((name,) for name in SHIPPED), ("table-runner", "hand"), ("irish-chain", None, "baby,throw,queen")]
FOOTER = 10


def blank_share(data, index):
    """The tallest band without ink, as a share of the room above the footer."""
    image = rendered(data, index, 1).convert("L")
    rows = range(MARGIN, min(image.height - MARGIN, 275) - FOOTER)
    blank = (image.crop((0, y, image.width, y + 1)).getextrema()[0] > 250 for y in rows)
    return max((len(list(run)) for is_blank, run in groupby(blank) if is_blank), default=0) / len(rows)


@pytest.mark.parametrize("booklet", BOOKLETS, ids=str)
def test_no_text_overlaps_or_is_cut_off(booklet):
    assert list(faults(booklet_pdf(*booklet))) == []
    assert not re.search(r"\w…", booklet_text(*booklet))


@pytest.mark.parametrize("booklet", BOOKLETS, ids=str)
def test_no_page_is_half_empty(booklet):
    data = booklet_pdf(*booklet)
    shares = {index + 1: blank_share(data, index) for index in range(len(pypdfium2.PdfDocument(data)))}
    # Templates cannot grow, and share no page with anything else. But no two of their pages would fit on one.
    templates = [shares.pop(page) for page, text in enumerate(page_texts(data), 1) if text.startswith("Templates")]
    assert all(one + other < 1 for one, other in pairwise(templates))
    assert {page: round(share, 2) for page, share in shares.items() if share > 0.45} == {}


def cited_pages(data, words):
    """The text of each page that the sentence beginning with `words` names."""
    texts = page_texts(data)
    first, link, last = re.search(words + r" pages? (\d+)(?: (and|to) (\d+))?", " ".join(texts)).groups()
    numbers = range(int(first), int(last) + 1) if link == "to" else filter(None, (first, last))
    return [texts[int(number) - 1] for number in numbers]


@pytest.mark.parametrize(
    ("booklet", "words", "shown"),
    [
        (("ripples",), "The templates are on", ["A Quarter circle", "B Concave"]),
        (("classic",), "The template is on", ["I Circle"]),
        (("classic",), "The rules begin on", ["From Color to Color A race"]),
        (("sampler",), "Use template Q on", ["Q Parallelogram"]),
        (("sampler",), "Use templates M, N and P on", ["M Triangle", "N Triangle", "P Triangle"]),
        (("flower-garden", "english-paper"), "The papers are on", ["Papers Print at actual size"]),
    ],
    ids=str,
)
def test_a_reference_names_just_the_pages_that_show_the_thing(booklet, words, shown):
    texts = cited_pages(booklet_pdf(*booklet), words)
    assert all(any(each in text for text in texts) for each in shown)
    assert all(any(each in text for each in shown) for text in texts)


@pytest.mark.parametrize("name", ["checkers", "ripples", "sampler"])
def test_the_coloring_page_and_the_templates_have_pages_of_their_own(name):
    texts = page_texts(booklet_pdf(name))
    (coloring,) = (index for index, text in enumerate(texts) if "Coloring page" in text)
    assert texts[coloring].startswith("Coloring page")
    assert "Templates" not in texts[coloring]
    assert texts[coloring + 1].startswith("Templates")


@pytest.mark.parametrize(
    ("name", "openings"),
    [
        ("fat-quarter-stars", ["Cutting for the Throw size", "Cutting for the Twin size"]),
        ("thousand-pyramids", ["Assemble the quilt top: Twin"]),
    ],
)
def test_the_chapter_of_a_size_opens_a_page(name, openings):
    assert all(any(text.startswith(words) for text in page_texts(booklet_pdf(name))) for words in openings)


@pytest.mark.parametrize(("words", "tallest"), [(20, 100), (175, 60), (200, 50)])
def test_a_figure_grows_into_the_room_that_its_page_has_left(words, tallest):
    def figure(zoom):
        return Panel(50, 50 * zoom, [box(0, 0, 50, 50 * zoom, Style("#ff0000"))])

    page = Stationery.of(None, None, System.METRIC)
    drawn = paginate([Panel(50, words, []), growing(figure, 2)], page)
    (shape,) = outlines(pages(render(drawn, "pdf"))[0])
    assert shape.size[1] == pytest.approx(tallest, abs=0.1)


def test_a_layout_diagram_has_the_number_of_its_colorway_on_every_block():
    (text,) = (text for text in page_texts(booklet_pdf("ripples")) if "Row 10" in text)
    numbers = Counter(re.findall(r"(?<!Row )\b\d\b", text.partition("should measure")[2].partition("Ripples")[0]))
    assert numbers == dict.fromkeys("12345", 20)


def test_the_checks_find_a_bad_page():
    texts = [Text(20, 20, "first", 4), Text(24, 21, "second", 4), Text(190, 40, "runs off the page", 4)]
    data = render([Drawing(210, 297, texts)], "pdf")
    assert sorted(fault.count("overlaps") for fault in faults(data)) == [0, 1]
    assert blank_share(data, 0) > 0.8


def test_too_many_pages_are_refused_before_any_is_drawn(monkeypatch):
    monkeypatch.setattr("quiltgen.typesetting.page_count.MOST_PAGES", 8)
    monkeypatch.setattr("quiltgen.sheets.picture.Painter.places", lambda *_: pytest.fail("the quilt was drawn"))
    with pytest.raises(quiltgen.InputError, match=r"the booklet would take \d+ pages"):
        quiltgen.booklet(quiltgen.load("sampler"))
