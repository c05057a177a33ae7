"""Patterns to commented pattern files."""

import json
import re
from itertools import count

from quiltgen.formats.toml_reader import FORMAT
from quiltgen.model.cells import Cell
from quiltgen.model.colors import NEUTRAL_KEY, Color
from quiltgen.model.pattern import Pattern
from quiltgen.model.spots import letters

_GRID_HELP = r"""
# One row of the quilt on each line. Upper case is a color's main fabric, lower case its light one.
#   R          a plain square
#   R/y  R\y   two triangles: the one left of the seam, then the one right of it
#   R%y        an hourglass: top and bottom, then left and right
#   R^r        a rail: wide strip, then narrow; ^ _ < > put the wide one at the top, bottom, left, right
#   R@r        a square in a square: the inner square, then the corners"""
_COLORS_HELP = """
# For the shopping list, a color may name its real fabrics: fabric = "...", light_fabric = "..."
[colors]"""


def write_pattern(pattern: Pattern) -> str:
    keys = _keys(pattern)
    lines = [
        "# A quiltgen pattern. After a change, check it with `quiltgen verify` and this file's name.",
        f"format = {FORMAT}",
        f"name = {_toml(pattern.name)}",
    ]
    if pattern.description:
        lines.append(f"description = {_toml(pattern.description)}")
    lines.append(f"games = {_toml(list(pattern.games))}")
    measures = (
        ("size", pattern.size, "finished, binding included"),
        ("cell", pattern.cell, "the side of one finished cell"),
        ("seam", pattern.seam, "the seam allowance"),
    )
    lines += [f"{key} = {_toml(value.typed)}  # {meaning}" for key, value, meaning in measures if value]
    lines += [_GRID_HELP, "grid = '''", *_rows(pattern, keys), "'''", _COLORS_HELP]
    lines += [_color(color, keys.get(color.name, "")) for color in pattern.palette]
    return "\n".join([*lines, "", "[border]", *_border(pattern), ""])


def _toml(value: object) -> str:
    """JSON spells strings and lists of them as TOML does."""
    return json.dumps(value, ensure_ascii=False)


def _keys(pattern: Pattern) -> dict[str, str]:
    """A key for every color in the grid: its own, else a letter of its name, else any free one."""
    keys = {color.name: color.key for color in pattern.palette if color.key}
    for fabric in sorted(pattern.grid_fabrics):
        if fabric.light and keys.get(fabric.color) == NEUTRAL_KEY:
            del keys[fabric.color]  # a period has no lower case
    for name in sorted({fabric.color for fabric in pattern.grid_fabrics} - set(keys)):
        taken = set(keys.values())
        spare = next(key for key in map(letters, count()) if key not in taken)
        keys[name] = next((key for key in re.findall("[A-Z]", name.upper()) if key not in taken), spare)
    return keys


def _rows(pattern: Pattern, keys: dict[str, str]) -> list[str]:
    def word(cell: Cell) -> str:
        return cell.kind.sign.join(keys[f.color].lower() if f.light else keys[f.color] for f in cell.fabrics)

    words = {cell: word(cell) for cell in pattern.cell_counts}
    width = max(map(len, words.values()))
    return [" ".join(words[cell].center(width) for cell in row).rstrip() for row in pattern.grid]


def _color(color: Color, key: str) -> str:
    settings = {
        "key": key,
        "main": color.main,
        "light": color.light,
        "fabric": color.main_fabric,
        "light_fabric": color.light_fabric,
    }
    name = color.name if re.fullmatch(r"[A-Za-z0-9_-]+", color.name) else _toml(color.name)
    return f"{name} = {{ {', '.join(f'{k} = {_toml(value)}' for k, value in settings.items() if value)} }}"


def _border(pattern: Pattern) -> list[str]:
    border, binding = pattern.border, f"binding = {_toml(pattern.binding.name)}"
    if not border:
        return ['# Add color = "..." for a border.', binding]
    lines = [f"color = {_toml(border.fabric.name)}", binding]
    if border.width:
        lines.append(f"width = {_toml(border.width.typed)}  # as it shows, without the binding")
    if border.cornerstones:
        names = [fabric.name for fabric in border.cornerstones]
        lines.append(f"cornerstones = {_toml(names)}  # clockwise from the top left")
    if border.circles:
        entries = (
            f'  {{ side = "{circle.side}", at = "{circle.at}", color = {_toml(circle.fabric.name)} }},'
            for circle in border.circles
        )
        lines += ["circles = [", *entries, "]"]
    return lines
