"""Times a stroke in the studio's real page, on queen-size quilts of about 2,500 patches. Exits with 1 on a miss.

    python benchmarks/studio.py

Needs the test extra and Chromium. Strokes and `cutlist` processes take turns, so that load hits both alike.
"""

import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import quiltgen

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.studio import launch_browser, running_studio

ROUNDS = 11
TARGETS = {"ink": 0.1, "figures": 0.25}
# How many strokes are drawn first, and whether each timed one is undone.
CASES = {"one stroke": (0, True), "strokes piling up": (0, False), "after a dozen": (12, True)}
COLORS = """
[colors]
navy = { key = "N", main = "#1f2f58" }
red = { key = "R", main = "#b92c33" }
gold = { key = "G", main = "#d9a23a" }
cream = { key = ".", main = "#f7f1e1" }
teal = { main = "#1d7379" }
"""
HEAD = 'format = 2\nmethod = "quick"\nbinding = "navy"\n'
STARS = f"""{HEAD}block = "9in"
across = 10
down = 12
layout = "star"
[blocks.star]
from = "ohio-star"
colors = ["red", "gold", "cream"]
{COLORS}"""
CHAIN = f"""{HEAD}cell = "2in"
across = 45
down = 55
grid = '''
N R . R N R . . . R
R N R N R . . . . .
. R N R . . . . . .
R N R N R . . . . .
N R . R N R . . . R
R . . . R N R . R N
. . . . . R N R N R
. . . . . . R N R .
. . . . . R N R N R
R . . . R N R . R N
'''
{COLORS}"""

# From the press to the frame that shows the ink, and from the release to the frame that shows the new figures.
STOPWATCH = """() => {
    const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const event = (name) => new Promise((done) => addEventListener(name, done, { once: true, capture: true }));
    const since = ({ timeStamp }) => (performance.now() - timeStamp) / 1000;
    const figures = document.querySelector("#effort .figures");
    const fresh = new Promise((done) => {
        const check = () => figures.getAttribute("aria-busy") === "false" && done();
        new MutationObserver(check).observe(figures, { attributeFilter: ["aria-busy"] });
    });
    window.ink = event("pointerdown").then(async (press) => {
        await drawn();
        if (!document.querySelector(".ink path")) throw new Error("the stroke does not show");
        return since(press);
    });
    window.figures = event("pointerup").then((release) => fresh.then(drawn).then(() => since(release)));
}"""


def stroke(page, chance):
    """Seconds until each of TARGETS shows."""
    frame = page.locator("#canvas .cloth").bounding_box()
    x, y = (frame[at] + frame[side] * chance.uniform(0.1, 0.8) for at, side in (("x", "width"), ("y", "height")))
    page.mouse.move(x, y)
    page.evaluate(STOPWATCH)
    page.mouse.down()
    ink = page.evaluate("window.ink")
    page.mouse.move(x + 50, y + 10, steps=5)
    page.mouse.up()
    figures = page.evaluate("window.figures")
    page.wait_for_selector("body[aria-busy=false]")
    return ink, figures


def cutlist(path):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "quiltgen", "cutlist", path], check=True, capture_output=True)
    return time.perf_counter() - start


def one_round(page, chance, path, is_undone):
    """The process plans the design as the stroke has just left it."""
    times = *stroke(page, chance), cutlist(path)
    if is_undone:
        page.get_by_role("button", name="Undo").click()
        page.wait_for_selector("body[aria-busy=false] #effort .figures[aria-busy=false]")
    return times


def measured(browser, folder, text, earlier, is_undone):
    """Medians, after one round to warm up. Strokes that pile up leave ever more kinds of block to plan."""
    path, designs, chance = folder / "queen.toml", folder / "designs", Random(1)
    path.write_text(text, encoding="utf-8")
    with running_studio(path, "--port", 0, "--folder", designs) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        page.get_by_role("radio", name="teal", exact=True).check()
        page.wait_for_selector("#effort .figures[aria-busy=false]")
        for _ in range(earlier):
            stroke(page, chance)
        rounds = [one_round(page, chance, designs / "queen.toml", is_undone) for _ in range(ROUNDS + 1)]
    return [statistics.median(column) for column in zip(*rounds[1:], strict=True)]


def main():
    compileall.compile_dir(Path(quiltgen.__file__).parent, quiet=1)
    missed = False
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        for (quilt, text), case in product((("120 stars", STARS), ("2,475 squares", CHAIN)), CASES):
            name = f"{quilt}, {case}"
            with tempfile.TemporaryDirectory() as folder:
                *times, process = measured(browser, Path(folder), text, *CASES[case])
            print(f"{name}: a cutlist process takes {process * 1000:.0f} ms.")
            for (what, target), taken in zip(TARGETS.items(), times, strict=True):
                is_over = taken / process > target
                missed |= is_over
                label = f"{name}: {what} / cutlist process"
                print(f"{label:60} {taken / process:7.2f}   {'OVER' if is_over else 'within'} {target}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
