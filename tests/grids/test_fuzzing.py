"""Whatever a grid's file holds, the result is a usable pattern or one of our own errors."""

import random
import re
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from planned import PAINTS, as_csv, ods, opened, painted, rewritten, solid
from support import CASES
from support.sweeps import examples

import quiltgen
from quiltgen.api.loading import read
from quiltgen.model.quilt import Quilt

MANY = examples(30, 240)
SEEDS = st.integers(0, 2**32)
TEXTS = [
    *["", "", "", "red", "red", "navy", "1", "2", "3", "A", "B", "C", "*", "*", "multi", ".", "-", "=", "'", "◢", "■"],
    *["red/navy", "A\\B", "/", "1 = red", "A: #112233", "x #112233", "x #332211", "x-light #445566", "red-light", "²"],
    *["light", "dark teal", "Kona Snow", "kona snow-light", "Key", "Our own baby quilt", "#fff", "9" * 90, "ß", "ǅ"],
]
VALUES = [b"", b"0", b"-1", b"2", b"1e999", b"nan", b"x", b"99999999999", b"A1:B2", b"A0", b"ZZZZ9", b"1.5", b"true"]
BOOKS = [
    *(file.read_bytes() for file in sorted((CASES / "grids").glob("*.xlsx")) if file.stem != "white-backdrop"),
    *(quiltgen.pattern_file(quiltgen.load(name), "xlsx").data for name in ("friends", "ohio-star")),
    *[
        ods(
            '<t:table-column t:style-name="w" t:number-columns-repeated="2" t:default-cell-style-name="n"/>'
            '<t:table-column t:visibility="visible"/>'
            '<t:table-row t:number-rows-repeated="2"><t:table-cell t:style-name="r" t:number-columns-repeated="2"/>'
            '<t:table-cell o:value-type="float" o:value="1" t:formula="1"/></t:table-row><t:table-row>'
            '<t:table-cell t:number-columns-spanned="2"><t:p>navy</t:p></t:table-cell></t:table-row>',
            '<s:style s:name="w" s:parent-style-name="w"><s:p s:column-width="1cm"/></s:style>',
            '<t:conditional-format t:target-range-address="Plan.A1:Plan.C3">'
            '<t:condition t:apply-style-name="r" t:value="between(1,2)"/><t:color-scale>'
            '<t:e t:type="percentile" t:value="5" t:color="#112233"/></t:color-scale></t:conditional-format>',
        )
    ]
    * 5,
]


def check(source, **options):
    try:
        quilt = Quilt.of(opened(source, **options))
    except quiltgen.InputError as error:
        assert str(error).endswith((".", "?", "@")) and len(str(error)) < 900
        return
    saved = Quilt.of(read(quiltgen.pattern_file(quilt).data, "saved.toml"))
    assert saved.to_json() == quilt.to_json()


def random_options(chance):
    options = {"range": chance.choice(["A1:C3", "B2", "B2:H9"]), "colors": chance.randint(2, 4)}
    return {name: value for name, value in options.items() if chance.random() < 0.15}


def random_rows(chance):
    texts = chance.sample(TEXTS, chance.randint(1, 9))
    width = chance.randint(1, 10)
    return [[chance.choice(texts) for _ in range(width)] for _ in range(chance.randint(1, 10))]


@MANY
@given(SEEDS)
def test_typed_cells(seed):
    chance = random.Random(seed)
    check(as_csv(random_rows(chance)), **random_options(chance))


@MANY
@given(SEEDS)
def test_painted_merged_and_hidden_cells(seed):
    chance = random.Random(seed)
    sheet, fills = painted(""), chance.sample([*PAINTS.values(), *[None] * 4], 4)
    for row, texts in enumerate(random_rows(chance), 1):
        for column, text in enumerate(texts, 1):
            cell = sheet.cell(row, column, text if seed % 3 and chance.random() < 0.5 else None)
            if fill := chance.choice(fills):
                cell.fill = solid(fill)
    for _ in range(chance.randint(0, 3)):
        line = chance.choice(
            [sheet.row_dimensions[chance.randint(1, 5)], sheet.column_dimensions[chance.choice("ABC")]]
        )
        setting, value = chance.choice([("hidden", True), ("fill", solid(PAINTS["n"])), ("width", 2), ("height", 40)])
        setattr(line, setting, value)
    for cells in chance.sample(["A1:B2", "C1:E1", "B3:B5"], chance.randint(0, 2)):
        sheet.merge_cells(cells)
    check(sheet, **random_options(chance))


@MANY
@given(SEEDS)
def test_workbooks_with_wrong_values_and_missing_elements(seed):
    chance = random.Random(seed)

    def damaged(name, xml):
        for _ in range(0 if "theme" in name else chance.choice([0, 0, 0, 1, 3])):
            places = list(re.finditer(rb'(?<==")(?!http|urn)[^"]*|(?<=>)[^<>]+(?=</)|<[^<>]*/>', xml))
            if places:
                place = chance.choice(places)
                new = b"" if place[0].startswith(b"<") else chance.choice(VALUES)
                xml = xml[: place.start()] + new + xml[place.end() :]
        return xml

    check(rewritten(chance.choice(BOOKS), damaged), **random_options(chance))


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@given(SEEDS)
def test_damaged_pictures(format, seed):
    chance, buffer = random.Random(seed), BytesIO()
    size = chance.randint(1, 30), chance.randint(1, 30)
    image = Image.frombytes("RGBA", size, chance.randbytes(4 * size[0] * size[1]))
    image.convert("RGB" if format == "JPEG" else chance.choice(["RGBA", "LA", "P"])).save(buffer, format)
    data = bytearray(buffer.getvalue())
    for _ in range(chance.choice([0, 1, 5])):
        data[chance.randrange(4, len(data))] = chance.randrange(256)
    check(bytes(data), across=chance.choice([None, 1, 7]), colors=chance.choice([None, 2, 9]))
