import re

import pytest
from support import CASES

import quiltgen
from quiltgen import InputError
from quiltgen.api.loading import read
from quiltgen.model.cells import kind_of
from quiltgen.model.quilt import Quilt

CLEAN = (CASES / "layouts" / "red-walled-in.csv").read_text()
LINES = CLEAN.splitlines()
KEYS = {"red": "R", "blue": "B", "green": "G", "yellow": "Y", "gray": "A", "brown": "N", "lilac": "L", "pink": "P"}
HEADED = "\n".join([",A,B,C,D,E,F,G,H,I,J,K,L", *(f"{n},{line}" for n, line in enumerate(LINES, 1))])

SAVED = {
    "semicolons": CLEAN.replace(",", ";").encode(),
    "tabs": CLEAN.replace(",", "\t").encode(),
    "spaces": CLEAN.replace(",", "  ").encode(),
    "padded": CLEAN.replace(",", " , ").encode(),
    "quoted": re.sub(r"\w+", r'"\g<0>"', CLEAN).encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows title": f"Für Jörg\n{CLEAN}".encode("cp1252"),
    "sep line": f"sep=;\n{CLEAN.replace(',', ';')}".encode(),
    "upper case": CLEAN.upper().encode(),
    "grey and stars": CLEAN.replace("gray", "Grey").replace("multi", "*").encode(),
    "empty for cream": CLEAN.replace("cream", "").encode(),
    "keys": re.sub("|".join(KEYS), lambda word: KEYS[word[0]], CLEAN).replace("cream", ".").encode(),
    "hex": CLEAN.replace("red", "#B5232F").encode(),
    "title": f"My red and blue board,,,\n,,,\n{CLEAN}".encode(),
    "headings": HEADED.encode(),
    "margins": ("\n\n" + "".join(f",,{line},,\n" for line in LINES) + ",,,\n\n").encode(),
    "double spaced": CLEAN.replace("\n", "\n\n").encode(),
    "remarks beside": CLEAN.replace("\n", ",checked\n").replace("checked", "Remarks", 1).encode(),
    "wide letters": CLEAN.replace("blue", "ｂｌｕｅ").encode(),
    "note below": f"{CLEAN}\nSewn for Anna in May\n".encode(),
}


def verdict(data):
    answer = quiltgen.verify(Quilt.of(read(data, "grid.csv"))).to_json()
    return answer["games"], [(finding["code"], finding["cells"], finding["fix"]) for finding in answer["findings"]]


@pytest.mark.parametrize("way", SAVED)
def test_a_grid_saved_in_any_ordinary_way_gives_the_same_verdict(way):
    assert verdict(SAVED[way]) == verdict(CLEAN.encode())


def test_messages_give_the_users_own_cell_names(run, tmp_path):
    (tmp_path / "grid.csv").write_text(HEADED)
    output = run("verify", "grid.csv").out
    assert "Read B2 to M13" in output
    assert "the blue patches B10 to E13" in output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("yellow", "yelow", 1), 'cell D2: "yelow" is not a color. Did you mean "yellow"'),
        (HEADED.replace("yellow", "yelow", 1), "cell E3"),
        (CLEAN.replace("multi", "red", 1), "Mark exactly the four middle cells"),
        ("\n".join(LINES[1:]), "not in the middle"),
        ("name,age\nAnna,41", "no colors were found"),
        ("red," * 201, "200 × 200"),
        ("\n".join(",".join(f"#{r:02x}{c:02x}00" for c in range(17)) for r in range(17)), "limit is 256"),
    ],
    ids=lambda value: value[:16],
)
def test_an_unclear_grid_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text.encode(), "grid.csv")


@pytest.mark.parametrize("ending", ["toml", "csv", "tsv", "xlsx"])
def test_an_untouched_starter_is_classic(ending, run, classic):
    assert run("new", f"mine.{ending}").code == 0
    assert run("verify", f"mine.{ending}", "--strict").code == 0
    assert run("new", "converted.toml", "--from", f"mine.{ending}").code == 0
    assert quiltgen.load(f"mine.{ending}").to_json() == quiltgen.load("converted.toml").to_json() == classic.to_json()


def test_orange_in_place_of_yellow_still_supports_both_games(run, tmp_path):
    (tmp_path / "grid.csv").write_text((CASES / "layouts" / "classic.csv").read_text().replace("yellow", "orange"))
    games = run("verify", "grid.csv", "--json").json["games"]
    assert [game["ok"] for game in games.values()] == [True, True]
    assert {patch["fabric"] for patch in games["friends"]["tracks"]["orange"]} == {"orange", "orange-light"}


def test_another_marked_grid_is_plain_squares_around_a_pinwheel():
    pattern = quiltgen.load(CASES / "layouts" / "sixteen.csv").pattern
    assert [spot.name for spot in pattern.spots() if kind_of(pattern[spot]).sign] == ["H8", "I8", "H9", "I9"]
    assert (pattern.games, bool(pattern.borders)) == (("color-to-color",), True)


@pytest.mark.parametrize(("side", "cell"), [(3, 50), (100, 37.5)])
def test_a_grid_with_no_marks_is_a_plain_quilt(side, cell):
    quilt = Quilt.of(read((",".join(["navy"] * side) + "\n").encode() * side, "plain.csv"))
    assert (quilt.pattern.games, quilt.size.cell) == ((), cell)


def test_a_base_gives_its_piecing(run):
    run("new", "small.csv", "--from", "friends")
    assert quiltgen.load("small.csv", base="friends").to_json() == quiltgen.load("friends").to_json()
    assert "Make them the same size" in run("verify", "small.csv", "--base", "classic").err
