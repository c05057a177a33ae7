"""Free patterns with stated amounts: no fabric may take more than they ask.

The designs are redrawn from each pattern's measures. Amounts are yards, or a count for precuts and items.
"""

from typing import NamedTuple

import pytest
from support.boards import quilt_of

import quiltgen

YARD = 914.4


class Published(NamedTuple):
    design: str
    colors: dict
    asked: dict


def grid(block, across, down, layout, more=""):
    return f"block = '{block}'\nacross = {across}\ndown = {down}\nlayout = '''\n{layout}\n'''\n{more}"


def borders(**widths):
    return "".join(f"[[borders]]\ncolor = '{color}'\nwidth = '{width}'\n" for color, width in widths.items())


def boxes(name, side, *patches):
    listed = ", ".join(f"{{ color = '{color}', box = {list(box)} }}" for color, *box in patches)
    return f"[blocks.{name}]\ndraft = [{side}, {side}]\npatches = [{listed}]\n"


def block(name, layout, more=""):
    return f"[blocks.{name}]\n{more}\nlayout = '''\n{layout}\n'''\n"


CHARMS, CAKE, ROLL = (f"precut = '{kind}', assorted = true" for kind in ("charm", "layer-cake", "jelly-roll"))
SHIRTS = "item = 'T-shirt', interfacing = true"
NINE_PATCH = block("nine", "a b a\nb a b\na b a")
CASES = {
    "Big Block Style, allpeoplequilt.com": Published(
        grid("8in", 7, 8, "a"), {"a": "assorted = true"}, {"a": 4, "edge": 5 / 8, "backing": 3.5}
    ),
    "Story Time, allpeoplequilt.com": Published(
        grid("7in", 5, 6, "pinwheel(a,b) c\nc pinwheel(a,b)", borders(d="1.5in", e="4.5in")),
        {"a": "", "b": "", "c": "prints = 3", "d": "", "e": ""},
        {"a": 7 / 8, "b": 7 / 8, "c": 3 / 4, "e": 7 / 8, "backing": 3},
    ),
    "Irish Chain, craftyneo.com": Published(
        grid("6in", 5, 5, "nine b\nb nine", NINE_PATCH + borders(a="2in")), {"a": "", "b": ""}, {"a": 0.75, "b": 0.75}
    ),
    "Simple Nine Patch, sisterofthedivide.blogspot.com": Published(
        grid("6in", 9, 11, "nine b\nb nine", NINE_PATCH),
        {"a": "", "b": ""},
        {"a": 1.125, "b": 2.75, "edge": 0.5, "backing": 4.5},
    ),
    "Baby Pinwheel, treadlestitches.blogspot.com": Published(
        grid("4in", 7, 9, "pinwheel(a,b) c\nc pinwheel(a,b)", borders(d="4in")),
        {"a": "", "b": "", "c": "", "d": ""},
        {"c": 0.5, "d": 0.5},
    ),
    "Rail Fence, bkkquilt.com": Published(
        grid("6in", 6, 6, "rails rails:90\nrails:90 rails", block("rails", "a\nb\nc") + borders(d="3in")),
        {"a": "", "b": "", "c": "", "d": ""},
        {"a": 0.5, "b": 0.5, "c": 0.5},
    ),
    "Tire Tracks, Martingale": Published(
        "columns = ['13.75in', " + "'3.5in', '1.75in', " * 5 + "'3.5in', '13.75in']\nrows = ['70in']\n"
        "layout = '" + "b run " * 6 + "b'\n" + block("run", "a", "across = 2\ndown = 40"),
        {"a": CHARMS, "b": ""},
        {"a": 120, "b": 2.125, "edge": 5 / 8, "backing": 4.75},
    ),
    "Charm Patch, sewcanshe.com": Published(
        grid("4in", 9, 9, "a four\nfour a", block("four", "a b\nb a")), {"a": CHARMS, "b": ""}, {"a": 81, "b": 1.25}
    ),
    "The Dark Side, modabakeshop.com": Published(
        grid(
            "9in",
            8,
            10,
            "half",
            "[blocks.half]\ndraft = [1, 1]\npatches = [\n"
            "{ color = 'a', points = [[0, 0], [1, 0], [0, 1]] }, { color = 'b', points = [[1, 0], [1, 1], [0, 1]] }]\n",
        ),
        {"a": CAKE, "b": CAKE},
        {"a": 40, "b": 40, "backing": 5.25},
    ),
    "Blissful Confection, modafabrics.com": Published(
        "block = '7.5in'\nlayout = '''\n"
        + "a nine odd odd nine odd\n" * 6
        + "a a nine nine odd odd\n'''\n"
        + block("nine", "a a a\na a a\na a a")
        + block("odd", "a a\na a", "columns = [2, 1]\nrows = [2, 1]")
        + borders(b="2in", c="5in"),
        {"a": CAKE, "b": "", "c": ""},
        {"a": 42, "b": 0.5, "c": 1.25, "edge": 2 / 3, "backing": 4},
    ),
    "Dawn Chorus, Lintott": Published(
        grid(
            "6in",
            10,
            10,
            "log log:90\nlog:270 log:180",
            boxes(
                "log",
                6,
                ("a", 2, 2, 2, 2),
                ("b", 4, 2, 1, 2),
                ("b", 2, 4, 3, 1),
                ("a", 0, 2, 2, 3),
                ("a", 0, 0, 5, 2),
                ("b", 5, 0, 1, 5),
                ("b", 0, 5, 6, 1),
            ),
        ),
        {"a": ROLL, "b": ""},
        {"a": 34, "b": 2.25, "edge": 0.5},
    ),
    "Jelly Roll Quilt, thesewingdirectory.co.uk": Published(
        grid(
            "6in",
            6,
            8,
            "rails",
            block("rails", "a\na\na") + "[on_point]\ntriangles = 'b'\nbetween = 'rails:90'\n" + borders(c="3in"),
        ),
        {"a": ROLL, "b": "", "c": ""},
        {"a": 42, "b": 0.75, "c": 0.75, "backing": 3.75},
    ),
    "Fat Quarter Quilt, ourpastimes.com": Published(
        grid(
            "16in",
            4,
            5,
            "big big:180\nbig:180 big",
            boxes("big", 16, ("a", 0, 0, 10, 10), ("a", 10, 0, 6, 10), ("a", 0, 10, 16, 6)),
        ),
        {"a": "precut = 'fat-quarter', prints = 20, assorted = true"},
        {"a": 20},
    ),
    "Bricks, allpeoplequilt.com": Published(
        grid("4.5 x 8in", 12, 15, "a"), {"a": "precut = 'fat-quarter', prints = 24"}, {"a": 24}
    ),
    "Pinwheel Star, sewstormy.blogspot.com": Published(
        grid("20in", 3, 4, "sawtooth-star(a,b)"), {"a": "", "b": ""}, {"a": 7, "b": 3.5}
    ),
    "Tee Shirt Quilt, nanabluequilts.blogspot.com": Published(
        grid(
            "12in",
            5,
            5,
            "a",
            "[sashing]\ncolor = 'b'\nwidth = '2in'\ncornerstones = 'c'\naround = true\n" + borders(d="4in"),
        ),
        {"a": SHIRTS, "b": "", "c": "", "d": ""},
        {"a": 25, "interfacing": 10, "b": 2, "c": 0.5, "d": 2},
    ),
    "T-Shirt Quilt class, chestertownspy.org": Published(
        grid("15in", 3, 4, "a"), {"a": SHIRTS}, {"a": 12, "interfacing": 6}
    ),
}


def amounts(case, **options):
    colors = "".join(
        f"{name} = {{ {supply}{',' if supply else ''} main = '#{30 * index + 20:02x}6080' }}\n"
        for index, (name, supply) in enumerate({**case.colors, "edge": ""}.items())
    )
    data = quiltgen.cutting_plan(quilt_of(f"binding = 'edge'\n{case.design}\n[colors]\n{colors}"), **options).to_json()
    cheapest = data["backing"]["at_home"] or data["backing"]  # these patterns allow margins of 2″ to 3¼″
    found = {"backing": cheapest["buy"] / YARD} | {n["name"]: n["length"] / YARD for n in data["notions"]}
    for fabric in data["fabrics"]:
        count = fabric["items"] or (fabric["precut"] and fabric["precut"]["count"])
        found[fabric["fabric"]] = float("inf") if count and fabric["buy"] else count or fabric["buy"] / YARD
    return found


# These ask for just the length of their strips, with nothing for straightening the edge, and so we ask ⅛ yd more.
WITHOUT_STRAIGHTENING = {
    "Simple Nine Patch, sisterofthedivide.blogspot.com": {"a": 1.25},
    "Baby Pinwheel, treadlestitches.blogspot.com": {"c": 0.625, "d": 0.625},
}


@pytest.mark.parametrize("method", ["quick", "machine"])
@pytest.mark.parametrize("name", CASES)
def test_no_fabric_takes_more_than_the_pattern_asks(name, method):
    taken = amounts(CASES[name], method=method, fabric_width="42in")
    more = {fabric: taken[fabric] for fabric, asked in CASES[name].asked.items() if taken[fabric] > asked + 1e-6}
    assert more == pytest.approx(WITHOUT_STRAIGHTENING.get(name, {}))
