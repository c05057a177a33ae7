"""The colors of a pattern file."""

from quiltgen.formats import toml_values as values
from quiltgen.formats.toml_source import Table
from quiltgen.model import limits
from quiltgen.model.colors import NEUTRAL_KEY, Color, Precut, Supply, light_tone, parse_shade
from quiltgen.model.errors import InputError, located
from quiltgen.model.lengths import Size, parse_length, parse_size
from quiltgen.model.options import choose
from quiltgen.model.pattern import check_palette
from quiltgen.model.words import clean_name, quoted, tidy

_KEYS = (
    "key",
    "main",
    "light",
    "fabric",
    "light_fabric",
    "precut",
    "assorted",
    "one_way",
    "width",
    "have",
    "light_have",
)
_NAMING_A_COLOR = ("color", "binding", "cornerstones", "triangles")  # settings that end up here without their heading


def read_palette(colors: Table) -> tuple[Color, ...]:
    if not colors.values:
        raise InputError('there are no colors. Add [colors] with lines like red = { key = "R", main = "#b5232f" }.')
    limits.check_color_count(len(colors.values))
    palette: list[Color] = []
    for name in colors.values:
        entry = _entry(colors, name)
        switches = values.switch(entry, "assorted"), values.switch(entry, "one_way")
        with located(f"line {entry.start + 1}, color {quoted(name)}"):
            color = _color(name, entry, _supply(entry, *switches))
            if other := next((known for known in palette if color.key and known.key == color.key), None):
                raise InputError(f"{other.name} has the key {color.key} too. Give each color its own.")
            palette.append(color)
            check_palette(tuple(palette))
    return tuple(palette)


def _entry(colors: Table, name: str) -> Table:
    if not isinstance(colors.values[name], dict):
        with colors.at(name):
            if name not in _NAMING_A_COLOR and _is_shade(shade := colors.values[name]):
                raise InputError(
                    f"{quoted(name)} stands under [colors] with a bare shade. "
                    f"After the = sign, write {{ main = {quoted(shade)} }}."
                )
            raise InputError(
                f'{quoted(name)} stands under [colors], where a color is written like red = {{ main = "#b5232f" }}. '
                "If it is a setting, move it under its own [heading], or above the first one."
            )
    return colors.table(name).with_keys(*_KEYS)


def _is_shade(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(parse_shade(value))
    except InputError:
        return False


def _color(name: str, entry: Table, supply: Supply) -> Color:
    key = tidy(entry.text("key", "")).upper()
    if key and key != NEUTRAL_KEY and not (key.isalpha() and key.lower() != key == key.lower().upper()):
        raise InputError(f"the key {quoted(key)} cannot be used. Use one or more letters, or a period.")
    main = parse_shade(entry.text("main"))
    light = parse_shade(entry.text("light", light_tone(main)))
    main_fabric, light_fabric = (tidy(entry.text(which, "")) for which in ("fabric", "light_fabric"))
    real_names = main_fabric and clean_name(main_fabric), light_fabric and clean_name(light_fabric)
    return Color(clean_name(name), main, light, key, *real_names, supply)


def _supply(entry: Table, assorted: bool, one_way: bool) -> Supply:
    precut = choose(Precut, "-".join(entry.text("precut").split()), "precut") if "precut" in entry.values else None
    width = parse_length(entry.text("width")) if "width" in entry.values else None
    return Supply(precut, assorted, one_way, width, _at_hand(entry, "have"), _at_hand(entry, "light_have"))


def _at_hand(entry: Table, key: str) -> Size | None:
    return parse_size(entry.text(key)) if key in entry.values else None
