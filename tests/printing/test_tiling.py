import pytest
import shapely
from support.pdfs import page_texts

import quiltgen
from quiltgen.drawing.render import render
from quiltgen.model.lengths import System
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.tiling import plan_tiling, tile_sheets

A4 = Stationery.of(None, None, System.METRIC)


def test_sheets_that_hold_nothing_are_skipped_and_the_rest_are_named():
    triangle = shapely.Polygon([(0, 0), (900, 0), (0, 900)])
    whole = plan_tiling(900, 900, A4)
    tiling = plan_tiling(900, 900, A4, holds=lambda window: shapely.box(*window).intersection(triangle).area > 0)
    assert len(tiling.windows) < 0.75 * len(whole.windows)
    assert shapely.union_all([shapely.box(*window) for window in tiling.windows]).covers(triangle)
    sheets = tile_sheets(tiling, A4, "A quilt", lambda _: [], "Template A", lambda w: (w[0] + 50, w[1] + 50))
    texts = page_texts(render(sheets, "pdf", "A quilt"))
    for number, text in enumerate(texts, 1):
        assert text.count(f"Template A, sheet {number}") == 2
        followers = [n for n in range(1, 99) if f"sheet {n} covers" in text]
        assert all(f"sheet {number}" in texts[n - 1].split("glue onto")[1] for n in followers)


def test_many_sheets_get_a_warning_and_too_many_are_refused():
    assert quiltgen.play_kit(quiltgen.load(size="100cm"), board_only=True).warnings == ()
    many = quiltgen.play_kit(quiltgen.load(size="200cm"), board_only=True)
    (warning,) = many.warnings
    assert f"takes {len(page_texts(many.data))} pages" in warning
    with pytest.raises(quiltgen.InputError, match=r"would take \d+ pages, and the limit is 500.*--paper"):
        quiltgen.play_kit(quiltgen.load(size="400cm"), margin="3cm")
