"""Whatever a reader is fed, it gives a result or one of our own errors. Any other exception fails the test."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from support import CASES
from support.boards import CLASSIC
from support.strategies import nested_texts
from support.sweeps import examples

import quiltgen
from quiltgen.api.loading import read
from quiltgen.formats.json_lines import read_json_lines
from quiltgen.model.lengths import parse_size
from quiltgen.model.quilt import Quilt

MANY = examples(40, 300)
SCRAPS = st.text(max_size=4) | st.sampled_from(
    [*"\"',;\t\n=[]{}#*\\/@.0 ", "'''", "nan", "-1", "1e999", "true", "multi", "red", "\x00", "²", "9" * 5000, "\n\n"]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | SCRAPS
    | st.sampled_from(["blue", "A1", "A1-Z99", "pass"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SCRAPS, inner, max_size=3),
    max_leaves=5,
)
RECORDS = [
    json.loads(line)["record"]
    for name in ("color-to-color", "friends")
    for line in (CASES / f"{name}.jsonl").read_text().splitlines()[::6]
]
CLASSIC_QUILT = quiltgen.load()
WORKBOOK = quiltgen.pattern_file(CLASSIC_QUILT, "xlsx").data


@st.composite
def damaged(draw, text, scraps=SCRAPS):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(scraps) + text[start + draw(st.sampled_from([0, 1, 3, 8, 60, 500])) :]
    return text


@st.composite
def with_a_wrong_value(draw, value):
    if not isinstance(value, dict | list) or not value or not draw(st.integers(0, 4)):
        return draw(VALUES)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = draw(with_a_wrong_value(value[key]))
    return changed


def is_usable_or_refused(data, name):
    try:
        quilt = Quilt.of(read(data, name))
    except quiltgen.InputError as error:
        return str(error).endswith((".", "?", "@")) and len(str(error)) < 700
    saved = Quilt.of(read(quiltgen.pattern_file(quilt).data, "saved.toml"))
    return saved.to_json() == quilt.to_json() and set(quiltgen.verify(quilt).to_json()) == {"ok", "games", "findings"}


@MANY
@given(st.text(max_size=12) | damaged("18 1/2 x 46,5 in"))
def test_lengths(text):
    with suppress(quiltgen.InputError):
        assert 0 < parse_size(text).width.mm < float("inf")


@MANY
@given(damaged(CLASSIC) | nested_texts().flatmap(damaged))
def test_pattern_files(text):
    assert is_usable_or_refused(text.encode(), "mine.toml")


@MANY
@given(damaged((CASES / "layouts" / "classic.csv").read_text()) | st.lists(SCRAPS).map(",".join))
def test_color_grids(text):
    assert is_usable_or_refused(text.encode(), "mine.csv")


@given(st.binary(max_size=40) | damaged(WORKBOOK, st.binary(max_size=3)), st.sampled_from(["a.xlsx", "a.csv", "a"]))
def test_bytes(data, name):
    assert is_usable_or_refused(data, name)


@MANY
@given(st.sampled_from(RECORDS).flatmap(lambda r: with_a_wrong_value(r).map(json.dumps) | damaged(json.dumps(r))))
def test_records(text):
    with suppress(quiltgen.InputError):
        for _, record in read_json_lines(text):
            assert {"error", "winner"} & set(quiltgen.replay(CLASSIC_QUILT, record))
