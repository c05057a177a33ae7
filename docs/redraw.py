"""Redraws every picture of the manual: python docs/redraw.py. Needs the test extra, and Chromium."""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import quiltgen
from quiltgen.design.palettes import PALETTES

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.boards import RED_WALL
from support.pdfs import rendered
from support.studio import launch_browser, running_studio

GAP = 10


def save(name, image):
    image.convert("RGB").save(Path(__file__).parent / "pictures" / name, optimize=True)


def side_by_side(images, across, ground):
    width, height = (side + GAP for side in images[0].size)
    sheet = Image.new("RGB", (across * width + GAP, len(images) // across * height + GAP), ground)
    for index, image in enumerate(images):
        sheet.paste(image, (GAP + index % across * width, GAP + index // across * height))
    return sheet


def picture(quilt, side, **options):
    return Image.open(BytesIO(quiltgen.export(quilt, "png", **options).data)).resize((side, side), Image.LANCZOS)


def pages(document, *numbers):
    return side_by_side([rendered(document.data, number - 1, 1.9) for number in numbers], len(numbers), "#d0d0d0")


def studio():
    with running_studio("--port", 0) as address, sync_playwright() as playwright:
        page = launch_browser(playwright).new_page(viewport={"width": 1320, "height": 760})
        page.goto(address)
        page.get_by_role("radio", name="blue", exact=True).check()
        for spot in RED_WALL:
            page.click(f"#design-board [data-spot={spot}]")
        page.wait_for_selector("#verdict .error")
        page.mouse.move(0, 0)
        return Image.open(BytesIO(page.screenshot()))


classic = quiltgen.load()
generated = [quiltgen.generate(seed=seed, palette=name) for seed, name in enumerate(PALETTES * 2, 7)]
save("board.png", picture(classic, 720, game_marks=True))
save("kit.png", pages(quiltgen.play_kit(classic), 1, 3, 8, 11))
save("booklet.png", pages(quiltgen.booklet(classic), 1, 4, 5, 6))
save("generated.png", side_by_side([picture(quilt, 280) for quilt in generated], len(PALETTES), "white"))
save("studio.png", studio())
