"""On every kind of page, ink keeps its distance from the edge, and no text lies on other text."""

from functools import partial

import pytest
from pypdfium2 import PdfDocument
from support.boards import CLASSIC, bed_quilt, plain_quilt, quilt_of
from support.pdfs import blank_edge, ink_extent
from support.sweeps import covering, sample
from support.text_fit import faults

import quiltgen
from quiltgen import booklet, play_kit, templates

LONG = "the very long name that somebody gave to a favorite red fabric from the shop"
LONG_NAMES = CLASSIC.replace('"red"', f'"{LONG}"').replace("red =", f'"{LONG}" =').replace("Classic", LONG)
MANY_COLORS = plain_quilt(
    "\n".join(" ".join(f"Q{a}{b}" for a in "ABCDEF") for b in "ABCDEF"),
    "\n".join(f'{a}{b} = {{ key = "Q{a}{b}", main = "#{a}0{b}040" }}' for a in "ABCDEF" for b in "ABCDEF"),
)
STOCKS = [{"paper": "a4"}, {"paper": "a4", "margin": "3mm"}, {"paper": "letter", "margin": "3mm"}]
DOCUMENTS = {
    **{f"kit {paper}": (CLASSIC, "46cm", partial(play_kit, paper=paper)) for paper in ("a4", "legal", "tabloid", "a2")},
    "kit bw": (CLASSIC, "18in", partial(play_kit, ink="bw", token_style="disc")),
    "kit small": (CLASSIC, "20cm", play_kit),
    "kit large": (CLASSIC, "100cm", play_kit),
    "kit long names": (LONG_NAMES, "46cm", partial(play_kit, symbols=True)),
    "booklet": (CLASSIC, "46cm", booklet),
    "booklet by hand": (CLASSIC, "18in", partial(booklet, method="hand")),
    "booklet long names": (LONG_NAMES, "18in", booklet),
    "booklet bed": (bed_quilt(), None, booklet),
    "booklet many colors": (MANY_COLORS, None, booklet),
    "templates huge": (CLASSIC, "390cm", templates),
    "foundations small": (LONG_NAMES, "46cm", partial(templates, style="foundation")),
    "cutting job": (LONG_NAMES, "46cm", partial(templates, mat="12in", format="pdf")),
    "foundations": (CLASSIC, "100cm", partial(templates, style="foundation")),
}


def overlaps(data):
    return [fault for fault in faults(data) if "overlaps" in fault]


@pytest.mark.parametrize("name", sample(DOCUMENTS, 8))
def test_pages_are_clean(name):
    text, size, make = DOCUMENTS[name]
    data = make(quilt_of(text, size)).data
    sizes = [page.get_size() for page in PdfDocument(data)]
    assert len(set(sizes)) == 1
    assert not overlaps(data)
    for index in range(len(sizes)):
        assert blank_edge(data, index) >= 13 - 0.25, f"page {index + 1}"


@pytest.mark.parametrize(("margin", "make"), covering([5, 30], [play_kit, booklet]))
def test_the_margin_can_be_chosen(make, margin):
    data = make(quiltgen.load(size="18in"), margin=f"{margin}mm").data
    assert min(blank_edge(data, index) for index in range(len(PdfDocument(data)))) == pytest.approx(margin, abs=0.9)
    assert not overlaps(data)


@pytest.mark.parametrize(("make", "stock"), covering([templates, play_kit, booklet], STOCKS))
def test_a4_and_letter_print_whole_on_each_other(classic, make, stock):
    data = make(classic, **stock).data
    for index in range(len(PdfDocument(data))):
        _, _, right, bottom = ink_extent(data, index)
        assert right <= 205, f"page {index + 1}"
        assert bottom <= 275, f"page {index + 1}"
