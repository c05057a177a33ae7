import pytest

BAD = [
    ("pdf --size 46", "needs a unit"),
    ("pdf --size 5m", "limit of 4 m"),
    ("pdf --size 10cm", "limit of 1 cm"),
    ("pdf --size 46x60cm", "nearest size that does is 46 × 46 cm"),
    ("pdf --size 46cm --cell 3cm", "Keep one"),
    ("pdf --cell 5mm", "limit of 1 cm"),
    ("pdf --seam 9cm", "cannot be sewn"),
    ("pdf --paper a7", "a7"),
    ("pdf --margin 20cm", "3 cm or less"),
    ("pdf clasic", 'Did you mean "classic"'),
    ("pdf missing.toml", "no such file"),
    ("booklet Sawtooth-Star", "new mine.toml --block sawtooth-star"),
    ("new mine.toml --block star", '"ohio-star" or "sawtooth-star"'),
    ("pdf .", "this is a folder"),
    ("pdf board.ods", "board.ods"),
    ("pdf -o board.docx", "must be .pdf"),
    ("pdf -o folder/", "this is a folder"),
    (f"pdf -o {'x' * 300}.pdf", "cannot be written"),
    ("tokens ohio-star", "claims no game"),
    ("templates color-to-color --style foundation", "only plain squares"),
    ("booklet --paper full", "Choose a paper"),
    ("cutlist --fabric-width 5cm", "20 cm to 4 m"),
    ("cutlist --binding-width 1cm", "cannot wrap"),
    ("verify --picture x.gif", ".png, .svg or .pdf"),
    ("generate --grid 12x14", "not a square grid"),
    ("odds --birthday 31.02.1976", "not a birthday"),
    ("simulate --players red,rde", 'no player "rde"'),
    ("simulate --players red,red", "listed twice"),
    ("simulate --bot clever", 'no bot "clever"'),
    ("simulate --games 0", "from 1 to"),
    ("simulate --game friends --knowledge 50", "from 0 to 1"),
    ("simulate --game friends --players red", "2 to 4 players"),
    ("replay missing.jsonl", "no such file"),
]


@pytest.mark.parametrize(("command", "message"), BAD, ids=lambda text: text[:30])
def test_bad_input_is_explained_and_leaves_no_file(command, message, run, tmp_path):
    result = run(*command.split())
    assert (result.code, result.out) == (2, "")
    assert message in result.err
    assert not list(tmp_path.iterdir())


def test_a_bad_record_names_its_line_and_move(run, tmp_path):
    good = '{"game": "color-to-color", "players": ["red"], "moves": ["B11-D9"]}\n'
    (tmp_path / "games.jsonl").write_text(good + good.replace("B11-D9", "B11"))
    result = run("replay", "games.jsonl", "--json")
    assert (result.code, result.out) == (2, "")
    assert "games.jsonl: line 2: move 1" in result.err
