"""Each page is compressed as it is finished, which reaches into reportlab. A new release may break that."""

import re
import zlib

import quiltgen.drawing.pdf
from quiltgen.drawing.model import Drawing, Style, box


def test_finished_pages_are_held_compressed_and_written_so_once(monkeypatch):
    held, save = [], quiltgen.drawing.pdf.Canvas.save

    def look_and_save(canvas):
        held.extend(page.stream for page in canvas._doc.Pages.pages)
        save(canvas)

    monkeypatch.setattr(quiltgen.drawing.pdf.Canvas, "save", look_and_save)
    data = quiltgen.drawing.pdf.to_pdf([Drawing(50, 50, [box(x, 7, 5, 5, Style("#000000"))]) for x in (11, 12)], "")
    assert held == [None, None]
    streams = re.findall(rb"/Filter /FlateDecode[^>]*>>\s*stream\r?\n(.*?)endstream", data, re.DOTALL)
    assert [re.findall(rb"(\d+)\.000 7\.000 m", zlib.decompress(stream)) for stream in streams] == [[b"11"], [b"12"]]
