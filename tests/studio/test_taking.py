"""Figures and downloads in the real page."""

import re

import pytest
from playwright.sync_api import expect
from support.designing import button, cell, click, downloaded, field, open_shipped, radio, saved, tab, type_in

import quiltgen

pytestmark = pytest.mark.also_on_site


@pytest.mark.server_only
def test_downloads_are_the_command_lines_bytes(page, run, tmp_path):
    open_shipped(page, "Classic")
    click(page, cell(page, "D1"), tab(page, "Print"), page.get_by_text("Fabric width and other"))
    field(page, "Paper").select_option("a3")
    field(page, "Sewn by").select_option("hand")
    field(page, "Kind of template").select_option("finished")
    page.get_by_label("Symbols").check()
    type_in(page, "Fabric width", "140")
    type_in(page, "Cutting mat", "30 x 60")
    (tmp_path / "mine.toml").write_bytes(downloaded(page, "Download the pattern file"))
    for name, command in (
        ("Download the play kit", "pdf mine.toml --paper a3 --symbols -o made.pdf"),
        ("Download the booklet", "booklet mine.toml --paper a3 --method hand --fabric-width 140cm -o made.pdf"),
        ("Cut list only", "cutlist mine.toml --fabric-width 140cm -o made.csv"),
        ("Download the templates", "templates mine.toml --paper a3 --style finished -o made.pdf"),
        ("Download the cutting files", "templates mine.toml --paper a3 --mat 30x60cm -o made.zip"),
        ("Shapes as SVG", "templates mine.toml --mat 30x60cm -o made.svg"),
        ("Shapes as DXF", "templates mine.toml --mat 30x60cm -o made.dxf"),
        ("Picture of the quilt", "export mine.toml -o made.png"),
        ("Download the pattern file", "new --from mine.toml made.toml"),
        ("Layout to repaint", "new --from mine.toml made.xlsx"),
    ):
        assert run(*command.split()).code == 0
        assert downloaded(page, name) == (tmp_path / command.split()[-1]).read_bytes(), name


def test_a_refused_size_stays_with_its_reason_and_stops_downloads(page, folder):
    open_shipped(page, "Star Runner")
    click(page, tab(page, "Print"))
    width = field(page, "Finished width").input_value()
    assert width != field(page, "Finished height").input_value()
    type_in(page, "Finished width", "5m")
    field(page, "Sewn by").select_option("hand")
    button(page, "Download the booklet").click()
    expect(page.locator("#booklet")).to_contain_text("“5m” under Finished width has not been taken")
    expect(page.locator("#take-quilt")).to_contain_text("over the limit of 4 m")
    expect(field(page, "Finished width")).to_have_value("5m")
    click(page, button(page, f"Keep {width}"))
    expect(page.locator("#take .error")).to_have_count(0)

    field(page, "Finished width").fill("100")
    assert b"hand" in downloaded(page, "Download the pattern file")
    taken = saved(folder, "star-runner").size
    assert (0 < abs(taken.width / 25.4 - 100) < 4, taken.notes) == (True, ())


def test_figures_follow_strokes_precuts_and_fabric_at_hand(page, folder):
    def check_effort():
        effort = quiltgen.cutting_plan(saved(folder, "ohio-star")).effort
        expect(page.locator(".figures", has_text="seams").locator("visible=true").first).to_have_text(
            f"{effort.pieces} pieces to cut · {effort.seams} seams"
        )

    open_shipped(page, "Ohio Star")
    click(page, radio(page, "light red"), cell(page, "A1"))
    expect(page.locator("#needs")).to_contain_text("Light red")
    check_effort()
    click(page, button(page, "Print the pattern…"))
    field(page, "Sewn by").select_option("quick")
    field(page, "Buy the fabrics").select_option("fat-quarter")
    expect(page.get_by_role("row", name="Gold")).to_contain_text("1 fat quarter")
    expect(page.locator("#shopping tr", has_text="Red").first).to_contain_text("The length is for the binding.")
    click(page, button(page, "Change how Gold is bought"))
    field(page, "Piece that I have").fill("18 x 42")
    click(page, button(page, "Save"))
    expect(page.get_by_role("row", name="Gold")).to_contain_text("your 18″ × 42″ is enough")
    check_effort()


@pytest.mark.server_only
def test_with_the_server_gone_no_other_quilts_figures_show(page):
    open_shipped(page, "Ohio Star")
    expect(page.locator("#needs")).to_contain_text("Indigo")
    page.route("**/api/fabric", lambda route: route.abort())
    open_shipped(page, "Classic")
    for name, place in (("Design", "#needs"), ("Print", "#shopping")):
        click(page, tab(page, name))
        expect(page.locator(place)).to_contain_text("does not answer")
        expect(page.locator(place)).not_to_contain_text(re.compile("Indigo|yd"))
    page.unroute("**/api/fabric")
    expect(page.locator("#shopping")).to_contain_text("Charcoal")
