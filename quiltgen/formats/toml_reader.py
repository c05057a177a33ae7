"""Pattern files to patterns."""

import re
from collections import Counter

from quiltgen.formats.toml_source import Table, parse_toml
from quiltgen.model import limits
from quiltgen.model.cells import KINDS, Cell
from quiltgen.model.colors import NEUTRAL_KEY, Color, Fabric, light_tone, parse_shade
from quiltgen.model.errors import InputError, located
from quiltgen.model.lengths import Length, parse_length, parse_size
from quiltgen.model.options import Game, choose
from quiltgen.model.pattern import SIDES, Border, Circle, Grid, Pattern, check_palette, darkest_fabric
from quiltgen.model.spots import Spot, letters
from quiltgen.model.words import clean_name, counted, listing, one_of, quoted, tidy

FORMAT = 1

_KEYS = ("format", "name", "description", "games", "size", "cell", "seam", "grid", "colors", "border")
_SIGN = re.compile("([" + re.escape("".join(KINDS)) + "])")


def read_pattern(text: str, default_name: str) -> Pattern:
    document = parse_toml(text)
    _check_format(document)
    top = document.with_keys(*_KEYS)
    palette = _palette(top)
    grid = _grid(top, palette)
    border = top.table("border").with_keys("color", "binding", "width", "cornerstones", "circles")
    with top.at("name"):
        name = clean_name(top.text("name", default_name))
    with top.at("description"):
        description = tidy(top.text("description", ""))[:300]
    with top.at("games"):
        games = tuple(dict.fromkeys(choose(Game, game, "game") for game in top.texts("games")))
    with top.at("size"):
        size = parse_size(top.text("size")) if "size" in top.values else None
        if size and "cell" in top.values:
            raise InputError("size and cell are both given, and each decides the other. Keep one.")
    frame = _border(border, palette, grid)
    binding = _named_fabric(border, "binding", palette) if "binding" in border.values else None
    binding = binding or (frame.fabric if frame else darkest_fabric(grid, palette))
    cell, seam = _length(top, "cell"), _length(top, "seam")
    return Pattern(name, grid, palette, binding, frame, games, size, cell, seam, description)


def _check_format(document: Table) -> None:
    """Done first: a newer file may well hold keys that this version does not know."""
    version = str(next((value for key, value in document.values.items() if key.lower() == "format"), FORMAT))
    with document.at("format"):
        if not re.fullmatch(r"[1-9][0-9]{0,5}(\.0)?", version.strip()):
            raise InputError(f"format must be a whole number. Write format = {FORMAT}.")
        if float(version) > FORMAT:
            raise InputError(
                f"this pattern has format {version}, and this quiltgen reads format {FORMAT}. Install a newer quiltgen."
            )


def _length(table: Table, key: str) -> Length | None:
    with table.at(key):
        return parse_length(table.text(key)) if key in table.values else None


def _palette(top: Table) -> tuple[Color, ...]:
    colors = top.table("colors")
    if not colors.values:
        raise InputError('there are no colors. Add [colors] with lines like red = { key = "R", main = "#b5232f" }.')
    limits.check_color_count(len(colors.values))
    palette: list[Color] = []
    for name in colors.values:
        entry = colors.table(name).with_keys("key", "main", "light", "fabric", "light_fabric")
        with located(f"line {entry.start + 1}, color {quoted(name)}"):
            color = _color(name, entry)
            if other := next((known for known in palette if color.key and known.key == color.key), None):
                raise InputError(f"{other.name} has the key {color.key} too. Give each color its own.")
            palette.append(color)
            check_palette(tuple(palette))
    return tuple(palette)


def _color(name: str, entry: Table) -> Color:
    key = tidy(entry.text("key", "")).upper()
    if key and key != NEUTRAL_KEY and not (key.isalpha() and key.lower() != key == key.lower().upper()):
        raise InputError(f"the key {quoted(key)} cannot be used. Use one or more letters, or a period.")
    main = parse_shade(entry.text("main"))
    light = parse_shade(entry.text("light", light_tone(main)))
    real_names = (tidy(entry.text(which, "")) for which in ("fabric", "light_fabric"))
    return Color(clean_name(name), main, light, key, *(real and clean_name(real) for real in real_names))


def _grid(top: Table, palette: tuple[Color, ...]) -> Grid:
    if "grid" not in top.values:
        raise InputError("there is no grid. Put grid = '''...''' above [colors], with one row on each line.")
    with top.at("grid"):
        lines = "\n".join(top.texts("grid")) if isinstance(top.values["grid"], list) else top.text("grid")
        rows = [words for line in lines.split("\n") if (words := tidy(line).split())]
        if not rows:
            raise InputError("the grid is empty. Write one row of color keys on each line.")
        limits.check_grid_size(len(rows), max(map(len, rows)))
    keys = {color.key.lower(): Fabric(color.name, light=True) for color in palette if color.key}
    keys |= {color.key: Fabric(color.name) for color in palette if color.key}
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    cells: dict[str, Cell] = {}
    for row, words in enumerate(rows):
        for column, word in enumerate(words):
            if word not in cells:
                try:
                    cells[word] = _cell(word, keys)
                except InputError as error:
                    place = f"line {_line_of_row(top, words)}, cell {Spot(row, column).name}"
                    raise InputError(f"{place}: {error}") from None
        if len(words) != usual:
            raise InputError(
                f"line {_line_of_row(top, words)}: row {row + 1} of the grid has {counted(len(words), 'cell')}, "
                f"and the others have {usual}. Make all rows the same length."
            )
    return tuple(tuple(cells[word] for word in words) for words in rows)


def _line_of_row(top: Table, words: list[str]) -> int:
    start = top.line_of("grid")
    return 1 + next((i for i in range(start, len(top.lines)) if top.lines[i].split() == words), start)


def _cell(word: str, keys: dict[str, Fabric]) -> Cell:
    parts = _SIGN.split(word)
    if len(parts) > 3 or "" in parts:
        raise InputError(f"{quoted(word)} is not a cell. Write one key, or two with a sign between, like R/y.")
    for key in parts[::2]:
        if key not in keys:
            known = listing([known for known in keys if known == known.upper()][:30])
            raise InputError(
                f"no color has the key {quoted(key)}. The keys under [colors] are: {known or 'none'}. "
                f"Two keys may be joined by one of {' '.join(KINDS).strip()}"
            )
    return Cell(KINDS[parts[1] if len(parts) > 1 else ""], tuple(keys[key] for key in parts[::2]))


def find_fabric(name: str, palette: tuple[Color, ...]) -> Fabric:
    """The fabric with a name like 'red' or 'red-light'."""
    every = [Fabric(color.name, light) for light in (False, True) for color in palette]
    fabrics = {fabric.name: fabric for fabric in every}
    return fabrics[one_of(name, fabrics, "color")]


def _named_fabric(table: Table, key: str, palette: tuple[Color, ...]) -> Fabric:
    with table.at(key):
        return find_fabric(table.text(key), palette)


def _border(table: Table, palette: tuple[Color, ...], grid: Grid) -> Border | None:
    if set(table.values) <= {"binding"}:
        return None
    with table.at("cornerstones"):
        cornerstones = tuple(find_fabric(name, palette) for name in table.texts("cornerstones"))
        if len(cornerstones) not in (0, 4):
            raise InputError("cornerstones takes four colors, clockwise from the top left. Give four or none.")
    circles: list[Circle] = []
    for entry in table.tables("circles", "side"):
        circle = _circle(entry.with_keys("side", "at", "color"), palette, grid)
        if any((other.side, other.index) == (circle.side, circle.index) for other in circles):
            raise InputError(f"line {entry.start + 1}: two circles lie in the same place. Move one.")
        circles.append(circle)
    return Border(_named_fabric(table, "color", palette), _length(table, "width"), cornerstones, tuple(circles))


def _circle(entry: Table, palette: tuple[Color, ...], grid: Grid) -> Circle:
    with located(f"line {entry.start + 1}"):
        side = one_of(entry.text("side"), SIDES, "side")
        if side in ("top", "bottom"):
            what, places = "column", [letters(index) for index in range(len(grid[0]))]
        else:
            what, places = "row", [str(index + 1) for index in range(len(grid))]
        at = entry.text("at").strip().upper()
        if at not in places:
            raise InputError(
                f"a circle on the {side} cannot be at {quoted(at)}. Name a {what} from {places[0]} to {places[-1]}."
            )
        return Circle(side, places.index(at), find_fabric(entry.text("color"), palette))
