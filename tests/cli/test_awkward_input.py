"""Small files that could cost much time or memory are read, or refused with their true cause."""

import tracemalloc

import pytest

import quiltgen
from quiltgen.formats.pattern.source import parse_toml

PATTERN = 'cell = "5cm"\ngrid = """\nR .\n. R\n"""\n[colors]\nred = { key = "R", main = "red" }\n'
PATTERN += 'cream = { key = ".", main = "ivory" }\n'
RECORD = '{"game": "color-to-color", "players": ["red", "blue"], "moves": ["B11-D9"]}\n'
ACCENTS = "\u0301\u0316" * 100_000
MANY = 4_900_000
CASES = {
    "30,000 dots": ("toml", "a." * 30_000 + "a = 1\n" + PATTERN, "line 1: there are 16 or more dots"),
    "2,000 dots": ("toml", "\nformat" + " . 'a'" * 2_000 + " = 1\n" + PATTERN, "line 2: there are 16 or more dots"),
    "dots in a heading": ("toml", PATTERN + "[" + "a." * 30_000 + "a]", "line 9: there are 16 or more dots"),
    "dots in quotes": ("toml", f'description = "{"." * 200}"  # {"." * 200}\n{PATTERN}', ""),
    "brackets": ("toml", "games = " + "[" * 100_000 + "\n" + PATTERN, "brackets are open"),
    "a long number": ("toml", "name = 0x" + "f" * 100_000 + "\n" + PATTERN, "over 400 characters"),
    "accents in a name": ("toml", f'name = "a{ACCENTS}"\n{PATTERN}', "is too long"),
    "accents in a key": ("toml", f'"a{ACCENTS}" = 1\n{PATTERN}', "unknown key"),
    "blank lines": ("toml", "\n" * MANY + PATTERN, "100,000 lines"),
    "carriage returns": ("jsonl", "\r" * 200_000 + RECORD, ""),
    "blank lines before a record": ("jsonl", "\n" * MANY + RECORD, ""),
    "spaces": ("jsonl", " " * MANY + RECORD, ""),
    "a long move": ("jsonl", RECORD.replace("B11-D9", "a" * 200_000), "is not a move"),
    "empty records": ("jsonl", "{}" * 2_000_000, "100,000 records"),
}


@pytest.mark.parametrize("case", CASES)
def test_it_is_read_or_its_true_cause_is_named(case, run, tmp_path):
    ending, text, cause = CASES[case]
    (tmp_path / f"mine.{ending}").write_bytes(text.encode())
    tracemalloc.start()
    try:
        result = run("export" if ending == "toml" else "replay", f"mine.{ending}")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert result.code == (2 if cause else 0)
    assert cause in result.err
    assert peak < 100 * 2**20


def test_an_error_names_the_line_of_the_key_and_not_of_a_text_that_looks_like_it(run, tmp_path):
    (tmp_path / "mine.toml").write_text(f'description = """\nseam = wide\n"""\nseam = "wide"\n{PATTERN}')
    assert "line 4:" in run("export", "mine.toml").err


SAVED_AS = {
    "in a fence": lambda text: f"```toml\n{text}```\n".encode(),
    "converted twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "in a code page": lambda text: text.encode("cp1252"),
}


@pytest.mark.parametrize("habit", SAVED_AS)
def test_a_pattern_as_people_save_it(habit, run, tmp_path):
    text = f'name = "Größe für Zoë"\n{PATTERN}'
    (tmp_path / "mine.toml").write_bytes(SAVED_AS[habit](text))
    assert quiltgen.load("mine.toml").title == "Größe für Zoë · 11.5 × 11.5 cm"
    (tmp_path / "mine.toml").write_bytes(SAVED_AS[habit](text.replace("5cm", "wide")))
    assert f"line {3 if 'fence' in habit else 2}:" in run("export", "mine.toml").err


@pytest.mark.parametrize(
    ("record", "way_out"),
    [
        (RECORD.replace("]}", "],}"), "Remove the comma"),
        (RECORD.replace('"red"', "“red”"), "Use straight double quotes"),
        (RECORD.replace("}", ', "moves": []}'), '"moves" is given twice'),
    ],
    ids=["comma", "quotes", "twice"],
)
def test_a_mistyped_record_names_the_slip(record, way_out, run, tmp_path):
    (tmp_path / "games.jsonl").write_text(RECORD + record, encoding="utf-8")
    result = run("replay", "games.jsonl")
    assert result.code == 2
    assert "line 2: " in result.err
    assert way_out in result.err


@pytest.mark.parametrize(
    ("typed", "way_out"),
    [
        ("block = 8in", "between quotes"),
        ("block = 8 1/2 in  # finished", "between quotes"),
        ("colors = [red, cream]", "between quotes"),
        ('tan = { key = T, main = "tan" }', "between quotes"),
        ("name = Zoë's star", "between quotes"),
        ('block = "8""', "inch mark"),
        ('block = 8"', "inch mark"),
        ('block = "8" x 12""', "inch mark"),
        ("main = #b5232f", "the shade between quotes"),
        ("around = True", "true or false"),
        ("around = yes", "true or false"),
        ("[border]\n[border]", "[[borders]]"),
        ("[on point]", "[on_point]"),
        ("[blocks.my star]", "no spaces"),
        ('sky blue = { main = "blue" }', "name with spaces"),
        ('grün = { main = "green" }', "or accents"),
        ('name: "Star"', "colon"),
        ("name =", "Give it a value"),
        ("[colors]", "given twice"),
        ('red = { main = "red" }', "given twice"),
        ("name = “Star”", "curly"),
        ("layout = '''star", "never closed"),
        ('colors = ["red" "cream"]', "comma between the entries"),
        ('colors = ["red", "cream"\n\n# Next\n[sashing]', "a list is opened"),
        ("Borders go from the inside out.", "put a # in front"),
        ("Sashing runs between the blocks; with around = true, outside them too.", "put a # in front"),
        ('navy = "#123456"', 'write { main = "#123456" }'),
        ('binding = "red"', "If it is a setting"),
        ("colors = [,]", "Check its quotes, commas"),
    ],
)
def test_a_mistyped_pattern_names_the_slip(typed, way_out, run, tmp_path):
    (tmp_path / "mine.toml").write_text(f"{PATTERN}{typed}\n", encoding="utf-8")
    assert way_out in run("export", "mine.toml").err


def test_each_key_is_found_on_its_own_line():
    top = parse_toml(
        """[blocks.a]
        colors = ["red", "cream"]
        patches = [
          { color = "red", points = [[0.5, 1], [1, 1]] },
          { box = [0, 0, 1, 1] }, { color = "red" },
        ]
        [[borders]]
        [[borders]]
        [[borders.circles]]
        side = "top"
        [colors]
        red.main = "red"
        "cream" = { main = "ivory" }"""
    )
    assert [patch.line_of("color") for patch in top.table("blocks").table("a").tables("patches", "color")] == [3, 4, 4]
    first, second = top.tables("borders", "color")
    assert (first.line_of("circles"), second.start) == (6, 7)
    assert [circle.line_of("side") for circle in second.tables("circles", "side")] == [9]
    assert [top.table("colors").table(name).line_of("main") for name in ("red", "cream")] == [11, 12]
