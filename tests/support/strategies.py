"""Random quilts, for stating laws."""

from hypothesis import reject
from hypothesis import strategies as st

import quiltgen
from support.boards import plain_quilt, quilt_of

KEYS = st.sampled_from("RrBbG.")
CELLS = KEYS | st.builds("{}{}{}".format, KEYS, st.sampled_from("/\\%^_<>@"), KEYS)
SEAMS = st.sampled_from([None, None, "1/4in", "0.75cm", "1cm", "6mm", "3/8in", "1/2in"])
SIZES = st.integers(200, 3000).map("{}mm".format) | st.integers(64, 900).map(lambda eighths: f"{eighths / 8}in")
CELL_SIZES = st.integers(10, 400).map("{}mm".format) | st.integers(4, 100).map(lambda eighths: f"{eighths / 8}in")


@st.composite
def pattern_texts(draw):
    height, width = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    block = [[draw(CELLS) for _ in range(width)] for _ in range(height)]
    rows, columns = (side * draw(st.integers(1, 4)) + draw(st.integers(0, 1)) for side in (height, width))
    grid = "\n".join(" ".join(block[r % height][c % width] for c in range(columns)) for r in range(rows))
    options = [
        'width = "5.2cm"',
        'binding = "red"',
        'cornerstones = ["red", "blue", "red-light", "green"]',
        'circles = [{ side = "top", at = "A", color = "pink" }, { side = "left", at = "1", color = "red" }]',
    ]
    border = ["[border]", 'color = "charcoal"', *(line for line in options if draw(st.booleans()))]
    return plain_quilt(grid, "\n".join(border) if draw(st.integers(0, 3)) else "")


@st.composite
def quilts(draw):
    measure = draw(st.fixed_dictionaries({"size": SIZES}) | st.fixed_dictionaries({"cell": CELL_SIZES}))
    text = draw(pattern_texts())
    try:
        return quilt_of(text, seam=draw(SEAMS), **measure)
    except quiltgen.InputError as error:
        assert "limit" in str(error)
        reject()


@st.composite
def plans(draw):
    return quiltgen.cutting_plan(
        draw(quilts()),
        method=draw(st.sampled_from(["machine", "hand"])),
        exact=draw(st.booleans()),
        fabric_width=draw(st.sampled_from([None, None, "50cm", "54in", "30cm"])),
    )
