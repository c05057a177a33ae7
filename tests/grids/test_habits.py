"""Random quilts, written down in the many ways that people do. Each is read back the same, or with a warning."""

import random
from collections import Counter
from dataclasses import dataclass

import openpyxl
from hypothesis import given
from hypothesis import strategies as st
from planned import GRAY, WHITE, as_csv, opened, solid, warnings
from support.sweeps import examples, how_many

from quiltgen import InputError
from quiltgen.model.spots import letters

FABRICS = [
    ("red", "Kona Tomato", "#c8102e"),
    ("navy", "Night Sky", "#1f3a68"),
    ("gold", "Sunflower", "#ffc000"),
    ("green", "Fern", "#00b050"),
    ("white", "Kona Snow", WHITE),
    ("purple", "Batik 12", "#7030a0"),
    ("gray", "Pebble", GRAY),
]
CODES = {
    "numbers": "1234567",
    "letters": "ABCDEFG",
    "initials": "RNYGWPA",
    "signs": "x+o#=~v",
    "shop numbers": ["321", "336", "725", "699", "5200", "550", "762"],
    "colors": [color for color, _, _ in FABRICS],
    "names": [name for _, name, _ in FABRICS],
    "hex": [shade for _, _, shade in FABRICS],
    "none": [""] * 7,
}
TITLES = ["Baby quilt", "Plan", "For Anna, May 2025", "Quilt 2", "My second try at a scrap quilt"]


@dataclass
class Plan:
    """A quilt of fabric numbers, and a sheet of (text, fill) by row and column."""

    quilt: list
    cells: dict
    known_shades: bool
    habits: dict

    def put(self, row, column, text="", fill=None):
        self.cells[row, column] = (text, fill)


def random_quilt(chance, fabrics):
    rows, columns = chance.randint(2, 9), chance.randint(2, 9)
    style = chance.choice(["scrappy", "diagonal", "stripes", "medallion"])

    def fabric(row, column):
        ring = min(row, column, rows - 1 - row, columns - 1 - column)
        step = {"scrappy": chance.randrange(99), "diagonal": row + column, "stripes": row, "medallion": ring}[style]
        return fabrics[step % len(fabrics)]

    return [[fabric(row, column) for column in range(columns)] for row in range(rows)]


def random_plan(chance):
    fabrics = chance.sample(range(7), chance.randint(2, 6)) if chance.random() < 0.6 else range(chance.randint(2, 6))
    quilt = random_quilt(chance, fabrics)
    codes = chance.choice(list(CODES))
    is_painted = codes == "none" or chance.random() < 0.4
    habits = {
        "codes": codes,
        "painted": is_painted,
        "key": chance.choice([None, "right", "below", "above", "left", "sheet"]),
        "key form": chance.choice(["pairs", "reversed", "one cell", "swatch", "across"]),
        "key gap": chance.choice([0, 1, 1, 2]),
        "key title": chance.random() < 0.3,
        "title": chance.choice([None, None, "touching", "apart", "shaded"]),
        "headings": chance.choice([None, None, None, "both", "top", "left"]),
        "note": chance.choice([None, None, "touching", "apart"]),
        "backdrop": is_painted and chance.random() < 0.15,
    }
    plan = Plan(quilt, {}, is_painted or codes == "hex", habits)
    for row, line in enumerate(quilt):
        for column, fabric in enumerate(line):
            plan.put(row, column, CODES[codes][fabric], FABRICS[fabric][2] if is_painted else None)
    for add in (add_headings, add_key, add_title_and_note):
        add(plan, chance)
    return plan


def extent(plan):
    rows, columns = zip(*plan.cells, strict=True)
    return min(rows), min(columns), max(rows), max(columns)


def add_headings(plan, chance):
    where, fill = plan.habits["headings"], chance.choice([None, None, "#eeeeee"])
    name = chance.choice([letters, lambda index: str(index + 1)])
    for column in range(len(plan.quilt[0]) if where in ("both", "top") else 0):
        plan.put(-1, column, name(column), fill)
    for row in range(len(plan.quilt) if where in ("both", "left") else 0):
        plan.put(row, -1, str(row + 1), fill)


def key_rows(plan):
    habits = plan.habits
    rows = []
    for fabric in sorted({fabric for line in plan.quilt for fabric in line}):
        code, (color, name, shade) = CODES[habits["codes"]][fabric], FABRICS[fabric]
        if habits["codes"] in ("none", "colors", "names", "hex"):
            rows.append([("", shade), (code or name, None)] if habits["painted"] else [(code, None)])
        elif habits["key form"] == "swatch":
            rows.append([(code, None), ("", shade), (name, None)])
        elif habits["key form"] == "one cell":
            rows.append([(f"{code} = {color}", None)])
        else:
            rows.append([(code, None), (color, None)][:: -1 if habits["key form"] == "reversed" else 1])
    rows = [list(line) for line in zip(*rows, strict=True)] if habits["key form"] == "across" else rows
    return [[("Key", None)], *rows] if habits["key title"] else rows


def add_key(plan, _):
    if plan.habits["key"] in (None, "sheet"):
        return
    rows, gap, (top, left, bottom, right) = key_rows(plan), plan.habits["key gap"], extent(plan)
    if plan.habits["codes"] in ("colors", "names", "hex") and not plan.habits["painted"]:
        gap = max(gap, 1)  # without a gap, a bare list of the fabrics is one more row or column to anyone
    first_row, first_column = {
        "right": (0, right + 1 + gap),
        "below": (bottom + 1 + gap, 0),
        "above": (top - gap - len(rows), 0),
        "left": (0, left - gap - max(map(len, rows))),
    }[plan.habits["key"]]
    for row, line in enumerate(rows, first_row):
        for column, cell in enumerate(line, first_column):
            plan.put(row, column, *cell)


def add_title_and_note(plan, chance):
    top, left, bottom, right = extent(plan)
    title, note = plan.habits["title"], plan.habits["note"]
    if title == "shaded":
        for column in range(len(plan.quilt[0])):
            plan.put(top - 1, column, "" if column else chance.choice(TITLES), "#ddeeff")
    elif title:
        plan.put(top - 1 - (title == "apart"), chance.choice([0, left]), chance.choice(TITLES))
    if note:
        gap = 1 + (note == "apart")
        plan.put(*chance.choice([(bottom + gap, 0), (0, right + gap)]), chance.choice(["Buy more thread", "done"]))


def write(sheet, cells, down, across):
    for (row, column), (text, fill) in cells.items():
        cell = sheet.cell(row + down + 1, column + across + 1, int(text) if text.isdigit() else text or None)
        cell.data_type = "s" if text.startswith("=") else cell.data_type
        if fill:
            cell.fill = solid(fill)


def as_file(plan, chance):
    top, left, bottom, right = extent(plan)
    down, across = chance.choice([0, 0, 1, 3]) - top, chance.choice([0, 0, 1, 2]) - left
    if plan.habits["key"] != "sheet" and not any(fill for _, fill in plan.cells.values()):
        lines = range(-down, bottom + 1), range(-across, right + 1)
        rows = [[plan.cells.get((row, column), ("",))[0] for column in lines[1]] for row in lines[0]]
        return as_csv(rows, chance.choice(",;\t"))
    sheet = openpyxl.Workbook().active
    if plan.habits["backdrop"]:
        write(sheet, {(row, column): ("", WHITE) for row in range(34) for column in range(26)}, 0, 0)
    write(sheet, plan.cells, down, across)
    if plan.habits["key"] == "sheet":
        key = {(row, column): cell for row, line in enumerate(key_rows(plan)) for column, cell in enumerate(line)}
        write(sheet.parent.create_sheet("Fabrics"), key, 0, 0)
    return sheet


def outcome(seed):
    chance = random.Random(seed)
    plan = random_plan(chance)
    try:
        pattern = opened(as_file(plan, chance))
    except InputError:
        return "refused", plan
    read = [cell.fabrics for row in pattern.grid for cell in row]
    meant = [fabric for line in plan.quilt for fabric in line]
    is_same = (pattern.rows, pattern.columns) == (len(plan.quilt), len(plan.quilt[0]))
    is_same = is_same and len(set(zip(read, meant, strict=True))) == len(set(read)) == len(set(meant))
    if is_same and plan.known_shades:
        is_same = [pattern.shade(fabrics[0]) for fabrics in read] == [FABRICS[fabric][2] for fabric in meant]
    if is_same:
        return "same, with a warning" if warnings(pattern) else "same", plan
    return "warned" if warnings(pattern) else "silently different", plan


@examples(40, 300)
@given(st.integers(0, 2**32))
def test_no_quilt_is_silently_read_as_another(seed):
    result, plan = outcome(seed)
    # A white edge on a white backdrop shows nowhere, not even to the person who painted it.
    edges = [plan.quilt[0], plan.quilt[-1], [line[0] for line in plan.quilt], [line[-1] for line in plan.quilt]]
    is_invisible = plan.habits["backdrop"] and any({FABRICS[fabric][2] for fabric in edge} == {WHITE} for edge in edges)
    assert result != "silently different" or is_invisible, plan.habits


def test_warnings_are_not_the_way_out():
    results = Counter(outcome(seed)[0] for seed in range(how_many(60, 300)))
    assert results["same"] > 0.5 * results.total()
    assert results["same"] + results["same, with a warning"] > 0.85 * results.total()
